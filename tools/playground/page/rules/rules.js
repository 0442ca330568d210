// Our rules: a form whose every change is an edit of the YAML.

import { $, failure, h } from "../dom.js";
import { plural, t } from "../messages.js";
import { on, ruleset } from "../ruleset.js";
import { addView } from "../tabs.js";
import { controlRow, playRow, remarksOn } from "./controls.js";
import { allControls, change, isChanged, lastStep, recallEdits, refresh, startEdits, state, undo, valueOf } from "./edits.js";
import { joining, ladderBox } from "./ladder.js";
import { patchChildren } from "./patch.js";

const TYPING_MS = 600;

const view = $("#rules");
/** The key of what was last pressed. It stays under the finger, whatever moves around it. */
let pressed;
let titleTimer;

const nodeOf = (key) => key && view.querySelector(`[data-key="${CSS.escape(key)}"]`);

function sendTitle({ target }) {
  clearTimeout(titleTimer);
  const title = target.value.trim().replace(/\s+/g, " ");
  if (state.form && title && title !== valueOf(state.form.title)) change(state.form.title.key, title);
}

function heading({ title, based_on: game, ladders }) {
  function oninput(event) {
    clearTimeout(titleTimer);
    if (!event.isComposing) titleTimer = setTimeout(sendTitle, TYPING_MS, { target: event.target });
  }
  const listeners = { oninput, oncompositionend: oninput, onchange: sendTitle, onblur: () => setTimeout(draw) };
  const count = allControls().filter(isChanged).length + ladders.filter((ladder) => ladder.changed).length;
  const changes = count > 0 && h("span.count", {}, plural("{count} change", "{count} changes", count));
  return h(
    "div.name",
    { "data-key": `${title.key}:row` },
    h("input", { "aria-label": title.title, "data-key": title.key, value: valueOf(title), maxlength: 100, enterkeyhint: "done", ...listeners }),
    h("p.muted", {}, game !== null && [h("span", {}, t("Based on {game}", { game })), changes]),
    remarksOn([title.key]),
  );
}

function sectionsOf({ options, plays, ladders, amounts }) {
  const box = (rows) => h("ul.box", {}, rows);
  const group = ({ title, controls }) => [h("div.caption", {}, h("h4", {}, title)), box(controls.map(controlRow))];
  return [
    options.length && { key: "options", title: t("Options"), content: box(options.map(controlRow)) },
    { key: "plays", title: t("Plays"), content: box(plays.map(playRow)) },
    ladders.length && {
      key: "ladders",
      title: t("Ranking"),
      hint: t("Each beats all below it"),
      content: ladders.map((ladder) => ladderBox(ladder, draw)),
    },
    amounts.length && { key: "amounts", title: t("Amounts"), content: amounts.map(group) },
  ].filter(Boolean);
}

function bar(sections) {
  const jump = ({ key, title }) =>
    h("button", { "data-key": `jump:${key}`, onclick: () => nodeOf(`section:${key}`).scrollIntoView() }, title);
  const canUndo = Boolean(lastStep()) || state.pending.some((step) => !step.isUndo);
  return h(
    "div.bar",
    {},
    h("nav", { "aria-label": t("Parts of the form") }, sections.map(jump)),
    h("button.undo", { "aria-label": t("Undo the last change"), "aria-disabled": !canUndo, "data-key": "undo", onclick: undo }, h("span", {}, t("Undo"))),
  );
}

function content() {
  if (!state.form) return state.failure ? [failure(state.failure)] : [];
  const sections = sectionsOf(state.form);
  const section = ({ key, title, hint, content }) =>
    h("section", { "data-key": `section:${key}` }, h("h3", {}, title, hint && h("small", {}, hint)), content);
  // What the form shows may be of an earlier text, such as the last one that loaded.
  const disabled = state.text === ruleset.text || state.pending.length ? null : "";
  return [h("fieldset", { disabled }, heading(state.form), bar(sections), sections.map(section))];
}

/** `undone` is the key of a control that Undo has just changed, which is brought into sight. */
function draw(undone) {
  const focused = view.contains(document.activeElement) && document.activeElement.dataset.key;
  const top = nodeOf(pressed)?.getBoundingClientRect().top;
  const said = [...view.querySelectorAll(".remarks p")];
  patchChildren(view, content());
  if (top && nodeOf(pressed)) view.scrollTop += nodeOf(pressed).getBoundingClientRect().top - top;
  if (focused && !view.contains(document.activeElement)) heirOf(focused)?.focus({ preventScroll: true });
  const place = undone && (nodeOf(`${undone}:row`) ?? nodeOf(`${undone}:1`) ?? nodeOf(`${undone}:part`))?.closest("li, .ladder, .name");
  (place || [...view.querySelectorAll(".remarks p")].find((remark) => !said.includes(remark)))?.scrollIntoView({ block: "nearest" });
  if (place) place.animate({ backgroundColor: ["#f0bb4c80", "transparent"] }, 900);
}

/** A button that has done its work may be gone, and then the focus goes to its row. */
function heirOf(key) {
  const owner = key.replace(/:[a-z]+$/, "");
  return nodeOf(key) ?? nodeOf(`${owner}:1`) ?? nodeOf(`${owner}:up`) ?? nodeOf(`${owner}:part`) ?? nodeOf(`${owner}:row`)?.querySelector("button");
}

export function startRules() {
  startEdits(view, draw);
  view.addEventListener("click", ({ target }) => (pressed = target.closest("fieldset section button")?.dataset.key), { capture: true });
  on("opened", () => {
    clearTimeout(titleTimer);
    joining.clear();
    recallEdits();
    view.replaceChildren();
  });
  on("failed", () => draw());
  addView("rules", refresh);
}
