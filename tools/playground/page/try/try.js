// A hand and a table: what they are, the verdict, and every answer.

import { ask, latest, orRefusal } from "../api.js";
import { card, cards, labelOf, moveGroup, readingOf } from "../cards.js";
import { $, capital, failure, fill, h, roving } from "../dom.js";
import { goTo, markDeciding, reveal } from "../write/editor.js";
import { forgetSolution, startEndgame } from "./endgame.js";
import { recall, remember } from "../memory.js";
import { plural, t } from "../messages.js";
import { current, edit, on, ruleset } from "../ruleset.js";
import { addView, openView } from "../tabs.js";
import { onTyped } from "../typing.js";

const FIRST_MOVES = 200;
const MOST_MOVES = 20_000;

const piles = [$("#hand-pile"), $("#table-pile")];
const inputs = piles.map((pile) => $("input", pile));
const asking = latest($("#answers"));
let target = 0;
/** An answer from the list, which is judged in place of the whole hand. */
let chosen = null;
let brief = true;
let limit = FIRST_MOVES;
/** The case that was last kept as an example. */
let kept = null;

const typed = () => inputs.map((input) => input.value.trim() || null);
const legend = () => ruleset.outline.legend;

/** Suits may be missing for a reading, and still not matter to the verdict. */
const unusable = (evaluation) => Boolean(evaluation?.refusal) && evaluation.refusal.cause !== "suits-needed";

function aimAt(index) {
  target = index;
  piles.forEach((pile, other) => pile.classList.toggle("target", other === index));
  [...$("#targets").children].forEach((chip, other) => chip.setAttribute("aria-pressed", other === index));
}

function changed() {
  [chosen, kept, limit] = [null, null, FIRST_MOVES];
  remember("try", inputs.map((input) => input.value));
  forgetSolution();
  refresh();
}

function setPile(index, text) {
  inputs[index].value = text;
  changed();
}

export function tryCase(hand, table) {
  inputs[0].value = hand;
  setPile(1, table);
  openView("try");
}

function refresh() {
  const rules = ruleset.loaded;
  if (!rules) return;
  const [hand, table] = typed();
  $("#endgame").hidden = !hand;
  const judged = chosen?.move ?? hand;
  asking(
    async (ask) => {
      const about = (path, question) => orRefusal(ask(path, { ...rules, ...question }));
      const piles = [hand && (await about("evaluate", { hand })), table && (await about("evaluate", { hand: table }))];
      if (!hand || piles.some(unusable) || piles[1]?.reason) return { piles };
      const verdict = table && (await about("compare", { hand: judged, table }));
      const held = piles[0].each?.join(" ") || hand;
      return { piles, verdict, answers: await about("moves", { hand: held, over: table, brief, limit }) };
    },
    ({ piles, verdict, answers }) => {
      piles.forEach(drawPile);
      drawVerdict(verdict, answers && !piles[0].refusal && piles[0], { hand: judged, table });
      drawAnswers(answers, table);
    },
  );
}

function drawPile(evaluation, index) {
  const { each = [], readings = [], reason, refusal } = evaluation ?? {};
  const remove = (text, at) =>
    card(legend(), text, "button", {
      title: t("Remove"),
      "data-key": at,
      onclick: () => setPile(index, each.filter((_, other) => other !== at).map((text) => labelOf(legend(), text)).join(" ")),
    });
  fill($(".cards", piles[index]), each.map(remove));
  fill(
    $(".reading", piles[index]),
    readings.map((move) => h("span.tag", {}, readingOf(legend(), move))),
    reason && h("span.muted", {}, reason),
    refusal && h(unusable(evaluation) ? "span.failure" : "span.muted", {}, refusal.message),
  );
  inputs[index].setAttribute("aria-invalid", unusable(evaluation));
}

