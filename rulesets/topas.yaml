format: 2
name: topas
title: Topas
about: >
  By Reiner Knizia, published by AMIGO. Players lay cards of two halves side by side, and score the rows of one colour
  that they make. A point marked (reading) is in no rulebook that we have seen.
players: 2..4

options:
  scoring:
    values:
      add: The rows of a move are added up.
      multiply: The rows of a move are multiplied. One row scores itself, and no row scores 0 (reading).
  row-limit: {default: 7, min: 1, max: 40, text: "A row may hold up to {row-limit} gems."}
  rounds: {default: 7, min: 1, max: 35, text: "The game lasts {rounds} rounds."}
  hand-size: {default: 3, min: 1, max: 17, text: "The number of cards in a hand is {hand-size}."}
  row:
    values:
      halves: A lone half is no row (reading).
      gems: A new half that is in no row scores its own gems, if it has two or more.
  deck:
    values:
      assumed: The deck has each pair of different colours with each pair of different counts, once (reading).
      any: Every card with two different colours exists, and may be repeated.
  over-limit:
    values:
      forbidden: A card that would make a row too long may not be laid.
      zero: A card that makes a row too long may be laid, and the whole move scores 0.

values:
  colour:
    red: {short: R, paint: "#c62828"}
    yellow: {short: Y, paint: "#e0a800"}
    green: {short: G, paint: "#2e7d32"}
    blue: {short: B, paint: "#1565c0"}
  gems: 1..3

cards:
  gem-cards:
    halves: [colour, gems]
    where: first.colour != second.colour
    copies: if deck == any then unlimited else if first.gems != second.gems then 1 else 0
    reading: No list of the cards is published, so this rests on the deck that we assume (reading).

zones:
  pile: {shuffled: true}
  hand: {each: player, seen: owner}
  table: {grid: true}

variables:
  idle-turns: {start: 0, if-untold: 0}  # in which a variant's move laid no card

define:
  rows-on(grid, halves): runs(grid, same = colour, through = halves) where size >= 2
  all-rows: rows-on(table, place(cells(table)))
  new-table: table with card at place
  rows: rows-on(new-table, place)
  lone-halves: '[[half] for half in cells(new-table, place) if half.gems >= 2 and half not in flatten(rows)]'
  scored-rows: if row == gems then rows + lone-halves else rows
  worths: '[sum(line.gems) for line in scored-rows]'
  too-long: any(sum(line.gems) > row-limit for line in rows)
  move-points: >
    if over-limit == zero and too-long then 0
    else if scoring == add then sum(worths)
    else if empty(worths) then 0 else product(worths)
  described(lines): '["{first(line).colour} {sum(line.gems)}" for line in lines]'
  calculation: join(described(scored-rows), if scoring == add then " + " else " × ")
  stretch(line): '"{place(first(line))}–{place(last(line))}"'
  turns-without-card: if play-is-varied then idle-turns else 0
  cards-per-table: 1 + rounds * size(players)

adaptable:
  rows-on: The rows on a grid that run through some halves.
  worths: What each row of a move is worth.
  move-points: What a laid card scores, worked out after it lies on the table. The part topas-rounds tells the round.
  calculation: How a ruling explains those points, worked out before the card lies on the table.
  cards-per-table: How many cards lie on the table when the game ends. A turn that lays none counts as one.
  turn: What a player does in a turn, the draw included.

always:
  No hand grows beyond its size.: all(size(each.hand) <= hand-size for each in players)

moves:
  start:
    by: nobody
    say: "start: {card} at {place}"
    choose: {card: random of pile, place: place on table}
    do: lay card from pile at place
  lay:
    tags: [action]
    say: lays|lay|plays {card} at|on {place}
    choose: {card: one of hand, place: place on table}
    do: |
      lay card from hand at place
      unless faulty: player scores move-points
    working: '{if empty(scored-rows) then "no row" else if too-long and move-points == 0 then "a row is too long" else calculation}'
    lights: flatten(scored-rows)

