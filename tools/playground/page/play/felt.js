// Draws a game: the seats, the table, the hand, the turns so far and the score.

import { card, cards, readingOf } from "../cards.js";
import { capital, h, roving } from "../dom.js";
import { plural, sentences, t } from "../messages.js";

const seatName = (seat, own) => (seat === own ? t("You") : t("Seat {seat}", { seat }));

function seatBox(position, seat, own) {
  const { cards: count, team_title: team, points, shown } = position.seats[seat];
  const last = position.history.findLast((turn) => turn.seat === seat);
  const said = last?.play ? cards(position.legend, last.play.laid_out, "tiny") : last && h("span.said", {}, last.label);
  const held = plural("{count:,} card", "{count:,} cards", count);
  const taken = points && plural("{count:,} point", "{count:,} points", points);
  return h(
    "div.seat",
    { "aria-current": position.turn === seat, "aria-label": seatName(seat, own), role: "group" },
    h(
      "div.who",
      {},
      h("span.back", { title: held, "aria-label": held, role: "img" }, count),
      h("div", {}, h("b", {}, seatName(seat, own)), h("small", {}, [team, taken].filter(Boolean).join(" · "))),
    ),
    seat !== own && h("div.last", {}, position.turn === null ? cards(position.legend, shown, "tiny") : said),
    position.turn !== null && shown.length > 0 && h("div.known", {}, h("small", {}, t("Holds")), cards(position.legend, shown, "tiny")),
  );
}

function middle({ turn, turns, history, table, legend, working, plays }, own) {
  if (turn === null) {
    const score = working.at(-1).values[own];
    return [h("h3", {}, t("The deal is over")), h("p", {}, t("You score {score}.", { score }))];
  }
  if (!table) {
    const redealt = turns.length > 0 && !history.length && t("The cards were dealt again.");
    const yours = plays.length ? t("You lead.") : t("Your turn.");
    return h("p", {}, sentences(redealt, turn === own ? yours : t("Seat {seat} is to move.", { seat: turn })));
  }
  const [play, seat] = [capital(readingOf(legend, table.play)), table.seat];
  const caption = seat === own ? t("{play}, from you", { play }) : t("{play}, from seat {seat}", { play, seat });
  return [cards(legend, table.play.laid_out, "fan"), h("p", {}, caption)];
}

/** What has happened, other than turns, since the person's own last turn. */
function recent({ history, events }, own) {
  const since = history.findLastIndex((turn) => turn.seat === own);
  return sentences(...events.filter(({ after }) => after > since).map(({ text }) => text));
}

/** `ontoggle` is given the place of a card in the hand. */
export function felt(position, own, ontoggle) {
  const { seats, hand, legend, titled_facts: facts } = position;
  const others = seats.slice(1).map((_, step) => (own + 1 + step) % seats.length);
  const held = (text, at) =>
    card(legend, text, "button", { "data-key": at, tabindex: at ? -1 : 0, onclick: () => ontoggle(at) });
  const fact = ({ title, value }) => h("span.fact", {}, title, " ", h("b", {}, value));
  return h(
    "div.felt",
    {},
    h("div.seats", {}, others.map((seat) => seatBox(position, seat, own))),
    h("div.middle", { role: "status" }, middle(position, own)),
    h("p.recent", { role: "status" }, recent(position, own)),
    h("div.own", {}, seatBox(position, own, own), h("div.facts", {}, facts.map(fact))),
    roving(h("div.cards.fan", { id: "held", role: "group", "aria-label": t("Your hand") }, hand.map(held))),
  );
}

export function log({ history, events, legend }, own) {
  const line = ({ seat, label, play }) =>
    h("li", {}, h("b", {}, seatName(seat, own)), play ? [cards(legend, play.laid_out, "tiny"), readingOf(legend, play)] : label);
  const told = (turns) => events.filter(({ after }) => after === turns).map(({ text }) => h("li.muted", {}, text));
  return [told(0), history.map((turn, at) => [line(turn), told(at + 1)])];
}

export function working({ working: terms, seats }, own) {
  if (!terms) return null;
  const column = ({ team_title: team }, seat) => h("th", { scope: "col" }, seatName(seat, own), team && h("small", {}, team));
  const row = ({ title, explanation, values }) =>
    h("tr", {}, h("th", { scope: "row" }, title, h("small", {}, explanation)), values.map((value) => h("td", {}, value)));
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("The score's working")), seats.map(column)));
  return h("table", {}, head, h("tbody", {}, terms.map(row)));
}
