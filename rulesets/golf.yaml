format: 2
name: golf
title: [Golf, Six-Card Golf, Polish Poker]
about: >
  Each player has six cards, in places 1 2 3 above 4 5 6, and swaps them for lower ones. The last player listed deals
  first. A position lists each player's six places, with ? for a card that lies face down.
uses: draw-and-discard
players: 2..8

options:
  deals: {default: 9, min: 1, text: "The number of deals is {deals}."}
  packs: {default: if size(players) <= 4 then 1 else 2, min: 1, max: 3, text: "The number of packs is {packs}."}
  jokers: {false: A two counts −2., true: "Each pack has two jokers, and a two counts 2."}
  joker-worth: {default: -2, min: -10, max: 0, text: "A joker counts {joker-worth}."}
  last-turn:
    false: The deal ends as soon as one player's six cards are face up.
    true: Once one player's six cards are face up, each of the others has one more turn.
  turning:
    never: In play, a card comes face up only by being replaced.
    instead: A player may use a whole turn to turn up one card.
    after-discard: A player who discards the card from the stock then turns up one card.

cards:
  playing-cards: {copies: packs}
  wild: {list: {joker: {copies: if jokers then 2 * packs else 0}}}

zones:
  discards: {say: [discards, discard pile, top card, top discard, upcard]}
  face-up: {each: player, places: 6, say: face up}
  face-down: {each: player, places: 6, seen: nobody, say: face down}
  lifted: {each: player, seen: nobody}  # the card that is being replaced

variables:
  closer: {type: player, start: nothing, lasts: deal, if-untold: nothing, say: first with all face up}
  has-placed: {start: false, if-untold: false, say: card placed}

define:
  pips: if it == joker then joker-worth else if rank == 2 and not jokers then -2 else if rank == 13 then 0 else inherited
  covered: "[n for n in 1..6 if not empty(item(face-down, n))]"
  pairing(n): "[first(item(face-up, n)), first(item(face-up, n + 3))]"
  column-worth(two): if alike(two.rank) then 0 else sum(two.pips)
  count: sum(column-worth(pairing(n)) for n in 1..3)
  by-columns: shown-columns([pairing(n) for n in 1..3])
  shown-columns(columns): 'join(["{column-worth(two)} ({two})" for two in columns], " + ")'
  # A layout may give the six cards as a hand.
  hand-columns: "[[item(seat.hand, n), item(seat.hand, n + 3)] for seat in (players where size(hand) == 6) for n in 1..3]"
  complete: players where size(flatten(face-up)) == 6

adaptable:
  score-deal: How a deal ends. `inherited` turns up the cards, scores them and deals anew. Add points in `end-deal`, where each `count` is known.
  column-worth: What the two cards of a column count.

moves:
  turn-over:
    say: turns up|over {card} at {spot}
    choose: {spot: one of covered under turn-over, card: "random of item(face-down, min(max(spot, 1), 6))"}
    do: |
      if spot in covered: move card from item(face-down, spot) to item(face-up, spot)
    under: turn-over
  place:
    say: puts|places {card} at {spot}
    choose: {card: one of hand, spot: one of 1..6 under swap}
    do: |
      if spot in 1..6:
        move all from item(face-up, spot) to top of lifted
        move all from item(face-down, spot) to top of lifted
        move card from hand to item(face-up, spot)
        move all from lifted to hand
        set has-placed to true

rules:
  deal: Each player gets six cards face down, and looks at none. One card is turned up to start the discards. {explain(packs)}
  turn-over:
    text: Before play each player turns up any two of their cards, and at the end all the rest. {explain(turning)}
    require: spot in covered
    else: "{player} has no face-down card at {spot}."
  take: >
    A turn begins with one card: the top discard, or the top card of the stock. An empty stock is made anew from all
    the discards but the top one (a reading).
  swap:
    text: >
      The player puts that card face up in one of the six places, and discards the one that lay there. A card from the
      stock may be discarded instead, but one from the discards must be used.
    move: discard
    require: has-placed or picked == nothing
    else: "{player} picked up {picked}, and must put it in a place."
  score: >
    {explain(last-turn)} Two cards of a rank in one column count nothing. Otherwise an ace counts 1, a jack or queen 10,
    a king 0, and a card from three to ten its number. {explain(jokers)} {if jokers then explain(joker-worth)}
  win: "{explain(deals)} The lowest total wins, and a tie is shared."

