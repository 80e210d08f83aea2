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

function label({ moves, melds, points }) {
  const text = moves.join(" ");
  const jokerAs = (card) => say("choice.joker", withSigns(card));
  if (text.startsWith("lay")) {
    const named = text.match(/(?<=JK=)\w+/g) ?? [];
    return [...named.map(jokerAs), `${points} ${say("points", points)}`].join(" · ");
  }
  const [{ joker }] = melds;
  const end = text.match(/low|high/);
  const where = text.includes("JK") && joker.length === 1 ? jokerAs(joker[0]) : end && say(`choice.${end}`);
  return [say(text.includes("swap") ? "choice.swap" : "choice.add"), where].filter(Boolean).join(" · ");
}
