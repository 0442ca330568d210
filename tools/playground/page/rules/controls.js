// Draws the form's switches, choices and numbers, each in a row.

import { face } from "../cards.js";
import { onOff, stepper } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../messages.js";
import { halfWidth } from "../typing.js";
import { allControls, change, isChanged, isPending, state, valueOf } from "./edits.js";

const controlOf = (key) => allControls().find((control) => control.key === key);
const titleOfValue = ({ choices }, value) => choices.find((choice) => choice.value === value)?.title ?? value;

export const example = (groups) =>
  h("span.example", {}, groups.map((group) => h("span.cards.tiny", {}, group.map((card) => face(card)))));

export function remarksOn(keys) {
  const said = keys.map((key) => state.remarks.get(key)).filter(Boolean);
  const line = (text, isRefused) => h(isRefused ? "p.refused" : "p.remark", { role: "alert" }, text);
  return h("div.remarks", {}, said.map(({ remarks, isRefused }) => remarks.map((text) => line(text, isRefused))));
}

export const putBackButton = (key, name) =>
  h("button.put-back", { "data-key": `${key}:back`, "aria-label": t("Put back: {name}", { name }), onclick: () => change(key, null) }, t("Put back"));

function toggle(control, name) {
  const { key } = control;
  const onclick = () => change(key, String(valueOf(controlOf(key)) !== "true"));
  return onOff(name, valueOf(control) === "true", { "data-key": key, onclick });
}

function chips(control, name) {
  const { key } = control;
  const chip = ({ value, title }) =>
    h("button", { "aria-pressed": value === valueOf(control), "data-key": `${key}=${value}`, onclick: () => change(key, value) }, title);
  return h("div.choices", { role: "group", "aria-label": name }, control.choices.map(chip));
}

/** The value one step further, or undefined at an end. */
function stepped(control, direction) {
  const { kind, choices, least, most, step } = control;
  const value = valueOf(control);
  if (kind === "steps") return choices[choices.findIndex((choice) => choice.value === value) + direction]?.value;
  const next = Math.min(most, Math.max(least, Number(value) + step * direction));
  return Number.isNaN(next) || String(next) === value ? undefined : String(next);
}

function number(control, name) {
  const { key } = control;
  function attributesOf(direction) {
    function onclick() {
      const value = stepped(controlOf(key), direction);
      if (value !== undefined) change(key, value);
    }
    const isAtTheEnd = stepped(control, direction) === undefined;
    return { "aria-disabled": isAtTheEnd, "data-key": `${key}:${direction}`, onclick };
  }
  function onchange({ target }) {
    target.defaultValue = target.value;
    change(key, halfWidth(target).replace("−", "-").replace(/^(-?)0+(?=\d)/, "$1"));
  }
  const field = { "aria-label": name, "data-key": key, value: valueOf(control), autocomplete: "off", maxlength: 9, onchange };
  const value =
    control.kind === "steps"
      ? h("output", { "aria-label": name }, titleOfValue(control, valueOf(control)))
      : h("input", { ...field, inputmode: control.least < 0 && valueOf(control) < 0 ? null : "numeric" });
  return stepper(name, value, attributesOf);
}

const WIDGETS = { switch: toggle, choice: chips, steps: number, number };

/** What the control usually is, and the way back to that. */
function difference(control, name, label = "") {
  if (!isChanged(control)) return null;
  const usual = titleOfValue(control, control.usual);
  const usually =
    control.kind === "switch"
      ? control.usual === "true" ? t("Usually on") : t("Usually off")
      : label ? t("{name}: usually {value}", { name: label, value: usual }) : t("Usually {value}", { value: usual });
  return h("p.difference", {}, h("span", {}, usually), putBackButton(control.key, name));
}

function row(controls, kind, ...children) {
  const keys = controls.map(({ key }) => key);
  const attributes = { "data-key": `${keys[0]}:row`, "aria-busy": isPending(keys) || null };
  return h(`li.setting.${kind}.${controls.some(isChanged) ? "changed" : ""}`, attributes, children, remarksOn(keys));
}

export function controlRow(control) {
  const { title, note, kind } = control;
  return row(
    [control],
    kind === "choice" ? "stacked" : "beside",
    h("div.about", {}, h("b", {}, title), note && h("small", {}, note)),
    WIDGETS[kind](control, title),
    h("div.differences", {}, difference(control, title)),
  );
}

export function playRow({ switch: control, example: cards, lengths }) {
  const isOn = valueOf(control) === "true";
  const nameOf = (length) => t("{play}: {length}", { play: control.title, length: length.title });
  const length = (each) => h("div.length", {}, h("small", {}, each.title), number(each, nameOf(each)));
  const shown = isOn ? lengths : [];
  return row(
    [control, ...shown],
    isOn ? "beside" : "beside.off",
    h("div.about.pictured", {}, h("b", {}, control.title), example(cards)),
    toggle(control, control.title),
    h("div.lengths", {}, shown.map(length)),
    h("div.differences", {}, difference(control, control.title), shown.map((each) => difference(each, nameOf(each), each.title))),
  );
}
