// The rulesets that this browser keeps. Opening one never replaces another, and no tab overwrites the edits of another.
//
// A draft has an `id`, its `text`, the `title` that it last loaded with, and the `time` of its last edit. It also has:
// - `start`: the text as it can be had again, from a bundled game or the file. It is null if this is the only copy.
// - `copied`: the name of the bundled game that it is a copy of, if any.
// - `isFile` and `version`: whether it stands for the playground's file, and the version that a save would replace.

import { forget, keysFrom, read, write } from "./memory.js";

const SHARED = ["localStorage"];

let home;

const keyOf = (id) => `${home}drafts:${id}`;
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

/** The start of the keys under which the views remember their state for a draft. */
export const memoryOf = ({ id }) => `${home}views:${id}:`;

export const isEdited = ({ text, start }) => text !== start;

/** `key` tells the playground's file from any other. */
export function startDrafts(key) {
  home = `outplay:${key}:`;
  takeOverSingleDraft();
}

/** The first release kept one draft for each file, with the state of its views beside it. */
function takeOverSingleDraft() {
  const old = read(`${home}draft`);
  if (!old) return;
  const draft = { ...blank(), text: old.text, start: old.base.text, version: old.base.version, isFile: old.base.version !== null };
  if (!write(keyOf(draft.id), draft, SHARED)) return;
  for (const name of ["game", "try", "endgame"]) write(memoryOf(draft) + name, read(home + name));
  forget(`${home}draft`);
}

const blank = () => ({ id: newId(), title: "", time: Date.now(), start: null, copied: null, isFile: false, version: null });

export const storedDraft = (id) => read(keyOf(id), SHARED);

/** The newest is first. */
export const allDrafts = () =>
  keysFrom(keyOf("")).map((key) => read(key, SHARED)).filter(Boolean).sort((one, other) => other.time - one.time);

/** The draft that has just this text and these facts already, or else a new one. */
export function draftOf(facts) {
  const isSame = (draft) => Object.entries(facts).every(([name, value]) => draft[name] === value);
  return allDrafts().find(isSame) ?? { ...blank(), ...facts };
}

/**
 * Changes a draft and stores it. If another tab has edited it meanwhile, this one goes on under a new id, so both
 * texts stay. It gives false if the browser refuses to store it.
 */
export function changeDraft(draft, changes) {
  const stored = storedDraft(draft.id);
  if (stored && stored.text !== draft.text && stored.text !== changes.text) {
    const old = memoryOf(draft);
    draft.id = newId();
    for (const key of keysFrom(old)) write(memoryOf(draft) + key.slice(old.length), read(key));
  }
  return write(keyOf(draft.id), Object.assign(draft, changes), SHARED);
}

/** Gives a function that brings the draft back, with the state of its views. */
export function removeDraft(draft) {
  const removed = [keyOf(draft.id), ...keysFrom(memoryOf(draft))].map((key) => [key, read(key, SHARED)]);
  for (const [key] of removed) forget(key);
  return () => removed.forEach(([key, value]) => write(key, value, SHARED));
}
