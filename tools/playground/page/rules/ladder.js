// Draws a ladder with its strongest rung on top. Rungs move by buttons, and can be joined and parted.

import { h } from "../dom.js";
import { t, withCommas } from "../messages.js";
import { example, putBackButton, remarksOn } from "./controls.js";
import { change, isPending, state } from "./edits.js";

/** The keys of the ladders that show their buttons for joining rungs. */
export const joining = new Set();

/** The rungs as they will stand when the waiting moves are made. */
function rungsOf(ladder) {
  const rungs = [...ladder.rungs];
  for (const { control, value } of state.pending) {
    const at = rungs.findIndex((rung) => rung.some(({ key }) => key === control));
    const other = at + { up: 1, down: -1 }[value];
    if (rungs[at] && rungs[other]) [rungs[at], rungs[other]] = [rungs[other], rungs[at]];
  }
  return rungs;
}

const moveButton = (kind, key, move, attributes, ...children) =>
  h(`button.${kind}`, { ...attributes, "data-key": `${key}:${move}`, onclick: () => change(key, move) }, children);

function rungRow(rung, index, rungs, isJoining) {
  const [{ key }] = rung;
  const keys = rung.map((play) => play.key);
  const name = withCommas(rung.map((play) => play.title));
  const joint = ({ key, title }) =>
    isJoining
      ? moveButton("joint", key, "part", { "aria-label": t("Give {name} a rung of its own", { name: title }) }, t("Separate these"))
      : h("span.equal", {}, t("on the same rung as"));
  const play = (each, place) => [h("div.about.pictured", {}, h("b", {}, each.title), example(each.example)), place > 0 && joint(each)];
  return h(
    `li.rung.${rung.some((each) => each.moved) ? "changed" : ""}`,
    { "data-key": `${key}:row`, "aria-busy": isPending(keys) || null },
    h("span.level", { "aria-hidden": true }, index + 1),
    h("div.plays", {}, rung.map(play).reverse()),
    moveButton("arrow.up", key, "up", { "aria-label": t("Move up: {name}", { name }), "aria-disabled": index === rungs.length - 1 }),
    moveButton("arrow.down", key, "down", { "aria-label": t("Move down: {name}", { name }), "aria-disabled": index === 0 }),
    remarksOn(keys),
    isJoining && index > 0 && moveButton("joint", key, "join", { "aria-label": t("Put {name} on the rung below", { name }) }, t("Put these on one rung")),
  );
}

export function ladderBox(ladder, draw) {
  const { key, title } = ladder;
  const isJoining = joining.has(key);
  function onclick() {
    if (!joining.delete(key)) joining.add(key);
    draw();
  }
  return h(
    "div.ladder",
    { "data-key": `${key}:row` },
    h(
      "div.caption",
      {},
      h("h4", {}, title),
      h("button.link", { "aria-pressed": isJoining, "data-key": `${key}:joining`, onclick }, isJoining ? t("Done") : t("Shared rungs")),
    ),
    h("ol.box", { "aria-label": title }, rungsOf(ladder).map((rung, index, all) => rungRow(rung, index, all, isJoining)).reverse()),
    h("div.differences", {}, ladder.changed && h("p.difference", {}, h("span", {}, t("Not the usual order")), putBackButton(key, title))),
    remarksOn([key]),
  );
}
