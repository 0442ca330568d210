// Shows how far the engine is from answering. It is in the top bar, where it covers nothing and no view moves when it goes.

import { $, h } from "../dom.js";
import { t } from "../messages.js";
import { notice } from "../notice.js";

const words = h("span", { id: "engine-words" });
const bar = h("progress", { "aria-labelledby": "engine-words" });
const box = h("div", { id: "engine", hidden: "" }, words, bar);
let describe = () => "";

/** `reword` is called whenever the page has taken up a language. */
export const onLanguage = (reword) => new MutationObserver(reword).observe(document.documentElement, { attributeFilter: ["lang"] });

function show(description) {
  describe = description ?? describe;
  box.hidden = !description;
  words.textContent = describe();
}

export function showDownload(received, size) {
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const places = { received: megabytes(received), size: megabytes(size) };
  bar.value = received / size;
  show(() => t("Downloading the referee: {received} of {size} MB", places));
}

/** Nobody knows how long this takes, so the bar slows as it fills. One that swings would take time from the start. */
export function showStarting(ms) {
  bar.value = ms / (ms + 1000);
  show(() => t("Starting the referee…"));
}

export const showReady = () => show(null);

/** Tells what has failed, and waits until the person asks for another try or the network comes back. */
export async function untilRetried(failure) {
  show(null);
  await new Promise((retry) => {
    notice("engine", () => [failure(), h("button", { onclick: retry }, t("Try again"))]);
    addEventListener("online", retry, { once: true });
  });
  notice("engine", null);
}

$("#titles").append(box);
onLanguage(() => (words.textContent = describe()));
