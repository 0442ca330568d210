// Before the cards are dealt: one deal or a match and, for those who care, the seat, the seed and the number of deals.

import { $, fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { plural, t } from "../messages.js";
import { load, on, ruleset } from "../ruleset.js";
import { halfWidth, onSubmit, onTyped } from "../typing.js";
import { isUnfinished, start, state } from "./game.js";

const FIELDS = { seed: /^[0-9]{0,15}$/, deals: /^([1-9][0-9]{0,2})?$/ };

const randomSeed = () => Math.floor(Math.random() * 1e6);
const keepForm = () => remember("deal-form", Object.fromEntries(["seat", "seed", "deals"].map((name) => [name, $(`#${name}`).value])));

/** Deals under the rules as they are now, even if they have only just been typed. */
export async function deal({ seed = randomSeed(), seat, match, deals }) {
  await load();
  const { loaded: rules, outline } = ruleset;
  if (rules) start({ rules, seed, seat: Math.min(seat, (outline.players ?? 1) - 1), ...(match && { match, deals }) });
}

function dealFromTheForm(match) {
  const [seed, deals] = Object.entries(FIELDS).map(([name, form]) => {
    const [field, text] = [$(`#${name}`), halfWidth($(`#${name}`))];
    field.setCustomValidity(form.test(text) ? "" : field.title);
    return text ? Number(text) : undefined;
  });
  if (!$("#deal").checkValidity()) $("#deal details").open = true;
  if (!$("#deal").reportValidity()) return;
  deal({ seed, seat: Number($("#seat").value), match, deals });
  offerSeed("");
}

/** A seed is for one deal, so that the next tap on Deal gives other cards. */
export function offerSeed(seed) {
  $("#seed").value = seed;
  $("#deal details").open = seed !== "";
  keepForm();
}

export function drawLobby() {
  const { players, title } = ruleset.outline;
  const seat = Math.min(Number(recall("deal-form")?.seat || (state.game?.seat ?? 0)), (players ?? 1) - 1);
  fill($("#seat"), Array.from({ length: players ?? 0 }, (_, value) => h("option", { value }, t("Seat {number}", { number: value + 1 }))));
  $("#seat").value = seat;
  $("#deal").hidden = !players;
  const words = players
    ? [h("b", {}, title), plural("You against {count} bot", "You against {count} bots", players - 1)]
    : t('{title} has no "play" section, so there is nothing to deal.', { title });
  fill($("#invitation"), words);
  $("#resume").hidden = !state.scene;
  $("#giving-up").hidden = !isUnfinished();
}

export function startLobby() {
  onSubmit($("#deal"), () => dealFromTheForm(false));
  $("#deal-a-match").addEventListener("click", () => dealFromTheForm(true));
  $("#seat").addEventListener("change", keepForm);
  for (const name of Object.keys(FIELDS)) {
    const field = $(`#${name}`);
    onTyped(field, () => {
      field.setCustomValidity("");
      keepForm();
    });
    on("opened", () => (field.value = recall("deal-form")?.[name] ?? ""));
  }
  on("opened", () => ($("#deal details").open = Boolean($("#seed").value)));
}
