// Downloads the engine. Its files are compressed already, since a host need not do that.

import { keepOffline } from "./offline.js";
import { release } from "./release.js";
import { showDownload, untilRetried } from "./status.js";
import { t } from "../messages.js";

const STALLED_MS = 30_000;

const parts = Object.entries(release.engine).map(([name, { path, size }]) => ({ name, url: new URL(path, document.baseURI), size, received: 0 }));
const total = (key) => parts.reduce((sum, part) => sum + part[key], 0);

export const unzipped = (blob, type = "") =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "content-type": type } });

async function fetchPart(part, cache) {
  const stalled = new AbortController();
  let timer;
  function note(received) {
    part.received = received;
    showDownload(total("received"), total("size"));
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_MS);
  }
  try {
    note(0);
    const response = await fetch(part.url, { signal: stalled.signal, cache });
    part.isGone = response.status === 404;
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk; (chunk = (await reader.read()).value); note(part.received + chunk.length)) chunks.push(chunk);
    if (response.ok && part.received === part.size) part.blob = new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/** Gives each file by its name, after as many tries as it takes. What has arrived whole is not fetched again. */
export async function downloadEngine() {
  const missing = () => parts.filter((part) => !part.blob);
  for (let cache = "force-cache"; ; cache = "reload") {
    await Promise.allSettled(missing().map((part) => fetchPart(part, cache)));
    if (!missing().length) break;
    await untilRetried(() => t("The download did not finish. Check your connection."));
    // A newer release has taken this one's place on the host.
    if (missing().some((part) => part.isGone)) location.reload();
  }
  keepOffline(parts);
  return Object.fromEntries(parts.map(({ name, blob }) => [name, blob]));
}
