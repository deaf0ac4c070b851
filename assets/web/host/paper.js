// Where paper teams' answers are entered: beside the lesson, and above a stored report.

import { $ } from "../dom.js";
import { keep, recall } from "../kept.js";
import { runningStage, state } from "./live.js";
import { isLabel } from "./paper_row.js";
import { PaperSheet } from "./paper_sheet.js";
import { teamsOfKind } from "./teams.js";

const fold = $("#corrections");
const lessonSheet = new PaperSheet($("#paper"), $("#paper-panel"));
const reportSheet = new PaperSheet($("#report-paper"), fold);
let loadedFor = [];

fold.open = recall("correcting");
fold.ontoggle = () => keep("correcting", fold.open);

// So that after "Next card" the teacher can simply type.
addEventListener("keydown", (event) => {
  const isFree = !event.repeat && !event.target.closest("input, select, .keypad, #corrections");
  if (isFree && isLabel(event) && runningStage()) lessonSheet.type(event.key);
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
  if (reportSheet.hasDrafts && number !== state.stage?.number) fold.open = true;
}
