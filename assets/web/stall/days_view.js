// One day's figures, tickets and winners. Only what has changed is rebuilt, so that the focus stays,
// and whatever was unfolded stays so.

import { confirm } from "../decks/confirm.js";
import { refill } from "../decks/focus.js";
import { button, notify } from "../decks/page.js";
import { fillWhenChanged, h } from "../dom.js";
import { beliefList, beliefsTitle, figureTiles } from "../figures.js";
import { say } from "../words.js";
import { post } from "./api.js";
import { exportButtons } from "./days_files.js";

export function dayView() {
  let number;
  const [note, tiles, waiting] = [h("p", { class: "faint undated" }), h("div"), h("ul", { class: "rows tickets" })];
  const tickets = h("div", {}, h("h3", {}, say("open_tickets")), waiting);
  const [settled, winners, beliefs] = [fold("settled"), fold("winners"), fold("believed")];
  const exports = exportButtons(say("export_day"), () => number);

  /** `undated` is said of a day without a date. */
  function show(day, undated) {
    number = day.number;
    const open = day.tickets.filter(({ state }) => state === "open");
    const others = day.tickets.filter(({ state }) => state !== "open");
    fillWhenChanged(note, day.date, () => !day.date && undated);
    fillWhenChanged(tiles, day, () => figureTiles(day));
    refill(waiting, () => open.map((ticket) => openTicket(day.number, ticket)), exports.firstChild, open);
    tickets.hidden = !open.length;
    settled.show(say("settled_tickets", { count: others.length }), others, () => h("ul", { class: "rows" }, others.map(settledTicket)));
    winners.show(say("winners"), day.tables, () => winnersOf(day.tables));
    beliefs.show(beliefsTitle(), day.beliefs, () => beliefList(day));
  }

  return { parts: [note, tiles, tickets, settled.element, winners.element, beliefs.element, exports], show };
}

function fold(kind) {
  const [summary, content] = [h("summary"), h("div")];
  const element = h("details", { class: kind }, summary, content);
  function show(title, items, build) {
    element.hidden = !items.length;
    fillWhenChanged(summary, title, () => title);
    fillWhenChanged(content, items, build);
  }
  return { element, show };
}

function ticketText(ticket) {
  const about = [say("ticket_score", ticket), ticket.initials].filter(Boolean).join(" · ");
  return h("span", {}, h("strong", {}, say("ticket", ticket)), h("small", { class: "faint" }, about));
}

const settledTicket = (ticket) =>
  h("li", {}, ticketText(ticket), say(ticket.state === "claimed" ? "ticket_claimed" : "ticket_cancelled"));

function openTicket(day, ticket) {
  const [path, name] = [`days/${day}/tickets/${ticket.number}`, say("ticket", ticket)];
  async function claim() {
    await post(`${path}/claim`, {});
    notify(say("ticket_is_claimed", ticket));
  }
  async function cancel() {
    if (!(await confirm(say("cancel_ticket_sure", ticket), ["cancel_ticket"], "keep_ticket"))) return;
    await post(`${path}/cancel`, {});
    notify(say("ticket_is_cancelled", ticket));
  }
  const buttons = [button("claim", name, claim), button("cancel_ticket", name, cancel)];
  return h("li", {}, ticketText(ticket), h("div", { class: "buttons" }, buttons));
}

function winnersOf(tables) {
  const drawn = tables.flatMap(({ scores }) => scores).filter((score) => score.drawn);
  drawn.sort((one, other) => one.drawn - other.drawn);
  return [
    ...drawn.map((score) => h("p", { class: "drawn" }, say("draw_winner", { ...score, number: score.drawn }))),
    ...tables.flatMap((table) => [
      h("h3", {}, say("table_name", { ...table, count: table.cards })),
      h("ol", {}, table.scores.map(({ initials, points }) => h("li", {}, h("strong", {}, initials), " ", points))),
    ]),
    h("p", { class: "faint" }, say("ties")),
  ];
}
