// The file that the playground was started on: saving to it, and telling how the draft stands to it.
// Without a file, a draft is downloaded.

import { ask, orRefusal } from "../api.js";
import { $, download, fileName, h, isVisible } from "../dom.js";
import { allDrafts, draftOf, isEdited } from "../drafts.js";
import { t } from "../messages.js";
import { notice, tell } from "../notice.js";
import { edit, keep, on, ruleset } from "../ruleset.js";

const LOOK_EVERY_MS = 3000;

/** The file as it was last seen. Its `version` is null if there is none to save to. */
let disk;
let steps = Promise.resolve();

export const fileOnDisk = () => disk;

function downloadText() {
  const { title, text } = ruleset.draft;
  download(disk.version === null && title ? fileName(title, "yaml") : disk.name, text, "application/yaml");
}

/** Edits to the file that are not saved come first. A file that cannot be read leaves what the browser has of it. */
export function draftOfTheFile() {
  const { text, version } = disk;
  if (version === null) return text === null ? null : draftOf({ text, start: text });
  const own = allDrafts().filter((draft) => draft.isFile);
  return own.find(isEdited) ?? own[0] ?? draftOf({ text: text ?? "", start: text, isFile: true, version });
}

function compareWithDisk() {
  const { draft } = ruleset;
  if (!draft || disk.version === null) return;
  if (draft.version === null) keep({ version: disk.version });
  if (draft.version !== disk.version && disk.text !== null) {
    if (draft.text === disk.text) settle();
    else if (draft.isFile && !isEdited(draft)) takeTheFile();
  }
  if (disk.text === null && draft.isFile && draft.start !== null) keep({ start: null });
  notice("file", draft.version !== disk.version || disk.problem ? conflict : null);
  drawState();
}

const settle = () => keep({ start: disk.text, version: disk.version, isFile: true });

function takeTheFile() {
  edit(disk.text);
  settle();
}

function conflict() {
  const places = { file: disk.name };
  const gone = disk.problem?.split("\n")[0] ?? t("{file} is no longer on the disk.", places);
  const choice = (step, words) => h("button", { onclick: () => inTurn(step) }, words);
  return [
    disk.text === null ? gone : t("{file} has changed on disk since these edits began.", places),
    disk.text !== null && choice(takeTheFile, t("Load the file")),
    choice(() => write(disk.version), disk.text === null && !disk.problem ? t("Save it again") : t("Overwrite it")),
    h("button", { onclick: downloadText }, t("Download my text")),
  ];
}

function stateInWords() {
  if (disk.version !== null && ruleset.text === disk.text) return t("Saved");
  if (!isEdited(ruleset.draft) && disk.version === null) return "";
  if (!ruleset.isKept) return t("Not kept: this browser refuses to store it");
  return disk.version === null ? t("Kept in this browser") : t("Unsaved changes");
}

function drawState() {
  if (!ruleset.draft) return;
  const name = disk.version === null ? ruleset.draft.title : disk.name;
  document.title = name ? `${name} · Outplay` : "Outplay";
  $("#file-name").textContent = name;
  $("#save").textContent = disk.version === null ? t("Download") : t("Save");
  $("#file-state").textContent = stateInWords();
  $("#file-state").classList.toggle("safe", disk.version === null ? ruleset.isKept : ruleset.text === disk.text);
}

/** One step at a time, so that each knows the version that the last one made or saw. */
function inTurn(step) {
  steps = steps
    .then(step)
    .catch((refusal) => (refusal.cause === "changed-on-disk" ? look() : tell("save", () => refusal.message)))
    .then(compareWithDisk);
}

async function look() {
  const file = await orRefusal(ask("file"));
  if (!file.refusal) disk = file;
}

async function write(version) {
  const { draft } = ruleset;
  disk = await ask("file", { text: draft.text, version }, { method: "PUT" });
  if (draft === ruleset.draft) settle();
  notice("save", null);
}

function save() {
  if (disk.version === null) downloadText();
  else inTurn(() => write(ruleset.draft.version));
}

async function watch() {
  const seen = disk.version;
  if (!document.hidden) await (steps = steps.then(look));
  if (disk.version !== seen) compareWithDisk();
  setTimeout(watch, LOOK_EVERY_MS);
}

export function startFile(file) {
  disk = file;
  $(disk.version === null ? "#share" : "#save").classList.add("primary");
  on("kept", drawState);
  on("reworded", drawState);
  on("opened", () => queueMicrotask(compareWithDisk));
  $("#save").addEventListener("click", save);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s" || !isVisible($("#save"))) return;
    event.preventDefault();
    save();
  });
  addEventListener("beforeunload", (event) => {
    if (ruleset.draft && !ruleset.isKept && isEdited(ruleset.draft)) event.preventDefault();
  });
  if (disk.version !== null) setTimeout(watch, LOOK_EVERY_MS);
}
