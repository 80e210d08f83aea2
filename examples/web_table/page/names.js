// How a player is shown: a coloured initial, and a name that stays distinct when it is cut short.

import { el } from "./dom.js";
import { language } from "./words.js";

// So many letters of a name show even in the narrowest place.
const ALWAYS_SHOWN = 3;

export function avatar(seat, number) {
  return el(`span.avatar.seat-${number}`, { ariaHidden: true }, [...seat.name][0]?.toUpperCase());
}

/** A name that begins like another is cut in the middle, so that the part that differs stays. */
export function nameOf(seats, number) {
  const { name } = seats[number];
  const letters = [...name];
  const others = seats.filter((seat) => seat.name !== name);
  const shared = Math.max(0, ...others.map((other) => sharedStart(letters, [...other.name])));
  const cut = shared < ALWAYS_SHOWN || shared === letters.length ? 0 : shared;
  return el("b.name", { title: name },
    cut > 0 && el("span.alike", {}, letters.slice(0, cut).join("")),
    el("span", {}, letters.slice(cut).join("")));
}

export const listOf = (seats, numbers) => new Intl.ListFormat(language()).format(numbers.map((number) => seats[number].name));

function sharedStart(letters, others) {
  const differs = letters.findIndex((letter, n) => letter !== others[n]);
  return differs < 0 ? letters.length : differs;
}
