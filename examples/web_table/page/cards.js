// Pictures of cards and melds. A card is its English text: "10H", "QS", "JK".

import { el } from "./dom.js";
import { say } from "./words.js";

export const rankOf = (card) => card.slice(0, -1);
export const suitOf = (card) => card.at(-1);

// Where the pips stand: rows of two, and rows of one, from 0 (top) to 1 (bottom).
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 1 / 2, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [1 / 2]],
  6: [[0, 1 / 2, 1], []],
  7: [[0, 1 / 2, 1], [1 / 4]],
  8: [[0, 1 / 2, 1], [1 / 4, 3 / 4]],
  9: [[0, 1 / 3, 2 / 3, 1], [1 / 2]],
  10: [[0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]],
};

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const shape = (id, x, y, size, more) =>
  svg("use", { href: `#${id}`, x: x - size / 2, y: y - size / 2, width: size, height: size, ...more });

function corner(card) {
  if (card === "JK") return [shape("star", 18, 21, 29)];
  const narrow = rankOf(card) === "10" ? { textLength: 30, lengthAdjust: "spacingAndGlyphs" } : {};
  return [svg("text", { x: 18, y: 33, ...narrow }, rankOf(card)), shape(suitOf(card), 18, 52, 25)];
}

function middle(card) {
  const rank = rankOf(card), suit = suitOf(card);
  if (card === "JK") return [shape("JK", 67, 84, 56)];
  if (rank === "A") return [shape(suit, 63, 82, 52)];
  if (rank in PIPS) {
    const [pairs, singles] = PIPS[rank];
    const pip = (x, row) => shape(suit, x, 28 + row * 92, 19);
    return [...pairs.flatMap((row) => [pip(48, row), pip(80, row)]), ...singles.map((row) => pip(64, row))];
  }
  return [
    svg("rect", { class: "frame", x: 38, y: 14, width: 54, height: 116, rx: 4 }),
    shape(rank, 65, 50, 44, { class: "gold" }),
    shape(suit, 65, 100, 34),
  ];
}

function cardName(card) {
  if (card === "JK") return say("joker");
  return say("card", say(`rank.${rankOf(card)}`) ?? rankOf(card), say(`suit.${suitOf(card)}`));
}

const colour = (card) => (card === "JK" ? "joker" : "DH".includes(suitOf(card)) ? "red" : "black");

export function cardFace(card, tag = "span") {
  const face = svg("svg", { viewBox: "0 0 100 140" }, ...corner(card), ...middle(card));
  const node = el(`${tag}.card.${colour(card)}`, { ariaLabel: cardName(card) }, face);
  if (tag === "span") node.role = "img";
  node.dataset.card = card;
  return node;
}

/** In a sentence "10H" becomes "10♥", and "JK" the star that the card shows. */
export const withSigns = (text) => text
  .replace(/\bJK\b/g, "★")
  .replace(/\b(10|[2-9AJQK])([CDHS])\b/g, (_, rank, suit) => rank + "♣♦♥♠"["CDHS".indexOf(suit)]);

/** The cards in a meld's text, where a joker may be named: "7C 7S JK=7H". */
export const cardsIn = (meld) => meld.split(" ").map((card) => card.split("=")[0]);

/** Take one copy of a card out of a list, and say whether there was one. */
export const takeOne = (cards, card) => cards.includes(card) && cards.splice(cards.indexOf(card), 1).length > 0;

export const cardBack = () => el("span.card.back");

/** A card the size of a word, for a line of text. */
export function chip(card) {
  const sign = svg("svg", { viewBox: "0 0 10 10" }, shape(card === "JK" ? "star" : suitOf(card), 5, 5, 10));
  const rank = card !== "JK" && rankOf(card);
  return el(`span.chip.${colour(card)}`, { role: "img", ariaLabel: cardName(card) }, rank, sign);
}

export function meldCards({ cards, joker }) {
  const face = (card) => (card === "JK" && joker.length === 1 ? jokerAs(joker[0]) : cardFace(card));
  return el("span.cards", {}, cards.map(face));
}

/** A joker with the card that it stands for beside its star, as large as any other corner. */
function jokerAs(card) {
  const face = svg("svg", { viewBox: "0 0 100 140" },
    ...corner("JK"),
    svg("g", { class: `stands-for ${colour(card)}`, transform: "translate(31)" }, ...corner(card)),
    shape("JK", 50, 102, 52));
  const node = el("span.card.joker.named", { role: "img", ariaLabel: say("jokerAs", cardName(card)) }, face);
  Object.assign(node.dataset, { card: "JK", standsFor: card });
  return node;
}
