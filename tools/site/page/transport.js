// Carries a question to the engine in this browser. It takes the place of the playground's transport, and `send`
// keeps the same promises.

import "./site/licences.js";
import { preparedReply } from "./site/prepared.js";
import { startEngine, work } from "./site/workers.js";

let rehearsal;

/** Has the engine load some rules while the person is still reading, so that the first real question is quick. */
function rehearse(question) {
  rehearsal?.abort();
  rehearsal = new AbortController();
  work(question, rehearsal.signal, { isWanted: false }).catch(() => {});
}

export async function send(path, body, { language, signal }) {
  const question = { path: decodeURIComponent(path), body: body ? JSON.stringify(body) : "", language };
  const reply = await preparedReply(question);
  signal?.throwIfAborted();
  if (!reply) return work(question, signal);
  if (path === "outline") rehearse(question);
  return { ok: true, reply };
}

startEngine();
