about: >
  Mit 32 Karten von der 7 bis zum Ass wird Farbe auf Farbe oder Wert auf Wert gelegt. Wer zuerst keine Karte mehr hat,
  gewinnt. Jeder Tisch hat seine eigenen Regeln; dafür gibt es die Optionen.
options:
  hand-size: {text: "Jeder bekommt {hand-size} Karten."}
  deals: {text: '{if deals == 0 then "Die Zahl der Runden ist nicht begrenzt." else "Das Spiel endet nach Runde {deals}."}'}
  packs: {text: "Gespielt wird mit {32 * packs} Karten."}
  fine: {text: "Wer ertappt wird, zieht {fine}."}
  must-play:
    values: {false: "Man darf auch ziehen, wenn man legen könnte.", true: "Wer legen kann, muss legen."}
  sevens: {text: "Nach einer Sieben zieht der Nächste {sevens}."}
  stacking:
    values:
      true: Er darf stattdessen eine Sieben legen, und der Nächste schuldet die Summe.
      false: Es wird ohne Stapeln von Siebenen gespielt.
  play-after-penalty:
    values:
      false: Mit dem Ziehen für eine Sieben ist der Zug zu Ende.
      true: Wer für eine Sieben gezogen hat, ist danach wie sonst am Zug.
  last-seven:
    values:
      free: "Ist die letzte Karte der Runde eine Sieben, darf der Nächste dafür ziehen oder nicht (Auslegung: das hält jeder Tisch anders)."
      due: Ist die letzte Karte der Runde eine Sieben, zieht der Nächste dafür, bevor gezählt wird.
  eight-on-eight:
    values:
      false: Es wird ohne Acht auf Acht gespielt.
      true: Wer wegen einer Acht aussetzen müsste, darf eine weitere legen, die dann den Nächsten trifft.
  play-drawn:
    values:
      true: Wer nicht legt, zieht eine Karte und darf genau diese sofort legen.
      false: Wer nicht legt, zieht eine Karte, und der Zug ist zu Ende.
  jack-on-jack:
    values: {false: Bube auf Bube ist verboten., true: Bube auf Bube ist erlaubt.}
  jack-finish:
    values: {true: Die letzte Karte darf ein Bube sein., false: Die letzte Karte darf kein Bube sein.}
  nine-reverses:
    values: {false: Es wird ohne Richtungswechsel bei der Neun gespielt., true: Eine Neun kehrt die Spielrichtung um.}
  ace:
    values:
      plain: Es wird ohne Aussetzen und ohne zweiten Zug nach einem Ass gespielt.
      again: Wer ein Ass legt, ist noch einmal am Zug.
      skips: Nach einem Ass setzt der Nächste aus, wie nach einer Acht.
  start-counts:
    values:
      true: Eine Sieben oder Acht trifft dann den ersten Spieler, und auf einen Buben passt jede Farbe (Auslegung).
      false: Sie hat keine Wirkung, und ein Bube zählt dort als seine eigene Farbe.
  scoring:
    values:
      wins: Wer fertig wird, bekommt 1 Punkt, und die meisten Punkte gewinnen.
      points: >
        Die anderen zeigen ihre Karten und zählen: Bube 20, Ass 11, König 4, Dame 3, der Rest nach seiner Zahl, und alles
        doppelt, wenn die letzte Karte ein Bube war. Die wenigsten Punkte gewinnen.
zones: {discards: {say: Ablage}, upcard: {say: Oberste Karte}}
variables:
  deal-number: {say: Runde}
  named: {say: Wunsch}
  cards-left: {say: Kartenzahl}
  owes: {say: muss ziehen}
  clockwise: {say: im Uhrzeigersinn}
moves:
  start: {say: "Start|Startkarte {card}"}
  play: {say: "legt|spielt {card}"}
  choose: {say: "wünscht [sich] {choice}"}
  pick-up: {say: "nimmt|zieht {count} [Karte|Karten]"}
  pass: {say: passt}
  show: {say: "zeigt {cards}"}
  call: {say: [sagt|ruft Mau, sagt|ruft letzte Karte]}
  catch: {say: "ertappt|erwischt {caught}"}
claims: {mau-mau: {say: sagt|ruft Mau Mau}}
layout:
  remark: "Karten werden nur bei einem anderen Wert von „scoring“ gezählt. {explain(scoring)}"

rules:
  start:
    text: >
      {explain(packs)} {explain(hand-size)} Die oberste Karte des Stapels wird aufgedeckt. {explain(start-counts)}
      Gegeben wird reihum nach links.
  match:
    text: >
      Eine gelegte Karte hat die geltende Farbe oder den Wert der obersten Karte, oder sie ist ein Bube.
      {explain(jack-on-jack)} {explain(jack-finish)} {explain(nine-reverses)} {explain(ace)}
    else: >
      {card} darf hier nicht auf {upcard} gelegt werden.{if not card.wild then (if named == nothing then "" else " Gewünscht ist {named}.")
      else if top(upcard).wild and not jack-on-jack then " Das wäre Bube auf Bube." else " Die letzte Karte darf kein Bube sein."}
  missed-turn:
    text: Nach einer Acht setzt der Nächste aus. {explain(eight-on-eight)}
    else: "{player} legt {card}, darf aber nur mit einer Acht antworten oder aussetzen."
  jack: {text: "Wer einen Buben legt, wünscht sich eine Farbe, außer es war die letzte Karte."}
  must-play:
    else: "{player} hat nicht gelegt und damit erklärt, dass keine Karte der Hand auf {upcard} passt."
    checks:
      pass: {else: "{player} hat gepasst und damit erklärt, dass keine Karte der Hand auf {upcard} passt."}
  drawn-card:
    text: "{explain(play-drawn)} Ist der Stapel leer, werden die Karten unter der obersten neu gemischt."
    else: "{card} ist nicht die Karte, die {player} gerade gezogen hat."
    checks:
      again: {else: "{player} darf nicht noch einmal ziehen."}
  penalty:
    text: '{explain(sevens)} {explain(stacking)} {explain(play-after-penalty)} {if counts-cards then explain(last-seven) else ""}'
    else: "{player} zieht {count}, nicht {usual-pick-up}."
    checks:
      instead: {else: "{player} legt {card}, statt {owes} zu ziehen."}
  last-card:
    text: >
      Wer die vorletzte Karte legt, sagt kurz davor oder danach Mau. Wer es vergisst, kann ertappt werden, bis die nächste
      Karte gelegt oder gezogen ist. {explain(fine)} Mau-Mau am Ende zu sagen, ist freigestellt (Auslegung).
    else: '{if caught.called then "{caught} hat Mau gesagt." else "{caught} hat nicht gerade die vorletzte Karte gelegt."}'
  show:
    text: Mit der letzten Karte endet die Runde. {explain(scoring)} {explain(deals)}
    else: >
      {if not uncounted then "{player} hat {size(hand)} auf der Hand, zeigt aber {size(cards)}."
      else if empty(seen(hand) - cards) then "{player} hat mindestens {least-held} auf der Hand, zeigt aber {size(cards)}."
      else "{player} zeigt {seen(hand) - cards} nicht."}
sheet: {else: "Genau ein Spieler wird fertig, und dazu passen diese Punkte nicht."}
