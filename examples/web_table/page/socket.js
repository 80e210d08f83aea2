// The line to the server. It mends itself, and repeats a request that may not have arrived.

import { $, showNotice } from "./dom.js";
import { language } from "./words.js";

/** 256 random bits, in hexadecimal. */
export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");

// This browser's secret. It holds its seats, and travels only inside the socket.
localStorage.token ??= newSecret();

// A connection can die without closing. A live server speaks at least every three seconds.
const LONGEST_SILENCE = 8000;
const ANSWERS = ["created", "choices", "error"];
let socket, listener, timer;
let unanswered = null;

export const tableId = () => location.hash.slice(1, 65).split("/")[0] || null;

export function connect(onMessage) {
  listener = onMessage;
  unanswered = null;
  open();
}

export function send(request) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

/** Send a request that names its step or its key. It is safe to repeat: it counts only once. */
export function sendUntilAnswered(request) {
  if (unanswered) return;
  unanswered = request;
  send(request);
}

function open() {
  hangUp();
  socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
  socket.onopen = () => {
    send({ type: "hello", token: localStorage.token, lang: language(), table: tableId() });
    if (unanswered) send(unanswered);
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = reconnect;
  after(LONGEST_SILENCE, reconnect);
}

function receive(message) {
  showNotice($("offline"), false);
  after(LONGEST_SILENCE, reconnect);
  // Somebody else's arrival also brings a state; only one with a new step is an answer.
  if (message.type === "state" ? message.step !== unanswered?.step : ANSWERS.includes(message.type)) unanswered = null;
  if (message.type !== "heartbeat") listener(message);
}

function reconnect() {
  hangUp();
  showNotice($("offline"), true);
  after(500, open);
}

function hangUp() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}
