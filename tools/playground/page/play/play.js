// The Play view: a deal or a match against bots. It shows either the table or the choice of a new game.

import { $, failure, fill, h } from "../dom.js";
import { t } from "../messages.js";
import { on, ruleset, same } from "../ruleset.js";
import { addView, isInSight, onShown } from "../tabs.js";
import { endingOf } from "./ending.js";
import { dealTheNext, goOn, isUnfinished, listen, recallGame, reword, state, undo } from "./game.js";
import { deal, drawLobby, offerSeed, startLobby } from "./lobby.js";
import { closeMenu, forgetTypedMove, isMenuOpen, openMenu, refreshMenu, startMenu } from "./menu.js";
import { drawTable, fitTable } from "./ring.js";
import { keepingTheFocus, showTurn, startTurn } from "./turn.js";

/** The person has left the table to choose a new game, and may still come back. */
let isChoosing = false;
/** Why the last question had no answer, with a button to ask again. */
let trouble = null;
let hasDrawn = false;

function choose(wanted) {
  isChoosing = wanted;
  closeMenu();
  drawFrame();
  if (!wanted && state.scene) showTurn(true, false);
  goOn();
}

function dealAgainUnderTheNewRules() {
  if (!isUnfinished()) return deal(state.game);
  offerSeed(state.game.seed);
  return choose(true);
}

function drawFrame() {
  const { game, scene } = state;
  $("#felt").hidden = isChoosing || !scene;
  $("#lobby").hidden = !isChoosing && Boolean(scene || (game && !trouble));
  if (ruleset.outline) drawLobby();
  const again = h("button", { onclick: dealAgainUnderTheNewRules }, t("Deal it again"));
  // A deal that the first release stored has options beside its text.
  const isEdited = scene && ruleset.loaded && !(game.rules.text === ruleset.loaded.text && same(game.rules.options ?? {}, {}));
  fill($("#game-notice"), trouble ?? (isEdited && !isChoosing && h("p.notice", {}, h("span", {}, t("The rules have changed since this deal.")), again)));
}

function shown(isByBots) {
  const { game, scene } = state;
  const onnext = scene.carry ? dealTheNext : () => deal({ ...game, seed: undefined });
  [trouble, isChoosing] = [null, isChoosing && isByBots];
  if (!isByBots) forgetTypedMove();
  keepingTheFocus(() => {
    drawFrame();
    $("#controls").hidden = Boolean(scene.ending);
    $("#arrange").hidden = Boolean(scene.ending);
    $("#undo").disabled = scene.undo === null;
    drawTable();
    fill($("#ending"), scene.ending && endingOf(scene, game.match, { onworking: openMenu, onnext }));
    showTurn(isByBots, !hasDrawn);
  });
  hasDrawn = true;
  fitTable();
  refreshMenu();
}

function failed(refusal, retry) {
  trouble = h("div.notice", {}, failure(refusal), h("button", { onclick: retry }, t("Try again")));
  drawFrame();
}

export function startPlay() {
  listen({ shown, failed, isWatched: () => Boolean(ruleset.loaded) && isInSight("play") && !isChoosing && !isMenuOpen() });
  startLobby();
  startTurn();
  startMenu(drawTable);
  new ResizeObserver(fitTable).observe($("#ring"));
  $("#undo").addEventListener("click", undo);
  $("#new-game").addEventListener("click", () => choose(true));
  $("#resume").addEventListener("click", () => choose(false));
  addView("play", drawFrame);
  onShown(goOn);
  on("reworded", reword);
  on("opened", () => {
    [isChoosing, trouble, hasDrawn] = [false, null, false];
    recallGame();
    closeMenu();
    drawFrame();
  });
}
