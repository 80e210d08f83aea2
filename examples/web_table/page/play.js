// Playing: turning clicks into requests. What is allowed is whatever the server lists as legal.

import { meldCards, withSigns } from "./cards.js";
import { $, closeDialog, dialogIs, el, fill, showDialog, showScreen, toast } from "./dom.js";
import * as hand from "./hand.js";
import { showLobby, showMenu } from "./lobby.js";
import { showScores } from "./scores.js";
import { send, sendUntilAnswered } from "./socket.js";
import { drawTable, fitMelds, fly, underWay } from "./table.js";
import { say } from "./words.js";

let state = null;

const ask = (type, more) => sendUntilAnswered({ type, step: state.step, ...more });
const play = (...moves) => ask("play", { moves });
const put = (target) => ask("put", { cards: hand.selected(), target });
const me = () => state.seats[state.you];
const myTurn = () => state.legal.length > 0 && underWay(state) && !me().bot;
const round = (state) => state.results.length + (underWay(state) ? 1 : 0);
const goOn = () => ask(state.phase === "game_over" ? "again" : "deal");

export function forgetTable() {
  state = null;
  hand.clearHand({ forgetOrder: false });
  document.title = "Scala 40";
}

export function onState(next) {
  const before = state;
  state = next;
  $("practice").hidden = !state.practice;
  if (!state.started) return showLobby(state);
  showScreen("table");
  $("table").dataset.step = state.step;

  const moved = before?.step !== state.step;
  const newGame = before && before.game_number !== state.game_number;
  const newRound = before && underWay(state) && round(before) !== round(state);
  if (moved) {
    $("advice").hidden = true;
    if (dialogIs("choices") || dialogIs("teach") || newGame) closeDialog();
    if (before) toast("");
  }
  if (newGame || newRound) hand.clearHand({ forgetOrder: true });
  drawTable(state);
  hand.showHand(state.hand, state.drawn ?? (state.to_move === state.you ? state.taken : null));
  showControls();
  fitMelds();

  if (before) for (const event of state.events.slice(-6)) if (event.step > before.step) fly(event, state.you);
  // The sheet stays up when somebody else deals, so that everybody can finish reading it.
  if (underWay(state) ? newRound && dialogIs("scores") : moved) showScores(state, goOn);
}

/** Everything that depends on the selection as well as on the state. */
function showControls() {
  const cards = hand.selected();
  const seated = state.you !== null;
  const playing = seated && underWay(state) && me().active && !me().bot;
  const legal = myTurn() ? state.legal : [];
  const afterDraw = myTurn() && state.phase === "play";

  $("prompt").textContent = prompt();
  $("mine").classList.toggle("my-turn", myTurn());
  document.title = myTurn() ? `● ${say("yourTurn")} · Scala 40` : "Scala 40";
  $("sort").textContent = say(`sort.${hand.sortedBy()}`);
  $("sort").hidden = !state.hand.length;
  for (const id of ["teach", "lay", "discard"]) $(id).hidden = !playing;
  $("teach").disabled = !myTurn();
  $("lay").textContent = say(me()?.opened ? "lay" : "open");
  $("lay").disabled = !afterDraw || !cards.length;
  $("discard").disabled = !afterDraw || cards.length !== 1;
  $("back").hidden = !me()?.bot;
  $("next").hidden = !seated || underWay(state);
  $("next").textContent = say(state.phase === "game_over" ? "again" : "nextRound");

  $("stock").classList.toggle("ready", legal.includes("draw"));
  const discardable = cards.length === 1 && legal.includes(`discard ${cards[0]}`);
  $("pile").classList.toggle("ready", legal.includes("take") || discardable);
  const targets = legal
    .map((move) => move.split(" "))
    .filter(([verb, card]) => (verb === "add" || verb === "swap") && cards.includes(card))
    .map(([, , target]) => target);
  for (const meld of $("melds").children) {
    meld.classList.toggle("ready", targets.includes(meld.dataset.target));
  }
}

function prompt() {
  const name = state.seats[state.to_move].name;
  if (!underWay(state)) return say(`prompt.${state.phase}`);
  if (state.you === null) return say("prompt.watching", name);
  if (!me().active) return say("prompt.out", name);
  if (me().bot) return say("error.bot_is_playing");
  if (!myTurn()) return say("prompt.wait", name);
  if (state.phase === "draw") return say(state.legal.includes("take") ? "prompt.drawOrTake" : "prompt.draw");
  const needed = state.rules.opening_points;
  if (me().opened) return say("prompt.play");
  if (state.taken && !state.points_laid) return say("prompt.taken");
  if (state.points_laid) return say("prompt.opening", state.points_laid, needed);
  return say(state.legal.some((move) => move.startsWith("lay")) ? "prompt.open" : "prompt.discard");
}

export function onChoices({ step, ways }) {
  if (step !== state.step) return;
  const label = ({ moves, points }) => {
    if (!moves[0].startsWith("lay")) return say(moves.some((move) => move.startsWith("swap")) ? "choice.swap" : "choice.add");
    const named = moves.join(" ").match(/(?<=JK=)\w+/g) ?? [];
    return [...named.map((card) => say("choice.joker", withSigns(card))), `${points} ${say("points", points)}`].join(" · ");
  };
  const unfinished = !ways[0].opened;
  showDialog("choices", say(unfinished ? "choice.unfinished" : "choice.title"),
    unfinished && el("p", {}, say("choice.mustFinish")),
    ways.map((way) =>
      el("button.way", { onclick: () => play(...way.moves) }, way.melds.map(meldCards), el("b", {}, label(way))),
    ),
  );
}

export function onAdvice({ step, move, reason }) {
  if (step !== state.step) return;
  const [verb, ...rest] = move.split(" ");
  hand.select(verb === "lay" ? rest.map((card) => card.split("=")[0]) : rest.slice(0, 1));
  fill($("advice"),
    el("p", {}, reason),
    el("button.main", { onclick: () => play(move) }, say("doIt")),
    el("button.close", { onclick: () => ($("advice").hidden = true), ariaLabel: say("close") }, "×"),
  );
  $("advice").hidden = false;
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
    else toast(say(myTurn() ? "selectOne" : "error.not_your_turn"));
  } else if (meld) {
    if (cards.length) put(Number(meld.dataset.target));
    else if (myTurn()) toast(say("selectFirst"));
  } else if (dropped) put(null);
}

function teach() {
  if (state.practice) return ask("teach");
  const agree = () => {
    closeDialog();
    ask("teach");
  };
  showDialog("teach", say("teach"), el("p", {}, say("teachWarning")), el("button.main", { onclick: agree }, say("teach")));
}

hand.hooks.onSelect = () => {
  toast("");
  showControls();
};
hand.hooks.onDrop = (node) => touch(node, true);
$("middle").onclick = ({ target }) => touch(target, false);
$("lay").onclick = () => put(null);
$("discard").onclick = () => play(`discard ${hand.selected()[0]}`);
$("teach").onclick = teach;
$("back").onclick = () => send({ type: "back" });
$("next").onclick = goOn;
$("sort").onclick = () => {
  hand.toggleSort();
  showControls();
};
$("show-scores").onclick = () => showScores(state, goOn);
$("show-menu").onclick = () => showMenu(state);
addEventListener("resize", fitMelds);
