// The Try view: two plays and the verdict on them, or open hands and who wins with them.

import { segments } from "../controls.js";
import { $, fill, h } from "../dom.js";
import { language, t } from "../messages.js";
import { cardPicker } from "../picker.js";
import { on } from "../ruleset.js";
import { addView, openView } from "../tabs.js";
import { disputeARefusal, startDispute } from "./dispute.js";
import { drawEndgame, endgamePiles, startEndgame } from "./endgame.js";
import { drawExamples, startExamples } from "./examples.js";
import { choose, legend, recallTrial, rulesTried, trial, varyingOptions } from "./trial.js";
import { forgetVerdict, judge } from "./verdict.js";

let drawnHead;

/**
 * Opens the view on a hand and a table, which may be empty. `options` are those of the deal that the cards come from.
 * With `isDisputed`, a verdict against the hand is at once taken as "Not at our table".
 */
export function tryCase(hand, table, { options = {}, isDisputed = false } = {}) {
  trial.picker.pile("hand").set(hand ?? "");
  trial.picker.pile("table").set(table ?? "");
  trial.picker.aimAt(null);
  forgetVerdict();
  choose({ isAnEndgame: false, hand: null, table: null, options });
  openView("try");
  if (isDisputed) disputeARefusal();
  $("#try").scrollTo(0, 0);
}

function optionField({ name, title, value, values, value_titles: titles }) {
  const onchange = ({ target }) => choose({ options: { ...trial.chosen.options, [name]: target.value }, hand: null, table: null });
  const select = h("select", { onchange, "data-key": name }, values.map((each, at) => h("option", { value: each }, titles[at])));
  select.value = rulesTried().options[name] ?? value;
  return h("label", {}, title, select);
}

/** It is left alone while nothing in it changes, since its list may be open when a reply comes. */
function drawHead() {
  const state = JSON.stringify([trial.chosen.isAnEndgame, rulesTried().options, varyingOptions(), language()]);
  if (state === drawnHead) return;
  drawnHead = state;
  const modes = [
    [false, t("Judge a play")],
    [true, t("Solve an endgame")],
  ];
  const switchTo = (isAnEndgame) => choose({ isAnEndgame });
  fill($("#try-head"), segments("mode", null, modes, trial.chosen.isAnEndgame, switchTo), varyingOptions().map(optionField));
}

/** A pile stays in its place while the same piles are shown, since one may be in the middle of being typed into. */
function drawPiles() {
  const { picker, chosen } = trial;
  const piles = chosen.isAnEndgame ? endgamePiles() : [picker.pile("hand", t("Hand")), picker.pile("table", t("Table"))];
  const holder = $("#try-piles");
  if (piles.length === holder.children.length && piles.every((pile, at) => pile.node === holder.children[at])) return;
  for (const pile of piles) for (const slot of [pile.beside, pile.below]) fill(slot);
  fill(holder, piles.map((pile) => pile.node));
  if (picker.aimed && !piles.some((pile) => pile.key === picker.aimed)) picker.aimAt("hand");
}

function draw() {
  $("#try").classList.toggle("endgame", trial.chosen.isAnEndgame);
  drawHead();
  drawPiles();
  judge();
  drawEndgame();
}

export function startTry() {
  const onchange = (pile) => choose({ hand: null, ...(pile.key === "table" && { table: null }) });
  trial.picker = cardPicker({ onchange, onread: draw, legend });
  trial.draw = draw;
  // A wide screen has the keys above the piles, where they do not move as the piles grow.
  $("#try-piles").before(trial.picker.keypad);
  startDispute();
  startEndgame();
  startExamples(tryCase);
  on("opened", () => {
    recallTrial();
    forgetVerdict();
    trial.picker.aimAt(trial.picker.pile("hand").key);
  });
  addView("try", () => {
    trial.picker.refresh();
    draw();
    drawExamples();
  });
}
