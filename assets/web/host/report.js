import { $, fill, fillWhenChanged, h } from "../dom.js";
import { language, say } from "../words.js";
import { playingTeams, request, state } from "./live.js";

const picker = $("#lessons");
picker.onchange = showReport;

let listedFor = null;
let shownFor = null;
let due = null;
addEventListener("reconnected", () => (listedFor = null));

export function refreshReports() {
  const { stage } = state;
  const lesson = JSON.stringify([stage?.number, stage?.ended]);
  const results = JSON.stringify([stage?.closed, playingTeams().map((team) => [team.name, team.done])]);
  if (lesson !== listedFor) listLessons();
  else if (results !== shownFor) due ??= setTimeout(() => ((due = null), showReport()), 500);
  [listedFor, shownFor] = [lesson, results];
}

// The running lesson is left out: this page may be mirrored on the projector.
async function listLessons() {
  const lessons = (await request("GET", "/api/lessons")).filter((lesson) => lesson.ended);
  const label = ({ started, title, side, teams }) =>
    [started, title, say(side), say("team_count", { count: teams })].join(" · ");
  fill(picker, lessons.map((lesson) => h("option", { value: lesson.number }, label(lesson))));
  $("#no-reports").hidden = lessons.length > 0;
  $("#report-bar").hidden = !lessons.length;
  await showReport();
}

async function showReport() {
  const number = picker.value;
  const path = `/api/lessons/${number}`;
  const report = number ? await request("GET", path) : null;
  if (number !== picker.value) return;
  const isProjected = state.stage?.number === report?.number;
  fillWhenChanged($("#downloads"), path, () => downloads(path));
  fillWhenChanged($("#report"), [report, isProjected], () => report && [
    h("h3", {}, say("by_question")),
    table(["question", "mean", "thrown_out", "believed"], report.questions.map((q) => questionRow(q, isProjected))),
    h("h3", {}, say("by_team")),
    ...report.teams.map(teamDetails),
  ]);
}

function downloads(path) {
  const link = (file, key, kind) =>
    h("a", { class: kind, href: `${path}/${file}?lang=${language}`, download: "" }, say(key));
  const remove = () => confirm(say("delete_sure")) && request("DELETE", path).then(listLessons);
  return [
    link("report.xlsx", "workbook", "button primary"),
    ...["totals", "questions", "teams"].map((name) => link(`${name}.csv`, `csv_${name}`, "button")),
    h("button", { class: "plain", onclick: remove }, say("delete")),
  ];
}

const table = (headings, rows) =>
  h("div", { class: "scrolls" }, h("table", {}, h("tr", {}, headings.map((key) => h("th", {}, say(key)))), rows));

const row = (...cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell)));

function questionRow({ card, text, mean_points, answers }, isProjected) {
  const mistakes = (right) =>
    answers
      .filter((answer) => answer.right === right && answer.mistaken_by.length)
      .sort((a, b) => b.mistaken_by.length - a.mistaken_by.length)
      .map(({ text, mistaken_by }) =>
        h("span", { class: `tag ${right ? "right" : "wrong"}`, title: mistaken_by.join(", ") }, text, h("b", {}, `×${mistaken_by.length}`)),
      );
  const discuss = () => request("POST", "/api/lesson/discuss", { card });
  const mean = mean_points?.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return row(
    [`${card}. ${text} `, isProjected && h("button", { class: "plain", onclick: discuss }, say("discuss"))],
    mean && [h("meter", { max: 4, value: mean_points, low: 2.1, high: 2.9, optimum: 4 }), mean],
    mistakes(true),
    mistakes(false),
  );
}

function teamDetails({ name, points, cards }) {
  const tags = (texts, kind) => texts.map((text) => h("span", { class: `tag ${kind}` }, text));
  const cardRow = ({ card, question, status, points, thrown_out, believed }) =>
    row(
      `${card}. ${question}`,
      status === "checked" ? points : `${points} (${say(`status_${status.replaceAll(" ", "_")}`)})`,
      tags(thrown_out, "right"),
      tags(believed, "wrong"),
    );
  return h(
    "details",
    {},
    h("summary", {}, h("span", {}, name), h("b", {}, points)),
    table(["question", "points", "thrown_out", "believed"], cards.map(cardRow)),
  );
}
