// A deal with real cards as it is entered turn by turn, with the advice at the person's own turns.

import { latest } from "../api.js";
import { titleOf } from "../cards.js";
import { $, download, failure, fill, h } from "../dom.js";
import { t } from "../messages.js";
import { cardPicker, textOf } from "../picker.js";
import { ruleset } from "../ruleset.js";
import { onSubmit } from "../typing.js";
import { foot } from "./foot.js";
import { handOf, historyOf, seatsOf, tableOf, turnShown, unseenOf } from "./standing.js";

const SHOWN_AT_FIRST = 4;
const MOST_IN_THE_FOOT = 4;

/** The question for a deal, which has the `text` of its rules, its `answers`, `is_under_way` and its `entries`. */
export const questionOf = ({ text, answers, is_under_way, entries }) => ({ text, answers, is_under_way, entries });

/**
 * A deal also has `steps`, the number of entries before each of the person's, and what is being entered: some `cards`
 * as text, or the places `picked` in the hand. `keep()` stores it, and `leave(isToCorrect)` goes to the first form.
 */
export function follower(view, { keep, leave, plainLegend }) {
  const asking = latest(view);
  const picker = cardPicker({
    legend: () => reply?.view?.legend ?? plainLegend(),
    onchange(pile) {
      deal.cards = pile.text;
      keep();
      showFault("");
      pile.node.scrollIntoView({ block: "nearest" });
    },
  });
  const fault = h("p.failure", { role: "alert" });
  const typing = h("form");
  onSubmit(typing, () => $(".foot .primary", view).click());
  const turns = h("ol");
  const history = h("details.history", {}, h("summary"), turns);
  let deal, reply;
  /** The seat whose turn is being entered out of order, and the readings that the person must choose among. */
  let seat, readings, showsAll;

  const showFault = (reason) => (fault.textContent = reason);

  function take(someReply) {
    [reply, seat, readings, showsAll] = [someReply, null, null, false];
    showFault("");
    draw();
    view.scrollTop = 0;
  }

  /** Asks for the deal with some changes, which are made only if the engine takes them. */
  function attempt(changes, mayHaveReadings = false) {
    const mine = deal;
    const show = (answer) => {
      if (mine !== deal) return;
      if (answer.fault) return showFault(answer.fault.reason);
      if (mayHaveReadings && answer.readings.length) {
        readings = answer.readings;
        return draw();
      }
      Object.assign(deal, changes, { entries: answer.entries });
      keep();
      take(answer);
    };
    asking((ask) => ask("advise", questionOf({ ...deal, ...changes })), show, (refusal) => show({ fault: { reason: refusal.message } }));
  }

  const BLANK = { cards: "", picked: [] };
  const enter = (entry, mayHaveReadings) =>
    attempt({ ...BLANK, entries: [...deal.entries, entry], steps: [...deal.steps, deal.entries.length] }, mayHaveReadings);
  const undo = () => attempt({ ...BLANK, entries: deal.entries.slice(0, deal.steps.at(-1)), steps: deal.steps.slice(0, -1) });

  function enterCards(start, prompt) {
    const text = prompt.is_from_the_hand ? textOf(deal.picked.map((at) => reply.view.hand[at])) : deal.cards;
    if (text) enter(start + text, true);
    else showFault(t("Choose the cards first."));
  }

  function pickCard(at) {
    deal.picked = deal.picked.includes(at) ? deal.picked.filter((other) => other !== at) : [...deal.picked, at];
    keep();
    showFault("");
    draw();
  }

  function pickSeat(at) {
    [seat, readings] = [seat === at ? null : at, null];
    showFault("");
    draw();
  }

  function pictured(offers, isRanked) {
    const { legend } = reply.view;
    const button = (offer, at) =>
      h(
        isRanked && !at ? "button.best" : "button",
        { "aria-label": offer.label, "data-key": offer.entry, onclick: () => enter(offer.entry) },
        turnShown(legend, offer, isRanked && !at ? "large.apart" : "tiny"),
        h("span.about", {}, offer.play && titleOf(legend, offer.play.combination), isRanked && !at && h("span.tag", {}, t("Advised"))),
      );
    // A pass is last, and stays in sight.
    const isShown = (offer, at) => showsAll || !isRanked || at < SHOWN_AT_FIRST || (at === offers.length - 1 && !offer.play);
    const showAll = () => {
      showsAll = true;
      draw();
    };
    return [
      h("div.moves", {}, offers.map((offer, at) => isShown(offer, at) && button(offer, at))),
      !offers.every(isShown) && h("button.link", { onclick: showAll }, t("More moves")),
    ];
  }

  /** What is asked now, and the buttons that belong at the foot of the view. */
  function asked() {
    if (readings) {
      picker.aimAt(null);
      return [[h("h2", {}, t("Which play was it?")), pictured(readings, false)], []];
    }
    const prompt = seat === null ? reply.prompt : reply.view.seats[seat].prompt;
    const isOwn = prompt.is_from_the_hand && prompt.offers.length > 0 && (seat === null || prompt.is_ranked);
    const word = ({ entry, label }) => h("button", { "data-key": label, onclick: () => enter(entry) }, label);
    const verb = ({ value, label }, at) => h(at ? "button" : "button.primary", { "data-key": label, onclick: () => enterCards(value, prompt) }, label);
    const [words, verbs] = [isOwn ? [] : prompt.offers.map(word), prompt.with_cards.map(verb)];
    if (isOwn && !deal.picked.length) {
      const [{ entry, label }] = prompt.offers;
      verbs[0] = h("button.primary", { "data-key": "advised", onclick: () => enter(entry) }, prompt.is_ranked ? t("Do as advised") : label);
    }
    const inTheFoot = (seat === null || isOwn) && words.length + verbs.length <= MOST_IN_THE_FOOT ? [...words.splice(0), ...verbs.splice(0)] : verbs.splice(0, 1);
    const takesCards = prompt.with_cards.length > 0;
    const pile = takesCards && !prompt.is_from_the_hand && picker.pile("cards", prompt.text);
    if (pile) {
      pile.set(deal.cards);
      fill(typing, pile.node);
    }
    picker.aimAt(pile ? pile.key : null);
    const nodes = [
      pile ? typing : h("h2", {}, prompt.text),
      isOwn && pictured(prompt.offers, prompt.is_ranked),
      takesCards && prompt.is_from_the_hand && handOf(reply.view, deal.picked, pickCard),
      words.length + verbs.length > 0 && h("div.choices", {}, verbs, words),
    ];
    return [nodes, reply.is_over ? [h("button.primary", { onclick: () => leave(false) }, t("New deal"))] : inTheFoot];
  }

  const tools = () =>
    h(
      "div.tools",
      {},
      h("button", { onclick: () => leave(true) }, t("Correct the start")),
      reply && h("button", { onclick: () => download("deal.txt", reply.record) }, t("Download record")),
      !reply?.is_over && h("button", { onclick: () => leave(false) }, t("New deal")),
    );

  function draw() {
    const seen = reply.view;
    const focused = view.contains(document.activeElement) && document.activeElement;
    const [nodes, actions] = asked();
    const panel = h("div.asked", { tabindex: -1, "aria-live": "polite" }, nodes);
    $("summary", history).textContent = t("The turns so far");
    fill(turns, seen && historyOf(seen));
    const back =
      readings || seat !== null
        ? h("button.minor", { onclick: () => take(reply) }, t("Cancel"))
        : h("button.minor", { "data-key": "undo", onclick: undo, disabled: deal.steps.length ? null : "" }, t("Take back"));
    fill(
      view,
      seen && h("div.seen", {}, seatsOf(seen, seat, pickSeat), unseenOf(seen), tableOf(seen)),
      panel,
      seen && [!$(".held", panel) && handOf(seen), seen.warnings.map((warning) => h("p.warning", {}, warning))],
      deal.text !== ruleset.loaded.text && h("p.warning", {}, t("This deal keeps the rules that it began with.")),
      seen?.seats[1].prompt && h("p.muted.help", {}, t("If someone acts out of turn or speaks up, tap that player.")),
      seen?.history.length > 0 && history,
      tools(),
      foot(fault, [back, actions]),
      picker.keypad,
    );
    picker.redraw();
    if (focused && !view.contains(document.activeElement)) (view.contains(focused) ? focused : panel).focus({ preventScroll: true });
  }

  return {
    /** Shows a deal, with the engine's reply for it if that is at hand. Null drops the deal. */
    show(someDeal, someReply) {
      if (someDeal !== deal) [deal, reply] = [someDeal, null];
      if (!deal) return;
      if (someReply) return take(someReply);
      const failed = ({ message }) => deal === someDeal && fill(view, failure({ message }), tools());
      const show = (answer) => (answer.fault ? failed({ message: answer.fault.reason }) : deal === someDeal && take(answer));
      asking((ask) => ask("advise", questionOf(someDeal)), show, failed);
    },
  };
}
