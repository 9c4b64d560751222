# The words of German accounts, with commas between them. docs/architecture.md explains each key.
order: verb-second
capitals: nouns
endings: e, t, st, et, en, n, te, ten, ete, eten, em, er, es, s, ge-t, ge-et, ge-en, zu-en
possessive-endings: "s, 's, '"
plural-endings: er, ern, en
card-plural-endings: e
plural-vowels: aä, oö, uü
compounds: "-, s, n, en, e"
particles: ab, an, auf, aus, ein, hin, her, weg, raus, rein, runter, um, nach, dazu, drauf, zu, vor, mit, dran, heraus, herunter, hinzu, rüber, daneben

verbs:
  play: >
    opfer, verbrauch, schwing, schwang, geschwungen, zauber, hervorgeholt, hervor,
    ins spiel, konterte mit, schob hin, ergänz, verlänger, füg, schließt an, schloss an, angebaut,
    spiel, leg, setz, benutz, nutz, verwend, platzier, plazier, pack, zück, knall, hau, kommt, kam, kommen, gekommen, einsatz, bau, tat, getan, anleg, steck
  play follow: folg, zugegeben, übernahm, übernimmt, übernommen
  play follow suit: bedien, bekenn, bekannt
  play follow overcome: stich, stech, stach, gestochen, überstich, überstech, überstach, überstochen
  play follow trump: trumpf, atout, übertrumpf
  play answer: antwort, reagier, erwider, entgegn
  lead play: ausspiel, anspiel
  open play: eröffn
  discard: >
    trenn, entledig, wurde los, verabschied,
    abgeworfen, abwerfen, abzuwerfen, abwarf, abwirft, weggeworfen, wegwerfen, weggeschmissen, abgeschmissen, entsorg, tausch, losgeworden, loswerden,
    weggelegt, abwurf, ablage, ablagestapel, abwurfstapel, drück, trennt sich von, trennte sich von, aussortiert, abgegeben
  discard play: werf, wirf, warf, geworfen, schmeiß, schmiss, geschmissen, abgelegt, ablegen, abzulegen, ablegt, ablegte
  discard play steal sleep: ab, weg, los
  take: nehm, nimm, nahm, genommen, hol, wähl, such, schnapp, greif, griff, gegriffen, sicher, kassier, angel, entschied sich für, entscheidet sich für
  get: bekomm, bekam, krieg, erhalt, erhält, erhielt, erwisch, ergatter, fand, find, gefunden
  steal: klau, stehl, stiehl, stahl, gestohlen, raub, entführ, mops, stibitz, weggenommen, wegnehmen, wegzunehmen, abgenommen, abnehmen, weggeschnappt, entwend, erober, abgeluchst, luchs
  attack: verpass, verabreich, losgeschickt, flößt, flößte, eingeflößt, hetz, angegriffen, angreifen, angriff, attackier, schick, ziel, bedroh, losgegangen
  wake: weck, erweck, wach gemacht, wachgeküsst, aufgewacht
  sleep: schlafen gelegt, schlafen geschickt, ins reich der träume, schläfer, schläfre, einschläfer, eingeschläfert, schlaf, schlafen, betäub, versetz, ins bett
  block: >
    wehr, block, blockier, verteidig, konter, stopp, schütz, beschütz, rett, verhinder, parier, abwehr, verteidigung, aufgehalten, dagegen, dagegengehalten,
    hält dagegen, hielt dagegen, vereitel, neutralisier, verjag, vertreib, vertrieb, vertrieben
  reveal: deck, dreh, zum vorschein, oberste karte, nächste karte, erschien, erschein, aufgeschlagen, aufgedeckte karte
  show reveal: zeig
  draw: zieh, zog, gezogen, nachzieh, füll
  pass: pass, schieb, schob, geschoben, weitergegeben, weitergeben
  give deal: hergeben, abgeben, rausrücken, gib, gibt, gab, geb, gegeben, reich
  score: schreib, schrieb, geschrieben, notier, punktet, punktete, gepunktet, erziel, bring, brachte, gebracht, wert, verdien, gutgeschrieben, eingetragen, trägt, trug, trag, rechne, gerechnet, rechnet, berechn, verbuch, beanspruch, steckt sich
  count: zähl
  make: mach, ergibt, ergab, ergeben
  have: hab, hat, hast, hatte, hatten, besitz, besaß, besessen, hält, hielt, gehabt, gehör, vor sich
  be: ist, sind, war, waren, bin, sein, gewesen, wird, laute
  be lie: lieg, lag, gelegen
  be stand: steh, stand
  win: gewinn, gewann, gewonnen, sieg, sieger, siegerin, gewinner, gewinnerin
  deal: geber, geberin, teil, teiler
  begin: los ging es, los geht es, los geht's, los ging's, losgelegt, legte los, legt los, machte den anfang, macht den anfang, beginn, begann, begonnen, fang, fäng, fing, angefangen, anfangen, start, startspieler, startspielerin
  land: land, traf, trifft, getroffen, endet, endete, geendet, fiel, fällt, gefallen, abgezählt, abzählen, ausgezählt, auszählen
  keep save: behalt, behält, behielt, bleib, blieb, geblieben
  keep: verlier, verlor, verloren, schläft, schlief, eingeschlafen, zurücklegen, zurückgelegt
  bid: biet, bot, geboten, reiz, gebot
  raise: erhöh, hebt auf, gehoben
  call: ruf, rief, gerufen, ansag, angesagt, meld
  cut: abgehoben, abheben, hebt, hob
  tell: hinweis, tipp
  ask: frag
  move: verschieb, verschob, beweg
  beat: schlag, schläg, schlug

