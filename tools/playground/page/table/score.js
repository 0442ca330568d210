// The score keeper: the players' names, the table of the evening, and the way to each deal's form.

import { latest, orRefusal } from "../api.js";
import { $, download, failure, fill, h } from "../dom.js";
import { dateAndTime, plural, t, withCommas } from "../messages.js";
import { notice, tell } from "../notice.js";
import { on, ruleset, same } from "../ruleset.js";
import { addView } from "../tabs.js";
import { onSubmit, onTyped } from "../typing.js";
import { endingForm } from "./ending.js";
import * as book from "./evenings.js";
import { foot } from "./foot.js";
import { tally, working } from "./tally.js";

const NAME_LENGTH = 24;
/** It tells a spreadsheet that the file is in UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

const { evening, change } = book;
const view = $("#score");
const loading = latest(view);
const ending = endingForm(() => show(true));
/** The place of the row whose working is shown. */
let open = null;

/** `isAnotherScreen` starts at the top, and takes the focus there. */
function show(isAnotherScreen = false) {
  const shown = evening();
  const { rows, entering } = shown;
  if (isAnotherScreen) [open, view.inert] = [null, true];
  const at = entering?.at ?? rows.length;
  const rules = rows[at] ? book.rulesOf(rows[at]) : ruleset.loaded;
  const names = book.namesOf(shown, ruleset.outline.players ?? 0);

  async function work(ask) {
    const form = await orRefusal(ask("score/form", { ...rules, ...book.matchBefore(rows, at) }));
    if (entering && !form.refusal) return { form };
    const table = await orRefusal(ask("score/table", { names, scores: rows.map((row) => row.scores) }));
    const row = rows[open];
    const deal = row && (await orRefusal(ask("score", { ...book.rulesOf(row), ...book.matchBefore(rows, open), answers: row.answers })));
    return { form, table, deal };
  }

  function draw(replies) {
    if (shown !== evening() || entering?.at !== shown.entering?.at) return;
    view.inert = false;
    if (!replies.table) fill(view, ending(replies.form, rules, names));
    else if (!replies.form.refusal && (!shown.names || shown.isNaming)) fill(view, naming(names.length));
    else fill(view, overview(replies, names));
    if (!isAnotherScreen) return;
    view.scrollTop = 0;
    $("h2", view).focus({ preventScroll: true });
  }

  loading(work, draw);
}

function go(changes) {
  change(changes);
  show(true);
}

function naming(players) {
  const input = (_, seat) => {
    const name = t("Player {number}", { number: seat + 1 });
    const field = h("input", { "aria-label": name, placeholder: name, maxlength: NAME_LENGTH, autocomplete: "off" });
    field.value = evening().names?.[seat] ?? "";
    onTyped(field, () => change({ names: typed(), isNaming: true }));
    return field;
  };
  const inputs = Array.from({ length: players }, input);
  const typed = () => inputs.map(({ value }) => value.replace(/\p{Surrogate}/gu, "").trim());
  const form = h("form.names", {}, inputs, h("button.primary", {}, evening().rows.length ? t("Done") : t("Start keeping score")));
  onSubmit(form, () => go({ names: typed(), isNaming: false }));
  return [h("h2", { tabindex: -1 }, t("Who is playing?")), h("p.muted", {}, t("Go round the table in the order of play.")), form];
}

function overview({ form, table, deal }, names) {
  const { rows, undo, redo, began } = evening();
  const act = (key, label, onclick, isPossible = true) => h("button", { "data-key": key, onclick, disabled: isPossible ? null : "" }, label);
  const hasTable = rows.length > 0 && !table.refusal;
  const onpick = (at) => {
    open = open === at ? null : at;
    show();
  };
  const restore = (from, to) => () => {
    book.restore(from, to);
    open = null;
    show();
  };
  const enter = () => go({ entering: { at: rows.length, answers: {} } });
  const save = () => download(`scores-${new Date(began).toLocaleDateString("sv")}.csv`, BYTE_ORDER_MARK + table.csv, "text/csv");
  return [
    h("div.heading", {}, h("h2", { tabindex: -1 }, t("The scores")), form.options?.map((option) => h("span.tag", {}, option))),
    [form.refusal, table.refusal].map((refusal) => refusal && failure(refusal)),
    tally({ names, rows, table: table.refusal ? null : table, standings: form.standings ?? [], open, details: deal && details(deal, names), onpick }),
    h("p.muted.help", {}, rows.length ? t("Tap a deal to see how it was scored, or to correct it.") : t("After each deal, tap in how it ended.")),
    h(
      "div.tools",
      {},
      act("names", t("Names"), () => go({ isNaming: true }), !form.refusal),
      act("copy", t("Copy"), ({ target }) => copy(target, table.text), hasTable),
      act("download", t("Download"), save, hasTable),
      act("new", t("New evening"), () => openEvening(), rows.length > 0),
    ),
    earlier(),
    foot(null, [
      h("button.minor", { "data-key": "undo", onclick: restore("undo", "redo"), disabled: undo.length ? null : "" }, t("Take back")),
      redo.length > 0 && h("button.minor", { "data-key": "redo", onclick: restore("redo", "undo") }, t("Bring it back")),
      h("button.primary", { onclick: enter, disabled: form.refusal && "" }, t("Score deal {number}", { number: rows.length + 1 })),
    ]),
  ];
}

function details(deal, names) {
  const [at, { rows }] = [open, evening()];
  const remove = () =>
    loading(
      (ask) => book.rowsWith(ask, rows, at),
      (changed) => {
        if (evening().rows !== rows) return;
        book.changeRows(changed);
        open = null;
        show();
      },
    );
  // A parent file may have changed since.
  const isStillSo = same(deal.scores, rows[at].scores);
  return [
    h(
      "div.row",
      {},
      h("button", { onclick: () => go({ entering: { at, answers: rows[at].answers } }) }, t("Correct")),
      h("button", { onclick: remove }, t("Delete")),
      !same(book.rulesOf(rows[at]), ruleset.loaded) && h("span.muted", {}, t("Scored by the rules as they were then.")),
    ),
    isStillSo && working(deal, names),
  ];
}

async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = t("Copied");
  } catch {
    tell("copying", () => t("This browser does not let the page copy. Download the table instead."));
  }
}

function openEvening(other) {
  book.openEvening(other);
  show(true);
}

function earlier() {
  function item(other) {
    const about = [plural("{count} deal", "{count} deals", other.rows.length), " · ", h("span", { translate: "no" }, withCommas(book.namesOf(other)))];
    const opener = h("button", { onclick: () => openEvening(other) }, h("b", {}, dateAndTime(other.began)), h("span.muted", {}, about));
    return h("li", {}, opener, h("button.quiet", { onclick: () => remove(other) }, t("Delete")));
  }

  function remove(other) {
    const bringBack = book.removeEvening(other);
    const onclick = () => {
      bringBack();
      notice("evening", null);
      show();
    };
    const dismiss = () => notice("evening", null);
    notice("evening", () => [t("The evening was deleted."), h("button", { onclick }, t("Bring it back")), h("button", { onclick: dismiss }, t("Dismiss"))]);
    show();
  }

  const others = book.earlierEvenings();
  return others.length > 0 && h("div.earlier", {}, h("h3", {}, t("Earlier evenings")), h("ul", {}, others.map(item)));
}

export function startScore() {
  addView("score", show);
  on("opened", () => {
    book.recallEvenings();
    open = null;
    notice("evening", null);
    fill(view);
  });
}
