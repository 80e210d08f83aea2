// The score sheet: how the last round ended, every round so far, and what can happen next.

import { chip } from "./cards.js";
import { hasStandIn } from "./controls.js";
import { closeDialog, confirmThat, dialogIs, el, showDialog } from "./dom.js";
import { avatar, listOf, nameOf } from "./names.js";
import { askForReview } from "./review.js";
import { send } from "./socket.js";
import { standInButton, underWay } from "./table.js";
import { say } from "./words.js";

let shown = null;

/** Open a game's sheet: by default that of the game now at the table. */
export function showScores(state, sheet = state.sheet) {
  shown = { sheet, looks: looks(state, sheet) };
  showDialog("scores", headline(sheet),
    sheet.leavers.length > 0 && el("div.leavers", {}, departures(sheet).map((line) => el("p", {}, line))),
    sheet.last && el("h3", {}, say("roundNumber", sheet.rounds_played), " · ", ending(sheet)),
    sheet.last && el("ul.hands", {}, sheet.sides.map((side) => lastRound(sheet, state.rules, side))),
    el("div.columns", { tabIndex: 0 }, columns(sheet, state.rules)),
    el("p.note", {}, legend(state.rules)),
    sheet.tally && tally(sheet.tally),
    otherGames(state, sheet),
    el("div.next", {},
      sheet.tally && el("button", { id: "review", onclick: () => askForReview(sheet.game_number) }, say("review")),
      whatNext(state, sheet)),
  );
}

/** An open sheet stays up when somebody else deals or plays again, so that all can finish reading. */
export function refreshScores(state) {
  const sheet = isCurrent(state, shown.sheet) ? state.sheet : shown.sheet;
  if (dialogIs("scores") && looks(state, sheet) !== shown.looks) showScores(state, sheet);
}

/** Deal the next round, or start another game. */
export const goOn = ({ phase, step }) => send({ type: phase === "game_over" ? "again" : "deal", step });

export function tally(counts) {
  return el("p.tally", {}, ["wins", "losses", "practice"].map((kind) =>
    el(`span.${kind}`, {}, el("b", {}, counts[kind]), " ", say(`tally.${kind}`))));
}

const isCurrent = (state, sheet) => sheet.game_number === state.sheet.game_number;

// All that the dialog depends on. Redrawing it for anything else could lose a click.
const looks = (state, sheet) => JSON.stringify([
  sheet, state.sheet.game_number, underWay(state) || state.step, state.deciding.map((seat) => state.seats[seat]),
  hasStandIn(state),
]);

function headline({ you, seats, winners, sides }) {
  if (winners.includes(you)) return say("youWin");
  if (winners.length) return say(winners.length > 1 ? "theyWin" : "wins", listOf(seats, winners));
  return say(sides.some((side) => side.seats.includes(you) && !side.active) ? "youAreOut" : "scoreSheet");
}

/** Who left the game by choice, who went out with them, and what follows. */
function departures({ seats, sides, leavers, winners }) {
  return leavers.map((leaver) => {
    const { seat, how, ended_game } = leaver;
    const partner = sides.find((side) => side.seats.includes(seat)).seats.find((other) => other !== seat);
    return [
      say(`left.${how}`, seats[seat].name),
      partner !== undefined && say("left.partner", seats[partner].name),
      ended_game && say("left.gameOver"),
      !winners.length && leaver === leavers.at(-1) && say("left.playOn"),
    ].filter(Boolean).join(" ");
  });
}

function ending({ seats, last, leavers }) {
  const leaver = leavers.find(({ seat }) => last.went_out.includes(seat));
  if (last.void === "abandoned") return say("void.abandoned", listOf(seats, leaver ? [leaver.seat] : last.went_out));
  if (last.void) return say(`void.${last.void}`);
  return say(last.in_hand ? "closedInHand" : "closed", seats[last.closer].name);
}

