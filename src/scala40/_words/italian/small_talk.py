"""Words that change no move. `lexicon` explains the spelling."""

NOT = "(non|nn|nun)"
_NOTHING = "(niente|nulla|nient altro|niente altro|gnente|nnt)"
_TO_DO = "(| da fare| da calare| da attaccare| da giocare| da mettere| di buono)"

# Politeness, noises and feelings.
_NOISES = (
    "ahahahah, ahahha, muahah, ihih, eheheh, olee, evvaii, alee, orca, orpo, ostia, ocio, "
    "cribbio, caspiterina, porca (l oca|zozza|loca), santa (madonna|maria), madonna (mia|santa), "
    "gesu, dio mio, mio dio, mannaggia (alla miseria|tutto), (|e )che (cavolo|cacchio|diamine), "
    "bedda matri, maro, maronna, uanema, ua, aje, aoh, nnamo, namo, annamo, dai dai, vamos, "
    "figliolo, figliola, nipote, ragazzi miei, bello mio, bella mia, cara mia, caro mio, "
    "carissim(o|a|i), compa, mbare, fre, "
    "(che|ke) (mano|carte) (orribile|orribili|schifosa|schifose|brutta|brutte|di merda), "
    "(che|ke) (merda|rottura|strazio|pena|bellezza|gioia|soddisfazione), "
    "(mano|carte) (orribile|orribili|pessima|pessime), fammi pensare, (|dammi )un attimo, "
    "pertanto, signor, ciaoo, (comincio|inizio) io, lo stesso, conta pure, tanto per cambiare, "
    "resto con una(| carta), uno per seme, come (e arrivata|l ho pescata), che brutte carte, "
    "un momento, "
    "ci penso io, buon per me, meglio tardi che mai, chi non risica non rosica, alla grande, "
    "a gonfie vele, senza (paura|rimpianti|esitare|problemi), bella mossa, ben fatto, ragazzo, "
    "ragazza, ragazzuoli, fioi, fiol, toso, tosi, vecio, vecchio mio, bagai, picciotti, "
    "picciotto, carusi, uagliu, wagliu, fratm, amo, teso, stella, gioia, ciccio, socio, maestro, "
    "dottore, commare, zia, zi, mamma, papa, bischero, icche, oh bella, oh mamma, oddio mio, "
    "santo cielo, santa pazienza, per (dinci|bacco|la miseria|amor di dio), "
    "porca (paletta|vacca|pupazza|puttana|troia), managgia, mannaggia (a me|a te|la miseria), "
    "li mortacci, mortacci, ammappa, anvedi, eddai, eddaje, edda, suvvia, orsu, avanti, coraggio, "
    "animo, hurra, yuppi, yeee, wee, weila, ehila, ciau, cia, buonasera a tutti, salve a tutti, "
    "a tutti, buona (serata|giornata|fortuna), in bocca al lupo, auguri, complimenti, gg, super, "
    "spettacolo, meraviglia, che (meraviglia|spettacolo|botta|colpo|regalo|rabbia|nervi|macello|"
    "carte|schifezza|sofferenza|fatica|goduria), sfiga, sfortuna, fortuna, maledetti, povero me, "
    "povera me, beato te, ecco fatto, detto fatto, fatta, e fatta, facile, facile facile, liscio, "
    "tranquillo, tranquilli, tranqui, scialla, e va bene, e vabbe, amen, cosi sia, sia pure, "
    "pace, fa niente, non (importa|fa niente|c e problema|c e male|c e scelta|ho scelta), "
    "nessun problema, senza (offesa|rancore|pieta|pensarci|indugio|dubbio|fretta), "
    "(scusa|scusate) (il ritardo|l attesa), eccomi qua, sono tornato, sono tornata, tocca a me ?, "
    "a me ?, sta a me(| ?), (e |)il mio turno, (finalmente|ora|adesso) posso, anch io, anche io, "
    "pure io, stasera, stavolta si, della serata, a dire il vero, sinceramente, onestamente, "
    "francamente, praticamente, diciamo, sai, guarda, guardate, senti, sentite, ascolta, vedi, "
    "attenzione, occhio, sorpresa, per sicurezza, per scaramanzia, come previsto, come promesso, "
    "nel dubbio, gia che ci sono, nel frattempo, alla buon ora, una buona volta, wow, yes, yeah, "
    "lol, xd, grandioso, mitico, bravo, brava, alleluia, urra, hop, opla, ecchime, eccomi, "
    "eccoci, ecco a voi, embe, ammazza, azz, accipicchia, perbacco, acciderba, diamine, urca, "
    "orco can, maremma, boia, deh, neh, pota, minchia, mii, mizzica, mado, ragazze, signora, "
    "signore, cari miei, amici miei, bella zi, fratello, frate, compare, cumpa, nonna, nonno, "
    "amore, cocco, capo, mi (dispiace|spiace), spiacente, perdonami, abbi pazienza, "
    "che (dire|roba|disastro|tristezza|pizza|mano|jella|iella), per carita, a questo punto, "
    "in tal caso, come (al solito|sempre), tanto, almeno, appunto, infatti, andiamo avanti, "
    "alla faccia tua, con calma, piano piano, (per|x) (fortuna|forza), gentilmente, cortesemente, "
    "prego, va la, ok, okay, oki, okk, va bene, va be, vabbe, vabe, vabbene, vabbuo, vabbo, "
    "d accordo, bene, benissimo, benone, perfetto, si, sisi, dai, daje, dajee, su dai, forza, "
    "allora, alura, dunque, beh, be, bah, mah, boh, eh, ehi, ah, oh, ohi, uh, mm, hmm, mmh, "
    "uff, uffa, ahah, ahaha, ahahah, haha, eheh, hihi, evvai, evviva, ole, ale, toh, tie, tac, "
    "taac, zac, bam, boom, bon, bom, aho, ao, ue, ueh, uaglio, guaglio, jamm, jamme, ja, amuni, "
    "belin, ciumbia, ostrega, dio bono, ciao, ciaone, salve, buonasera, buongiorno, buonanotte, "
    "arrivederci, mannaggia, accidenti, cavolo, caspita, cacchio, porca miseria, mamma mia, "
    "madonna, oddio, maledizione, peccato, pazienza, purtroppo, ahime, finalmente, era ora, "
    "meno male, menomale, "
    "(che|ke) (schifo|sfiga|fortuna|culo|bello|bella|noia|palle|sfortuna|barba|peccato), raga, "
    "ragazzi, regaz, rega, signori, gente, caro, cara, cari, amico, amici, fra, bro, zio, tesoro, "
    "certo, ovviamente, naturalmente, volentieri, ecco (qua|qui|fatto), et voila, voila, "
    "tanti saluti, insomma, tipo, se (permetti|permettete|non ti dispiace), con permesso, "
    "incrociamo le dita"
)
# What is said of a card, or of the manner of playing it.
_MANNERS = (
    "chiaramente, logicamente, evidentemente, fortunatamente, sfortunatamente, allegramente, "
    "elegantemente, prudentemente, pian piano, pari pari, (per|x) (sta|questa) volta, "
    "(in|tutto in) una (volta|botta)(| sola), tutto d un colpo, insuls(o|a), rognos(o|a), "
    "fetente, sperdut(o|a), abbandonat(o|a), modest(o|a), piccolin(o|a), amat(o|a), adorat(o|a), "
    "ormai, oramai, davvero, veramente, decisamente, assolutamente, certamente, senz altro, "
    "giustamente, felicemente, tristemente, comodamente, velocemente, rapidamente, "
    "immediatamente, prontamente, (per|in) questo turno, questo turno, (per|in) questa mano, "
    "per il momento, al momento, per stavolta, (finisco|termino|concludo) il turno, "
    "(tutto|tutti|tutte) insieme, in un colpo(| solo), in ordine, di seguito, dello stesso seme, "
    "di semi diversi, che (manca|mancava|sta|stanno|c e gia|sta li|sta la), (nel|per il) buco, "
    "a tappare il buco, li sopra, la sopra, soletto, soletta, solo soletto, orfan(o|a), "
    "sfigat(o|a), fastidios(o|a), antipatic(o|a), ingombrante, inutilissim(o|a), simpatic(o|a), "
    "mitic(a|i), famos(o|a), sospirat(o|a), ennesim(o|a), solit(o|a), gross(o|a), mi, me, m, ti, "
    "te, provo, finisco, ci, ce, ne, ghe, sia, fammi, famme, lasciami, "
    "(vado|provo|andiamo|proviamo|inizio|comincio) (a|ad), devo, mi tocca, preferisco, scelgo di, "
    "decido di, ho deciso di, desidero, gradirei, intendo, riesco (a|ad), mi va di, mi conviene, "
    "procedo (a|con), sto per, tocca, bisogna, direi(| che| di), (penso|credo) (che|di), "
    "mi sa che, (visto|dato) che, ora, adesso, mo, subito, solo, "
    "soltanto, solamente, semplicemente, appena, ancora, intanto, comunque, cmq, stavolta, "
    "questa volta, (a |)questo giro, oggi, al volo, per (ora|adesso|me|iniziare|cominciare), "
    "di nuovo, qui, qua, proprio, direttamente, tranquillamente, sicuramente, a malincuore, "
    "sempre, altri, altre, stess(o|a), uguali, di fila, in fila, insieme, mancante, rimast(o|a), "
    "ver(o|a), giust(o|a|i), esatt(o|i), precis(o|i), secc(o|a|hi), pulit(o|a), inter(o|a), "
    "unic(o|a), sol(a|i|e), solitari(o|a), spaiat(o|a), scomod(o|a), pesante, "
    "superflu(o|a), avanzat(o|a), isolat(o|a), singol(o|a), prezios(o|a), natural(e|i), "
    "original(e|i), complet(i|e), car(o|a) vecchi(o|a), vecchi(o|a), piccol(o|a), semplice, "
    "fresc(o|a), consecutiv(i|e), pront(o|a|i|e), (di troppo|in piu), che ho in mano, "
    "dalla (|mia )mano"
)
# Whole remarks.
_REMARKS = (
    "(comunque|cmq) vada, (vada|sia) come (vada|sia), (dovrebbe|dovrebbero) bastare, bastano, "
    "(poi |)il resto al prossimo giro, (non|nn) (posso fare|ho|c e) altro(| da fare), "
    "altro (non|nn) (posso|ho), (ora|adesso) (a te|tocca a te), (a te|passo) la palla, "
    "da (tutte e due|entrambe) le parti, (uno|una) (sotto|sopra) e (uno|una) (sopra|sotto), "
    "dove (ci sta|va|attacca), (quaranta|cinquanta)(uno|due|tre|quattro|cinque|sei|sette|nove), "
    "quarantuno, quarantotto, ho i (punti|40|quaranta), (ve|vi) saluto, eccoti servito, soccia, "
    "(ancora |)nun apro, (non|nn) (esce|entra|arriva) (niente|nulla), (altro |)giro a vuoto, "
    "sei (fortunato|fortunata|bravo|brava), (|ero |sono )al telefono, x (ora|adesso|me), "
    "nuov(o|a), fiuu, fiu, che serve, "
    "(qualunque|qualsiasi) cosa (esca|sia|arrivi), (in|nel) mezzo, (un|che) disastro, poca roba, "
    "non male, dal tavolo, "
    "(non|nn) (posso|riesco a) (calare|attaccare|scendere|giocare)(| niente| nulla), "
    "(vale|pesa|costa) troppo, niente mazzo, (|ancora )(non|nn) (apro|riesco ad aprire|"
    "posso scendere|arrivo a 40|ho i punti)(| ancora), "
    "(non|nn) ho (i 40|40|da calare|da attaccare|mosse|giochi), nessuna mossa, "
    "(per ora |)(basta cosi|e tutto|mi fermo), mi fermo qui, ho concluso, turno finito, "
    "a te la (mano|mossa), prego a te, avanti il prossimo, (in|di) (tutto|totale), totale, "
    "quaranta, tondi, (sono|fanno) quaranta, ci sono, (e |)sto a posto, (e |)ho finito il turno, "
    "fine del turno, vai tu, tocca a lui, tocca a lei, "
    "vediamo (che|cosa) (esce|succede|viene|arriva), sperando bene, dove sta bene, "
    "tocca a me, speriamo bene, a te, a voi, (il |)mio turno, passo, "
    "passo (il turno|la mano), fatto, "
    "ho (fatto|finito), finito, fine turno, basta, stop, (uno|una) per (parte|lato), "
    f"{NOT} (ho|posso fare|faccio|calo|attacco) {_NOTHING}{_TO_DO}, "
    f"{NOT} (posso|riesco ad) aprire(| ancora), a posto, tutto (qui|qua), e (via|buonanotte) cosi, "
    "(ho|sono) gia (aperto|aperta|sceso|scesa)"
)

