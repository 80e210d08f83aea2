"""The words that players type, by their role. `lexicon` explains the spelling."""

from scala40._words.italian.small_talk import NOT, SMALL_TALK

# The stems of the verbs in "-are".
_REGULAR = {
    "draw": "pesc ripesc pesk",
    "take": "pigli pij pigghi acchiapp accatt raccatt arraff ciap pigl",
    "lay": "cal",
    "lay:make": "form cre mostr",
    "add": "attacc attak attac atacc atac tac tacc leg colleg appoggi apoggi agganci allung alung "
    "prolung complet accod continu appiccic azzecc accost incoll affianc",
    "put": "gioc poggi pos piazz infil sistem cacci ficc spost piant incastr schiaff sbatt mand",
    "swap": "scambi skambi cambi rimpiazz baratt",
    "swap:needy": "liber recuper rub freg soffi ciul sgraffign arrub fott riscatt sfil",
    "discard": "scart skart elimin rifil regal sbarazz smoll sganci scaric sacrific cestin sbologn "
    "riscart",
    "drop": "spar butt but ribbutt ributt gett rigett moll lanci tir jett ett iett",
    "remove": "lev cav",
    "turn": "gir",
}
# The first person, the other forms, the infinitive without its last letter, and the participle.
_OTHERS = {
    "take": (
        "prendo|prnd prendi|prende|prenda|prendiamo|prendendo prender pres",
        "riprendo riprendi|riprende|riprendendo riprender ripres",
        "raccolgo|racolgo raccogli|raccoglie|raccogliendo raccoglier raccolt",
    ),
    "lay": ("stendo stendi|stende|stendendo stender stes",),
    "lay:make": ("faccio|fo|fazzo facciamo|facendo|fai far fatt",),
    "open": (
        "apro apri|apre|apriamo|aprendo aprir apert",
        "scendo scendi|scende|scendiamo|scendendo scender sces",
    ),
    "add": (
        "aggiungo|agiungo aggiungi|aggiunge|aggiunga|aggiungiamo|aggiungendo aggiunger aggiunt",
        "unisco unisci|unisce|unendo unir unit",
        "estendo estendi|estende|estendendo estender estes",
    ),
    "put": (
        "metto|meto metti|mette|metta|mettete|mettiamo|mettendo metter mess",
        "rimetto rimetti|rimette|rimettendo rimetter rimess",
        "inserisco inserisci|inserisce|inserendo inserir inserit",
    ),
    "swap": ("sostituisco sostituisci|sostituisce|sostituendo sostituir sostituit",),
    "remove": ("tolgo togli|toglie|togliendo toglier tolt",),
    "close": ("chiudo|kiudo chiudi|chiude|chiudiamo|chiudendo chiuder chius",),
    "keep": ("tengo tieni|tiene|tenendo tener tenut",),
    "deal": ("distribuisco distribuisci|distribuisce|distribuiamo distribuir distribuit",),
}


def _regular(stem: str) -> str:
    soft = stem + "h" if stem[-1] in "cg" else stem.removesuffix("i")
    return f"{stem}o|{soft}erei {stem}a|{stem}ate|{stem}ando|{soft}iamo {stem}ar {stem}at"


def _conjugated() -> dict[str, str]:
    """Each verb in the first person, in its other forms, and with a pronoun joined to it."""
    found: dict[str, str] = {}
    for role in _REGULAR | _OTHERS:
        for verb in (*map(_regular, _REGULAR.get(role, "").split()), *_OTHERS.get(role, ())):
            mine, others, infinitive, participle = verb.split()
            for roles, forms in (
                ({"draw": "drew", "take": "took"}.get(role, role), f"{participle}(o|a|i|e)"),
                (role, f"({others}), {infinitive}(|e|mi|ne|ci)"),
                (f"i {role}", f"({mine}|{infinitive}ei)"),
                (f"{role} it", f"({others}|{infinitive})(|me|ce)(lo|la|li|le)"),
            ):
                found[roles] = f"{found[roles]}, {forms}" if roles in found else forms
    return found


#: The verbs. A form that is in `WORDS` too has the role that it is given there.
VERBS = _conjugated()