rules:
  start:
    text: The top card of the pile is laid first, and scores nothing.
  free-cells:
    text: A card goes on two empty cells.
    move: lay
    for: half in cells(table, place)
    require: false
    else: "{half} already lies on {place(half)}."
  touch:
    text: A card must touch the layout along an edge. The colours need not match.
    move: lay
    require: any(neighbours(table, place)) or any(cells(table, place))
    else: No card lies beside {place}.
    layout:
      require: size(islands(table)) <= 1
      else: The halves on {place(last(islands(table)))} do not touch the rest.
  row-limit:
    text: No row may hold more than {row-limit} gems of one colour.
    move: lay
    when: over-limit == forbidden
    for: line in rows
    require: sum(line.gems) <= row-limit
    else: >
      This makes a {first(line).colour} row of {sum(line.gems)}: {join(line.gems, " + ")},
      from {place(first(line))} to {place(last(line))}.
    layout:
      when: over-limit == forbidden
      for: line in all-rows
      require: sum(line.gems) <= row-limit
      else: >
        The table has a {first(line).colour} row of {sum(line.gems)}: {join(line.gems, " + ")},
        from {place(first(line))} to {place(last(line))}.
  score:
    text: >
      A row is an unbroken straight line of two or more halves of one colour, through a half just laid. It is worth
      its gems. {explain(row)} {explain(scoring)} A card that is left lying against a rule scores nothing.
  win:
    text: The game ends after {rounds} rounds. The most points win, and a tie is shared (reading).

steps:
  set-up: deal hand-size from pile to each hand
  take-up: set-up  # hands keep their size
  turn: |
    if empty(table): expect start under start
    let lying = size(table)
    player must any action
    if size(table) == lying and not faulty: add 1 to idle-turns
    move 1 from pile to hand

scoring:
  ends: size(table) + turns-without-card >= cards-per-table or (empty(pile) and all(empty(each.hand) for each in players))

layout:
  remark: >
    Rows on the table: {["{first(line).colour} {sum(line.gems)} ({stretch(line)})" for line in all-rows]}.

pad:
  rows: rounds

cues:
  moves:
    start:
      en: play, begin, reveal, open, start card, starting card, starter, starter card, opening card, first card, initial card, first tile
      de: Startkarte, Anfangskarte, Eröffnungskarte, Ausgangskarte, erste Karte, ersten Karte
      he: קלף הפתיחה, קלף פתיחה, קלף ההתחלה, קלף התחלה, הקלף הראשון, קלף ראשון, הקלף הפותח, קלף פותח, הקלף ההתחלתי
    lay:
      en: play, answer, follow, open, first card
      de: erste Karte
      he: הקלף הראשון
  sayings:
    nothing:
      en: "{value} row of {any}, {value} row, {value} line of {any}, {value} line, row of {any} {value}, row of {any}, line of {any}, {1..4} rows, {1..4} lines"
      de: "{value} Reihe, {value} Reihe von {any}, {value} Reihe mit {any}, Reihe von {any}, Reihe mit {any}"
      he: "שורה {value}, שורה {value} של {any}, שורה של {any}"
    scores 0:
      en: no points, no score, scored nothing, got nothing, for nothing
      de: keine Punkte, keinen Punkt
      he: בלי נקודות, לא קיבל נקודות, לא קיבלה נקודות
  filler:
    en: gem, gems, stone, stones, jewel, jewels, diamond, diamonds, horizontally, vertically, sideways, horizontal, vertical, end, domino
    de: Stein, Steine, Steinen, Edelstein, Edelsteine, Edelsteinen, waagerecht, waagrecht, senkrecht, quer, hochkant, horizontal, vertikal
    he: אבן, אבנים, אבני חן, אבן חן, יהלום, יהלומים, לרוחב, לאורך, במאוזן, במאונך, אופקית, אנכית

examples:
  four moves:
    log: |
      players: Adam, Beate
      start: R1-Y3 at h8 right
      Adam: lays Y2-G1 at j8 right, scores 5
      Beate: lays R2-Y3 at h7 right, scores 9
      Adam: lays Y1-G3 at j7 right, scores 11
      Beate: lays R1-G3 at k5 down, scores 7
    scores: {Adam: 16, Beate: 16}
  no start card:
    log: |
      players: Adam, Beate
      Adam: lays Y2-G1 at j8 right
    breaks: start
  on top of another card:
    log: |
      players: Adam, Beate
      start: R1-Y3 at h8 right
      Adam: lays B2-G1 at i8 down
    breaks: free-cells
  corner to corner:
    log: |
      players: Adam, Beate
      start: R1-Y3 at h8 right
      Adam: lays Y2-G1 at j9 right
    breaks: touch
  a row of eight:
    layout: |
      R1  Y3  Y3  Y2*
      .   .   G1  R1*
    breaks: row-limit
