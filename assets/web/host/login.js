import { $ } from "../dom.js";
import { fetchInLanguage, loadWords, reloadOnLanguageChange, say } from "../words.js";
import { disabledDuring, pressIsOver } from "./controls.js";

const PATIENCE_MS = 8000;

async function logIn(password) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const ask = (options) => fetchInLanguage("/api/login", { signal, ...options }).catch(() => null);
  const headers = { "Content-Type": "application/json" };
  let response = await ask(); // another tab may have logged in since this one was opened
  if (!response?.ok) response = await ask({ method: "POST", headers, body: JSON.stringify({ password }), keepalive: true });
  history.replaceState(null, "", location.pathname);
  if (response?.ok) return pressIsOver().then(() => location.reload());
  $("#error").hidden = false;
  $("#error").textContent = say({ 401: "wrong_password", 429: "too_many_tries" }[response?.status] ?? "no_answer");
}

reloadOnLanguageChange();
await loadWords("login");

$("form").onsubmit = (event) => {
  event.preventDefault();
  disabledDuring($("button"), logIn($("#password").value));
};

// The browser that the host opens has a key in its address that is good for one login.
const key = location.hash.slice(1);
if (key) logIn(key);
