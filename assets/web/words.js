// A page's words, from the catalogue. docs/languages.md describes its files.

import { $, fill, h } from "./dom.js";
import { lasting } from "./kept.js";

export const ENGLISH = "en";
const RETRY_MS = 1000;
const OWN_LANGUAGE = lasting.get("language") ?? navigator.language;

// What is asked for, until loadWords replaces it with the language that the server matched.
export let language = OWN_LANGUAGE;
// Each language's code, and what it calls itself.
export let languages;
let words, english;
let wanted, loading;
const fetched = new Map();

export const languageOptions = (names) => Object.entries(names).map(([value, name]) => h("option", { value }, name));

// Makes a `select` the picker of the page's language. Call it once the words are loaded.
export function offerLanguages(select) {
  fill(select, languageOptions(languages));
  select.value = language;
  select.onchange = () => {
    lasting.set("language", select.value);
    location.reload();
  };
}

// Follows a choice made in another tab. Only for pages that hold no unsaved work.
export const reloadOnLanguageChange = () =>
  addEventListener("storage", ({ key }) => key === "language" && location.reload());

export const fetchInLanguage = (path, options = {}) =>
  fetch(path, { ...options, headers: { ...options.headers, "Accept-Language": language } });

// Words the HTML and shows the body. Attach the page's handlers before awaiting anything else.
// `files` is a name or a list of names. Without `asked`, it is the user's own language.
// A page that follows a lesson may call it before each drawing: a repeat costs nothing, no file is
// fetched twice, and the last call wins.
export function loadWords(files, asked) {
  asked ||= OWN_LANGUAGE;
  const call = `${asked}/${files}`;
  if (call !== wanted) {
    wanted = call;
    const answers = Promise.all([files].flat().map((file) => wordsOf(file, asked)));
    loading = answers.then((each) => (wanted === call ? showWords(each) : loading));
  }
  return loading;
}

function showWords(answers) {
  ({ language, languages } = answers[0]);
  words = Object.assign({}, ...answers.map((answer) => answer.words));
  english = Object.assign({}, ...answers.map((answer) => answer.english));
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
  if (!document.body.classList.contains("loading")) return;
  document.body.classList.remove("loading");
  $("[autofocus]")?.focus(); // the browser skipped it while it was invisible
}

function wordsOf(file, asked) {
  const name = `${asked}/${file}`;
  if (!fetched.has(name)) fetched.set(name, fetchWords(file, asked));
  return fetched.get(name);
}

// Waits for a server that is restarting.
async function fetchWords(file, asked) {
  try {
    const response = await fetch(`/words/${file}`, { headers: { "Accept-Language": asked } });
    if (response.ok) return await response.json();
  } catch {
    // tried again below
  }
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return fetchWords(file, asked);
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
