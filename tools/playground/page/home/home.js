// The start page: the rulesets that this browser keeps, and the bundled games by family.

import { ask } from "../api.js";
import { $, base64, fill, h, isVisible } from "../dom.js";
import { allDrafts, draftOf, removeDraft } from "../drafts.js";
import { plural, t } from "../messages.js";
import { notice, tell } from "../notice.js";
import { on, ruleset } from "../ruleset.js";
import { showDraft } from "../screens.js";
import { draftOfTheFile, fileOnDisk } from "../write/file.js";
import { aboutDraft, entriesOf, isWorthListing, titleOf } from "./about.js";

/** The engine refuses a file of more than 100,000 bytes, and needs only the start of a larger one to say so. */
const MOST_BYTES_SENT = 200_000;

/** `work` gives the facts of a draft. */
async function start(work) {
  try {
    showDraft(draftOf(await work()));
    notice("start", null);
  } catch (refusal) {
    tell("start", () => refusal.message);
  }
}

const startsOf = (name) => ask(`rulesets/${encodeURIComponent(name)}`);

async function variantOf(name) {
  const { bare } = await startsOf(name);
  return { text: bare, start: bare };
}

async function copyOf(name) {
  const { text } = await startsOf(name);
  return { text, start: text, copied: name };
}

async function uploaded(file) {
  const data = base64(new Uint8Array(await file.slice(0, MOST_BYTES_SENT).arrayBuffer()));
  return { text: (await ask("decode", { name: file.name, data })).text };
}

function drawGames({ rulesets, families }) {
  const size = (players) => (players ? plural("{count} player", "{count} players", players) : t("plays only"));
  const game = ({ name, title, players }) =>
    h("li", {}, h("button.game", { "aria-label": title, onclick: () => start(() => variantOf(name)) }, h("b", {}, title), h("small", {}, size(players))));
  const named = (name) => rulesets.find((game) => game.name === name);
  const option = ({ name, title }) => h("option", { value: name }, title);
  fill($("#families"), families.map(({ title, games }) => h("section", {}, h("h3", {}, title), h("ul", {}, games.map(named).map(game)))));
  fill($("#copy select"), families.map(({ title, games }) => h("optgroup", { label: title }, games.map(named).map(option))));
}

function remove(draft, title) {
  const bringBack = removeDraft(draft);
  function undo() {
    bringBack();
    notice("removed", null);
    drawHome();
  }
  notice("removed", () => [t("{title} was deleted.", { title }), h("button", { onclick: undo }, t("Bring it back"))]);
  if (ruleset.draft?.id === draft.id) ruleset.draft = null;
  drawHome();
}

function draftItem(draft) {
  const title = titleOf(draft);
  const entries = h("span.row", {}, entriesOf(draft).map((words) => h("span.tag", {}, words)));
  return h(
    "li",
    {},
    h("button.game", { onclick: () => showDraft(draft) }, h("b", {}, title), h("small", {}, aboutDraft(draft)), entries),
    h("button.quiet", { "aria-label": t("Delete {title}", { title }), onclick: () => remove(draft, title) }, t("Delete")),
  );
}

function fileItem({ name, text, version }) {
  const onclick = () => showDraft(text === null ? draftOfTheFile() : draftOf({ text, start: text, isFile: true, version }));
  return h("li", {}, h("button.game", { onclick }, h("b", { translate: "no" }, name), h("small", {}, t("The file as it is on disk"))));
}

function drawHome() {
  // The open draft is not among the stored ones if the browser refuses to store it.
  const unstored = ruleset.draft && !ruleset.isKept ? [ruleset.draft] : [];
  const drafts = [...unstored, ...allDrafts().filter(({ id }) => id !== unstored[0]?.id)].filter(isWorthListing);
  fill($("#drafts ul"), fileOnDisk().version !== null && fileItem(fileOnDisk()), drafts.map(draftItem));
  $("#drafts").hidden = !$("#drafts li");
}

export function startHome() {
  on("games", drawGames);
  on("left", drawHome);
  on("reworded", drawHome);
  on("opened", () => notice("removed", null));
  addEventListener("storage", () => isVisible($("#home")) && drawHome());
  $("#copy button").addEventListener("click", () => start(() => copyOf($("#copy select").value)));
  $("#upload button").addEventListener("click", () => $("#upload input").click());
  $("#upload input").addEventListener("change", async ({ target }) => {
    if (target.files.length) await start(() => uploaded(target.files[0]));
    target.value = "";
  });
}
