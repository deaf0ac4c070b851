// Keeps a copy of the room's state, and reconnects after the host has been away.

import { $ } from "../dom.js";
import { fetchInLanguage, language } from "../words.js";

export const state = { room: null, teams: new Map(), stage: null, board: [], deadline: 0 };

export function follow(render) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/live?lang=${language}`);
  let due = false;
  socket.onmessage = (event) => {
    apply(JSON.parse(event.data));
    if (!$("#lost").hidden) dispatchEvent(new Event("reconnected"));
    $("#lost").hidden = true;
    if (!due) requestAnimationFrame(() => ((due = false), render()));
    due = true;
  };
  socket.onclose = () => {
    $("#lost").hidden = false;
    setTimeout(() => request("GET", "/api/login").catch(() => {}).then(() => follow(render)), 1000);
  };
}

function apply({ team = [], teams, ...rest }) {
  if (teams) state.teams.clear();
  for (const each of teams ?? team) state.teams.set(each.seat, each);
  Object.assign(state, rest);
  if (rest.stage) state.deadline = rest.stage.left && performance.now() + rest.stage.left * 1000;
}

export const secondsLeft = () =>
  state.stage && state.deadline ? Math.max(0, (state.deadline - performance.now()) / 1000) : null;

export const playingTeams = () => [...state.teams.values()].filter((team) => team.playing);

// A failed request. It has no message if the host did not answer, as #lost already says so.
export class Failure extends Error {}

export async function request(method, path, body) {
  const response = await fetchInLanguage(path, {
    method,
    headers: { "Content-Type": "application/json" },
    body: method === "GET" ? undefined : JSON.stringify(body ?? {}),
  }).catch(() => Promise.reject(new Failure()));
  if (response.status === 401) location.reload();
  if (!response.ok) throw new Failure(await response.text());
  return response.status === 204 ? null : response.json();
}

export const advance = () => request("POST", "/api/lesson/advance", { step: state.stage.step });
