// The form for how one deal ended, with its scores as soon as the answers allow them.

import { latest } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../messages.js";
import { cardPicker } from "../picker.js";
import { change, changeRows, evening, matchBefore, numberOfRules, rowsWith } from "./evenings.js";
import { foot } from "./foot.js";
import { tappedForm } from "./form.js";
import { signed, working } from "./tally.js";

/** `ondone` is called when the deal has been added, or given up. */
export function endingForm(ondone) {
  const picker = cardPicker({ onchange: (pile) => form.pileChanged(pile) });
  const form = tappedForm(picker, (answers) => {
    change({ entering: { ...evening().entering, answers } });
    reckon(false);
  });
  const [terms, scores] = [h("div"), h("div.scores", { role: "status" })];
  const reckoning = latest(scores);
  /** Faults are shown only once the person has tried to add the deal, since until then the form is just unfinished. */
  let hasTried, rules, names;

  function reckon(isToBeAdded) {
    const { rows, entering } = evening();
    const answers = form.answers();
    const isWanted = () => evening().entering === entering;
    hasTried ||= isToBeAdded;

    async function work(ask) {
      const reply = await ask("score", { ...rules, ...matchBefore(rows, entering.at), answers, names });
      if (reply.fault || !isToBeAdded || !isWanted()) return { reply };
      const row = { rules: numberOfRules(rules), answers, scores: reply.scores, match: reply.match };
      return { reply, changed: await rowsWith(ask, rows, entering.at, row) };
    }

    function show({ reply, changed }) {
      if (!isWanted()) return;
      if (changed) {
        changeRows(changed);
        return ondone();
      }
      form.showFault(hasTried ? reply.fault : null, isToBeAdded);
      fill(scores, !reply.fault && reply.scores.map((score, seat) => h("p", {}, h("span", { translate: "no" }, names[seat]), signed(score))));
      fill(terms, !reply.fault && working(reply, names));
    }

    reckoning(work, show, (refusal) => show({ reply: { fault: { key: null, reason: refusal.message } } }));
  }

  function giveUp() {
    change({ entering: null });
    ondone();
  }

  /** The nodes of the view, for the reply of the job `score/form` under these rules. */
  return (reply, someRules, allNames) => {
    const { rows, entering } = evening();
    [hasTried, rules, names] = [false, someRules, allNames.slice(0, reply.players)];
    picker.aimAt(null);
    form.draw(reply.fields, names, entering.answers);
    picker.refresh();
    for (const node of [terms, scores]) fill(node);
    reckon(false);
    const add = h("button.primary", { onclick: () => reckon(true) }, entering.at < rows.length ? t("Save the correction") : t("Add to the table"));
    return [
      h("div.heading", {}, h("h2", { tabindex: -1 }, t("Deal {number}", { number: entering.at + 1 })), reply.options.map((option) => h("span.tag", {}, option))),
      form.node,
      terms,
      foot(scores, [h("button.minor", { onclick: giveUp }, t("Cancel")), add]),
      picker.keypad,
    ];
  };
}
