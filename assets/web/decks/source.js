// Bringing a file or pasted cells, and choosing how they are read.

import { $, h } from "../dom.js";
import { say } from "../words.js";
import { request } from "./api.js";
import { afterTyping, attempt, cardLanguage, turns } from "./page.js";
import * as workspace from "./workspace.js";

const LARGEST_FILE = 20 * 1024 * 1024;
const nextTurn = turns();
let source = null;
let accepted = {};

const CONTROLS = ["#shape", "#first", "#second", "#encoding"];
const pastedName = () => `${say("pasted_list")}.txt`;
const needsColumns = () => ["", "pairs", "groups"].includes($("#shape").value);

async function bring(name, body) {
  if (!workspace.mayReplace()) return;
  const isSame = source?.name === name;
  source = { name, body };
  $("#choices").reset();
  showColumns([]);
  await read(isSame, {});
}

async function choose() {
  const [first, second] = [$("#first").value, $("#second").value];
  if (!workspace.mayReplace()) {
    for (const id of CONTROLS) $(id).value = accepted[id];
    return;
  }
  showChoices();
  const columns = needsColumns() && first && second ? [first, second] : [];
  await read(true, { as: $("#shape").value, encoding: $("#encoding").value }, columns);
}

async function read(keepTitle, choices, columns = []) {
  const isLast = nextTurn();
  const query = new URLSearchParams({ name: source.name, lang: cardLanguage(), ...choices });
  for (const column of columns) query.append("column", column);
  try {
    if (source.body.size > LARGEST_FILE) throw new Error(say("too_large", { name: source.name }));
    const answer = await (await request("POST", `read?${query}`, source.body)).json();
    if (!isLast()) return;
    if (answer.choices) {
      $("#shape").value = answer.choices.shape;
      showColumns(answer.choices.labels, answer.choices.columns);
    }
    report("", answer.reading, Boolean(answer.choices));
    workspace.open(answer, { keepTitle });
  } catch (error) {
    if (!isLast()) return;
    if (error.labels?.length && $("#first").length < 2) showColumns(error.labels);
    const text = error.unclear ? say("unclear", { problem: error.message }) : error.message;
    report(text, "", error.unclear || Object.keys(choices).length > 0);
    workspace.close();
  }
}

function showColumns(labels, chosen = []) {
  ["#first", "#second"].forEach((id, place) => {
    const options = labels.map((label, n) => h("option", { value: n + 1 }, `${n + 1}: ${label}`));
    $(id).replaceChildren(h("option", { value: "" }, say("choose")), ...options);
    $(id).value = place < chosen.length ? chosen[place] + 1 : "";
  });
}

function showChoices() {
  const keys = { pairs: ["word", "partner"], groups: ["item", "group"] }[$("#shape").value];
  const names = (keys ?? ["first_column", "second_column"]).map((key) => say(key));
  [$("#first-name").textContent, $("#second-name").textContent] = names;
  for (const id of ["#first", "#second"]) $(id).parentElement.hidden = !needsColumns() || $(id).length < 2;
  $("#encoding").parentElement.hidden = source.name === pastedName() || /\.(xlsx|ods)$/i.test(source.name);
}

function report(problem, reading, withChoices) {
  $("#read-problem").textContent = problem;
  $("#reading").textContent = reading;
  $("#choices").hidden = !withChoices;
  if (withChoices) showChoices();
  accepted = Object.fromEntries(CONTROLS.map((id) => [id, $(id).value]));
}

/** For when a deck comes from somewhere else. */
export function forget() {
  nextTurn();
  source = null;
  $("#paste").value = "";
  report("", "", false);
}

async function bringFile(file) {
  if (!file) return;
  // A copy, since the browser refuses to read a file again once it has been saved anew.
  const body = file.size > LARGEST_FILE ? file : new Blob([await file.arrayBuffer()]);
  $("#paste").value = "";
  $("#file").value = "";
  await bring(file.name, body);
}

export function start() {
  $("#choose").onclick = () => $("#file").click();
  $("#file").onchange = attempt(() => bringFile($("#file").files[0]));
  $("#choices").onchange = attempt(choose);
  $("#paste").oninput = afterTyping(() => $("#paste").value.trim() && bring(pastedName(), new Blob([$("#paste").value])), 400);
  $("#language").onchange = attempt(() => (source && !workspace.isEdited() ? choose() : workspace.refresh()));
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.ondragover = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  };
  document.ondragleave = () => document.body.classList.remove("dragging");
  document.ondrop = attempt((event) => {
    document.body.classList.remove("dragging");
    if (!hasFiles(event)) return undefined;
    event.preventDefault();
    return bringFile(event.dataTransfer.files[0]);
  });
}
