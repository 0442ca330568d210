// Carries a question to the server of `outplay playground`. The static site has its own file in place of this one.

import { t } from "./messages.js";

const RETRY_MS = 1000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Gives `{ ok, reply }`, where a reply that is not ok has `error` and `cause`. It rejects only if `signal` aborts it.
 * While the server is away, it tells `onwait` why, and asks again. No question changes anything but a save, and
 * that names the version which it replaces.
 */
export async function send(path, body, { method, language, signal, onwait }) {
  const headers = body && { "content-type": "application/json" };
  for (;;) {
    try {
      const response = await fetch(`api/${path}?lang=${language}`, { method, headers, signal, body: body && JSON.stringify(body) });
      return { ok: response.ok, reply: await response.json() };
    } catch {
      signal?.throwIfAborted();
      onwait(() => t("The playground does not answer. Is it still running in its terminal?"));
      await pause(RETRY_MS);
    }
  }
}
