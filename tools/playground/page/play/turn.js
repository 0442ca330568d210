// The person's turn: the selected cards and what they are, the hints, and a button for each way to answer.

import { latest } from "../api.js";
import { laidOut, titleOf } from "../cards.js";
import { $, capital, fill, h, isVisible } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t } from "../messages.js";
import { openView } from "../tabs.js";
import { tryCase } from "../try/try.js";
import { hurry, questionOf, state, take } from "./game.js";
import { focusHand, isGrouped, markCards, showHand, startHand, toggleGrouping } from "./hand.js";

/** With more answers than this, their values are laid out above the buttons. */
const MOST_BUTTONS = 4;

const advising = latest($("#actions"));
let selected = new Set();
/** What the engine has said of the selection. It is null until then. */
let read = null;
/** The person has pressed Play, so one reading is played and a refusal is shown. */
let isOffered = false;
let hints = null;
/** The place in `hints` of the one that is shown, and of the last one that was. */
let [hinted, lastHinted] = [null, -1];
let remark = "";

const hint = () => hints?.[hinted];
const refuse = (refusal) => say(refusal.message);
const play = (turn) => take(turn, refuse);

function say(words) {
  remark = words;
  draw();
}

/** Cards may be selected at any time, and are judged once the person is asked for a play. */
function select(ids, hintAt = null) {
  const { game, scene } = state;
  const choice = scene.prompt?.choice;
  selected = new Set(choice ? ids.filter((id) => choice.cards.includes(id)).slice(-choice.most) : ids);
  [read, isOffered, hinted, remark] = [null, false, hintAt, ""];
  remember("selection", [...selected]);
  const isJudged = selected.size > 0 && scene.prompt?.asks_for_a_play;
  advising(
    async (ask) => (isJudged ? ask("play/readings", { ...questionOf(game), cards: [...selected] }) : null),
    (reply) => {
      read = reply;
      if (isOffered) offer();
      else if (reply) draw();
    },
    refuse,
  );
  draw();
}

/** Cards that are slid over are all selected, unless all of them were already. */
function toggle(ids) {
  const others = [...selected].filter((id) => !ids.includes(id));
  select(ids.every((id) => selected.has(id)) ? others : [...others, ...ids]);
}

function offer() {
  const { prompt } = state.scene;
  if (!selected.size || !(prompt?.choice || prompt?.asks_for_a_play)) return;
  isOffered = true;
  const move = hint()?.play?.move ?? (read?.readings.length === 1 ? read.readings[0].move : null);
  if (prompt.choice || move) return play({ move, cards: [...selected] });
  draw();
  $("#choices button")?.focus({ preventScroll: true });
}

function nextHint() {
  if (hints) {
    lastHinted = (lastHinted + 1) % hints.length;
    return select(hints[lastHinted].cards, lastHinted);
  }
  const question = { ...questionOf(state.game), grouped: isGrouped() };
  const show = (reply) => {
    hints = reply.hints;
    nextHint();
  };
  return advising((ask) => ask("play/hints", question), show, refuse);
}

function answerButton({ move, label, declines }, text = label) {
  const kind = ["button", declines ? "declines" : "primary", hint()?.move === move && "hinted"].filter(Boolean).join(".");
  return h(kind, { "data-key": move, "aria-label": text === label ? null : label, onclick: () => play({ move }) }, text);
}

const hasManyValues = ({ answers }) => answers.length > MOST_BUTTONS && answers.some(({ value }) => value);

function actions({ prompt, seats, ending }) {
  if (!prompt) return !ending && seats[0].place && h("button.declines", { "data-key": "hurry", onclick: hurry }, t("Skip to the end"));
  const { answers, choice, asks_for_a_play: isPlay, can_play: canPlay } = prompt;
  if (isPlay && !canPlay) return answers.map(({ move }) => answerButton({ move, label: t("Cannot beat it") }));
  const [no, yes] = [true, false].map((kind) => answers.filter(({ declines }) => declines === kind));
  const isRefused = read?.readings.length === 0;
  const label = choice?.label ?? t("Play");
  return [
    no.map((answer) => answerButton(answer)),
    h("button", { id: "hint", "data-key": "hint", onclick: nextHint }, t("Hint")),
    !hasManyValues(prompt) && yes.map((answer) => answerButton(answer)),
    (isPlay || choice) &&
      h(isRefused ? "button.primary.refused" : "button.primary", { id: "offer", "data-key": "offer", disabled: selected.size ? null : "", onclick: offer }, label),
  ];
}

