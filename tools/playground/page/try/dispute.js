// "Not at our table": keeps the opposite of a verdict as an example, and offers the edits that would make it true.
//
// Whether a case is in dispute is read from the rules: it is, while they have an example of it that they do not pass.

import { ask, orRefusal } from "../api.js";
import { $, capital, failure, fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { language, plural, t } from "../messages.js";
import { edit, on, ruleset } from "../ruleset.js";
import { longSearch, stopButton } from "./controls.js";
import { removeExample } from "./examples.js";
import { trial } from "./trial.js";

const EFFECTS_IN_SIGHT = 2;

let search;
/** The ruling that is shown, with the `rules` that it was asked of. */
let ruling = null;
/** The last example that was kept and the last edit that was taken, each with the text `before` and `after` it. */
let steps = {};
/** What is to happen once the next ruling is shown. */
let pending = null;
let refusal = null;

const caseOf = (some) => some && JSON.stringify([some.hand, some.table, some.rules.options]);
const isDisputed = () => ruling?.example?.agrees === false;
const subject = () => isDisputed() && JSON.stringify([ruleset.text, ruling.example.number, language()]);
const isCurrent = () => ruling?.rules.text === ruleset.text;

/** A step can be taken back for as long as nothing else has changed the text. */
const undoable = (step) => (step?.after === ruleset.text ? step : null);

function take(name, after, more) {
  steps[name] = { before: ruleset.text, after, language: language(), ...more };
  remember("disputed", steps);
  return edit(after);
}

export function showDisputeOf(shown) {
  const next = pending;
  if (caseOf(shown) !== caseOf(ruling)) refusal = null;
  [ruling, pending] = [shown, null];
  if (ruling) next?.();
  draw();
}

/** The next ruling is disputed, if it is against the hand. */
export function disputeARefusal() {
  pending = () => ruling.holds === false && (isDisputed() ? startSearch() : dispute());
}

/** The ruling as an example. Only the rules know which combination a play is, so they are left to say that. */
export const keep = () => keepExample(ruling.move && !ruling.table ? null : ruling.holds);

export function dispute() {
  const disputed = caseOf(ruling);
  trial.picker.aimAt(null);
  return keepExample(!ruling.holds, () => caseOf(ruling) === disputed && isDisputed() && startSearch());
}

async function keepExample(holds, then = null) {
  const [kept, { draft }] = [ruling, ruleset];
  const { hand, table, rules } = kept;
  let text, reply;
  do {
    text = ruleset.text;
    reply = await orRefusal(ask("example", { text, options: rules.options, hand, table, holds }));
    if (ruleset.draft !== draft) return;
  } while (ruleset.text !== text);
  refusal = reply.refusal;
  if (refusal) draw();
  else if (reply.text !== text) {
    pending = then;
    await take("example", reply.text, { case: caseOf(kept), replaced: reply.replaced });
  }
}

function startSearch() {
  search.start(subject(), { text: ruleset.text, number: ruling.example.number });
}

async function remove(number, then = null) {
  pending = then;
  refusal = await removeExample(ruling.rules.text, number);
  draw();
}

function takeBack() {
  const step = undoable(steps.example);
  return step?.case === caseOf(ruling) ? edit(step.before) : remove(ruling.example.number);
}

async function apply({ text, summary }) {
  await take("edit", text, { summary });
  $("#try").scrollTo(0, 0);
}

function draw() {
  if (search.isRunning && search.subject !== subject()) return search.stop();
  const applied = undoable(steps.edit);
  return fill($("#dispute"), applied && changeMade(applied), isDisputed() && openDispute(), refusal && failure(refusal));
}

function changeMade({ before, summary, language: spoken }) {
  const dismiss = () => {
    delete steps.edit;
    remember("disputed", steps);
    draw();
  };
  return h(
    "div.panel.changed",
    { role: "status" },
    h("div", {}, h("h3", {}, t("The rules are changed")), spoken === language() && h("p", {}, summary)),
    h("button", { onclick: () => edit(before), "data-key": "undo" }, t("Undo the change")),
    h("button.quiet", { onclick: dismiss, "aria-label": t("Dismiss") }, "✕"),
  );
}

function openDispute() {
  const step = undoable(steps.example);
  const replaced = step?.case === caseOf(ruling) && step.language === language() ? step.replaced : [];
  return h(
    "div.panel.disputed",
    {},
    h(
      "div.heading",
      {},
      h("h3", {}, t("At our table: {example}", { example: ruling.example.words })),
      h("button.quiet", { onclick: takeBack, "data-key": "back" }, t("Take it back")),
    ),
    replaced.map((example) => h("p.muted", {}, t("This replaces what you said before: {example}.", { example }))),
    h("div.findings", { "aria-live": "polite" }, findings()),
  );
}

const searchButton = () => h("button.primary", { onclick: startSearch, disabled: isCurrent() ? null : "", "data-key": "search" }, t("Find a rule"));

function findings() {
  const outcome = search.subject === subject() && search.outcome;
  if (search.isRunning) return h("p.working", {}, h("span", {}, t("Looking for a rule that says so…")), stopButton(search));
  if (outcome && !outcome.refusal) return outcome.suggestions.length ? offers(outcome) : impasse(outcome);
  return [
    outcome ? failure(outcome.refusal) : h("p.muted", {}, t("This is kept as an example, but the rules do not say so yet.")),
    searchButton(),
  ];
}

function offers({ suggestions, others_failing: others, is_cut_short: isCutShort }) {
  const leftFailing = plural("{count} other example also fails, and is left for later.", "{count} other examples also fail, and are left for later.", others);
  return [
    h("p.muted", {}, suggestions.length > 1 ? t("Which of these is your rule?") : t("Is this your rule?")),
    h("ol", {}, suggestions.map(offer)),
    isCutShort && h("p.muted", {}, t("The time ran out, so these are the best that were found.")),
    others > 0 && h("p.muted", {}, leftFailing),
  ];
}

function offer(suggestion, at) {
  const { summary, effects, lines } = suggestion;
  const list = (some) => h("ul", {}, some.map((effect) => h("li", {}, t("Also: {effect}", { effect }))));
  const rest = effects.slice(EFFECTS_IN_SIGHT);
  const use = () => search.subject === subject() && apply(suggestion);
  return h(
    "li.offer",
    {},
    h("h4", {}, summary),
    h(at ? "button" : "button.primary", { onclick: use, "data-key": `use-${at}` }, t("Use this")),
    list(effects.slice(0, EFFECTS_IN_SIGHT)),
    rest.length > 0 && h("details", {}, h("summary", {}, plural("{count} more change", "{count} more changes", rest.length)), list(rest)),
    h("pre.wide-only", { translate: "no" }, lines.join("\n")),
  );
}

function impasse({ conflicts, is_cut_short: isCutShort }) {
  if (isCutShort) return [h("p", {}, t("The time ran out before a rule was found. The example stays with your rules.")), searchButton()];
  if (!conflicts.length) return h("p", {}, t("No small change to the rules makes this true. The example stays with your rules."));
  const conflict = ({ number, words }) =>
    h("li", {}, h("span", {}, capital(words)), h("button", { onclick: () => remove(number, () => isDisputed() && startSearch()) }, t("Drop it")));
  return [h("p", {}, t("No small change makes this true along with what you said before:")), h("ul.examples", {}, conflicts.map(conflict))];
}

export function startDispute() {
  search = longSearch("suggest", () => {
    draw();
    if (search.isRunning || search.outcome) $("#dispute").scrollIntoView({ block: "nearest" });
  });
  on("opened", () => ([steps, ruling, pending, refusal] = [recall("disputed") ?? {}, null, null, null]));
  on("kept", draw);
}
