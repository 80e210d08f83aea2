"""The words that players type, by their role. `lexicon` explains the spelling."""

# The stems of the verbs in "-are".
_REGULAR = {
    "draw": "pesc ripesc pesk",
    "take": "pigli pij pigghi acchiapp accatt raccatt arraff ciap pigl",
    "lay": "cal form cre mostr",
    "add": "attacc attak attac atacc atac tac tacc leg colleg appoggi apoggi agganci allung alung "
    "prolung complet accod continu appiccic azzecc accost incoll affianc",
    "put": "gioc poggi pos piazz infil sistem cacci ficc spost piant incastr schiaff sbatt mand",
    "swap": "scambi skambi cambi rimpiazz liber recuper rub freg soffi ciul sgraffign arrub fott "
    "riscatt sfil baratt",
    "discard": "scart skart elimin rifil regal sbarazz smoll sganci scaric sacrific cestin sbologn "
    "riscart",
    "drop": "butt but ribbutt ributt gett rigett moll lanci tir jett ett iett",
    "remove": "lev",
    "turn": "gir",
}
# The first person, the other forms, the infinitive without its last letter, and the participle.
_OTHERS = {
    "take": (
        "prendo|prnd prendi|prende|prendiamo|prendendo prender pres",
        "riprendo riprendi|riprende|riprendendo riprender ripres",
        "raccolgo|racolgo raccogli|raccoglie|raccogliendo raccoglier raccolt",
    ),
    "lay": (
        "faccio|fo|fazzo facciamo|facendo|fai far fatt",
        "stendo stendi|stende|stendendo stender stes",
    ),
    "open": (
        "apro apri|apre|apriamo|aprendo aprir apert",
        "scendo scendi|scende|scendiamo|scendendo scender sces",
    ),
    "add": (
        "aggiungo|agiungo aggiungi|aggiunge|aggiungiamo|aggiungendo aggiunger aggiunt",
        "unisco unisci|unisce|unendo unir unit",
        "estendo estendi|estende|estendendo estender estes",
    ),
    "put": (
        "metto|meto metti|mette|mettiamo|mettendo metter mess",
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
    return f"{stem}o|{soft}erei {stem}a|{stem}ando|{soft}iamo {stem}ar {stem}at"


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

_NOT = "(non|nn|nun)"
_NOTHING = "(niente|nulla|nient altro|niente altro|gnente|nnt)"
_TO_DO = "(| da fare| da calare| da attaccare| da giocare| da mettere| di buono)"

# Words that change no move: politeness, noises and feelings, then what is said of a card or of the
# manner of playing it, then whole remarks.
_NOISES = (
    "ahahahah, ahahha, muahah, ihih, eheheh, olee, evvaii, alee, orca, orpo, ostia, ocio, "
    "cribbio, caspiterina, porca (l oca|zozza|loca), santa (madonna|maria), madonna (mia|santa), "
    "gesu, dio mio, mio dio, mannaggia (alla miseria|tutto), (|e )che (cavolo|cacchio|diamine), "
    "bedda matri, maro, maronna, uanema, ua, aje, aoh, nnamo, namo, annamo, dai dai, vamos, "
    "figliolo, figliola, nipote, ragazzi miei, bello mio, bella mia, cara mia, caro mio, "
    "carissim(o|a|i), compa, mbare, fre, (che|ke) (mano|carte) "
    "(orribile|orribili|schifosa|schifose|brutta|brutte|di merda), (che|ke) "
    "(merda|rottura|strazio|pena|bellezza|gioia|soddisfazione), (mano|carte) "
    "(orribile|orribili|pessima|pessime), fammi pensare, un attimo, un momento, ci penso io, buon "
    "per me, meglio tardi che mai, chi non risica non rosica, alla grande, a gonfie vele, senza "
    "(paura|rimpianti|esitare|problemi), bella mossa, ben fatto, "
    "ragazzo, ragazza, ragazzuoli, fioi, fiol, toso, tosi, vecio, vecchio mio, bagai, picciotti, "
    "picciotto, carusi, uagliu, wagliu, fratm, amo, teso, stella, gioia, ciccio, socio, maestro, "
    "dottore, commare, zia, zi, mamma, papa, bischero, icche, oh bella, oh mamma, oddio mio, "
    "santo cielo, santa pazienza, per (dinci|bacco|la miseria|amor di dio), "
    "porca (paletta|vacca|pupazza|puttana|troia), managgia, mannaggia (a me|a te|la miseria), "
    "li mortacci, mortacci, ammappa, anvedi, eddai, eddaje, edda, suvvia, orsu, avanti, "
    "coraggio, animo, hurra, yuppi, yeee, wee, weila, ehila, ciau, cia, buonasera a tutti, "
    "salve a tutti, a tutti, buona (serata|giornata|fortuna), in bocca al lupo, auguri, "
    "complimenti, gg, super, spettacolo, meraviglia, "
    "che (meraviglia|spettacolo|botta|colpo|regalo|rabbia|nervi|macello|carte|schifezza|"
    "sofferenza|fatica|goduria), sfiga, sfortuna, fortuna, maledetti, povero me, povera me, "
    "beato te, ecco fatto, detto fatto, fatta, e fatta, facile, facile facile, liscio, "
    "tranquillo, tranquilli, tranqui, scialla, e va bene, e vabbe, amen, cosi sia, sia pure, "
    "pace, fa niente, non (importa|fa niente|c e problema|c e male|c e scelta|ho scelta), "
    "nessun problema, senza (offesa|rancore|pieta|pensarci|indugio|dubbio|fretta), "
    "(scusa|scusate) (il ritardo|l attesa), eccomi qua, sono tornato, sono tornata, "
    "tocca a me ?, a me ?, sta a me(| ?), (e |)il mio turno, (finalmente|ora|adesso) posso, "
    "anch io, anche io, pure io, stasera, stavolta si, della serata, a dire il vero, "
    "sinceramente, onestamente, francamente, praticamente, diciamo, sai, guarda, guardate, "
    "senti, sentite, ascolta, vedi, attenzione, occhio, sorpresa, per sicurezza, "
    "per scaramanzia, come previsto, come promesso, nel dubbio, gia che ci sono, nel frattempo, "
    "alla buon ora, una buona volta, wow, yes, yeah, lol, xd, grande, grandioso, mitico, "
    "magnifico, splendido, fantastico, bravo, brava, buono, alleluia, urra, hop, opla, ecchime, "
    "eccomi, eccoci, ecco a voi, embe, ammazza, azz, accipicchia, perbacco, acciderba, diamine, "
    "urca, orco can, maremma, boia, deh, neh, pota, minchia, mii, mizzica, mado, ragazze, "
    "signora, signore, cari miei, amici miei, bella zi, fratello, frate, compare, cumpa, nonna, "
    "nonno, amore, cocco, capo, mi (dispiace|spiace), spiacente, perdonami, abbi pazienza, "
    "che (dire|roba|disastro|tristezza|pizza|mano|jella|iella), per carita, a questo punto, "
    "in tal caso, come (al solito|sempre), tanto, almeno, appunto, infatti, andiamo avanti, "
    "alla faccia tua, con calma, piano piano, (per|x) (fortuna|forza), gentilmente, "
    "cortesemente, prego, va la, ok, okay, oki, okk, va bene, va be, vabbe, vabe, vabbene, "
    "vabbuo, vabbo, d accordo, bene, benissimo, benone, ottimo, perfetto, si, sisi, dai, daje, "
    "dajee, su dai, forza, allora, alura, dunque, beh, be, bah, mah, boh, eh, ehm, ehi, ah, oh, "
    "ohi, uh, mm, hmm, mmh, uff, uffa, ahah, ahaha, ahahah, haha, eheh, hihi, evvai, evviva, "
    "ole, ale, toh, tie, tac, taac, zac, bam, boom, bon, bom, aho, ao, ue, ueh, uaglio, guaglio, "
    "jamm, jamme, ja, amuni, belin, ciumbia, ostrega, dio bono, ciao, ciaone, salve, buonasera, "
    "buongiorno, buonanotte, arrivederci, mannaggia, accidenti, cavolo, caspita, cacchio, "
    "porca miseria, mamma mia, madonna, oddio, maledizione, peccato, pazienza, purtroppo, ahime, "
    "finalmente, era ora, meno male, menomale, "
    "(che|ke) (schifo|sfiga|fortuna|culo|bello|bella|noia|palle|sfortuna|barba|peccato), raga, "
    "ragazzi, regaz, rega, signori, gente, caro, cara, cari, amico, amici, fra, bro, zio, "
    "tesoro, certo, ovviamente, naturalmente, volentieri, ecco (qua|qui|fatto), et voila, voila, "
    "tanti saluti, insomma, tipo, se (permetti|permettete|non ti dispiace), con permesso, "
    "speriamo(| bene), incrociamo le dita"
)
_MANNERS = (
    "chiaramente, logicamente, evidentemente, fortunatamente, sfortunatamente, allegramente, "
    "elegantemente, prudentemente, pian piano, pari pari, (per|x) (sta|questa) volta, (in|tutto "
    "in) una (volta|botta)(| sola), tutto d un colpo, orrend(o|a), orribile, odios(o|a), "
    "insuls(o|a), scars(o|a), rognos(o|a), fetente, sperdut(o|a), abbandonat(o|a), "
    "splendid(a|i|e), magnific(a|i|e), stupend(o|a|i|e), meraviglios(o|a|i|e), favolos(o|a|i|e), "
    "modest(o|a), piccolin(o|a), amat(o|a), adorat(o|a), "
    "ormai, oramai, davvero, veramente, decisamente, assolutamente, certamente, senz altro, "
    "giustamente, felicemente, tristemente, comodamente, velocemente, rapidamente, "
    "immediatamente, prontamente, (per|in) questo turno, questo turno, (per|in) questa mano, "
    "per il momento, al momento, per stavolta, (finisco|termino|concludo) il turno, "
    "(tutto|tutti|tutte) insieme, in un colpo(| solo), in ordine, di seguito, dello stesso seme, "
    "di semi diversi, che (manca|mancava|sta|stanno|c e gia|sta li|sta la), (nel|per il) buco, "
    "a tappare il buco, li sopra, la sopra, soletto, soletta, solo soletto, orfan(o|a), "
    "sfigat(o|a), fastidios(o|a), antipatic(o|a), ingombrante, inutilissim(o|a), stupid(o|a), "
    "fortunat(o|a), carin(o|a), simpatic(o|a), mitic(a|i), famos(o|a), sospirat(o|a), "
    "ennesim(o|a), solit(o|a), bassa, alta, gross(o|a), mi, me, m, ti, te, provo, finisco, ci, "
    "ce, ne, ghe, che, ke, sia, fammi, famme, lasciami, "
    "(vado|provo|andiamo|proviamo|inizio|comincio) (a|ad), devo, mi tocca, preferisco, "
    "scelgo di, decido di, ho deciso di, desidero, gradirei, intendo, riesco (a|ad), mi va di, "
    "mi conviene, procedo (a|con), sto per, tocca, bisogna, direi(| che| di), "
    "(penso|credo) (che|di), mi sa che, vediamo(| un po), sono, (visto|dato) che, ora, adesso, "
    "mo, subito, solo, soltanto, solamente, semplicemente, appena, ancora, gia, intanto, "
    "comunque, cmq, stavolta, questa volta, (a |)questo giro, oggi, al volo, "
    "per (ora|adesso|me|iniziare|cominciare), di nuovo, qui, qua, proprio, direttamente, "
    "tranquillamente, sicuramente, a malincuore, sempre, altri, altre, stess(o|a), uguali, "
    "di fila, in fila, insieme, inutil(e|i), mancante, rimast(o|a), bel, bell(|o|a|i|e), bei, "
    "begli, brutt(o|a), miser(o|a|i), pover(o|a), maledett(o|a), benedett(o|a), ver(o|a), "
    "giust(o|a|i), esatt(o|i), precis(o|i), secc(o|a|hi), pulit(o|a), inter(o|a), unic(o|a), "
    "sol(a|i|e), solitari(o|a), spaiat(o|a), schifos(o|a), dannat(o|a), scomod(o|a), pesante, "
    "pericolos(o|a), superflu(o|a), avanzat(o|a), isolat(o|a), singol(o|a), prezios(o|a), "
    "natural(e|i), original(e|i), complet(i|e), bellissim(o|a), car(o|a) vecchi(o|a), "
    "vecchi(o|a), piccol(o|a), semplice, buon, buona, fresc(o|a), consecutiv(i|e), "
    "pront(o|a|i|e), (di troppo|in piu), (che ho |)in mano, dalla (|mia )mano, punti"
)
_REMARKS = (
    "(comunque|cmq) vada, (vada|sia) come (vada|sia), (dovrebbe|dovrebbero) bastare, bastano, "
    "(poi |)il resto al prossimo giro, (non|nn) (posso fare|ho|c e) altro(| da fare), altro "
    "(non|nn) (posso|ho), (ora|adesso) (a te|tocca a te), (a te|passo) la palla, "
    "x (ora|adesso|me), nuov(o|a), dov e, fiuu, fiu, che serve, "
    "sperando, spero, (qualunque|qualsiasi) cosa (esca|sia|arrivi), (in|nel) mezzo, "
    "(un|che) disastro, poca roba, non male, dal tavolo, "
    "(non|nn) (posso|riesco a) (calare|attaccare|scendere|giocare)(| niente| nulla), no no, "
    "(vale|pesa|costa) troppo, niente mazzo, "
    "(|ancora )(non|nn) (apro|riesco ad aprire|posso scendere|arrivo a 40|ho i punti)(| ancora), "
    "(non|nn) ho (i 40|40|da calare|da attaccare|mosse|giochi), nessuna mossa, "
    "(per ora |)(basta cosi|e tutto|mi fermo), mi fermo qui, ho concluso, turno finito, "
    "a te la (mano|mossa), prego a te, avanti il prossimo, (in|di) (tutto|totale), totale, "
    "quaranta, tondi, (sono|fanno) quaranta, ci sono, (e |)sto a posto, (e |)ho finito il turno, "
    "fine del turno, vai tu, tocca a lui, tocca a lei, "
    "vediamo (che|cosa) (esce|succede|viene|arriva), sperando bene, dove sta bene, "
    "tocca a (me|te|voi), a te, a voi, (il |)mio turno, passo, passo (il turno|la mano), fatto, "
    "ho (fatto|finito), finito, fine turno, basta, stop, no grazie, (uno|una) per (parte|lato), "
    f"{_NOTHING}{_TO_DO}, {_NOT} (ho|posso fare|faccio|calo|attacco) {_NOTHING}{_TO_DO}, "
    f"{_NOT} (posso|riesco ad) aprire(| ancora), a posto, tutto (qui|qua), e (via|buonanotte) cosi"
)

WORDS = {
    # Cards.
    "rank": "asso/assu, due/du/doi/dui, tre/tri, quattro/quattru, cinque/sinque/cinco/cincu/cinqe, "
    "sei/sie, sette/setti, otto/ottu, nove/novi, dieci/diese/deci/diece, "
    "fante/gobbo/jack/gei/gey/jek/valletto, donna/regina/dama/cu, re/kappa/cappa",
    "ranks": "assi, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, "
    "fanti/gobbi/jack/gei/gey/jek, donne/regine/dame/cu, re/kappa/cappa",
    "suit": "fiori/fiore/sciuri/ciuri/bastoni, quadri/quadro/denari/danari/ori/oro/mattoni, "
    "cuori/cuore/cori/core/coppe/quori, picche/picca/piche/picke/spade",
    "joker": "jolly, matta, jolli, joly, joli, jollie, giolli, giolly, iolly, matto",
    "jokers": "matte, jollies, jollys",
    "face": "figura",
    "faces": "figure",
    "red.after": "rosso, rossa, rossi, rosse",
    "black.after": "nero, nera, neri, nere",
    "thing": "carta, carte, qualcosa",
    "drew": "appena (arrivato|arrivata|entrato|entrata), che mi e (arrivat|entrat|uscit)(o|a)",
    "highest": "piu (alta|alto|grossa|grosso|pesante|cara)",
    "lowest": "piu (bassa|basso|piccola|piccolo)",
    "rest": "tutto, tutto quanto, il resto, tutto il resto, tutte le (|mie |altre )carte, "
    "tutta la mano, le altre carte",
    "leftover": "(|quella |quello |carta |cio )che (|mi )(resta|rimane|avanza), carta rimasta",
    "other": "altro, altra",
    "twin": "doppione, doppio, doppia",
    # Articles and counts.
    "the": "u, il, lo, la, l, er, el, lu",
    "that": "quel, quell, quello, quella, questo, questa, quest, sto, sta, st, cio, chillo, "
    "chisto, stu",
    "a": "un, un (altro|altra), nu, na, n (altro|altra)",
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
    "(carta|una) nuova, nuova carta",
    # Players.
    "i": "io",
    "he": "lui, lei, tu",
    "my": "mio, mia, miei, mie, nostro, nostra",
    "your": "tuo, tua, tuoi, tue, vostro, vostra, loro, avversario, avversaria",
    "his": "suo, sua, suoi, sue",
    # Verbs that have other forms than those above.
    "draw": "psco, pseco, pecso, (provo|sfido) la (sorte|fortuna), vado alla cieca, "
    "tento, tentiamo, rischio, vado al buio, un altra carta, pescata al buio, pesca, "
    "peschi, dammi (una carta|un altra carta|carta), dammene una, vado a pesca, "
    "faccio una pescata, damme (na|una) carta, tento la (sorte|fortuna)",
    "take": "dammi, damme, passami, ridammi, (tiro|tira|tirare) su, "
    "(grazie|grz) (per|x|del|dell|della)",
    "take it": "dammel(o|a), e (mio|mia)",
    "want": "voglio, vorrei, vuole, mi (serve|serviva|fa comodo)",
    "deal": "distribuisci, (do|dai|da|dare) le carte, (nuova|prossima) (mano|smazzata), "
    "distribuisci le carte per la prossima smazzata",
    "lay": "fanno, formano, (tiro|tira) fuori, cali",
    "making": "formando, facendo, creando, per (fare|formare), che forma",
    "open": "apertura, vado giu, x (aprire|scendere)",
    "add": "attacchi, att",
    "swap": "faccio (|il |lo )(cambio|scambio)",
    "go": "va, vanno, vado, vai, andiamo, ecco, eccoti",
    "down": "giu, (butto|butta|tiro) giu, (a|in|per) terra, (in|a) tavola, (sul|in|al) tavolo, "
    "sul banco",
    "away": "via, fuori, addio, ciao ciao, se ne va, via con, 🗑, 🚮",
    "discard": "scrato, scrto, sacrto, scato, (mi|me ne) (separo|privo) (di|del|dell|della), "
    "(dico|dite|di) ciao (al|all|alla), rinuncio (a|al|all|alla), (ti|vi) offro, "
    "(ti|vi|te) (lascio|mollo), lascio (giu|andare), (mando|manda) via, "
    "dico addio (a|al|all|alla), saluto, tiro via, (mi|me) (levo|tolgo) di (torno|mezzo), sc, "
    "(come|per lo) scarto, faccio fuori, finisco (con|col), "
    "(mi|si) (libero|libera|sbarazzo|sbarazza|disfo) (di|del|dell|della|dello), "
    "ti (do|regalo|passo), do via, tieniti, beccati, (chiudo|finisco|termino) il turno (con|col)",
    "i drop the": "(jetto|ietto|etto|jett|iett) o",
    "add the": "(azzecca|azzecco|appiccico) o",
    "i take the": "(pigl|pigghio|acchiappo) o",
    "i drop": "iettu, jettu, ettu, buttu, do",
    "close": "vado (in chiusura|a chiudere|fuori), tutti a casa, partita finita, "
    "ho finito le carte, chiusura, ho (vinto|chiuso), vinco, esco",
    "have": "c avevo, c ha, ci ho, tenevo, ho, ha, c ho, c e, avevo, aver, avere, avendo, abbiamo",
    "he have": "hai, avete",
    "spurn": "lascio, lascia, (lascia|lascio)(lo|la|li|le)(| li| stare| dov e), "
    "tieni(telo|tela|ti pure), niente scarto, non tocco, non toccare, "
    f"{_NOT} (|mi |me |ci |gli )(serve|servono|interessa|piace|va bene)(| a niente| a nulla| "
    f"piu), {_NOT} (|lo |la )(voglio|prendo|raccolgo), {_NOT} me ne faccio (niente|nulla), "
    "(lascio|lascia) (stare|perdere|li)",
    # Small words. Phones correct "e" to "è", and accents are ignored.
    "and": "e, ed, &, +, piu, anche, pure, inoltre, ma, pero, cosi, quindi, percio",
    "then": "poi, dopodiche, infine, in seguito, dopo di che, per finire, successivamente",
    "of": "di, d, de",
    "of the": "del, dell, della, dello",
    "of all": "dei, degli, delle",
    "in": "in, tra",
    "from": "da, partendo da",
    "from the": "dal, dall, dalla, dallo, a partire dal",
    "from all": "dai, dagli, dalle",
    "to": "ad",
    "through": "fino a",
    "through the": "fino (al|all|alla)",
    "to the": "al, all, alla, allo",
    "to all": "ai, agli, alle",
    "on": "su, dentro, accanto, vicino, di fianco, in fondo, →",
    "on the": "su (la|il|lo|l), sur, in (sul|sulla), ncopp (a|o), sora, sul, sull, sulla, sullo, "
    "nel, nell, nella, nello",
    "on all": "sui, sugli, sulle, nei, negli, nelle",
    "with": "che (finisce|comincia|inizia|parte|termina|arriva) (con|col|dal|dall|dalla|al|all|"
    "alla), che contiene, dove c e, con, cn, co, cu, usando, uso, usa, insieme (a|con), "
    "assieme a, compreso, tramite",
    "with the": "cor, cu (u|lu|la), co (la|er|o), col, coll, colla, "
    "(insieme|assieme) (al|all|alla)",
    "with all": "coi, cogli, colle, (insieme|assieme) (ai|agli|alle)",
    "for": "per, come, =, (al posto|invece|in cambio) (di|del|dell|della|dello), "
    "che (sostituisce|vale|fa|fa da|vale come), a fare (da|il), fa da, vale",
    "for joker": "dove (sta|c e|c era|stava) (il jolly|la matta), al (suo posto|posto suo)",
    "except": "tranne, eccetto, senza, meno, escluso, esclusa, a parte, ma non",
    "card or to": "a",
    "please": "(per|x) (favore|piacere|cortesia), perfavore, xfavore, pf, "
    "grazie(| mille| tante), grz",
    "sorry": "scusa, scusate, scusi, cioe, invece, meglio, ops, volevo dire, intendevo, pardon, "
    "mi correggo",
    "aside": "invece che, piuttosto che, anziche, (sperando|spero|speriamo) (in|nel|nella)",
    "middle": "centrale, di mezzo",
    "put": "ci (sta|stanno|va|vanno), sta bene, entra",
    "i take": "pigghiu, pigliu, ciapo, pio",
    "i put": "mettu, mitto",
    "i draw": "attingo, pescu, pischu",
    "on set": "(agli altri|alle altre) tre",
    "filler": f"{_NOISES}, {_MANNERS}, {_REMARKS}",
    # What would make the move a wish, a question or its opposite.
    "doubt": "non, nn, nun, mica, no, mai, neanche, nemmeno, o, oppure, se, forse, magari, "
    "quando, posso, potrei, dovrei, conviene, perche, cosa, quale, aspetta, anzi, annulla, "
    "prossimo, ?",
}

#: The words that come with a hand to be counted. There they take the place of any other role.
IN_A_HAND = {
    "pair": "doppio, doppia",
    "a": "n",
    "filler": "(una|un) (marea|macello|strage|mazzata|batosta|salasso|sacco di punti), "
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
    "becco, costa, costano, viene, vengono, dimmi, fammi il conto, il conto, conteggio, "
    "alla fine, penalita, avevo, aveva, ha, hanno, gli (restano|resta|sono), a lui, a lei, puoi, "
    "mi dici, solito, (rimast|restat|avanzat|beccat|fregat|pres)(o|a|i|e), resta, restano, "
    "rimane, rimangono, resto, rimango, avanza, avanzano, con, col, co, pago, paga, conta, "
    "contami, calcola, somma, segna, segnami, scrivi, quanto, quanti, quanto fa, fanno, vale, "
    "valgono, totale, mano, a me, per, mio, mia, tengo, tenevo, queste, ahi, ahia, son, go, "
    "(niente|nessun|senza) jolly, (|al |alla |a )(nonno|nonna|zia|mamma|papa), ?",
}
