// Breaks a hand into rows that fit a width. A row's length is counted in steps, each from one card to the next.

/** The room between two groups, in steps. */
export const GAP = 0.7;

// The least step, as a share of a card's width. One row is kept only while it is easy to tap.
const LEAST_IN_ONE_ROW = 0.5;
const LEAST = 0.39;
const MOST = 0.62;

const lengthOf = (row, gap) => row.flat().length - 1 + gap * (row.length - 1);

function packed(groups, gap, longest) {
  const rows = [[]];
  for (const group of groups) {
    if (rows.at(-1).length && lengthOf([...rows.at(-1), group], gap) > longest) rows.push([]);
    rows.at(-1).push(group);
  }
  return rows;
}

/** The most even way to put the groups into so many rows, or null. */
function evenly(groups, gap, count, longest) {
  for (let length = Math.min(lengthOf(groups, gap) / count - 1, longest); ; length = Math.min(length + 0.5, longest)) {
    const rows = packed(groups, gap, length);
    if (rows.length <= count && rows.every((row) => lengthOf(row, gap) <= longest)) return rows;
    if (length >= longest) return null;
  }
}

/**
 * Gives the `rows`, each a list of groups, and the `step` in pixels. Groups that stand apart stay whole unless one is
 * longer than a row. Others, which are ranks, are broken where that saves a row.
 */
export function rowsOf(groups, standApart, width, cardWidth) {
  const [gap, room] = [standApart ? GAP : 0, Math.max(width - cardWidth, cardWidth)];
  for (let count = 1; ; count++) {
    const longest = room / (cardWidth * (count === 1 ? LEAST_IN_ONE_ROW : LEAST));
    const pieces = groups.flatMap((group) => (group.length - 1 > longest ? group.map((card) => [card]) : [group]));
    const rows = evenly(pieces, gap, count, longest) ?? (!standApart && evenly(groups.flat().map((card) => [card]), 0, count, longest));
    if (rows) return { rows, step: Math.min(cardWidth * MOST, ...rows.map((row) => room / Math.max(1, lengthOf(row, gap)))) };
  }
}
