// Chooses the page's language, and switches it in place, so that nothing on the page is lost.

import { ask, latest } from "./api.js";
import { $, fill, h } from "./dom.js";
import { recallLanguage, rememberLanguage } from "./memory.js";
import { language, speak, tagOf } from "./messages.js";
import { tell } from "./notice.js";

const nameOf = (code) => new Intl.DisplayNames([tagOf(code)], { type: "language" }).of(tagOf(code));

/** The person's own choice comes first, then what the command asked for, and then the browser's setting. */
export async function chooseLanguage() {
  let reply;
  try {
    const asked = (await ask("settings")).language;
    reply = await ask("messages", { wanted: [recallLanguage(), asked, ...navigator.languages].filter(Boolean) });
  } finally {
    speak(reply);
  }
  fill($("#language"), reply.languages.map((code) => h("option", { value: code, lang: tagOf(code) }, nameOf(code))));
  $("#language").value = language();
}

/** `onswitch` asks again for all that the engine has worded. */
export function startSwitch(onswitch) {
  const asking = latest();
  const refused = (refusal) => {
    $("#language").value = language();
    tell("language", () => refusal.message);
  };
  $("#language").disabled = false;
  $("#language").addEventListener("change", ({ target: { value } }) =>
    asking(
      (ask) => ask("messages", { wanted: [value] }),
      (reply) => {
        rememberLanguage(value);
        speak(reply);
        onswitch().catch(refused);
      },
      refused,
    ),
  );
}
