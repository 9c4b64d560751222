format: 2
name: scopa
title: [Scopa, Scopa di Quindici]
about: >
  Cards from the hand take cards of the same worth from the table. There are 40, and diamonds stand for coins. Four play
  in two pairs. The last player listed deals first. To be scored, a position lists all the cards that have been taken.
uses: [standard-deck, deal-after-deal]
players: 2..4
teams: if size(players) == 4 then 2 else size(players)

options:
  target: {default: 11, min: 1, max: 200, text: "The game ends after a deal that leaves someone ahead with {target} or more."}
  last-scopa: {false: The deal's last card makes no scopa., true: The deal's last card can make a scopa too.}
  king-of-coins: {false: The point for KD is not played., true: KD is worth a point too.}
  napola:
    false: Napola, the points for a run of diamonds, is not played.
    true: AD 2D 3D, the napola, score 3, and each further diamond in the run 1.
  queen-eight: {false: "A jack is worth 8, a queen 9 and a king 10.", true: "A queen is worth 8, a jack 9 and a king 10."}
  fifteen:
    false: A card takes one table card of its own worth, or several that add up to it.
    true: A card takes table cards that make 15 with it.

cards:
  playing-cards: {where: rank < 8 or rank > 10}

zones:
  table: {}
  won: {each: player}
  earlier: {seen: nobody, ordered: false, say: earlier captures}  # those that a position leaves out

variables:
  cards-played: {type: number}  # only a position says this
  last-taker: {type: player, start: nothing, say: last to take}
  sweeps: {start: 0, each: player, lasts: deal, if-untold: 0, say: scopas}
  written-twice: {start: false, if-untold: false}  # a score sheet has each pair's points under both partners

tables:
  prime: {7: 21, 6: 18, 14: 16, 5: 15, 4: 14, 3: 13, 2: 12, else: 10}

define:
  cards-dealt: 3
  cards-turned-up: 4
  cards-to-play: size(playing-cards) - cards-turned-up
  pictures: if queen-eight then [12, 11, 13] else [11, 12, 13]
  worth: if rank == 14 then 1 else if rank <= 7 then rank else 7 + position(pictures, rank)
  needed: if fifteen then 15 - card.worth else card.worth
  matches: table where worth == needed
  sums: "[group for group in subsets(table where worth < needed) if sum(group.worth) == needed]"
  is-played-out: empty(pile) and all(empty(seat.hand) for seat in players)
  taken: flatten(team.won)
  best-cards: "[first(highest(same, by = prime(rank))) for same in groups(taken, by = suit)]"
  primiera: if size(best-cards) < 4 then 0 else sum(prime(best.rank) for best in best-cards)
  primiera-shown: >
    if size(best-cards) < 4 then "a suit is lacking" else join(["{best} {prime(best.rank)}" for best in best-cards], " + ")
  coins: taken where suit == diamonds
  run-of-coins: max(n for n in 3..10 if empty((1..n) - coins.worth))
  leaders: "[highest(sides, by = size(taken)), highest(sides, by = size(coins)), highest(sides, by = primiera)]"
  deal-points: >
    sum(team.sweeps) + size([best for best in leaders if size(best) == 1 and first(best) in team])
    + size(coins where it == 7D or (king-of-coins and it == KD)) + (if napola then run-of-coins else 0)
  is-decided: max(sides.score) >= target * (if written-twice then 2 else 1) and size(highest(sides, by = score)) == 1
  has-swept: sweeps > 0 and empty(table) and last-taker == player
  laid-out: sides where not empty(taken)

adaptable:
  cards-dealt: How many cards each player gets at a time. The rounds must use the pile up evenly.
  cards-turned-up: How many cards lie on the table as a deal begins.
  score-deal: How a deal is scored after its last card. `inherited` clears the table and deals anew, so add points in `deal-points`.
  worth: What a card is worth in a sum.
  prime: What a rank counts in the primiera.
  deal-points: What a side scores for a deal.

moves:
  turn-up:
    by: nobody
    say: "table: {cards}"
    choose: {cards: cards-turned-up random of pile under table}
    do: |
      move cards from pile to table
      left(dealing) goes next
      if size(cards where rank == 13) >= 3: deal-again
    under: table
  capture:
    say: takes|captures {cards} with {card}
    choose: {card: one of hand, cards: some of table where worth <= needed under sum}
    do: |
      move card from hand to won
      move cards from table to won
      set last-taker to player
      if empty(table) and (last-scopa or not is-played-out): add 1 to sweeps
  trail:
    say: plays {card}
    do: move card from hand to table

rules:
  table: >
    Each player gets {cards-dealt} cards, and {cards-turned-up} are turned up. If three or four of those are kings, the same
    player deals again. Whenever all hands are empty, each player gets {cards-dealt} more.
  sum:
    text: "The players take turns, one card each. {explain(fifteen)} An ace is worth 1. {explain(queen-eight)}"
    move: capture
    require: sum(cards.worth) == needed
    else: "{card} takes cards worth {needed}, and {cards} makes {sum(cards.worth)}."
  single-card:
    text: '{if fifteen then "Any cards that make 15 may be chosen." else "If a card of the same worth lies on the table, one such card is taken, and never a sum."}'
    move: capture
    when: size(cards) > 1 and sum(cards.worth) == needed and not fifteen
    require: empty(matches)
    else: "{first(matches)} lies on the table."
  must-capture:
    text: A card that can take something must do so, and any other stays on the table. A player may choose one that takes nothing.
    move: trail
    require: empty(matches) and empty(sums)
    else: "{card} can take {if empty(matches) then first(sums) else first(matches, 1)}."
  scopa:
    text: Taking every card on the table is a scopa, worth 1, which is added when the deal is scored. {explain(last-scopa)}
    move: scores
    when: claimed == 1 and due == 0
    require: has-swept
    else: "{player} has not just taken every card."
  score: >
    What is left at the end goes to whoever took last. There is a point each for the most cards, the most diamonds, 7D and
    the best primiera, and a tie gives it to nobody. The primiera adds the best card in each suit: a 7 counts 21, a 6 18,
    an ace 16, a 5 15, a 4 14, a 3 13, a 2 12 and a picture 10. Whoever lacks a suit cannot win it.
    {if king-of-coins then explain(king-of-coins)} {if napola then explain(napola)}
  win: '{explain(target)} {if deals > 0 then "{explain(deals)} A tie is then shared."}'

