title: Schlafende Königinnen
about: >
  Von Miranda Evarts, erschienen bei Gamewright. Man weckt Königinnen und nimmt sie einander weg, bis jemand genug
  hat. Was mit (Auslegung) markiert ist, steht in keiner uns bekannten Anleitung.
options:
  jester-count:
    values:
      self: Wer den Narren spielt, zählt als 1.
      left: Wer nach dem Narren an der Reihe ist, zählt als 1.
  cat-and-dog:
    values:
      true: Niemand darf die Katzenkönigin und die Hundekönigin zugleich haben.
      false: Man darf die Katzenkönigin und die Hundekönigin zugleich haben.
  rival-theft:
    values:
      forbidden: Ein Ritter darf die andere nicht holen (Auslegung).
      sleeps: Ein Ritter darf die andere angreifen; wird er nicht gestoppt, schläft sie ein.
  waking:
    values:
      must: Die Königin des Narren und die zweite nach der Rose müssen geweckt werden.
      may: Auf die Königin des Narren und die zweite nach der Rose darf man verzichten.
  single-discard:
    values:
      any: Jede Karte darf einzeln abgeworfen werden.
      numbers: Eine Karte ohne Zahl darf nur einzeln abwerfen, wer keine Zahl auf der Hand hat (Auslegung).
  equations:
    values:
      sum: Drei oder mehr Zahlen dürfen weg, wenn eine die Summe der anderen ist.
      balanced: Drei oder mehr Zahlen dürfen weg, wenn sie zwei Gruppen mit gleicher Summe bilden.
      arithmetic: Drei oder mehr Zahlen dürfen weg, wenn sich eine mit + − × ÷ in positiven ganzen Schritten aus den anderen ergibt.
      runs: Drei oder mehr Zahlen dürfen weg, wenn sie aufeinander folgen.
  alike:
    values:
      pair: Zwei gleiche Zahlen dürfen zusammen weg.
      any: Zwei, drei oder vier gleiche Zahlen dürfen zusammen weg.
  hand-size: {text: "Die Zahl der Handkarten ist {hand-size}."}
  win-queens: {text: "{win-queens} Königinnen gewinnen."}
  win-points: {text: "{win-points} Punkte gewinnen."}
  goal:
    values:
      either: Jede Königin zählt ihre Punkte.
      queens: Jede Königin zählt 1 Punkt; es kommt also nur auf die Anzahl an.
  in-teams:
    values:
      false: Alle spielen für sich.
      true: >
        Zwei Teams sitzen abwechselnd um den Tisch. Partner zählen Königinnen und Punkte zusammen, gewinnen gemeinsam und
        greifen einander nicht an. Man verteidigt nur die eigenen Königinnen (Auslegung).
  sixteen-queens:
    values:
      false: Es gibt zwölf Königinnen und acht Könige.
      true: Die Eiscreme-, Schmetterlings-, Erdbeer- und Bücherkönigin kommen dazu, und es gibt zehn Könige (Auslegung).
  safe-strawberry:
    values:
      true: Die Erdbeerkönigin ist, wenn sie mitspielt, vor Rittern und Schlaftrünken sicher (Auslegung).
      false: Es wird ohne den Schutz der Erdbeerkönigin gespielt.
cards:
  queens:
    say: ["{name}königin", "{name} Königin", "die {name}königin", "die {name} Königin"]
    list:
      rose: {say: [Rosen, Rose]}
      cake: {say: [Kuchen, Torten]}
      rainbow: {say: Regenbogen}
      starfish: {say: Seestern}
      moon: {say: Mond}
      peacock: {say: [Pfauen, Pfau]}
      ladybug: {say: Marienkäfer}
      sunflower: {say: [Sonnenblumen, Sonnenblume]}
      cat: {say: [Katzen, Katze]}
      dog: {say: [Hunde, Hund]}
      pancake: {say: Pfannkuchen}
      heart: {say: [Herz, Herzen]}
      ice-cream: {say: [Eiscreme, Eis]}
      butterfly: {say: [Schmetterlings, Schmetterling]}
      strawberry: {say: [Erdbeer, Erdbeere]}
      book: {say: [Bücher, Buch]}
  powers:
    list:
      king: {say: König}
      jester: {say: [Narr, Hofnarr]}
      knight: {say: Ritter}
      potion: {say: [Schlaftrunk, Trank]}
      wand: {say: Zauberstab}
      dragon: {say: Drache}
