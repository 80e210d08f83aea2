// The player's own cards: their order, which are selected, and dragging them about.

import { cardFace, rankOf, suitOf } from "./cards.js";
import { $, calm } from "./dom.js";
import { tableId } from "./socket.js";
import { say } from "./words.js";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const SUITS = "SHCD"; // black and red in turn
const place = (card) => [SUITS.indexOf(suitOf(card)), RANKS.indexOf(rankOf(card))];
const KEYS = {
  suit: ([suit, rank]) => suit * 13 + rank,
  rank: ([suit, rank]) => rank * 4 + suit,
};
const key = (card) => (card === "JK" ? 99 : KEYS[sortedBy()](place(card)));

const nodes = () => [...$("hand").children];
const cardOf = (node) => node.dataset.card;
const isSelected = (node) => node.ariaPressed === "true";
const orderKey = () => `order.${tableId()}`;

/** Set by the page: the selection changed; the selection was dropped on this element. */
export const hooks = { onSelect() {}, onDrop() {} };

export const sortedBy = () => (localStorage.sort === "rank" ? "rank" : "suit");
export const selected = () => nodes().filter(isSelected).map(cardOf);

export function select(cards) {
  const wanted = [...cards];
  for (const node of nodes()) node.ariaPressed = takeOne(wanted, cardOf(node));
  hooks.onSelect();
}

export function toggleSort() {
  localStorage.sort = sortedBy() === "suit" ? "rank" : "suit";
  sessionStorage.removeItem(orderKey());
  arrange(inOrder(nodes()));
}

/** Bring the hand up to date. Cards that stay keep their place and their selection. */
export function showHand(cards, fresh) {
  const missing = [...cards];
  // Of two equal cards it is the selected one that has been played.
  const unselectedFirst = nodes().sort((a, b) => isSelected(a) - isSelected(b));
  for (const node of unselectedFirst) if (!takeOne(missing, cardOf(node))) node.remove();
  if (missing.length) arrange(inOrder([...nodes(), ...missing.map(newCard)]));
  const marked = nodes().findLast((node) => cardOf(node) === fresh);
  for (const node of nodes()) node.classList.toggle("fresh", node === marked);
  if (marked) marked.dataset.label = say("fresh");
}

export function clearHand({ forgetOrder }) {
  $("hand").replaceChildren();
  if (forgetOrder) sessionStorage.removeItem(orderKey());
}

function takeOne(cards, card) {
  return cards.includes(card) && cards.splice(cards.indexOf(card), 1).length > 0;
}

/** Sorted, unless the player has arranged the cards: then new ones go to the end. */
function inOrder(all) {
  const own = sessionStorage.getItem(orderKey())?.split(" ");
  if (!own) return all.sort((a, b) => key(cardOf(a)) - key(cardOf(b)));
  const rest = [...all];
  const known = own.flatMap((card) => {
    const index = rest.findIndex((node) => cardOf(node) === card);
    return index < 0 ? [] : rest.splice(index, 1);
  });
  return rememberOrder([...known, ...rest]);
}

function rememberOrder(order) {
  sessionStorage.setItem(orderKey(), order.map(cardOf).join(" "));
  return order;
}

function arrange(order) {
  const before = new Map(nodes().map((node) => [node, [node.offsetLeft, node.offsetTop]]));
  $("hand").replaceChildren(...order);
  if (calm.matches) return;
  for (const [node, [x, y]] of before) {
    const from = `translate(${x - node.offsetLeft}px, ${y - node.offsetTop}px)`;
    node.animate({ transform: [from, "none"] }, { duration: 200, easing: "ease-out" });
  }
}

function newCard(card) {
  const node = cardFace(card, "button");
  let start = null;
  let dragged = false;
  node.ariaPressed = false;
  node.onclick = ({ detail }) => {
    if (dragged && detail) return; // the click that ends a drag
    node.ariaPressed = !isSelected(node);
    hooks.onSelect();
  };
  node.onpointerdown = (event) => {
    if (event.button) return;
    [start, dragged] = [event, false];
    node.setPointerCapture(event.pointerId);
  };
  node.onpointermove = ({ x, y }) => {
    if (!start) return;
    dragged ||= Math.hypot(x - start.x, y - start.y) > 12;
    node.classList.toggle("dragged", dragged);
    if (dragged) node.style.transform = `translate(${x - start.x}px, ${y - start.y}px)`;
  };
  node.onpointerup = node.onpointercancel = ({ type, x, y }) => {
    if (start && dragged && type === "pointerup") drop(node, x, y);
    start = null;
    node.classList.remove("dragged");
    node.style.transform = "";
  };
  return node;
}

function drop(node, x, y) {
  const under = document.elementsFromPoint(x, y).find((other) => !node.contains(other));
  const neighbour = under?.closest("#hand .card");
  if (neighbour || under === $("hand")) {
    const order = nodes().filter((other) => other !== node);
    const end = x < innerWidth / 2 ? 0 : order.length;
    order.splice(neighbour ? nodes().indexOf(neighbour) : end, 0, node);
    arrange(rememberOrder(order));
  } else if (under?.closest("#middle")) {
    if (!isSelected(node)) for (const other of nodes()) other.ariaPressed = other === node;
    hooks.onSelect();
    hooks.onDrop(under);
  }
}
