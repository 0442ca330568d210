// The start page's link to the licences of what the site ships.

import { $, h } from "../dom.js";
import { t } from "../messages.js";
import { onLanguage } from "./status.js";

const link = h("a", { href: "licences.txt" });

$("#home").append(h("p", { id: "licences" }, link));
onLanguage(() => (link.textContent = t("Open-source licences")));
