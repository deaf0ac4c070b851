// Installing the draft, and settling what the server finds in its way.

import { $ } from "../dom.js";
import { say } from "../words.js";
import { handheldLink } from "./actions.js";
import { get, post } from "./api.js";
import { confirm } from "./confirm.js";
import { merge, missingFrom, sameDeck } from "./documents.js";
import { draft, isUnfinished, titleOf, update } from "./draft.js";
import { offerUndo } from "./installed.js";
import { caption, notify } from "./page.js";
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
  if (progress.replaced) offerUndo({ ...progress.replaced, replaced: true });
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
  } else if (conflict === "changed" && sameDeck(target.origin.document, installed.document)) {
    // Only its file's format has changed.
    update({ origin: installed }, target);
  } else if (conflict === "changed") {
    return settleChange(target, installed, progress);
  } else if (await confirm(say("replace_sure", { problem: message }), ["replace"])) {
    choices.replace = installed.name;
    progress.replaced = installed;
  } else {
    $("#title").focus();
    return false;
  }
  return true;
}

// A deck that lacks something may be no later state of this one: handhelds can share an address.
async function settleChange(target, installed, progress) {
  const lost = lostByMerging(target, installed);
  const question = () => say("differs_sure", { name: installed.name, count: lost.length, example: caption(lost[0]) });
  const answer = lost.length ? await confirm(question(), ["merge", "replace"]) : "merge";
  if (answer === "merge") {
    catchUp(target, installed);
    progress.merged = true;
  } else if (answer === "replace") {
    update({ origin: installed }, target);
    progress.replaced = installed;
  }
  return Boolean(answer);
}

const merged = (target, installed) => merge(target.origin.document, target.document, installed.document);
const lostByMerging = (target, installed) => missingFrom(merged(target, installed), target.document);

function catchUp(target, installed) {
  update({ document: merged(target, installed), origin: installed }, target);
  if (target === draft) showDeck();
}

/** An installed deck without changes of its own is shown with what was added to it since. */
export async function followInstalled() {
  const [target, { origin }] = [draft, draft];
  if (!origin || isUnfinished(target)) return;
  const { revision, document } = await get(`deck?${new URLSearchParams({ name: origin.name })}`).catch(() => origin);
  const installed = { name: origin.name, revision, document };
  if (target.origin !== origin || revision === origin.revision) return;
  if (!lostByMerging(target, installed).length) catchUp(target, installed);
}
