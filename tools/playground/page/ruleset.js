// The ruleset that is open, and the last state of it that loaded. Its text is all the state that the rules have.

import { latest } from "./api.js";
import { changeDraft, memoryOf } from "./drafts.js";
import { rememberUnder } from "./memory.js";

const TYPING_MS = 300;

const listeners = {
  /** Another draft is open. A view drops what it shows, and recalls its state for this draft. */
  opened: [],
  /** The start page is on the screen. */
  left: [],
  /** The draft has changed, even by one key. */
  kept: [],
  /** Something other than the editor has changed the text. */
  replaced: [],
  /** The text is about to be loaded. */
  changed: [],
  loaded: [],
  /** The text does not load. The listener is given the refusal. */
  failed: [],
  /** The page has another language. Each view is also drawn anew, as for a change of the rules. */
  reworded: [],
  /** The listener is given the catalogue of the bundled games, whose titles depend on the language. */
  games: [],
};
const outlining = latest();
let timer;

export const ruleset = {
  draft: null,
  /** Whether the browser has stored the draft. */
  isKept: true,
  get text() {
    return this.draft?.text ?? "";
  },
  /** The text that last loaded, ready to be part of a question. */
  loaded: null,
  outline: null,
};

export const on = (event, listener) => listeners[event].push(listener);
export const announce = (event, detail) => listeners[event].forEach((listener) => listener(detail));

export const current = () => ({ text: ruleset.text });
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function open(draft) {
  Object.assign(ruleset, { draft, loaded: null, outline: null });
  keep({});
  announce("opened");
  return load();
}

/** Stores changes to the open draft. */
export function keep(changes) {
  ruleset.isKept = changeDraft(ruleset.draft, changes);
  rememberUnder(memoryOf(ruleset.draft));
  announce("kept");
}

/** Takes the editor's text. It is loaded after a pause, unless an input method is still composing it. */
export function typed(text, isFinished) {
  if (text !== ruleset.text) keep({ text, time: Date.now() });
  clearTimeout(timer);
  if (isFinished) timer = setTimeout(load, TYPING_MS);
}

/** Replaces the text and loads it. The editor's Undo takes this back in one step. */
export function edit(text) {
  keep({ text, time: Date.now() });
  announce("replaced");
  return load();
}

export function load() {
  clearTimeout(timer);
  announce("changed");
  return askForOutline(current());
}

/** Has every view drawn anew, even while the text has an error and they show the last rules that loaded. */
export async function reload() {
  if (!ruleset.draft) return;
  if (ruleset.loaded && !same(ruleset.loaded, current())) await askForOutline({ ...ruleset.loaded });
  await load();
}

function askForOutline(question) {
  return outlining(
    (ask) => ask("outline", question),
    (outline) => {
      Object.assign(ruleset, { loaded: question, outline });
      if (outline.title !== ruleset.draft.title) keep({ title: outline.title });
      announce("loaded");
    },
    (refusal) => announce("failed", refusal),
  );
}