# What is thought of a card, a meld or a move.
_OPINIONS = (
    "pericolos(o|a), "
    "grande, magnifico, splendido, fantastico, buono, ottimo, orrend(o|a), orribile, odios(o|a), "
    "scars(o|a), splendid(a|i|e), magnific(a|i|e), stupend(o|a|i|e), meraviglios(o|a|i|e), "
    "favolos(o|a|i|e), stupid(o|a), fortunat(o|a), carin(o|a), inutil(e|i), bel, bell(|o|a|i|e), "
    "bei, begli, brutt(o|a), miser(o|a|i), pover(o|a), maledett(o|a), benedett(o|a), "
    "schifos(o|a), dannat(o|a), bellissim(o|a), buon, buona"
)

#: `fillers` says where all but the first of these can matter.
SMALL_TALK = {
    "filler": f"{_NOISES}, {_MANNERS}, {_REMARKS}",
    "filler:opinion": _OPINIONS,
    "filler:nothing": f"{_NOTHING}{_TO_DO}",
    "filler:no": "no grazie, no no",
    "filler:tense": "gia, tocca a (te|voi)",
    "filler:points": "punti",
    "filler:asks": "che, ke",
    "filler:per": "sono",
    "filler:apart": "spero, sperando, speriamo, vediamo(| un po), dov e",
    "filler:held": "in mano",
}
