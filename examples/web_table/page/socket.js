// The line to the server. It mends itself, and repeats each request until it is answered.

import { $, showNotice, toast } from "./dom.js";
import { language, say } from "./words.js";

/** 256 random bits, in hexadecimal. */
export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");

// This browser's secret. It holds its seats, and travels only inside the socket.
localStorage.token ??= newSecret();

// A connection can die without closing. A live server speaks at least every three seconds.
const LONGEST_SILENCE = 8000;
// These only ask to be shown something, so nothing is lost by walking away from them.
const QUESTIONS = ["sheet", "review", "teach"];
let socket, listener, timer;
// The table that the line is for. The address changes a moment before it does.
let table;

// The requests that are still unanswered, in order. Even a reload does not lose them.
const unanswered = () => JSON.parse(sessionStorage.unanswered ?? "[]");
const keep = (requests) => (sessionStorage.unanswered = JSON.stringify(requests));

export const tableId = () => location.hash.slice(1, 65).split("/")[0] || null;

export function connect(onMessage) {
  listener = onMessage;
  table = tableId();
  const elsewhere = unanswered().filter((request) => request.table !== table);
  if (elsewhere.length) keep([]);
  if (elsewhere.some(({ type }) => !QUESTIONS.includes(type))) toast(say("unanswered"));
  open();
}

/** Send a request now, and again on each new connection. The server counts it only once. */
export function send(request) {
  const earlier = unanswered();
  const numbered = { ...request, table, id: (earlier.at(-1)?.id ?? 0) + 1 };
  keep([...earlier, numbered]);
  if (socket.readyState === WebSocket.OPEN) write(numbered);
}

/** Whether a request of this type is still on its way. */
export const awaits = (type) => unanswered().some((request) => request.type === type);

const write = (message) => socket.send(JSON.stringify(message));

function open() {
  hangUp();
  socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
  socket.onopen = () => {
    write({ type: "hello", token: localStorage.token, lang: language(), table });
    unanswered().forEach(write);
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = reconnect;
  after(LONGEST_SILENCE, reconnect);
}

function receive(message) {
  showNotice($("offline"), false);
  after(LONGEST_SILENCE, reconnect);
  if (message.type === "created") keep([]); // the page is about to go to that table
  if (message.type === "answered") keep(unanswered().filter(({ id }) => id > message.id));
  else if (message.type !== "heartbeat") listener(message);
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
