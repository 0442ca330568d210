// Builds the page from nodes. Strings only ever become text, never markup.

export const $ = (selector, within = document) => within.querySelector(selector);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `h("p.muted", {title: "…", onclick}, "text", node)`. Empty children and attributes are left out. */
export function h(kind, attributes, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ").trim();
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

/** Replaces a node's children. The focus stays with the child that has the same `data-key`. */
export function fill(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...present(children));
  const heir = key && [...node.querySelectorAll("[data-key]")].find((child) => child.dataset.key === key);
  if (heir) heir.focus({ preventScroll: true });
}

/** Makes a group of buttons one stop for Tab, with the arrow keys moving among them. */
export function roving(group, onmove) {
  const buttons = () => [...group.querySelectorAll("button")].filter((button) => button.offsetParent);
  group.addEventListener("focusin", ({ target }) => {
    for (const button of group.querySelectorAll("button")) button.tabIndex = button === target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    const all = buttons();
    const at = all.indexOf(event.target);
    const next = {
      ArrowLeft: () => all.at(at - 1),
      ArrowRight: () => all[(at + 1) % all.length],
      ArrowUp: () => nearest(all, event.target, -1),
      ArrowDown: () => nearest(all, event.target, 1),
      Home: () => all[0],
      End: () => all.at(-1),
    }[event.key]?.();
    if (at < 0 || !next) return;
    event.preventDefault();
    next.focus();
    onmove?.(next);
  });
  return group;
}

function nearest(buttons, from, direction) {
  const here = from.getBoundingClientRect();
  const others = buttons.map((button) => {
    const { left, top } = button.getBoundingClientRect();
    return { button, down: (top - here.top) * direction, across: Math.abs(left - here.left) };
  });
  return others.filter(({ down }) => down > here.height / 2).sort((a, b) => a.down + a.across - b.down - b.across)[0]
    ?.button;
}

/** A title as the name of a file, without what any system forbids there. */
export const fileName = (title, ending) => `${title.replace(/[\\/:*?"<>|\s.]+/g, " ").trim().slice(0, 60) || "outplay"}.${ending}`;

export function download(name, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The browsers inside many phones' apps are too old for `checkVisibility` and `Map.groupBy`.
export const isVisible = (node) => node.getClientRects().length > 0;

export function groupBy(items, keyOf) {
  const groups = new Map(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item)).push(item);
  return groups;
}

export const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const failure = (error) => h("p.failure", { role: "alert" }, error.message);
