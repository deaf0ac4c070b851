// The access code in front of the deck page and those beside it: typed, or from the display's QR code.

import { $, fill, h } from "./dom.js";
import { ask, deadline } from "./requests.js";
import { say } from "./words.js";

const PATIENCE_MS = 30_000;
let codeInAddress = "";
let isSending = false;
let enter;

/** `onEnter` asks for the session anew, and gives it to `admits`. */
export function startLock(onEnter) {
  enter = onEnter;
  fill(
    $("#lock"),
    h("h2", {}, say("enter_code")),
    h(
      "div",
      { class: "buttons" },
      h("input", { id: "code", size: 12, "aria-label": say("code"), inputmode: "numeric", autocomplete: "off", required: "" }),
      h("button", { class: "primary" }, say("unlock")),
    ),
    h("p", { id: "lock-problem", class: "problem", role: "alert" }),
  );
  $("#lock").onsubmit = (event) => {
    event.preventDefault();
    sendCode();
  };
  takeCodeFromAddress();
  // A camera may open the QR code in a tab that already has the page.
  addEventListener("hashchange", () => takeCodeFromAddress() && enter().catch(() => {}));
}

/** If the session is not admitted, the code is asked for, or the one from the address is tried once. */
export function admits({ admitted, prompt }) {
  const code = codeInAddress;
  codeInAddress = "";
  if (prompt) $("#lock h2").textContent = prompt;
  if (admitted) return true;
  showLock("#lock");
  if (code) {
    $("#code").value = code;
    sendCode();
  }
  return false;
}

/** Shows one of the page's locks in its place, or with null the page. What was typed there is kept. */
export function showLock(lock) {
  const isNew = lock && $(lock).hidden;
  for (const each of document.querySelectorAll(".lock")) each.hidden = `#${each.id}` !== lock;
  $("#main").hidden = Boolean(lock);
  if (!isNew) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  $(lock).querySelector("input, a").focus();
}

function takeCodeFromAddress() {
  if (!/^#\d+$/.test(location.hash)) return false;
  codeInAddress = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

async function sendCode() {
  if (isSending) return;
  isSending = true;
  const code = $("#code").value;
  try {
    await ask("POST", "session", JSON.stringify({ code }), deadline(PATIENCE_MS));
    $("#lock-problem").textContent = $("#code").value = "";
    await enter();
  } catch (error) {
    $("#lock-problem").textContent = error.message;
    if (!error.passing && $("#code").value === code) $("#code").value = "";
    $("#code").focus();
  } finally {
    isSending = false;
  }
}