/** What a side was left with, and what it paid. */
function lastRound({ seats, last: result }, rules, side) {
  const [first] = side.seats;
  const holders = side.seats.filter((seat) => result.hands[seat].length > 0);
  const notes = ["unopened", "went_out", "came_back"].filter((note) => result[note].includes(first));
  const paid = result.points[first];
  const parts = holders.map((seat) => result.hand_points[seat]);
  const paysForCards = paid > 0 && !(notes.includes("unopened") && rules.unopened_penalty);
  return holders.length > 0 && el("li", {},
    el("span", {}, el("b", {}, listOf(seats, side.seats)), notes.map((note) => el("span.tag", {}, say(`note.${note}`)))),
    el("b.paid", {}, paysForCards ? sum(parts, paid) : `+${paid}`),
    holders.map((seat) => el("span.left", {}, avatar(seats[seat], seat), result.hands[seat].map(chip))),
  );
}

/** "15 + 36 = 51". An arrow stands for a doubling or a cap. */
function sum(parts, paid) {
  if (parts.reduce((a, b) => a + b) !== paid) return `${parts.join(" + ")} → ${paid}`;
  return parts.length > 1 ? `${parts.join(" + ")} = ${paid}` : `+${paid}`;
}

function columns({ seats, sides, lines }, rules) {
  const row = (kind, head, cells) => el(`tr.${kind}`, {}, el("th", { scope: "row" }, head), cells);
  const figure = (line, side) => (line.closed?.[side] ? "✓" : line.cells[side] ?? (line.kind === "round" ? "–" : ""));
  let round = 0;
  return el("table", {},
    el("thead", {}, row("names", "", sides.map((side) =>
      el(`th.seat-${side.seats[0]}`, { scope: "col" }, side.seats.map((seat) => nameOf(seats, seat)))))),
    el("tbody", {}, lines.map((line) =>
      row(line.kind, line.kind === "round" ? ++round : say(`line.${line.kind}`), sides.map((_, n) => el("td", {}, figure(line, n)))))),
    el("tfoot", {},
      row("totals", say("total"), sides.map((side) => el(side.active ? "td" : "td.out", {}, side.total))),
      rules.rounds_to_win && row("closed", "✓", sides.map((side) => el("td", {}, `${side.rounds_won}/${rules.rounds_to_win}`)))),
  );
}

function legend({ limit, reentry, ends_at_first_bust }) {
  const fate = reentry ? "legend.reentry" : ends_at_first_bust ? "legend.firstBust" : "legend.out";
  return [say("legend.closed"), limit && say(fate, limit)].filter(Boolean).join(" ");
}

function otherGames(state, sheet) {
  const numbers = state.sheet.game_numbers;
  return numbers.length > 1 && el("p.games", {}, say("games"), numbers.map((game) =>
    el("button", { id: `game-${game}`, ariaPressed: game === sheet.game_number, onclick: () => send({ type: "sheet", game }) }, game)));
}

function whatNext(state, sheet) {
  const { you, seats, deciding } = state;
  const button = (selector, id, word, action) => el(selector, { id, onclick: () => (closeDialog(), action?.(state)) }, say(word));
  const main = (word, action) => button("button.main", "go-on", word, action);
  if (!isCurrent(state, sheet)) return main("toLatestGame");
  if (you === null) return null;
  if (deciding.includes(you)) return reentryChoice(state);
  if (state.phase === "game_over") {
    const reseat = ({ step }) => send({ type: "again", step, reseat: true });
    return [button("button", "reseat", "changeSeats", reseat), main("again", goOn)];
  }
  const standIn = hasStandIn(state) && [
    el("p", {}, say("error.bot_is_playing")),
    el("button", { id: "take-back", onclick: () => send({ type: "back" }) }, say("back")),
  ];
  if (!deciding.length) return [standIn, underWay(state) ? main("backToTable") : main("nextRound", goOn)];
  return [
    standIn,
    el("p", {}, say("prompt.deciding", listOf(seats, deciding))),
    deciding.filter((seat) => seats[seat].away).map((seat) => standInButton(seat, say("standInFor", seats[seat].name))),
  ];
}

function reentryChoice(state) {
  const warning = [say("resign.final"), !state.practice && say("resign.lost")].filter(Boolean).join(" ");
  const decline = () => confirmThat("reentry.decline", warning, () => send({ type: "decline" }), () => showScores(state));
  return [
    el("p", {}, say("reentry.question")),
    el("button", { id: "decline", onclick: decline }, say("reentry.decline")),
    el("button.main", { id: "stay", onclick: () => send({ type: "stay" }) }, say("reentry.take", state.seats[state.you].total)),
  ];
}
