// What a person has entered at the table is the only copy, so they are told if the browser does not keep it.

import { remember } from "../memory.js";
import { t } from "../messages.js";
import { notice } from "../notice.js";

export function store(name, value) {
  const words = () => [t("This browser cannot keep what you enter, so a reload would lose it.")];
  notice("table", remember(name, value) ? null : words);
}
