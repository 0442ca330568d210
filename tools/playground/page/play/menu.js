// What the table has no room for: the working of the score, the standing, the turns so far, the record, a typed move.

import { latest } from "../api.js";
import { laidOut, titleOf } from "../cards.js";
import { $, download, failure, fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t, withMinus, withSign } from "../messages.js";
import { onSubmit, onTyped } from "../typing.js";
import { goOn, questionOf, state, take } from "./game.js";
import { hasCounter } from "./ring.js";

const menu = $("#play-menu");
const typed = $("#typed input");
const asking = latest($("#log"));
const recording = latest($("#record"));

export const isMenuOpen = () => menu.open;

const complain = (refusal) => fill($("#menu-failure"), failure(refusal));

/** Each row has a heading and then a value for each seat. The columns go round the table from the person's. */
function bySeat(caption, rows) {
  const { seats } = state.scene;
  const head = h("tr", {}, h("th", { scope: "col" }, caption), seats.map(({ name }) => h("th", { scope: "col" }, name)));
  const row = ({ title, explanation, values }) => [
    h("tr", {}, h("th", { scope: "row" }, title), seats.map(({ seat }) => h("td", {}, withMinus(values[seat])))),
    explanation && h("tr.explanation", {}, h("td", { colspan: seats.length + 1 }, explanation)),
  ];
  return h("table", {}, h("thead", {}, head), h("tbody", {}, rows.map(row)));
}

function standing({ earlier = [] }, { seats, ending }) {
  const signed = (scores) => Object.fromEntries(Object.entries(scores).map(([seat, score]) => [seat, withSign(score)]));
  const last = ending ? [{ scores: Object.fromEntries(ending.finishers.map(({ seat, score }) => [seat, score])) }] : [];
  const deals = [...earlier, ...last].map(({ scores }, at) => ({ title: t("Deal {deal}", { deal: at + 1 }), values: signed(scores) }));
  const sums = { title: t("In all"), values: signed(Object.fromEntries(seats.map(({ seat, sum }) => [seat, sum]))) };
  return deals.length > 0 && bySeat(t("The match"), [...deals, sums]);
}

function drawChronicle({ lines, numbers, working }) {
  const { seats, legend } = state.scene;
  const line = ({ seat, text, play }) =>
    seat === null
      ? h("li.muted", {}, text)
      : h("li", {}, h("b", {}, seats.find((one) => one.seat === seat).name), play ? [laidOut(legend, play), titleOf(legend, play.combination)] : text);
  fill($("#working"), working && bySeat(t("The score's working"), working));
  fill($("#numbers"), numbers.length > 0 && bySeat("", numbers));
  fill($("#log"), lines.map(line).reverse());
}

const drawSwitch = () => $("#has-counter").setAttribute("aria-checked", hasCounter());

/** Draws the menu for the scene, if it is open. */
export function refreshMenu() {
  const { game, scene } = state;
  if (!menu.open) return;
  fill($("#standing"), game.match && standing(game, scene));
  fill($("#dealt-from"), t("Seat {number}, seed {seed}", { number: game.seat + 1, seed: game.seed }));
  $("#typed").hidden = !scene.prompt;
  drawSwitch();
  asking((ask) => ask("play/log", questionOf(game)), drawChronicle, complain);
}

export function openMenu() {
  for (const part of ["#working", "#numbers", "#log", "#menu-failure"]) fill($(part));
  typed.value = recall("typed-move") ?? "";
  menu.showModal();
  menu.scrollTop = 0;
  refreshMenu();
}

export const closeMenu = () => menu.close();

/** A typed move has been taken. */
export function forgetTypedMove() {
  if (!menu.open) return;
  remember("typed-move", "");
  menu.close();
}

function downloadRecord() {
  const { rules, seat, carry, earlier = [], ...game } = state.game;
  recording(
    (ask) => ask("play/record", { ...rules, ...game, earlier: earlier.map(({ turns }) => turns) }),
    ({ record }) => download(`${game.match ? "match" : "deal"}-${game.seed}.txt`, record),
    complain,
  );
}

/** `oncounter` is called when the card counter has been switched on or off. */
export function startMenu(oncounter) {
  $("#more").addEventListener("click", openMenu);
  menu.addEventListener("close", goOn);
  menu.addEventListener("click", ({ target }) => target === menu && menu.close());
  $("#record").addEventListener("click", downloadRecord);
  $("#has-counter").addEventListener("click", () => {
    remember("counter", !hasCounter());
    drawSwitch();
    oncounter();
  });
  onTyped(typed, () => remember("typed-move", typed.value));
  onSubmit($("#typed"), () => typed.value.trim() && take({ move: typed.value }, complain));
}
