// The home screen: a new table, the player's tables, and their wins and losses.

import { cardFace } from "./cards.js";
import { $, el, fill, showScreen } from "./dom.js";
import { tally } from "./scores.js";
import { send } from "./socket.js";
import { knows, say } from "./words.js";

// The values on offer for options that are not a yes or a no. The server judges the whole.
const OFFERED = {
  limit: [101, 151, 201, 301, 501, null],
  rounds: [null, 1, 3, 5, 10],
  jokers: [0, 1, 2, 3, 4],
  opening_points: [0, 30, 40, 51],
  joker_swap: ["keep", "play", "set_aside", "forbidden"],
  discard_playable: ["always", "once_opened", "never"],
  turn_limit: [100, 200, 400, null],
  unopened_penalty: [50, 100, null],
  lone_ace_points: [1, 11],
  in_hand_bonus: [0, 25],
  round_cap: [null, 100],
  max_reentries: [null, 1, 2, 3],
};
const SEATS = [null, "easy", "medium", "hard"];

// What has been chosen so far outlives a change of language and a lost connection.
const form = { others: ["medium"], preset: "standard", changes: {}, more: false };

export function showHome(home) {
  $("practice").hidden = true;
  const played = home.tables.length > 0;
  fill($("home"),
    el("div.hero", {},
      el("span.cards", { ariaHidden: true }, ["10H", "JH", "JK", "KH"].map((card) => cardFace(card))),
      el("p", {}, say("tagline"))),
    newTable(home),
    played && el("section.panel", {},
      el("h1", {}, say("yourTables")), tally(home.tally), el("ul.tables", {}, home.tables.map(tableLink))),
  );
  showScreen("home");
}

export function nameField() {
  const oninput = ({ target }) => (localStorage.name = target.value);
  return el("label", {}, say("yourName"), el("input", {
    name: "name", required: true, maxLength: 20, autocomplete: "nickname", value: localStorage.name ?? "", oninput,
  }));
}

function newTable(home) {
  const preset = home.presets[form.preset];
  const rules = { ...preset, ...form.changes };
  const field = (name, label, values, current, show, change) => {
    const onchange = ({ target }) => {
      change(values[target.selectedIndex]);
      const scrolled = $("home").scrollTop;
      showHome(home);
      $("home").scrollTop = scrolled;
      $("home").querySelector(`[name=${name}]`).focus();
    };
    return el("label", {}, label, el("select", { name, onchange },
      values.map((value) => el("option", { value, selected: value === current }, show(value)))));
  };
  const option = (name) => field(name, say(`option.${name}`), OFFERED[name] ?? [true, false], rules[name],
    (value) => (typeof value === "number" ? value : say(knows(`${name}.${value}`) ? `${name}.${value}` : `value.${value}`)),
    (value) => (form.changes[name] = value));
  const onsubmit = (event) => {
    event.preventDefault();
    send({ type: "create", name: event.target.elements.name.value, others: form.others, rules });
  };
  const resize = (players) => {
    form.others = Array.from({ length: players - 1 }, (_, n) => (n in form.others ? form.others[n] : "medium"));
  };
  return el("form.panel", { onsubmit },
    el("h1", {}, say("newTable")),
    el("div.fields", {},
      nameField(),
      field("players", say("players"), [2, 3, 4, 5, 6], form.others.length + 1, String, resize),
      form.others.map((level, n) => field(`seat${n + 1}`, say("seatNumber", n + 2), SEATS, level,
        (value) => say(value ? `level.${value}` : "friend"), (value) => (form.others[n] = value)))),
    el("div.fields", {},
      field("preset", say("houseRules"), Object.keys(home.presets), form.preset,
        (name) => say(`preset.${name}`), (name) => (form.preset = name)),
      option("limit")),
    el("details", { open: form.more, ontoggle: ({ target }) => (form.more = target.open) },
      el("summary", {}, say("moreRules")),
      el("div.fields", {}, Object.keys(preset).filter((name) => name !== "limit" && knows(`option.${name}`)).map(option))),
    el("button.main", {}, say("create")),
  );
}

function tableLink({ id, others, started, your_turn, won }) {
  const status = won !== null ? (won ? "won" : "lost") : !started ? "waiting" : your_turn ? "yourTurn" : "playing";
  return el("li", {}, el("a", { href: `#${id}` },
    el("span", {}, others.length ? say("with", others.join(", ")) : say("newTable")),
    el(`span.tag.${status}`, {}, say(`status.${status}`))));
}