steps:
  deal-cards: |
    for n in 1..6:
      for seat in around(left(dealing)): move 1 from pile to top of item(seat.face-down, n)
  take-up: |
    for seat in players:
      for n in 1..6:
        if empty(seen(item(seat.face-up, n))):
          if empty(item(seat.face-up, n)): move 1 from pile to top of item(seat.face-down, n)
          else: move all from item(seat.face-up, n) to top of item(seat.face-down, n)
  open-deal: |
    while any(players where size(covered) > 4): (players where size(covered) > 4) must turn-over under turn-over
    inherited
  play-on: |
    if turning == instead and not empty(covered): player must any draw or turn-over under take
    else: player must any draw under take
    if not empty(hand): use-card
    if closer == nobody and empty(covered): set closer to player
    if closer != nobody and (not last-turn or left(player) == closer): score-deal
  use-card: |
    set has-placed to false
    player must place or discard under swap
    if has-placed: player must discard under swap
    else if turning == after-discard and not empty(covered): player must turn-over under turn-over
  score-deal: |
    while complete != players: (players - complete) must turn-over under turn-over
    for seat in players: seat scores seat.count
    pass-the-deal

scoring:
  pending: closer != nobody
  winners: lowest(players, by = score)

always:
  Each place has one card.: all(size(item(seat.face-up, n)) + size(item(seat.face-down, n)) == 1 for seat in players for n in 1..6)

layout:
  zone: face-up
  when: size(complete + (players where size(hand) == 6)) == 1
  points: if any(complete) then first(complete).count else sum(column-worth(two) for two in hand-columns)
  working: "{if any(complete) then first(complete).by-columns else shown-columns(hand-columns)}"
  remark: Give six cards for each player, the upper row first, as in '7 K 2 7 6 Q'.

sheet:
  extras: {always: [score-deal, end-deal]}
  text: A row is one deal, in which each player scores what three columns count.
  follows: [pips, column-worth, is-decided, cards, hand, pile, discards]
  outcomes:
    for: {one: distinct(every-card)}
    gives: sorted(distinct([column-worth([one, other]) for other in every-card - [one]]))
  define: {least: 3 * min(first(each) for each in outcomes), most: 3 * max(last(each) for each in outcomes)}
  require: min(row) >= least and max(row) <= most
  else: No six cards count {if min(row) < least then min(row) else max(row)}.
  do: end-deal

cues:
  moves:
    turn-over: reveal, flip|flips|flipped
    place: play, swap|swaps|swapped
  assumes: {turn-over: "turn-up=?"}
  untold: {discard: place}
  it: pick-up, discard, place
  named-by: {hand: rank, face-up: rank, discard: rank, pick-up: rank, discards: rank, place: rank, turn-over: rank}
  same-as:
    had: ended|finished [up] with
    and discarded: "replacing, in place of, which|that was"
    put it: swapped|swaps|switched|exchanged it
    at one: "top|upper left"
    at two: "top|upper middle"
    at three: "top|upper right"
    at four: "bottom|lower left"
    at five: "bottom|lower middle"
    at six: "bottom|lower right"
  filler: "slot, position, place, corner, [in|on] [the] top|bottom|upper|lower|first|second row"

examples:
  a pair of twos counts nothing:
    layout: |
      players: Dana, Eli
      Dana: 2C KD 7H 2D 2S QS
    points: 15
  the last card comes up:
    log: |
      players: Dana, Eli
      options: deals=1
      position:
      Dana: 2C KD 7H 5D AS ?
      Eli: 9C 9D 4H ? 9S 3C
      discards: 7S
      deal: 1
      totals: Dana 0, Eli 0
      moves:
      Dana: picks up 7S, puts 7S at 6, discards QD
      Eli: turns up JC at 4
    scores: {Dana: 4, Eli: 26}
  no upcard:
    log: |
      players: Dana, Eli
      Dana: picks up 9H
    breaks: deal
  one place is turned up twice:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: turns up 2C at 1, turns up 3C at 1
    breaks: turn-over
  a buried discard:
    log: |
      players: Dana, Eli
      position:
      discards: 7S 9H
      moves:
      Dana: picks up 7S
    breaks: take
  the discard goes straight back:
    log: |
      players: Dana, Eli
      position:
      discards: 7S
      moves:
      Dana: picks up 7S, discards 7S
    breaks: swap
  a turn that only turns up a card:
    log: |
      players: Dana, Eli
      options: turning=instead
      position:
      discards: 7S
      moves:
      Dana: turns up 2C at 1
      Eli: picks up 7S
  no card is turned up after a discard:
    log: |
      players: Dana, Eli
      options: turning=after-discard
      position:
      discards: 7S
      moves:
      Dana: takes from the stock, discards 2C
      Eli: picks up 2C
    breaks: turn-over
