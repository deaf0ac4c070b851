// Installing the draft, and settling what the server finds in its way.

import { $ } from "../dom.js";
import { say } from "../words.js";
import { handheldLink } from "./actions.js";
import { get, post } from "./api.js";
import { confirm } from "./confirm.js";
import { merge, sameDeck } from "./documents.js";
import { draft, isUnfinished, titleOf, update } from "./draft.js";
import { offerUndo } from "./installed.js";
import { notify } from "./page.js";
import { currentDeck } from "./reading.js";
import { showDeck } from "./workspace.js";

export async function install() {
  const target = draft;
  await currentDeck();
  const progress = { unanswered: target.sent, choices: {}, merged: false, replaced: null };
  let name;
  do name = await send(target, progress);
  while (name === null);
  if (!name) return;
  if (progress.replaced) offerUndo(progress.replaced);
  notify(say(progress.merged ? "is_merged" : "is_installed", { name }), { link: handheldLink() });
}

/** Resolves to the installed name, to null if it is to be sent again, or to "" if it was called off. */
async function send(target, progress) {
  const { document, origin } = target;
  update({ sent: document }, target);
  try {
    const { name, revision } = await post("deck", { document, origin: { name: origin?.name, revision: origin?.revision }, ...progress.choices });
    update({ origin: { name, revision, document }, sent: null }, target);
    return name;
  } catch (error) {
    if (!error.passing) update({ sent: progress.unanswered }, target);
    if (!error.conflict) throw error;
    return (await settle(target, error, progress)) ? null : "";
  }
}

async function settle(target, { conflict, installed, message }, progress) {
  const { unanswered, choices } = progress;
  if (conflict === "renamed") {
    const answer = await confirm(say("rename_sure", { problem: message, name: titleOf(target) }), ["rename", "keep_both"]);
    choices.old = answer === "rename" ? "remove" : "keep";
    return Boolean(answer);
  }
  if (unanswered && sameDeck(unanswered, installed.document)) {
    // It is this draft's own, from a request whose answer was lost.
    update({ origin: installed, sent: null }, target);
    progress.unanswered = null;
  } else if (conflict === "changed") {
    catchUp(target, installed);
    progress.merged = true;
  } else if (await confirm(say("replace_sure", { problem: message }), ["replace"])) {
    choices.replace = installed.name;
    progress.replaced = { name: installed.name, document: installed.document, replaced: true };
  } else {
    $("#title").focus();
    return false;
  }
  return true;
}

function catchUp(target, installed) {
  update({ document: merge(target.origin.document, target.document, installed.document), origin: installed }, target);
  if (target === draft) showDeck();
}

/** An installed deck without changes of its own is shown as it is now, and not as it was left. */
export async function followInstalled() {
  const [target, { origin }] = [draft, draft];
  if (!origin || isUnfinished(target)) return;
  const { revision, document } = await get(`deck?${new URLSearchParams({ name: origin.name })}`).catch(() => origin);
  if (target.origin === origin && revision !== origin.revision) catchUp(target, { name: origin.name, revision, document });
}
