// A deal against bots. The page keeps its rules, seed and turns, and the server says what they lead to.

import { latest } from "../api.js";
import { moveGroup, readingOf } from "../cards.js";
import { $, capital, download, failure, fill, h } from "../dom.js";
import { felt, log, working } from "./felt.js";
import { recall, remember } from "../memory.js";
import { plural, t } from "../messages.js";
import { load, on, ruleset, same } from "../ruleset.js";
import { addView } from "../tabs.js";
import { halfWidth, onSubmit, onTyped } from "../typing.js";

const BOT_PAUSE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 650;

const advancing = latest($("#controls"));
const advising = latest($("#actions"));
/** Its `rules` as they were at the deal, `seed`, `seat` and `turns`. */
let game = null;
let position = null;
let selected = new Set();
let readings = [];
let botTimer;
/** The arguments of the `advance` that the server has yet to answer. */
let awaited = null;
let hintsGiven = 0;

const questionOf = ({ rules, ...rest }) => ({ ...rules, ...rest });
const myTurn = () => position.turn === game.seat;
const advise = (...words) => fill($("#advice"), words);

/** `next` becomes the game only if the server accepts it. */
function advance(next, action = {}) {
  clearTimeout(botTimer);
  awaited = [next, action];
  advancing(
    (ask) => ask("game", { ...questionOf(next), ...action }),
    (reply) => {
      awaited = null;
      const turns = reply.turns.map((turn) => turn.move);
      if (action.move) $("#typed input").value = "";
      // Drawing this position would tell who is being asked in secret.
      if (reply.secret) return advance({ ...next, turns }, { bot: true });
      const sameHand = (action.bot || (next === game && !action.move)) && same(position?.hand, reply.hand);
      position = reply;
      hintsGiven = 0;
      game = { ...next, turns };
      remember("game", game);
      draw(sameHand ? selected : new Set());
      if (position.turn !== null && !myTurn()) botTimer = setTimeout(advance, BOT_PAUSE_MS, game, { bot: true });
    },
    (refusal) => {
      awaited = null;
      if (action.move) return advise(h("span.failure", {}, refusal.message));
      const again = h("button", { onclick: () => advance(next, action) }, t("Try again"));
      return fill($("#game-notice"), h("div.heading", {}, failure(refusal), again));
    },
  );
}

const play = (move) => myTurn() && advance(game, { move });

async function deal(seed) {
  await load();
  if (ruleset.loaded) advance({ rules: ruleset.loaded, seed, seat: Number($("#seat").value), turns: [] });
}

function draw(selection) {
  const { plays, legend, history } = position;
  const wasPlaying = document.activeElement.closest("#actions, #held");
  fill($("#felt"), felt(position, game.seat, toggle));
  $("#controls").hidden = false;
  $("#hint").disabled = !myTurn();
  $("#undo").disabled = !position.turns.some((turn) => turn.seat === game.seat);
  fill($("#working"), working(position, game.seat));
  const total = plays.reduce((sum, group) => sum + group.total, 0);
  const others = (count) => count > 0 && plural("and {count:,} other choice", "and {count:,} other choices", count);
  const group = ({ combination, moves, total }) => moveGroup(legend, combination, moves, selectMove, others(total - moves.length));
  $("#legal").hidden = !total;
  $("#legal summary").textContent = plural("{count:,} legal play", "{count:,} legal plays", total);
  fill($("#legal div"), plays.map(group));
  const turns = plural("{count:,} turn so far", "{count:,} turns so far", history.length);
  fill($("#log summary"), turns, " ", h("span.muted", {}, t("seed {seed}", { seed: game.seed })));
  fill($("#log ol"), log(position, game.seat));
  drawNotice();
  select(selection);
  if (wasPlaying && document.activeElement === document.body) $("#held button")?.focus({ preventScroll: true });
}

function drawNotice() {
  const again = h("button", { onclick: () => deal(game.seed) }, t("Deal it again under the new rules"));
  const edited = position && ruleset.loaded && !same(game.rules, ruleset.loaded);
  fill($("#game-notice"), edited && h("p.notice", {}, h("span", {}, t("The rules have changed since this deal.")), again));
}

function drawActions() {
  const playButton = (move) =>
    h("button.primary", { onclick: () => play(move.move) }, t("Play {reading}", { reading: readingOf(position.legend, move) }));
  const wordButton = (word, at) => h("button", { onclick: () => play(word), "data-key": word }, capital(position.word_labels[at]));
  fill(
    $("#actions"),
    readings.map(playButton),
    position.plays.length > 0 && !readings.length && h("button.primary", { disabled: "" }, t("Play")),
    position.words.map(wordButton),
    position.turn !== null && !myTurn() && h("span.muted", {}, t("Seat {seat} is thinking…", { seat: position.turn })),
  );
}

