// Advice from one seat: the form that a deal begins with, and the way to the deal that is being followed.

import { latest } from "../api.js";
import { segments } from "../controls.js";
import { $, failure, fill, h } from "../dom.js";
import { recall } from "../memory.js";
import { t } from "../messages.js";
import { cardPicker } from "../picker.js";
import { on, ruleset } from "../ruleset.js";
import { addView } from "../tabs.js";
import { follower, questionOf } from "./following.js";
import { foot } from "./foot.js";
import { tappedForm } from "./form.js";
import { store } from "./storing.js";

const view = $("#advise");
const asking = latest(view);
const blank = () => ({ is_under_way: false, answers: {}, isToCorrect: false });

/** It has the `deal` that is followed, if any, and `start` while the person is at the first form. */
let kept;
let plain = {};

const keep = () => store("advise", kept);

/** Until a deal has begun, it is not known which cards are wild. */
function plainLegend() {
  const { legend } = ruleset.outline;
  const faces = () => Object.entries(legend.faces).map(([text, face]) => [text, { ...face, wild: false }]);
  if (plain.of !== legend) plain = { ...legend, faces: Object.fromEntries(faces()), of: legend };
  return plain;
}

const picker = cardPicker({ legend: plainLegend, onchange: (pile) => form.pileChanged(pile), onread: () => form.update() });
const form = tappedForm(picker, (answers) => {
  kept.start.answers = answers;
  keep();
  form.showFault(null);
});
const following = follower(view, {
  keep,
  plainLegend,
  leave(isToCorrect) {
    const { is_under_way, answers } = kept.deal;
    go({ is_under_way, answers: isToCorrect ? answers : {}, isToCorrect });
  },
});

function go(start) {
  if (!start || !kept.start) fill(view);
  kept.start = start;
  keep();
  show();
}

function show() {
  const { start, deal } = kept;
  following.show(start ? null : deal);
  if (!start) return;
  const rules = start.isToCorrect ? { text: deal.text } : ruleset.loaded;
  const ifWanted = (draw) => (reply) => kept.start === start && fill(view, draw(reply));
  asking((ask) => ask("advise/forms", rules), ifWanted((forms) => firstForm(forms, rules)), ifWanted((refusal) => [failure(refusal), wayBack()]));
}

const wayBack = () => kept.deal && h("button.minor", { onclick: () => go(null) }, t("Back to the deal"));

function firstForm(forms, rules) {
  const { start } = kept;
  const ways = [
    [false, t("From the start")],
    [true, t("In the middle")],
  ];
  const fields = start.is_under_way ? forms.middle : forms.start;
  const help = start.is_under_way ? t("It is your turn. Say how things stand.") : t("Tap in your hand, and then each turn as it happens.");
  picker.aimAt(null);
  form.draw(fields, forms.names, start.answers);
  picker.refresh();
  view.scrollTop = 0;
  const done = h("button.primary", { onclick: () => begin(rules), disabled: fields.length ? null : "" }, start.isToCorrect ? t("Save the correction") : t("Begin"));
  return [
    !start.isToCorrect && segments("way", null, ways, start.is_under_way, (isUnderWay) => go({ ...start, is_under_way: isUnderWay })),
    fields.length ? h("p.muted.help", {}, help) : h("p.empty", {}, forms.why_not),
    form.node,
    foot(null, [wayBack(), done]),
    picker.keypad,
  ];
}

/** The deal before is kept until the engine has taken the new one. A correction keeps its turns. */
function begin(rules) {
  const { start } = kept;
  const turns = start.isToCorrect ? kept.deal : { entries: [], steps: [] };
  const deal = { ...turns, ...rules, answers: form.answers(), is_under_way: start.is_under_way, cards: "", picked: [] };

  function take(reply) {
    if (kept.start !== start) return;
    if (reply.fault) return form.showFault(reply.fault, true);
    kept = { deal: { ...deal, entries: reply.entries }, start: null };
    keep();
    following.show(kept.deal, reply);
  }

  asking((ask) => ask("advise", questionOf(deal)), take, (refusal) => take({ fault: { key: null, reason: refusal.message } }));
}

export function startAdvise() {
  addView("advise", show);
  on("opened", () => {
    kept = recall("advise") ?? { deal: null, start: blank() };
    following.show(null);
    fill(view);
  });
}
