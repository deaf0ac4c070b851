// The TV's logo. It is no part of the draft: a picture is saved as soon as it has been chosen.

import { $, fillWhenChanged, h } from "../dom.js";
import { confirm } from "../decks/confirm.js";
import { notify, pressed } from "../decks/page.js";
import { say } from "../words.js";
import { glance, request, watch } from "./api.js";

const UPLOAD_MS = 300_000; // the server gives up first
let logo;

function show(state) {
  logo = state.logo;
  const { version, limits } = logo;
  fillWhenChanged($("#logo-limits"), limits, () => say("logo_limits", limits));
  fillWhenChanged($("#logo-shown"), version, () => version && h("img", { src: `api/logo?version=${version}`, alt: say("logo_on_tv") }));
  $("#remove-logo").hidden = !version;
}

async function change(method, path, body, done) {
  $("#logo-problem").textContent = "";
  $("#logo-status").textContent = say("working");
  try {
    await request(method, path, body, UPLOAD_MS);
    notify(done);
  } catch (error) {
    $("#logo-problem").textContent = error.status === 401 ? say("logo_was_locked") : error.message;
  }
  await glance();
  $("#logo-status").textContent = "";
}

async function upload({ target }) {
  const [file] = target.files;
  if (file?.size > logo.most_bytes) $("#logo-problem").textContent = logo.too_large;
  else if (file) await change("POST", "logo", file, say("logo_is_saved"));
  if (target.files[0] === file) target.value = ""; // so that the same file can be chosen again
}

async function remove() {
  const { version } = logo;
  if (!(await confirm(say("remove_logo_sure"), ["remove"]))) return;
  await change("DELETE", `logo?version=${version}`, undefined, say("logo_is_removed"));
  $("#choose-logo").focus();
}

export function startLogo() {
  $("#choose-logo").onclick = () => $("#logo-file").click();
  $("#logo-file").onchange = upload;
  $("#remove-logo").onclick = pressed(remove);
  watch(show);
}
