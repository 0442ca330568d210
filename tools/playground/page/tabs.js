// Which views are open. A view is brought up to date only while it can be seen.
//
// A wide screen has two panes, the rules and the rest, each with its own tabs. A phone shows one pane, has a bar of
// groups at the bottom, and shows only the tabs of the open group.

import { $, isVisible, roving } from "./dom.js";
import { recall, remember } from "./memory.js";
import { on, ruleset } from "./ruleset.js";

const narrow = matchMedia("(max-width: 860px) or (max-height: 480px)");
const tabs = [...document.querySelectorAll(".tabs [role=tab]")];
const views = new Map();
const watchers = [];
/** The open views, of which the last is in front. The last of each group is where its button leads. */
let opened = [];

const viewOf = (tab) => tab.getAttribute("aria-controls");
const tabOf = (name) => tabs.find((tab) => viewOf(tab) === name);
const paneOf = (name) => tabOf(name).closest(".pane");
const groupOf = (name) => tabOf(name).dataset.group;
const lastOf = (fits) => opened.findLast(fits) ?? tabs.map(viewOf).find(fits);

/** `refresh` is called when the view is in sight and has not been drawn for the rules that last loaded. */
export const addView = (name, refresh) => views.set(name, { refresh, drawn: null });

/** `watcher` is called whenever other views may have come into sight. */
export const onShown = (watcher) => watchers.push(watcher);

export const isInSight = (name) => isVisible($(`#${name}`));

export function openView(name) {
  opened = [...opened.filter((other) => other !== name), name];
  remember("views", opened);
  draw();
}

function draw() {
  const front = opened.at(-1);
  for (const tab of tabs) {
    const name = viewOf(tab);
    const isOpen = name === lastOf((other) => paneOf(other) === paneOf(name));
    tab.setAttribute("aria-selected", isOpen);
    tab.tabIndex = isOpen ? 0 : -1;
    tab.classList.toggle("in-group", groupOf(name) === groupOf(front));
    $(`#${name}`).hidden = !isOpen;
    paneOf(name).classList.toggle("front", paneOf(name) === paneOf(front));
  }
  for (const button of $("#groups").children) button.setAttribute("aria-pressed", button.dataset.group === groupOf(front));
  refreshViews();
}

export function refreshViews() {
  for (const [name, view] of views) {
    if (!ruleset.loaded || view.drawn === ruleset.loaded || !isInSight(name)) continue;
    view.drawn = ruleset.loaded;
    view.refresh();
  }
  for (const watcher of watchers) watcher();
}

export function startTabs() {
  for (const tab of tabs) tab.addEventListener("click", () => openView(viewOf(tab)));
  for (const list of document.querySelectorAll(".tabs")) roving(list, (tab) => openView(viewOf(tab)));
  for (const button of $("#groups").children) {
    button.addEventListener("click", () => openView(lastOf((name) => groupOf(name) === button.dataset.group)));
  }
  narrow.addEventListener("change", refreshViews);
  on("opened", () => {
    // Someone who started the playground on a file has come to edit it.
    opened = recall("views")?.filter(tabOf) ?? (ruleset.draft.isFile ? ["write", "sheet"] : ["sheet"]);
    document.body.classList.add("unloaded");
    $("#stale").hidden = true;
    draw();
  });
  on("loaded", () => {
    document.body.classList.remove("unloaded");
    refreshViews();
  });
}
