// What tells one draft from another: its title, where it came from, and what has been entered under it.

import { isEdited, memoryOf } from "../drafts.js";
import { read } from "../memory.js";
import { dateAndTime, plural, t } from "../messages.js";

const dealsScored = (draft) => read(`${memoryOf(draft)}score`)?.evenings.flatMap(({ rows }) => rows).length ?? 0;
const hasAGame = (draft) => Boolean(read(`${memoryOf(draft)}is-unfinished`));

/** Whether anything would be lost with it. */
export const isWorthListing = (draft) => isEdited(draft) || dealsScored(draft) > 0 || hasAGame(draft);

export const titleOf = (draft) => draft.title || t("Rules without a title");

const originOf = (draft) => (draft.start === null && !draft.isFile ? t("Received") : null);

export const aboutDraft = (draft) => [originOf(draft), dateAndTime(draft.time)].filter(Boolean).join(" · ");

export function entriesOf(draft) {
  const count = dealsScored(draft);
  return [count > 0 && plural("{count} deal scored", "{count} deals scored", count), hasAGame(draft) && t("Unfinished game")].filter(Boolean);
}
