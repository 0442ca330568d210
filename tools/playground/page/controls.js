// The controls that several views have. controls.css gives them their look.

import { h } from "./dom.js";
import { t } from "./messages.js";

export const onOff = (name, isOn, attributes) =>
  h("button.switch", { type: "button", role: "switch", "aria-label": name, "aria-checked": isOn, ...attributes });

/** A `value` between two buttons. `attributesOf(direction)` gives those of the button for -1 or for 1. */
export function stepper(name, value, attributesOf) {
  const button = (direction, sign, label) => h("button", { type: "button", "aria-label": label, ...attributesOf(direction) }, sign);
  return h("div.stepper", {}, button(-1, "−", t("Less: {name}", { name })), value, button(1, "+", t("More: {name}", { name })));
}

/** A row of buttons, of which one is pressed. Each option is a value and its words. */
export function segments(key, label, options, chosen, onpick) {
  const button = ([value, words]) =>
    h("button", { "aria-pressed": value === chosen, "data-key": `${key}-${value}`, onclick: () => onpick(value) }, words);
  return h("div.segments", { role: "group", "aria-label": label }, label && h("span", {}, label), h("div", {}, options.map(button)));
}
