import { $ } from "../dom.js";
import { fetchInLanguage, loadWords, reloadOnLanguageChange, say } from "../words.js";

async function logIn(password) {
  const response = await fetchInLanguage("/api/login", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ password }),
  }).catch(() => null);
  if (response?.ok) return location.reload();
  $("#error").hidden = false;
  $("#error").textContent = say({ 401: "wrong_password", 429: "too_many_tries" }[response?.status] ?? "lost");
}

reloadOnLanguageChange();
await loadWords("host");

$("form").onsubmit = (event) => {
  event.preventDefault();
  logIn($("#password").value);
};

// The browser that the host opens has a key in its address that is good for one login.
const key = location.hash.slice(1);
if (key) {
  history.replaceState(null, "", location.pathname);
  logIn(key);
}
