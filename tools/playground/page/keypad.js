// The keys of picker.js: one for each rank and, where a rule looks at suits, one for each suit, which stays chosen.

import { card } from "./cards.js";
import { $, fill, h, roving } from "./dom.js";
import { t } from "./messages.js";
import { ruleset } from "./ruleset.js";

// Asks for the plain glyph, and not an emoji.
const AS_TEXT = "\ufe0e";

const MOST_COLUMNS = 9;

/** A phone has as few rows as the keys allow, and these are about equally long. */
const columnsFor = (keys) => Math.ceil(keys / Math.ceil(keys / MOST_COLUMNS));

/** `draw(pile)` shows the keys for that pile, and `draw(null)` puts them away. */
export function keypad(legend, { add, backspace, next, close }) {
  const node = roving(h("div.keypad", { role: "group", hidden: "" }));
  let chosenSign = null;
  let drawn = [];
  // The view is told how much of it the keys cover.
  const tellHeight = () => node.parentElement?.style.setProperty("--keypad", `${node.offsetHeight}px`);
  new ResizeObserver(tellHeight).observe(node);

  function draw(pile) {
    node.hidden = !pile || !ruleset.outline;
    if (node.hidden) return;
    // A key that is replaced under a finger loses its tap.
    const state = [pile, pile.label, pile.cards?.join(), chosenSign, ruleset.outline, legend()];
    if (state.some((part, at) => part !== drawn[at])) drawKeys(pile);
    drawn = state;
    tellHeight();
  }

  function drawKeys(pile) {
    const { suits, ranks, copies } = ruleset.outline.keypad;
    const suit = suits.findIndex(({ sign }) => sign === chosenSign);
    const held = (...texts) => (pile.cards ?? []).filter((text) => texts.includes(text)).length;
    const common = (key, onclick) => ({ type: "button", tabindex: -1, "data-key": key, onclick });

    function rankKey({ card: bare, suited }) {
      const text = suit < 0 || !suited.length ? bare : suited[suit];
      // A key that is used up keeps the focus, as a disabled one would not.
      const isUsedUp = !text || held(text) >= copies[text] || held(bare, ...suited) >= copies[bare];
      return card(legend(), text ?? bare, "button", { ...common(`rank-${bare}`, () => isUsedUp || add(text)), "aria-disabled": isUsedUp });
    }

    function suitKey({ sign, title, red }, at) {
      const choose = () => {
        chosenSign = at === suit ? null : sign;
        draw(pile);
      };
      const attributes = { ...common(`suit-${sign}`, choose), "aria-label": title, "aria-pressed": at === suit };
      return h(red ? "button.suit.red" : "button.suit", attributes, sign + AS_TEXT);
    }

    const tool = (name, label, act) => h(`button.tool.${name}`, { ...common(name, act), "aria-label": label, title: label });
    node.setAttribute("aria-label", t("Cards for: {pile}", { pile: pile.label }));
    fill(
      node,
      h("div.ranks", { style: `--columns:${columnsFor(ranks.length)}` }, ranks.map(rankKey)),
      h(
        "div.tools",
        {},
        suits.length ? suits.map(suitKey) : h("span.muted", {}, pile.label),
        tool("close", t("Hide the keys"), close),
        tool("next", t("Next pile"), next),
        tool("backspace", t("Take the last card out"), backspace),
      ),
    );
    (node.contains(document.activeElement) ? document.activeElement : $("button", node)).tabIndex = 0;
  }

  return { node, draw };
}
