"""Why a move or a position is refused."""

ERRORS = {
    "game_over": "La partita è finita.",
    "not_your_turn": "Non tocca a te, ma {to_move:to}.",
    "not_your_seat": "Solo {seat} può ritirarsi da quel posto.",
    "round_over": "La smazzata è finita: ora si ridanno le carte.",
    "round_not_over": "La smazzata è ancora in corso: non si possono ridare le carte.",
    "must_draw": "Prima pesca dal tallone o prendi dal pozzo.",
    "already_drawn": "In questo turno hai già pescato.",
    "card_not_in_hand": "Non hai {card} in mano.",
    "no_such_meld": "In tavola non c'è la combinazione numero {target}.",
    "not_opened": "Prima devi aprire.",
    "not_opened.take_to_open": "Non puoi prendere dal pozzo prima di aver aperto.",
    "opened_this_turn": "Nel turno in cui apri non puoi attaccare né scambiare.",
    "joker_in_opening": "Non puoi calare un jolly prima di aver aperto.",
    "joker_not_named": "Dichiara quale carta vale il jolly in {meld}, nella forma JK=7♥.",
    "set_not_full": "Per scambiare {card} con il jolly di {meld}, serve prima la quarta carta.",
    "swap_forbidden": "A questo tavolo i jolly non si scambiano.",
    "must_keep_a_card": "Devi tenere una carta da scartare.",
    "too_early_to_close": "Al primo giro non puoi chiudere: tieni una carta oltre allo scarto.",
    "opening_too_low": "Arriveresti solo a {reachable} dei {needed} punti che servono per aprire.",
    "opening_too_low.no_meld": "Dovresti aprire, ma non hai né un tris né una scala da calare.",
    "opening_too_low.unfinished": (
        "Prima finisci di aprire: hai calato {laid} dei {needed} punti che servono."
    ),
    "opening_too_low.selection": (
        "Con le carte scelte arrivi a {laid} dei {needed} punti che servono per aprire: "
        "scegline di più, oppure altre."
    ),
    "taken_card_unplayed": "La carta presa dal pozzo ({card}) va giocata prima di scartare.",
    "taken_card_unplayed.take": (
        "Non puoi prendere la carta dal pozzo ({card}): dovresti giocarla in questo turno e poi "
        "scartare, e non hai modo di farlo."
    ),
    "taken_card_unplayed.take_to_open": (
        "Non puoi prendere la carta dal pozzo ({card}): deve entrare nella tua apertura in questo "
        "turno, e non hai un'apertura che la usi."
    ),
    "taken_card_unplayed.play": (
        "Non puoi fare questa mossa: poi non potresti più giocare la carta presa dal pozzo "
        "({card})."
    ),
    "joker_unplayed": "Il jolly scambiato va rimesso in tavola prima di scartare.",
    "joker_unplayed.take": (
        "Non puoi prendere dal pozzo: quella carta libererebbe un jolly che poi non potresti "
        "giocare."
    ),
    "joker_unplayed.play": (
        "Non puoi fare questa mossa: il jolly scambiato va rimesso in tavola in questo turno, "
        "e non avresti modo di farlo."
    ),
    "discard_just_taken": "Non puoi scartare la carta appena presa dal pozzo ({card}).",
    "discard_playable": "Non puoi scartare {card}: attacca a una combinazione in tavola.",
    "discard_joker": "Non puoi scartare il jolly finché hai un'altra carta da scartare.",
    "already_out": "{seat:start} è già fuori dalla partita.",
    "not_one_decision": "Si giudica solo una pescata, una presa o un turno fino allo scarto.",
    "cannot_preview": "L'anteprima c'è solo per prendi, cala, attacca e scambia.",
    "invalid_position": "{faults}",
    "no_such_seat": "Il posto {word} non esiste: i posti sono numerati da 0 a {last}.",
    "seat_is_out": "{seat:start} è fuori dalla partita.",
    "blank_seed": "Il seed è vuoto: scrivi qualcosa, oppure omettilo per averne uno segreto.",
    "seed_too_long": "Il seed è troppo lungo: il limite è di {limit} caratteri.",
    "too_many_copies": "Troppe copie di {card}: {count}, ma il mazzo ne ha {limit}.",
    "bad_hand_size": "{seat:start} deve avere da {low} a {high} carte, non {count}.",
    "bad_hand_size.exact": "{seat:start} deve avere {low} carte, non {count}.",
    "cards_when_out": "{seat:start} è fuori dalla partita, quindi non ha carte.",
    "empty_stock": "Il tallone è vuoto.",
    "too_few_to_draw": "Tra tallone e pozzo servono almeno tre carte.",
    "nobody_opened": "Ci sono combinazioni in tavola, ma nessuno ha aperto.",
    "bad_turn_number": "Il numero del turno deve essere tra 1 e {high}, non {word}.",
    "already_over": "Con questi punteggi la partita è già finita.",
    "no_legal_move": "{seat:start} non avrebbe nessuna mossa valida.",
    "no_sample": (
        "La ricerca non ha trovato carte nascoste compatibili con ciò che {seat} ha visto."
    ),
    "unmet_duty": (
        "{seat:start} deve ancora giocare certe carte in questo turno, quindi la sua mano non si "
        "può estrarre a caso."
    ),
}
