about: >
  Das Spiel nach der Internationalen Skatordnung, mit den 32 Karten von der Sieben bis zum Ass: zehn für jeden und zwei im Skat.
  Wer am höchsten reizt, spielt allein gegen die beiden anderen. Der zuletzt Genannte gibt zuerst; zu viert setzt der Geber aus.
options:
  deals: {text: "Nach Spiel {deals} ist Schluss."}
  scoring:
    values:
      classic: Die Gegenspieler schreiben nichts.
      seeger-fabian: Der Alleinspieler bekommt für einen Sieg 50 dazu. Ein Verlust kostet ihn 50 mehr und bringt den anderen je 40, am Vierertisch je 30.
  kontra:
    values:
      false: Es gibt kein Kontra.
      true: Bis der erste Stich vollständig ist (eine Auslegung), darf ein Gegenspieler das Spiel verdoppeln und der Alleinspieler danach noch einmal.
  ramsch:
    values:
      false: Passen alle, wird kein Ramsch gespielt.
      true: >
        Passen alle, spielt jeder für sich, die Buben sind Trumpf, und der letzte Stich bekommt den Skat. Wer die meisten Augen hat,
        verliert so viele Punkte, doppelt so viele, wenn jemand ohne Stich bleibt; alle zehn Stiche gewinnen aber 120 (eine Auslegung).
  giving-up:
    values:
      false: Niemand gibt auf.
      true: >
        Vor dem letzten Stich darf eine Partei aufgeben, und der Alleinspieler zeigt dann seine Karten. Gibt er selbst auf, verliert er
        in der angesagten Stufe. Gibt ein Gegenspieler auf, gehören die übrigen Stiche dem Alleinspieler (eine Auslegung).
values:
  game-type:
    clubs: {say: [Kreuz, Eichel]}
    diamonds: {say: [Karo, Schellen]}
    hearts: {say: [Herz, Rot]}
    spades: {say: [Pik, Grün]}
    grand: {say: Grand}
    null-game: {say: "Null"}
  level:
    plain: {say: einfach}
    from-hand: {say: Hand}
    schneider: {say: [Hand Schneider, Schneider, Hand Schneider angesagt, Schneider angesagt]}
    schwarz: {say: [Hand Schwarz, Schwarz, Hand Schwarz angesagt, Schwarz angesagt]}
    ouvert: {say: [Ouvert, offen]}
    hand-ouvert: {say: [Hand Ouvert, Ouvert Hand]}
  step:
    {for-game: {say: Spiel}, for-hand: {say: Hand}, for-schneider: {say: Schneider}, for-calling-schneider: {say: Schneider angesagt},
     for-schwarz: {say: Schwarz}, for-calling-schwarz: {say: Schwarz angesagt}, for-ouvert: {say: Ouvert}}
zones: {skat: {say: Skat}, shown: {say: aufgedeckt}}
variables:
  bid: {say: [Reizwert, gereizt]}
  declarer: {say: Alleinspieler}
  contract: {say: Spielart}
  announced: {say: Ansage}
  matadors: {say: Spitzen}
moves:
  bid: {say: "reizt|bietet {number}"}
  accept: {say: "[sagt] ja"}
  pass: {say: [passt, passe, weg]}
  pick-up: {say: "nimmt [den] Skat [auf]"}
  discard: {say: "drückt {cards}"}
  declare: {say: ["sagt {named} an", "spielt {named}"]}
  declare-with: {say: ["sagt {named} {added} an", "spielt {named} {added}"]}
  show: {say: "zeigt {cards}"}
  double: {say: "[sagt|gibt] Kontra"}
  redouble: {say: "[sagt|gibt] Re"}
  give-up: {say: [gibt auf, schenkt]}
  turn-up: {say: "Skat: {cards}"}
