// Lint findings, on their lines and in a list.

import { latest, orRefusal } from "../api.js";
import { $, download, fill, h } from "../dom.js";
import { goTo, markProblems, setParents } from "./editor.js";
import { plural, t, withCommas } from "../messages.js";
import { current, on, ruleset } from "../ruleset.js";
import { isInSight, onShown } from "../tabs.js";
import { tryCase } from "../try/try.js";

const LEVELS = {
  error: { title: () => t("error"), tally: (count) => plural("{count:,} error", "{count:,} errors", count) },
  warning: { title: () => t("warning"), tally: (count) => plural("{count:,} warning", "{count:,} warnings", count) },
  note: { title: () => t("note"), tally: (count) => plural("{count:,} note", "{count:,} notes", count) },
};

const isUnmet = ({ code, layer, witnesses }) => code === "failed-example" && layer === 0 && witnesses.length > 0;

/** Under the form, an example that fails is said in a player's words, with the way to a rule that would meet it. */
function unmetItem({ words, hand, table, options }) {
  const said = [h("b", {}, t("At our table: {example}", { example: words })), h("br"), t("The rules do not say so yet")];
  return h("li.notice", {}, h("span", {}, said), h("button", { onclick: () => tryCase(hand, table, { options }) }, t("Settle it")));
}

function item(problem, isSaidForPlayers) {
  const { level, layer, file, line, message, remedy, code, record } = problem;
  return h(
    isSaidForPlayers || level === "note" ? "li.for-authors" : "li",
    {},
    h(
      `button.${level}`,
      { onclick: () => goTo(problem) },
      h("b", {}, LEVELS[level].title()),
      h("span", {}, message, remedy && h("em", {}, ` ${remedy}`)),
      h("small", { title: code }, layer ? `${file}:${line}` : t("line {line}", { line })),
    ),
    record && h("button.link", { onclick: () => download(`${code}.txt`, record) }, t("Download the deal that shows it")),
  );
}

function show(problems, tally, unmet = []) {
  markProblems(problems.filter((problem) => problem.layer === 0));
  fill($("#problems"), problems.map((problem) => item(problem, unmet.length > 0 && isUnmet(problem))));
  fill($("#unmet"), unmet.map(unmetItem));
  $("#tally").textContent = tally;
}

function tallyOf(problems) {
  const counts = Object.keys(LEVELS).map((level) => [problems.filter((p) => p.level === level).length, level]);
  const parts = counts.filter(([count]) => count).map(([count, level]) => LEVELS[level].tally(count));
  return withCommas(parts) || t("No problems");
}

/** Lint is the slowest of the usual questions, so it waits until its findings can be seen. */
export function startProblems() {
  const linting = latest($("#findings"));
  let isDue = false;
  function lint() {
    if (!isDue || !isInSight("rules-pane")) return;
    isDue = false;
    const question = current();
    linting(
      async (ask) => {
        const found = await ask("lint", question);
        return { ...found, ...(found.problems.some(isUnmet) && (await orRefusal(ask("examples", question)))) };
      },
      ({ problems, parents, examples = [], failing }) => {
        if (question.text !== ruleset.text) return;
        setParents(parents);
        show(problems, tallyOf(problems), examples.filter(({ number }) => failing.includes(number)));
      },
      (refusal) => show([], t("Not checked: {cause}", { cause: refusal.message })),
    );
  }
  on("opened", () => show([], t("Checking…")));
  on("changed", () => (isDue = true));
  for (const event of ["loaded", "failed"]) on(event, () => setTimeout(lint));
  onShown(() => (ruleset.loaded || !$("#stale").hidden) && setTimeout(lint));
}
