// What the person has entered in the Try view: the piles, and the choices about them.

import { recall, remember } from "../memory.js";
import { ruleset } from "../ruleset.js";

const unchosen = () => ({
  isAnEndgame: false,
  /** The values of options that change from deal to deal. */
  options: {},
  /** The move that is judged in place of all the cards of the hand, and the reading of the table. */
  hand: null,
  table: null,
  isADuel: false,
  /** These three count the seats from the hand's. */
  declarer: null,
  partner: null,
  playedBy: null,
});

export const trial = {
  picker: null,
  chosen: unchosen(),
  /** The look of the cards at the chosen options, if that is not as in the outline. */
  legend: null,
  /** Draws the view for what is now entered. */
  draw: null,
};

export const legend = () => trial.legend ?? ruleset.outline.legend;
export const textIn = (key) => trial.picker.pile(key).text || null;

export const varyingOptions = () => ruleset.outline.options.filter(({ name, values }) => values && ruleset.outline.varying.includes(name));

/** The rules, with those of the chosen options that they have and that are not at their defaults. */
export function rulesTried() {
  const { options } = trial.chosen;
  const changed = varyingOptions().filter(({ name, value, values }) => values.includes(options[name]) && options[name] !== value);
  return { ...ruleset.loaded, options: Object.fromEntries(changed.map(({ name }) => [name, options[name]])) };
}

export function choose(changes) {
  Object.assign(trial.chosen, changes);
  remember("trial", { chosen: trial.chosen, texts: trial.picker.texts() });
  if (ruleset.loaded) trial.draw();
}

export function recallTrial() {
  const { chosen, texts = {} } = recall("trial") ?? {};
  Object.assign(trial, { chosen: { ...unchosen(), ...chosen }, legend: null });
  trial.picker.clear();
  for (const [key, text] of Object.entries(texts)) trial.picker.pile(key).set(text);
}
