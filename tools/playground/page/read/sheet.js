// The rule sheet.

import { latest } from "../api.js";
import { face } from "../cards.js";
import { $, download, failure, fileName, fill, h } from "../dom.js";
import { t } from "../messages.js";
import { on, ruleset } from "../ruleset.js";
import { addView } from "../tabs.js";

function part({ text, name, cards }) {
  if (name) return h("div", {}, h("b", {}, name), " ", h("span.muted.local", {}, text));
  if (!cards.length) return h("div", {}, text);
  const groups = cards.map((group, index) => [index > 0 && h("span.plus", {}, "+"), group.map((one) => face(one))]);
  return h("div.cards.tiny", {}, groups);
}

function section({ heading, paragraphs, headings, rows, has_figures }) {
  const row = (cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell.map(part))));
  const head = h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text))));
  return [
    h("h3", {}, heading),
    paragraphs.map((text) => h("p", {}, text)),
    rows.length > 0 && h(has_figures ? "table.figures" : "table", {}, head, h("tbody", {}, rows.map(row))),
  ];
}

function draw({ title, note, sections, html }) {
  const save = h("button", { onclick: () => download(fileName(title, "html"), html, "text/html") }, t("Download the sheet"));
  const heading = h("div.heading", {}, h("h2", {}, title), h("div.row", {}, h("button", { onclick: () => print() }, t("Print")), save));
  fill($("#sheet"), heading, note && h("p.muted", {}, note), sections.map(section));
}

export function startSheet() {
  const asking = latest($("#sheet"));
  const refused = (refusal) => fill($("#sheet"), failure(refusal));
  on("opened", () => fill($("#sheet")));
  addView("sheet", () => asking((ask) => ask("sheet", ruleset.loaded), draw, refused));
}
