// What has been typed and not yet saved. Only that is sent, so the rest is never overwritten.

import { fromJson, lasting } from "../kept.js";

const KEY = `four-of-eight.stall.${location.pathname}`;
const FORMAT = 1;
const found = fromJson(lasting.get(KEY));
const stored = found?.format === FORMAT ? found : null;
/** By the field's name. */
let typed = stored?.typed ?? {};
/** How many prizes were left when another number was typed. */
let leftWas = stored?.leftWas;
let state;

const keep = () => (hasDraft() ? lasting.set(KEY, JSON.stringify({ format: FORMAT, typed, leftWas })) : lasting.delete(KEY));

export const hasDraft = () => Object.keys(typed).length > 0;
export const valueOf = (name) => typed[name] ?? state.fields[name];

/** For a preview or a save. */
export const message = () => ({ fields: { ...typed }, shown: "left" in typed ? { ...state.shown, left: leftWas } : state.shown });

export function type(name, text) {
  if (name === "left") leftWas = state.shown.left;
  if (text === state.fields[name]) delete typed[name];
  else typed[name] = text;
  keep();
}

/** What the handheld has is no draft any more, unless it would lose it when it is switched off. */
export function follow(latest) {
  state = latest;
  const isSettled = (name) => !(name in state.fields) || (typed[name] === state.fields[name] && !state.is_unsaved);
  forget(Object.keys(typed).filter(isSettled));
}

/** What has been typed since these fields were sent stays. */
export const markSaved = (fields) => forget(Object.keys(fields).filter((name) => typed[name] === fields[name]));

export const discard = () => forget(Object.keys(typed));

function forget(names) {
  for (const name of names) delete typed[name];
  if (names.length) keep();
}
