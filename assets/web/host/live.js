// Keeps a copy of the room's state, and reconnects after the host has been away or silent.

import { $ } from "../dom.js";
import { fetchInLanguage, language } from "../words.js";

const BEAT_MS = 2000;
// Beats are counted, not timed, so that a page which was itself held up does not blame the host.
const MOST_SILENT_BEATS = 3;
const RETRY_MS = 1000;
// The host may have to read a large deck.
const REQUEST_MS = 60_000;

export const state = { room: null, teams: new Map(), stage: null, projector: null, board: [], deadline: 0 };

// Aborted when the host is lost, which ends every request that waits for it.
let connection = new AbortController();

export function follow(render) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/live?lang=${language}`);
  const own = (connection = new AbortController());
  let [silentBeats, due] = [0, false];
  const beating = setInterval(() => {
    if (++silentBeats > MOST_SILENT_BEATS) own.abort();
    else if (socket.readyState === WebSocket.OPEN) socket.send("{}");
  }, BEAT_MS);
  socket.onmessage = (event) => {
    silentBeats = 0;
    if (event.data === "{}") return;
    apply(JSON.parse(event.data));
    if (!$("#lost").hidden) {
      $("#lost").hidden = true;
      dispatchEvent(new Event("reconnected"));
    }
    if (!due) requestAnimationFrame(() => ((due = false), render()));
    due = true;
  };
  socket.onclose = () => own.abort();
  own.signal.onabort = () => {
    clearInterval(beating);
    socket.close();
    $("#lost").hidden = false;
    setTimeout(reconnect, RETRY_MS, render);
  };
}

// A WebSocket does not tell why it was refused, so the login is tested first.
async function reconnect(render) {
  const signal = AbortSignal.timeout(BEAT_MS * MOST_SILENT_BEATS);
  const response = await fetch("/api/login", { signal }).catch(() => null);
  if (response?.status === 401) location.reload();
  else if (response?.ok) follow(render);
  else setTimeout(reconnect, RETRY_MS, render);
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

export const runningStage = () => (state.stage && !state.stage.ended ? state.stage : null);

// A failed request. It has no message if the host did not answer, as #lost already says so.
class Failure extends Error {}

// Nothing is sent while the host is lost: it would act on it whenever it comes back.
export async function request(method, path, body) {
  if (!$("#lost").hidden) throw new Failure();
  const own = connection;
  const timer = setTimeout(() => own.abort(), REQUEST_MS);
  const change = { body: JSON.stringify(body ?? {}), keepalive: true }; // outlives a reload
  let response, text;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetchInLanguage(path, { method, headers, signal: own.signal, ...(method !== "GET" && change) });
    text = await response.text();
  } catch {
    own.abort();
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

export const projectCode = (stage, shown) => request("PUT", `/api/lesson/code?if_lesson=${stage.number}`, { shown });
