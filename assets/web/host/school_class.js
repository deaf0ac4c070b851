// The form's class. It is the room's, so every tab shows the same; only a name being typed is this tab's.

import { $, fillWhenChanged, h } from "../dom.js";
import { say } from "../words.js";
import { keep, recall } from "../kept.js";
import { request, state } from "./live.js";
import { disabledDuring } from "./controls.js";

const NEW = "+";
const [picker, field, add] = [$("#class"), $("#new-class"), $("#add-class")];

// The name of a new class, or null while none is being made.
let draft = recall("new class");
// The request that brings a class into the room, while it is on its way.
let entering = null;

const idOf = (name) => state.room?.classes.find((each) => each.name === name)?.id ?? 0;
const setDraft = (name) => keep("new class", (draft = name));

field.value = draft ?? "";
field.oninput = () => (setDraft(field.value), showClass());
field.onkeydown = (event) => {
  if (event.isComposing) return;
  if (event.key === "Escape") leaveField();
  if (event.key !== "Enter") return;
  event.preventDefault(); // it would start the lesson
  if (!event.repeat) addClass();
};
add.onclick = addClass;
picker.onchange = () => {
  if (picker.value !== NEW) {
    setDraft(null);
    return enter(state.room.classes.find(({ id }) => id === Number(picker.value))?.name ?? "");
  }
  setDraft((field.value = ""));
  showClass();
  field.focus();
};

export function showClass() {
  const { classes } = state.room;
  fillWhenChanged(picker, classes, () => [
    h("option", { value: 0 }, say("no_class")),
    ...classes.map(({ id, name }) => h("option", { value: id }, name)),
    h("option", { value: NEW }, say("new_class")),
  ]);
  const value = draft === null ? String(idOf(state.room.class)) : NEW;
  if (!entering && picker.value !== value) picker.value = value;
  $("#naming").hidden = draft === null;
  field.classList.toggle("draft", Boolean(draft));
  linkToClass($("#class-page"), draft === null && state.room.class);
}

export function linkToClass(link, name) {
  link.hidden = !idOf(name);
  link.href = `/class?id=${idOf(name)}`;
}

// Calls `start` with the class on show, typed or picked. The condition stops a tab that has missed a change of class.
export async function withClass(start) {
  await entering;
  if (draft?.trim() === "") return field.focus();
  await start(draft?.trim() ?? state.room.class, `if_class=${encodeURIComponent(state.room.class)}`);
  setDraft(null);
  showClass();
}

async function enter(name) {
  const own = (entering = request("PUT", "/api/class", { name }));
  try {
    await own;
    // The feed may be behind the answer. If it is not, it has the name as the host spells it.
    if (idOf(name) || !name) state.room.class = name;
  } finally {
    if (entering === own) entering = null;
    showClass();
  }
}

async function addClass() {
  if (entering) return;
  if (!draft?.trim()) return field.focus();
  await disabledDuring(add, enter(draft));
  leaveField();
}

function leaveField() {
  const hadFocus = $("#naming").contains(document.activeElement);
  setDraft(null);
  showClass();
  if (hadFocus) picker.focus();
}
