// The code editor, and beside it a read-only one for the ruleset's parents.

import * as cm from "../libraries/codemirror.js";
import { $, fill, h } from "../dom.js";
import { t } from "../messages.js";
import { on, ruleset, typed } from "../ruleset.js";
import { openView } from "../tabs.js";
import { completer } from "./completion.js";

const { tags } = cm;
const colours = cm.HighlightStyle.define([
  { tag: tags.propertyName, color: "#86dcb8" },
  { tag: [tags.string, tags.special(tags.string)], color: "#f2cf8d" },
  { tag: tags.comment, color: "#8aa098" },
  { tag: [tags.separator, tags.punctuation, tags.bracket, tags.meta], color: "#9db3ab" },
]);

const setDeciding = cm.StateEffect.define();
const deciding = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(marks, { changes, effects, state }) {
    const effect = effects.find((one) => one.is(setDeciding));
    if (!effect) return marks.map(changes);
    const lines = effect.value ? [lineOf(state.doc, effect.value).from] : [];
    return cm.Decoration.set(lines.map((from) => cm.Decoration.line({ class: "deciding" }).range(from)));
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

const shared = [
  cm.lineNumbers(),
  cm.yaml(),
  cm.syntaxHighlighting(colours),
  cm.EditorView.lineWrapping,
  cm.EditorView.theme({}, { dark: true }),
  deciding,
];

/** An editor's label, and each phrase of CodeMirror's own that our extensions can show. */
const wording = (label) => [
  cm.EditorView.contentAttributes.of({ "aria-label": label }),
  cm.EditorState.phrases.of({
    Completions: t("Completions"),
    Diagnostics: t("Diagnostics"),
    "No diagnostics": t("No diagnostics"),
    "Selection deleted": t("Selection deleted"),
    close: t("close"),
  }),
];

let own, parent, ownExtensions;
let name = "";
let parents = [];
let shown = 0;
let decided = null;

export function startEditor(fileName) {
  name = fileName;
  const report = () => typed(own.state.doc.toString(), !own.compositionStarted);
  ownExtensions = [
    cm.lintGutter(),
    shared,
    cm.history(),
    cm.bracketMatching(),
    cm.highlightActiveLineGutter(),
    cm.autocompletion({ override: [completer()], icons: false, defaultKeymap: false, interactionDelay: 0 }),
    cm.keymap.of([
      { key: "Tab", run: cm.acceptCompletion },
      { key: "Enter", run: (view) => completesMore(view) && cm.acceptCompletion(view) },
      { key: "Enter", run: newLineUnderAKey },
      ...cm.completionKeymap.filter(({ key }) => key !== "Enter"),
      cm.indentWithTab,
      ...cm.defaultKeymap,
      ...cm.historyKeymap,
      ...cm.lintKeymap,
    ]),
    cm.EditorView.updateListener.of(({ docChanged, state }) => docChanged && state.doc.toString() !== ruleset.text && report()),
    cm.EditorView.domEventObservers({ compositionend: () => setTimeout(report) }),
  ];
  own = new cm.EditorView({ parent: $("#editor") });
  parent = new cm.EditorView({ parent: $("#parent") });
  on("opened", () => {
    own.setState(cm.EditorState.create({ doc: ruleset.text, extensions: ownExtensions }));
    [parents, shown, decided] = [[], 0, null];
    reword();
  });
  on("replaced", () => replaceText(ruleset.text));
  on("loaded", () => setParents(ruleset.outline.parents));
  on("reworded", reword);
}

/** Whether the chosen completion differs from the word that is typed already. If it does not, Enter is for a new line. */
function completesMore({ state }) {
  const { head } = state.selection.main;
  const [word] = state.sliceDoc(state.doc.lineAt(head).from, head).match(/[\p{L}\p{N}_-]*$/u);
  return cm.selectedCompletion(state)?.label !== word;
}

/** What follows a key that has no value on its line belongs under that key, so it is indented. */
function newLineUnderAKey(view) {
  const { from, empty } = view.state.selection.main;
  const line = view.state.doc.lineAt(from);
  const [, lead] = line.text.match(/^( *(?:- +)?)[^\s#{[][^#]*:(?: *| +#.*)$/) ?? [];
  if (lead === undefined || !empty || from !== line.to) return false;
  view.dispatch(view.state.replaceSelection(`\n${" ".repeat(lead.length + 2)}`), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** The text, the cursor and what Undo can bring back all stay. */
function reword() {
  own.dispatch({ effects: cm.StateEffect.reconfigure.of([ownExtensions, wording(t("Ruleset text"))]) });
  showLayer(shown);
}

const lineOf = (doc, number) => doc.line(Math.max(1, Math.min(number, doc.lines)));

/** The engine counts characters, and the editor UTF-16 units. */
function offsetOf(doc, number, column) {
  const line = lineOf(doc, number);
  return line.from + [...line.text].slice(0, column - 1).join("").length;
}

/** As one step that Undo takes back. Only the part that differs is touched. */
function replaceText(text) {
  const old = own.state.doc.toString();
  const most = Math.min(old.length, text.length);
  let from = 0;
  let kept = 0;
  while (from < most && old[from] === text[from]) from++;
  while (kept < most - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
  own.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
  showLayer(0);
}

export function setParents(texts) {
  if (JSON.stringify(texts) === JSON.stringify(parents)) return;
  parents = texts;
  showLayer(0);
}

function showLayer(layer) {
  shown = layer;
  $("#editor").hidden = layer > 0;
  $("#parent").hidden = layer === 0;
  if (layer) {
    const extensions = [shared, wording(t("Parent text, read-only")), cm.EditorState.readOnly.of(true)];
    parent.setState(cm.EditorState.create({ doc: parents[layer - 1].text, extensions }));
    markDeciding(decided);
  }
  const button = (label, index) =>
    h(
      "button",
      { "aria-pressed": index === layer, "data-key": index, onclick: () => showLayer(index) },
      h("span", { translate: "no" }, label),
      index > 0 && [" ", h("small", {}, t("read-only"))],
    );
  fill($("#layers"), [name, ...parents.map((one) => one.name)].map(button));
}

/** Scrolls to a line of the ruleset or a parent. With a column, the cursor goes there too. */
export function reveal({ layer, line, column }) {
  if (layer > parents.length) return;
  if (layer !== shown) showLayer(layer);
  const view = layer ? parent : own;
  const anchor = offsetOf(view.state.doc, line, column ?? 1);
  view.dispatch({ effects: cm.EditorView.scrollIntoView(anchor, { y: "center" }), selection: column && { anchor } });
  if (column) view.focus();
}

/** Opens the editor, and shows a place in it. */
export function goTo(place) {
  openView("write");
  reveal(place);
}

/** `place` has a layer and a line, or is null. */
export function markDeciding(place) {
  decided = place;
  own.dispatch({ effects: setDeciding.of(place?.layer === 0 && place.line) });
  if (shown) parent.dispatch({ effects: setDeciding.of(place?.layer === shown && place.line) });
}

export function markProblems(problems) {
  const { doc } = own.state;
  const marks = problems.map(({ line, column, width, level, message, remedy }) => ({
    from: offsetOf(doc, line, column),
    to: width ? offsetOf(doc, line, column + width) : lineOf(doc, line).to,
    severity: level === "note" ? "info" : level,
    message: remedy ? t("{cause}; {remedy}", { cause: message, remedy }) : message,
  }));
  own.dispatch(cm.setDiagnostics(own.state, marks));
}
