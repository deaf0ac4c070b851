// The set-up's fields. Each has its label, a hint, and a place for its fault.

import { $, fill, fillWhenChanged, h, setText } from "../dom.js";
import { fitHeights } from "../decks/growing.js";
import { languages, say } from "../words.js";
import { valueOf } from "./draft.js";

const TEXT = { class: "growing", rows: 1 };
const NUMBER = { inputmode: "numeric" };
const LINK = { inputmode: "url", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

const idOf = (name) => name.replace(".", "-");
export const controls = () => [...document.querySelectorAll("#setup [name]")];

function field(tag, name, properties, label, hint = "") {
  const id = idOf(name);
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    h(tag, { id, name, autocomplete: "off", "aria-describedby": `${id}-fault ${id}-hint`, ...properties }),
    h("small", { id: `${id}-fault`, class: "problem", role: "alert" }),
    h("small", { id: `${id}-hint`, class: "faint" }, hint),
  );
}

function greeting(lang) {
  const language = languages[lang];
  const fields = [
    field("textarea", `invitation.${lang}`, { ...TEXT, lang }, say("invitation_in", { language }), say("invitation_hint")),
    field("textarea", `closing.${lang}`, { ...TEXT, lang }, say("closing_in", { language }), say("closing_hint")),
  ];
  const preview = h("div", { id: `preview-${lang}`, class: "preview" });
  return h("div", { id: `greeting-${lang}`, class: "greeting" }, h("div", { class: "columns" }, fields), preview);
}

export function buildFields() {
  fill(
    $("#identity"),
    field("textarea", "name", TEXT, say("stall_name"), say("name_hint")),
    field("textarea", "link", { ...TEXT, ...LINK }, say("stall_link"), say("link_hint")),
  );
  fill(
    $("#prize-fields"),
    field("input", "points", NUMBER, say("points_to_win")),
    field("input", "left", NUMBER, say("prizes_in_stock"), say("left_hint")),
    field("input", "each_day", NUMBER, say("prizes_each_day"), say("each_day_hint")),
  );
}

export function showFields(state) {
  showDecks(state);
  showGreetings(state);
  showPointsHint(state);
  setText($("#promise"), promise(state));
  const outdated = controls().filter((control) => control.value !== valueOf(control.name));
  for (const control of outdated) control.value = valueOf(control.name);
  fitHeights();
}

function promise({ score_to_win: count, fields, is_unsaved }) {
  if (count) return say("is_promised", { count });
  if (!fields.points) return say("none_offered");
  return say(is_unsaved ? "none_while_unsaved" : "none_in_stock");
}

/** The score is kept as a share of the game, so a deck of another length moves it. */
function showPointsHint({ decks, fields, shown }) {
  const isNewDeck = ({ language }) => valueOf(`deck.${language}`) !== fields[`deck.${language}`];
  const isPending = decks.some(isNewDeck);
  setText($("#points-hint"), say(isPending ? "save_decks_first" : "points_hint", shown));
  $("#points-hint").className = isPending ? "warning" : "faint";
}

function showDecks({ decks, languages: [own] }) {
  const label = (language) => say("deck_for", { language: languages[language] });
  const all = decks.map(({ language }) => language);
  fillWhenChanged($("#deck-fields"), all, () => all.map((each) => field("select", `deck.${each}`, {}, label(each))));
  for (const { language, options, warning } of decks) {
    fillWhenChanged($(`#deck-${language}`), options, () => options.map(([value, title]) => h("option", { value }, title)));
    setText($(`#deck-${language}-hint`), warning || say(language === own ? "own_deck_hint" : "deck_hint"));
    $(`#deck-${language}-hint`).className = warning ? "warning" : "faint";
  }
}

/** A language that is not offered still shows its texts, since another may borrow them. */
function showGreetings({ decks }) {
  const all = decks.map(({ language }) => language);
  fillWhenChanged($("#greetings"), all, () => all.map(greeting));
  for (const { language, options: [[noDeck]] } of decks.slice(1)) {
    const part = $(`#greeting-${language}`);
    const hasText = valueOf(`invitation.${language}`) || valueOf(`closing.${language}`);
    part.hidden = valueOf(`deck.${language}`) === noDeck && !hasText && !part.contains(document.activeElement);
  }
}

/** By the field's name. */
export function showFaults(faults) {
  for (const control of controls()) {
    setText($(`#${control.id}-fault`), faults[control.name] ?? "");
    control.setAttribute("aria-invalid", control.name in faults);
  }
}
