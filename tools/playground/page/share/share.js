// The dialog that gives a link to the open rules, and the opening of such a link.

import { $, fill, h } from "../dom.js";
import { allDrafts, draftOf, isEdited } from "../drafts.js";
import { t } from "../messages.js";
import { notice, tell } from "../notice.js";
import { compareWith } from "../read/changes.js";
import { on, ruleset } from "../ruleset.js";
import { showDraft } from "../screens.js";
import { LinkError, MOST_CHARACTERS, carriesRules, linkTo, textOf } from "./link.js";

/** The bytes that the largest QR code holds. */
const MOST_IN_A_CODE = 2953;
const QUIET_ZONE = 4;
const PIXELS_OF_A_SQUARE = 8;

/** Whether the rules of a link are greeted, and have yet to load. */
let isAwaited = false;

/** As an image, which a phone can save or send with a long press. */
async function codeOf(link) {
  const { encode } = await import("../libraries/uqr.js");
  const { data, size } = encode(link, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const canvas = h("canvas", { width: size * PIXELS_OF_A_SQUARE, height: size * PIXELS_OF_A_SQUARE });
  const pen = canvas.getContext("2d");
  pen.scale(PIXELS_OF_A_SQUARE, PIXELS_OF_A_SQUARE);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = "black";
  data.forEach((row, y) => row.forEach((isDark, x) => isDark && pen.fillRect(x, y, 1, 1)));
  return h("img", { src: canvas.toDataURL(), alt: t("A QR code of the link") });
}

function warnings() {
  const ownParent = ruleset.outline?.parents.find((parent) => !parent.bundled);
  const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
  return [
    ruleset.loaded?.text !== ruleset.text && !$("#stale").hidden && t("These rules have an error, and the link carries it."),
    ownParent && t("These rules extend {file}, which the link does not carry.", { file: ownParent.name }),
    isLocal && t("This address works only on this computer. For others, put the part from # on after the address of a published playground."),
  ].filter(Boolean);
}

function controls(link) {
  const field = h("input", { readonly: "", value: link, "aria-label": t("The link"), onfocus: () => field.select() });
  const state = h("p.muted", { role: "status" });
  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      state.textContent = t("Copied.");
    } catch {
      state.textContent = t("This browser does not let the page copy. Copy the selected link yourself.");
    }
  }
  // The person may close the system's dialog without sending anything.
  const send = () => navigator.share({ title: ruleset.draft.title, url: link }).catch(() => {});
  const buttons = [h("button.primary", { onclick: copy }, t("Copy the link")), navigator.share && h("button", { onclick: send }, t("Send…"))];
  return [h("div.row", {}, field, buttons), state];
}

async function share() {
  const link = await linkTo(ruleset.text);
  let content = h("p.failure", {}, t("These rules are too long for a link. Download them, and send the file."));
  if (new URL(link).hash.length <= MOST_CHARACTERS) {
    const code = link.length <= MOST_IN_A_CODE ? await codeOf(link) : h("p", {}, t("This link is too long for a QR code."));
    content = [code, controls(link), warnings().map((words) => h("p.notice", {}, words))];
  }
  fill($("#shared"), content);
  $("#sharing").showModal();
}

/** Rules that come back from a friend still have the title that they were sent with, which is known once they load. */
function greet() {
  isAwaited = !ruleset.loaded;
  const { id, title } = ruleset.draft;
  const own = title && allDrafts().find((draft) => draft.id !== id && draft.title === title && isEdited(draft));
  function compare() {
    dismiss();
    compareWith(own);
  }
  notice("arrival", () => [
    t("These rules came from a link. They are kept in this browser, beside any of your own."),
    own && h("button", { onclick: compare }, t("Compare with mine")),
    h("button", { onclick: dismiss }, t("Dismiss")),
  ]);
}

function dismiss() {
  isAwaited = false;
  notice("arrival", null);
}

/** The rules of a link become a draft of their own. */
async function followLink() {
  const { hash } = location;
  if (!carriesRules(hash)) return;
  history.replaceState(history.state ?? {}, "", location.pathname + location.search);
  try {
    showDraft(draftOf({ text: await textOf(hash) }));
    notice("link", null);
    greet();
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    tell("link", () => error.message);
  }
}

export function startShare() {
  $("#share").addEventListener("click", share);
  on("opened", () => notice("link", null));
  for (const event of ["opened", "left"]) on(event, dismiss);
  on("loaded", () => isAwaited && greet());
  addEventListener("hashchange", followLink);
  return followLink();
}
