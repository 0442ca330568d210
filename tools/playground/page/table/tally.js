// Draws scores: the table of an evening, and the working of one deal.

import { capital, h } from "../dom.js";
import { t, withCommas, withMinus, withSign } from "../messages.js";

/** A score with its sign, which colour only adds to. A player who was not in the deal has none. */
export function signed(score) {
  const kind = !score || score === "0" ? "muted" : score.startsWith("-") ? "loss" : "gain";
  return h(`span.${kind}`, {}, score && withSign(score));
}

const nameCell = (name) => h("th", { scope: "col", translate: "no" }, name);
const wide = (names, kind, ...content) => h(`tr.${kind}`, {}, h("td", { colspan: names.length + 1 }, content));

/** Each term has its words, and under them a value for each player. */
export function working({ teams, working: terms }, names) {
  const cells = (values) => h("tr", {}, values.map((value) => h("td", {}, withMinus(value))));
  const term = ({ title, explanation, values }) =>
    h("tbody", {}, h("tr", {}, h("th", { colspan: values.length, scope: "rowgroup" }, h("b", {}, capital(title)), " ", explanation)), cells(values));
  const head = h("thead", {}, h("tr", {}, names.slice(0, terms[0].values.length).map(nameCell)), teams.length > 0 && cells(teams));
  return h("table.working", { "aria-label": t("How it was scored") }, head, terms.map(term));
}

/** The newest deal is first. `details` stands under the row that is `open`, and `onpick(at)` opens or closes one. */
export function tally({ names, rows, table, standings, open, details, onpick }) {
  const totals = table?.totals ?? [];
  const longest = Math.max(...[totals, ...rows.map((row) => row.scores)].flat().map((score) => score.replace("-", "").length + 1), 1);
  const total = (_, seat) => h(table?.leaders.includes(seat) ? "td.leader" : "td", {}, signed(totals[seat]));
  const standing = ({ title, values }) =>
    h("tr.standing", {}, h("th", { scope: "row" }, title), names.map((_, seat) => h("td", {}, values[seat])));

  function deal({ scores, match }, at) {
    const winners = match?.winners.map((seat) => names[seat]) ?? [];
    const button = h("button", { "aria-expanded": at === open, "aria-label": t("Deal {number}", { number: at + 1 }), "data-key": at }, at + 1);
    return [
      winners.length > 0 && wide(names, "victory", t("The match goes to {names}.", { names: withCommas(winners) })),
      h("tr.deal", { onclick: () => onpick(at) }, h("th", { scope: "row" }, button), names.map((_, seat) => h("td", {}, signed(scores[seat])))),
      at === open && wide(names, "details", details),
    ];
  }

  return h(
    names.length > 4 ? "table.tally.crowded" : "table.tally",
    { "aria-label": t("The scores of this evening"), style: `--signs:${names.length * longest}` },
    h("thead", {}, h("tr", {}, h("td"), names.map(nameCell)), h("tr.totals", {}, h("th", { scope: "row" }, t("Total")), names.map(total))),
    h("tbody", {}, standings.filter(({ values }) => values.join() !== totals.join()).map(standing), rows.map(deal).reverse()),
  );
}
