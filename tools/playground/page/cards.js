// Draws cards. The server says what is on each face.

import { h } from "./dom.js";
import { t } from "./messages.js";

// Asks for the plain glyph, which takes the card's colour, and not an emoji.
const AS_TEXT = "\ufe0e";

const JOKER_SIGN = "★";
const JOKER_PRINT = "JOKER";

/** Whether a name is too wide for a card's corner. Chinese characters are twice as wide as letters. */
const isWordy = (name) => name.replace(/\p{sc=Han}/gu, "--").length > 2;

export function face({ rank, title, suit, red, wild, joker, cap }, tag = "span", attributes = { role: "img" }) {
  const name = title || rank;
  const ownSuit = suit === JOKER_SIGN ? "" : suit;
  const sign = (joker || suit) && (ownSuit || JOKER_SIGN) + AS_TEXT;
  const kinds = { red, wild, joker, cap, suitless: !sign, narrow: /^\w\w$/.test(name), wordy: isWordy(name), chinese: /\p{sc=Han}/u.test(name) };
  return h(
    [tag, "card", ...Object.keys(kinds).filter((kind) => kinds[kind])].join("."),
    { "aria-label": name + ownSuit, title: wild ? t("A wild card") : null, ...attributes },
    h("span.index", {}, name && h("b", { "data-print": cap ? JOKER_PRINT : null }, name), ownSuit && h("i", {}, sign)),
    h("span.pip", {}, !cap && (sign || name)),
  );
}

const known = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

export const faceOf = (legend, text) => known(legend.faces, text) ?? { rank: text, suit: "", red: false };

export const card = (legend, text, ...rest) => face(faceOf(legend, text), ...rest);

export const cards = (legend, texts, size = "small") => h(`span.cards.${size}`, {}, texts.map((text) => card(legend, text)));

/** A card as the person would type it. */
export const labelOf = (legend, text) => known(legend.faces, text)?.label || text;

/** A wild card in the place of another: it has the rank that it stands for, and a star where a suit would be. */
function standIn(legend, text, value) {
  const name = t("{card} as {value}", { card: labelOf(legend, text), value: labelOf(legend, value) });
  const { rank, title } = faceOf(legend, value);
  const drawn = face({ rank, title, suit: "☆", wild: true }, "span", { role: "img", "aria-label": name, title: name });
  drawn.classList.add("stand-in");
  return drawn;
}

/** A move's cards as they are laid down, with each wild card in its place. */
export const laidOut = (legend, { laid_out: texts, stands_for: values }, size = "tiny") =>
  h(`span.cards.${size}`, {}, texts.map((text, at) => (values[at] ? standIn(legend, text, values[at]) : card(legend, text))));

export const titleOf = (legend, combination) => known(legend.titles, combination) ?? combination;

/** A move's text says more than its cards where these have several readings. */
export const declared = (move) => move.move !== move.cards;

export function readingOf(legend, move) {
  const combination = titleOf(legend, move.combination);
  return declared(move) ? t("{combination} ({cards})", { combination, cards: move.label }) : combination;
}

/** Moves as buttons, under the title of their combination. */
export function moveGroup(legend, combination, moves, onpick, more = "") {
  const button = (move) =>
    h(
      "button.move",
      { "aria-label": move.label, "data-key": move.move, onclick: () => onpick(move) },
      laidOut(legend, move),
      declared(move) && h("small", {}, move.label),
    );
  return h(
    "div.move-group",
    {},
    h("h4", {}, titleOf(legend, combination)),
    h("div", {}, moves.map(button), more && h("span.muted", {}, more)),
  );
}
