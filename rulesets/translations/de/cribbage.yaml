about: >
  Zu zweit spielt man mit sechs Karten, zu dritt oder viert mit fünf. Zu viert sind Partner, die einander gegenübersitzen.
  Wer zuletzt genannt ist, gibt zuerst; danach geht es nach links.
options:
  target: {text: "Das Spiel endet, sobald jemand {target} erreicht."}
  unpegged:
    values:
      counted: Punkte zählen auch ungesteckt, und eine falsche Ansage ist ein Fehler.
      lost: Wer zu wenige Punkte ansagt, verliert den Rest.
  muggins:
    values:
      false: Übersehene Punkte bekommt kein anderer.
      true: Wer zu wenige Punkte ansagt, verliert den Rest an den nächsten Gegner.
  renege-penalty:
    values:
      false: Falsches Passen wird nicht bestraft.
      true: Passt jemand, der legen konnte, bekommt jede gegnerische Seite zwei Punkte.
  overpegging-penalty:
    values:
      false: Zu viel angesagte Punkte zählen einfach nicht.
      true: Wer zu viele Punkte ansagt, bekommt die richtige Zahl, und jede gegnerische Seite den Überschuss.
zones: {crib: {say: Crib}, starter: {say: Startkarte}, played: {say: Gespielt}, shown: {say: Gezeigt}}
variables: {dealing: {say: Crib von}, series: {say: Reihe}}
moves:
  discard: {say: "legt|wirft {cards} ab"}
  cut: {say: "Startkarte: {card}"}
  play: {say: "spielt {card}"}
  go: {say: passt}
  show: {say: "zeigt [Hand]", working: '{itemised(parts(on-show, false), ["Fünfzehner", "Paare", "Folgen", "Farbe", "Bube"])}'}
  show-crib: {say: "zeigt Crib {cards}", working: '{itemised(parts(cards, true), ["Fünfzehner", "Paare", "Folgen", "Farbe", "Bube"])}'}
remarks:
  shown-before:
    text: "Der Geber zählt zuletzt; darum gilt die Hand von {taken-as-shown} als schon gezählt. Sonst fehlt die Zeile „Wer ist dran: {taken-as-shown}“."
  outside-the-play: {text: "Ein Zählstand, eine Folge oder ein Paar außerhalb des Ausspielens wird nicht geprüft. Was eine Hand bringt, schreibt man wie „Punkte 8“."}
claims:
  count: {say: "zählt {number}", else: "{latest-series} ergibt {sum(latest-series.pips)}, nicht {number}."}
  a-run: {say: meldet eine Folge, else: "{latest-series} endet nicht mit einer Folge."}
  a-pair: {say: meldet ein Paar, else: "{latest-series} endet nicht mit einem Paar."}
rules:
  discard: {text: "Jeder bekommt {kept + thrown} Karten und legt {thrown} in das Crib des Gebers. Zu dritt kommt die letzte vom Stapel.", else: "{player} legt {size(cards)} hinein."}
  cut: {text: "Dann wird die Startkarte abgehoben. Ist sie ein Bube, bekommt der Geber zwei Punkte."}
  thirty-one:
    text: >
      Man legt reihum, links vom Geber beginnend, und die Zählung darf 31 nicht übersteigen. Asse zählen 1,
      Bilder 10. Wer 15 oder 31 erreicht, bekommt zwei Punkte; ein Paar bringt zwei, ein Drilling sechs, ein Vierling
      zwölf und eine Folge ihre Länge.
    else: "{series} ergibt {count}, und mit {card} wären es {count + card.pips}."
  go:
    text: >
      Wer nicht bei 31 oder darunter bleiben kann, passt. Kann keiner mehr, bringt die letzte Karte einen Punkt, wenn
      sie nicht 31 ergab, und die Zählung beginnt von vorn.
    else: "{player} hat bei {count} gepasst und damit erklärt, keine Karte bis {31 - count} zu haben."
  show:
    text: >
      Gezeigt wird reihum, links vom Geber beginnend, und zuletzt das Crib, jeweils mit der Startkarte. Jede Fünfzehn und
      jedes Paar bringt zwei Punkte, jede Folge ihre Länge. Vier Karten einer Farbe bringen in der Hand vier und mit der
      Startkarte fünf; das Crib braucht alle fünf. Der Bube in der Farbe der Startkarte bringt einen Punkt.
    else: Ein Crib hat {crib-size} Karten, nicht {size(cards)}.
  unpegged:
    text: '{if muggins then explain(muggins) else explain(unpegged)} Ein Zug ohne Ansage gilt als voll gesteckt.'
    else: Niemand steckt rückwärts.
  overpegging: {text: "Niemand steckt mehr, als er gemacht hat.", else: "{player} hat {due} gemacht, nicht {claimed}."}
sheet:
  text: >
    Die Zeile einer Runde enthält alles, was jede Seite gesteckt und gezeigt hat, zusammen mindestens einen Punkt. Nur
    eine Seite kann {target} erreichen.
  else: >
    {if min(row) < 0 then "Niemand verliert Punkte." else if max(row) < 1 then "Die letzte Karte zählt immer."
    else if max(row) > most then "In keiner Runde gibt es {max(row)} Punkte."
    else "Das Spiel endet, sobald der Erste {target} erreicht."}
layout:
  caption: '{if empty(series) then "" else "Stand: {count}"}'
  working: '{itemised(parts(hand + crib, empty(hand)), ["Fünfzehner", "Paare", "Folgen", "Farbe", "Bube"])}'
  remark: "Gezählt wird eine „Startkarte:“ mit vier Karten unter „Hand:“ oder „Crib:“, immer nur eines von beiden."
