import { $, fill, fillWhenChanged, h } from "../dom.js";
import { chooseLanguage, language, languageOf, languages, loadWords, reloadOnLanguageChange, say } from "../words.js";
import { Failure, advance, follow, playingTeams, request, secondsLeft, state } from "./live.js";
import { bird, codeKeys, eachTeam } from "./parts.js";
import { refreshReports } from "./report.js";

const TIMERS = [0, 20, 30, 45, 60, 90, 120, 180];
const form = $("#setup");

// Filled before the words arrive, so that the browser can restore the choice after Back.
fill(form.seconds, TIMERS.map((value) => h("option", { value })));
reloadOnLanguageChange();
await loadWords("host");

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Failure)) return;
  event.preventDefault();
  $("#error").textContent = event.reason.message;
  $("#error").hidden = !event.reason.message;
});
addEventListener("click", () => ($("#error").hidden = true), { capture: true });

function render() {
  const { room, stage } = state;
  const running = Boolean(stage && !stage.ended);
  $("main").hidden = false;
  form.hidden = running;
  $("#running").hidden = !running;
  $("#finished").hidden = !stage?.ended;
  fillWhenChanged($("#troubles"), room.troubles, () =>
    room.troubles.map((text) => h("p", { class: "alarm" }, text)),
  );
  fillWhenChanged($("#joining"), [room.code, room.local], () => joining(room));
  if (running) renderLesson(stage);
  $("#nobody").hidden = state.teams.size > 0;
  eachTeam($("#teams"), [...state.teams.values()], teamRow, updateTeamRow);
  $("#board").hidden = !state.board.length;
  fillWhenChanged($("#tables"), state.board, () => state.board.map(scoreTable));
  refreshReports();
}

function renderLesson(stage) {
  const open = stage.closed < stage.opened;
  const card = open ? stage.closed + 1 : stage.closed;
  const teams = playingTeams();
  fill(
    $("#heading"),
    h("span", { class: `side ${stage.side}` }, stage.title),
    say("card_of", { n: stage.card?.number ?? card, of: stage.cards }),
  );
  fillWhenChanged($("#card"), stage.card, () => stage.card && cardSummary(stage.card));
  const ready = teams.filter((team) => team.ready).length;
  $("#ready").textContent = say("ready_of", { n: ready, of: teams.length });
  const next = stage.opened < stage.cards ? "next_card" : "show_result";
  const show = stage.paced ? "show_answers" : "show_answers_of";
  $("#advance").textContent = say(open ? show : next, { n: card });
}

function cardSummary(card) {
  const answer = ({ text, right, kept }) =>
    h(
      "li",
      { class: card.revealed && (right ? "right" : "wrong") },
      h("span", {}, text),
      card.revealed && h("small", {}, say("progress", { n: kept, of: card.answered })),
    );
  return [h("p", { class: "question" }, card.text), h("ul", { class: "answers" }, card.answers.map(answer))];
}

function joining({ code, local }) {
  const command = `four-of-eight sim --handhelds 3 --join ${code.join("")}`;
  const button = (key, open) => h("button", { onclick: () => request("PUT", "/api/door", { open }) }, say(key));
  if (!code.length) return [h("p", { class: "quiet" }, say("joining_closed")), button("new_code", true)];
  return [
    h("p", { class: "quiet" }, say("join_how")),
    h("p", { id: "code", class: "code" }, codeKeys(code)),
    local && h("p", { class: "quiet" }, say("local_only"), h("code", {}, command)),
    h("p", { class: "actions" }, button("new_code", true), button("close_joining", false)),
  ];
}

function teamRow(team) {
  const path = `/api/teams/${team.seat}`;
  const name = () => state.teams.get(team.seat).name;
  const rename = ({ target }) =>
    request("PUT", path, { name: target.value }).catch((error) => {
      target.value = name();
      throw error;
    });
  const remove = () => confirm(say("remove_sure", { name: name() })) && request("DELETE", path);
  return h(
    "li",
    {},
    bird(team),
    h("input", { maxlength: 24, onchange: rename }),
    h("span", { class: "status" }),
    h("b"),
    h("button", { class: "plain", onclick: remove }, say("remove")),
  );
}

function updateTeamRow(row, team) {
  const [, input, status, score] = row.children;
  if (input.shown !== team.name) input.value = input.shown = team.name;
  input.ariaLabel = say("name_of", team);
  status.dataset.status = statusOf(team);
  status.textContent = say(statusOf(team), { n: team.done, of: state.stage?.cards });
  score.textContent = team.score ?? "";
}

function statusOf(team) {
  if (!team.online) return "offline";
  if (team.role === "kiosk") return "kiosk";
  if (!team.playing || state.stage.ended) return "online";
  if (team.ready) return "ready";
  return state.stage.paced ? "thinking" : "progress";
}

function scoreTable({ deck, side, cards, entries }) {
  const row = ({ key, initials, points }) =>
    h(
      "tr",
      {},
      h("td", {}, initials),
      h("td", {}, points),
      h("td", {}, h("button", { class: "plain", onclick: () => request("POST", "/api/scores/strike", { key }) }, say("strike"))),
    );
  const caption = `${deck} · ${say(side)} · ${say("card_count", { count: cards })}`;
  return h("table", {}, h("caption", { class: `side ${side}` }, caption), entries.map(row));
}

function deckLabel({ key, name }) {
  if (name) return name;
  const code = key.replace("builtin/", "");
  const names = new Intl.DisplayNames(languageOf("builtin_deck"), { type: "language", fallback: "none" });
  return say("builtin_deck", { language: names.of(code) ?? languages[code] });
}

async function listDecks() {
  const chosen = form.deck.value || `builtin/${language}`;
  const decks = await request("GET", "/api/decks");
  fillWhenChanged(form.deck, decks, () =>
    decks.map((deck) => h("option", { value: deck.key, selected: deck.key === chosen }, deckLabel(deck))),
  );
}

form.onchange = () => (form.seconds.disabled = form.pace.value !== "paced");
form.onsubmit = (event) => {
  event.preventDefault();
  const { deck, side, pace, seconds } = form;
  const paced = pace.value === "paced";
  request("POST", "/api/lesson", { deck: deck.value, side: side.value, paced, seconds: Number(seconds.value) });
};
for (const option of form.seconds.options) {
  const count = Number(option.value);
  option.textContent = say(count ? "seconds" : "no_timer", { count });
}

$("#advance").onclick = advance;
$("#finish").onclick = () => confirm(say("finish_sure")) && request("POST", "/api/lesson/finish");
$("#show-result").onclick = () => request("POST", "/api/lesson/discuss", { card: 0 });
$("#put-away").onclick = () => request("DELETE", "/api/lesson");
$("#new-day").onclick = () => confirm(say("new_day_sure")) && request("DELETE", "/api/scores");
$("#log-out").onclick = () => request("DELETE", "/api/login").then(() => location.reload());
fill($("#language"), Object.entries(languages).map(([value, name]) => h("option", { value }, name)));
$("#language").value = language;
$("#language").onchange = ({ target }) => chooseLanguage(target.value);

setInterval(() => {
  const left = secondsLeft();
  $("#left").textContent = left === null ? "" : say("seconds", { count: Math.ceil(left) });
}, 200);
addEventListener("focus", listDecks);
addEventListener("reconnected", listDecks);
history.replaceState(null, "", "/");
listDecks();
follow(render);
