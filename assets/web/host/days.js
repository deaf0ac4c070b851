// The kiosks' figures: the sum of one of the room's days, and a row for each kiosk.

import { $, fillWhenChanged, h } from "../dom.js";
import { beliefList, beliefsTitle, figureTiles } from "../figures.js";
import { keep, recall } from "../kept.js";
import { turns } from "../turns.js";
import { language, say } from "../words.js";
import { ifSure } from "./controls.js";
import { request, state } from "./live.js";

const picker = $("#days");
picker.onchange = () => {
  keep("day", { number: Number(picker.value), today: state.days.today });
  showDay();
};

const nextTurn = turns();
let shownFor = [];

// The feed sends `days` anew whenever a figure changes.
export function showDays() {
  const { today, played } = state.days;
  const kiosks = [...state.teams.values()].filter((team) => team.role === "kiosk").map((team) => team.name);
  const shown = [state.days, kiosks.join("\n")];
  if (shown.every((part, place) => part === shownFor[place])) return;
  shownFor = shown;
  $("#figures").hidden = !kiosks.length && !played.length;
  const days = played[0]?.number === today ? played : [{ number: today, date: "" }, ...played];
  fillWhenChanged(picker, days, () => days.map((day) => h("option", { value: day.number }, label(day, today))));
  // At night the day that was just closed stays on show.
  const picked = recall("day");
  const isKept = picked?.today === today && days.some((day) => day.number === picked.number);
  picker.value = isKept ? picked.number : (played[0] ?? days[0]).number;
  fillWhenChanged($("#day-downloads"), played.length > 0, () => played.length > 0 && downloads());
  if (!$("#figures").hidden) showDay();
}

function label({ number, date }, today) {
  return [say("day_number", { n: number }), date, say(number === today ? "day_open" : "day_closed")].filter(Boolean).join(" · ");
}

async function showDay() {
  const [number, isLatest] = [Number(picker.value), nextTurn()];
  const day = await request("GET", `/api/days/${number}?if_day=${number}`);
  if (!day || !isLatest()) return;
  fillWhenChanged($("#day"), day, () => [
    ...figureTiles(day.sum),
    kioskTable(day),
    ...(day.sum.beliefs.length ? beliefs(day) : []),
  ]);
  $("#delete-day").hidden = number === state.days.today;
  $("#delete-day").onclick = ifSure(say("delete_day_sure", { n: number }), () => request("DELETE", `/api/days/${number}`));
}

function kioskTable({ kiosks, missing }) {
  const headings = ["kiosk_name", "figure_started", "figure_finished", "figure_average", "figure_won", "figure_claimed"];
  const counted = ({ name, number, is_closed, started, finished, average, won, claimed }) =>
    h(
      "tr",
      {},
      h("td", {}, name, h("div", { class: "hint" }, say(is_closed ? "its_closed_day" : "its_day", { n: number }))),
      [started, finished, average, won, claimed].map((value, place) =>
        h("td", { "data-label": say(headings[place + 1]) }, value?.toLocaleString(language) ?? "–"),
      ),
    );
  const uncounted = ({ name, gives_figures, counts_in }) => {
    const why = counts_in ? say("left_open", { n: counts_in }) : say(gives_figures ? "no_games" : "no_figures");
    return h("tr", {}, h("td", {}, name), h("td", { colspan: 5 }, h("div", { class: counts_in ? "notice" : "hint" }, why)));
  };
  return h("table", {}, h("tr", {}, headings.map((key) => h("th", {}, say(key)))), kiosks.map(counted), missing.map(uncounted));
}

const beliefs = ({ sum, kiosks }) => [
  h("h3", {}, beliefsTitle()),
  kiosks.length > 1 && h("p", { class: "hint" }, say("beliefs_help")),
  beliefList(sum),
];

function downloads() {
  const link = (file, key, kind) => h("a", { class: kind, href: `/api/days/${file}?lang=${language}`, download: "" }, say(key));
  return [
    link("all.xlsx", "days_workbook", "button primary"),
    link("figures.csv", "csv_sums", "button"),
    link("kiosks.csv", "csv_kiosks", "button"),
    link("believed.csv", "csv_believed", "button"),
  ];
}
