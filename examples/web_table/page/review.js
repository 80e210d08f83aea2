// The game review: the graph of the player's chances, and each mistake on the table as it stood.

import { cardsIn, chip, withSigns } from "./cards.js";
import { $, closeDialog, dialogIs, el, fill, showDialog } from "./dom.js";
import { showStillHand } from "./hand.js";
import { send } from "./socket.js";
import { drawTable, fitMelds, light } from "./table.js";
import { say } from "./words.js";

/** Set by the page: the table is free to show the game again. */
export const hooks = { onLeave() {} };

// The number of the game whose review has been asked for and has not come.
let awaited = null;

export const showsMistake = () => document.body.classList.contains("reviewing");

export function askForReview(game) {
  awaited = game;
  showDialog("review", say("review"), el("p", {}, say("review.wait")), el("progress", { id: "progress" }));
  askAgain();
}

/** The request may have been lost with the connection. The server works on one at a time. */
export function askAgain() {
  if (awaited && dialogIs("review")) send({ type: "review", game: awaited });
}

export function onProgress({ done, total }) {
  if ($("progress")) $("progress").value = done / total;
}

export function onReview(review) {
  if (review.game !== awaited) return askAgain();
  awaited = null;
  if (dialogIs("review")) showReview(review);
}

export function leaveMistake() {
  document.body.classList.remove("reviewing");
  $("verdict").hidden = true;
}

function showReview(review) {
  const { graph, mistakes } = review;
  const item = (mistake, n) => el("li", {}, el("button", { id: `mistake-${n}`, onclick: () => showMistake(review, n) },
    el(`span.tag.${mistake.grade}`, {}, say(`grade.${mistake.grade}`)),
    el("span.who", {}, el("small", {}, when(mistake)), moves(mistake.played)),
    el("b.paid", {}, `−${Math.round(100 * mistake.loss)}%`)));
  showDialog("review", say("review"),
    graph && el("div", { id: "graph" }, picture(graph)),
    el("p", {}, say(!graph ? "review.empty" : mistakes.length ? "review.choose" : "review.clean")),
    el("ul.mistakes", {}, mistakes.map(item)),
  );
}

function showMistake(review, n) {
  const mistake = review.mistakes[n], { position } = mistake, count = review.mistakes.length;
  const isFirstShown = !showsMistake();
  document.body.classList.add("reviewing");
  closeDialog();
  drawTable(position);
  for (const pile of $("piles").children) pile.classList.remove("ready");
  showStillHand(position.groups, position.drawn ?? position.taken);
  fill($("verdict"),
    el("p", {}, el(`span.tag.${mistake.grade}`, {}, say(`grade.${mistake.grade}`)), " ", el("small", {}, when(mistake), ` · ${n + 1}/${count}`)),
    el("p", {}, el("b", {}, say("review.played")), moves(mistake.played)),
    el("p", {}, el("b", {}, say("review.best")), moves(mistake.best)),
    el("p", {}, withSigns(mistake.reason)));
  $("verdict").hidden = false;
  fitMelds();
  light(mistake.lit);
  $("earlier").onclick = () => showMistake(review, (n + count - 1) % count);
  $("later").onclick = () => showMistake(review, (n + 1) % count);
  $("to-graph").onclick = () => {
    leaveMistake();
    hooks.onLeave();
    showReview(review);
    $(`mistake-${n}`).focus();
  };
  if (isFirstShown) $("later").focus();
}

// The page allows no inline style, so its own sheet sizes the picture.
const picture = (svg) => new DOMParser().parseFromString(svg.replace(/ style="[^"]*"/, ""), "image/svg+xml").documentElement;

const when = ({ round, turn }) => say("review.when", round, turn);

/** Moves such as "lay 5H 6H 7H" and "add 8H 0 high", as a word and the cards. */
function moves(texts) {
  return texts.map((text) => {
    const [verb, ...rest] = text.split(" ");
    const cards = verb === "lay" ? cardsIn(rest.join(" ")) : rest.slice(0, 1);
    return el("span.move", {}, say(`move.${verb}`), " ", cards.map(chip));
  });
}
