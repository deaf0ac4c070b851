// Where paper teams' answers are entered: beside the lesson, and above a stored report.

import { $ } from "../dom.js";
import { folding } from "./controls.js";
import { keep, recall } from "../kept.js";
import { state } from "./live.js";
import { isLabel } from "./paper_row.js";
import { PaperSheet } from "./paper_sheet.js";
import { teamsOfKind } from "./teams.js";

const fold = $("#corrections");
const lessonSheet = new PaperSheet($("#paper"), $("#paper-panel"));
const reportSheet = new PaperSheet($("#report-paper"), fold);
let loadedFor = [];

fold.open = recall("correcting");
fold.querySelector("summary").onclick = folding((isOpen) => keep("correcting", isOpen));

// So that after "Next card", or after picking a card, the teacher can simply type.
addEventListener("keydown", (event) => {
  const { target, repeat, key } = event;
  if (repeat || !isLabel(event) || target.closest("input, .keypad, select:not(.sheet *)")) return;
  event.preventDefault(); // a C would turn the card's picker
  (fold.open && fold.contains(target) ? reportSheet : lessonSheet).type(key);
});

// The feed replaces whatever has changed, so an entry made in another tab shows as a new object.
export function showPaper() {
  const { stage } = state;
  const teams = teamsOfKind("paper");
  const sources = [stage, ...teams];
  if (sources.length === loadedFor.length && sources.every((each, place) => each === loadedFor[place])) return;
  loadedFor = sources;
  const isNeeded = $("main").classList.toggle("with-paper", Boolean(stage?.paced && teams.length));
  lessonSheet.load(isNeeded ? { number: stage.number, isRunning: !stage.ended } : null);
}

export async function showCorrections(number) {
  await reportSheet.load(number && { number, isRunning: false });
  if (reportSheet.hasDrafts && number !== state.stage?.number) keep("correcting", (fold.open = true));
}
