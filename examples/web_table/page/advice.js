// Teach me: while it is on, each of the player's moves is suggested, explained and pointed at.

import { withSigns } from "./cards.js";
import { myTurn } from "./controls.js";
import { $, confirmThat } from "./dom.js";
import { send, tableId } from "./socket.js";
import { fitMelds, light } from "./table.js";
import { say } from "./words.js";

// It is on for one game, so that the next does not become practice unasked.
const thisGame = (state) => `${tableId()}/${state.sheet.game_number}`;
const isOn = (state) => sessionStorage.teach === thisGame(state);

let latest = null;

/** `current` gives the state, which may change while the player reads the warning. */
export function toggleAdvice(current) {
  const toggle = () => {
    sessionStorage.teach = isOn(current()) ? "" : thisGame(current());
    updateAdvice(current());
  };
  const practise = () => {
    send({ type: "practise", game: current().sheet.game_number });
    toggle();
  };
  if (current().practice || isOn(current())) toggle();
  else confirmThat("teach", say("teachWarning"), practise);
}

/** Show the advice for this state, and ask for it if it has not come yet. */
export function updateAdvice(state, advice = latest) {
  latest = advice;
  const wanted = isOn(state) && myTurn(state);
  const ready = wanted && advice?.step === state.step;
  $("teach").ariaPressed = isOn(state);
  $("advice").hidden = !wanted;
  $("reason").textContent = ready ? withSigns(advice.reason) : say("thinking");
  $("follow").ariaDisabled = !ready; // unlike `disabled`, this keeps the focus
  $("follow").onclick = () => ready && send({ type: "play", step: state.step, moves: [advice.move] });
  if (wanted && !ready) send({ type: "teach", step: state.step });
  fitMelds();
  light(ready ? advice.lit : null);
}

export const forgetAdvice = () => (latest = null);
