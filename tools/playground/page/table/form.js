// Draws the fields of a job's form, which are answered by tapping. An answer is a list of texts.

import { onOff, stepper } from "../controls.js";
import { fill, h } from "../dom.js";
import { plural, t } from "../messages.js";
import { halfWidth, onTyped } from "../typing.js";

/** `onchange(answers)` is called when the person has changed an answer. The view passes on the changes of `picker`. */
export function tappedForm(picker, onchange) {
  const node = h("div.form");
  let fields = [], names = [], answers = {}, fault = null;
  /** Each brings one control up to date. Controls are not made anew, since the person may be typing in one. */
  let updates = [];
  let piles = new Map();

  const update = () => updates.forEach((each) => each());
  const isAnswered = (key) => answers[key]?.some(Boolean) ?? false;
  const seatsOf = (field) => names.map((_, seat) => seat).slice(field.is_of_the_others ? 1 : 0);

  function isSkipped(field, seat) {
    const other = fields.find(({ key }) => key === field.unless_in);
    return Boolean(other) && answers[other.key].slice(0, other.most || 1).includes(String(seat));
  }

  function answer(field, items) {
    answers = { ...answers, [field.key]: items };
    if (field.control !== "cards") picker.aimAt(null);
    update();
    onchange(answers);
  }

  const answerAt = (field, at, value) => answer(field, answers[field.key].toSpliced(at, 1, value));

  function toggle(label, isPressed, onclick) {
    const button = h("button", { type: "button", onclick }, label);
    updates.push(() => button.setAttribute("aria-pressed", isPressed()));
    return button;
  }

  function seats(field) {
    const button = (seat) => {
      const at = () => answers[field.key].indexOf(seat);
      const others = () => answers[field.key].filter((other) => other !== seat);
      const place = h("b.place");
      if (field.control === "order") updates.push(() => (place.textContent = at() + 1 || ""));
      const onclick = () => answer(field, at() >= 0 ? others() : [...(field.control === "seat" ? [] : others()), seat]);
      return toggle([place, h("span", { translate: "no" }, names[seat])], () => at() >= 0, onclick);
    };
    return h("div.choices.seats", {}, seatsOf(field).map(String).map(button));
  }

  function choices(field, at, label) {
    const button = ({ value, label }) => toggle(label, () => answers[field.key][at] === value, () => answerAt(field, at, value));
    return h("div.choices", { role: "group", "aria-label": label }, field.choices.map(button));
  }

  function number(field, at, label) {
    // A phone's keys for digits have no minus sign.
    const input = h("input", { "aria-label": label, inputmode: field.least < 0 ? null : "numeric", autocomplete: "off", maxlength: 12 });
    input.addEventListener("focus", () => input.select());
    onTyped(input, () => answerAt(field, at, halfWidth(input).replace("−", "-")));
    updates.push(() => document.activeElement === input || (input.value = answers[field.key][at]));
    function step(direction) {
      const value = Math.min(field.most, Math.max(field.least, (Number(answers[field.key][at]) || 0) + field.step * direction));
      answerAt(field, at, (input.value = String(value)));
    }
    return stepper(label, input, (direction) => ({ onclick: () => step(direction) }));
  }

  function aSwitch(field, at, label) {
    const isOn = () => answers[field.key][at] === "true";
    const button = onOff(label, isOn(), { onclick: () => answerAt(field, at, String(!isOn())) });
    updates.push(() => button.setAttribute("aria-checked", isOn()));
    return button;
  }

  function pile(field, at, label) {
    const made = picker.pile(`${field.key} ${at}`, label);
    made.set(answers[field.key][at]);
    piles.set(made, () => answerAt(field, at, made.text));
    return made;
  }

  function control(field, at, label) {
    if (field.control === "cards") return pile(field, at, label).node;
    return (field.control === "switch" ? aSwitch : field.choices.length ? choices : number)(field, at, label);
  }

  function bySeat(field, seat) {
    const row =
      field.control === "cards"
        ? control(field, seat, names[seat])
        : h("div.line", {}, h("span", { translate: "no" }, names[seat]), control(field, seat, names[seat]));
    updates.push(() => {
      row.hidden = isSkipped(field, seat);
      if (row.hidden && picker.aimed === `${field.key} ${seat}`) picker.aimAt(null);
    });
    return row;
  }

  function body(field) {
    const heading = h("div", {}, h("h3", {}, field.label), field.note && h("p.muted", {}, field.note));
    if (["seat", "seats", "order"].includes(field.control)) return [heading, seats(field)];
    if (field.is_by_seat) return [heading, seatsOf(field).map((seat) => bySeat(field, seat))];
    if (field.control !== "cards") return h("div.line", {}, heading, control(field, 0, field.label));
    const made = pile(field, 0, field.label);
    const count = () => (made.beside.textContent = made.cards?.length ? plural("{count} card", "{count} cards", made.cards.length) : field.note);
    updates.push(count);
    return made.node;
  }

  function drawn(field) {
    const failure = h("p.failure", { role: "alert" });
    const box = h(`div.field.of-${field.control}`, { role: "group", "aria-label": field.label, "data-field": field.key }, body(field), failure);
    updates.push(() => {
      box.hidden = isAnswered(field.unless) || (Boolean(field.only_with) && !isAnswered(field.only_with));
      failure.textContent = fault?.key === field.key ? fault.reason : "";
    });
    return box;
  }

  /** An answer from other rules is kept if it still fits. */
  function fitting(field, items) {
    const isOfSeats = ["seat", "seats", "order"].includes(field.control);
    if (isOfSeats) return items?.every((seat) => seat < names.length) ? items : field.start;
    return items?.length === (field.is_by_seat ? names.length : 1) ? items : field.start;
  }

  return {
    node,
    update,
    draw(someFields, someNames, given) {
      [fields, names, updates, piles, fault] = [someFields, someNames, [], new Map(), null];
      answers = Object.fromEntries(fields.map((field) => [field.key, fitting(field, given[field.key])]));
      const failure = h("p.failure", { role: "alert" });
      updates.push(() => (failure.textContent = fault && !Object.hasOwn(answers, fault.key) ? fault.reason : ""));
      fill(node, fields.map(drawn), failure);
      update();
    },
    pileChanged(changed) {
      piles.get(changed)?.();
      changed.node.scrollIntoView({ block: "nearest" });
    },
    /** What is to be sent. A seat that is not asked has its first answer. */
    answers() {
      const sent = (field) => answers[field.key].map((item, seat) => (isSkipped(field, seat) ? field.start[seat] : item));
      return Object.fromEntries(fields.map((field) => [field.key, sent(field)]));
    },
    /** Null takes the fault away. */
    showFault(found, isToBeSeen) {
      fault = found;
      update();
      if (isToBeSeen) node.querySelector(":is(.field, .form) > .failure:not(:empty)")?.scrollIntoView({ block: "center" });
    },
  };
}
