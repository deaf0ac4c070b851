// The form in which the teacher overrules how a file was read. "Automatic" names each guess.

import { $, fillWhenChanged, h } from "../dom.js";
import { say } from "../words.js";
import { AUTOMATIC, columnPicked, columnsOf, isAutomatic, shapeOf, shapePicked } from "./choices.js";
import { draft } from "./draft.js";
import { columnRoles, showFirstRows } from "./first_rows.js";
import { pressed } from "./page.js";

const MORE = "more"; // the entry of a menu that opens further fields
const SHAPES = { pairs: "shape_pairs", groups: "shape_groups", columns: "shape_columns", questions: "shape_questions" };
const SEPARATORS = { tab: "tab", ";": "semicolon", ",": "comma", "=": "equals_sign", " - ": "dash", ":": "colon", "|": "bar" };
const ENCODINGS = {
  "utf-8": "utf_8",
  "utf-16": "utf_16",
  cp1252: "western_windows",
  "mac-roman": "western_mac",
  cp850: "western_dos",
  cp1250: "central_european",
  cp1257: "baltic",
  cp1254: "turkish",
  cp1253: "greek",
  cp1251: "cyrillic",
};

const worded = (keys) => Object.entries(keys).map(([value, key]) => [value, say(key)]);
const numbered = (labels) => labels.map((label, n) => [n + 1, `${n + 1}: ${label}`]);
const ticked = (boxes) => [...boxes.querySelectorAll(":checked")].map((box) => box.value);

/** `options` are [value, text]. A choice that is no longer among them is still shown. */
function showMenu(id, options, chosen, guess, isOffered) {
  const automatic = guess && !chosen ? say("automatic_as", { guess }) : say("automatic");
  const all = [["", automatic], ...options];
  if (chosen && !all.some(([value]) => `${value}` === `${chosen}`)) all.push([chosen, chosen]);
  fillWhenChanged($(id), all, () => all.map(([value, text]) => h("option", { value }, text)));
  $(id).value = chosen || "";
  $(id).parentElement.hidden = !isOffered;
}

function showBoxes(id, options, chosen, isOffered) {
  const box = ([value, text]) => h("label", {}, h("input", { type: "checkbox", value }), " ", text);
  fillWhenChanged($(id), options, () => options.map(box));
  for (const input of $(id).querySelectorAll("input")) input.checked = chosen.map(String).includes(input.value);
  $(id).parentElement.hidden = !isOffered;
}

function showSheets({ choices: { sheets, severalSheets }, found }) {
  const options = [...found.sheets.map((name, n) => [n + 1, name]), [MORE, say("several_sheets")]];
  const chosen = severalSheets ? MORE : found.sheets.indexOf(sheets[0]) + 1;
  showMenu("#sheet", options, chosen, found.sheets_in_use.join(", "), found.sheets.length);
  showBoxes("#sheets", found.sheets.map((name) => [name, name]), sheets, severalSheets);
}

function showTextFormat({ name, text, choices, found }) {
  const isText = found.encoding || !(found.rows.length || found.sheets.length || /\.(xlsx|ods)$/i.test(name));
  showMenu("#encoding", worded(ENCODINGS), choices.encoding, found.encoding, isText && text === undefined);
  const key = SEPARATORS[found.separator.replace("\t", "tab")] ?? SEPARATORS[found.separator.trim()];
  const guess = key ? say(key) : found.separator && say("quoted", { text: found.separator });
  const options = [...worded(SEPARATORS), [MORE, say("other_separator")]];
  showMenu("#separator", options, choices.ownSeparator ? MORE : choices.separator, guess, isText);
  const [own, typed] = [$("#own-separator"), choices.ownSeparator ? choices.separator : ""];
  if (own.value !== typed) own.value = typed;
  own.parentElement.hidden = !choices.ownSeparator;
}

function showHeader({ choices, found }) {
  const name = (n) => (n ? say("row_number", { n }) : say("no_header"));
  const options = [["none", name(0)], ...found.rows.map(([n]) => [n, name(n)])];
  showMenu("#header", options, choices.header, found.header !== null && name(found.header), found.rows.length || choices.header);
}

function showColumns(source) {
  const [{ choices, found }, shape] = [source, shapeOf(source)];
  const [options, hasColumns] = [numbered(found.labels), found.labels.length > 1];
  showMenu("#shape", worded(SHAPES), choices.shape, found.shape && say(SHAPES[found.shape]), found.rows.length || choices.shape);
  ["#first", "#second"].forEach((id, place) => {
    $(`${id}-name`).textContent = say(columnRoles(shape)[place]);
    const guess = !choices.columns.length && options[found.columns[place]]?.[1];
    showMenu(id, options, choices.columns[place], guess, hasColumns && !["columns", "questions"].includes(shape));
  });
  showBoxes("#columns", options, columnsOf(source), hasColumns && shape === "columns");
}

export function showChoices() {
  const { source } = draft;
  $("#choices").hidden = !source?.found;
  if (!source?.found) return;
  for (const show of [showSheets, showTextFormat, showHeader, showColumns, showFirstRows]) show(source);
  $("#automatic").hidden = isAutomatic(source.choices);
}

function sheetPicked({ choices, found }, value) {
  if (value === MORE) return { severalSheets: true, sheets: choices.sheets.length ? choices.sheets : found.sheets_in_use };
  return { severalSheets: false, sheets: value ? [found.sheets[value - 1]] : [] };
}

/** `choose` and `type` are given the choices that changed. */
export function start(choose, type) {
  const changes = {
    "#sheet": ({ value }) => sheetPicked(draft.source, value),
    "#sheets": (boxes) => ({ sheets: ticked(boxes) }),
    "#encoding": ({ value }) => ({ encoding: value }),
    "#separator": ({ value }) => ({ ownSeparator: value === MORE, separator: value === MORE ? "" : value }),
    "#header": ({ value }) => ({ header: value }),
    "#shape": ({ value }) => shapePicked(draft.source, value),
    "#first": ({ value }) => columnPicked(draft.source, 0, Number(value)),
    "#second": ({ value }) => columnPicked(draft.source, 1, Number(value)),
    "#columns": (boxes) => ({ shape: "columns", columns: ticked(boxes).map(Number) }),
  };
  for (const [id, changed] of Object.entries(changes)) $(id).onchange = () => choose(changed($(id)));
  $("#own-separator").oninput = ({ target }) => type({ separator: target.value });
  $("#automatic").onclick = pressed(() => {
    $("#choices-title").focus();
    return choose(AUTOMATIC);
  });
}
