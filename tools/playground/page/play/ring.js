// The table: the facts of the deal, the card counter, and the seats round it with their last plays.

import { cards, faceOf, laidOut, titleOf } from "../cards.js";
import { $, capital, fill, h, isVisible } from "../dom.js";
import { recall } from "../memory.js";
import { plural, sentences, t, withSign } from "../messages.js";
import { state } from "./game.js";

/** With so many players, each gets less room. */
const CROWD = 6;
/** At so few cards, a player's count is a warning. */
const FEW_CARDS = 2;

const ring = $("#ring");
/** The deal and the height for which the seats have once needed to be small. They stay so, and do not jump about. */
let crowdedIn = null;
/** By seat, the play that was last drawn, so that only a new one slides in. */
let drawn = {};

export const hasCounter = () => recall("counter") ?? true;

const dealTitle = ({ deal, deals }) => (deals ? t("Deal {deal} of {deals}", { deal, deals }) : t("Deal {deal}", { deal }));

const pointsOf = (count) => plural("{count:,} point", "{count:,} points", count);

export const medal = (place) => h("span.medal", { role: "img", "aria-label": t("Place {place}", { place }), "data-place": place }, place);

function token({ cards: count, place }) {
  const held = plural("{count:,} card", "{count:,} cards", count);
  return place ? medal(place) : h(count <= FEW_CARDS ? "span.card-back.few" : "span.card-back", { role: "img", "aria-label": held }, count);
}

function tagsOf({ name, is_ours: isOurs, tags, points }, isOwn) {
  const partner = t("Partner");
  return [
    isOurs && !isOwn && name !== partner && h("span.badge.ours", {}, partner),
    tags.map((tag) => h("span.badge", {}, tag)),
    points ? h("span.badge.points", {}, pointsOf(points)) : null,
  ];
}

/** What lies before a seat. The play to beat, or the last of the deal, has its name and the trick's points. Any other is dimmed. */
function spot({ seat, play, said }, { legend, to_beat: toBeat, last_to_play: last, trick_points: points, turn, ending }) {
  const isLast = seat === (ending ? last : toBeat);
  if (seat === turn && !isLast && toBeat !== null) return h("div.spot");
  const isNew = play && drawn[seat] !== play.move;
  const caption = isLast && h("small", {}, capital(titleOf(legend, play.combination)), points ? h("b", {}, pointsOf(points)) : null);
  return h(
    ["div.spot", isLast ? "last" : "beaten", isNew && "new"].filter(Boolean).join("."),
    {},
    play && laidOut(legend, play, "fan"),
    caption,
    said && h("span.said", {}, said),
  );
}

function place(seat, scene, where) {
  const known = !scene.ending && seat.known.length > 0;
  return h(
    `div.place.${where}`,
    { role: "group", "aria-label": seat.name, "aria-current": seat.seat === scene.turn, "data-ours": seat.is_ours },
    h("div.player", {}, token(seat), h("b", {}, seat.name), !scene.ending && tagsOf(seat, false)),
    spot(seat, scene),
    known && h("div.holds", {}, h("small", {}, t("Holds")), cards(scene.legend, seat.known, "tiny")),
  );
}

/** The turns go up the right side, across the top and down the left. */
function seatsRound(scene) {
  const [own, ...others] = scene.seats;
  const levels = Math.floor(others.length / 2);
  const level = (at) => h("div.level", {}, place(others.at(-1 - at), scene, "left"), place(others[at], scene, "right"));
  return [
    others.length % 2 === 1 && place(others[levels], scene, "across"),
    Array.from({ length: levels }, (_, at) => level(levels - 1 - at)),
    h("div.place.own", { role: "group", "aria-label": own.name }, spot(own, scene)),
  ];
}

function counter({ unseen, legend }) {
  const column = ({ rank, count }) => {
    const { title, cap, red, wild } = faceOf(legend, rank);
    const kinds = { cap, red: cap && red, wild, gone: !count, long: !cap && title.length > 2 };
    const name = h("span", {}, cap ? "" : title.length > 3 ? title.slice(0, 3) : title);
    const label = t("{rank}: {count}", { rank: title, count });
    return h(["li", ...Object.keys(kinds).filter((kind) => kinds[kind])].join("."), { title: label, "aria-label": label }, name, h("b", {}, count));
  };
  return unseen.map(column);
}

/** Makes the seats small if they need it, and keeps the last play in sight if even that is not enough. */
export function fitTable() {
  const { game, scene } = state;
  if (!scene || !isVisible(ring)) return;
  const setting = [game.seed, scene.deal, $("#play").clientHeight].join();
  ring.classList.toggle("crowded", scene.seats.length >= CROWD || crowdedIn === setting);
  if (ring.scrollHeight <= ring.clientHeight) return;
  crowdedIn = setting;
  ring.classList.add("crowded");
  $(".last", ring)?.scrollIntoView({ block: "nearest" });
}

export function drawTable() {
  const { game, scene } = state;
  const [own] = scene.seats;
  const note = ({ title, value, cards: texts }) => h("span.fact", {}, title, value && h("b", {}, value), texts.length > 0 && cards(scene.legend, texts, "tiny"));
  const sum = scene.deal > 1 && h("span.fact", {}, t("In all"), h("b", {}, withSign(own.sum)));
  fill($("#facts"), game.match && [h("span.fact", {}, dealTitle(scene)), sum], scene.notes.map(note));
  $("#counter").hidden = !hasCounter() || Boolean(scene.ending);
  fill($("#counter"), counter(scene));
  fill(ring, seatsRound(scene));
  ring.style.setProperty("--rows", ring.children.length);
  drawn = Object.fromEntries(scene.seats.map(({ seat, play }) => [seat, play?.move]));
  const news = scene.ending ? "" : sentences(...scene.news);
  if ($("#news").textContent !== news) fill($("#news"), news);
  $("#me").setAttribute("aria-current", own.seat === scene.turn);
  fill($("#me"), token(own), h("b", {}, own.name), tagsOf(own, true));
}
