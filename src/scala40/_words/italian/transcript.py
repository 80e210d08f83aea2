"""Why a transcript refuses what it is told."""

PHRASES = {"mover": "{mover:start} non può averlo fatto. Un arbitro direbbe: «{message}»"}

ERRORS = {
    "no_copy_left": "Non puoi avere {card}: tutte le sue copie si sono già viste altrove.",
    "too_few_hidden": "Servono {needed} carte che nessuno ha visto, e tu ne hai solo {count}.",
    "too_few_hidden.none": "Tutti hanno visto quali carte hai in mano, e sono altre.",
    "fact_needed": "Manca qualcosa che è stato scoperto: {fact}.",
    "fact_needed.drawn": "Quale carta hai pescato?",
    "fact_needed.turned": "Quale carta è stata girata per iniziare il pozzo?",
    "fact_needed.hand": "Quali carte hai ricevuto?",
    "fact_needed.hands": "La smazzata è finita. Quali carte sono rimaste in mano agli altri?",
    "fact_not_revealed": "Quella mossa non scopre questo: {fact}.",
    "fact_not_revealed.drawn": "Vedi la carta pescata solo quando la peschi tu.",
    "fact_not_revealed.turned": "In questo momento non si gira nessuna carta.",
    "fact_not_revealed.hand": "In questo momento non ricevi carte.",
    "fact_not_revealed.hands": "Le mani si mostrano solo a fine smazzata.",
    "fact_not_revealed.told": "Il testo nomina una carta, e {fact}= ne nomina un'altra.",
    "not_reshuffled": "Il nuovo tallone è il vecchio pozzo, e {card} non c'era.",
    "joker_buried": "A questo tavolo il jolly va sotto il tallone. Indica la carta girata dopo.",
    "shown_count": "{seat:start} aveva in mano {size} carte, non {count}.",
    "shown_lacks_card": "{seat:start} deve avere ancora {card}, che non è tra le carte mostrate.",
    "shown_points": "La mano {seat:of} deve valere da {low} a {high} punti, non {count}.",
    "shown_points.exact": "La mano {seat:of} vale {low} punti, non {count}.",
    "not_your_turn.told": (
        "Si racconta un solo turno per volta, e tocca {to_move:to}: tralascia gli altri giocatori."
    ),
    "not_your_turn.onlooker": "Chi guarda non fa mosse, quindi non c'è nulla da analizzare.",
    "not_this_seat": "Questa trascrizione contiene solo ciò che ha visto {seat}.",
    "not_continued": "Queste due storie non sono la stessa partita, prima e dopo.",
}
