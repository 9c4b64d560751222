about: Die Spieler versuchen, weder Herz noch die Pik-Dame zu bekommen, außer sie bekommen alles. Es gibt keinen Trumpf.
options:
  target: {text: "Das Spiel endet nach der Runde, in der jemand {target} erreicht."}
  deals: {text: '{if deals == 0 then "Die Zahl der Runden ist nicht begrenzt." else "Das Spiel endet nach Runde {deals}."}'}
  first-pass:
    values:
      left: In der ersten Runde wird nach links geschoben.
      right: In der ersten Runde wird nach rechts geschoben.
      across: In der ersten Runde wird nach gegenüber geschoben; zu dritt gar nicht.
      none: In der ersten Runde wird nicht geschoben.
  queen-breaks-hearts:
    values: {false: Die Pik-Dame gibt Herz nicht frei., true: Auch die Pik-Dame gibt Herz frei.}
  first-trick-points:
    values:
      false: Im ersten Stich darf weder Herz noch die Pik-Dame fallen, außer man hat nichts anderes.
      true: Herz und die Pik-Dame dürfen schon im ersten Stich fallen.
  jack-of-diamonds:
    values: {false: Es wird ohne den Bonus für den Karo-Buben gespielt., true: Der Karo-Bube zählt −10.}
  moon:
    values:
      add: Wer alle {moon-cost} bekommt, schreibt 0, die anderen je {moon-cost}.
      subtract: Wer alle {moon-cost} bekommt, schreibt −{moon-cost}, die anderen 0.
  early-end:
    values: {false: Es wird ohne vorzeitiges Ende nach dem letzten Punkt gespielt., true: "Eine Runde endet, sobald alle zählenden Karten gefallen sind."}
  revoke-penalty:
    values:
      false: Nichtbedienen wird nicht bestraft.
      true: Wer nicht bedient, obwohl er kann, bekommt alle {all-points} Punkte der Runde, und ihre Karten zählen für niemanden.
  point-card-penalty:
    values:
      false: Eine solche Karte zu früh zu spielen wird nicht bestraft.
      true: Wer eine solche Karte zu früh spielt, bekommt alle {all-points} Punkte der Runde, und ihre Karten zählen für niemanden.
zones: {passed: {say: Geschoben}}
variables: {deal-number: {say: Runde}, earlier-points: {say: Punkte in früheren Stichen}, was-broken: {say: Herz gebrochen}}
moves: {pass: {say: "schiebt {cards}"}}
claims:
  receiver:
    say: "geschoben an {receiver}"
    else: In dieser Runde schiebt {player} an {left(player, pass-distance)}, nicht an {receiver}.
rules:
  deal:
    text: >
      Alle Karten werden verteilt. Zu dritt bleibt die Karo-Zwei draußen, zu fünft auch die Kreuz-Zwei.
      {if early-end then explain(early-end) else ""}
  pass:
    text: >
      Jeder schiebt {pass-size} Karten, bevor er welche bekommt: Runde für Runde nach links, nach rechts, nach gegenüber und
      dann gar nicht. Zu dritt entfällt gegenüber; zu fünft geht es stattdessen zwei Plätze nach links, dann zwei nach
      rechts. {explain(first-pass)}
    else: "{player} schiebt {size(cards)}, nicht {pass-size}."
  first-lead:
    text: Wer die Kreuz-Zwei hat, spielt sie zum ersten Stich aus. Fehlt sie, gilt das niedrigste Kreuz.
    else: "{player} spielt {card} aus."
  first-trick:
    else: "{player} hat im ersten Stich {card} gespielt und damit erklärt, nur Karten mit Strafpunkten zu haben."
  hearts-broken:
    text: Herz wird erst ausgespielt, wenn schon eines gefallen ist, außer man hat nichts anderes. {explain(queen-breaks-hearts)}
    else: "{player} hat {card} ausgespielt, bevor Herz frei war, und damit erklärt, nur Herz zu haben."
  score:
    text: >
      Die höchste Karte der ausgespielten Farbe gewinnt den Stich und spielt zum nächsten aus. Ein Herz kostet 1, die
      Pik-Dame 13. {explain(moon)} {if jack-of-diamonds then explain(jack-of-diamonds) else ""}
    checks: {earlier: {else: "Mit {card} können die Punkte, die die Stellung für frühere Stiche nennt, nicht {all-points} ergeben."}}
    layout: {else: "Keine Karten früherer Stiche ergeben die Punkte {told-points}."}
  win:
    text: '{explain(target)} {if deals > 0 then explain(deals) else ""} Die wenigsten Punkte gewinnen.'
    layout: {else: "Die Punkte früherer Stiche werden ohne den Karobuben angegeben. Wer ihn hat, steht in einer Zeile wie „jack-taker: {first(players)}“."}
sheet:
  text: >
    Die Zeile einer Runde verteilt die {all-points} Punkte der Karten. {explain(moon)}
    {if jack-of-diamonds then explain(jack-of-diamonds) else ""}
  else: >
    {if sum(row) != due then "Das sind zusammen {sum(row)}, nicht {due}, und ein Durchmarsch ist es auch nicht."
    else if max(row) == all-points and not jack-of-diamonds and min(row) >= 0 then explain(moon)
    else if not is-usual then "So lassen sich die Karten nicht verteilen."
    else if jack-of-diamonds then "Das geht nicht auf, wo auch immer Pik-Dame und Karo-Bube liegen."
    else if min(row) < 0 then "Niemand kann {min(row)} schreiben."
    else "Niemand hat die Pik-Dame, die 13 kostet."}
layout:
  remark: Für die Wertung eines Spiels bitte die Karten angeben, die jeder in seinen Stichen hat. Was nichts zählt, darf fehlen.
