// The line to the server. It mends itself, and repeats a move that may not have arrived.

import { $ } from "./dom.js";
import { language } from "./words.js";

// This browser's secret. It holds its seats, and travels only inside the socket.
localStorage.token ??= Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) =>
  byte.toString(16).padStart(2, "0"),
).join("");

const PATIENCE = 10000;
let socket, listener, timer;
let unanswered = null;

export const tableId = () => location.hash.slice(1, 65) || null;

export function connect(onMessage) {
  listener = onMessage;
  unanswered = null;
  open();
}

function open() {
  clearTimeout(timer);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
  socket.onopen = () => {
    $("offline").hidden = true;
    send({ type: "hello", token: localStorage.token, lang: language(), table: tableId() });
    if (unanswered) transmit();
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    // Somebody else's arrival also brings a state; only one with a new step is an answer.
    if (message.type !== "state" || message.step !== unanswered?.step) {
      unanswered = null;
      clearTimeout(timer);
    }
    listener(message);
  };
  socket.onclose = () => {
    $("offline").hidden = false;
    clearTimeout(timer);
    timer = setTimeout(open, 500);
  };
}

export function send(request) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

/** Send a request that names its step. It is safe to repeat: the server plays it once. */
export function sendUntilAnswered(request) {
  if (unanswered) return;
  unanswered = request;
  if (socket.readyState === WebSocket.OPEN) transmit();
}

function transmit() {
  send(unanswered);
  timer = setTimeout(open, PATIENCE); // a phone's connection can die without closing
}
