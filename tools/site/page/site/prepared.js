// The replies that were worked out when the site was built. They need no engine.

import { unzipped } from "./download.js";
import { release } from "./release.js";

const PATIENCE_MS = 10_000;

const files = new Map();

/** The engine takes the first tag that starts with a code of its own, and the longest such code. */
function closestLanguage(tags) {
  const startsWith = (tag, code) => `${tag}_`.replace(/[-.@]/g, "_").toLowerCase().startsWith(`${code.toLowerCase()}_`);
  return tags.flatMap((tag) => release.languages.findLast((code) => startsWith(tag, code)) ?? [])[0] ?? release.languages[0];
}

/** As `key_of` in answers.py. */
function keyOf({ path, body, language }) {
  if (path !== "messages") return JSON.stringify([path, language, body]);
  const code = closestLanguage(JSON.parse(body).wanted);
  return JSON.stringify([path, code, JSON.stringify({ wanted: [code] })]);
}

async function fetched(name) {
  try {
    const response = await fetch(new URL(`../../${name}`, import.meta.url), { signal: AbortSignal.timeout(PATIENCE_MS) });
    return await unzipped(await response.blob()).json();
  } catch {
    return {}; // The engine gives the same replies.
  }
}

/** The reply to this question, if there is one. */
export async function preparedReply(question) {
  const key = keyOf(question);
  const name = release.fileOfReply[key];
  if (name && !files.has(name)) files.set(name, fetched(name));
  return structuredClone((name ? await files.get(name) : release.replies)[key]);
}
