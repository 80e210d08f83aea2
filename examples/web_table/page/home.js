// The home screen: a new table, the player's tables, and their wins and losses.

import { cardFace } from "./cards.js";
import { $, el, fill, keepingFocus, showScreen, toast } from "./dom.js";
import { listOf } from "./names.js";
import { chosenRules, ruleFields, sentenceFor } from "./rules.js";
import { tally } from "./scores.js";
import { newSecret, send } from "./socket.js";
import { language, say } from "./words.js";

export const LEVELS = [null, "easy", "medium", "hard"];

let home;
// For each seat after the player's own, a bot's level, or null for a friend.
let others = ["medium"];
// However often the form is sent with one key, it sets one table.
let key = newSecret();

export function showHome(message) {
  home = message;
  $("practice").hidden = true;
  fill($("home"),
    el("div.hero", {},
      el("span.cards", { ariaHidden: true }, ["10H", "JH", "JK", "KH"].map((card) => cardFace(card))),
      el("p", {}, say("tagline"))),
    el("form.panel", { id: "new-table", onsubmit: create }),
    home.games.length > 0 && el("section.panel", {},
      el("h1", {}, say("yourGames")), tally(home.tally), el("ul.tables", {}, home.games.map(gameLink))),
  );
  showForm();
  showScreen("home");
}

export function onCreated({ table }) {
  key = newSecret();
  location.hash = table;
}

/** Say in the form why it was refused, quoting the options at fault as it shows them. */
export function refuseForm(code, reason, options = []) {
  showForm(options, el("div", { className: code, id: "problem", role: "alert" },
    el("p", {}, reason),
    el("ul", {}, options.map((name) => el("li", {}, sentenceFor(home.form, name))))));
  $("problem").scrollIntoView({ block: "nearest" });
}

export function nameField(id) {
  const oninput = ({ target }) => {
    localStorage.name = target.value;
    // What was wrong with the last name is not said of this one.
    document.querySelector("#problem.bad_name")?.remove();
    toast("");
  };
  return el("label", {}, say("yourName"), el("input", {
    id, name: "name", required: true, maxLength: 20, autocomplete: "nickname", value: localStorage.name ?? "", oninput,
  }));
}

function create(event) {
  event.preventDefault();
  send({ type: "create", key, name: $("host-name").value, others, rules: chosenRules(home.form) });
}

function showForm(faulty = [], problem = null) {
  const resize = (players) => {
    others = Array.from({ length: players - 1 }, (_, n) => (n in others ? others[n] : "medium"));
  };
  const seatName = (level) => say(level ? `level.${level}` : "friend");
  keepingFocus(() => fill($("new-table"),
    el("h1", {}, say("newTable")),
    el("div.fields", {},
      nameField("host-name"),
      menu("players", say("players"), [2, 3, 4, 5, 6], others.length + 1, String, resize),
      others.map((level, n) => menu(`other-${n + 1}`, say("seatNumber", n + 2), LEVELS, level, seatName, (value) => (others[n] = value)))),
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

function gameLink({ id, game_number, is_over, saved_at, you, seats, sides, practice, status }) {
  const labelled = seats.map(({ name, level }) => ({ name: level ? `${name} (${say(`level.${level}`).toLowerCase()})` : name }));
  const company = [...seats.keys()].filter((number) => number !== you && seats[number].name);
  const ownSideFirst = sides.toSorted((a, b) => b.seats.includes(you) - a.seats.includes(you));
  const date = new Date(saved_at * 1000).toLocaleString(language() === "en" ? "en-GB" : "it", { dateStyle: "medium", timeStyle: "short" });
  const tags = [status !== "finished" && status, practice && "practice"].filter(Boolean);
  return el("li", {}, el("a", { href: is_over ? `#${id}/${game_number}` : `#${id}` },
    el("span.who", {},
      company.length ? say("with", listOf(labelled, company)) : say("newTable"),
      el("small", {}, el("time", {}, date), status !== "waiting" && [" · ", el("b", {}, ownSideFirst.map((side) => side.total).join(" – "))])),
    tags.map((tag) => el(`span.tag.${tag}`, {}, say(`status.${tag}`)))));
}
