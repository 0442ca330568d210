// Draws what one seat knows of a deal with real cards. The seats are counted from the person.

import { card, cards, faceOf, laidOut } from "../cards.js";
import { h, roving } from "../dom.js";
import { plural, t } from "../messages.js";

/** A turn as its cards, or else as its words. */
export function turnShown(legend, { play, card: named, label }, size = "tiny") {
  if (play) return laidOut(legend, play, size);
  return named ? cards(legend, [named], size) : h("span.word", {}, label);
}

/** Each seat has its last turn, if that was within the last round. `onpick(seat)` is for a turn out of order. */
export function seatsOf({ seats, turn, history, legend }, picked, onpick) {
  const round = history.slice(1 - seats.length);
  function seat({ name, cards: count, tags, prompt }, at) {
    const last = at !== turn && round.findLast((each) => each.seat === at)?.turn;
    return h(
      at === turn && picked === null ? "button.due" : "button",
      { "aria-pressed": at === picked, "aria-current": at === turn, "data-key": `seat-${at}`, disabled: prompt ? null : "", onclick: () => onpick(at) },
      h("b", {}, name),
      h("span", {}, plural("{count} card", "{count} cards", count)),
      h("small", {}, [...tags, last && !last.play && last.label].filter(Boolean).join(" · ")),
    );
  }
  return h("div.seats", { role: "group", "aria-label": t("The players") }, seats.map(seat));
}

export const tableOf = ({ seats, table, played_by: playedBy, legend }) =>
  table && h("p.to-beat", {}, h("span", {}, t("{player} played", { player: seats[playedBy].name })), laidOut(legend, table));

/** The facts of the deal share a line with its heading. */
export function unseenOf({ unseen, legend, facts }) {
  function rank({ rank: text, count }) {
    const { title, rank: name, cap } = faceOf(legend, text);
    return h(count ? "li" : "li.gone", {}, cap ? cards(legend, [text], "tiny") : h("span", {}, title || name), h(count > 9 ? "b.many" : "b", {}, count));
  }
  return [
    h("div.caption", {}, h("h3", {}, t("Unseen cards")), facts.map((fact) => h("span", {}, fact))),
    h("ul.unseen", { "aria-label": t("Unseen cards") }, unseen.map(rank)),
  ];
}

/** With `onpick(at)`, the cards can be chosen. `picked` has the places of those that are. */
export function handOf({ hand, legend }, picked, onpick) {
  const button = (text, at) =>
    card(legend, text, "button", { "aria-pressed": picked.includes(at), tabindex: at === hand.length - 1 ? 0 : -1, "data-key": `card-${at}`, onclick: () => onpick(at) });
  const shown = onpick ? roving(h("div.cards.apart", {}, hand.map(button).reverse())) : cards(legend, hand.toReversed(), "tiny");
  return h("div.held", { role: "group", "aria-label": t("Your hand") }, h("h3", {}, onpick ? t("Or choose from your hand") : t("Your hand")), shown);
}

export function historyOf({ history, seats, legend }) {
  const item = ({ seat, turn }) => h("li", {}, h("span.muted", {}, seats[seat].name), turn.card ? turn.label : turnShown(legend, turn));
  return history.map(item).reverse();
}
