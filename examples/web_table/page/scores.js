// The score sheet: how the last round ended, and every round so far.

import { chip } from "./cards.js";
import { closeDialog, el, showDialog } from "./dom.js";
import { avatar, underWay } from "./table.js";
import { language, say } from "./words.js";

export function showScores(state, goOn) {
  const last = state.results.at(-1);
  const onclick = () => {
    closeDialog();
    if (!underWay(state)) goOn();
  };
  const button = underWay(state) ? "backToTable" : state.phase === "game_over" ? "again" : "nextRound";
  showDialog("scores", headline(state),
    last && el("h3", {}, say("roundNumber", state.results.length), " · ", ending(state, last)),
    last && hands(state, last),
    sheet(state),
    state.rules.limit && el("p.note", {}, say("limitNote", state.rules.limit)),
    state.you !== null && state.tally && tally(state.tally),
    state.you !== null && el("button.main", { onclick }, say(button)),
  );
}

export function tally(counts) {
  return el("p.tally", {}, ["wins", "losses", "practice"].map((kind) =>
    el(`span.${kind}`, {}, el("b", {}, counts[kind]), " ", say(`tally.${kind}`))));
}

function headline({ winners, you, seats }) {
  if (winners.includes(you)) return say("youWin");
  const names = new Intl.ListFormat(language()).format(winners.map((seat) => seats[seat].name));
  return winners.length ? say(winners.length > 1 ? "theyWin" : "wins", names) : say("scoreSheet");
}

function ending({ seats }, result) {
  if (result.void) return say(`void.${result.void}`);
  return say(result.in_hand ? "closedInHand" : "closed", seats[result.closer].name);
}

function hands({ seats }, result) {
  const notes = (number) => ["unopened", "went_out", "came_back"].filter((note) => result[note].includes(number));
  return el("ul.hands", {}, seats.map((seat, number) =>
    result.hands[number].length > 0 && el("li", {},
      avatar(seat, number),
      el("span", {}, el("b", {}, seat.name), notes(number).map((note) => el("span.tag", {}, say(`note.${note}`)))),
      el("b.paid", {}, `+${result.points[number]}`),
      el("span.left", {}, result.hands[number].map(chip)),
    )));
}

function sheet({ seats, results }) {
  const row = (head, cells) => el("tr", {}, el("th", { scope: "row" }, head), cells);
  const paid = (result, number) => {
    if (result.closer === number) return "★";
    if (result.void || !result.hands[number].length) return "–";
    return `${result.points[number]}${result.came_back.includes(number) ? " ↩" : ""}`;
  };
  return el("table", {},
    el("thead", {}, row("", seats.map((seat) => el("th", { scope: "col", title: seat.name }, seat.name)))),
    el("tbody", {}, results.map((result, round) =>
      row(round + 1, seats.map((_, number) => el("td", {}, paid(result, number)))))),
    el("tfoot", {}, row(say("total"), seats.map((seat) => el(seat.active ? "td" : "td.out", {}, seat.total)))),
  );
}
