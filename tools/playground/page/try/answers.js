// The readings of the hand and of the table, and the hand's legal moves. Any of them can be chosen, to be judged alone.

import { laidOut, moveGroup, titleOf } from "../cards.js";
import { $, capital, fill, groupBy, h } from "../dom.js";
import { plural, t } from "../messages.js";
import { ruleset } from "../ruleset.js";
import { choose, legend, trial } from "./trial.js";

const FIRST_MOVES = 60;
const MOST_MOVES = 20_000;

let brief = true;
/** A longer list, and the cards that it was asked for. */
let longer = { cards: null, limit: FIRST_MOVES };

const keyOf = ({ hand, table }) => JSON.stringify([hand, table]);

export const listing = (cards) => ({ brief, limit: longer.cards === keyOf(cards) ? longer.limit : FIRST_MOVES });

const toggle = (key, move) => choose({ [key]: trial.chosen[key] === move.move ? null : move.move });

export function drawReadings({ ruling, hand_readings: ofTheHand = [], table_readings: ofTheTable = [] }) {
  const isAboutTheTable = ruling?.is_about_the_table;
  drawReadingsOf("hand", ofTheHand, !isAboutTheTable && ruling?.move);
  drawReadingsOf("table", ofTheTable, isAboutTheTable ? ruling.move : ruling?.table_move);
}

function drawReadingsOf(key, readings, judged) {
  const { beside, below } = trial.picker.pile(key);
  const title = (move) => titleOf(legend(), move.combination);
  const button = (move) =>
    h(
      "button.reading",
      {
        "aria-label": t("{combination} ({cards})", { combination: title(move), cards: move.label }),
        "aria-pressed": move.move === (trial.chosen[key] ?? judged?.move),
        "data-key": move.move,
        onclick: () => toggle(key, move),
      },
      laidOut(legend(), move),
      h("small", {}, title(move)),
    );
  const count = readings.length;
  fill(beside, count > 0 && h("span.tag", {}, count === 1 ? title(readings[0]) : plural("{count} reading", "{count} readings", count)));
  const scrolled = below.scrollLeft;
  fill(below, count > 1 && readings.map(button));
  below.scrollLeft = scrolled;
}

export function tallyOf(total, hasATable) {
  if (!total) return hasATable ? t("No legal answer") : t("No legal lead");
  if (hasATable) return plural("{count:,} legal answer", "{count:,} legal answers", total);
  return plural("{count:,} legal lead", "{count:,} legal leads", total);
}

/** `askAgain` is called when the person wants another list. */
export function drawAnswers({ ruling, answers, why_no_answers: whyNot }, question, askAgain) {
  const held = trial.picker.pile("hand").cards?.length;
  const isOnePlay = ruling?.holds !== false || ruling.table;
  if (!answers) return fill($("#answers"), whyNot && !isOnePlay && h("p.muted", {}, t("{reason}.", { reason: capital(whyNot) })));
  const { moves, total } = answers;
  // The verdict has said it all.
  if (!total || (total === 1 && moves[0].each.length === held)) return fill($("#answers"));
  const then = (change) => () => {
    change();
    askAgain();
  };
  const every = h("input", { type: "checkbox", "data-key": "every", onchange: then(() => (brief = !brief)) });
  every.checked = !brief;
  const lengthen = () => (longer = { cards: keyOf(question), limit: Math.min(question.limit * 5, MOST_MOVES) });
  const more = h("button", { onclick: then(lengthen), "data-key": "more" }, t("Show more"));
  const cut = plural("These are the first {count:,} move.", "These are the first {count:,} moves.", moves.length);
  const hasSuits = ruleset.outline.keypad.suits.length > 0;
  fill(
    $("#answers"),
    h("div.heading", {}, h("h3", {}, tallyOf(total, question.table)), hasSuits && h("label", {}, every, t("Every choice of suits"))),
    [...groupBy(moves, (move) => move.combination)].map(([name, group]) => moveGroup(legend(), name, group, (move) => toggle("hand", move))),
    moves.length < total && h("p.muted.row", {}, cut, question.limit < MOST_MOVES && more),
  );
  for (const button of $("#answers").querySelectorAll(".move")) button.ariaPressed = button.dataset.key === trial.chosen.hand;
  return undefined;
}
