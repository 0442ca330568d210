// What differs from the parent, from another draft, or from any bundled game.

import { latest } from "../api.js";
import { $, failure, fill, h } from "../dom.js";
import { allDrafts, isEdited } from "../drafts.js";
import { aboutDraft, titleOf } from "../home/about.js";
import { recall, remember } from "../memory.js";
import { t } from "../messages.js";
import { on, ruleset } from "../ruleset.js";
import { addView, isInSight, openView } from "../tabs.js";

const choice = $("#against");
const asking = latest($("#difference"));
let games = [];

const otherDrafts = () => allDrafts().filter((draft) => draft.id !== ruleset.draft?.id && isEdited(draft));
const valueOf = ({ id }) => `draft:${id}`;
const nameOf = (draft) => t("{title} ({remark})", { title: titleOf(draft), remark: aboutDraft(draft) });

/** A copy of a bundled game is compared with that game. A copy from elsewhere still bears its name. */
const copied = () => ruleset.draft.copied ?? games.find(({ name }) => name === ruleset.outline.name)?.name ?? null;

function drawChoice(value = choice.value) {
  const group = (label, options) => options.length > 0 && h("optgroup", { label }, options.map(([value, words]) => h("option", { value }, words)));
  fill(
    choice,
    h("option", { value: "" }, t("what it is based on")),
    group(t("Your rules"), otherDrafts().map((draft) => [valueOf(draft), nameOf(draft)])),
    group(t("All games"), games.map(({ name, title }) => [name, title])),
  );
  choice.value = value;
  if (choice.selectedIndex < 0) choice.value = "";
}

function draw({ against, sections }) {
  const line = (text) => h(text.startsWith(" ") ? "li.under" : "li", {}, text.trim());
  const section = ({ heading, lines }) => [h("h3", {}, heading), h("ul", {}, lines.map(line))];
  let content = h("p.empty", {}, t("These rules extend no others. Choose a game to compare them with."));
  if (sections.length) content = [h("p.muted", {}, t("Compared with {game}.", { game: against })), sections.map(section)];
  else if (against !== null) content = h("p.empty", {}, t("These rules play the same as {game}.", { game: against }));
  fill($("#difference"), content);
}

function refresh() {
  if (!ruleset.loaded) return;
  drawChoice();
  const draft = otherDrafts().find((each) => valueOf(each) === choice.value);
  const question = { ...ruleset.loaded, ...(draft ? { against_text: draft.text } : { against: choice.value || copied() }), quick: true };
  asking(
    (ask) => ask("diff", question),
    (reply) => draw(draft ? { ...reply, against: nameOf(draft) } : reply),
    (refusal) => fill($("#difference"), failure(refusal)),
  );
}

/** Opens the view on what differs from another draft. */
export function compareWith(draft) {
  drawChoice(valueOf(draft));
  remember("against", choice.value);
  openView("changes");
  refresh();
}

export function startChanges() {
  on("games", ({ rulesets }) => {
    games = rulesets;
    if (ruleset.draft) drawChoice(recall("against") ?? "");
    if (isInSight("changes")) refresh();
  });
  on("opened", () => {
    drawChoice(recall("against") ?? "");
    fill($("#difference"));
  });
  choice.addEventListener("change", () => {
    remember("against", choice.value);
    refresh();
  });
  addView("changes", refresh);
}
