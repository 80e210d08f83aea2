"""Everything that the coach says, in English and Italian."""

from collections.abc import Iterable
from typing import NamedTuple

from scala40 import JOKER, Card, Lang, Meld, Rank
from scala40._lang.words import RANK_LETTERS


class Reason:
    """The key of a sentence, and the facts that go into it."""

    def __init__(self, key: str, **facts: object) -> None:
        self.key, self.facts = key, facts


class Several(NamedTuple):
    """Cards or melds, joined by "and" or "or"."""

    joiner: str
    items: tuple[object, ...]


class Yours(NamedTuple):
    """The player's cards of one rank."""

    rank: Rank


ENGLISH = {
    "and": " and ",
    "or": " or ",
    "the": "the {}",
    "joker": "joker",
    "a joker": "a joker",
    "yours": "your {}",
    "ranks": "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings",
    "deal": "Deal: the round is over, and you are the next dealer.",
    "draw.not_opened": "Draw: at this table you may take the discard only after you have opened.",
    "draw.no_meld": "Draw: even with {card} you have no meld to open with.",
    "draw.too_low": (
        "Draw: even with {card} your melds are worth {points}, and it takes {needed} to open."
    ),
    "draw.unplayable": "Draw: a card that you take must be played at once, and {card} cannot be.",
    "draw.no_use": "Draw: {card} would do too little for your hand.",
    "draw.costs_joker": "Draw: taking {card} would use up a joker, which is worth more in hand.",
    "draw.leaves_two": (
        "Draw: taking {card} would leave you two cards, too few for a new meld and a discard."
    ),
    "draw.promises_more": "Draw: you could take {card}, but the stock promises more.",
    "draw.instead": "Draw: you pass up {card} for the chance of a better card.",
    "take.closes": "Take {card}: it lets you close.",
    "take.opens": "Take {card}: with {melds} it opens with {points}.",
    "take.lays": "Take {card}: it makes {meld}.",
    "take.adds": "Take {card}: it goes on {meld}.",
    "take.swaps": "Take {card}: it frees the joker in {meld}.",
    "take.joker": "Take the joker: it turns any pair into a meld.",
    "take.pairs": "Take {card}: it goes with {partners}, and you may keep it.",
    "take.trades": "Take {card}: you may keep it, and throw {last} instead.",
    "lay": "Lay {meld}: that is {points} points fewer to pay if an opponent closes.",
    "lay.closes": "Lay {meld}: you can play every card but {last}, and close.",
    "lay.opens": "Lay {meld}: it opens with {points}.",
    "lay.opens_with": "Lay {meld}: together with {melds} your opening comes to {points}.",
    "lay.completes": "Lay {meld}: it brings your opening to {points}.",
    "lay.owed": "Lay {meld}: the card that you took must be played in this turn.",
    "lay.joker_owed": "Lay {meld}: the joker that you freed must be played in this turn.",
    "add": "Add {card} to {meld}: that is {points} points fewer to pay if an opponent closes.",
    "add.closes": "Add {card} to {meld}: you can play all the rest but {last}, and close.",
    "add.owed": "Add {card} to {meld}: the card that you took must be played in this turn.",
    "add.joker_owed": "Add {card} to {meld}: you freed it, so it must be played in this turn.",
    "swap": "Swap {card} for the joker in {meld}: a joker can stand for any card you lack.",
    "swap.sheds": "Swap {card} for the joker in {meld}: that is one card fewer in your hand.",
    "swap.closes": "Swap {card} for the joker in {meld}: you can then close, throwing {last}.",
    "penalty": "Once you have opened, you no longer risk the penalty of {points}.",
    "hurry": "An opponent is down to {count} cards.",
    "hurry.1": "An opponent is down to one card.",
    "discard.closes": "Discard {card}: it is your last card, so you close.",
    "discard.forced": "Discard {card}: of the cards that you may throw, it costs most to keep.",
    "discard.twin": "Discard {card}: you hold two, and a meld has room for only one.",
    "discard.single": "Discard {card}: it pairs with none of the cards that still need a meld.",
    "discard.pair": (
        "Discard {card}: you give up its pair with {partners}, which {count} unseen cards "
        "would complete, jokers apart."
    ),
    "discard.pair.1": (
        "Discard {card}: only one unseen card, or a joker, would complete its pair with {partners}."
    ),
    "discard.pair.0": "Discard {card}: only a joker could still complete its pair with {partners}.",
    "least_missed": "No other discard leaves you a better chance to close.",
    "cheaper": "If an opponent closes it costs {points}, and {card} only {less}.",
    "safer": "It is safer than {card}, which the next player is likelier to use.",
    "short": "Your melds are worth {points} of the {needed} that it takes to open.",
    "waiting": "Keep {cards} to add to the table once you have opened.",
    "hold.opening": (
        "You could open with {melds}, but by waiting you keep your options and give nothing away."
    ),
    "hold.melds": "Keep {melds} in hand for now, where nobody else can add a card.",
    "hold.spare": "Keep {cards} for now: you can add or throw a card like that when you close.",
    "outs.open": "{count} unseen cards would let you open: {cards}.",
    "outs.open.1": "One unseen card would let you open: {cards}.",
    "outs.open.many": "{count} unseen cards would let you open.",
    "outs.close": "{count} unseen cards would let you close: {cards}.",
    "outs.close.1": "One unseen card would let you close: {cards}.",
    "outs.close.many": "{count} unseen cards would let you close.",
}