WORDS = {
    # Cards.
    "rank": "asso/assu, due/du/doi/dui/duje/dduje, tre/tri, quattro/quattru/quatro/quatto, "
    "cinque/sinque/cinco/cincu/cinqe, "
    "sei/sie, sette/setti/sete, otto/ottu/oto, nove/novi, dieci/diese/deci/diece, "
    "fante/gobbo/jack/gei/gey/jek/valletto, donna/regina/dama/cu, re/rre/kappa/cappa",
    "ranks": "assi, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, "
    "fanti/gobbi/jack/gei/gey/jek, donne/regine/dame/cu, re/kappa/cappa",
    "suit": "fiori/fiore/sciuri/ciuri/bastoni, quadri/quadro/denari/danari/ori/oro/mattoni, "
    "cuori/cuore/cori/core/coppe/quori, picche/picca/piche/picke/spade",
    "joker": "jolly, matta, jolli, joly, joli, jollie, giolli, giolly, iolly, matto, pinella",
    "jokers": "matte, jollies, jollys",
    "face": "figura",
    "faces": "figure",
    "red.after": "rosso, rossa, rossi, rosse",
    "black.after": "nero, nera, neri, nere",
    "thing": "carta, carte, qualcosa",
    "drew": "(|appena |che mi e |mi e |e )(arrivat|entrat|uscit)(o|a)",
    "highest": "alta, piu (alta|alto|grossa|grosso|pesante|cara)",
    "lowest": "bassa, piu (bassa|basso|piccola|piccolo)",
    "rest": "tutto, tutto quanto, il resto, tutto il resto, tutte le (|mie |altre )carte, "
    "tutta la mano, le altre carte",
    "leftover": "(|quella |quello |carta |cio )che (|mi )(resta|rimane|avanza), carta rimasta",
    "other": "altro, altra",
    "twin": "doppione, doppio, doppia",
    # Articles and counts.
    "the": "u, il, lo, la, l, er, el, lu",
    "that": "quel, quell, quello, quella, questo, questa, quest, st, cio, chillo, "
    "chisto, stu, codesto, codesta",
    "a": "un, un (altro|altra), nu, na, n (altro|altra)",
    "that:aux": "sto, sta",
    "one": "uno, una",
    "any": "(uno|una) (dei|degli|delle|di questi|di queste)",
    "all": "i, gli, le, li, tutti, tutte, tutti e, tutte e, tutt e, quei, quegli, quelle, quelli, "
    "questi, queste, sti, ste, chilli",
    "pair": "coppia, paio, entrambi, entrambe, ambedue, (tutti|tutte|tutt) e due",
    "times": "×, x, volte",
    # Melds, and places.
    "meld": "combinazione, combo, fila, calata",
    "on meld": "(al|sul|nel|dal) gioco",
    "first meld": "primo gioco",
    "second meld": "secondo gioco",
    "third meld": "terzo gioco",
    "last meld": "ultimo gioco",
    "melds": "combinazioni, giochi",
    "#": "numero, num, n, nr, #",
    "set": "gruppo",
    "sets": "gruppi, terzetti",
    "set.3": "tris, triss, terzetto, trio, tripla, tripletta, terna",
    "set.4": "poker, pocker, quartetto, quaterna, quadris",
    "run": "scala, scaletta, scalina, scalone, sequenza, serie, scala reale",
    "runs": "scale, scalette, sequenze",
    "first": "primo, per prima cosa, innanzitutto, prima di tutto",
    "the first": "la prima",
    "on first": "(sulla|alla|nella|dalla|della) prima",
    "second": "secondo, seconda",
    "third": "terzo, terza",
    "fourth": "quarto, quarta",
    "fifth": "quinto, quinta",
    "last": "ultimo, ultima",
    "longest": "(|piu )lunga",
    "shortest": "(|piu )corta",
    "low": "davanti, prima, basso, (lato|parte) (basso|bassa|sinistro|sinistra), (|a )sinistra, "
    "inizio, sotto",
    "high": "dopo, alto, (lato|parte) (alto|alta|destro|destra), (|a )destra, fine",
    "top": "cima, coda, sopra",
    "pile": "pozzo, pozzetto, scarti, mucchio, terra, scoperta, scoperto, scoperte, "
    "(monte|mazzo|mucchio|pila|mazzetto) (|degli )scarti, mazzo scoperto",
    "stock": "alla cieca, tallone, mazzo, mazzetto, coperta, coperto, coperte, al buio, "
    "(carta|una|quella) nuova, nuova carta",
    # Players.
    "i": "io",
    "he": "lui, lei, tu",
    "my": "mio, mia, miei, mie, nostro, nostra",
    "your": "tuo, tua, tuoi, tue, vostro, vostra, loro, avversario, avversaria",
    "his": "suo, sua, suoi, sue",
    # Verbs that have other forms than those above.
    "draw": "psco, pseco, pecso, (provo|sfido) la (sorte|fortuna), vado alla cieca, "
    "tento, tentiamo, rischio, vado al buio, un altra carta, pescata al buio, pesca, "
    "peschi, (dammi|datemi|mi dia|mi dai) (una carta|un altra carta|carta), dammene una, "
    "vado a pesca, "
    "faccio una pescata, damme (na|una) carta, tento la (sorte|fortuna)",
    "take": "dammi, damme, datemi, mi dia, passami, ridammi, (tiro|tira|tirare) su, "
    "(grazie|grz) (per|x|del|dell|della)",
    "take it": "dammel(o|a), e (mio|mia)",
    "want": "voglio, vorrei, vuole, (mi|me) (serve|fa comodo)",
    "want:past": "(mi|me) serviva",
    "deal": "distribuisci, (do|dai|da|dare) le carte, (nuova|prossima) (mano|smazzata), "
    "distribuisci le carte per la prossima smazzata",
    "lay:make": "fanno, formano",
    "lay": "(tiro|tira) fuori, cali",
    "lay:result": "formando, facendo, creando, per (fare|formare), che forma",
    "open": "apertura, vado giu, x (aprire|scendere)",
    "add": "attacchi, att",
    "add on all": "completo (i|gli|le)",
    "swap": "faccio (|il |lo )(cambio|scambio)",
    "go": "va, vanno, vado, vo, finisce, vai, andiamo, ecco, eccoti",
    "down": "giu, zo, zu, (butto|butta|tiro) giu, (a|in|per) terra, (in|a) tavola, "
    "(sul|in|al) tavolo, "
    "sul banco",
    "away": "via, fuori, addio, ciao ciao, se ne va, via con, 🗑, 🚮",
    "discard": "scrato, scrto, sacrto, scato, (mi|me ne) (separo|privo) (di|del|dell|della), "
    "(dico|dite|di) ciao (al|all|alla), rinuncio (a|al|all|alla), (ti|vi) offro, "
    "(ti|vi|te) (lascio|mollo), lascio (giu|andare), (mando|manda) via, "
    "dico addio (a|al|all|alla), saluto, tiro via, (mi|me) (levo|tolgo) di (torno|mezzo), sc, "
    "(come|per lo) scarto, faccio fuori, finisco (con|col), "
    "(mi|si) (libero|libera|sbarazzo|sbarazza|disfo) (di|del|dell|della|dello), "
    "ti (do|regalo|passo), do via, tieniti, beccati, beccate, ciao (al|all|alla), "
    "(chiudo|finisco|termino) il turno (con|col)",
    "i drop the": "(jetto|ietto|etto|jett|iett) o",
    "add the": "(azzecca|azzecco|appiccico) o",
    "i take the": "(pigl|pigghio|acchiappo) o",
    "i drop": "iettu, jettu, ettu, buttu, do",
    "close": "vado (in chiusura|a chiudere|fuori), tutti a casa, partita finita, "
    "ho finito le carte, chiusura, ho (vinto|chiuso), vinco, esco",
    "have": "c avevo, c ha, ci ho, tenevo, ho, ha, c ho, c e, avevo, aver, avere, avendo, abbiamo",
    "he have": "hai, avete",
    "spurn": "niente (|dal )pozzo, lascio, lascia, "
    "(lascia|lascio)(lo|la|li|le)(| li| stare| dov e), "
    "tieni(telo|tela|ti pure), niente scarto, non tocco, non toccare, "
    f"{NOT} (|mi |me |ci |gli )(serve|servono|interessa|piace|va bene)(| a niente| a nulla| "
    f"piu), {NOT} (|lo |la )(voglio|prendo|raccolgo), {NOT} me ne faccio (niente|nulla), "
    "(lascio|lascia) (stare|perdere|li)",
    # Small words. Phones correct "e" to "è", and accents are ignored.
    "and": "e, ed, &, +, piu, anche, pure, inoltre, cosi, quindi, percio",
    "and:but": "ma, pero",
    "then": "poi, virgola, punto, x finire, dopodiche, infine, in seguito, dopo di che, "
    "per finire, successivamente",
    "of": "di, d, de",
    "of the": "del, dell, della, dello",
    "of all": "dei, degli, delle",
    "in": "in, tra",
    "from": "da, partendo da",
    "from the": "dal, dall, dalla, dallo, a partire dal",
    "from all": "dai, dagli, dalle",
    "to": "ad",
    "to:range": "fino a",
    "to:range the": "fino (al|all|alla)",
    "to the": "al, all, alla, allo",
    "to all": "ai, agli, alle",
    "on": "su, dentro, accanto, vicino, di fianco, in fondo, →",
    "on the": "su (la|il|lo|l), sur, in (sul|sulla), ncopp (a|o), sora, sul, sull, sulla, sullo, "
    "nel, nell, nella, nello",
    "on all": "sui, sugli, sulle, nei, negli, nelle",
    "with": "riuso, "
    "che (finisce|comincia|inizia|parte|termina|arriva) (con|col|dal|dall|dalla|al|all|"
    "alla), che contiene, dove c e, con, cn, co, cu, usando, uso, usa, insieme (a|con), "
    "assieme a, compreso, tramite",
    "with the": "cor, cu (u|lu|la), co (la|er|o), col, coll, colla, "
    "(insieme|assieme) (al|all|alla)",
    "with all": "coi, cogli, colle, (insieme|assieme) (ai|agli|alle)",
    "for": "per, come, =, in cambio (di|del|dell|della|dello), "
    "che (sostituisce|vale|fa|fa da|vale come), a fare (da|il), fa da, vale",
    "for:instead": "(al posto|invece) (di|del|dell|della|dello)",
    "joker for": "(jolly|matta) (fa|fa da|fa il|fa l|fa la)",
    "with my": "(in mezzo ai|tra i) miei, (in mezzo al|tra il) mio",
    "for joker": "dove (sta|c e|c era|stava) (il jolly|la matta), al (suo posto|posto suo)",
    "except": "tranne, eccetto, senza, meno, escluso, esclusa, a parte, ma non",
    "card or to": "a",
    "filler:please": "(per|x) (favore|piacere|cortesia), perfavore, xfavore, pf, "
    "grazie(| mille| tante), grz",
    "filler:sorry": "scusa, scusate, scusi, cioe, invece, meglio, ops, ehm, pardon, mi correggo",
    "aside": "invece che, piuttosto che, anziche, (sperando|spero|speriamo) (in|nel|nella)",
    "middle": "centrale, di mezzo",
    "put": "ci (sta|stanno|va|vanno), sta bene, entra",
    "i take": "pigghiu, pigliu, ciapo, pio",
    "i put": "mettu, mitto",
    "i draw": "attingo, pescu, pischu",
    "on set": "(agli altri|alle altre) tre",
    **SMALL_TALK,
    # What would make the move a wish, a question or its opposite.
    "doubt": "volevo dire, intendevo, col (cavolo|cacchio), non, nn, nun, mica, no, mai, neanche, "
    "nemmeno, o, oppure, se, "
    "forse, magari, "
    "quando, posso, potrei, dovrei, conviene, perche, cosa, quale, aspetta, anzi, annulla, "
    "prossimo, ?",
}

