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
  const dialog = $("dialog");
  const heading = el("h2", { tabIndex: -1, autofocus: true }, title);
  const close = el("button.close", { onclick: closeDialog, ariaLabel: say("close") }, "×");
  keepingFocus(() => fill(dialog, el("div.sheet", {}, heading, close, children)));
  dialog.dataset.kind = kind;
  dialog.ariaLabel = title;
  if (!dialog.open) dialog.showModal();
  else if (!dialog.contains(document.activeElement)) heading.focus({ preventScroll: true });
}

/** Warn before something that cannot be taken back. `word` is the title, and the button that agrees. */
export function confirmThat(word, warning, action, goBack = closeDialog) {
  const agree = () => {
    closeDialog();
    action();
  };
  showDialog(word, say(word), el("p", {}, warning), el("div.next", {},
    el("button", { id: "cancel", onclick: () => goBack() }, say("cancel")),
    el("button.main", { id: "agree", onclick: agree }, say(word))));
}

export const closeDialog = () => $("dialog").close();
export const dialogIs = (kind) => $("dialog").open && $("dialog").dataset.kind === kind;

/** A notice is a popover, since nothing else shows above an open dialog. */
export const showNotice = (node, isShown) => node.togglePopover(isShown);

let toastTimer;
export function toast(text) {
  $("toast").textContent = text;
  showNotice($("toast"), text !== "");
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(toast, 7000, "");
}

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
