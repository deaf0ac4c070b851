// A text that stands in several rows ties them together: it is how the game knows that an item is
// in two groups, or that a word has two partners. Corrected in one row alone, it would turn wrong.

import { say } from "../words.js";
import { confirm } from "./confirm.js";
import { tidy } from "./documents.js";
import { caption } from "./page.js";

// Generous, since the teacher is asked. Symbols such as Co and CO differ in any deck.
function spelling(text, matchCase) {
  const plain = tidy(text).replaceAll("’", "'");
  return matchCase || plain.length < 3 ? plain : plain.toLowerCase();
}

/**
 * Asks whether the other rows are to follow the change of `rows[place]` to `corrected`.
 * Resolves to a map from each row that follows to its new form, or to null if it was called off.
 */
export async function followers(deck, list, place, corrected) {
  const [rows, changed] = [deck[list], new Map()];
  const has = (row, side, text) => spelling(row[side], deck.match_case) === spelling(text, deck.match_case);
  const others = rows.filter((_, n) => n !== place);
  for (const side of [0, 1]) {
    const [old, now] = [rows[place][side], corrected[side]];
    if (!tidy(old) || !tidy(now) || tidy(old) === tidy(now)) continue;
    const isMoved = list === "members" && side === 1 && others.some((row) => has(row, side, now));
    const related = isMoved ? [] : others.filter((row) => has(row, side, old) && tidy(row[side]) !== tidy(now));
    if (!related.length) continue;
    const question = say("related_sure", { old, now, count: related.length, example: caption(related[0]) });
    const answer = await confirm(question, ["change_everywhere", "change_here"]);
    if (!answer) return null;
    if (answer === "change_everywhere") for (const row of related) changed.set(row, (changed.get(row) ?? row).with(side, now));
  }
  return changed;
}

/**
 * An item that is corrected in one row alone may still belong to its other groups. It gets a
 * left-out row in each, and so is neither right nor wrong there until the teacher decides.
 */
export function doubtedRows({ match_case: matchCase }, members, [old], [now]) {
  const groupsOf = (item) => members.filter((row) => spelling(row[0], matchCase) === spelling(item, matchCase)).map((row) => row[1]);
  if (!tidy(old) || !tidy(now)) return [];
  const known = groupsOf(now);
  return [...new Set(groupsOf(old))].filter((group) => tidy(group) && !known.includes(group)).map((group) => [now, group, say("may_belong", { old })]);
}