#: The words that come with a hand to be counted. There they take the place of any other role.
IN_A_HAND = {
    "pair": "doppio, doppia",
    "filler:per": "per, pago, paga, fanno, totale, vale, valgono",
    "filler:points": "in tutto",
    "doubt": "ne",
    "a": "n",
    "filler": "di semi diversi, "
    "(una|un) (marea|macello|strage|mazzata|batosta|salasso|sacco di punti), "
    "mi mancava (poco|pochissimo|un giro|un turno|un soffio), per un (pelo|soffio), "
    "(stavo per|ero a un passo dal) chiudere, (non|nn) ho (neanche |nemmeno |)aperto, "
    "(non|nn) ho fatto in tempo(| a calarli| a calarle| a calare| a scendere| ad aprire), "
    "che (non|nn) (ho fatto in tempo a|sono riuscito a|sono riuscita a|ho potuto|"
    "riuscivo a) (calare|giocare|attaccare|scartare), "
    "(le |le mie )carte che (mi |)(sono avanzate|sono rimaste|sono restate|restano|rimangono|"
    "avanzano), (le |le mie )carte (rimaste|avanzate), c avevo, c ho, ci ho, m e, mi e, mi trovo, "
    "mi ritrovo, ritrovo, sul groppone, sullo stomaco, da pagare, da contare, da calare, "
    "(pronti|pronte|pronta|pronto) da calare, nient altro, tutto, e basta, inchiodato, "
    "castigato, pizzicato, rimaste in mano, incastrat(o|a), chiuso, pagare, devo pagare, prendo, "
    "becco, costa, costano, viene, vengono, dimmi, (fammi|fai|fai te|fai tu) il conto, il conto, "
    "conteggio, "
    "alla fine, penalita, avevo, aveva, ha, hanno, gli (restano|resta|sono), a lui, a lei, puoi, "
    "mi dici, solito, (rimast|restat|avanzat|beccat|fregat|pres)(o|a|i|e), resta, restano, "
    "rimane, rimangono, resto, rimango, avanza, avanzano, con, col, co, conta, "
    "contami, calcola, somma, segna, segnami, scrivi, quanto, quanti, quanto fa, "
    "mano, in mano, sei (rimasto|rimasta) con, a me, mio, mia, tengo, tenevo, "
    "queste, ahi, ahia, son, go, "
    "(niente|nessun|senza) jolly, (|al |alla |a )(nonno|nonna|zia|mamma|papa), ?",
}
