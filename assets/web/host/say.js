import de from "./words-de.js";
import en from "./words-en.js";

const wanted = localStorage.getItem("language") ?? navigator.language.slice(0, 2);
export const language = wanted === "de" ? "de" : "en";
const words = { en, de }[language];

export const say = (key, values = {}) => words[key].replace(/{(\w+)}/g, (_, name) => values[name]);

export function chooseLanguage(chosen) {
  localStorage.setItem("language", chosen);
  location.reload();
}

document.documentElement.lang = language;
for (const element of document.querySelectorAll("[data-say]")) {
  element.textContent = say(element.dataset.say);
}
addEventListener("storage", () => location.reload());
