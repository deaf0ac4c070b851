// Hands a browser team to another phone. Its code stays on show, over a reload too, until it is put away or too old.

import { fill, h } from "../dom.js";
import { say, sayInParts } from "../words.js";
import { keep, recall } from "../kept.js";
import { request, state } from "./live.js";
import { once } from "./controls.js";
import { inThrees } from "./joining.js";

const GOOD_FOR_MINUTES = 10;

// The button for the team's row, and the notice that goes below it.
export function handoverControls(seat) {
  const key = `handover ${seat}`;
  const notice = h("p", { class: "handover notice", role: "status" });
  const button = h("button", { class: "plain", onclick: once(ask) }, say("hand_over"));
  let expiry;

  async function ask() {
    const answer = await request("POST", `/api/teams/${seat}/handover?if_seat=${seat}`);
    show(answer && { code: answer.code, until: Date.now() + GOOD_FOR_MINUTES * 60_000 });
    notice.scrollIntoView({ block: "nearest" });
  }

  function show(handover) {
    keep(key, handover);
    clearTimeout(expiry);
    notice.hidden = !(handover?.until > Date.now());
    if (notice.hidden) return fill(notice);
    expiry = setTimeout(show, handover.until - Date.now(), null);
    const values = { address: `${state.room.address}/play`, code: h("b", {}, inThrees(handover.code)), minutes: GOOD_FOR_MINUTES };
    const done = h("button", { class: "plain", onclick: () => (show(null), button.focus()) }, say("done"));
    fill(notice, sayInParts("handover_how", values), " ", done);
  }

  show(recall(key));
  return [button, notice];
}
