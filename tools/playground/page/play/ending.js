// The end of a deal or a match: who has won and why, the order out, and the scores.

import { cards } from "../cards.js";
import { h } from "../dom.js";
import { sentences, t, withCommas, withSign } from "../messages.js";
import { medal } from "./ring.js";

function results({ ending, seats, legend }, isAMatch) {
  const winners = (ending.match ?? ending.deal).winners;
  const row = ({ seat, place, left, score, levels }) => {
    const { name, tags, sum, is_ours: isOurs } = seats.find((one) => one.seat === seat);
    return h(
      winners.includes(seat) ? "tr.winner" : "tr",
      { "data-ours": isOurs },
      h("td", {}, place && medal(place)),
      h("th", { scope: "row" }, name, tags.length > 0 && h("small", {}, withCommas(tags))),
      h("td.left-over", {}, cards(legend, left, "tiny")),
      h("td.score", {}, withSign(score)),
      isAMatch && [h("td.sum", {}, withSign(sum)), levels.map((level) => h("td", {}, level))],
    );
  };
  const titles = [t("This deal"), t("In all"), ...ending.level_titles];
  const head = h("thead", {}, h("tr", {}, h("td", { colspan: 3 }), titles.map((title) => h("th", { scope: "col" }, title))));
  return h("table", {}, isAMatch && head, h("tbody", {}, ending.finishers.map(row)));
}

/** `onworking` shows the working of the score, and `onnext` deals. */
export function endingOf(scene, isAMatch, { onworking, onnext }) {
  const { deal, match, why, score, terms } = scene.ending;
  const { headline, outcome } = match ?? deal;
  const next = scene.carry ? t("Next deal") : isAMatch ? t("New match") : t("Deal again");
  return [
    h("h3", { "data-outcome": outcome }, headline),
    h(
      "div.account",
      {},
      h("p", {}, sentences(match && t("The last deal: {result}.", { result: deal.headline }), why, score)),
      terms.length > 0 && h("p.terms", {}, terms.map((term) => h("span", {}, term))),
      results(scene, isAMatch),
    ),
    h(
      "div.onward",
      {},
      h("button", { "data-key": "working", onclick: onworking }, t("The score's working")),
      h("button.primary", { "data-key": "next", onclick: onnext }, next),
    ),
  ];
}
