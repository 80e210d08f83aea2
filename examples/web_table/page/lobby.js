// Around the game: waiting for friends, the link to share, and the table's menu.

import { $, closeDialog, el, fill, showDialog, showScreen } from "./dom.js";
import { nameField } from "./home.js";
import { send } from "./socket.js";
import { avatar } from "./table.js";
import { say } from "./words.js";

export function showLobby(state) {
  const seated = state.you !== null;
  const typing = document.activeElement.name === "name";
  const sit = (event) => {
    event.preventDefault();
    send({ type: "sit", seat: Number(event.submitter.value), name: event.target.elements.name.value });
  };
  const offer = (number) => seated
    ? el("button", { type: "button", onclick: () => send({ type: "bot", seat: number }) }, say("seatBot"))
    : el("button.main", { value: number }, say("sit"));
  fill($("lobby"), el("form.panel", { onsubmit: sit },
    el("h1", {}, say(seated ? "waiting" : "invited")),
    seated ? shareLink() : nameField(),
    el("ol.seats", {}, state.seats.map((seat, number) => el("li", {},
      avatar(seat, number),
      seat.name ? el("b", {}, seat.name) : el("i", {}, say("freeSeat")),
      state.rules.pairs && el("span.tag", {}, say("pair", (number % 2) + 1)),
      seat.bot && el("span.tag", {}, say(`level.${seat.bot}`)),
      number === state.you && el("span.tag", {}, say("you")),
      !seat.name && offer(number),
    ))),
    houseRules(state),
  ));
  showScreen("lobby");
  if (typing) $("lobby").querySelector("[name=name]")?.focus();
}

export function showMenu(state) {
  const leave = () => {
    closeDialog();
    send({ type: "bot", seat: state.you });
  };
  showDialog("menu", say("menu"),
    el("details", { open: true }, el("summary", {}, say("howTo")),
      el("ul", {}, say("howToPlay").map((line) => el("li", {}, line)))),
    houseRules(state),
    shareLink(),
    el("div.buttons", {},
      state.you !== null && !state.seats[state.you].bot && el("button", { onclick: leave }, say("leave")),
      el("button", { onclick: () => (location.hash = "") }, say("home")),
    ),
  );
}

function houseRules(state) {
  return el("details", {}, el("summary", {}, say("houseRules")),
    el("ul", {}, state.house_rules.map((line) => el("li", {}, line))));
}

function shareLink() {
  const link = el("input", { id: "link", readOnly: true, value: location.href, onfocus: () => link.select() });
  const copy = ({ target }) => {
    link.select();
    // The clipboard API is missing on plain http, which is how a table at home is reached.
    if (document.execCommand("copy")) target.textContent = say("copied");
  };
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return el("div.share", {},
    el("label", {}, say("share"), link),
    el("button", { type: "button", onclick: copy }, say("copy")),
    local && el("p.note", {}, say("localLink")),
  );
}