# No sentence agrees in gender with a card, since the queen is feminine and the rest are not.
ITALIAN = {
    "and": " e ",
    "or": " o ",
    "the": "il {}",
    "the.A": "l'{}",
    "the.8": "l'{}",
    "the.Q": "la {}",
    "joker": "jolly",
    "a joker": "un jolly",
    "yours": "i tuoi {}",
    "yours.Q": "le tue {}",
    "ranks": "assi due tre quattro cinque sei sette otto nove dieci fanti donne re",
    "deal": "Distribuisci: la smazzata è finita e tocca a te dare le carte.",
    "draw.not_opened": "Pesca: a questo tavolo si prende dal pozzo solo dopo aver aperto.",
    "draw.no_meld": "Pesca: anche con {card} non hai combinazioni per aprire.",
    "draw.too_low": (
        "Pesca: anche con {card} le tue combinazioni valgono {points}, "
        "e per aprire servono {needed} punti."
    ),
    "draw.unplayable": "Pesca: la carta presa va giocata subito, e non puoi giocare {card}.",
    "draw.no_use": "Pesca: {card} servirebbe troppo poco alla tua mano.",
    "draw.costs_joker": "Pesca: prendere {card} ti costerebbe un jolly, che vale di più in mano.",
    "draw.leaves_two": (
        "Pesca: prendendo {card} resteresti con due carte, troppo poche per calare e scartare."
    ),
    "draw.promises_more": "Pesca: potresti prendere {card}, ma il tallone promette di più.",
    "draw.instead": "Pesca: lasci {card} nel pozzo e speri in una carta migliore.",
    "take.closes": "Prendi {card}: ti fa chiudere.",
    "take.opens": "Prendi {card}: con {melds} apri con {points}.",
    "take.lays": "Prendi {card}: completa {meld}.",
    "take.adds": "Prendi {card}: si attacca a {meld}.",
    "take.swaps": "Prendi {card}: libera il jolly di {meld}.",
    "take.joker": "Prendi il jolly: trasforma qualsiasi coppia in una combinazione.",
    "take.pairs": "Prendi {card}: sta bene con {partners}, e può restare in mano.",
    "take.trades": "Prendi {card}: può restare in mano, e al suo posto scarti {last}.",
    "lay": "Cala {meld}: sono {points} punti in meno da pagare se chiude un avversario.",
    "lay.closes": "Cala {meld}: puoi giocare tutte le carte tranne {last}, e chiudere.",
    "lay.opens": "Cala {meld}: apri con {points}.",
    "lay.opens_with": "Cala {meld}: insieme a {melds} la tua apertura arriva a {points}.",
    "lay.completes": "Cala {meld}: porta la tua apertura a {points}.",
    "lay.owed": "Cala {meld}: la carta che hai preso va giocata in questo turno.",
    "lay.joker_owed": "Cala {meld}: il jolly che hai liberato va giocato in questo turno.",
    "add": (
        "Attacca {card} a {meld}: sono {points} punti in meno da pagare se chiude un avversario."
    ),
    "add.closes": "Attacca {card} a {meld}: puoi giocare tutto il resto tranne {last}, e chiudere.",
    "add.owed": "Attacca {card} a {meld}: la carta che hai preso va giocata in questo turno.",
    "add.joker_owed": "Attacca {card} a {meld}: l'hai liberato, quindi va giocato in questo turno.",
    "swap": "Scambia {card} con il jolly di {meld}: un jolly vale per qualsiasi carta.",
    "swap.sheds": "Scambia {card} con il jolly di {meld}: è una carta in meno in mano.",
    "swap.closes": "Scambia {card} con il jolly di {meld}: poi puoi chiudere, scartando {last}.",
    "penalty": "Dopo aver aperto non rischi più la penalità di {points}.",
    "hurry": "A un avversario restano solo {count} carte.",
    "hurry.1": "A un avversario resta una sola carta.",
    "discard.closes": "Scarta {card}: è la tua ultima carta, quindi chiudi.",
    "discard.forced": "Scarta {card}: tra le carte che puoi scartare è quella che costa di più.",
    "discard.twin": "Scarta {card}: è un doppione, e in una combinazione ne entra uno solo.",
    "discard.single": "Scarta {card}: non fa coppia con nessuna delle carte ancora da sistemare.",
    "discard.pair": (
        "Scarta {card}: rinunci alla coppia con {partners}, che si completa con {count} carte "
        "non ancora viste, jolly a parte."
    ),
    "discard.pair.1": (
        "Scarta {card}: la coppia con {partners} si completa solo con una carta non ancora vista "
        "o con un jolly."
    ),
    "discard.pair.0": "Scarta {card}: ormai solo un jolly completa la coppia con {partners}.",
    "least_missed": "Nessun altro scarto ti lascia più possibilità di chiudere.",
    "cheaper": "Se chiude un avversario costa {points}, mentre {card} solo {less}.",
    "safer": "Scartare {card} è più rischioso: è più facile che serva a chi gioca dopo di te.",
    "short": "Le tue combinazioni valgono {points}, e per aprire servono {needed} punti.",
    "waiting": "Tieni {cards} da attaccare dopo aver aperto.",
    "hold.opening": (
        "Potresti aprire con {melds}, ma aspettando ti lasci più scelte e non regali nulla."
    ),
    "hold.melds": "Per ora tieni in mano {melds}: così nessun altro può attaccarci una carta.",
    "hold.spare": "Per ora tieni {cards}: una carta così si attacca o si scarta quando chiudi.",
    "outs.open": "{count} carte non ancora viste ti farebbero aprire: {cards}.",
    "outs.open.1": "Una sola carta non ancora vista ti farebbe aprire: {cards}.",
    "outs.open.many": "{count} carte non ancora viste ti farebbero aprire.",
    "outs.close": "{count} carte non ancora viste ti farebbero chiudere: {cards}.",
    "outs.close.1": "Una sola carta non ancora vista ti farebbe chiudere: {cards}.",
    "outs.close.many": "{count} carte non ancora viste ti farebbero chiudere.",
}

