// The table of a file's first rows, as they were read. Words mark what is used, not only colours.

import { $, fillWhenChanged, h } from "../dom.js";
import { say } from "../words.js";

const ROLES = { pairs: ["word", "partner"], groups: ["item", "group"] };

export const columnRoles = (shape) => ROLES[shape] ?? ["first_column", "second_column"];

function table({ rows, header, shape, columns }) {
  const width = Math.max(...rows.map(([, cells]) => cells.length));
  const all = [...Array(width).keys()];
  const isUnused = (n) => columns.length > 0 && !columns.includes(n);
  const role = (n) => ROLES[shape]?.[columns.indexOf(n)] ?? (shape === "columns" ? "group" : "used");
  const mark = (n) => (isUnused(n) ? say("not_used") : `✓ ${say(role(n))}`);
  const look = (n) => ({ class: isUnused(n) && "unused" });
  const heading = (n) => h("th", { scope: "col", ...look(n) }, n + 1, columns.length > 0 && h("small", {}, mark(n)));
  const row = ([number, cells]) => {
    const kind = number === header ? "header" : number < header && "unused";
    const name = h("th", { scope: "row" }, number, kind && h("small", {}, say(number === header ? "header" : "not_used")));
    return h("tr", { class: kind }, name, all.map((n) => h("td", look(n), cells[n])));
  };
  const top = h("tr", {}, h("th", { scope: "col" }, say("row")), all.map(heading));
  return h("table", {}, h("thead", {}, top), h("tbody", {}, rows.map(row)));
}

export function showFirstRows({ found }) {
  $("#first-rows").hidden = !found.rows.length;
  fillWhenChanged($("#first-rows"), found, () => found.rows.length > 0 && table(found));
}
