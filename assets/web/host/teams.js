// The teacher's list of teams, kind by kind. A typed name is kept as a draft until the host has taken it.

import { bird } from "../birds.js";
import { $, h } from "../dom.js";
import { say } from "../words.js";
import { keep, recall } from "../kept.js";
import { request, runningStage, state } from "./live.js";
import { eachTeam } from "./parts.js";
import { ifSure, once } from "./controls.js";
import { handoverControls } from "./handover.js";

const HEADINGS = { paper: "on_paper", browser: "on_phones", handheld: "on_handhelds" };
const drafts = recall("names") ?? {};

addEventListener("reconnected", () => {
  for (const input of document.querySelectorAll("#teams input:not(:focus)")) input.onblur();
});

export const teamsOfKind = (kind) => [...state.teams.values()].filter((team) => team.kind === kind);

export function showTeams() {
  $("#nobody").hidden = state.teams.size > 0;
  for (const group of $("#teams").children) {
    const [heading, list] = group.children;
    const teams = teamsOfKind(group.dataset.kind);
    group.hidden = !teams.length;
    heading.textContent = say(HEADINGS[group.dataset.kind], { count: teams.length });
    eachTeam(list, teams, teamRow, updateTeamRow);
  }
  const count = teamsOfKind("paper").length;
  $("#add-paper").onclick = once(() => request("POST", "/api/teams", { count }));
  showRemoveAway(teamsOfKind("browser").filter((team) => !team.online).length);
}

function showRemoveAway(count) {
  const button = $("#remove-away");
  button.hidden = !count;
  button.textContent = say("remove_away", { count });
  button.onclick = ifSure(say("remove_away_sure", { count }), () => request("DELETE", "/api/teams/away"));
}

function teamRow({ seat, kind }) {
  const [handOver, code] = kind === "browser" ? handoverControls(seat) : [];
  const remove = h("button", { class: "plain remove" }, say("remove"));
  return h(
    "li",
    {},
    bird({ seat }),
    nameInput(seat),
    h("span", { class: "standing" }, h("span", { class: "status" }), h("b"), handOver, remove),
    code,
  );
}

function nameInput(seat) {
  const input = h("input", { autocomplete: "off" });
  let beingSent = null;
  const setDraft = (text) => {
    keep("names", Object.assign(drafts, { [seat]: text }));
    input.classList.toggle("draft", text !== undefined);
  };
  const dropDraft = () => {
    setDraft(undefined);
    input.value = input.shown;
  };
  const send = async () => {
    const name = drafts[seat];
    if (name === undefined || name === beingSent) return;
    beingSent = name;
    await request("PUT", `/api/teams/${seat}?if_seat=${seat}`, { name }).finally(() => (beingSent = null));
    if (drafts[seat] === name) dropDraft();
  };
  input.oninput = () => setDraft(input.value);
  input.onblur = send;
  input.onkeydown = ({ key, repeat, isComposing }) => {
    if (repeat || isComposing) return;
    if (key === "Enter") send();
    if (key === "Escape") dropDraft();
  };
  if (drafts[seat] !== undefined) {
    setDraft((input.value = drafts[seat]));
    queueMicrotask(() => input.focus()); // once it is on the page, so that leaving it saves it
  }
  return input;
}

function updateTeamRow(row, team) {
  const [input, status, score, remove] = row.querySelectorAll("input, .status, .status + b, .remove");
  if (input.shown !== team.name && drafts[team.seat] === undefined) input.value = team.name;
  input.shown = team.name;
  input.ariaLabel = say("name_of", team);
  status.dataset.status = statusOf(team);
  status.textContent = say(statusOf(team), { n: team.done, of: state.stage?.cards });
  status.hidden = team.kind === "paper" && statusOf(team) === "online"; // the host cannot know
  score.textContent = team.score ?? "";
  remove.onclick = ifSure(say("remove_sure", team), () => request("DELETE", `/api/teams/${team.seat}?if_seat=${team.seat}`));
}

function statusOf(team) {
  if (team.kind === "paper" && runningStage()?.paced === false) return "sitting_out";
  if (team.kind !== "paper" && !team.online) return "offline";
  if (team.role === "kiosk") return "kiosk";
  if (team.update === "needed") return "needs_update";
  if (!team.playing || state.stage.ended) return "online";
  if (team.ready) return "ready";
  if (team.kind === "paper") return "not_entered";
  return state.stage.paced ? "thinking" : "progress";
}
