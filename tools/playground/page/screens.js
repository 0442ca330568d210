// Whether the start page or a ruleset is on the screen. The browser's Back goes from a ruleset to the start page.

import { $ } from "./dom.js";
import { storedDraft } from "./drafts.js";
import { announce, on, open, ruleset } from "./ruleset.js";
import { refreshViews } from "./tabs.js";

const withoutHash = () => location.pathname + location.search;

function show(draft) {
  document.body.dataset.screen = draft ? "ruleset" : "home";
  // A dialog that is out of sight would still block the whole page.
  $("dialog[open]")?.close();
  if (!draft) announce("left");
  else if (draft.id !== ruleset.draft?.id) open(draft);
  else refreshViews();
}

/** The draft that this entry of the browser's history stands for, if it is still there. */
function draftInHistory() {
  const id = history.state?.draft;
  return (id && id === ruleset.draft?.id ? ruleset.draft : storedDraft(id)) ?? null;
}

export function showDraft(draft) {
  history.pushState({ draft: draft.id }, "", withoutHash());
  show(draft);
}

/** `first` is the draft to open if this tab has shown nothing before. */
export function startScreens(first) {
  $("#home-link").addEventListener("click", () => {
    history.pushState({}, "", withoutHash());
    show(null);
    $("#home").scrollTo(0, 0);
  });
  addEventListener("popstate", () => show(draftInHistory()));
  // A draft gets a new id when it parts from another tab's.
  on("kept", () => {
    const isShown = document.body.dataset.screen === "ruleset";
    if (isShown && history.state?.draft !== ruleset.draft.id) history.replaceState({ draft: ruleset.draft.id }, "");
  });
  show(history.state ? draftInHistory() : first);
}
