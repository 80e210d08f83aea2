"""What the coach says. A statement gets its capital and its full stop when it is said."""

# No sentence agrees in gender with a card, since the queen is feminine and the rest are not.
SENTENCES = {
    "and": " e ",
    "or": " o ",
    "a joker": "un jolly",
    "yours": "i tuoi {}",
    "yours.Q": "le tue {}",
    "ranks": "assi due tre quattro cinque sei sette otto nove dieci fanti donne re",
    # The moves, as orders. A key that begins with "to." is an infinitive.
    "deal": "distribuisci: la smazzata è finita e tocca a te dare le carte",
    "draw": "pesca",
    "take": "prendi {card}",
    "lay": "cala {meld}",
    "add": "attacca {card} a {on}",
    "swap": "scambia {card} con il jolly di {on}",
    "wait": "aspetta",
    "open": "apri con {melds}",
    "keep": "tieni in mano {cards}",
    "discard": "scarta {card}",
    "to.draw": "pescare",
    "to.take": "prendere {card}",
    "to.lay": "calare {meld}",
    "to.add": "attaccare {card} a {on}",
    "to.swap": "scambiare {card} con il jolly di {on}",
    "to.wait": "aspettare",
    "to.open": "aprire con {melds}",
    "to.keep": "tenere in mano {cards}",
    "to.discard": "scartare {card}",
    # What two plans do differently.
    "advice": "{ours}",
    "advice.than": "{ours} anziché {theirs}",
    "alternative": "{moves}. Il maestro preferisce {ours}",
    "best": "il maestro non vede niente di meglio",
    "good": "hai scelto bene, ma era un po' meglio {ours}",
    "good.than": "hai scelto bene, ma era un po' meglio {ours} che {theirs}",
    "better": "era meglio {ours}",
    "better.than": "era meglio {ours} che {theirs}",
    # Why. The better plan's figure is "ours", and the other's is "theirs".
    "closes": "puoi giocare tutte le carte tranne {card}, e chiudere",
    "closes.take": "ti fa chiudere",
    "closes.discard": "è la tua ultima carta, quindi chiudi",
    "take.opens": "con {melds} apri con {points}",
    "take.lay": "ti fa calare {meld}",
    "take.add": "si attacca a {on}",
    "take.swap": "libera il jolly di {on}",
    "take.joker": "trasforma qualsiasi coppia in una combinazione",
    "take.pairs": "fa coppia con {partners}, e può restare in mano",
    "take.trades": "può restare in mano, e al suo posto scarti {card}",
    "take.first": "per arrivarci basta prima {moves}",
    "joker.spent": "eviti di spendere un jolly, che in mano vale per qualsiasi carta",
    "jokers.spent": "eviti di spendere {count} jolly, che in mano valgono per qualsiasi carta",
    "joker.thrown": "eviti di buttare un jolly, che vale per qualsiasi carta",
    "joker.freed": "guadagni un jolly, che vale per qualsiasi carta",
    "opens": "apri con {points}",
    "penalty.avoided": "così non rischi più di pagare {points} per non aver aperto",
    "penalty.risked": "è vero che aspettando ad aprire rischi di pagare {points}",
    "no_hurry": "ma nessun avversario ha meno di {count} carte",
    "in_hand": "aspettando puoi ancora chiudere in mano, e a questo tavolo c'è un premio",
    "limit": "pagando {points} arriveresti al limite",
    "limit.anyway": (
        "ma anche aprendo resteresti con {points} punti in mano, abbastanza per arrivare al limite"
    ),
    "hurry": "a un avversario restano solo {count} carte",
    "hurry.1": "a un avversario resta una sola carta",
    "points": "se chiude un avversario, le tue carte contano {ours} invece di {theirs}",
    "breaks": "eviti di rompere la scala {meld}",
    "breaks.set": "eviti di dividere {set}, {meld}",
    "two_cards": "resti con {count} carte, mentre con due non potresti calare e poi scartare",
    "draws.close": "così puoi chiudere con {ours} delle carte non ancora viste, contro {theirs}",
    "draws.open": "così puoi aprire con {ours} delle carte non ancora viste, contro {theirs}",
    "draws.pair": (
        "così una coppia diventa combinazione con {ours} delle carte non ancora viste, contro "
        "{theirs}"
    ),
    "opening_points": "così le tue combinazioni valgono {ours} per l'apertura, contro {theirs}",
    "loose": "così le carte ancora da sistemare scendono a {ours}, contro {theirs}",
    "pair": "{card} fa coppia con {partners}",
    "pair.held": "{card} fa coppia con {partners}, e si può attaccare più tardi",
    "table": (
        "lasci meno attacchi agli avversari, perché in tavola c'è posto per {ours} delle carte "
        "non ancora viste, contro {theirs}"
    ),
    "table.0": (
        "non lasci attacchi agli avversari, che altrimenti potrebbero attaccare {theirs} delle "
        "carte non ancora viste"
    ),
    "table.partner": (
        "dai più attacchi al tuo compagno, perché in tavola c'è posto per {ours} delle carte "
        "non ancora viste, contro {theirs}"
    ),
    "fits": "tieni {card}, che ha il suo posto in {on}",
    "twin": "{card} è un doppione, e in una combinazione ne entra uno solo",
    "near": "basta una carta per poter attaccare {card} a {on}",
    "high": "{card} può valere {more} per la tua apertura, e {other} solo {less}",
    "ways": (
        "{card} trova più facilmente una combinazione, perché lega con {more} delle coppie di "
        "carte non ancora viste, e {other} con {less}"
    ),
    "shed": "così la tua mano scende a {ours} invece che a {theirs} carte",
    "at_once": "pescando chiudi subito con {count} delle carte non ancora viste, e con {card} no",
    "idle": "{card} non entra in una combinazione e non si attacca",
    "offer.fits": "non dai a chi gioca dopo di te {card}, che si attacca a {on}",
    "offer.frees": "non dai a chi gioca dopo di te {card}, che libera il jolly di {on}",
    "offer.known": "{card} fa coppia con {held}, che chi gioca dopo di te ha preso dal pozzo",
    "offer.high": (
        "{card} può valere {more} per l'apertura di chi gioca dopo di te, e {other} solo {less}"
    ),
    "offer.ways": (
        "{card} serve più facilmente a chi gioca dopo di te, perché lega con {more} delle coppie "
        "di carte non ancora viste, e {other} con {less}"
    ),
    "close": "la differenza è minima",
    "chances": (
        "con la giocata migliore la probabilità di vincere la partita è {ours}%, contro {theirs}%"
    ),
    # What the rules ask, and what else a learner should know of a move.
    "no_take.not_opened": "a questo tavolo puoi prendere {card} solo dopo aver aperto",
    "no_take.no_meld": "anche con {card} non hai combinazioni per aprire",
    "no_take.opening_too_low": (
        "anche con {card} le tue combinazioni valgono {points}, e per aprire servono {needed} punti"
    ),
    "no_take.unplayable": "la carta presa va giocata subito, e non puoi giocare {card}",
    "owed.taken": "la carta che hai preso va giocata in questo turno",
    "owed.joker": "il jolly che hai liberato va giocato in questo turno",
    "only": "è l'unica carta che puoi scartare",
    "gives_up": (
        "rinunci a una coppia con {partners}, che si completa con {count} delle carte non ancora "
        "viste"
    ),
    "outs.open": "puoi aprire con {count} delle carte non ancora viste: {outs}",
    "outs.open.many": "puoi aprire con {count} delle carte non ancora viste",
    "outs.close": "puoi chiudere con {count} delle carte non ancora viste: {outs}",
    "outs.close.many": "puoi chiudere con {count} delle carte non ancora viste",
    "stands_for": "il jolly sostituisce {outs}",
    # A review and its summary.
    "grade.best": "Ottima",
    "grade.good": "Buona",
    "grade.inaccuracy": "Imprecisione",
    "grade.mistake": "Errore",
    "grade.blunder": "Errore grave",
    "summary.won": "all'inizio la tua probabilità di vincere era {start}%, e hai vinto",
    "summary.shared": (
        "all'inizio la tua probabilità di vincere era {start}%, e hai vinto a pari merito"
    ),
    "summary.lost": "all'inizio la tua probabilità di vincere era {start}%, e hai perso",
    "summary.now": "all'inizio la tua probabilità di vincere era {start}%, e ora è {end}%",
    "summary.choices": "in punti percentuali, le tue scelte ti sono costate {lost}, e {luck}",
    "luck.good": "la fortuna (le carte e il gioco degli altri) ti ha dato {luck}",
    "luck.bad": "la sfortuna (le carte e il gioco degli altri) ti è costata {luck}",
    "summary.unopened": (
        "hai perso per non aver aperto, e questo ti è costato {unopened} punti su {paid}"
    ),
    "summary.withdrew": ("la probabilità persa con il ritiro è contata insieme alla fortuna"),
    "choice": "al tuo turno {turn}, {instead}",
    "dealt": "hai ricevuto {hand}",
    "drew": "hai pescato {card}",
    "drew.open": "hai pescato {card}, che ti permetteva di aprire",
    "drew.close": "hai pescato {card}, che ti permetteva di chiudere",
    "turn.rival": "un avversario {did}",
    "turn.partner": "il tuo compagno {did}",
    "opened": "ha aperto",
    "went_down": "è sceso a {count} carte",
    "went_down.1": "è sceso a una carta",
    "discarded": "ha scartato {card}",
    "discarded.on_offer": "ha scartato {card}, che potevi prendere",
    "closed.you": "hai chiuso, e hai fatto pagare {paid}",
    "closed.partner": "il tuo compagno ha chiuso, e ha fatto pagare {paid}",
    "closed.rival": "un avversario ha chiuso, e hai pagato {paid}",
    "closed.unopened": "un avversario ha chiuso, e hai pagato {paid} per non aver aperto",
    "void": "nessuno ha chiuso, e la smazzata è stata annullata",
    "withdrew.you": "hai lasciato la partita",
    "withdrew.partner": "il tuo compagno ha lasciato la partita",
    "withdrew.rival": "un avversario ha lasciato la partita",
}
