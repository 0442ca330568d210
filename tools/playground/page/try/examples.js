// The list of the ruleset's examples, each of which can be tried again or dropped.

import { Refusal, ask, latest, orRefusal } from "../api.js";
import { $, capital, failure, fill, h } from "../dom.js";
import { plural, t } from "../messages.js";
import { edit, on, ruleset } from "../ruleset.js";

const list = $("#try-examples div");
const asking = latest(list);
let tryCase;

/** Takes an example out of the text that gave it this number. It gives a refusal if it cannot. */
export async function removeExample(text, number) {
  const { draft } = ruleset;
  const reply = await orRefusal(ask("example/remove", { text, number }));
  if (reply.refusal) return reply.refusal;
  if (ruleset.draft !== draft || ruleset.text !== text) return new Refusal(t("The YAML has changed or has an error, so nothing was dropped."));
  await edit(reply.text);
  return null;
}

function row({ number, words, hand, table, options }, passes, text) {
  const canBeTried = Object.keys(options).every((name) => ruleset.outline.varying.includes(name));
  const drop = async () => {
    const refusal = await removeExample(text, number);
    if (refusal) list.append(failure(refusal));
  };
  const said = [capital(words), !passes && h("small.failure", {}, t("The rules do not say so yet"))];
  return h(
    "li",
    {},
    canBeTried ? h("button.said", { onclick: () => tryCase(hand, table, { options }) }, said) : h("span.said", {}, said),
    h("button.quiet", { onclick: drop }, t("Drop it")),
  );
}

export function drawExamples() {
  const [details, rules, count] = [$("#try-examples"), ruleset.loaded, ruleset.outline.examples];
  details.hidden = !count;
  $("summary", details).textContent = plural("{count} example from our table", "{count} examples from our table", count);
  if (!details.open || !count) return;
  asking(
    (ask) => ask("examples", rules),
    ({ examples, failing }) =>
      rules === ruleset.loaded && fill(list, h("ul.examples", {}, examples.map((each) => row(each, !failing.includes(each.number), rules.text)))),
    (refusal) => fill(list, failure(refusal)),
  );
}

export function startExamples(onpick) {
  tryCase = onpick;
  $("#try-examples").addEventListener("toggle", () => (ruleset.loaded && $("#try-examples").open ? drawExamples() : fill(list)));
  on("opened", () => ($("#try-examples").open = false));
}
