// Asks for the verdict on the hand and the table, and shows it with its grounds.

import { latest } from "../api.js";
import { laidOut, titleOf } from "../cards.js";
import { $, capital, failure, fill, h } from "../dom.js";
import { language, sentences, t } from "../messages.js";
import { ruleset, same } from "../ruleset.js";
import { goTo, markDeciding, reveal } from "../write/editor.js";
import { drawAnswers, drawReadings, listing, tallyOf } from "./answers.js";
import { banner } from "./controls.js";
import { dispute, keep, showDisputeOf } from "./dispute.js";
import { choose, legend, rulesTried, textIn, trial } from "./trial.js";

const asking = latest();
/** The question that the view shows or waits for, as a text. */
let asked = null;

function markAsBusy(isBusy) {
  for (const node of document.querySelectorAll("#try > .of-a-verdict")) node.ariaBusy = isBusy || null;
}

export function forgetVerdict() {
  asked = null;
  markAsBusy(false);
  markDeciding(null);
  for (const id of ["verdict", "grounds", "answers"]) fill($(`#${id}`));
  showDisputeOf(null);
}

export function judge() {
  const { picker, chosen } = trial;
  const piles = ["hand", "table"].map((key) => picker.pile(key));
  const cards = { hand: textIn("hand"), table: textIn("table"), hand_as: chosen.hand, table_as: chosen.table };
  const question = { ...rulesTried(), ...(!chosen.isAnEndgame && { ...cards, ...listing(cards) }) };
  const subject = JSON.stringify([question, language(), chosen.isAnEndgame]);
  if (piles.some((pile) => pile.error)) {
    forgetVerdict();
    return chosen.isAnEndgame || drawReadings({});
  }
  if (subject === asked) return undefined;
  const isUnread = piles.some((pile) => !pile.cards);
  asked = isUnread ? null : subject;
  markAsBusy(true);
  if (isUnread) return undefined;
  const ifWanted = (show) => (outcome) => {
    if (asked !== subject) return;
    markAsBusy(false);
    show(outcome);
  };
  const needsTheEngine = question.hand || question.table || Object.keys(question.options).length;
  return asking(
    async (ask) => (needsTheEngine ? ask("judge", question) : {}),
    ifWanted((judgement) => draw(judgement, question)),
    ifWanted(drawRefusal),
  );
}

/** A chosen reading may name a combination that the rules no longer have. */
function drawRefusal(refusal) {
  if (trial.chosen.hand || trial.chosen.table) return choose({ hand: null, table: null });
  forgetVerdict();
  return fill($("#grounds"), failure(refusal));
}

function draw(judgement, question) {
  const { ruling = null, answers } = judgement;
  if (!same(trial.legend, judgement.legend ?? null)) {
    trial.legend = judgement.legend ?? null;
    trial.picker.redraw();
  }
  if (!trial.chosen.isAnEndgame) drawReadings(judgement);
  drawAnswers(judgement, question, judge);
  fill($("#verdict"), ruling && bannerOf(ruling, answers, question));
  fill($("#grounds"), ruling ? groundsOf(ruling) : h("p.muted.invitation", {}, t("Tap in a play, and the play that it should beat.")));
  showDisputeOf(ruling && { ...ruling, rules: { text: question.text, options: question.options } });
  const place = question.text === ruleset.text ? (ruling?.decided_by ?? null) : null;
  markDeciding(place);
  if (place?.layer === 0 && !ruling.example && !$("#write").contains(document.activeElement)) reveal(place);
}

function bannerOf(ruling, answers, question) {
  const { holds, table, move, example, is_about_the_table: isAboutTheTable } = ruling;
  if (holds === null) return banner("plain", t("It depends on the suits"));
  const button = example?.agrees !== false && h("button", { onclick: dispute, "data-key": "dispute" }, t("Not at our table"));
  const tone = holds ? "yes" : "no";
  if (table) return banner(tone, holds ? t("✓ Beats the table") : t("✕ Does not beat the table"), null, button);
  if (holds) return banner(tone, t("✓ A play"), move && capital(titleOf(legend(), move.combination)), button);
  if (isAboutTheTable) return banner(tone, t("✕ The table is no play"), null, button);
  if (!question.table) return banner(tone, t("✕ Not a play"), null, button);
  const only = answers?.total === 1 && answers.moves[0];
  const detail = only ? t("One answer: {move}", { move: only.label }) : answers && tallyOf(answers.total, true);
  return banner("plain", t("Not one play"), detail, button);
}

function groundsOf(ruling) {
  const { holds, reason, move, table_move: under, decided_by: place, example } = ruling;
  const isWorthAPicture = trial.chosen.hand || [move, under].some((each) => each?.stands_for.some(Boolean));
  const advice = holds === null && t("Choose a suit among the keys, and tap those cards in again.");
  const keeper = example
    ? example.agrees && h("button.quiet", { onclick: () => goTo({ layer: 0, line: example.line }), "data-key": "keep" }, t("✓ Kept as an example"))
    : h("button.quiet", { onclick: keep, "data-key": "keep" }, t("Keep as an example"));
  const rule =
    place &&
    h(
      "button.quiet.rule",
      { onclick: () => goTo(place), title: t("Show the deciding line"), "data-key": "rule" },
      h("span.narrow-only", {}, t("Which rule?")),
      h("span.wide-only", { translate: "no" }, `${place.file}:${place.line}`),
      h("code.wide-only", { translate: "no" }, place.rule),
    );
  return [
    isWorthAPicture && move && h("p.contest", {}, laidOut(legend(), move), under && [h("span.muted", {}, t("against")), laidOut(legend(), under)]),
    reason && h("p", {}, sentences(t("{reason}.", { reason: capital(reason) }), advice)),
    holds !== null && h("p.small-print", {}, keeper, rule),
  ];
}
