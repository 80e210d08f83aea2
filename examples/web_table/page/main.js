// Where the page starts: "/" is the home screen, and "/#ID" is a table.

import { withSigns } from "./cards.js";
import { $, closeDialog, showScreen, toast } from "./dom.js";
import { refuseForm, showHome } from "./home.js";
import { forgetTable, onAdvice, onChoices, onState } from "./play.js";
import { connect, tableId } from "./socket.js";
import { knows, language, say, switchLanguage } from "./words.js";

const handlers = {
  home: showHome,
  created: ({ table }) => (location.hash = table),
  state: onState,
  choices: onChoices,
  advice: onAdvice,
  error({ code, message, options }) {
    if (code === "stale") return; // a repeat of a move that was already played
    const reason = knows(`error.${code}`) ? say(`error.${code}`) : withSigns(message);
    if (tableId()) toast(reason);
    else refuseForm(reason, options);
    if (code === "no_such_table") location.replace("#");
  },
};

function start() {
  document.documentElement.lang = language();
  $("language").textContent = say("otherLanguage");
  for (const node of document.querySelectorAll("[data-say]")) {
    node.textContent = say(node.dataset.say);
  }
  connect((message) => handlers[message.type](message));
}

$("language").onclick = () => {
  switchLanguage();
  forgetTable();
  start();
};
$("dialog").onclick = ({ target }) => target === $("dialog") && closeDialog();
$("toast").onclick = () => toast("");
addEventListener("hashchange", () => {
  closeDialog();
  forgetTable();
  showScreen(null);
  start();
});
start();
