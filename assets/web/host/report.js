import { $, fillWhenChanged, h } from "../dom.js";
import { language, say } from "../words.js";
import { keep, recall } from "../kept.js";
import { playingTeams, request, runningStage, state } from "./live.js";
import { folding, ifSure, once } from "./controls.js";
import { showCorrections } from "./paper.js";
import { linkToClass } from "./school_class.js";

const picker = $("#lessons");
// The report that was picked, until another lesson finishes, and the teams that were unfolded.
const view = recall("report") ?? { number: null, listed: [], unfolded: {} };
const change = (changes) => keep("report", Object.assign(view, changes));
picker.onchange = () => {
  change({ number: Number(picker.value) });
  showReport();
};

let lessons = [];
let listedFor = null;
let shownFor = null;
let due = null;
addEventListener("reconnected", () => (listedFor = null));
addEventListener("focus", listLessons); // another tab may have deleted one
addEventListener("paper-saved", ({ detail }) => detail.lesson === view.number && showReport());

export const project = (lesson, card) => request("POST", "/api/lesson/discuss", { lesson, card });

export function refreshReports() {
  const { stage } = state;
  const lesson = JSON.stringify([stage?.number, stage?.ended, state.room.classes]);
  const results = JSON.stringify([stage?.closed, playingTeams().map((team) => [team.name, team.done, team.score])]);
  if (lesson !== listedFor) listLessons();
  else if (results !== shownFor) due ??= setTimeout(() => ((due = null), showReport()), 500);
  [listedFor, shownFor] = [lesson, results];
}

// The running lesson is left out: this page may be mirrored on the projector.
async function listLessons() {
  lessons = (await request("GET", "/api/lessons?damaged")).filter((lesson) => lesson.ended || lesson.damaged);
  const listed = lessons.map((lesson) => lesson.number);
  const isKept = listed.includes(view.number) && listed.every((number) => view.listed.includes(number));
  change({ listed, number: isKept ? view.number : listed[0] });
  fillWhenChanged(picker, lessons, () => lessons.map((lesson) => h("option", { value: lesson.number }, label(lesson))));
  picker.value = view.number;
  $("#no-reports").hidden = lessons.length > 0;
  $("#report-bar").hidden = !lessons.length;
  await showReport();
}

function label({ started, class: name, title, topic, side, teams, damaged }) {
  if (damaged) return say("damaged_lesson");
  return [started, name, title, topic, say(side), say("team_count", { count: teams })].filter(Boolean).join(" · ");
}

async function showReport() {
  const { number } = view;
  const listed = lessons.find((lesson) => lesson.number === number);
  linkToClass($("#report-class"), listed?.class);
  showCorrections(listed?.ended ? number : null);
  if (listed?.damaged) return showDamaged(number);
  if (number && !listed) return; // the list is still on its way, and will show it
  const report = number ? await request("GET", `/api/lessons/${number}?if_report=${number}`) : null;
  if (number !== view.number) return;
  if (number && !report) return listLessons();
  const isProjectorFree = !runningStage();
  const projectButton = (key, card) =>
    isProjectorFree && h("button", { class: "plain", onclick: once(() => project(number, card)) }, say(key));
  const leftOut = report ? listed.teams - report.teams.length : 0;
  fillWhenChanged($("#downloads"), number, () => listed && [...downloads(listed), deleteButton(number)]);
  fillWhenChanged($("#report"), [report, isProjectorFree], () => report && [
    leftOut > 0 && h("p", { class: "alarm" }, say("damaged_teams", { count: leftOut })),
    h("h3", {}, say("by_question")),
    table(
      ["question", "mean", "thrown_out", "believed"],
      report.questions.map((question) => questionRow(question, projectButton("discuss", question.card))),
    ),
    h("h3", {}, say("by_team"), " ", projectButton("project_result", 0)),
    ...report.teams.map((team) => teamDetails(team, `${number} ${team.name}`)),
  ]);
}

function showDamaged(number) {
  fillWhenChanged($("#downloads"), ["damaged", number], () => deleteButton(number));
  fillWhenChanged($("#report"), "damaged", () => h("p", { class: "alarm" }, say("damaged_help")));
}

function deleteButton(number) {
  const remove = () => request("DELETE", `/api/lessons/${number}?if_report=${number}`).then(listLessons);
  return h("button", { class: "plain", onclick: ifSure(say("delete_sure"), remove) }, say("delete"));
}

// They are in the lesson's language. One that names none follows this page.
function downloads(lesson) {
  const query = lesson.language ? "" : `?lang=${language}`;
  const link = (file, key, kind) =>
    h("a", { class: kind, href: `/api/lessons/${lesson.number}/${file}${query}`, download: "" }, say(key));
  return [
    link("report.xlsx", "workbook", "button primary"),
    ...["totals", "questions", "teams"].map((name) => link(`${name}.csv`, `csv_${name}`, "button")),
  ];
}

const table = (headings, rows) =>
  h("div", { class: "scrolls" }, h("table", {}, h("tr", {}, headings.map((key) => h("th", { class: key }, say(key)))), rows));

const row = (...cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell)));

function questionRow({ card, text, mean_points, answers }, projectButton) {
  const mistakes = (right) =>
    answers
      .filter((answer) => answer.right === right && answer.mistaken_by.length)
      .sort((a, b) => b.mistaken_by.length - a.mistaken_by.length)
      .map(({ text, mistaken_by }) =>
        h("span", { class: `tag ${right ? "right" : "wrong"}`, title: mistaken_by.join(", ") }, text, h("b", {}, `×${mistaken_by.length}`)),
      );
  const mean = mean_points?.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return row(
    [`${card}. ${text} `, projectButton],
    mean && [h("meter", { max: 4, value: mean_points, low: 2.1, high: 2.9, optimum: 4 }), mean],
    mistakes(true),
    mistakes(false),
  );
}

function teamDetails({ name, points, cards }, id) {
  const tags = (texts, kind) => texts.map((text) => h("span", { class: `tag ${kind}` }, text));
  const cardRow = ({ card, question, status, points, thrown_out, believed }) =>
    row(
      `${card}. ${question}`,
      status === "checked" ? points : `${points} (${say(`status_${status.replaceAll(" ", "_")}`)})`,
      tags(thrown_out, "right"),
      tags(believed, "wrong"),
    );
  const late = cards.filter((card) => card.status === "late").length;
  const lateNote = late > 0 && h("small", { class: "quiet" }, " · ", say("late_cards", { count: late }));
  const onclick = folding((isOpen) => change({ unfolded: { ...view.unfolded, [id]: isOpen } }));
  return h(
    "details",
    { open: view.unfolded[id] },
    h("summary", { onclick }, h("span", {}, name), lateNote, h("b", {}, points)),
    table(["question", "points", "thrown_out", "believed"], cards.map(cardRow)),
  );
}
