// Keeps a copy of the room's state, and sends the teacher's requests.

import { $ } from "../dom.js";
import { LiveSocket } from "../socket.js";
import { fetchInLanguage, language } from "../words.js";

// The host may have to read a large deck.
const REQUEST_MS = 60_000;

export const TEACHER_LOGIN = "/api/login";
export const PROJECTOR_LOGIN = "/api/projector-login";

export const state = { room: null, teams: new Map(), stage: null, projector: null, board: [], days: null, deadline: 0 };

let socket;

// `login` is the route that tells whether this page's login still holds.
export function follow(render, login = TEACHER_LOGIN) {
  const path = `/api/live?lang=${language}`;
  let due = false;
  socket = new LiveSocket({
    path: () => path,
    onMessage(changes) {
      const [isFirst, wasLost] = [!state.room, !$("#lost").hidden];
      apply(changes);
      $("#lost").hidden = true;
      if (wasLost) dispatchEvent(new Event("reconnected"));
      if ((isFirst || wasLost) && login === TEACHER_LOGIN) tellTime();
      if (!due) requestAnimationFrame(() => ((due = false), render()));
      due = true;
    },
    onLost: () => ($("#lost").hidden = false),
    // A WebSocket does not tell why it was refused, so the login is tested first.
    async mayReconnect(signal) {
      const response = await fetch(login, { signal });
      if (response.status === 401) location.reload();
      return response.ok;
    },
  });
}

function apply({ team = [], teams, ...rest }) {
  if (teams) state.teams.clear();
  for (const each of teams ?? team) state.teams.set(each.seat, each);
  Object.assign(state, rest);
  for (const shown of [rest.stage, rest.projector?.report]) label(shown?.card);
  if (rest.stage) state.deadline = rest.stage.left && performance.now() + rest.stage.left * 1000;
}

// Every page shows the answers from A to H. A card that mirrors a handheld has no labels.
function label(card) {
  if (!card?.labels) return;
  card.answers.forEach((answer, place) => (answer.label = card.labels[place]));
  card.answers.sort((a, b) => (a.label < b.label ? -1 : 1));
}

export const secondsLeft = () =>
  state.stage && state.deadline ? Math.max(0, (state.deadline - performance.now()) / 1000) : null;

export const playingTeams = () => [...state.teams.values()].filter((team) => team.playing);

export const runningStage = () => (state.stage && !state.stage.ended ? state.stage : null);

// A failed request. It has no message if the host did not answer, as #lost already says so.
class Failure extends Error {}

// Nothing is sent while the host is lost: it would act on it whenever it comes back.
export async function request(method, path, body) {
  if (!$("#lost").hidden) throw new Failure();
  const { signal } = socket; // losing the host ends every request that waits for it
  const giveUp = () => signal.aborted || socket.drop();
  const timer = setTimeout(giveUp, REQUEST_MS);
  const change = { body: JSON.stringify(body ?? {}), keepalive: true }; // outlives a reload
  let response, text;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetchInLanguage(path, { method, headers, signal, ...(method !== "GET" && change) });
    text = await response.text();
  } catch {
    giveUp();
    throw new Failure();
  } finally {
    clearTimeout(timer);
  }
  if (response.status === 401) location.reload();
  if (!response.ok) throw new Failure(response.status === 401 ? "" : text);
  return text ? JSON.parse(text) : null;
}

export function onFailure(show) {
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Failure)) return;
    event.preventDefault();
    show?.(event.reason.message);
  });
}

// A handheld has no clock that outlasts a power cut, and may be set to another time zone.
async function tellTime() {
  if (!state.room.on_board) return;
  const now = new Date();
  await request("PUT", "/api/clock", { seconds: Math.round(now / 1000), minutes_east: -now.getTimezoneOffset() });
}

export async function startLesson(path, form) {
  await tellTime();
  await request("POST", path, form);
}

export const projectCode = (stage, shown) => request("PUT", `/api/lesson/code?if_lesson=${stage.number}`, { shown });
