// What the teacher's page and the projector both show: teams, the ways in, and answers.

import { h, setText } from "../dom.js";
import { say } from "../words.js";
import { state } from "./live.js";

const RETRY_MS = 1000;

// Keeps one child for each team, in the teams' order. A child lasts as long as its team.
export function eachTeam(list, teams, make, update) {
  const before = list.bySeat ?? new Map();
  list.bySeat = new Map(teams.map((team) => [team.seat, before.get(team.seat) ?? make(team)]));
  for (const [seat, child] of before) if (!list.bySeat.has(seat)) child.remove();
  teams.forEach((team, place) => {
    const child = list.bySeat.get(team.seat);
    if (list.children[place] !== child) list.insertBefore(child, list.children[place] ?? null);
    update(child, team, place);
  });
}

// Names the teams whose handhelds' `update` is "advised", or "needed" for the running lesson.
export function showUpdates(notice, urgency, key) {
  const names = [...state.teams.values()].filter((team) => team.update === urgency).map((team) => team.name);
  const text = names.length ? say(key, { count: names.length, names: names.join(", ") }) : "";
  notice.hidden = !text;
  setText(notice, text);
}

export const gameQrCode = (url) => qrCode("/api/join.svg", url, say("join_qr_code"));
export const wifiQrCode = (wifi) => qrCode("/api/wifi.svg", wifi.qr, say("wifi_qr_code"));

// The query only makes the browser fetch a new picture for a new text.
function qrCode(path, text, alt) {
  const src = `${path}?for=${encodeURIComponent(text)}`;
  const onerror = ({ target }) => setTimeout(() => target.isConnected && (target.src = src), RETRY_MS);
  return h("img", { class: "qr", src, alt, onerror });
}

export const howHandheldsJoin = (wifi) => (wifi ? say("join_how_room", { name: wifi.name }) : say("join_how"));

export const codeKeys = (groups) =>
  groups.map((group) => h("span", { class: "group" }, [...group].map((key) => h("kbd", {}, key))));

// The class for a card's answers: none for words, "long" for phrases and "prose" for sentences.
export function lengthOf(answers) {
  const longest = Math.max(...answers.map((answer) => answer.text.length));
  return longest > 45 ? "prose" : longest > 14 ? "long" : "";
}
