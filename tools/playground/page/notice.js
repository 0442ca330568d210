// The notices under the top bar. Each topic has at most one.

import { $, fill, h } from "./dom.js";
import { t } from "./messages.js";

const notices = new Map();

/** `content` gives the words and then any buttons, and is asked again in a new language. Null clears the notice. */
export function notice(topic, content) {
  if (!content && !notices.has(topic)) return;
  if (content) notices.set(topic, content);
  else notices.delete(topic);
  drawNotices();
}

/** A notice that stays until the person dismisses it. */
export const tell = (topic, words) =>
  notice(topic, () => [words(), h("button", { onclick: () => notice(topic, null) }, t("Dismiss"))]);

export function drawNotices() {
  const drawn = ([words, ...buttons]) => h("div.notice", {}, h("span", {}, words), buttons);
  fill($("#notices"), [...notices.values()].map((content) => drawn(content())));
}
