// The set-up form: typing, saving, and giving up a draft.

import { $, setText } from "../dom.js";
import { confirm } from "../decks/confirm.js";
import * as growing from "../decks/growing.js";
import { afterTyping, attempt, notify, pressed } from "../decks/page.js";
import { say } from "../words.js";
import { post, watch } from "./api.js";
import * as draft from "./draft.js";
import { buildFields, controls, showFields } from "./fields.js";
import { refuse, showPreview, tellFaults } from "./preview.js";

const TYPING_MS = 300;
let state;

const preview = () => showPreview(state);

function show() {
  showFields(state);
  const hasDraft = draft.hasDraft();
  $("#save-bar").classList.toggle("pending", hasDraft);
  $("#discard").hidden = $("#sign-is-behind").hidden = !hasDraft;
  setText($("#save-status"), say(hasDraft ? "not_saved_yet" : "all_saved"));
}

async function save() {
  if (!draft.hasDraft()) return;
  const message = draft.message();
  refuse({});
  try {
    await post("setup", message);
    draft.markSaved(message.fields);
    notify(say("is_saved"));
  } catch (error) {
    if (!error.faults) throw error;
    refuse(error.faults);
    controls().find((control) => control.name in error.faults)?.focus();
    if (error.faults.left) draft.type("left", draft.valueOf("left")); // now it has been seen
  } finally {
    show();
  }
  await preview();
}

async function discard() {
  if (!(await confirm(say("discard_changes"), ["discard"]))) return;
  draft.discard();
  refuse({});
  show();
  $("#save").focus();
  await preview();
}

export function startForm() {
  const previewSoon = afterTyping(preview, TYPING_MS);
  buildFields();
  growing.start();
  $("#setup").oninput = ({ target }) => {
    draft.type(target.name, target.value);
    refuse({});
    show();
    previewSoon();
  };
  $("#link").onblur = tellFaults;
  $("#setup").onsubmit = pressed(save);
  $("#discard").onclick = pressed(discard);
  watch((latest) => {
    draft.follow((state = latest));
    show();
    attempt(preview)();
  });
}
