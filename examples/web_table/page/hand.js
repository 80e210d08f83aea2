// The player's own cards: their order, which are selected, and dragging them about.

import { cardFace, rankOf, suitOf, takeOne } from "./cards.js";
import { $, calm } from "./dom.js";
import { tableId } from "./socket.js";
import { say } from "./words.js";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const SUITS = "SHCD"; // black and red in turn
const SORTS = ["suit", "rank", "melds"];

// The hand as the library arranges it: melds, then pairs, then loose cards.
let groups = [];
let cardsMade = 0;

const nodes = () => [...$("hand").children];
const cardOf = (node) => node.dataset.card;
const isSelected = (node) => node.ariaPressed === "true";
const orderKey = () => `order.${tableId()}`;

/** Set by the page: the selection changed; the selection was dropped on this element. */
export const hooks = { onSelect() {}, onDrop() {} };

const sortedBy = () => (SORTS.includes(localStorage.sort) ? localStorage.sort : SORTS[0]);
export const nextSort = () => SORTS[(SORTS.indexOf(sortedBy()) + 1) % SORTS.length];
export const selected = () => nodes().filter(isSelected).map(cardOf);

export function clearSelection() {
  for (const node of nodes()) node.ariaPressed = false;
  hooks.onSelect();
}

export function sortAnotherWay() {
  localStorage.sort = nextSort();
  forgetOrder();
  arrange(inOrder(nodes()));
}

/** Bring the hand up to date. Cards that stay keep their selection. */
export function showHand(held, fresh) {
  groups = held;
  const missing = groups.flat();
  // Of two equal cards it is the selected one that has been played.
  const unselectedFirst = nodes().sort((a, b) => isSelected(a) - isSelected(b));
  for (const node of unselectedFirst) if (!takeOne(missing, cardOf(node))) node.remove();
  if (missing.length) arrange(inOrder([...nodes(), ...missing.map(newCard)]));
  markFresh(fresh);
}

/** Show a hand of the past, which cannot be played or arranged. */
export function showStillHand(held, fresh) {
  $("hand").replaceChildren(...sorted(held.flat()).map((card) => cardFace(card)));
  markFresh(fresh);
}

export const clearHand = () => $("hand").replaceChildren();
export const forgetOrder = () => sessionStorage.removeItem(orderKey());

function markFresh(card) {
  const marked = nodes().findLast((node) => cardOf(node) === card);
  for (const node of nodes()) node.classList.toggle("fresh", node === marked);
  if (marked) marked.dataset.label = say("fresh");
}

/** Sorted, unless the player has arranged the cards: then new ones go to the end. */
function inOrder(all) {
  const own = sessionStorage.getItem(orderKey())?.split(" ");
  const rest = [...all];
  const known = (own ?? sorted(groups.flat())).flatMap((card) => {
    const index = rest.findIndex((node) => cardOf(node) === card);
    return index < 0 ? [] : rest.splice(index, 1);
  });
  return own ? rememberOrder([...known, ...rest]) : known;
}

function sorted(cards) {
  const key = (card) => {
    const suit = SUITS.indexOf(suitOf(card)), rank = RANKS.indexOf(rankOf(card));
    return card === "JK" ? 99 : sortedBy() === "suit" ? suit * 13 + rank : rank * 4 + suit;
  };
  return sortedBy() === "melds" ? cards : cards.sort((a, b) => key(a) - key(b));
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
  Object.assign(node, { id: `card-${++cardsMade}`, ariaPressed: false });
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
