// A page's words, from one file of the catalogue. docs/languages.md describes the files.

import { $ } from "./dom.js";
import { lasting } from "./kept.js";

export const ENGLISH = "en";
const RETRY_MS = 1000;

// What is asked for, until loadWords replaces it with the language that the server matched.
export let language = lasting.get("language") ?? navigator.language;
// Each language's code, and what it calls itself.
export let languages;
let words, english;

export function chooseLanguage(chosen) {
  lasting.set("language", chosen);
  location.reload();
}

// Follows a choice made in another tab. Only for pages that hold no unsaved work.
export const reloadOnLanguageChange = () =>
  addEventListener("storage", ({ key }) => key === "language" && location.reload());

export const fetchInLanguage = (path, options = {}) =>
  fetch(path, { ...options, headers: { ...options.headers, "Accept-Language": language } });

// Words the HTML and shows the body. Attach the page's handlers before awaiting anything else.
// A page may call it again with a language of its own choice.
export async function loadWords(file, asked = language) {
  language = asked;
  ({ language, languages, words, english } = await fetchWords(file));
  const pageLanguage = Object.keys(words).length ? language : ENGLISH;
  document.documentElement.lang = pageLanguage;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.dataset.say);
    if (languageOf(element.dataset.say) !== pageLanguage) element.lang = ENGLISH;
    else element.removeAttribute("lang");
  }
  for (const name of ["aria-label", "placeholder"]) {
    for (const element of document.querySelectorAll(`[data-say-${name}]`)) {
      element.setAttribute(name, say(element.getAttribute(`data-say-${name}`)));
    }
  }
  document.body.classList.remove("loading");
  $("[autofocus]")?.focus(); // the browser skipped it while it was invisible
}

// Waits for a server that is restarting.
async function fetchWords(file) {
  const response = await fetchInLanguage(`/words/${file}`).catch(() => null);
  if (response?.ok) return response.json();
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return fetchWords(file);
}

export const languageOf = (key) => (key in words ? language : ENGLISH);

export const say = (key, values) => sayInParts(key, values).join("");

// The text as children for `fill`, so that a blank may hold an element.
export function sayInParts(key, values = {}) {
  let text = words[key] ?? english[key];
  if (typeof text === "object") {
    text = text[new Intl.PluralRules([languageOf(key), ENGLISH]).select(values.count)] ?? text.other;
  }
  return text.split(/{(\w+)}/).map((part, place) => (place % 2 ? values[part] : part));
}
