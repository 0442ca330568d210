// The person's hand: how it is arranged, and how its cards are selected by a tap, a slide or the keys.

import { latest } from "../api.js";
import { card, faceOf } from "../cards.js";
import { $, fill, groupBy, h, isVisible, roving } from "../dom.js";
import { recall, remember } from "../memory.js";
import { questionOf, state } from "./game.js";
import { GAP, rowsOf } from "./rows.js";

/** A click that follows the end of a touch so closely is that same touch. */
const CLICK_MS = 500;

const held = $("#held");
const arranging = latest();
let listener;
/** The ids of each play that the engine has split the hand into, and the hand that it was asked about. */
let split = { groups: [], of: null };
/** The cards that have come since the person's last turn, and all that were in the hand before. */
let [fresh, before] = [new Set(), new Set()];
let slide = null;
let slideEnded = -CLICK_MS;

export const isGrouped = () => Boolean(recall("grouped"));

const slots = () => [...held.querySelectorAll("button")];
const idOf = (slot) => Number(slot.dataset.key);

/** The single cards that are left over stand together. */
function groupsOf({ hand, legend }) {
  const byRank = [...groupBy(hand, ({ text }) => `${faceOf(legend, text).wild}:${faceOf(legend, text).rank}`).values()];
  if (!isGrouped() || !split.groups.length) return { groups: byRank, standApart: false };
  const byId = new Map(hand.map((one) => [one.id, one]));
  const plays = split.groups.map((ids) => ids.flatMap((id) => byId.get(id) ?? [])).filter((group) => group.length > 1);
  const singles = hand.filter((one) => !plays.flat().includes(one));
  return { groups: [...plays, singles].filter((group) => group.length), standApart: true };
}

function draw() {
  const { scene } = state;
  if (!scene || !isVisible(held)) return;
  const { groups, standApart } = groupsOf(scene);
  const cardWidth = Math.max(46, Math.min(held.clientWidth * 0.135, $("#play").clientHeight * 0.1, 78));
  const { rows, step } = scene.hand.length ? rowsOf(groups, standApart, held.clientWidth, cardWidth) : { rows: [], step: 0 };
  for (const [name, pixels] of Object.entries({ w: cardWidth, step, gap: standApart ? step * GAP : 0 })) {
    held.style.setProperty(`--${name}`, `${pixels}px`);
  }
  const slot = ({ id, text }) => {
    const drawn = card(scene.legend, text, "span", { "aria-hidden": true });
    return h(fresh.has(id) ? "button.fresh" : "button", { "data-key": id, "aria-label": drawn.ariaLabel, tabindex: -1 }, drawn);
  };
  held.classList.toggle("grouped", standApart);
  fill(held, rows.map((row) => h("div.cards", {}, row.map((group) => h("span", {}, group.map(slot))))));
  if (!held.contains(document.activeElement)) slots()[0]?.setAttribute("tabindex", 0);
  listener.drawn();
}

function arrange(onnone) {
  const { game, scene } = state;
  const of = JSON.stringify(scene.hand);
  // A hand that could not be split may be so later, when a drawn rank has been shown.
  if (!isGrouped() || scene.ending || (split.of === of && (split.groups.length || !(scene.prompt || onnone)))) return;
  split.of = of;
  const take = ({ groups = [] }) => {
    split = { groups, of };
    draw();
    if (!groups.length) onnone?.();
  };
  arranging((ask) => ask("play/groups", questionOf(game)), take, take);
}

/** Draws the hand of a new scene. It gives whether the hand has the same cards as in the last. */
export function showHand(isByBots) {
  const ids = new Set(state.scene.hand.map(({ id }) => id));
  const gained = [...ids].filter((id) => !before.has(id));
  const isSame = !gained.length && ids.size === before.size;
  const isDealtAnew = gained.length > ids.size / 2;
  fresh = new Set(isDealtAnew ? [] : [...(isByBots ? fresh : []), ...gained]);
  if (isDealtAnew) split = { groups: [], of: null };
  before = ids;
  draw();
  arrange();
  return isSame;
}

export function toggleGrouping(onnone) {
  remember("grouped", !isGrouped());
  draw();
  arrange(onnone);
}

/** `allowed` is null if any card may be selected. */
export function markCards(selected, allowed) {
  for (const slot of slots()) {
    slot.setAttribute("aria-pressed", selected.has(idOf(slot)));
    slot.setAttribute("aria-disabled", Boolean(allowed && !allowed.includes(idOf(slot))));
  }
}

export const focusHand = () => slots()[0]?.focus({ preventScroll: true });

/** The cards from where the finger went down to where it is. It may stray above or below the hand. */
function sweep({ clientX, clientY }) {
  const all = slots();
  const under = document.elementFromPoint(clientX, clientY)?.closest("#held button");
  if (under) slide.to = idOf(under);
  const [first, last] = [slide.from, slide.to].map((id) => all.findIndex((slot) => idOf(slot) === id)).sort((a, b) => a - b);
  const swept = first < 0 ? [] : all.slice(first, last + 1);
  for (const slot of all) slot.classList.toggle("swept", swept.includes(slot));
  return swept.map(idOf);
}

function endSlide() {
  slide = null;
  for (const slot of slots()) slot.classList.remove("swept");
}

/** `toggled(ids)` is called for the cards that are tapped or slid over, and `drawn()` when the cards need their marks. */
export function startHand(callbacks) {
  listener = callbacks;
  roving(held);
  held.addEventListener("pointerdown", (event) => {
    const slot = event.target.closest("button");
    if (!slot || event.button || !event.isPrimary) return;
    slide = { from: idOf(slot), to: idOf(slot) };
    // A bot's turn may draw the hand anew under the finger.
    held.setPointerCapture(event.pointerId);
    sweep(event);
  });
  held.addEventListener("pointermove", (event) => slide && event.isPrimary && sweep(event));
  held.addEventListener("pointercancel", endSlide);
  held.addEventListener("pointerup", (event) => {
    if (!slide || !event.isPrimary) return;
    const ids = sweep(event);
    endSlide();
    slideEnded = event.timeStamp;
    listener.toggled(ids);
  });
  held.addEventListener("click", ({ target, detail, timeStamp }) => {
    const slot = target.closest("button");
    if (slot && (!detail || timeStamp - slideEnded > CLICK_MS)) listener.toggled([idOf(slot)]);
  });
  new ResizeObserver(draw).observe($("#play"));
}
