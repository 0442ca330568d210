// The one way to enter cards: labelled piles, each of which can be typed into, or tapped into from one shared keypad.
//
//   const picker = cardPicker({ onchange, onread });   // once for a view; both are optional
//   const hand = picker.pile("hand", t("Hand"));       // makes the pile with this key, or gives it its new label
//   fill(view, hand.node, …, picker.keypad);           // the view places the nodes
//   picker.refresh();                                  // whenever the view is drawn for other rules or another language
//
// `onchange(pile)` is called at once when the PERSON has changed a pile. `onread()` is called when the engine has read
// some typed text, so that `cards` and `error` are known. A tap needs no engine.
//
// A pile has:
//   key, node
//   text         What it holds, for a question or for `remember`. It is "" if the pile is empty.
//   cards        The text of each card, or null while its text is unread or faulty.
//   error        Why its text cannot be read, or null. The pile shows this itself.
//   set(text)    Replaces the text, without a call of `onchange`.
//   beside       A node after the label, for the view to fill with a tag or a small control.
//   below        A node under the cards, for the view to fill.
//
// The picker also has:
//   aimAt(key)   Chooses the pile that the keypad fills, as a tap on a pile does. Null puts the keypad away, as at first.
//   aimed        That pile's key, or null.
//   clear()      Empties all piles, without a call of `onchange`.
//
// The keypad sticks to the foot of the `.view`. Make it the last child of the `.view`, and give that the class
// `with-a-keypad`. The key "Next" goes through the piles that are in sight, in the order of the page.

import { latest } from "./api.js";
import { card, labelOf } from "./cards.js";
import { $, fill, h, roving } from "./dom.js";
import { keypad } from "./keypad.js";
import { t } from "./messages.js";
import { ruleset } from "./ruleset.js";
import { onTyped } from "./typing.js";

/** The text of some cards as the person would type it, for `set`. */
export const textOf = (cards) => cards.map((text) => labelOf(ruleset.outline.legend, text)).join(" ");

export function cardPicker({ onchange, onread } = {}) {
  const piles = new Map();
  const reading = latest();
  let aimed = null;
  let isReadingSoon = false;

  const keys = keypad({
    add: (text) => aimed.add(text),
    backspace: () => aimed.backspace(),
    next: () => aimAt(following().key),
    close: () => aimAt(null),
  });

  function following() {
    const nodes = [...document.querySelectorAll(".pile")].filter((node) => node.checkVisibility());
    const inSight = nodes.flatMap((node) => [...piles.values()].filter((pile) => pile.node === node));
    return inSight[(inSight.indexOf(aimed) + 1) % inSight.length] ?? aimed;
  }

  function aimAt(key) {
    const isOther = aimed !== (piles.get(key) ?? null);
    aimed = piles.get(key) ?? null;
    for (const pile of piles.values()) pile.markAsAimed(pile === aimed);
    keys.draw(aimed);
    if (isOther) aimed?.node.scrollIntoView({ block: "nearest" });
  }

  /** Piles that are set together are read with one question. */
  function readSoon() {
    if (!isReadingSoon) queueMicrotask(read);
    isReadingSoon = true;
  }

  function read() {
    isReadingSoon = false;
    const unread = [...piles.values()].filter((pile) => pile.isUnread);
    const [rules, texts] = [ruleset.loaded, unread.map((pile) => pile.text)];
    if (!rules || !unread.length) return;
    const take = (replies) => {
      if (rules !== ruleset.loaded) return;
      unread.forEach((pile, at) => pile.text === texts[at] && pile.isUnread && pile.take(replies[at]));
      keys.draw(aimed);
      onread?.();
    };
    reading(
      (ask) => ask("piles", { ...rules, texts }),
      (reply) => take(reply.piles),
      (refusal) => take(texts.map(() => ({ cards: null, error: refusal.message }))),
    );
  }

  function changed(pile, isByThePerson) {
    if (pile.isUnread) readSoon();
    if (pile === aimed) keys.draw(aimed);
    if (isByThePerson) onchange?.(pile);
  }

  return {
    keypad: keys.node,
    aimAt,
    get aimed() {
      return aimed?.key ?? null;
    },
    pile(key, label) {
      if (!piles.has(key)) piles.set(key, new Pile(key, changed, () => aimAt(key)));
      if (label !== undefined) piles.get(key).relabel(label);
      if (piles.get(key) === aimed) keys.draw(aimed);
      return piles.get(key);
    },
    clear: () => piles.forEach((pile) => pile.set("")),
    refresh() {
      for (const pile of piles.values()) pile.readAnew();
      keys.draw(aimed);
    },
  };
}

