// Solves the hand and table that are being tried, against other open hands.

import { latest } from "../api.js";
import { cards, declared } from "../cards.js";
import { $, failure, fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { plural, sentences, t } from "../messages.js";
import { on, ruleset } from "../ruleset.js";
import { onSubmit, onTyped } from "../typing.js";

const MOST_SHOWN = 40;

const others = $("#endgame input");
const asking = latest($("#solution"));

/** A solution is of no use once the cards or the rules have changed. */
export function forgetSolution() {
  asking(async () => null, () => fill($("#solution")));
  fill($("#solution"));
}

function turn({ label, play }) {
  if (!play) return h("span.tag", {}, label);
  return h("span.turn", { "aria-label": label }, cards(ruleset.outline.legend, play.laid_out, "tiny"), declared(play) && h("small", {}, label));
}

function draw({ wins, by, score, moves, line, nodes }) {
  const searched = plural("{count:,} position searched.", "{count:,} positions searched.", nodes);
  if (wins === null) {
    const why = sentences(t("The time ran out."), searched);
    return fill($("#solution"), h("div.verdict", {}, h("h3", {}, t("Unknown")), h("p", {}, why)));
  }
  const margin = by === "score" && score !== null && t("With best play its side's score differs from the other's by {score}.", { score });
  const row = (title, ...children) => h("div.move-group", {}, h("h4", {}, title), h("div", {}, children));
  const more = moves?.length > MOST_SHOWN && h("span.muted", {}, t("and {count} more", { count: moves.length - MOST_SHOWN }));
  const step = (one) => h("span.step", {}, h("small", {}, one.seat ? t("seat {seat}", { seat: one.seat }) : t("hand")), turn(one));
  return fill(
    $("#solution"),
    h(
      `div.verdict.${wins ? "yes" : "no"}`,
      {},
      h("h3", {}, wins ? t("✓ The hand can force a win") : t("✕ The hand cannot force a win")),
      h("p", {}, sentences(margin, searched)),
      wins && moves && row(t("Winning moves"), moves.slice(0, MOST_SHOWN).map(turn), more),
      line && row(t("A line"), line.map(step)),
    ),
  );
}

export function startEndgame(handAndTable) {
  on("opened", () => (others.value = recall("endgame") ?? ""));
  onTyped(others, () => {
    remember("endgame", others.value);
    forgetSolution();
  });
  onSubmit($("#endgame"), () => {
    const [hand, table] = handAndTable();
    const hands = [hand ?? "", ...others.value.split(/[/／]/).map((text) => text.trim())];
    fill($("#solution"), h("p.muted", {}, t("Searching…")));
    asking((ask) => ask("solve", { ...ruleset.loaded, hands, table }), draw, (refusal) => fill($("#solution"), failure(refusal)));
  });
}
