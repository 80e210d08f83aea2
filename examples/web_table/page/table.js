// The table as everybody sees it: the seats, the stock and the pile, the melds, and cards in flight.

import { cardBack, cardFace, cardsIn, chip, meldCards, takeOne } from "./cards.js";
import { $, calm, el, fill } from "./dom.js";
import { avatar, nameOf } from "./names.js";
import { send } from "./socket.js";
import { knows, say } from "./words.js";

export const underWay = (state) => state.phase === "draw" || state.phase === "play";

// The library's events that move a card, and the cards that each shows.
const movesCards = (event) => knows(`did.${event.kind}`);
const cardsOf = ({ kind, card, meld }) => (kind === "laid" ? cardsIn(meld) : card ? [card] : []);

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
    const node = el(`button.meld.seat-${meld.by}`, { id: `meld-${target}`, title: state.seats[meld.by].name }, meldCards(meld));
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

/** Point at some cards in the hand and some places on the table, or with null at nothing. */
export function light(lit) {
  for (const node of $("table").querySelectorAll(".lit")) node.classList.remove("lit");
  if (!lit) return;
  const cards = [...lit.cards];
  for (const node of $("hand").children) node.classList.toggle("lit", takeOne(cards, node.dataset.card));
  for (const place of lit.places.map($).filter(Boolean)) {
    place.classList.add("lit");
    place.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

export const standInButton = (seat, label) => el("button.stand-in", { onclick: () => send({ type: "bot", seat }) }, label);

function sinceMyTurn({ events, you, seats }) {
  const discards = events.filter((event) => event.kind === "discarded").slice(-seats.length);
  const mine = you === null ? discards[0] : discards.findLast((event) => event.seat === you);
  return events.slice(events.indexOf(mine) + 1).filter((event) => event.seat !== you);
}

function seatBox(state, number) {
  const seat = state.seats[number];
  const mine = number === state.you;
  const away = seat.away && !seat.bot && seat.active;
  const partner = state.rules.pairs && state.you !== null && (number + 2) % 4 === state.you;
  const tags = [
    !seat.active ? "out" : seat.opened && "opened",
    partner && "partner",
    away && "away",
    seat.bot && "bot",
  ];
  const box = el(`div.seat.seat-${number}`, { id: `seat-${number}` },
    avatar(seat, number),
    nameOf(state.seats, number),
    el("span.total", {}, seat.total, el("small", {}, " ", say("points", seat.total))),
    !mine && seat.active && el("span.held", { role: "img", ariaLabel: say("cards", seat.cards) },
      el("span.fan", {}, Array.from({ length: seat.cards }, cardBack)), el("b", {}, seat.cards)),
    el("span.tags", {}, tags.filter(Boolean).map((tag) => el(`span.tag.${tag}`, {}, say(`tag.${tag}`)))),
    !mine && (away && state.you !== null && underWay(state)
      ? standInButton(number, say("standIn"))
      : el("span.did", {}, lastTurn(state.events, number))),
  );
  box.classList.toggle("to-move", underWay(state) && state.to_move === number);
  box.classList.toggle("out", !seat.active);
  return box;
}

/** What a seat did in its latest turn, in a few words. */
function lastTurn(events, seat) {
  const own = events.filter((event) => event.seat === seat && movesCards(event));
  const start = own.findLastIndex(({ kind }) => kind === "drew" || kind === "took");
  const byKind = new Map();
  for (const event of own.slice(Math.max(start, 0))) {
    byKind.set(event.kind, [...(byKind.get(event.kind) ?? []), ...cardsOf(event)]);
  }
  return [...byKind].map(([kind, cards]) =>
    el(`span.${kind}`, {}, el("span.verb", {}, say(`did.${kind}`), " "), cards.length > 2 ? say("cards", cards.length) : cards.map(chip)),
  );
}

/** Show an event as a card that flies from where it was to where it is. */
export function fly(event, you) {
  if (calm.matches || document.hidden || !movesCards(event)) return;
  const { seat, kind, target } = event, cards = cardsOf(event);
  const player = seat === you ? $("hand") : $(`seat-${seat}`);
  const held = (seat === you && player.querySelector(".fresh")) || player;
  const [from, to] = {
    drew: [$("stock"), held],
    took: [$("pile"), held],
    discarded: [player, $("pile").querySelector(".card:last-child") ?? $("pile")],
  }[kind] ?? [player, $(`meld-${target}`)];
  const centre = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
  };
  const ghost = el("span.flying.cards", {}, cards.length ? cards.map((card) => cardFace(card)) : cardBack());
  document.body.append(ghost);
  const timing = { duration: 380, easing: "ease-in-out" };
  ghost.animate({ translate: [centre(from), centre(to)] }, timing).onfinish = () => ghost.remove();
  if (to.matches(".card") || kind === "laid") to.animate({ opacity: [0, 0] }, timing);
}
