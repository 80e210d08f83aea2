// Where the page starts: "/" is the home screen, "/#ID" a table, and "/#ID/2" its second game's sheet.

import { withSigns } from "./cards.js";
import { $, closeDialog, showScreen, toast } from "./dom.js";
import { onCreated, refuseForm, showHome } from "./home.js";
import { forgetTable, onAdvice, onChoices, onSheet, onState } from "./play.js";
import { onProgress, onReview } from "./review.js";
import { connect, tableId } from "./socket.js";
import "./taps.js";
import { knows, language, say, switchLanguage } from "./words.js";

const handlers = {
  home: showHome,
  created: onCreated,
  state: onState,
  choices: onChoices,
  advice: onAdvice,
  sheet: onSheet,
  progress: onProgress,
  review: onReview,
  error: onError,
};

function onError({ code, message, options }) {
  if (code === "stale") return; // a repeat of a move that was already played
  const reason = knows(`error.${code}`) ? say(`error.${code}`) : withSigns(message);
  if (!tableId()) return refuseForm(code, reason, options);
  if (code === "no_such_table") {
    history.replaceState(null, "", location.pathname);
    start();
  }
  toast(reason);
}

function start() {
  closeDialog();
  toast("");
  forgetTable();
  document.documentElement.lang = language();
  $("language").textContent = say("otherLanguage");
  for (const node of document.querySelectorAll("[data-say]")) {
    node.textContent = say(node.dataset.say);
  }
  showScreen(null);
  connect((message) => handlers[message.type](message));
}

$("language").onclick = () => {
  switchLanguage();
  start();
};
// Not `onclick`, where a result of false would stop a fold from opening.
$("dialog").addEventListener("click", ({ target }) => target === $("dialog") && closeDialog());
$("toast").onclick = () => toast("");
addEventListener("hashchange", start);
start();