function readingButton(legend, reading) {
  const isHinted = hint()?.move === reading.move;
  return h(
    isHinted ? "button.way.hinted" : "button.way",
    { "data-key": reading.move, onclick: () => play({ move: reading.move, cards: [...selected] }) },
    laidOut(legend, reading),
    h("span", {}, capital(titleOf(legend, reading.combination)), isHinted && h("b", {}, t("Hint"))),
  );
}

/** A refusal that comes of the deal's own state has no case for Try, so its way leads to the rules. */
function refusal({ reason, case: refused }) {
  const disagree = () => (refused ? tryCase(refused.hand, refused.table, { options: refused.options, isDisputed: true }) : openView("rules"));
  return h("div.refusal", { role: "alert" }, h("p", {}, reason), h("button", { onclick: disagree }, t("Not at our table")));
}

function choices({ prompt, legend }) {
  if (prompt && hasManyValues(prompt)) {
    return h("div.values", {}, prompt.answers.filter(({ declines }) => !declines).map((answer) => answerButton(answer, answer.value)));
  }
  if (read?.readings.length > 1) return h("div.ways", {}, read.readings.map((reading) => readingButton(legend, reading)));
  return isOffered && read?.reason && refusal(read);
}

function advice({ prompt, legend, seats, turn, to_beat: toBeat }) {
  if (!prompt) return turn === null ? "" : t("{player} is thinking…", { player: seats.find(({ seat }) => seat === turn).name });
  if (hint() && prompt.asks_for_a_play && !prompt.request) {
    const { play, move } = hint();
    const what = play ? titleOf(legend, play.combination) : prompt.answers.find((answer) => answer.move === move).label;
    return t("Hint {number} of {count}: {move}", { number: hinted + 1, count: hints.length, move: what });
  }
  if (read?.readings.length > 1) return t("These cards have several readings. Choose one.");
  if (read?.readings.length) return capital(titleOf(legend, read.readings[0].combination));
  return prompt.request || (prompt.can_play && toBeat === null ? t("You lead.") : t("Your turn."));
}

function draw() {
  const { scene } = state;
  markCards(selected, scene.prompt?.choice?.cards);
  fill($("#choices"), choices(scene));
  fill($("#advice"), remark || advice(scene));
  fill($("#actions"), actions(scene));
  $("#arrange").setAttribute("aria-pressed", isGrouped());
}

/** `isByBots` if the person has done nothing since the last scene, and `isResumed` if there was none. */
export function showTurn(isByBots, isResumed) {
  const { hand, prompt } = state.scene;
  const kept = isResumed ? (recall("selection") ?? []) : [...selected];
  const isSameHand = showHand(isByBots);
  [hints, lastHinted] = [null, -1];
  const allowed = hand.filter(({ id }) => prompt?.choice?.cards.includes(id));
  const hasNoChoice = new Set(allowed.map(({ text }) => text)).size === 1;
  if (hasNoChoice) select([allowed[0].id]);
  else select(isByBots && (isSameHand || isResumed) ? kept.filter((id) => hand.some((one) => one.id === id)) : []);
}

/** After a turn by the keys, the focus waits in the hand. */
export function keepingTheFocus(redraw) {
  const wasPlaying = document.activeElement.matches("#controls :focus-visible, #ending :focus-visible");
  redraw();
  if (wasPlaying && !isVisible(document.activeElement)) document.activeElement.blur();
  if (!wasPlaying || document.activeElement !== document.body) return;
  if (state.scene.ending) $("#ending .primary").focus({ preventScroll: true });
  else focusHand();
}

/** In the hand, Space selects a card, Enter plays the selection, and Escape drops it. */
function onKey(event) {
  if (event.key === "Escape") select([]);
  if (event.key !== "Enter" || !selected.size || !event.target.closest("#held")) return;
  event.preventDefault();
  offer();
}

export function startTurn() {
  startHand({ toggled: toggle, drawn: () => markCards(selected, state.scene.prompt?.choice?.cards) });
  $("#controls").addEventListener("keydown", onKey);
  $("#ring").addEventListener("click", () => selected.size && select([]));
  $("#arrange").addEventListener("click", () => {
    toggleGrouping(() => say(t("These cards cannot be grouped now.")));
    [hints, hinted] = [null, null];
    draw();
  });
}
