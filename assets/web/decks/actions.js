// What can be done with a deck. `deck` is { document } or, for an installed one, { name }.

import { $, h } from "../dom.js";
import { say } from "../words.js";
import { post, save, send } from "./api.js";
import { notify } from "./page.js";

export function handheldLink() {
  const { hidden, href, target } = $("#to-handheld");
  return hidden ? null : h("a", { href, target }, say("go_to_handheld"));
}

export async function tryDeck(deck) {
  await post("try", deck);
  notify(say("game_started"), { link: handheldLink() });
}

export async function exportDeck(deck, format) {
  await save(await send("export", { ...deck, format }));
}
