"""What the coach says."""

# No sentence agrees in gender with a card, since the queen is feminine and the rest are not.
SENTENCES = {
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
    "discard.only": "Scarta {card}: è l'unica carta che puoi scartare.",
    "discard.forced": "Scarta {card}: ti servirebbe, ma qualcosa devi scartare.",
    "discard.spare": "Scarta {card}: le tue combinazioni possono farne a meno.",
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
    "joker.stands_for": "Il jolly sostituisce {card}.",
    "judged.best": "Il maestro non vede niente di meglio.",
    "judged.good": "Una buona scelta, che costa pochissimo.",
    "judged.worse": "Probabilità di vincere la partita: {left}%, quando poteva essere {could}%.",
    "judged.instead": "Ecco il consiglio del maestro.",
    "threw.joker": "Hai scartato un jolly, che vale per qualsiasi carta.",
}
