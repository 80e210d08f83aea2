// The game review: its summary and graph, and each mistake on the table as it stood.
//
// The browser's history says what is on show: { game } for the review, and { game, mistake } for one
// of its mistakes. So Back, a reload and a change of language all find their way to it.

import { chip, withSigns } from "./cards.js";
import { $, closeDialog, el, fill, showDialog, showScreen } from "./dom.js";
import { showStillHand } from "./hand.js";
import { send } from "./socket.js";
import { drawTable, fitMelds, light } from "./table.js";
import { say } from "./words.js";

/** Set by the page: the table is free to show the game again. */
export const hooks = { onLeave() {} };

// The review that came last, and the entry of the history that is on show.
let review = null;
let shown = null;

export const isOpen = () => Boolean(history.state);
export const showsMistake = () => document.body.classList.contains("reviewing");
export const askForReview = (game) => goTo({ game });

/** Show what the history says. */
export function follow() {
  const before = shown;
  shown = history.state;
  if (shown?.mistake === undefined && showsMistake()) {
    leaveMistake();
    hooks.onLeave();
  }
  if (!shown) return before && send({ type: "sheet", game: before.game });
  if (review?.game !== shown.game) {
    showDialog("review", say("review"), el("p", {}, say("review.wait")), el("progress", { id: "progress" }));
    send({ type: "review", game: shown.game });
  } else if (shown.mistake === undefined) {
    showReview();
    $(`mistake-${before?.mistake}`)?.focus();
  } else showMistake(shown.mistake);
}

/** For a new connection, with which the request may have been lost. */
export function resume() {
  if (!shown || review?.game !== shown.game) follow();
}

export function forget() {
  review = shown = null;
  leaveMistake();
}

export function onProgress({ done, total }) {
  if ($("progress")) $("progress").value = done / total;
}

/** The server works on one review at a time, so this may be another than the one now wanted. */
export function onReview(arrived) {
  review = arrived;
  if (shown) follow();
}

function goTo(entry) {
  history[shown?.mistake === undefined ? "pushState" : "replaceState"](entry, "");
  follow();
}

const openMistake = (mistake) => goTo({ game: review.game, mistake });

function leaveMistake() {
  document.body.classList.remove("reviewing");
  $("verdict").hidden = true;
}

function showReview() {
  const { summary, graph, turning_points, mistakes } = review;
  if (!graph) return showDialog("review", say("review"), el("p", {}, say("review.empty")));
  const turningPoint = ({ round, change, text }) => el("li", {},
    el("span.who", {}, el("small", {}, say("roundNumber", round)), withSigns(text)),
    el(change < 0 ? "b.paid" : "b.gained", {}, percent(change)));
  const item = (mistake, n) => el("li", {}, el("button", { id: `mistake-${n}`, onclick: () => openMistake(n) },
    tag(mistake),
    el("span.who", {}, el("small", {}, when(mistake)), moves(mistake.played)),
    el("b.paid", {}, percent(-mistake.cost))));
  showDialog("review", say("review"),
    el("p", { id: "summary" }, summary),
    el("div", { id: "graph" }, picture(graph, mistakes)),
    el("h3", {}, say("review.turningPoints")),
    el("ul.turning-points", {}, turning_points.map(turningPoint)),
    el("h3", {}, say("review.mistakes")),
    el("p", {}, say(mistakes.length ? "review.choose" : "review.clean")),
    el("ul.mistakes", {}, mistakes.map(item)),
    // The page's own button lies behind the dialog.
    el("button", { id: "review-language", onclick: () => $("language").click() }, say("otherLanguage")),
  );
}

function showMistake(n) {
  const mistake = review.mistakes[n], { position } = mistake, count = review.mistakes.length;
  const isFirstShown = !showsMistake();
  document.body.classList.add("reviewing");
  closeDialog();
  showScreen("table");
  drawTable(position);
  for (const pile of $("piles").children) pile.classList.remove("ready");
  showStillHand(position.groups, position.drawn ?? position.taken);
  fill($("verdict"),
    el("p", {}, tag(mistake), " ", el("small", {}, when(mistake), ` · ${n + 1}/${count}`)),
    el("p", {}, el("b", {}, say("review.played")), moves(mistake.played)),
    el("p", {}, el("b", {}, say("review.best")), moves(mistake.best)),
    el("p", {}, withSigns(mistake.reason)));
  $("verdict").hidden = false;
  fitMelds();
  light(mistake.lit);
  $("earlier").onclick = () => openMistake((n + count - 1) % count);
  $("later").onclick = () => openMistake((n + 1) % count);
  if (isFirstShown) $("later").focus();
}

/** The graph, where a click opens the nearest mark: they may overlap. The list serves a keyboard. */
function picture(text, mistakes) {
  // The page allows no inline style, so its own sheet sizes the picture.
  const svg = new DOMParser().parseFromString(text.replace(/ style="[^"]*"/, ""), "image/svg+xml").documentElement;
  const marks = mistakes.map(({ judgement }) => svg.querySelector(`[data-judgement="${judgement}"]`));
  svg.onclick = (click) => {
    const distances = marks.map((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return Math.hypot(x + width / 2 - click.x, y + height / 2 - click.y);
    });
    if (marks.includes(click.target)) openMistake(distances.indexOf(Math.min(...distances)));
  };
  return svg;
}

const tag = ({ grade, label }) => el(`span.tag.${grade}`, {}, label);
const when = ({ round, turn }) => say("review.when", round, turn);
const percent = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}%`;

const moves = (list) => list.map(({ verb, cards, on }) =>
  el("span.move", {}, say(`move.${verb}`), " ", cards.map(chip), on && [` ${say(`move.${verb}.on`)} `, on.map(chip)]));

$("to-graph").onclick = () => history.back();
addEventListener("keydown", ({ key, repeat }) => key === "Escape" && !repeat && showsMistake() && history.back());
$("dialog").addEventListener("close", () => shown && !showsMistake() && !$("dialog").open && history.back());
