// The evenings of the score keeper, of which the last is open.
//
// An evening has the time that it `began`, the players' `names`, its `rows`, and other rows for `undo` and `redo`.
// A row has the `answers` for one deal, the number of the text of the `rules` that scored it, its `scores`, and the `match` after it.

import { orRefusal } from "../api.js";
import { recall } from "../memory.js";
import { t } from "../messages.js";
import { same } from "../ruleset.js";
import { store } from "./storing.js";

const UNDONE_AT_MOST = 10;

let kept;

const blank = (names) => ({ began: Date.now(), names, rows: [], undo: [], redo: [], entering: null });

export function recallEvenings() {
  kept = recall("score") ?? { texts: [], evenings: [blank(null)] };
}

export const evening = () => kept.evenings.at(-1);
export const earlierEvenings = () => kept.evenings.slice(0, -1).reverse();

export function change(changes) {
  Object.assign(evening(), changes);
  store("score", kept);
}

/** As many names as the rules or any row have seats. */
export function namesOf({ names, rows }, players = 0) {
  const length = Math.max(players, ...rows.map((row) => row.scores.length));
  return Array.from({ length }, (_, seat) => names?.[seat] || t("Player {number}", { number: seat + 1 }));
}

export function numberOfRules({ text }) {
  if (!kept.texts.includes(text)) kept.texts.push(text);
  return kept.texts.indexOf(text);
}

export const rulesOf = (row) => ({ text: kept.texts[row.rules] });

/** What the deal at some place of the rows is told of the match. */
export const matchBefore = (rows, at) => ({ carry: rows[at - 1]?.match?.carry ?? null });

/**
 * The rows with one replaced, added at the end, or else removed. A match is carried on through the later ones, each
 * under its own rules. One that can no longer be scored stays as it is.
 */
export async function rowsWith(ask, old, at, ...replacement) {
  const rows = old.toSpliced(at, 1, ...replacement);
  let told = old[at]?.match ?? null;
  for (let later = at + replacement.length; later < rows.length && !same(told, rows[later - 1]?.match ?? null); later++) {
    const row = rows[later];
    const { scores, match } = await orRefusal(ask("score", { ...rulesOf(row), ...matchBefore(rows, later), answers: row.answers }));
    told = row.match;
    if (scores?.length) rows[later] = { ...row, scores, match };
  }
  return rows;
}

export function changeRows(rows) {
  change({ rows, entering: null, undo: [...evening().undo, evening().rows].slice(-UNDONE_AT_MOST), redo: [] });
}

/** Takes the rows from "undo" or "redo", and leaves the present ones in the other. */
export function restore(from, to) {
  const { rows, [from]: taken, [to]: left } = evening();
  if (taken.length) change({ rows: taken.at(-1), [from]: taken.slice(0, -1), [to]: [...left, rows] });
}

/** Opens an earlier evening, or else a new one with the same players. The open one is kept if it has any deal. */
export function openEvening(other = blank(evening().names)) {
  Object.assign(evening(), { undo: [], redo: [] });
  kept.evenings = [...kept.evenings.filter((each) => each !== other && each.rows.length), other];
  change({});
}

/** Gives a function that brings it back. */
export function removeEvening(other) {
  const [from, at] = [kept, kept.evenings.indexOf(other)];
  kept.evenings.splice(at, 1);
  change({});
  return () => {
    if (from !== kept) return;
    kept.evenings.splice(Math.min(at, kept.evenings.length - 1), 0, other);
    change({});
  };
}
