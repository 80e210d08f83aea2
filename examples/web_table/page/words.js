// The page's own words. Refusals, advice and house rules come from the library, ready worded.

import english from "./english.js";
import italian from "./italian.js";

export const language = () =>
  (localStorage.language ?? navigator.language).startsWith("it") ? "it" : "en";

export function switchLanguage() {
  localStorage.language = language() === "it" ? "en" : "it";
}

const words = () => (language() === "it" ? italian : english);

export const knows = (key) => key in words();

export function say(key, ...facts) {
  const phrase = words()[key];
  return typeof phrase === "function" ? phrase(...facts) : phrase;
}
