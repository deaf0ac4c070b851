// How to join: the whole screen before a lesson, and a strip for latecomers during one.

import { h } from "../dom.js";
import { say } from "../words.js";
import { codeKeys } from "./parts.js";

const RETRY_MS = 1000;

// All that is drawn here, or null while joining is closed.
export function invitationOf({ pin, address, join_url, network, code, handhelds_need }) {
  return pin ? { pin, address, url: join_url, network, code: handhelds_need ? [] : code } : null;
}

export function lobby(invitation) {
  if (!invitation) return h("h1", { class: "question" }, say("joining_closed"));
  return h("div", { class: "lobby" }, howToJoin(invitation, h("h1", {}, say("join_title"))));
}

// A class that plays on paper has nothing to join, and no network to miss.
export const paperLobby = () => [
  h("h1", { class: "question" }, say("paper_title")),
  h("p", { class: "paper-rule" }, say("paper_how")),
];

export function howToJoin({ pin, address, url, network, code }, title) {
  const step = (text, kind, value) => h("p", {}, h("span", {}, text), h("b", { class: kind }, value));
  return [
    network.open && qrCode(url),
    h(
      "div",
      { class: "phones" },
      title,
      !network.open && h("p", { class: "notice" }, say(network.fixed ? "network_fixed" : "network_closed")),
      step(say(network.open ? "scan_or_open" : "open_here"), "address", `${address}/play`),
      step(say("type_pin"), "pin", pin.match(/.{1,3}/g).map((digits) => h("span", {}, digits))),
    ),
    code.length > 0 && h("div", { class: "handhelds" }, h("p", {}, say("join_how")), h("p", { class: "code" }, codeKeys(code))),
  ];
}

// The query only makes the browser fetch a new picture for a new address.
function qrCode(url) {
  const src = `/api/join.svg?for=${encodeURIComponent(url)}`;
  const onerror = ({ target }) => setTimeout(() => target.isConnected && (target.src = src), RETRY_MS);
  return h("img", { class: "qr", src, alt: say("qr_code"), onerror });
}
