// The notice that shows while the text does not load.

import { $, fill, h } from "./dom.js";
import { t } from "./messages.js";
import { on, ruleset } from "./ruleset.js";
import { openView } from "./tabs.js";

export function startStale() {
  on("loaded", () => ($("#stale").hidden = true));
  on("failed", (refusal) => {
    $("#stale").hidden = false;
    fill(
      $("#stale"),
      h("span", {}, ruleset.loaded && [h("b", {}, t("Showing the last rules that loaded.")), " "], refusal.message.split("\n")[0]),
      h("button", { onclick: () => openView("write") }, t("Show the YAML")),
    );
  });
}
