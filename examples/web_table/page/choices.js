// Asking which way is meant, when the selected cards can go down in several.

import { meldCards, withSigns } from "./cards.js";
import { el, showDialog } from "./dom.js";
import { say } from "./words.js";

export function showChoices(ways, play) {
  const unfinished = !ways[0].opened;
  showDialog("choices", say(unfinished ? "choice.unfinished" : "choice.title"),
    unfinished && el("p", {}, say("choice.mustFinish")),
    ways.map((way) =>
      el("button.way", { onclick: () => play(...way.moves) }, way.melds.map(meldCards), el("b", {}, label(way))),
    ),
  );
}

function label({ moves, points }) {
  if (moves.some((move) => move.startsWith("swap"))) return say("choice.swap");
  if (moves[0].startsWith("add")) return say("choice.add");
  const named = moves.join(" ").match(/(?<=JK=)\w+/g) ?? [];
  return [...named.map((card) => say("choice.joker", withSigns(card))), `${points} ${say("points", points)}`].join(" · ");
}