roles:
  filler: >
    absichtlich, heimlich, fälschlicherweise, blank, klein, höhere, niedrige, wie sich herausstellte, jede menge,
    parat, griffbereit, ließ, lässt, lasse, lassen, aus dem schlaf, aus ihrem schlaf, nach dem abzählen, laut abzählen, um zu, ins rennen, in den kampf, zur hilfe, zu hilfe, aus dem ärmel, aus der mitte,
    eigentlich, bedeutet, bedeutete, das heißt, heißt, ermöglicht, chance, zettel, blatt, wertungsblock, spalte, nix da, von wegen, denkste, ätschibätsch, verdammt, mann ey, och, ui, uff, huch, aua, hmm, ups, tada, bäm, jippie, danke schön, lg, vg, liebe, lieben,
    gemeinerweise, schlau, clever, listig, strahlend, lachend, seufzend, wortlos, mutig, locker, flink, rasch, schwups, kurzerhand, postwendend, umgehend, sogleich, wie erwartet, aus versehen, versehentlich, im selben zug, im gleichen zug, in einem zug, in einem rutsch, auf anhieb, hintereinander, nacheinander,
    schöne, wertvolle, frisch, einzige, einzelne, passende, kleine, große, jüngste, älteste, ganze, übrig, bis dahin, inzwischen, mittlerweile, momentan, aktuell, derzeit, immer, immerhin, lediglich, ziemlich, leicht, lieber, gern, gerne, kurz, kurze, wirklich, übrigens, jedenfalls, zwar, hingegen, ebenjene,
    küche, küchentisch, turnier, zuhause, zu hause, daheim, garten, verein, kneipe, weihnachten, ostern, geburtstag, woche, tag, sonntagnachmittag, samstagabend, freitagabend, sonntagabend, gemütlich, spaß,
    den, dem, des, diese, dieser, diesen, diesem, dieses, seine, seinen, seinem, seiner, ihre, ihren, ihrem, ihrer, mein, meine, meinen, meinem, meiner,
    dein, deine, deinen, deinem, deiner, unser, unsere, unserem, unseren, unserer, eigen, sich, nur, bloß, einfach, eben, halt, mal, ja, doch, noch,
    wieder, erneut, nochmal, nochmals, jetzt, nun, gerade, grad, gleich, sofort, direkt, prompt, schnell, endlich, zuerst, erst, erstmal, zunächst, als erstes, als erste, als erster, erste, ersten, erster, erstem,
    zu beginn, am anfang, anfangs, zum auftakt, zusammen, gemeinsam, gleichzeitig, zugleich, auf einmal, auf einen schlag, einzeln, allein, alleine, dazu, dabei, dafür, davon, darauf, drauf, daran, daneben, dort, da, hier,
    zusätzlich, außerdem, obendrein, extra, weitere, weiteren, weiterer, weiter, noch eine, noch einen, andere, anderen, neu, hin, her, raus, heraus, rein, herum, rum, um, aus der hand, von der hand,
    natürlich, leider, zum glück, glücklicherweise, tatsächlich, wirklich, echt, ganz, sehr, stolz, frech, fröhlich, grinsend, triumphierend, eiskalt, ruhig, brav, erfolgreich, rechtzeitig, plötzlich, trotzdem, dennoch, sogar, genau, ebenso,
    ok, okay, na, naja, tja, äh, ähm, hm, ach, oh, ha, haha, hahaha, hihi, hehe, lol, juhu, yay, hurra, mist, oje, menno, ätsch, zack, hey, hallo, bitte, danke, super, gut, prima, toll, cool, klar, alles klar, schön, pech, leute, boah, puh, yes,
    durfte, darf, dürfen, konnte, beschloss, beschlossen, entschied, entschieden, ging, geht, gehe, gegangen,
    hand, tisch, stapel, nachziehstapel, zugstapel, kartenstapel, mitte, feld, felder, feldern, zahl, zahlen, rechnung, gleichung, summe aus, aufgabe, plusaufgabe, addition, hälfte, hälften, seite, richtung, offen, verdeckt, gleichen, gleiche,
    gestern, heute, vorhin, abend, abends, nachmittag, morgen, mittag, wochenende, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag, letzten, letzte, letztes, neulich, zu diesem zeitpunkt, zu dem zeitpunkt, bisher, moment mal eben,
    im gegenzug, als antwort, antwort darauf, rache, ihrerseits, seinerseits, wiederum, folgendes, folgendermaßen, wie folgt, bonus, belohnung, ersatz, fertig, jeweils, je, spieler, spielerin, verlaufend, zeigend, beim zählen, dank, reihum, wach, wache, wachen
  talk: >
    misch, zoff, krach, ärger, aufstand, geschrei, motz, maul, jammer, schmollt, zweifel, staun, wunder, überrascht, entscheiden, aufgehört, unterbrochen, abgebrochen, so weit, soweit, voraus, frage, steht es, mitgeschrieben,
    streit, stritt, gestritten, zank, diskussion, diskutier, beschwer, protestier, mecker, schimpf, schrei, schrie, wein, heul, tränen, lach, grins, jubel, freu, ärger, schmoll, sauer, wütend, beleidigt, traurig, empört, begeistert, glücklich,
    hilfe, hilf, helf, klär, schlicht, urteil, prüf, überprüf, check, kontrollier, passiert, so lief, ablauf, wissen, uneinig, einig, familie, abendessen, essen, urlaub, problem, drama, theater, bemerk, merk, aufgefallen,
    du bist dran, du bist, glückwunsch, gut gespielt, viel glück, bereit, protokoll, das war's, das wars, spieleabend, grüße
  judge: gelogen, lügt, lügner, erlaubt, verboten, regelwidrig, regelgerecht, regelkonform, zulässig, gültig, ungültig, fair, unfair, gemein, schummel, mogel, betrug, falsch, richtig, korrekt, stimmt, fehler, regeln, recht, in ordnung, zu viel, zu viele, zu lang, verzählt, verrechnet, gilt, geht nicht, geht das
  report: sag, meint, meinte, meinten, gemeint, behaupt, denk, dachte, glaub, findet das, finde das, besteht darauf, laut, meinung, schwör
  question: wer, was, warum, wieso, wie, wie viele, ob, welche, wem, wessen, ist das, war das, darf man, darf sie, darf er, darf ich, stimmt das, kann man, könnt ihr, kannst du
  modal: bevor, ehe, wenn, falls, würde, würden, könnte, könnten, können, kann, kannst, darfst, musst, sollte, soll, sollen, müsste, dürfte, sei, plan, sonst
  suppose: droh, hätte, hätten, hättest, wäre, wären, fast, beinahe, überleg, angenommen, hoff
  unsure: >
    rückgängig, umentschieden, anders überlegt, mein fehler, vergiss das, doch nicht, nachgemacht,
    oder, vielleicht, wahrscheinlich, vermutlich, eventuell, wohl, entweder, nicht sicher, weiß nicht, weiß ich nicht, weiß es nicht, glaube ich, ich glaube, glaub ich, irgendwo, irgendwas, irgendeine, irgendeinen, jemand, etwas,
    nein, nee, ne doch, moment, warte, quatsch, ich meine, ich meinte, korrektur, vertippt, bzw, beziehungsweise, stattdessen, vorher, zuvor, davor, ein paar züge, hausregel, hausregeln, variante, gegen den uhrzeigersinn, aussetzen, ausgesetzt, dasselbe, das gleiche
  not: fehl, nicht, kein, keine, keinen, keinem, keiner, keins, nie, niemand, nichts, nix, weder, vergessen, vergaß, vergisst, verzicht
  sorry: sorry, entschuldigung, tut mir leid
  after: nachdem
  without: ohne, statt, anstatt, anstelle
  intend: will, wollte, wollen, wollten, möchte
  and: und, u., sowie, &
  plus: plus, ist gleich, +, =, ×
  minus: minus
  then: >
    dann, danach, daraufhin, anschließend, im anschluss, als nächstes, als nächste, als nächster, schließlich, zuletzt, zum schluss, am ende, worauf, woraufhin, hinterher, nach ihr, nach ihm,
    also, deshalb, deswegen, daher, darum, somit, dadurch, folglich, so
  but: sondern, sodass, so dass, wobei, indem, womit, wodurch, wofür
  because: weil, denn, nämlich, wegen
  that: dass, das
  which: der, die
  also: auch, ebenfalls, genauso, gleichfalls
  already: schon, bereits
  self: selbst, selber
  back: zurück
  passive: wurde, wurden, worden
  everyone: alle, jeder, jede, wir, uns, alle vier, alle drei, wir beide, alle beide
  others: die anderen, alle anderen, die anderen drei, der rest
  i: ich
  me: mir, mich
  you: du
  person: er
  she: sie
  it: es, 's
  him: ihm, ihr, ihn, dir, dich
  turn: dran, an der reihe, am zug, zug, zuge
  cards-noun: karten, strafkarten
  card-noun: karte, strafkarte, kärtchen, plättchen
  points: punkt, punkte, punkten, pkt, pkt., p., p, pkte, zähler
  total: es steht, es stand, endstand, insgesamt, gesamt, summe, gesamtstand, zwischenstand, spielstand, punktestand
  game: partie, runde, uhrzeigersinn, reihenfolge, mitspieler, zu zweit, zu dritt, zu viert, zu fünft, sitzen, saßen, sitzreihenfolge, im spiel, das spiel, ein spiel, des spiels, beim spiel
  midgame: mitten im spiel, mitten in der partie, mitten in einer partie, stellung, situation, ausgangslage, gegen ende
  article: ein, eine, einen, einem, einer, ne, nen, nem, ner, 'ne, 'nen, 'nem, 'n
  pair: paar, pärchen, pasch, doppel, zweimal, doppelte
  both: beide, beiden
  kin: tochter, töchter, sohn, söhne, schwester, bruder, nichte, neffe, freund, freundin, enkel, enkelin, mann, nachbar, nachbarin, kollege, kollegin, kinder, kindern, zwillinge, jungs, mädchen, mädels
  title: oma, opa, tante, onkel, herr, frau, cousine, cousin

