about: >
  Von Reiner Knizia, erschienen bei AMIGO. Man legt Karten aus zwei Hälften aneinander und wertet die Reihen einer
  Farbe, die dabei entstehen. Was mit (Auslegung) markiert ist, steht in keiner uns bekannten Anleitung.
options:
  scoring:
    values:
      add: Die Reihen eines Zuges werden addiert.
      multiply: Die Reihen eines Zuges werden multipliziert. Eine Reihe zählt einfach, keine Reihe zählt 0 (Auslegung).
  row-limit: {text: "Eine Reihe darf bis zu {row-limit} Edelsteine enthalten."}
  rounds: {text: "Das Spiel dauert {rounds} Runden."}
  hand-size: {text: "Die Zahl der Handkarten ist {hand-size}."}
  row:
    values:
      halves: Eine einzelne Hälfte ist keine Reihe (Auslegung).
      gems: Eine neue Hälfte, die in keiner Reihe liegt, zählt ihre Edelsteine, wenn es mindestens zwei sind.
  deck:
    values:
      assumed: Jedes Paar verschiedener Farben gibt es mit jedem Paar verschiedener Anzahlen genau einmal (Auslegung).
      any: Jede Karte mit zwei verschiedenen Farben gibt es, auch mehrfach.
  over-limit:
    values:
      forbidden: Eine Karte, die eine Reihe zu lang macht, darf nicht gelegt werden.
      zero: Eine Karte, die eine Reihe zu lang macht, darf gelegt werden; der ganze Zug zählt dann 0.
values:
  colour:
    red: {say: Rot, short: [Rot, R]}
    yellow: {say: Gelb, short: [Gelb, Ge, G]}
    green: {say: [Grün, Gruen, Grun], short: [Grün, Gr, G]}
    blue: {say: Blau, short: [Blau, Bl, B]}
cards:
  gem-cards:
    reading: Eine Kartenliste ist nicht veröffentlicht; dies beruht also auf dem angenommenen Kartensatz (Auslegung).
zones: {pile: {say: Stapel}, hand: {say: Hand}, table: {say: Tisch}}
moves:
  start: {say: "Start|Startkarte: {card} auf {place}"}
  lay:
    say: legt|lege {card} auf|an {place}
    working: >
      {if empty(scored-rows) then "keine Reihe" else if too-long and move-points == 0 then "eine Reihe ist zu lang" else calculation}
rules:
  start: {text: Die oberste Karte des Stapels wird zuerst gelegt und zählt nichts.}
  free-cells:
    text: Eine Karte kommt auf zwei freie Felder.
    else: Auf {place(half)} liegt schon {half}.
  touch:
    text: Eine Karte muss die Auslage mit einer Kante berühren. Die Farben müssen nicht passen.
    else: Neben {place} liegt keine Karte.
    layout: {else: "Die Hälften auf {place(last(islands(table)))} berühren den Rest nicht."}
  row-limit:
    text: Keine Reihe darf mehr als {row-limit} Edelsteine einer Farbe enthalten.
    else: >
      So entsteht eine Reihe in {first(line).colour} mit {sum(line.gems)}: {join(line.gems, " + ")},
      von {place(first(line))} bis {place(last(line))}.
    layout:
      else: >
        Auf dem Tisch liegt eine Reihe in {first(line).colour} mit {sum(line.gems)}: {join(line.gems, " + ")},
        von {place(first(line))} bis {place(last(line))}.
  score:
    text: >
      Eine Reihe ist eine lückenlose gerade Linie aus mindestens zwei Hälften einer Farbe, die durch eine eben
      gelegte Hälfte geht. Sie zählt ihre Edelsteine. {explain(row)} {explain(scoring)} Eine Karte, die gegen eine
      Regel liegen bleibt, zählt nichts.
  win:
    text: Das Spiel endet nach {rounds} Runden. Die meisten Punkte gewinnen; bei Gleichstand gewinnen mehrere (Auslegung).
layout:
  remark: >
    Reihen auf dem Tisch: {["{first(line).colour} {sum(line.gems)} ({stretch(line)})" for line in all-rows]}.
