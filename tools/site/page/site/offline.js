// Has the service worker keep the site, and tells of a new release. The site works without one too.

import { h } from "../dom.js";
import { t } from "../messages.js";
import { notice } from "../notice.js";

function offerReload() {
  notice("release", () => [
    t("A new version of this site is ready."),
    h("button", { onclick: () => location.reload() }, t("Reload")),
    h("button", { onclick: () => notice("release", null) }, t("Dismiss")),
  ]);
}

/** `parts` are the files of the engine, which the service worker then need not download again. */
export async function keepOffline(parts) {
  try {
    if (!navigator.serviceWorker) return;
    if (!navigator.serviceWorker.controller) {
      const cache = await caches.open(new URL("../../", import.meta.url).href);
      await Promise.all(parts.map(({ url, blob }) => cache.put(url, new Response(blob))));
    }
    await (await navigator.serviceWorker.register("service-worker.js")).update();
  } catch {
    // The browser refuses to store the site, or there is no network to look for a new release.
  }
}

export function watchForReleases() {
  try {
    let wasKept = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => (wasKept ? offerReload() : (wasKept = true)));
  } catch {
    // This browser has no service workers.
  }
}
