about: >
  Erschienen bei Mattel. Gelegt wird, was in Farbe, Zahl oder Symbol zur obersten Karte passt. Wer zuerst fertig ist,
  bekommt die Punkte der Karten, die die anderen noch halten.
options:
  hand-size: {text: "Jeder bekommt {hand-size} Karten."}
  deals: {text: '{if deals == 0 then "Die Zahl der Runden ist nicht begrenzt." else "Das Spiel endet nach Runde {deals}."}'}
  fine: {text: "Wer ertappt wird, zieht {fine}."}
  target: {text: "Das Spiel endet nach der Runde, in der jemand {target} erreicht."}
  must-play:
    values: {false: "Man darf auch ziehen, wenn man legen könnte.", true: "Wer legen kann, muss legen."}
  stacking:
    values:
      false: Es wird ohne Stapeln von Ziehkarten gespielt.
      true: Statt zu ziehen, darf man Zieh Zwei auf Zieh Zwei und Zieh Vier auf Zieh Vier legen. Der Nächste schuldet die Summe.
  wild-four:
    values:
      challenge: Zieh Vier ist für eine Hand ohne die geltende Farbe gedacht, doch ein Bluff ist kein Verstoß. Wen sie trifft, der darf sie anzweifeln.
      strict: Zieh Vier darf nur legen, wer die geltende Farbe nicht hat. Angezweifelt wird nicht.
  pick-up-until-fit:
    values:
      false: Wer nicht legt, zieht eine Karte und legt dann genau diese oder passt.
      true: "Wer nicht legt, zieht Karte um Karte und legt die letzte (Auslegung: eine passende darf man behalten)."
  jump-in:
    values:
      false: Es wird ohne Zwischenwerfen der gleichen Karte gespielt.
      true: "Zwischen zwei Zügen darf jeder das Doppel der obersten Karte legen, und von dort geht es weiter (Auslegung: keinen Joker, und nicht, solange jemand ziehen muss)."
  seven-zero:
    values:
      false: Es wird ohne Handtausch bei der 7 und ohne Weitergeben der Hände bei der 0 gespielt.
      true: Wer eine 7 legt, tauscht die Hand mit einem Mitspieler. Bei einer 0 wandern alle Hände in Spielrichtung weiter.
  scoring:
    values:
      winner: Wer fertig wird, bekommt alle übrigen Karten gutgeschrieben, und die meisten Punkte gewinnen.
      own: Jeder zählt seine eigenen Karten, und die wenigsten Punkte gewinnen.
values:
  colour: {red: {say: Rot}, yellow: {say: Gelb}, green: {say: Grün}, blue: {say: Blau}}
  symbol:
    skip: {short: ⊘, say: Aussetzen}
    reversal: {short: ⇄, say: [Retour, Richtungswechsel]}
    draw-two: {short: "+2", say: [Zieh Zwei, Zieh 2, plus zwei]}
cards:
  wilds:
    list:
      W: {say: [W, Joker, Farbenwahl]}
      W4: {say: [W4, Zieh Vier, Zieh 4, plus vier]}
zones: {pile: {say: Stapel}, hand: {say: Hand}, discards: {say: Ablage}, upcard: {say: Oberste Karte}}
variables: {clockwise: {say: im Uhrzeigersinn}, deal-number: {say: Runde}, named: {say: Farbe}}
moves:
  start: {say: "Start|Startkarte {card}"}
  play: {say: "legt|spielt {card}"}
  choose: {say: "wünscht|wählt [sich] {choice}"}
  pick-up: {say: "zieht|nimmt {count} [Karte|Karten]"}
  pass: {say: passt}
  show: {say: "zeigt {cards}"}
  call: {say: ruft|sagt Uno}
  catch: {say: "ertappt|erwischt {caught}"}
  challenge: {say: zweifelt an}
  swap: {say: "tauscht mit {other}"}