claims:
  scopa:
    say: "[calls|says] scopa"
    under: scopa
    require: has-swept or to-open
    else: "{player} has not just taken every card."

steps:
  take-up: |
    # A few cards under a bare name are taken as won, unless the moves show them to be the hand.
    for seat in players where size(won) <= dealt(hand) and not empty(won) and told(hand) == 0 and not given(cards-played):
      if supposed(cards-played, [0, 1]) == 1: move all from seat.won to seat.hand
    let listed = size(table) + size(flatten(players.won)) - cards-turned-up
    let round = dealt(hand) * size(players)
    let played = supposed(cards-played, sorted(max(listed, 0)..cards-to-play, by = if empty(flatten(players.won)) then it mod round else 0))
    move played - listed from pile to earlier
    let turns-left = [left(player, n) for n in 0..round - played mod round - 1 if played < cards-to-play]
    for seat in around(player): move size(turns-left where it == seat) - size(seat.hand) from pile to seat.hand
  deal-cards: deal cards-dealt from pile to each hand
  open-deal: expect turn-up under table
  play-on: |
    player must capture or trail
    if is-played-out: score-deal
    else if all(empty(seat.hand) for seat in players): deal cards-dealt from pile to each hand
  score-deal: |
    if scorable(earlier) and (empty(table) or scorable(last-taker)):
      if not empty(table) and last-taker != nobody: move all from table to last-taker.won
      for side in sides: side scores side.deal-points
    pass-the-deal

always:
  No hand has more cards than `cards-dealt` says.: all(size(seat.hand) <= cards-dealt for seat in players)

layout:
  when: not empty(laid-out)
  points: first(laid-out).primiera
  working: >
    {if size(laid-out) == 1 then "Primiera: {first(laid-out).primiera-shown}"
    else join(["{side}: cards {size(side.taken)}, diamonds {size(side.coins)}, primiera {side.primiera} ({side.primiera-shown})" for side in laid-out], "; ")}
  remark: "Give the cards that a player has taken, under 'won:' or the player's name."

sheet:
  extras: {always: [score-deal, end-deal], whole: deal-points}
  follows: [worth, prime, is-decided]
  text: A deal always gives the point for 7D, and nobody loses points. With every scopa and every other point, a side has 33.
  sides: 2
  define: {is-repeated: "size(row) == 4 and first(row, 2) == last(row, 2)"}
  require: min(row) >= 0 and max(row) >= 1 and max(row) <= 33 and (is-repeated or not written-twice)
  else: >
    {if min(row) < 0 then "Nobody loses points." else if max(row) < 1 then "Someone must have taken 7D."
    else if max(row) > 33 then "No deal scores {max(row)}." else "Partners score alike."}
  do: |
    if row-number == 1: set written-twice to is-repeated
    end-deal

cues:
  moves:
    turn-up: reveal
    capture: take, draw, capture|captures|captured, swept
    trail: play, discard
  verbs: {worth: primiera|prime}
  nouns: {diamonds: coins, hearts: cups, spades: swords, clubs: batons, 7D: "settebello, sette bello"}
  position: {table: "table, in the middle"}
  assumes: {capture: "table={cards}", trail: "table={under}"}
  sayings:
    scopa: "called|shouted|claimed|said|scored|got|made [a] scopa"
  it: capture
  doubtful: {trail: always}
  named-by: {capture: rank, trail: rank, table: rank}

examples:
  a scopa:
    log: |
      players: Dana, Eli
      table: 3C 7D KS AH
      Dana: holds 4S 6H KD
      Dana: takes 3C AH with 4S
      Eli: takes 7D with 7C
      Dana: takes KS with KD
      Eli: plays 5C
  a scopa is claimed at once:
    log: |
      players: Dana, Eli
      table: 3C 2D 4S AH
      Dana: takes 3C 2D 4S AH with KS, scopa, scores 1
  a point for no scopa:
    log: |
      players: Dana, Eli
      table: 3C 7D KS AH
      Dana: takes 3C AH with 4S, scores 1
    breaks: scopa
  a primiera:
    layout: "won: 7C 7D 6H AS KS 2C"
    points: 76
  a suit is lacking:
    layout: "won: 7C 7D 7H"
    points: 0
  three kings:
    log: |
      players: Dana, Eli
      table: KC KD KS AH
      Dana: plays 2C
    breaks: table
  a sum that is short:
    log: |
      players: Dana, Eli
      table: 3C 7D KS AH
      Dana: takes 3C AH with 5S
    breaks: sum
  a sum in place of the seven:
    log: |
      players: Dana, Eli
      table: 3C 7D KS 4H
      Dana: takes 3C 4H with 7S
    breaks: single-card
  a card that could take:
    log: |
      players: Dana, Eli
      table: 3C 7D KS AH
      Dana: plays JS
    breaks: must-capture
  from a position:
    log: |
      players: Dana, Eli
      position:
      table: 3C 4D KS
      moves:
      Dana: takes 3C 4D with 7H