function toggle(at) {
  const places = new Set(selected);
  if (!places.delete(at)) places.add(at);
  select(places);
}

/** Cards may be selected at any time, and are judged once it is the person's turn. */
function select(places, opening = "") {
  [selected, readings] = [places, []];
  [...$("#held").children].forEach((button, at) => button.setAttribute("aria-pressed", places.has(at)));
  drawActions();
  const cards = position.hand.filter((_, at) => places.has(at)).join(" ");
  const { plays, words, request } = position;
  const prompt = plays.length ? t("Select cards to play.") : position.table && words.length ? t("You have no answer.") : "";
  advise(opening || request || (!cards && prompt));
  advising(
    async (ask) => (cards && myTurn() && (plays.length || !request) ? ask("game/readings", { ...questionOf(game), cards }) : null),
    (reply) => {
      if (!reply) return;
      readings = reply.readings;
      drawActions();
      advise(opening || reply.reason || (readings.length > 1 && t("These cards have several readings. Choose one.")));
    },
    (refusal) => advise(h("span.failure", {}, refusal.message)),
  );
}

function selectMove(move, opening) {
  const places = new Set();
  for (const text of move.each) places.add(position.hand.findIndex((held, at) => held === text && !places.has(at)));
  select(places, opening);
  $("#actions").scrollIntoView({ block: "nearest" });
}

function hint() {
  const number = hintsGiven++;
  advising(
    (ask) => ask("game/hint", { ...questionOf(game), number }),
    ({ label, play }) => {
      const words = t("Hint: {move}.", { move: play ? readingOf(position.legend, play) : label });
      return play ? selectMove(play, words) : select(new Set(), words);
    },
    (refusal) => advise(h("span.failure", {}, refusal.message)),
  );
}

function undo() {
  const last = position.turns.findLastIndex((turn) => turn.seat === game.seat);
  advance({ ...game, turns: game.turns.slice(0, last) });
}

/** In the hand, Space selects a card, Enter plays the selection, and Escape drops it. */
function onHandKey(event) {
  if (!event.target.closest("#held")) return;
  if (event.key === "Escape") select(new Set());
  if (event.key !== "Enter" || !selected.size) return;
  event.preventDefault();
  if (readings.length === 1) play(readings[0].move);
  else $("#actions .primary")?.focus();
}

function refresh() {
  const { players, title } = ruleset.outline;
  const seat = Math.min(Number($("#seat").value || (game?.seat ?? 0)), (players ?? 1) - 1);
  fill($("#seat"), Array.from({ length: players ?? 0 }, (_, value) => h("option", { value }, value)));
  $("#seat").value = seat;
  $("#deal button").disabled = !players;
  drawNotice();
  if (position) return;
  const words = players
    ? plural("Deal to play {title} against {count} bot.", "Deal to play {title} against {count} bots.", players - 1, { title })
    : t('{title} has no "play" section, so there is nothing to deal.', { title });
  fill($("#felt"), h("div.felt.waiting", {}, h("div", {}, [0, 1, 2].map(() => h("span.back"))), h("p", {}, words)));
}

function dealFromTheForm() {
  const seed = halfWidth($("#seed"));
  $("#seed").setCustomValidity(/^[0-9]{0,15}$/.test(seed) ? "" : $("#seed").title);
  if ($("#seed").reportValidity()) deal(seed ? Number(seed) : Math.floor(Math.random() * 1e6));
}

/** Asks for the same position in the page's new language. A turn that is on its way is asked for again. */
function rewordGame() {
  if (awaited) advance(...awaited);
  else if (game) advance(game);
}

export function startPlay() {
  onSubmit($("#deal"), dealFromTheForm);
  onTyped($("#seed"), () => $("#seed").setCustomValidity(""));
  onSubmit($("#typed"), () => $("#typed input").value.trim() && play($("#typed input").value));
  $("#hint").addEventListener("click", hint);
  $("#undo").addEventListener("click", undo);
  $("#record").addEventListener("click", () => download(`deal-${game.seed}.txt`, position.record));
  $("#felt").addEventListener("keydown", onHandKey);
  addView("play", refresh);
  on("reworded", rewordGame);
  on("opened", () => {
    clearTimeout(botTimer);
    [game, position, awaited] = [recall("game"), null, null];
    $("#controls").hidden = true;
    if (game) advance(game);
    else advancing(async () => null, () => {});
  });
}
