// What differs from the parent, or from any bundled game.

import { latest } from "../api.js";
import { $, failure, fill, h } from "../dom.js";
import { t } from "../messages.js";
import { on, ruleset } from "../ruleset.js";
import { addView, isInSight } from "../tabs.js";

function draw({ against, sections }) {
  const line = (text) => h(text.startsWith(" ") ? "li.under" : "li", {}, text.trim());
  const section = ({ heading, lines }) => [h("h3", {}, heading), h("ul", {}, lines.map(line))];
  let content = h("p.empty", {}, t("These rules extend no others. Choose a game to compare them with."));
  if (sections.length) content = [h("p.muted", {}, t("Compared with {game}.", { game: against })), sections.map(section)];
  else if (against !== null) content = h("p.empty", {}, t("These rules play the same as {game}.", { game: against }));
  fill($("#difference"), content);
}

export function startChanges() {
  let bundled = [];
  /** A copy of a bundled game is compared with that game. A copy from elsewhere still bears its name. */
  const copied = () => ruleset.draft.copied ?? bundled.find((name) => name === ruleset.outline.name) ?? null;
  const asking = latest($("#difference"));
  function refresh() {
    if (!ruleset.loaded) return;
    const question = { ...ruleset.loaded, against: $("#against").value || copied(), quick: true };
    asking((ask) => ask("diff", question), draw, (refusal) => fill($("#difference"), failure(refusal)));
  }
  on("games", ({ rulesets: games }) => {
    bundled = games.map(({ name }) => name);
    const { value, firstChild } = $("#against");
    fill($("#against"), firstChild, games.map(({ name, title }) => h("option", { value: name }, title)));
    $("#against").value = value;
    if (isInSight("changes")) refresh();
  });
  on("opened", () => {
    $("#against").value = "";
    fill($("#difference"));
  });
  $("#against").addEventListener("change", refresh);
  addView("changes", refresh);
}