_SENTENCES = {"en": ENGLISH, "it": ITALIAN}


def say(reasons: Iterable[Reason], lang: Lang) -> str:
    words = _SENTENCES[lang]
    return " ".join(
        words[reason.key].format_map({k: _in_words(v, words) for k, v in reason.facts.items()})
        for reason in reasons
    )


def _in_words(fact: object, words: dict[str, str]) -> str:
    match fact:
        case Card():
            if fact.rank is None:
                return words["the"].format(words["joker"])
            return _by_rank("the", fact.rank, words).format(_signs([fact]))
        case Meld():
            return _signs(fact.cards)
        case Yours(rank):
            return _by_rank("yours", rank, words).format(words["ranks"].split()[rank - 1])
        case Several(joiner, items):
            names = [_listed(item, words) for item in items]
            return words[joiner].join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
        case tuple():
            return _signs(fact)
    return str(fact)


def _listed(item: object, words: dict[str, str]) -> str:
    if isinstance(item, Card):
        return words["a joker"] if item is JOKER else _signs([item])
    return _in_words(item, words)


def _by_rank(key: str, rank: Rank, words: dict[str, str]) -> str:
    return words.get(f"{key}.{RANK_LETTERS[rank - 1]}", words[key])


def _signs(cards: Iterable[Card]) -> str:
    """With suit signs, which read the same in both languages."""
    return " ".join(card.notation("it") for card in cards)
