// The table as everybody sees it: the seats, the stock and the pile, the melds, and cards in flight.

import { cardBack, cardFace, chip, meldCards } from "./cards.js";
import { $, calm, el, fill } from "./dom.js";
import { send } from "./socket.js";
import { say } from "./words.js";

export const underWay = (state) => state.phase === "draw" || state.phase === "play";

export function avatar(seat, number) {
  return el(`span.avatar.seat-${number}`, { ariaHidden: true }, [...seat.name][0]?.toUpperCase());
}

export function drawTable(state) {
  const count = state.seats.length;
  const inTurnOrder = state.seats.map((_, n) => ((state.you ?? -1) + 1 + n) % count);
  const others = inTurnOrder.filter((number) => number !== state.you);
  fill($("others"), others.map((number) => seatBox(state, number)));
  $("others").dataset.count = others.length;
  fill($("me"), state.you !== null && seatBox(state, state.you));

  fill($("stock"), el("span.stack", {}, el("b", {}, state.stock), cardBack()), el("small", {}, say("stock")));
  const pile = state.pile.map((card) => cardFace(card));
  pile.at(-2)?.setAttribute("aria-hidden", true);
  fill($("pile"), el("span.stack", {}, pile), el("small", {}, say("pile")));

  const changed = sinceMyTurn(state).map((event) => event.target);
  fill($("melds"), state.melds.map((meld, target) => {
    const node = el(`button.meld.seat-${meld.by}`, { title: state.seats[meld.by].name }, meldCards(meld));
    node.dataset.target = target;
    node.classList.toggle("changed", changed.includes(target));
    return node;
  }));
  $("melds").dataset.empty = say("emptyTable", state.rules.opening_points);
}

/** Shrink the melds until they all show, then cut cards to their corners, and only then scroll. */
export function fitMelds() {
  const melds = $("melds");
  const whole = [88, 76, 68, 60, 54, 48, 44].filter((size) => size <= Math.max(54, innerWidth / 16));
  for (const [n, size] of [...whole, 54, 48, 44, 40, 36].entries()) {
    melds.classList.toggle("corners", n >= whole.length);
    melds.style.setProperty("--card", `${size}px`);
    if (melds.scrollHeight <= melds.clientHeight && melds.scrollWidth <= melds.clientWidth) break;
  }
}

function sinceMyTurn({ events, you, seats }) {
  const lastDiscards = events.filter((event) => event.verb === "discard").slice(-seats.length);
  const mine = you === null ? lastDiscards[0] : lastDiscards.findLast((event) => event.seat === you);
  return events.filter((event) => event.seat !== you && event.step > (mine?.step ?? 0));
}

function seatBox(state, number) {
  const seat = state.seats[number];
  const mine = number === state.you;
  const away = seat.person && !seat.present && !seat.bot && seat.active;
  const partner = state.rules.pairs && state.you !== null && (number + 2) % 4 === state.you;
  const tags = [
    !seat.active ? "out" : seat.opened && "opened",
    partner && "partner",
    away && "away",
    seat.bot && "bot",
  ];
  const box = el(`div.seat.seat-${number}`, { id: `seat-${number}` },
    avatar(seat, number),
    el("b.name", { title: seat.name }, seat.name),
    el("span.total", {}, seat.total, el("small", {}, " ", say("points", seat.total))),
    !mine && seat.active && el("span.held", { role: "img", ariaLabel: say("cards", seat.cards) },
      el("span.fan", {}, Array.from({ length: seat.cards }, cardBack)), el("b", {}, seat.cards)),
    el("span.tags", {}, tags.filter(Boolean).map((tag) => el(`span.tag.${tag}`, {}, say(`tag.${tag}`)))),
    !mine && (away && state.you !== null && underWay(state)
      ? el("button.stand-in", { onclick: () => send({ type: "bot", seat: number }) }, say("standIn"))
      : el("span.did", {}, lastTurn(state.events, number))),
  );
  box.classList.toggle("to-move", underWay(state) && state.to_move === number);
  box.classList.toggle("out", !seat.active);
  return box;
}

/** What a seat did in its latest turn, in a few words. */
function lastTurn(events, seat) {
  const own = events.filter((event) => event.seat === seat && event.verb !== "deal");
  const start = own.findLastIndex((event) => event.verb === "draw" || event.verb === "take");
  const byVerb = new Map();
  for (const { verb, cards } of own.slice(Math.max(start, 0))) {
    byVerb.set(verb, [...(byVerb.get(verb) ?? []), ...cards]);
  }
  return [...byVerb].map(([verb, cards]) =>
    el(`span.${verb}`, {}, el("span.verb", {}, say(`did.${verb}`), " "), cards.length > 2 ? say("cards", cards.length) : cards.map(chip)),
  );
}

/** Show a move as a card that flies from where it was to where it is. */
export function fly({ seat, verb, cards, target }, you) {
  if (calm.matches || document.hidden || verb === "deal") return;
  const player = seat === you ? $("hand") : $(`seat-${seat}`);
  const held = (seat === you && player.querySelector(".fresh")) || player;
  const [from, to] = {
    draw: [$("stock"), held],
    take: [$("pile"), held],
    discard: [player, $("pile").querySelector(".card:last-child") ?? $("pile")],
  }[verb] ?? [player, $("melds").children[target]];
  const centre = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
  };
  const ghost = el("span.flying.cards", {}, cards.length ? cards.map((card) => cardFace(card)) : cardBack());
  document.body.append(ghost);
  const timing = { duration: 380, easing: "ease-in-out" };
  ghost.animate({ translate: [centre(from), centre(to)] }, timing).onfinish = () => ghost.remove();
  if (to.matches(".card") || verb === "lay") to.animate({ opacity: [0, 0] }, timing);
}
