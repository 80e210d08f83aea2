// Before the start: choosing seats, and waiting for friends.

import { $, el, fill, keepingFocus, showScreen, toast } from "./dom.js";
import { LEVELS, nameField } from "./home.js";
import { houseRules, shareLink } from "./menu.js";
import { avatar } from "./names.js";
import { send } from "./socket.js";
import { say } from "./words.js";

export function showLobby(state) {
  const seated = state.you !== null;
  const full = state.seats.every((seat) => seat.name);
  const sit = (event) => {
    event.preventDefault();
    toast(full ? say("noFreeSeat") : ""); // Enter sends the form even when it has no button
    if (!full) send({ type: "sit", seat: Number(event.submitter.value), name: $("guest-name").value });
  };
  keepingFocus(() => fill($("lobby"), el("form.panel", { onsubmit: sit },
    el("h1", {}, say(full ? "allSeated" : seated ? "waiting" : "invited")),
    seated ? shareLink() : nameField("guest-name"),
    el("ol.seats", {}, state.seats.map((seat, number) => el("li", {},
      avatar(seat, number),
      el("span.who", {},
        seat.name ? el("b", {}, seat.name) : el("i", {}, say("freeSeat")),
        state.rules.pairs && el("span.tag", {}, say("pair", (number % 2) + 1)),
        !seated && seat.bot && el("span.tag", {}, say(`level.${seat.bot}`)),
        seat.away && el("span.tag", {}, say("tag.away")),
        number === state.you && el("span.tag", {}, say("you"))),
      el("span.offers", {}, offers(state, number)),
    ))),
    houseRules(state, "lobby-rules"),
    seated && el("button.main", { id: "start", type: "button", disabled: !full, onclick: () => send({ type: "start" }) }, say("start")),
  )));
  showScreen("lobby");
}

/** What this browser can do with a seat. */
function offers({ seats, you }, number) {
  const seat = seats[number];
  const button = (word, request) => el("button", { id: `${word}-${number}`, type: "button", onclick: () => send(request) }, say(word));
  if (you === null) return !seat.name && el("button.main", { id: `sit-${number}`, value: number }, say("sit"));
  if (you === number) return button("stand", { type: "stand" });
  return [
    !seat.person && occupant(seat, number),
    seat.away && button("free", { type: "fill", seat: number, level: null }),
    button("move", { type: "move", seat: number }),
  ];
}

function occupant(seat, number) {
  const onchange = ({ target }) => send({ type: "fill", seat: number, level: LEVELS[target.selectedIndex] });
  return el("select", { id: `fill-${number}`, ariaLabel: say("seatNumber", number + 1), onchange },
    LEVELS.map((level) => el("option", { selected: level === seat.bot }, say(level ? `level.${level}` : "friend"))));
}
