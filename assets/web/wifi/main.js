// The Wi-Fi page. A try takes the handheld's Wi-Fi away, so the page keeps asking until it is back.

import { $, setText } from "../dom.js";
import { admits, showLock, startLock } from "../lock.js";
import "../presses.js";
import { ask, deadline } from "../requests.js";
import { turns } from "../turns.js";
import { loadWords, offerLanguages, say } from "../words.js";
import { chosenCountry, listCountries, refuseCountry, showCountry, startCountry } from "./country.js";
import { chosenNetwork, showNetwork, startNetwork } from "./network.js";
import { showOutcome } from "./outcome.js";

const GLANCE_MS = 2000;
const PATIENCE_MS = 6000;

let state = null;
let isReachable = true;
/** A try that got no answer. The handheld may have begun it all the same. */
let unanswered = null;
/** The paths of the requests that are on their way. */
const sending = new Set();
const nextTurn = turns();
let timer;

async function json(method, path, message) {
  const body = message && JSON.stringify(message);
  return (await ask(method, path, body, deadline(PATIENCE_MS))).json();
}

function show() {
  const attempt = unanswered ? { name: unanswered.name, is_over: false } : state?.attempt;
  const isTrying = state && !$("#main").hidden && showOutcome({ ...state, attempt }, isReachable);
  $("#unreachable").hidden = isReachable || isTrying;
  if (!state) return;
  $("#trouble").hidden = !state.trouble;
  setText($("#trouble"), state.trouble);
  showCountry(state);
  showNetwork(state);
}

/** Runs an exchange that ends with the handheld's state, and asks again after it. The latest one wins. */
async function update(exchange) {
  const isLatest = nextTurn();
  clearTimeout(timer);
  try {
    const answer = await exchange();
    if (!isLatest()) return;
    isReachable = true;
    if (answer) take(answer);
  } catch (error) {
    if (isLatest()) isReachable = Boolean(error.status);
    if (error.status === 401) showLock("#lock");
    throw error;
  } finally {
    if (isLatest()) {
      timer = setTimeout(glance, GLANCE_MS);
      show();
    }
  }
}

function take(answer) {
  if (unanswered && unanswered.try !== answer.last_try) $("#refusal").textContent = say("did_not_arrive");
  [state, unanswered] = [answer, null];
  showLock(null);
}

async function readState() {
  if (!admits(await json("GET", "session"))) return null;
  const answer = await json("GET", "state");
  if (!$("#country").length) listCountries(await json("GET", "countries"), answer.country);
  return answer;
}

/** The page itself shows a failure. */
async function glance() {
  if (!sending.size) await update(readState).catch(() => {});
}

async function send(path, form) {
  if (sending.has(path)) return;
  sending.add(path);
  await update(() => json("POST", path, form)).finally(() => sending.delete(path));
}

async function join(event) {
  event.preventDefault();
  const network = chosenNetwork();
  $("#refusal").textContent = network ? "" : say("pick_network");
  if (!network) return;
  const form = { country: chosenCountry(), ...network, try: Math.random().toString(36).slice(2) };
  const wasReachable = isReachable;
  try {
    await send("network", form);
  } catch (error) {
    if (!error.status && wasReachable) unanswered = { name: form.name, try: form.try };
    else if (error.field === "country") refuseCountry(error.message);
    else if (error.status !== 401) $("#refusal").textContent = error.status ? error.message : say("handheld_is_gone");
    show();
    if (error.field) $(`#${error.field}`).focus();
  }
}

await loadWords(["deck_page", "wifi_page"]);

offerLanguages($("#page-language"));
$("#unreachable").textContent = say("handheld_is_gone");
$("#network-form").onsubmit = join;
startLock(glance);
startCountry((form) => send("country", form), show);
startNetwork(show);
document.onvisibilitychange = () => document.hidden || glance(); // back from the phone's settings
glance();
