// The teacher's list of handhelds. A typed name is kept as a draft until the host has taken it.

import { $, h } from "../dom.js";
import { say } from "../words.js";
import { keep, recall } from "../kept.js";
import { request, state } from "./live.js";
import { bird, eachTeam } from "./parts.js";
import { confirmed, once } from "./controls.js";

const drafts = recall("names") ?? {};

addEventListener("reconnected", () => {
  for (const input of document.querySelectorAll("#teams input:not(:focus)")) input.onblur();
});

export function showTeams() {
  $("#nobody").hidden = state.teams.size > 0;
  eachTeam($("#teams"), [...state.teams.values()], teamRow, updateTeamRow);
}

function teamRow({ seat }) {
  const remove = async () => {
    const team = state.teams.get(seat);
    if (team && (await confirmed(say("remove_sure", team)))) await request("DELETE", `/api/teams/${seat}?if_seat=${seat}`);
  };
  return h(
    "li",
    {},
    bird({ seat }),
    nameInput(seat),
    h("span", { class: "status" }),
    h("b"),
    h("button", { class: "plain", onclick: once(remove) }, say("remove")),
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
  const [, input, status, score] = row.children;
  if (input.shown !== team.name && drafts[team.seat] === undefined) input.value = team.name;
  input.shown = team.name;
  input.ariaLabel = say("name_of", team);
  status.dataset.status = statusOf(team);
  status.textContent = say(statusOf(team), { n: team.done, of: state.stage?.cards });
  score.textContent = team.score ?? "";
}

function statusOf(team) {
  if (!team.online) return "offline";
  if (team.role === "kiosk") return "kiosk";
  if (team.update === "needed") return "needs_update";
  if (!team.playing || state.stage.ended) return "online";
  if (team.ready) return "ready";
  return state.stage.paced ? "thinking" : "progress";
}
