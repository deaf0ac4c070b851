// What can be done with a deck. `deck` is { document } or, for an installed one, { name }.

import { $, h } from "../dom.js";
import { post, save, send } from "./api.js";
import { notify } from "./page.js";

export function handheldLink() {
  const { hidden, href, target } = $("#to-handheld");
  return hidden ? null : h("a", { href, target }, "Go to the handheld");
}

export async function tryDeck(deck) {
  await post("try", deck);
  notify("A game with this deck has started on the handheld.", { link: handheldLink() });
}

export async function exportDeck(deck, format) {
  await save(await send("export", { ...deck, format }));
}
