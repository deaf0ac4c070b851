// The form that says how a table is read.

import { $, h } from "../dom.js";
import { say } from "../words.js";

const needsColumns = () => ["", "pairs", "groups"].includes($("#shape").value);

/** Columns count from 1. */
export function chosen() {
  const columns = needsColumns() ? [$("#first").value, $("#second").value].map(Number) : [];
  return { shape: $("#shape").value, encoding: $("#encoding").value, columns };
}

export function asQuery({ shape, encoding, columns }) {
  return [["as", shape], ["encoding", encoding], ...(columns.every(Boolean) ? columns : []).map((n) => ["column", n])];
}

/** Without `labels`, the columns on offer stay as they are. */
export function showChoices(source, { shape, columns }, labels) {
  $("#choices").hidden = false;
  $("#shape").value = shape;
  $("#encoding").value = source.choices.encoding;
  $("#encoding").parentElement.hidden = "text" in source || /\.(xlsx|ods)$/i.test(source.name);
  const keys = { pairs: ["word", "partner"], groups: ["item", "group"] }[shape] ?? ["first_column", "second_column"];
  ["#first", "#second"].forEach((id, place) => {
    const options = labels?.map((label, n) => h("option", { value: n + 1 }, `${n + 1}: ${label}`));
    if (options) $(id).replaceChildren(h("option", { value: "" }, say("choose")), ...options);
    $(id).value = columns[place] || "";
    $(`${id}-name`).textContent = say(keys[place]);
    $(id).parentElement.hidden = !needsColumns() || $(id).length < 2;
  });
}

export function clearChoices() {
  $("#choices").hidden = true;
  for (const id of ["#first", "#second"]) $(id).replaceChildren();
}
