about: 'Ein Board im Turnierbridge: Reizung, Spiel und Abrechnung. Wer nicht nach seinem Platz heißt, wird ab Nord im Uhrzeigersinn genannt.'
options:
  vulnerable:
    values:
      none: Keine Seite ist in Gefahr.
      ns: Nord-Süd sind in Gefahr.
      ew: Ost-West sind in Gefahr.
      all: Beide Seiten sind in Gefahr.
values:
  denomination:
    clubs: {short: ♣, say: [Treff, Kreuz]}
    diamonds: {short: ♦, say: Karo}
    hearts: {short: ♥, say: [Coeur, Herz]}
    spades: {short: ♠, say: Pik}
    no-trumps: {short: SA, say: [Sans Atout, ohne Trumpf]}
  risk: {undoubled: {say: ohne Kontra}, doubled: {short: X, say: im Kontra}, redoubled: {short: XX, say: im Rekontra}}
  partnership: {north-south: {say: Nord-Süd}, east-west: {say: Ost-West}}
variables: {level: {say: Stufe}, strain: {say: Denomination}, stakes: {say: Einsatz}, declarer: {say: Alleinspieler}}
moves:
  bid: {say: 'reizt {number}{named}'}
  pass: {say: [passt, passe]}
  all-pass: {say: 'alle passen'}
  double: {say: [kontriert, Kontra]}
  redouble: {say: [rekontriert, Rekontra]}
  play-for-dummy: {say: 'spielt {card} vom Tisch'}
rules:
  bid:
    text: 'Ein Gebot muss höher sein als das letzte. Auf einer Stufe gilt die Reihenfolge Treff, Karo, Coeur, Pik, Sans Atout.'
    else: '{number} {named} ist nach {level} {strain} ungenügend.'
    penalty:
      text: >
        § 27: Der nächste Spieler darf ein ungenügendes Gebot annehmen und tut das, indem er ansagt. Sonst wird es
        ersetzt. Das niedrigste genügende Gebot, das dieselbe Denomination zeigt, oder eine vergleichbare Ansage kostet
        nichts weiter. Nach jedem anderen Gebot oder einem Pass muss der Partner für den Rest der Reizung passen. Ein
        nicht vergleichbares Kontra oder Rekontra wird aufgehoben und ersetzt, und auch dann muss der Partner passen.
  turn-order:
    text: Gespielt wird der Reihe nach, und nur so, wie es die Regeln in dem Moment erlauben.
    penalty:
      text: Für eine Ansage außer der Reihe gelten §§ 29 bis 32, für ein Ausspiel außer der Reihe §§ 53 bis 56.
      says: >
        {if is-call then "Kam diese Ansage außer der Reihe, darf {left(player)} sie durch eine eigene annehmen (§ 29). Sonst
        wird sie aufgehoben, und {turn} sagt an. Dann muss {player} sie vielleicht wiederholen oder {player.partner}
        passen: siehe § 30 für Pass, § 31 für ein Gebot und § 32 für Kontra und Rekontra."
        else if player.side == declarer.side and completed == 0 then "Die Seite des Alleinspielers spielt nicht zum ersten
        Stich aus. Tat sie es, wird die Karte zurückgenommen, und {turn} spielt aus (§ 54)."
        else if player.side == declarer.side then "Kam dieses Ausspiel außer der Reihe, darf jeder Gegenspieler es annehmen
        oder ohne weitere Folgen zurücknehmen lassen (§ 55)."
        else if completed == 0 then "Wurde dieses erste Ausspiel außer der Reihe aufgedeckt, darf {declarer} es annehmen
        und selbst spielen oder Dummy werden (§ 54). Sonst ist es eine Hauptstrafkarte: {declarer} darf von {turn} ein
        Ausspiel dieser Farbe verlangen, es verbieten oder die Karte liegen lassen (§ 50)."
        else "Kam dieses Ausspiel außer der Reihe, darf {declarer} es annehmen (§ 53). Sonst wird es zurückgenommen und
        ist eine Hauptstrafkarte (§§ 56 und 50)."}
  follow-suit:
    penalty:
      text: >
        § 64: Ein Revoke ist vollendet, sobald die schuldige Seite zum nächsten Stich spielt oder ein Ergebnis feststeht.
        Hat die schuldige Hand den Stich gewonnen, geht er an die Gegner, und dazu ein weiterer, wenn die Seite später
        noch einen gewann. Sonst wird ein Stich übertragen, wenn die Seite diesen oder einen späteren gewann. Keiner wird
        übertragen beim Revoke des Tisches, beim zweiten derselben Hand in derselben Farbe, im vorletzten Stich oder
        nach Revokes beider Seiten.
      ruling: >
        {join(["Revoke von {seat} in Stich {at}: {if not established(seat, at) then "noch nicht vollendet; es muss berichtigt werden (§ 62)"
        else if is-excused(seat, at) or (settled and not is-unclear(seat, at))
        then "vollendet; § 64 überträgt {item(["keinen Stich", "einen Stich", "zwei Stiche"], transfer(seat, at) + 1)}"
        else "vollendet; was § 64 überträgt, hängt von Stichen ab, deren Gewinner nicht bekannt ist"}."
        for seat in players for at in seat.revokes], " ")}{if not is-transfer-known then ""
        else if is-ruled then " Das Ergebnis des Turnierleiters von {result} Stichen gilt als schon berichtigt und bleibt."
        else "{if is-capped then " Kein Stich wird zweimal übertragen." else ""} Für den Alleinspieler zählen {scored-tricks} Stiche{
        if completed < all-tricks then ", wenn das Ergebnis von {result} vor jeder Übertragung feststand" else ""}. Der Turnierleiter kann mehr zusprechen."}
  double:
    text: Kontriert werden darf nur ein Gebot der Gegner, das noch nicht kontriert ist.
    else: &stands-de '{if level == 0 then "Niemand hat geboten." else "Das letzte Gebot ist {level} {strain} {stakes}, für {declarer}."}'
  redouble:
    text: Rekontriert werden darf nur ein Kontra der Gegner.
    else: *stands-de
  declarer:
    text: >
      Dreimal Pass nach einem Gebot beendet die Reizung; viermal zu Beginn beendet das Board ohne Anschrift.
      Alleinspieler ist, wer auf der siegreichen Seite die Denomination zuerst genannt hat. Wer links von ihm
      sitzt, spielt aus, und der Alleinspieler führt die Karten des Tisches.
  score:
    text: >
      Der höchste Trumpf gewinnt den Stich, sonst die höchste Karte der ausgespielten Farbe. Abgerechnet wird wie
      im Turnier: beide Partner gleich, die Gegner mit umgekehrtem Vorzeichen. {explain(vulnerable)}
