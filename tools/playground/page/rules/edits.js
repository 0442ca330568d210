// The form's state, and the queue of its edits. Each edit starts from the text as it is when its turn comes.

import { Refusal, ask, latest } from "../api.js";
import { recall, remember } from "../memory.js";
import { language } from "../messages.js";
import { edit, ruleset } from "../ruleset.js";

const UNDO_STEPS = 30;
/** The browser's storage is small, and the drafts come first. */
const CHARACTERS_REMEMBERED = 100_000;

export const state = {
  /** The engine's reply, with the text and the language that it is for. */
  form: null,
  text: null,
  language: null,
  failure: null,
  /** The edits that wait, of which the first is under way. Each has a `control` and a `value`, or `isUndo`. */
  pending: [],
  /** By control, what the latest edits had to say. */
  remarks: new Map(),
  /** The earlier texts, each with the control that then changed it. They lead up to the text `latest`. */
  history: { steps: [], latest: null },
};

let draw, asking;

export function startEdits(view, drawView) {
  draw = drawView;
  asking = latest(view);
}

export function recallEdits() {
  const history = recall("rules") ?? { steps: [], latest: null };
  Object.assign(state, { form: null, text: null, failure: null, pending: [], remarks: new Map(), history });
}

const isUpToDate = (text) => state.text === text && state.language === language();

export function refresh() {
  const question = ruleset.loaded;
  if (!question || state.pending.length || isUpToDate(question.text) || isUpToDate(ruleset.text)) return draw();
  const spoken = language();
  function take(changes) {
    if (question === ruleset.loaded && !isUpToDate(ruleset.text)) Object.assign(state, changes, { remarks: new Map() });
    draw();
  }
  asking(
    (ask) => ask("form", question),
    (form) => take({ form, text: question.text, language: spoken, failure: null }),
    (failure) => take({ form: null, text: null, failure }),
  );
  draw();
}

/** The step that Undo would take back. There is none once the text has been changed in another way. */
export const lastStep = () => (state.history.latest === ruleset.text ? state.history.steps.at(-1) : undefined);

/** A value of null puts back what is usual. */
export const change = (control, value) => enqueue({ control, value });

export const undo = () => enqueue({ isUndo: true });

function enqueue(step) {
  if (!state.pending.length) state.remarks.clear();
  if (state.pending.push(step) === 1) work(state.pending);
  draw();
}

async function work(queue) {
  while (queue.length && queue === state.pending) {
    const [step] = queue;
    const [text, spoken] = [ruleset.text, language()];
    const outcome = await (step.isUndo ? undone() : made(step, text));
    if (queue !== state.pending) return; // Another draft is open.
    if (text !== ruleset.text) continue; // The text was changed meanwhile, so the edit is made again.
    queue.shift();
    if (outcome) take(outcome, spoken);
    draw(step.isUndo && outcome?.control);
  }
  refresh();
}

function take({ control, remarks, isRefused, form, text, steps }, spoken) {
  state.remarks.set(control, { remarks, isRefused });
  if (isRefused) return;
  Object.assign(state, { form, text, language: spoken });
  if (text === ruleset.text) return;
  state.history = { steps: steps.slice(-UNDO_STEPS), latest: text };
  edit(text);
  let room = CHARACTERS_REMEMBERED;
  const first = steps.findLastIndex((step) => (room -= step.text.length) < 0) + 1;
  remember("rules", { steps: steps.slice(Math.min(first, steps.length - 1)).slice(-UNDO_STEPS), latest: text });
}

async function outcomeOf(control, work) {
  try {
    return { control, remarks: [], ...(await work()) };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) reportError(refusal);
    return { control, remarks: [refusal.message.split("\n")[0]], isRefused: true };
  }
}

function made({ control, value }, text) {
  const earlier = lastStep() ? state.history.steps : [];
  // A title is sent as it is typed, and is undone as a whole.
  const goesOn = control === state.form?.title.key && lastStep()?.control === control;
  const steps = goesOn ? earlier : [...earlier, { text, control }];
  return outcomeOf(control, async () => ({ steps, ...(await ask("form/edit", { text, control, value })) }));
}

function undone() {
  if (!lastStep()) return null;
  const [{ text, control }, steps] = [lastStep(), state.history.steps.slice(0, -1)];
  return outcomeOf(control, async () => ({ steps, text, form: await ask("form", { text }) }));
}

export function allControls({ title, options, plays, amounts } = state.form) {
  return [title, ...options, ...plays.flatMap((play) => [play.switch, ...play.lengths]), ...amounts.flatMap((group) => group.controls)];
}

/** The value that a control will have when the waiting edits are made. */
export function valueOf({ key, value, usual }) {
  const step = state.pending.findLast(({ control }) => control === key);
  return step ? (step.value ?? usual ?? value) : value;
}

export const isChanged = (control) => control.usual !== null && control.usual !== valueOf(control);

export const isPending = (keys) => state.pending.some(({ control }) => keys.includes(control));
