// The table's menu: how to play, the house rules, the link to share, and ways to leave.

import { $, closeDialog, confirmThat, el, showDialog } from "./dom.js";
import { send, tableId } from "./socket.js";
import { underWay } from "./table.js";
import { say } from "./words.js";

export function showMenu(state) {
  const me = state.seats[state.you];
  const playing = me?.active && state.phase !== "game_over";
  const leave = () => {
    closeDialog();
    send({ type: "bot", seat: state.you });
  };
  showDialog("menu", say("menu"),
    el("details", { id: "how-to", open: $("how-to")?.open ?? true }, el("summary", {}, say("howTo")),
      el("ul", {}, say("howToPlay").map((line) => el("li", {}, line)))),
    houseRules(state, "menu-rules"),
    shareLink(),
    el("div.next", {},
      playing && !me.bot && el("button", { id: "leave", onclick: leave }, say("leave")),
      playing && el("button", { id: "resign", onclick: () => resign(state) }, say("resign")),
      el("button", { id: "go-home", onclick: () => (location.hash = "") }, say("home")),
    ),
  );
}

/** For a player who comes back and finds a bot in their seat. */
export function offerSeatBack() {
  const takeBack = () => {
    closeDialog();
    send({ type: "back" });
  };
  showDialog("stand-in", say("standIn.title"), el("p", {}, say("standIn.notice")),
    el("button.main", { id: "take-back", onclick: takeBack }, say("back")));
}

function resign(state) {
  const warnings = ["resign.final", !state.practice && "resign.lost", state.rules.pairs && "resign.partner", underWay(state) && "resign.void"];
  confirmThat("resign", warnings.filter(Boolean).map((key) => say(key)).join(" "),
    () => send({ type: "resign", game: state.sheet.game_number }));
}

/** The fold stays open if it replaces an open one with this id. */
export function houseRules(state, id) {
  return el("details", { id, open: $(id)?.open }, el("summary", { id: `${id}-title` }, say("houseRules")),
    el("ul", {}, state.house_rules.map((line) => el("li", {}, line))));
}

export function shareLink() {
  const value = new URL(`#${tableId()}`, location.href).href;
  const link = el("input", { id: "link", readOnly: true, value, onfocus: () => link.select() });
  const copy = ({ target }) => {
    link.select();
    // The clipboard API is missing on plain http, which is how a table at home is reached.
    if (document.execCommand("copy")) target.textContent = say("copied");
  };
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return el("div.share", {},
    el("label", {}, say("share"), link),
    el("button", { id: "copy", type: "button", onclick: copy }, say("copy")),
    local && el("p.note", {}, say("localLink")),
  );
}