rules:
  bid:
    text: >
      Mittelhand reizt oder passt, und auf jedes Gebot sagt Vorhand ja oder passt. Dann reizt Hinterhand den, der übrig ist. Wer
      bleibt, ist Alleinspieler; hat niemand gereizt, darf Vorhand für 18 spielen oder passen. Jedes Gebot ist höher als das vorige
      und ist der Wert eines Spiels. {explain(ramsch)}
    else: '{if number in game-values then "Es ist schon {bid} gereizt." else "Kein Spiel ist {number} wert."}'
  discard:
    text: Der Alleinspieler spielt aus der Hand, oder er nimmt den Skat auf und drückt zwei Karten. In beiden Fällen zählt der Skat für ihn.
  declare:
    text: >
      Der Alleinspieler sagt eine Farbe, Grand oder Null an, und genau dann „Hand“ dazu, wenn er den Skat nicht aufgenommen hat. Zu
      einem Farb- oder Grand-Handspiel darf Schneider, Schwarz oder Ouvert kommen; jede Stufe schließt die vorigen ein. Jedes Nullspiel
      darf ouvert sein und muss den Reizwert erreichen.
    else: '{if picked-up then "Null ist {null-value(plain)} wert, gereizt ist {bid}." else "{player} hat den Skat nicht aufgenommen."}'
    checks:
      from-hand: {else: '{if picked-up then "{player} hat den Skat aufgenommen." else "{player} hat den Skat nicht aufgenommen."}'}
      nulls:
        else: '{if added in [schneider, schwarz] then "Diese Stufe gibt es bei Null nicht." else "Dieses Nullspiel ist {null-value(added)} wert, gereizt ist {bid}."}'
    layout: {else: "Dieses Nullspiel ist {null-value(announced)} wert, gereizt ist {bid}."}
  ouvert:
    text: Bei einem Ouvertspiel zeigt der Alleinspieler vor dem ersten Ausspiel alle zehn Karten.
  follow-suit:
    text: >
      Vorhand spielt aus. Die ausgespielte Farbe muss bedient werden, wenn man kann. Kreuz-, Pik-, Herz- und Karo-Bube sind die höchsten
      Trümpfe und gehören nicht zu ihren Farben; in einer Farbe folgen Ass, Zehn, König, Dame, Neun. Bei Null steht die Zehn unter dem
      Buben, und es gibt keinen Trumpf.
    else: >
      {player} hat {card} auf {first(trick)} gespielt und damit erklärt, {if led == trump then "keinen Trumpf" else "kein {led}"} zu haben.
  score:
    text: >
      Ass, Zehn, König, Dame und Bube zählen 11, 10, 4, 3 und 2 Augen. Nach dem letzten Stich wird der Skat aufgedeckt. Der Alleinspieler
      braucht 61; mit Schneider angesagt 90; mit Schwarz angesagt alle Stiche. Der Spielwert ist 9, 10, 11 oder 12 für Karo, Herz, Pik oder
      Kreuz, oder 24 für Grand, mal die Zahl der Stufen. Das sind die Spitzen, also die lückenlose Reihe der höchsten Trümpfe, die unter
      seinen zwölf Karten alle da sind oder alle fehlen, und je eine für Spiel, Hand, Schneider (eine Partei hat höchstens 30), Schwarz (eine
      Partei hat keinen Stich), deren Ansagen und Ouvert. Ein überreiztes Spiel ist verloren, zum kleinsten Vielfachen des Grundwerts, das den
      Reizwert erreicht. Null ist mit dem ersten Stich verloren und zählt 23; Hand 35; Ouvert 46; Hand Ouvert 59. Der Alleinspieler gewinnt
      den Wert oder verliert das Doppelte. {explain(scoring)}
  win:
    text: "{explain(deals)} Ein einzelnes Spiel gewinnen der Alleinspieler oder die Gegenspieler, eine Serie die meisten Punkte."
    layout: {else: "Ob mit oder ohne, die Spitzen werden als ihre Anzahl angegeben: {abs(matadors)}."}
layout:
  working: >
    {if is-null then "{contract}" else "{if JC in hand + skat then "mit" else "ohne"} {matadors-in(hand + skat)},
    {join(extras(laid-points, laid-tricks), ", ")}: {laid-worth / base(contract)} × {base(contract)}"} = {laid-worth}{if laid-worth < bid
    then ", bei {bid} überreizt, also verloren" else if reaches(laid-points, laid-tricks) then ", gewonnen" else ", verloren, also doppelt"}
  remark: >
    Nenne die 'Spielart:' und unter 'Hand:' und 'Skat:' die zwölf Karten des Alleinspielers. Dazu können 'Ansage:', 'Reizwert:' und seine
    'Augen:' und 'Stichzahl:' kommen. Ohne sie gilt das Spiel als knapp gewonnen; 0 oder 120 Augen ohne Stichzahl gelten als Schwarz.
sheet:
  text: In der Zeile eines Spiels hat ein Spieler das, was ein Spiel gewinnen oder verlieren kann, außer alle haben gepasst.
  else: '{if outcome(24, false) == -48 then "Ein Spiel gewinnt seinen Wert oder verliert das Doppelte." else "Kein Spiel ergibt das."}'
