// The home screen: a new table, the player's tables, and their wins and losses.

import { cardFace } from "./cards.js";
import { $, el, fill, keepingFocus, showScreen } from "./dom.js";
import { chosenRules, ruleFields, sentenceFor } from "./rules.js";
import { tally } from "./scores.js";
import { send } from "./socket.js";
import { say } from "./words.js";

const SEATS = [null, "easy", "medium", "hard"];

let home;
// For each seat after the player's own, a bot's level, or null for a friend.
let others = ["medium"];

export function showHome(message) {
  home = message;
  $("practice").hidden = true;
  fill($("home"),
    el("div.hero", {},
      el("span.cards", { ariaHidden: true }, ["10H", "JH", "JK", "KH"].map((card) => cardFace(card))),
      el("p", {}, say("tagline"))),
    el("form.panel", { id: "new-table", onsubmit: create }),
    home.tables.length > 0 && el("section.panel", {},
      el("h1", {}, say("yourTables")), tally(home.tally), el("ul.tables", {}, home.tables.map(tableLink))),
  );
  showForm();
  showScreen("home");
}

/** Say in the form why it was refused, quoting the options at fault as it shows them. */
export function refuseForm(reason, options = []) {
  showForm(options, el("div", { id: "problem", role: "alert" },
    el("p", {}, reason),
    el("ul", {}, options.map((name) => el("li", {}, sentenceFor(home.form, name))))));
  $("problem").scrollIntoView({ block: "nearest" });
}

export function nameField() {
  const oninput = ({ target }) => (localStorage.name = target.value);
  return el("label", {}, say("yourName"), el("input", {
    name: "name", required: true, maxLength: 20, autocomplete: "nickname", value: localStorage.name ?? "", oninput,
  }));
}

function create(event) {
  event.preventDefault();
  send({ type: "create", name: event.target.elements.name.value, others, rules: chosenRules(home.form) });
}

function showForm(faulty = [], problem = null) {
  const resize = (players) => {
    others = Array.from({ length: players - 1 }, (_, n) => (n in others ? others[n] : "medium"));
  };
  const seatName = (level) => say(level ? `level.${level}` : "friend");
  keepingFocus(() => fill($("new-table"),
    el("h1", {}, say("newTable")),
    el("div.fields", {},
      nameField(),
      menu("players", say("players"), [2, 3, 4, 5, 6], others.length + 1, String, resize),
      others.map((level, n) => menu(`other-${n + 1}`, say("seatNumber", n + 2), SEATS, level, seatName, (value) => (others[n] = value)))),
    ruleFields(home.form, faulty, showForm),
    problem,
    el("button.main", { id: "create" }, say("create")),
  ));
}

function menu(id, label, values, current, show, change) {
  const onchange = ({ target }) => {
    change(values[target.selectedIndex]);
    showForm();
  };
  return el("label", {}, label, el("select", { id, onchange },
    values.map((value) => el("option", { value, selected: value === current }, show(value)))));
}

function tableLink({ id, others, started, your_turn, won }) {
  const status = won !== null ? (won ? "won" : "lost") : !started ? "waiting" : your_turn ? "yourTurn" : "playing";
  return el("li", {}, el("a", { href: `#${id}` },
    el("span", {}, others.length ? say("with", others.join(", ")) : say("newTable")),
    el(`span.tag.${status}`, {}, say(`status.${status}`))));
}