throughout: die ganze Zeit, die ganze Zeit über, von Anfang an
despite: aber, jedoch, allerdings, während, obwohl
again: wieder, nochmal, nochmals, noch einmal, noch mal, erneut
still: danach, immer noch
only: nur
objects: dem, den
out-of-turn: außer der Reihe, nicht dran, nicht an der Reihe, nicht am Zug
another-turn: nochmal dran, noch mal dran, noch einmal dran, gleich wieder dran, noch einen Zug, einen weiteren Zug
used: benutzt, genutzt, verbraucht, eingesetzt
earlier: vorher, zuvor, früher, davor
pluperfect: hatte, hatten
determiners: ihr, ihre, ihren, sein, seine, seinen, meine, meinen, ein, eine, einen, kein, keine, keinen, noch
following: nach, nachdem
worth: wert
earned: punktet, punktete, gepunktet, erzielt, erzielte, verdient, verdiente
telling: wieder, erneut, nochmal, nochmals, noch eine, noch einen, weitere, weiteren, weiterer, höhere, niedrige, hintereinander, gleiche, gleichen
extra: extra, bonus, zusätzlich, obendrein, belohnung
remaining: übrig
first: erste, ersten, erster
regardless: trotzdem, dennoch, außer der Reihe
parts-of-a-game:
  tricks: stich, stiche, stichen
  rounds: runde, runden, hand, durchgang, pot, pott, topf, reizen