zones:
  {sleeping: {say: Schlafend}, pile: {say: Stapel}, discards: {say: Ablage}, hand: {say: Hand}, awake: {say: Wach}}
moves:
  king: {say: "[spielt] König"}
  wake: {say: "weckt {queen}"}
  knight: {say: "[spielt] Ritter stiehlt|holt|nimmt {queen}"}
  potion: {say: "[spielt] Schlaftrunk|Trank auf|für {queen}"}
  dragon: {say: "[spielt] Drache"}
  wand: {say: "[spielt] Zauberstab"}
  jester: {say: ["[spielt] Narr|Hofnarr zeigt {card}", "[spielt] Narr|Hofnarr deckt {card} auf"]}
  discard: {say: ["wirft {cards} ab", "legt {cards} ab"]}
rules:
  king: {text: Ein König weckt eine schlafende Königin.}
  rose:
    text: >
      Wer die Rosenkönigin weckt, weckt noch eine, falls eine schläft. Wer damit schon gewonnen hat, darf es lassen.
      Sie zu stehlen bringt nichts. {if waking == may then explain(waking) else ""}
  knight:
    text: Ein Ritter stiehlt jemand anderem eine wache Königin.
    else: Die {queen} {if owner(queen) == nobody then "ist nicht wach" else "gehört schon {player}"}.
  potion:
    text: Ein Schlaftrunk schläfert die wache Königin von jemand anderem ein.
    else: Die {queen} {if owner(queen) == nobody then "ist nicht wach" else "gehört {player} selbst"}.
  teams: {else: "{owner(queen)} und {player} sind im selben Team."}
  safe-queen: {else: "Die {queen} darf nicht angegriffen werden."}
  dragon:
    text: >
      Ein Drache stoppt einen Ritter. (Gegen einen Schlaftrunk hilft nur ein Zauberstab.) Nur wem die Königin gehört, darf ihn spielen, und nur sofort. Das ist kein
      Zug. Beide ziehen nach, zuerst wer angegriffen hat (Auslegung).
  wand:
    text: >
      Ein Zauberstab stoppt einen Schlaftrunk. (Gegen einen Ritter hilft nur ein Drache.) Nur wem die Königin gehört, darf ihn spielen, und nur sofort. Das ist
      kein Zug. Beide ziehen nach, zuerst wer angegriffen hat (Auslegung).
  jester:
    text: >
      Ein Narr deckt die oberste Karte des Stapels auf. Eine Zahl wird reihum abgezählt, und bei wem sie endet, weckt
      eine Königin. {explain(jester-count)} Jede andere Karte kommt auf die Hand, und man ist noch einmal dran.
  discard:
    text: Eine Karte darf einzeln abgeworfen werden. {explain(alike)} {explain(equations)}
    else: >
      {if any(cards where it not in numbers) then "Nur Zahlen dürfen zusammen weg, und dies sind {cards}."
      else "{cards} ist kein Paar und keine erlaubte Gruppe."}
  single-discard:
    else: "{player} hat {cards} einzeln abgeworfen und damit erklärt, keine Zahl zu haben."
  cat-and-dog:
    text: >
      {explain(cat-and-dog)} {if cat-and-dog then "Wer eine hat und die andere weckt, legt sie zurück und darf keine
      andere wählen. {explain(rival-theft)}" else ""}
    else: "{player} hat schon die {awake where it in pets}."
    note: {text: "{player} hat schon die {awake where it in pets}; die {queen} darf nicht bleiben und schläft wieder ein."}
    layout: {else: "{holder} hat beide."}
  win:
    text: >
      Mit {win-queens} Königinnen oder {win-points} Punkten gewinnt man sofort, auch im Zug eines anderen. Schläft
      keine Königin mehr, gewinnen sonst die meisten Punkte, bei Gleichstand mehrere (Auslegung).
      {if goal == queens then explain(goal) else ""}
    layout: {else: "{players where has-won} haben alle genug, aber das Spiel endet, sobald einer genug hat."}