claims:
  contract:
    say: 'Kontrakt: {number}{named} {doubling}'
    else: &auction-de '{if not auction-is-over then "Die Reizung ist nicht zu Ende." else if level == 0 then "Es wurde durchgepasst." else "Die Reizung ergibt {level} {strain} {stakes}, für {declarer}."}'
  undoubled-contract:
    say: 'Kontrakt: {number}{named}'
    else: *auction-de
  contract-by:
    say: 'Kontrakt: {number}{named} {doubling} von {who}'
    else: *auction-de
  undoubled-contract-by:
    say: 'Kontrakt: {number}{named} von {who}'
    else: *auction-de
  later-contract:
    say: 'späterer Kontrakt: {number}{named} {doubling} von {caller}'
    else: Keine Reizung, die so beginnt, endet mit {number} {named} {doubling} von {caller}.
  later-passed-out: {say: 'späterer Kontrakt: durchgepasst', else: 'Es wurde schon geboten, also kann nicht durchgepasst werden.'}
  marked-revoke: {say: 'Revoke: {named}', else: Es wurde noch keine Karte gespielt.}
  passed-out:
    say: 'Kontrakt: durchgepasst'
    else: *auction-de
  declarer:
    say: 'Alleinspieler: {named}'
    else: '{declarer} hat {strain} für die siegreiche Seite zuerst genannt; {named} ist also nicht Alleinspieler.'
  swap:
    say: 'Alleinspieler und Tisch tauschen'
    else: Das muss vor der letzten Ansage stehen.
  result:
    say: 'Ergebnis: {number} [Stiche]'
    else: &tricks-de '{if agreed != nothing or completed == all-tricks then "Der Alleinspieler hat {result} Stiche gemacht." else "Der Alleinspieler hatte {declarer.side-tricks} Stiche, und {all-tricks - completed} waren noch zu spielen."}'
  result-of-side:
    say: 'Ergebnis: {named} {number} [Stiche]'
    else: *tricks-de
  overtricks: {else: *tricks-de}
  undertricks: {else: *tricks-de}
  tricks-taken:
    say: 'macht {number} Stiche'
    else: *tricks-de
  ruled-result:
    say: 'entschiedenes Ergebnis: {number} [Stiche]'
  ruled-result-of-side:
    say: 'entschiedenes Ergebnis: {named} {number} [Stiche]'
  tricks-so-far:
    say: 'Stiche bisher: {number}'
    else: 'Der Alleinspieler hat {declarer.side-tricks}, nicht {number}.'
  tricks-of-side-so-far:
    say: 'Stiche bisher: {named} {number}'
    else: '{named} haben {sum((players where side == named).tricks-won)}, nicht {number}.'
  score:
    say: 'Anschrift: {number}'
    else: 'Das Board zählt {declarers-score}, nicht {number}.'
  score-of-side:
    say: 'Anschrift: {named} {number}'
    else: 'Das Board zählt für {named} {side-score(named)}, nicht {number}.'
remarks:
  first-lead:
    text: "Zum ersten Stich spielt {usual-leader} aus; dass es hier jemand anderes tut, wurde nicht geprüft. Zum Prüfen fehlt die Zeile „Wer ist dran: {usual-leader}“."
  open-auction:
    text: Die Reizung ist nicht zu Ende, also wurden Ergebnis und Anschrift nicht geprüft. Es fehlen die letzten Passe, oder der Kontrakt an Stelle der Gebote.
  no-result:
    text: Das Spiel ist nicht zu Ende und kein Ergebnis ist genannt; es gibt also keine Anschrift, und eine genannte wurde nicht geprüft.
sheet:
  text: >
    Die Zeile eines Boards gibt einer Seite eine Anschrift, die ein Kontrakt im Turnier ergeben kann, in Gefahr oder
    nicht, und der anderen nichts oder dasselbe mit umgekehrtem Vorzeichen.
  else: '{if one-side then "Kein Kontrakt zählt {amount}." else "In einem Board schreibt eine Seite, beide Partner gleich."}'
