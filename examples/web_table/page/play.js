// Playing: showing each state as it comes, and turning clicks into requests.

import { forgetAdvice, toggleAdvice, updateAdvice } from "./advice.js";
import { showChoices } from "./choices.js";
import { hasStandIn, myTurn, restoreFocus, showControls } from "./controls.js";
import { $, closeDialog, dialogIs, keepingFocus, showScreen, toast } from "./dom.js";
import * as hand from "./hand.js";
import { showLobby } from "./lobby.js";
import { offerSeatBack, showMenu } from "./menu.js";
import * as review from "./review.js";
import { goOn, refreshScores, showScores } from "./scores.js";
import { awaits, send, tableId } from "./socket.js";
import { drawTable, fitMelds, fly, underWay } from "./table.js";
import { say } from "./words.js";

let state = null;
// The sheet of a round that ended while the menu was open. It follows the menu.
let waitingSheet = null;

const ask = (type, more) => send({ type, step: state.step, ...more });
const play = (...moves) => ask("play", { moves });
const put = (target) => ask("put", { cards: hand.selected(), target });
const deal = ({ sheet, round }) => `${sheet.game_number}/${round}`;

export function forgetTable() {
  state = waitingSheet = null;
  hand.clearHand();
  forgetAdvice();
  review.forget();
  document.title = "Scala 40";
}

export function onState(next) {
  const before = state;
  state = next;
  $("practice").hidden = !state.practice;

  const moved = before?.step !== state.step;
  const dealt = before && deal(before) !== deal(state);
  if (moved && dialogIs("choices")) closeDialog();
  if (dealt) hand.forgetOrder();
  if (review.showsMistake()) return;
  if (dealt) hand.clearHand();
  draw();
  if (before && moved && state.started) {
    toast("");
    restoreFocus(state);
    $("news").textContent = state.news.join(" ");
    for (const event of state.events.slice(state.events.length - state.news.length)) fly(event, state.you);
  }
  showNews(before);
}

/** Open the dialog that this state calls for, or bring the open one up to date. */
function showNews(before) {
  // A link may name one of the table's games. Its sheet is opened once.
  const [, game] = location.hash.split("/");
  const ended = !underWay(state) && before?.step !== state.step;
  if (dialogIs("menu") && (ended || deal(before) !== deal(state))) showMenu(state);
  if (game) {
    history.replaceState(null, "", `#${tableId()}`);
    send({ type: "sheet", game: Number(game) });
  } else if (review.isOpen()) review.resume();
  else if (dialogIs("scores")) refreshScores(state);
  else if (ended) showOrHoldSheet();
  else if (!before && state.sheet.tally) showScores(state); // out, while the others play on
  else if (hasStandIn(state) && !(before && hasStandIn(before)) && !awaits("bot")) offerSeatBack();
}

function showOrHoldSheet() {
  waitingSheet = dialogIs("menu") ? state.sheet : null;
  if (!waitingSheet) showScores(state);
}

export const onSheet = ({ sheet }) => showScores(state, sheet);
export const onChoices = ({ step, ways }) => step === state.step && showChoices(ways, play);
export const onAdvice = (advice) => advice.step === state.step && !review.showsMistake() && updateAdvice(state, advice);

function draw() {
  if (!state.started) return showLobby(state);
  showScreen("table");
  $("table").dataset.step = state.step;
  keepingFocus(() => {
    drawTable(state);
    hand.showHand(state.groups, state.drawn ?? (state.to_move === state.you ? state.taken : null));
  });
  showControls(state);
  updateAdvice(state);
}

/** A click on the table, or cards dropped on it. */
function touch(node, dropped) {
  const cards = hand.selected();
  const meld = node.closest(".meld");
  if (node.closest("#stock")) {
    if (!dropped) play("draw");
  } else if (node.closest("#pile")) {
    if (state.phase !== "play" && !dropped) play("take");
    else if (cards.length === 1) play(`discard ${cards[0]}`);
    else toast(say(myTurn(state) ? "selectOne" : "error.not_your_turn"));
  } else if (meld) {
    if (cards.length) put(Number(meld.dataset.target));
    else if (myTurn(state)) toast(say("selectFirst"));
  } else if (dropped) put(null);
}

function onDialogClosed() {
  if (waitingSheet) {
    showScores(state, waitingSheet);
    refreshScores(state);
    waitingSheet = null;
  } else if (state?.started && !review.showsMistake()) restoreFocus(state);
}

function clearSelection() {
  hand.clearSelection();
  restoreFocus(state);
}

hand.hooks.onSelect = () => {
  toast("");
  showControls(state);
};
hand.hooks.onDrop = (node) => touch(node, true);
review.hooks.onLeave = () => {
  hand.clearHand();
  draw();
};
$("middle").onclick = ({ target }) => review.showsMistake() || touch(target, false);
$("lay").onclick = () => put(null);
$("discard").onclick = () => play(`discard ${hand.selected()[0]}`);
$("undo").onclick = () => ask("undo");
$("teach").onclick = () => toggleAdvice(() => state);
$("back").onclick = () => send({ type: "back" });
$("next").onclick = () => (state.deciding.length ? showScores(state) : goOn(state));
$("clear").onclick = clearSelection;
$("sort").onclick = () => {
  hand.sortAnotherWay();
  showControls(state);
};
$("show-scores").onclick = () => showScores(state);
$("show-menu").onclick = () => showMenu(state);
$("dialog").onclose = onDialogClosed;
addEventListener("keydown", ({ key }) => key === "Escape" && !$("dialog").open && hand.selected().length && clearSelection());
addEventListener("popstate", () => state && review.follow());
addEventListener("resize", fitMelds);