later: später, ein paar Stiche später
hedges: versuch, probier, musste, muss, müssen, werde

links:
  from: von, vom, aus
  to: zu, zum, zur, nach, bis
  with: mit, per, mittels, mithilfe, mit hilfe, durch
  "on": auf, aufs, an, am, ans, in, im, ins, bei, beim, ab feld
  for: für, als
  against: gegen, vs
  between: zwischen
  beside: neben
  before: vor

directions:
  right: rechts, nach rechts
  down: ↓, unten, nach unten, runter, abwärts, darunter, drunter, unter, unterhalb
  left: links, nach links
  up: ↑, oben, nach oben, hoch, rauf, aufwärts, darüber, drüber, über, oberhalb

numbers: >
  null, eins, zwei|zwo, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn,
  sechzehn, siebzehn, achtzehn, neunzehn
tens: zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig
tens-with-units: "{unit}und{ten}"
plurals: >
  einsen|einser, zweien|zweier, dreien|dreier, vieren|vierer, fünfen|fünfer, sechsen|sechser, siebenen|siebener|siebner,
  achten|achter, neunen|neuner, zehnen|zehner
ordinals: 1te, zweite, dritte, vierte, fünfte, sechste, siebte, achte, neunte, zehnte, elfte, zwölfte, dreizehnte

short-for:
  damit: mit es
  zurückgenommen: nehm zurück
  zurücknehmen: nehm zurück
  zurückgeholt: nehm zurück
  zurückgeklaut: klau
  habs: hab es
  gabs: gab es

chat-notices: >
  bild weggelassen, video weggelassen, audio weggelassen, sticker weggelassen, gif weggelassen, dokument weggelassen, medien ausgeschlossen,
  diese nachricht wurde gelöscht, du hast diese nachricht gelöscht, ende-zu-ende-verschlüsselt, verpasster sprachanruf, verpasster videoanruf,
  sprachanruf, videoanruf, datei angehängt, die gruppe, diese gruppe, hinzugefügt, sicherheitsnummer
