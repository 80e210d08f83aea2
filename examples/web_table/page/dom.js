// Building the page. Strings only ever become text nodes, so a name can never be markup.

import { say } from "./words.js";

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat(3).filter((child) => child || child === 0);

/** el("button.main", { onclick }, "Deal"). Children that are false or null are left out. */
export function el(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes);
  node.append(...present(children));
  return node;
}

export const fill = (node, ...children) => node.replaceChildren(...present(children));

/** Redraw, and give the focus to the element with the same id as the one that had it. */
export function keepingFocus(redraw) {
  const { id } = document.activeElement;
  redraw();
  if (id) $(id)?.focus({ preventScroll: true });
}

export function showScreen(name) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== name;
  document.body.dataset.screen = name;
}

export function showDialog(kind, title, ...children) {
  const close = el("button.close", { onclick: closeDialog, ariaLabel: say("close") }, "×");
  fill($("dialog"), el("div.sheet", {}, el("h2", { tabIndex: -1, autofocus: true }, title), close, children));
  Object.assign($("dialog"), { className: kind, ariaLabel: title });
  if (!$("dialog").open) $("dialog").showModal();
}

export const closeDialog = () => $("dialog").close();
export const dialogIs = (kind) => $("dialog").open && $("dialog").className === kind;

let toastTimer;
export function toast(text) {
  Object.assign($("toast"), { textContent: text, hidden: !text });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), 7000);
}

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
