// A Pi has no clock that runs without power, so the page tells it the time, once after each login.

import { $ } from "../dom.js";
import { request, watch } from "./api.js";

let isTold = false;

export function localTime() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().replace(/\..*/, "");
}

async function tell() {
  if (isTold) return;
  isTold = true;
  try {
    await request("POST", "clock", JSON.stringify({ local_time: localTime() }));
    $("#odd-clock").hidden = true;
  } catch (error) {
    if (!error.status) isTold = false;
    if (error.status !== 422) return;
    $("#odd-clock").textContent = error.message;
    $("#odd-clock").hidden = false;
  }
}

export function startClock() {
  // A handheld that was restarted has forgotten the time, and the login too.
  new MutationObserver(() => $("#main").hidden && (isTold = false)).observe($("#main"), { attributeFilter: ["hidden"] });
  watch(tell);
}
