// The two languages: the page's, and that of the cards, which each deck keeps for itself.

import { $, fill } from "../dom.js";
import { language, languageOptions, languages, offerLanguages } from "../words.js";
import { draft } from "./draft.js";

/** For a deck that names none: the last one picked for cards, or else the page's. */
export const defaultLanguage = () => (draft.language in languages ? draft.language : language);

export const withLanguage = (deck) => ({ language: defaultLanguage(), ...deck });

/** Empty for a deck in a language that this handheld has no words for. */
export const cardLanguage = () => ($("#language").value in languages ? $("#language").value : "");

export function showCardLanguage() {
  const own = draft.document?.language || defaultLanguage();
  if ($("#language").value === own) return;
  fill($("#language"), languageOptions(own in languages ? languages : { ...languages, [own]: own }));
  $("#language").value = own;
}

export function start() {
  offerLanguages($("#page-language"));
}
