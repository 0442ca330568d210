// Who beats whom, as a grid. A grid shows cycles and exceptions, which a ranking cannot.

import { latest } from "../api.js";
import { $, failure, fill, h, roving } from "../dom.js";
import { sentences, t } from "../messages.js";
import { on, ruleset } from "../ruleset.js";
import { addView } from "../tabs.js";
import { tryCase } from "../try/try.js";

function draw({ titles, links }) {
  const names = Object.keys(titles);
  const linked = new Map(links.map((link) => [`${link.by}\n${link.over}`, link]));
  function cell(by, over) {
    const link = linked.get(`${by}\n${over}`);
    if (!link) return h("td");
    const places = { by: titles[by], over: titles[over] };
    const words = link.always ? t("{by} always beats {over}", places) : t("{by} sometimes beats {over}", places);
    const title = t("{claim}, as {hand} on {table}", { claim: words, hand: link.hand_label, table: link.table_label });
    const attributes = { "aria-label": words, title, onclick: () => tryCase(link.hand_label, link.table_label) };
    return h("td", {}, h(`button.${link.always ? "always" : "sometimes"}`, attributes));
  }
  const row = (by) => h("tr", {}, h("th", { scope: "row" }, titles[by]), names.map((over) => cell(by, over)));
  const columns = names.map((over) => h("th", { scope: "col" }, h("span", {}, titles[over])));
  const corner = h("td.corner", {}, t("on the table →"), h("br"), t("played ↓"));
  const grid = h("table", {}, h("thead", {}, h("tr", {}, corner, columns)), h("tbody", {}, [...names].reverse().map(row)));
  const scroller = roving(h("div.grid", {}, grid));
  const help = h("span", {}, t("Choose a square to try a case."));
  fill(
    $("#chart"),
    h("div.heading", {}, h("h2", {}, t("Who beats whom"))),
    h(
      "p.muted.key",
      {},
      h("span", {}, h("i.always"), t("always")),
      h("span", {}, h("i.sometimes"), t("depending on the cards")),
      help,
    ),
    scroller,
  );
  if (scroller.scrollWidth > scroller.clientWidth) help.textContent = sentences(help.textContent, t("Slide sideways for the rest."));
}

export function startChart() {
  const asking = latest($("#chart"));
  const refused = (refusal) => fill($("#chart"), failure(refusal));
  on("opened", () => fill($("#chart")));
  addView("chart", () => asking((ask) => ask("chart", ruleset.loaded), draw, refused));
}