class Pile {
  text = "";
  cards = [];
  error = null;
  label = "";
  isUnread = false;
  beside = h("span.beside");
  below = h("div.below");
  #changed;
  #name = h("button.name", { type: "button" });
  #field = h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "done" });
  #clear = h("button.quiet.clear", { type: "button", onclick: () => this.#enter([]) }, "✕");
  #shown = roving(h("div.cards"));
  #fault = h("p.failure", { role: "alert" });

  constructor(key, changed, aim) {
    this.key = key;
    this.#changed = changed;
    const head = h("div.head", {}, this.#name, this.beside, this.#field, this.#clear);
    this.node = h("div.pile", { role: "group", "data-pile": key, onclick: aim }, head, this.#shown, this.#fault, this.below);
    this.#field.addEventListener("focus", aim);
    onTyped(this.#field, () => this.#field.value.trim() !== this.text && this.#write(this.#field.value, true));
    this.#draw();
  }

  set(text) {
    if (text.trim() !== this.text) this.#write(text, false);
  }

  relabel(label) {
    this.label = label;
    this.#name.textContent = label;
    this.#field.setAttribute("aria-label", label);
    this.#field.placeholder = t("Or type them");
    this.#clear.setAttribute("aria-label", t("Clear: {pile}", { pile: label }));
    this.#shown.dataset.empty = t("Tap to add cards");
  }

  markAsAimed(isAimed) {
    this.node.classList.toggle("aimed", isAimed);
    this.#name.setAttribute("aria-pressed", isAimed);
  }

  add(text) {
    if (this.cards) this.#enter([...this.cards, text]);
    else this.#write(`${this.text} ${textOf([text])}`, true);
  }

  backspace() {
    if (this.cards) this.#enter(this.cards.slice(0, -1));
    else this.#write(this.text.replace(/\S+$/, ""), true);
  }

  /** The cards stay known meanwhile, since other rules seldom read them otherwise. */
  readAnew() {
    this.isUnread = Boolean(this.text);
    this.#changed(this, false);
  }

  take({ cards, error, says_more: saysMore }) {
    Object.assign(this, { cards, error, isUnread: false });
    this.#draw(saysMore);
  }

  #enter(cards) {
    this.text = this.#field.value = textOf(cards);
    this.take({ cards, error: null });
    this.#changed(this, true);
  }

  #write(text, isByThePerson) {
    if (this.#field.value !== text) this.#field.value = text;
    this.text = text.trim();
    Object.assign(this, { cards: this.text ? null : [], error: null, isUnread: Boolean(this.text) });
    if (this.isUnread) this.#shown.inert = true;
    else this.#draw();
    this.#changed(this, isByThePerson);
  }

  #draw(saysMore = false) {
    const cards = this.cards ?? [];
    const button = (text, at) =>
      card(ruleset.outline.legend, text, "button", {
        type: "button",
        title: t("Remove"),
        tabindex: at ? -1 : 0,
        "data-key": at,
        onclick: () => this.#enter(cards.toSpliced(at, 1)),
      });
    const hadTheFocus = this.#shown.contains(document.activeElement);
    fill(this.#shown, cards.map(button));
    if (hadTheFocus && !this.#shown.contains(document.activeElement)) ($(".card:last-child", this.#shown) ?? this.#name).focus();
    this.#shown.inert = false;
    this.#shown.classList.toggle("many", cards.length > 8);
    this.#shown.hidden = Boolean(this.error);
    this.#fault.textContent = this.error ?? "";
    this.#field.setAttribute("aria-invalid", Boolean(this.error));
    this.#clear.hidden = !this.text;
    this.node.classList.toggle("worded", Boolean(this.error || saysMore));
  }
}
