// Small parts that the Try view uses in several places.

import { Refusal, ask } from "../api.js";
import { h } from "../dom.js";
import { t } from "../messages.js";
import { isInSight, onShown } from "../tabs.js";

/** The one line that is always in sight. Its `tone` is "yes", "no" or "plain". */
export const banner = (tone, heading, detail, button) =>
  h(`div.banner.${tone}`, {}, h("div", {}, h("h3", {}, heading), detail && h("p", {}, detail)), button);

export const stopButton = (search) => h("button", { onclick: search.stop, "data-key": "search" }, t("Stop"));

/**
 * A question that may take many seconds. `onchange` is called when it starts, ends or is stopped.
 * It stops when the view goes out of sight, because in a browser the engine answers nothing else meanwhile.
 */
export function longSearch(path, onchange) {
  let controller = null;
  const search = {
    /** What was last asked, as a text. */
    subject: null,
    /** The reply to it, or `{ refusal }`. */
    outcome: null,
    isRunning: false,
    async start(subject, question) {
      controller?.abort();
      const mine = (controller = new AbortController());
      Object.assign(search, { subject, outcome: null, isRunning: true });
      onchange();
      const outcome = await ask(path, question, { signal: mine.signal }).catch((refusal) => {
        if (!(mine.signal.aborted || refusal instanceof Refusal)) throw refusal;
        return { refusal };
      });
      if (mine.signal.aborted) return;
      Object.assign(search, { outcome, isRunning: false });
      onchange();
    },
    stop() {
      if (!search.isRunning) return;
      controller.abort();
      search.isRunning = false;
      onchange();
    },
  };
  onShown(() => isInSight("try") || search.stop());
  return search;
}
