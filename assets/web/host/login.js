import { $ } from "../dom.js";
import { say } from "./say.js";

async function logIn(password) {
  const response = await fetch("/api/login", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ password }),
  }).catch(() => null);
  if (response?.ok) return location.reload();
  $("#error").hidden = false;
  $("#error").textContent = say({ 401: "wrongPassword", 429: "tooManyTries" }[response?.status] ?? "lost");
}

$("form").onsubmit = (event) => {
  event.preventDefault();
  logIn($("#password").value);
};

// The browser that the host opens brings a key that is good once.
const key = location.hash.slice(1);
if (key) {
  history.replaceState(null, "", location.pathname);
  logIn(key);
}
