// The one way to enter cards: labelled piles, each of which can be typed into, or tapped into from one shared keypad.
//
//   const picker = cardPicker({ onchange, onread });   // once for a view; both are optional, as is `legend`
//   const hand = picker.pile("hand", t("Hand"));       // makes the pile with this key, or gives it its new label
//   fill(view, hand.node, …, picker.keypad);           // the view places the nodes
//   picker.refresh();                                  // whenever the view is drawn for other rules or another language
//
// `onchange(pile)` is called at once when the PERSON has changed a pile. `onread()` is called when the engine has read
// some typed text, so that `cards` and `error` are known. A tap needs no engine. `legend()` gives the look of the
// cards, if that is not the outline's, and `picker.redraw()` takes up a change of it.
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
//   texts()      The text of each pile, by its key.
//   clear()      Empties all piles, without a call of `onchange`.
//
// The keypad sticks to the foot of the `.view`. Make it the last child of the `.view`, and give that the class
// `with-a-keypad`; its `--keypad` is then the height of the keys. The key "Next" goes through the piles that are in sight, in the order of the page.

import { latest } from "./api.js";
import { card, labelOf } from "./cards.js";
import { $, fill, h, isVisible, roving } from "./dom.js";
import { keypad } from "./keypad.js";
import { t } from "./messages.js";
import { ruleset } from "./ruleset.js";
import { onTyped } from "./typing.js";

/** The text of some cards, for `set`. It is in the plain notation, which is the same in every language. */
export const textOf = (cards) => cards.join(" ");

export function cardPicker({ onchange, onread, legend = () => ruleset.outline.legend } = {}) {
  const piles = new Map();
  const reading = latest();
  let aimed = null;
  let isReadingSoon = false;

  const keys = keypad(legend, {
    add: (text) => aimed.add(text),
    backspace: () => aimed.backspace(),
    next: () => aimAt(following().key),
    close: () => aimAt(null),
  });

  /** A letter or a digit that is typed outside any field is meant for the pile that the keypad fills. */
  document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    const isFree = !target.closest("input, select, dialog, #rules-pane") && !(ctrlKey || metaKey || altKey);
    if (isFree && /^[a-z0-9]$/i.test(key) && aimed && isVisible(aimed.node)) aimed.typeOn();
  });

  function following() {
    const nodes = [...document.querySelectorAll(".pile")].filter(isVisible);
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
      if (!piles.has(key)) piles.set(key, new Pile(key, legend, changed, () => aimAt(key)));
      if (label !== undefined) piles.get(key).relabel(label);
      if (piles.get(key) === aimed) keys.draw(aimed);
      return piles.get(key);
    },
    texts: () => Object.fromEntries([...piles].map(([key, pile]) => [key, pile.text])),
    clear: () => piles.forEach((pile) => pile.set("")),
    redraw() {
      for (const pile of piles.values()) pile.draw();
      keys.draw(aimed);
    },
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
  #legend;
  #changed;
  #saysMore = false;
  #isTyped = false;
  /** What the field had when the pile last changed. */
  #written = "";
  #name = h("button.name", { type: "button" });
  #field = h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "done" });
  #clear = h("button.quiet.clear", { type: "button", onclick: () => this.#enter([]) }, "✕");
  #shown = roving(h("div.cards.apart"));
  #fault = h("p.failure", { role: "alert" });

  constructor(key, legend, changed, aim) {
    this.key = key;
    this.#legend = legend;
    this.#changed = changed;
    const head = h("div.head", {}, this.#name, this.beside, this.#field, this.#clear);
    const onclick = (event) => event.composedPath().includes(this.below) || aim();
    this.node = h("div.pile", { role: "group", "data-pile": key, onclick }, head, this.#shown, this.#fault, this.below);
    this.#field.addEventListener("focus", aim);
    onTyped(this.#field, () => this.#field.value.trim() !== this.#written && this.#write(this.#field.value, true));
    this.draw();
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

  typeOn() {
    if (this.text) this.#field.value = `${this.#written} `;
    this.#field.focus();
  }

  add(text) {
    if (this.cards) this.#enter([...this.cards, text]);
    else this.#write(`${this.#written} ${labelOf(this.#legend(), text)}`, true);
  }

  backspace() {
    if (this.cards) this.#enter(this.cards.slice(0, -1));
    else this.#write(this.#written.replace(/\S+$/, ""), true);
  }

  /** The cards stay known meanwhile, since other rules seldom read them otherwise. */
  readAnew() {
    this.isUnread = Boolean(this.text);
    this.#changed(this, false);
  }

  take({ cards, error, says_more: saysMore }) {
    Object.assign(this, { cards, error, isUnread: false });
    this.#saysMore = saysMore;
    if (cards && this.text === textOf(cards) && !this.#isTyped) this.#spellOut();
    this.draw();
  }

  /** Puts the cards into the field as people write them. */
  #spellOut() {
    this.#written = this.#field.value = this.cards.map((text) => labelOf(this.#legend(), text)).join(" ");
  }

  #enter(cards) {
    this.text = textOf(cards);
    this.#isTyped = false;
    this.take({ cards, error: null });
    this.#changed(this, true);
  }

  #write(text, isByThePerson) {
    if (this.#field.value !== text) this.#field.value = text;
    this.text = this.#written = text.trim();
    [this.#saysMore, this.#isTyped] = [false, isByThePerson];
    Object.assign(this, { cards: this.text ? null : [], error: null, isUnread: Boolean(this.text) });
    if (this.isUnread) this.#shown.inert = true;
    else this.draw();
    this.#changed(this, isByThePerson);
  }

  draw() {
    if (this.isUnread && !this.cards) return;
    const cards = this.cards ?? [];
    const button = (text, at) =>
      card(this.#legend(), text, "button", {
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
    this.node.classList.toggle("worded", Boolean(this.error || this.#saysMore));
  }
}
