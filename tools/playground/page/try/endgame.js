// Solves the hand and the table against other open hands: one, or all those of the table.

import { laidOut } from "../cards.js";
import { segments } from "../controls.js";
import { $, capital, failure, fill, h } from "../dom.js";
import { language, plural, t } from "../messages.js";
import { ruleset } from "../ruleset.js";
import { banner, longSearch, stopButton } from "./controls.js";
import { choose, legend, rulesTried, textIn, trial } from "./trial.js";

const MOST_SHOWN = 40;

let search;

/** Null for a duel. A game for two is always solved by all its rules. */
const seating = () => (trial.chosen.isADuel && ruleset.outline.players > 2 ? null : ruleset.outline.seating);

/** Seats are counted from that of the hand, in the order of play. */
const seats = () => [...Array(seating() ? ruleset.outline.players : 2).keys()];
const keyOf = (seat) => (seat ? `seat-${seat}` : "hand");
const among = (some, seat) => (some.includes(seat) ? seat : null);

function nameOf(seat) {
  const count = seats().length;
  if (!seat) return t("You");
  if (count === 2) return t("Opponent");
  if (seat === 1) return t("Next player");
  if (seat === count - 1) return t("Previous player");
  return 2 * seat === count ? t("Player opposite") : t("{count} seats on", { count: seat });
}

export const endgamePiles = () => [
  ...seats().map((seat) => trial.picker.pile(keyOf(seat), seat ? nameOf(seat) : t("You, to play"))),
  trial.picker.pile("table", t("Table")),
];

/** The roles, as far as these rules and cards have them. */
function roles() {
  const { chosen } = trial;
  const declarer = seating()?.declarer ? among(seats(), chosen.declarer) : null;
  const hasAPartner = seating()?.has_a_secret_partner && declarer !== null && chosen.partner !== declarer;
  return {
    declarer,
    partner: hasAPartner ? among(seats(), chosen.partner) : null,
    played_by: textIn("table") && seats().length > 2 ? (among(seats().slice(1), chosen.playedBy) ?? seats().at(-1)) : null,
  };
}

const question = () => ({
  ...rulesTried(),
  ...roles(),
  hands: seats().map((seat) => textIn(keyOf(seat)) ?? ""),
  table: textIn("table"),
  duel: !seating(),
});
const subject = () => ruleset.loaded && trial.chosen.isAnEndgame && JSON.stringify([question(), language()]);

function drawSeating() {
  const { declarer, partner, played_by: playedBy } = roles();
  const { players, seating: ofTheGame } = ruleset.outline;
  const named = (some) => some.map((seat) => [seat, nameOf(seat)]);
  const against = [
    [false, t("The whole table")],
    [true, t("One hand")],
  ];
  const partners = [[null, t("Nobody")], ...named(seats().filter((seat) => seat !== declarer))];
  fill(
    $("#seating"),
    ofTheGame && players > 2 && segments("against", t("Solve for"), against, trial.chosen.isADuel, (isADuel) => choose({ isADuel })),
    seating()?.declarer && segments("declarer", capital(seating().declarer), named(seats()), declarer, (seat) => choose({ declarer: seat })),
    seating()?.has_a_secret_partner && declarer !== null && segments("partner", t("Their partner"), partners, partner, (seat) => choose({ partner: seat })),
  );
  for (const seat of seats()) {
    const { team_titles: titles, partners: allies = [] } = seating() ?? {};
    const role = titles && declarer !== null ? titles[seat === declarer ? 0 : 1] : allies.includes(seat) && t("Partner");
    fill(trial.picker.pile(keyOf(seat)).beside, role && h("span.tag", {}, role));
  }
  const chooser = playedBy !== null && segments("by", t("Played by"), named(seats().slice(1)), playedBy, (seat) => choose({ playedBy: seat }));
  fill(trial.picker.pile("table").below, chooser);
}

/** What has yet to be entered, if anything. */
function lacking() {
  const [own, ...others] = question().hands;
  if (endgamePiles().some((pile) => pile.error)) return t("Some cards cannot be read");
  if (!own || !others.some(Boolean)) return t("Tap in the cards of each hand");
  if (seating()?.declarer && roles().declarer === null) return t("Choose who is {declarer}", { declarer: seating().declarer });
  return null;
}

function solve() {
  trial.picker.aimAt(null);
  search.start(subject(), question());
}

function bannerOf(outcome) {
  if (search.isRunning) return banner("working", t("Searching…"), null, stopButton(search));
  const button = h("button.primary", { onclick: solve, disabled: lacking() && "", "data-key": "search" }, t("Solve"));
  if (!outcome || outcome.refusal) return banner("idle", lacking() ?? t("Who wins with all hands open?"), null, button);
  if (outcome.wins === null) return banner("plain", t("Unknown"), t("The time ran out."));
  if (outcome.allies.length > 1) return outcome.wins ? banner("yes", t("✓ Your side can force a win")) : banner("no", t("✕ Your side cannot force a win"));
  return outcome.wins ? banner("yes", t("✓ You can force a win")) : banner("no", t("✕ You cannot force a win"));
}

const turn = ({ label, play }) => h("span.turn", { "aria-label": label }, play ? laidOut(legend(), play) : h("span.word", {}, label));

function solutionOf({ refusal, wins, by, score, move, moves, line, allies, nodes }) {
  if (refusal?.cause === "suits-needed") return h("p.failure", { role: "alert" }, t("This depends on the suits. Choose a suit among the keys, and tap the cards in again."));
  if (refusal) return failure(refusal);
  const margin = by === "score" && score !== null && t("With best play, your side's score less the other's is {score}.", { score });
  const winning = moves ?? (move ? [move] : []);
  const more = winning.length > MOST_SHOWN && h("span.muted", {}, t("and {count} more", { count: winning.length - MOST_SHOWN }));
  const step = (one) => h(allies.includes(one.seat) ? "li.ours" : "li", {}, h("small", {}, nameOf(one.seat)), turn(one));
  return [
    margin && h("p", {}, margin),
    wins && [h("h4", {}, moves ? t("Winning moves") : t("A winning move")), h("div.winning", {}, winning.slice(0, MOST_SHOWN).map(turn), more)],
    line && [h("h4", {}, t("A line")), h("ol.line", {}, line.map(step))],
    h("p.muted", {}, plural("{count:,} position searched.", "{count:,} positions searched.", nodes)),
  ];
}

export function drawEndgame() {
  if (search.isRunning && search.subject !== subject()) return search.stop();
  if (!trial.chosen.isAnEndgame || !ruleset.loaded) return undefined;
  const outcome = search.subject === subject() && search.outcome;
  drawSeating();
  fill($("#solving"), bannerOf(outcome));
  return fill($("#solution"), outcome && solutionOf(outcome));
}

export function startEndgame() {
  search = longSearch("solve", () => {
    drawEndgame();
    if (search.outcome) $("#solution").scrollIntoView({ block: "nearest" });
  });
}
