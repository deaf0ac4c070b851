// The two languages: the page's, and that of the cards, which each deck keeps for itself.

import { $, fill, h } from "../dom.js";
import { chooseLanguage, language, languages } from "../words.js";
import { draft } from "./draft.js";

/** For a deck that names none: the last one picked for cards, or else the page's. */
export const defaultLanguage = () => (draft.language in languages ? draft.language : language);

export const withLanguage = (deck) => ({ language: defaultLanguage(), ...deck });

/** Empty for a deck in a language that this handheld has no words for. */
export const cardLanguage = () => ($("#language").value in languages ? $("#language").value : "");

const options = (names) => Object.entries(names).map(([value, name]) => h("option", { value }, name));

export function showCardLanguage() {
  const own = draft.document?.language || defaultLanguage();
  if ($("#language").value === own) return;
  fill($("#language"), options(own in languages ? languages : { ...languages, [own]: own }));
  $("#language").value = own;
}

export function start() {
  fill($("#page-language"), options(languages));
  $("#page-language").value = language;
  $("#page-language").onchange = ({ target }) => chooseLanguage(target.value);
}
