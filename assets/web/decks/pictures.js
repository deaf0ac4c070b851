// A card as the display shows it. Its last picture has all eight answers, and any others come before it.

import { h } from "../dom.js";
import { say } from "../words.js";

const MOST_LISTED = 8; // a group may have thousands

const picture = (src, alt) => h("img", { src, alt, class: "oled" });
const isPaged = (card) => card.pages > 2;

function overview(card) {
  const answers = say("card_answers", { right: card.right.join(", "), wrong: card.wrong.join(", ") });
  return picture(card.pictures.at(-1), card.pages > 1 ? answers : `${card.text} ${answers}`);
}

const explained = () => h("small", { class: "faint" }, say("overview"));

/** For the editor. The pages of a long card follow its overview. */
export function everyPage(card) {
  const pages = card.pictures.slice(0, -1).map((src, n) => picture(src, n ? say("page_of", { n: n + 1, of: card.pages }) : card.text));
  return isPaged(card) ? [overview(card), explained(), h("div", { class: "pages" }, pages)] : [...pages, overview(card)];
}

/** For the deck's list. A long card's overview abbreviates its answers, so they stand beside it in full. */
export function inBrief(card, withQuestion) {
  if (!isPaged(card)) return withQuestion ? everyPage(card) : [overview(card)];
  const answers = (texts, key) => {
    const rest = texts.length > MOST_LISTED ? [say("more_answers", { count: texts.length - MOST_LISTED })] : [];
    return h("ul", { class: key, "aria-label": say(key) }, [...texts.slice(0, MOST_LISTED), ...rest].map((text) => h("li", {}, text)));
  };
  const inFull = h("div", {}, h("strong", {}, card.text), answers(card.right, "right"), answers(card.wrong, "wrong"));
  return [h("div", { class: "paged" }, h("div", {}, overview(card), explained()), inFull)];
}
