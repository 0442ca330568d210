// Asks the engine, which knows all the rules.

import { language } from "./messages.js";
import { notice } from "./notice.js";
import { send } from "./transport.js";

const PATIENCE_MS = 1500;

export class Refusal extends Error {}

export async function ask(path, body, { method = body ? "POST" : "GET", signal } = {}) {
  const onwait = (words) => notice("transport", () => [words()]);
  const { ok, reply } = await send(path, body, { method, language: language(), signal, onwait });
  notice("transport", null);
  if (!ok) throw new Refusal(reply.error, { cause: reply.cause });
  return reply;
}

/**
 * Runs `work(ask)` and shows its result, for the latest call alone, so that a late reply never replaces a newer one.
 * Earlier work is given a moment to finish, because stopping it costs a worker.
 */
export function latest(busyNode) {
  let newest, running;
  return async (work, show, showFailure) => {
    const mine = (newest = new AbortController());
    busyNode?.setAttribute("aria-busy", true);
    if (running) {
      const { controller, done } = running;
      const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
      await done;
      clearTimeout(timer);
    }
    if (newest !== mine) return;
    const done = Promise.allSettled([work((path, body) => ask(path, body, { signal: mine.signal }))]);
    running = { controller: mine, done };
    const [{ status, value, reason }] = await done;
    if (newest !== mine) return;
    running = undefined;
    busyNode?.removeAttribute("aria-busy");
    if (status === "fulfilled") show(value);
    else if (reason instanceof Refusal) showFailure(reason);
    else throw reason;
  };
}

/** For one of several questions, which may be refused while the others are answered. */
export const orRefusal = (promise) => promise.catch((refusal) => ({ refusal }));