function drawVerdict(verdict, evaluation, question) {
  const judged = verdict && !verdict.refusal;
  const place = judged && ruleset.loaded.text === ruleset.text ? verdict : null;
  markDeciding(place);
  if (place?.layer === 0 && !kept && !$("#write").contains(document.activeElement)) reveal(place);
  const keepButton = kept
    ? h("button.link", { onclick: () => goTo(kept), "data-key": "keep" }, t("Kept as an example on line {line}", { line: kept.line }))
    : h("button", { onclick: () => keep(question), "data-key": "keep" }, t("Keep as an example"));
  let content = null;
  if (judged) {
    content = h(
      `div.verdict.${verdict.beats ? "yes" : "no"}`,
      {},
      h("div.heading", {}, h("h3", {}, verdict.beats ? t("✓ Beats the table") : t("✕ Does not beat the table")), keepButton),
      chosen && cards(legend(), chosen.laid_out, "tiny"),
      h("p", {}, t("{reason}.", { reason: capital(verdict.reason) })),
      h(
        "button.rule",
        { onclick: () => goTo(verdict), title: t("Show the deciding line"), "data-key": "rule" },
        h("span", { translate: "no" }, `${verdict.file}:${verdict.line}`),
        h("code", { translate: "no" }, verdict.rule),
      ),
    );
  } else if (verdict) content = failure(verdict.refusal);
  else if (evaluation) {
    const lead = chosen ?? evaluation.readings[0];
    const heading = h("h3", {}, lead ? t("As a lead: {reading}", { reading: readingOf(legend(), lead) }) : t("Not a play as a whole"));
    content = h("div.verdict", {}, h("div.heading", {}, heading, keepButton), chosen && cards(legend(), chosen.laid_out, "tiny"));
  }
  fill($("#verdict"), content);
}

async function keep(question) {
  const rules = current();
  const reply = await orRefusal(ask("example", { ...rules, ...question }));
  if (reply.refusal) return $("#verdict").append(failure(reply.refusal));
  if (ruleset.text !== rules.text) return keep(question);
  kept = { layer: 0, line: reply.line, text: reply.text };
  edit(reply.text);
  return reveal(kept);
}

function tallyOf(total, table) {
  if (!total) return table ? t("No legal answer") : t("No legal lead");
  if (table) return plural("{count:,} legal answer", "{count:,} legal answers", total);
  return plural("{count:,} legal lead", "{count:,} legal leads", total);
}

function drawAnswers(answers, table) {
  if (!answers || answers.refusal) return fill($("#answers"), answers && failure(answers.refusal));
  const { moves, total } = answers;
  const then = (change) => (value) => {
    change(value);
    refresh();
  };
  const pick = then((move) => ([chosen, kept] = [chosen?.move === move.move ? null : move, null]));
  const every = h("input", { type: "checkbox", "data-key": "every", onchange: then(() => (brief = !brief)) });
  every.checked = !brief;
  const more = h("button", { onclick: then(() => (limit = Math.min(limit * 5, MOST_MOVES))) }, t("Show more"));
  const cut = plural("These are the first {count:,} move.", "These are the first {count:,} moves.", moves.length);
  return fill(
    $("#answers"),
    h(
      "div.heading",
      {},
      h("h3", {}, tallyOf(total, table)),
      ruleset.outline.deck.length > 1 && h("label", {}, every, t("Every choice of suits")),
    ),
    [...Map.groupBy(moves, (move) => move.combination)].map(([name, group]) => moveGroup(legend(), name, group, pick)),
    moves.length < total && h("p.muted", {}, cut, " ", limit < MOST_MOVES && more),
  );
}

function drawDeck() {
  const add = (text) => setPile(target, `${inputs[target].value.trim()} ${labelOf(legend(), text)}`.trim());
  const button = (text) => card(legend(), text, "button", { "data-key": text, tabindex: -1, onclick: () => add(text) });
  fill($("#deck"), ruleset.outline.deck.map((row) => h("div", {}, row.map(button))));
  if (!$("#deck").contains(document.activeElement)) $("#deck button").tabIndex = 0;
}

export function startTry() {
  piles.forEach((pile, index) => {
    on("opened", () => (inputs[index].value = recall("try")?.[index] ?? ""));
    onTyped(inputs[index], changed);
    pile.addEventListener("focusin", () => aimAt(index));
    pile.addEventListener("click", () => aimAt(index));
    $(".clear", pile).addEventListener("click", () => setPile(index, ""));
    $("#targets").children[index].addEventListener("click", () => aimAt(index));
    roving($(".cards", pile));
  });
  roving($("#deck"));
  aimAt(0);
  startEndgame(typed);
  addView("try", () => {
    if (kept?.text !== ruleset.loaded.text) [chosen, kept] = [null, null];
    forgetSolution();
    drawDeck();
    refresh();
  });
}
