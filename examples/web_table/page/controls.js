// What the player is invited to do: the prompt, the buttons, and what glows. The server says what is legal.

import { withSigns } from "./cards.js";
import { $ } from "./dom.js";
import * as hand from "./hand.js";
import { listOf } from "./names.js";
import { underWay } from "./table.js";
import { say } from "./words.js";

export const myTurn = (state) => state.legal.length > 0 && underWay(state) && !state.seats[state.you].bot;

/** Whether a bot is playing this browser's seat in a game that it may still win or lose. */
export const hasStandIn = ({ seats, you, phase }) => Boolean(seats[you]?.bot) && seats[you].active && phase !== "game_over";

export function showControls(state) {
  const me = state.seats[state.you];
  const cards = hand.selected();
  const playing = underWay(state) && me?.active && !me.bot;
  const afterDraw = myTurn(state) && state.phase === "play";

  $("prompt").textContent = prompt(state);
  $("mine").classList.toggle("my-turn", myTurn(state));
  document.title = myTurn(state) ? `● ${say("yourTurn")} · Scala 40` : "Scala 40";
  $("sort").textContent = say(`sortBy.${hand.nextSort()}`);
  $("sort").hidden = !state.groups.length || cards.length > 0;
  $("clear").hidden = !cards.length;
  for (const id of ["teach", "undo", "lay", "discard"]) $(id).hidden = !playing;
  $("undo").disabled = !state.can_undo;
  $("lay").textContent = say(me?.opened ? "lay" : "open");
  $("lay").disabled = !afterDraw || !cards.length;
  $("discard").disabled = !afterDraw || cards.length !== 1;
  $("back").hidden = !hasStandIn(state);
  $("next").hidden = !me || underWay(state);
  $("next").textContent = say(state.deciding.length ? "scoreSheet" : state.phase === "game_over" ? "again" : "nextRound");
  glow(myTurn(state) ? state.legal : [], cards);
}

/** When a move has taken away what had the focus, it goes to where the next move starts. */
export function restoreFocus(state) {
  const focused = document.activeElement;
  const isLost = focused === document.body || focused.disabled || !focused.checkVisibility();
  const hasDrawn = state.phase === "play" && focused.closest("#piles") && myTurn(state);
  if ($("dialog").open || state.you === null || !(isLost || hasDrawn)) return;
  const card = $("hand").querySelector(".fresh") ?? $("hand").firstChild;
  const next = !underWay(state) ? $("next") : myTurn(state) && state.phase === "play" ? card : $("stock");
  next.focus({ preventScroll: true });
}

function glow(legal, cards) {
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

function prompt(state) {
  const { seats, deciding, rules } = state;
  const me = seats[state.you], name = seats[state.to_move].name;
  if (hasStandIn(state)) return say("error.bot_is_playing");
  if (deciding.includes(state.you)) return say("reentry.question");
  if (deciding.length) return say("prompt.deciding", listOf(seats, deciding));
  if (!underWay(state)) return say(`prompt.${state.phase}`);
  if (!me) return say("prompt.watching", name);
  if (!me.active) return say("prompt.out", name);
  if (!myTurn(state)) return say("prompt.wait", name);
  if (state.phase === "draw") return say(state.legal.includes("take") ? "prompt.drawOrTake" : "prompt.draw");
  if (state.taken && rules.must_play_taken) return say(me.opened ? "prompt.playTaken" : "prompt.openWithTaken", withSigns(state.taken));
  if (state.jokers_owed) return say("prompt.playJoker");
  if (me.opened) return say("prompt.play");
  if (state.points_laid) return say("prompt.opening", state.points_laid, rules.opening_points);
  if (state.taken) return say("prompt.mustOpen");
  return say(state.legal.some((move) => move.startsWith("lay")) ? "prompt.open" : "prompt.discard");
}
