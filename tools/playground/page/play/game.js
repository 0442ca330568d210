// The game against bots. The page keeps its rules, seed and turns, and the engine says what they lead to.
//
// A game has its `rules` as they were at the deal, a `seed`, a `seat` and the `turns` of this deal. A match also has
// `match`, perhaps `deals`, the `carry` that the last deal left, and the `turns` and `scores` of each `earlier` deal.

import { latest } from "../api.js";
import { $ } from "../dom.js";
import { recall, remember } from "../memory.js";

const IS_STILL = matchMedia("(prefers-reduced-motion: reduce)").matches;
const BOT_PAUSE_MS = 750;
const PAUSE_ONCE_OUT_MS = 350;
const BOTS_AT_ONCE = 6;

const advancing = latest($("#controls"));
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let listener;
/** The arguments of the `advance` that has yet to be answered. */
let awaited = null;
let hasFailed = false;
let isHurried = false;

export const state = {
  game: null,
  /** The table as the engine last gave it. It is null until a stored game has been asked for. */
  scene: null,
};

export const questionOf = ({ rules, earlier, ...rest }) => ({ ...rules, ...rest });

/** Whether to deal anew would lose something that the person has played, and not finished. */
export function isUnfinished() {
  const { game, scene } = state;
  if (!scene) return Boolean(game);
  return scene.ending ? Boolean(scene.carry) : scene.undo !== null || scene.deal > 1;
}

/**
 * `shown(isByBots)` is called for each new scene, and `failed(refusal, retry)` when there is none. Bots move only
 * while `isWatched()`.
 */
export function listen(callbacks) {
  listener = callbacks;
}

/** `next` becomes the game only if the engine accepts it. */
function advance(next, action = {}, { wait = 0, onrefusal } = {}) {
  [awaited, hasFailed] = [[next, action, { onrefusal }], false];
  advancing(
    async (ask) => (await Promise.all([ask("play", { ...questionOf(next), ...action }), pause(wait)]))[0],
    (scene) => {
      const isSameGame = next === state.game;
      [awaited, isHurried] = [null, isHurried && isSameGame && !scene.ending];
      Object.assign(state, { game: { ...next, turns: scene.turns }, scene });
      remember("game", state.game);
      remember("is-unfinished", isUnfinished());
      listener.shown(isSameGame && !action.move && !action.cards);
      goOn();
    },
    (refusal) => {
      [awaited, hasFailed] = [null, !onrefusal];
      if (!onrefusal) return listener.failed(refusal, () => advance(next, action));
      onrefusal(refusal);
      return goOn();
    },
  );
}

/** Asks for a stored game, or lets the bots move, if either is due. A bot thinks during the pause before its turn. */
export function goOn() {
  const { game, scene } = state;
  if (!game || awaited || hasFailed || !listener.isWatched()) return;
  if (!scene) advance(game);
  else if (scene.prompt || scene.ending) return;
  else if (IS_STILL || isHurried) advance(game, { bots: BOTS_AT_ONCE });
  else advance(game, { bots: 1 }, { wait: scene.seats[0].place ? PAUSE_ONCE_OUT_MS : BOT_PAUSE_MS });
}

export function hurry() {
  isHurried = true;
}

/** `turn` has a `move`, the ids of `cards`, or both. A second tap, before the first is answered, does nothing. */
export function take(turn, onrefusal) {
  if (!awaited?.[2].onrefusal) advance(state.game, turn, { onrefusal });
}

export const start = (game) => advance({ ...game, turns: [] });

export const undo = () => advance({ ...state.game, turns: state.game.turns.slice(0, state.scene.undo) });

export function dealTheNext() {
  const { game, scene } = state;
  const scores = Object.fromEntries(scene.ending.finishers.map(({ seat, score }) => [seat, score]));
  start({ ...game, carry: scene.carry, earlier: [...(game.earlier ?? []), { turns: game.turns, scores }] });
}

/** Asks for the same scene in the page's new language. A turn that is on its way is asked for again. */
export function reword() {
  if (awaited) advance(...awaited);
  else if (state.scene) advance(state.game);
}

/** Takes up the game that is stored for the draft which has been opened. */
export function recallGame() {
  [awaited, hasFailed, isHurried] = [null, false, false];
  Object.assign(state, { game: recall("game"), scene: null });
  advancing(async () => null, () => {});
}
