// Lint findings, on their lines and in a list.

import { latest } from "../api.js";
import { $, download, fill, h } from "../dom.js";
import { goTo, markProblems, setParents } from "./editor.js";
import { plural, t, withCommas } from "../messages.js";
import { current, on, ruleset } from "../ruleset.js";
import { isInSight, onShown } from "../tabs.js";

const LEVELS = {
  error: { title: () => t("error"), tally: (count) => plural("{count:,} error", "{count:,} errors", count) },
  warning: { title: () => t("warning"), tally: (count) => plural("{count:,} warning", "{count:,} warnings", count) },
  note: { title: () => t("note"), tally: (count) => plural("{count:,} note", "{count:,} notes", count) },
};

function item(problem) {
  const { level, layer, file, line, message, remedy, code, record } = problem;
  return h(
    "li",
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

function show(problems, tally) {
  markProblems(problems.filter((problem) => problem.layer === 0));
  fill($("#problems"), problems.map(item));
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
      (ask) => ask("lint", question),
      ({ problems, parents }) => {
        if (question.text !== ruleset.text) return;
        setParents(parents);
        show(problems, tallyOf(problems));
      },
      (refusal) => show([], t("Not checked: {cause}", { cause: refusal.message })),
    );
  }
  on("opened", () => show([], t("Checking…")));
  on("changed", () => (isDue = true));
  for (const event of ["loaded", "failed"]) on(event, () => setTimeout(lint));
  onShown(() => (ruleset.loaded || !$("#stale").hidden) && setTimeout(lint));
}
