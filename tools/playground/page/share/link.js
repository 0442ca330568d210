// A link that carries a ruleset. After "#rules=1." comes the text as UTF-8, compressed by zlib, in Base64 for URLs.
// People keep links, so this form must open in every later release. Another form needs another number.

import { base64 } from "../dom.js";
import { t } from "../messages.js";

const START = "#rules=";
const FORMAT = "1";

export const MOST_CHARACTERS = 32_000;
/** The engine's own limit for a ruleset. */
const MOST_BYTES = 100_000;

export class LinkError extends Error {}

export const carriesRules = (hash) => hash.startsWith(START);

export async function linkTo(text) {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const letters = base64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // Chat programs take a final hyphen or underscore for punctuation, so the link ends in a digit that means nothing.
  return `${location.origin}${location.pathname}${START}${FORMAT}.${letters}.0`;
}

export async function textOf(hash) {
  if (hash.length > MOST_CHARACTERS) {
    throw new LinkError(t("This link is longer than the limit of {limit:,} characters.", { limit: MOST_CHARACTERS }));
  }
  // What follows the letters is ignored, since a link that is copied from a message often takes some words along.
  const [, format, letters] = hash.slice(START.length).match(/^(\d+)\.([\w-]*)/) ?? [];
  if (format && format !== FORMAT) throw new LinkError(t("This link is from a newer version of Outplay."));
  try {
    const packed = Uint8Array.from(atob(letters.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(await unpacked(packed));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError(t("This link is damaged or cut short. Ask for it again."));
  }
}

/** The bytes go in a few at a time, so that the work stops soon after the limit however well they were compressed. */
function unpacked(packed) {
  const PIECE = 64;
  let [sent, received] = [0, 0];
  function pull(pieces) {
    if (sent < packed.length) pieces.enqueue(packed.subarray(sent, (sent += PIECE)));
    else pieces.close();
  }
  let refusal;
  function transform(piece, pieces) {
    received += piece.length;
    if (received <= MOST_BYTES) return pieces.enqueue(piece);
    refusal = new LinkError(t("The rules in this link are larger than the limit of {limit:,} bytes.", { limit: MOST_BYTES }));
    throw refusal;
  }
  const stream = new ReadableStream({ pull }).pipeThrough(new DecompressionStream("deflate")).pipeThrough(new TransformStream({ transform }));
  return new Response(stream).arrayBuffer().catch((error) => Promise.reject(refusal ?? error));
}
