format: 2
name: oh-hell
title: [Oh Hell, Oh Pshaw, Blackout, Up and Down the River, Nomination Whist]
about: >
  Everyone tries to take exactly the tricks that they bid, with a hand whose size changes from deal to deal. The last
  player listed deals first, and the deal moves to the left.
uses: [trick-bids, upcard]
players: 3..7

options:
  hand-size:
    default: min(10, 51 / size(players))
    min: 1
    max: 17
    text: The largest hand has {hand-size} cards, or as many as leave one to turn up.
  sequence:
    down-up: The hands shrink by a card each deal, from the largest to one card, and then grow back.
    down: The hands shrink by a card each deal, from the largest to one card.
    up-down: The hands grow by a card each deal, from one card to the largest, and then shrink back.
    up: The hands grow by a card each deal, from one card to the largest.
  scoring:
    tricks: Each trick scores 1, and whoever takes exactly their bid gets the bonus too.
    exact: Whoever takes exactly their bid scores it and the bonus. The others score nothing.
    penalty: Whoever takes exactly their bid scores it and the bonus. The others lose 1 for each trick over or under.
  bonus: {default: 10, max: 100, text: "The bonus is {bonus}."}
  hook:
    true: The dealer, who bids last, may not make the bids add up to the number of tricks.
    false: The dealer bids freely.
  one-card-hook:
    true: A deal of one card is no exception.
    false: In a deal of one card the dealer bids freely.

variables:
  cards-each: {type: number, start: nothing, say: cards each}  # only a position says this

define:
  largest: min(hand-size, 51 / size(players))
  sizes: >
    if sequence == down-up then reversed(1..largest) + (2..largest) else if sequence == down then reversed(1..largest)
    else if sequence == up-down then (1..largest) + reversed(1..largest - 1) else 1..largest
  tricks-in-deal: item(sizes, min(deal-number, size(sizes)))
  is-hooked: hook and (one-card-hook or tricks-in-deal > 1)
  counts-deals: true
  is-decided: deal-number >= size(sizes)
  is-last-deal: inherited or deal-number >= size(sizes)
  earned: >
    if tricks-won == bid then bonus + bid
    else if scoring == tricks then tricks-won else if scoring == exact then 0 else -abs(tricks-won - bid)

adaptable:
  is-hooked: Whether the dealer may not make the bids add up to the tricks.
  sizes: The number of cards in each deal, in order.
  earned: What a player scores for a deal.

rules:
  deal: "{explain(hand-size)} {explain(sequence)} The next card is turned up. Its suit is trumps, and nobody plays it."
  hook:
    text: "{explain(hook)} {if hook then explain(one-card-hook)}"
    move: bid
    when: is-hooked and to-bid == 0
    require: sum(others.bid) + number != tricks-in-deal
    else: The others bid {sum(others.bid)} of {tricks-in-deal}, so {player} may not bid {number}.
  score: >
    The dealer's left leads first. The highest trump, or else the highest card of the suit led, takes the trick and leads
    next. {explain(scoring)} {explain(bonus)}
  win:
    text: "{if deals > 0 then explain(deals)} After the last deal the highest score wins, and a tie is shared."
    layout:
      asks: true
      require: not given(deal-number) or (deal-number <= size(sizes) and (deals == 0 or deal-number <= deals))
      else: The game is over before deal {deal-number}.

steps:
  take-up: |
    # A hand that is told is likely to be whole. With none, no bid can be judged until the size is given.
    let longest = max(told(seat.hand) for seat in players)
    let is-sized = given(deal-number) or longest > 0
    if not given(deal-number):
      let fewest = min(largest, max([1] + [seat.bid for seat in players if given(seat.bid)]))
      let dealt-each = supposed(cards-each, sorted(fewest..largest, by = if it == longest then -99 else -it))
      set deal-number to supposed(deal-number, (1..size(sizes)) where item(sizes, it) == dealt-each)
    inherited
    if to-bid > 0 and not is-sized: set deal-number to position(sizes, cards-each)
  score-deal: "for seat in players: seat scores seat.earned"

sheet:
  extras: {always: [score-deal, last-trick-to, end-deal], whole: earned}
  text: A deal's row is what some bids give with that deal's tricks. Where the dealer is hooked, someone must miss.
  follows: [earned, sizes, is-hooked, is-decided, cards, hand, pile, upcard, trick, won, play, trump, trumps]
  rests-on: [bid, hook]
  sized-by: hand-size
  outcomes:  # for one player: the points, and a hundred for each trick and one for a miss
    for: {promised: 0..tricks-in-deal, taken: 0..tricks-in-deal}
    do: |
      set first(players).bid to promised
      set first(players).tricks to taken
    gives: "[first(players).earned, 100 * taken + (if taken == promised then 0 else 1)]"
  define: {ways(points): "[last(each) for each in outcomes if first(each) == points]"}
  require: any(way / 100 == tricks-in-deal and (way mod 100 > 0 or not is-hooked) for way in sums([ways(points) for points in row]))
  else: No bids give these scores in a deal of {tricks-in-deal}.
  do: count-deal

cues:
  points-are-totals: true
  assumes: {bid: "tricks-played=0, to-open=false"}
  shows: {turn-up: upcard=card}
  sayings:
    hand-size={number}, cards-each={number}: "were {number} tricks, round|hand|deal with|of {number} cards, {number} card|cards each, [had|got|dealt] {number} cards each, each|everyone had|got {number} cards, each of us had|got {number} cards, we had|got {number} cards, {number} card round|deal"
    bids 0: bid|said|called none|nothing

examples:
  a game of one card:
    log: |
      players: Dana, Eli, Noa
      options: hand-size=1
      upcard: 9H
      Dana: bids 1
      Eli: bids 0
      Noa: bids 1
      Dana: plays AS
      Eli: plays 3S
      Noa: plays 2H
    scores: {Dana: 0, Eli: 10, Noa: 11}
    winners: [Noa]
  more tricks than cards:
    log: |
      players: Dana, Eli, Noa
      options: hand-size=2
      upcard: 9H
      Dana: bids 3
    breaks: bid
  the bids add up:
    log: |
      players: Dana, Eli, Noa
      position:
      deal: 8
      tricks-played: 0
      trumps: hearts
      Dana bid: 1
      Eli bid: 0
      moves:
      Noa: bids 2
    breaks: hook
  a revoke:
    log: |
      players: Dana, Eli, Noa
      position:
      deal: 2
      tricks-played: 4
      upcard: 9H
      Eli: 5D
      moves:
      Dana: plays AD
      Eli: plays 2H
    breaks: follow-suit
  a bid, with no word of the hands' size:
    log: |
      players: Dana, Eli, Noa
      position:
      tricks-played: 0
      trumps: hearts
      Dana bid: 1
      Eli bid: 0
      moves:
      Noa: bids 2
    verdict: undetermined
  a told hand may not be whole:
    log: |
      players: Dana, Eli, Noa
      position:
      tricks-played: 0
      trumps: hearts
      Dana bid: 1
      Eli bid: 0
      Noa: 2C 5D 9S
      moves:
      Noa: bids 2
    verdict: undetermined
  no deal comes after the last:
    log: |
      players: Dana, Eli, Noa
      position:
      deal: 20
      moves:
      upcard: 2C
    verdict: undetermined