rules:
  start:
    text: >
      {explain(hand-size)} Die oberste Karte des Stapels wird aufgedeckt; eine Zieh Vier kommt zurück. Aussetzen und Zieh
      Zwei treffen den ersten Spieler. Bei Retour beginnt der Geber, gegen den Uhrzeigersinn. Bei einem Joker wählt der
      erste Spieler die Farbe. Gegeben wird reihum nach links (Auslegung).
  match:
    text: >
      Eine gelegte Karte hat die geltende Farbe oder die Zahl oder das Symbol der obersten, oder sie ist ein Joker.
      Aussetzen überspringt den Nächsten. Retour kehrt die Richtung um und wirkt zu zweit wie Aussetzen.
    else: '{if named == nothing then "{card} passt nicht auf {upcard}." else "Gelegt wird {card}, gewünscht war aber {named}."}'
  colour: {text: "Wer einen Joker oder Zieh Vier legt, wählt die Farbe, außer es war seine letzte Karte."}
  must-play:
    else: "{player} hat nicht gelegt und sagt damit, dass keine Handkarte auf {upcard} passt."
    checks:
      pass: {else: "{player} hat gepasst und sagt damit, dass keine Handkarte auf {upcard} passt."}
  drawn-card:
    text: "{explain(pick-up-until-fit)} Ein leerer Stapel wird aus den Karten unter der obersten neu gemischt."
    else: "{card} ist nicht die Karte, die {player} eben gezogen hat."
    checks:
      again: {else: "{player} darf nicht weiterziehen."}
      early: {else: "{player} passt, ohne eine passende Karte gefunden zu haben."}
  penalty:
    text: Nach Zieh Zwei zieht der Nächste 2, nach Zieh Vier 4. Damit ist sein Zug zu Ende. {explain(stacking)}
    else: "{player} zieht {count} statt {usual-pick-up}."
    checks:
      instead: {else: "{player} legt {card}, statt {owes} zu ziehen."}
  wild-four:
    text: >
      {explain(wild-four)} {if wild-four == strict then "" else "Dann wird die Hand gezeigt. Wer geblufft hat, zieht die
      Karten selbst, und der Zweifler ist am Zug. Sonst zieht der Zweifler 2 mehr. Die gewählte Farbe bleibt."}
    else: "{player} hat {card} gelegt und sagt damit, dass keine Karte in {in-force} auf der Hand war."
  uno:
    text: >
      Wer seine vorletzte Karte legt, ruft kurz davor oder danach Uno. Schweigen ist kein Verstoß, doch bis wieder gelegt,
      gezogen oder angezweifelt wird, darf ihn jeder andere ertappen. {explain(fine)}
    else: '{if caught.called then "{caught} hat gerufen." else "{caught} hat nicht eben die vorletzte Karte gelegt."}'
  jump-in: {else: "{player} legt außer der Reihe {card} auf {upcard}."}
  show:
    text: >
      Die letzte Karte beendet die Runde, doch der Nächste zieht noch für sie. Die anderen zeigen ihre ganze Hand, ebenso
      wer angezweifelt wird.
    else: >
      {if not uncounted then "{player} hat {size(hand)} auf der Hand, zeigt aber {size(cards)}."
      else if empty(seen(hand) - cards) then "{player} hat mindestens {least-held} auf der Hand, zeigt aber {size(cards)}."
      else "{player} zeigt {seen(hand) - cards} nicht."}
  score:
    text: >
      Zahlen zählen ihren Wert; Aussetzen, Retour und Zieh Zwei 20; Joker und Zieh Vier 50. {explain(scoring)}
      {explain(target)} {if deals > 0 then explain(deals) else ""}
sheet:
  else: >
    {if min(row) < least then "Niemand kann {min(row)} bekommen." else if sum(row) > most then "Alle Karten zusammen zählen {most}."
    else if scoring == own then "Wer fertig wurde, bekommt 0." else "Punkte bekommt nur, wer fertig wurde."}
remarks:
  bluff:
    text: >
      {four-by} hat Zieh Vier auf {four-on} gelegt und dabei {telltales} gehalten. Das ist ein Bluff: kein Fehler, aber wer
      als Nächstes dran ist, darf anzweifeln, statt zu ziehen. Mit wild-four=strict ist es verboten.
  challenge-open:
    text: >
      {four-by} zeigt jetzt die Hand. {if empty(telltales) then "Ist eine Karte der Farbe dabei, die galt," else "Also"}
      zieht {four-by} {four-doubter.owes}, und {four-doubter} ist am Zug{if empty(telltales) then
      "; sonst zieht {four-doubter} {four-doubter.owes + 2} und setzt aus" else ""}.
  challenge-settled:
    text: >
      {if bluffed then "Zu Recht angezweifelt: {four-by} zieht {four-by.owes}, und {four-doubter} ist am Zug."
      else "Zu Unrecht angezweifelt: {four-doubter} zieht {four-doubter.owes} und setzt aus."}
