format: 2
name: euchre
title: [Euchre, Eucre]
about: >
  The North American game for two partnerships, with the 24 cards from nine to ace. The first and third players listed are
  partners. The last deals first, five cards each, and the deal moves to the left.
uses: [trick-deals, upcard]
players: 4
teams: 2

options:
  target: {default: 10, min: 1, max: 100, text: "The first side to reach {target} wins."}
  stick-the-dealer:
    false: The dealer is not stuck, and may pass. If all pass twice, the deal is thrown in and not counted.
    true: The dealer may not pass in the second round.
  dealer-needs-trump:
    false: The dealer may pick the upcard up with any hand.
    true: To pick the upcard up by choice, the dealer must already hold a card that is printed with its suit.
  discard-upcard:
    true: It may be the upcard itself.
    false: It may not be the upcard.
  canadian-loner:
    false: The dealer's partner may order it up like anyone else.
    true: The dealer's partner may order it up only alone.
  lone-defender:
    false: No defender may play alone.
    true: Before the first lead one defender may go alone, and scores 4 for beating the makers.
  lone-lead:
    dealer: The first player on the dealer's left who is not sitting out leads.
    maker: The first player on the dealer's left leads, but against a lone maker the first on that maker's left.

cards:
  playing-cards: {copies: if rank >= 9 then 1 else 0}

zones:
  upcard: {kept-in: card-turned-up}
  discarded: {seen: nobody, ordered: false}

variables:
  maker: {type: player, start: nobody, lasts: deal, say: maker}
  alone: {start: false, each: player, lasts: deal, if-untold: "supposed(alone, if may-be-alone then [false, true] else [false])"}
  calls: {start: 0, lasts: deal, say: passes so far, shown-when: "false"}  # made in this deal, with the one under way
  picked: {type: card, start: nothing, lasts: deal}
  card-turned-up: {type: card, start: nothing, lasts: deal}  # for house rules: `upcard` is emptied when it is taken

tables:
  same-colour: {clubs: spades, spades: clubs, hearts: diamonds, diamonds: hearts}

define:
  tricks-in-deal: 5
  upcard-decides: false
  leads-after-the-dealer: none(players where given(alone) and alone)
  is-bower: rank == 11 and trump != nothing and (suit == trump or same-colour(suit) == trump)
  counts-as: if is-bower then trump else suit
  strength: if not is-bower then rank else if suit == trump then 16 else 15
  sits-out: partner.alone
  may-be-alone: given(maker) and it == maker and empty(trick + partner.won) and not (given(partner.tricks) and partner.tricks > 0)
  offered: first(upcard).suit
  is-calling: not empty(upcard) and (if given(maker) then maker == nobody else given(trumps) and trumps == nothing)
  in-first-round: calls <= size(players)
  is-scorable: scorable(maker) and scorable(maker.team.tricks)
  is-decided: max(players.score) >= target

adaptable:
  is-bower: Whether a card is one of the two highest trumps.

moves:
  turn-up:
    do: |
      inherited
      set card-turned-up to card
  any call:
    take-up: before-play
    pass:
      say: [passes, turns it down]
      do: "if calls >= 2 * size(players): deal-again"
    order:
      tags: [ordering]
      say: orders|picks it up
      may-add: alone
      do: make-trumps(offered, is-alone)
    name:
      tags: [naming]
      say: calls|names {named}
      choose: {named: one of values(suit)}
      may-add: alone
      do: make-trumps(named, is-alone)
  discard:
    say: discards {cards}
    choose: {cards: 1 of hand}
    do: move cards from hand to discarded
  defend:
    say: defends alone
    do: set alone to true

rules:
  make-trump:
    text: >
      One of the spare cards is turned up. From the dealer's left, each player passes or orders it up, which makes its suit
      trumps. If all pass it is out of play, and each in turn passes or calls another suit. {explain(dealer-needs-trump)}
    move: ordering
    require: in-first-round
    else: "{first(upcard)} has been turned down."
    on naming (other-suit):
      require: not in-first-round and named != offered
      else: '{if in-first-round then "Not everyone has passed {first(upcard)} yet." else "{first(upcard)} has been turned down."}'
    on ordering (own-trump):
      when: dealer-needs-trump and in-first-round and player == dealing
      require: any(hand where suit == offered)
      else: "{player} picked {first(upcard)} up, which says that the hand had {offered}."
  stick-the-dealer:
    move: pass
    when: stick-the-dealer
    require: calls < 2 * size(players)
    else: "{player} has dealt, and must call a suit."
  alone:
    text: The maker may go alone, and the partner then plays no card. {explain(canadian-loner)} {explain(lone-defender)}
    move: order
    when: canadian-loner and in-first-round
    require: player != dealing.partner
    else: "{player} is the dealer's partner, and does not go alone."
  discard:
    text: >
      When the upcard is ordered up, the dealer takes it and puts one card away. {explain(discard-upcard)} A dealer who
      sits out need not discard (a reading).
    when: not discard-upcard
    require: picked not in cards
    else: "{player} puts {picked} away again."
  follow-suit: >
    Follow the suit that was led if you can. From the top, trumps run: their own jack, the other jack of their colour, ace,
    king, queen, ten, nine. That other jack no longer belongs to its printed suit. Other suits run from ace down to nine.
  score: >
    {explain(lone-lead)} The highest trump, or else the highest card of the suit led, takes the trick and leads next. The
    makers score 1 for three or four tricks, and for all five 2, or 4 if alone. With fewer, the other side scores 2.
  win: "{explain(target)} {if deals > 0 then explain(deals)}"

steps:
  take-up: |
    let knows-dealer = given(dealing)
    if not empty(upcard): set card-turned-up to first(upcard)
    if given(trumps) and trumps != nothing: move all from upcard into pile  # it may be in the dealer's hand, or played
    inherited
    set calls to supposed(calls, if is-calling then (0..7) where not knows-dealer or right(player, it + 1) == dealing else [0])
    if is-calling and not knows-dealer: set dealing to right(player, calls + 1)
  play-on: |
    if is-calling:
      add 1 to calls
      player must any call
    else: player must play
  make-trumps(chosen, is-alone): |
    set trumps to chosen
    set maker to player
    set alone to is-alone
    if lone-defender: opponents may defend
    if in-first-round:
      set picked to first(upcard)
      move all from upcard to dealing.hand
      if dealing.sits-out: dealing may discard
      else: dealing must discard under discard
      if lone-defender and none(opponents.alone): opponents may defend
    first(around(left(if is-alone and lone-lead == maker then player else dealing)) where not sits-out) goes next
  score-deal: |
    let taken = sum(maker.team.tricks-won)
    if taken < 3: left(maker) scores if any(maker.opponents.alone) then 4 else 2
    else: maker scores if taken < 5 then 1 else if maker.alone then 4 else 2

always:
  The card that was turned up is kept in mind.: empty(upcard) or card-turned-up != nothing
  Someone plays for each side.: all(not (seat.alone and seat.sits-out) for seat in players)

sheet:
  extras: {always: [score-deal, last-trick-to], sometimes: end-deal}
  text: In each deal one side scores.
  follows: [score-deal, is-decided, cards, hand, pile, upcard, discarded, trick, won, play, maker, alone, trumps, is-bower]
  outcomes:
    for: {bidder: players, taken: 0..tricks-in-deal, loners: "subsets([bidder] + (if lone-defender then [left(bidder)] else [])) + [[]]"}
    do: |
      set maker to bidder
      set bidder.tricks to taken
      set left(bidder).tricks to tricks-in-deal - taken
      for seat in loners: set seat.alone to true
      score-deal
  require: row in outcomes or distinct(row) == [0]
  else: 'A deal gives a side {join(["{points}" for points in sorted(distinct(flatten(outcomes))) if points != 0], " or ")}{if all(0 in each for each in outcomes) then ", and the other nothing" else ""}.'
  do: "if distinct(row) != [0]: count-deal"

cues:
  points-are-totals: true
  moves:
    name: call, name, named, make, take
    name-alone: call, name, named, make, take
    pass: pass
  nouns:
    JC if clubs: right bower, the right [bower]
    JD if diamonds: right bower, the right [bower]
    JH if hearts: right bower, the right [bower]
    JS if spades: right bower, the right [bower]
    JS if clubs: left bower, the left [bower]
    JH if diamonds: left bower, the left [bower]
    JD if hearts: left bower, the left [bower]
    JC if spades: left bower, the left [bower]
  tricks: {apart: 11}
  untold: {discard: "order, order-alone"}
  position: {maker: maker}
  stands-for:
    deal: "dealing={player}"
    name: "trumps={named}, maker={player}"
    name-alone: "trumps={named}, maker={player}, alone=true"
  sayings:
    orders it up: "order|orders|ordered|picks|picked it|him|her|me up, orders|ordered up, told|tells him|her|me|dealer to pick it up, said pick it up, assists, assisted"
    orders it up alone: "orders|ordered|picks|picked [it|him|her|me] up [and] [went|goes] alone"
    calls {suit}: "called|made|named {suit} [as] trump"
    calls {suit} alone: "called|made|named {suit} [trump] and alone"
    passes: turned it down
  in-turn: pass

examples:
  the left bower is a trump:
    log: |
      players: Dana, Eli, Noa, Omer
      Eli: holds JH JD AH KS 9C
      upcard: 9H
      Dana: passes
      Eli: orders it up alone
      Omer: discards ?
      Dana: plays KH
      Eli: plays JD
      Noa: plays TH
      Eli: plays JH
  the makers are euchred:
    log: |
      players: Dana, Eli, Noa, Omer
      position:
      totals: Dana 9, Eli 8
      trumps: clubs
      maker: Dana
      Dana tricks: 2
      Eli tricks: 1
      Noa tricks: 0
      Omer tricks: 1
      moves:
      Dana: plays AC
      Eli: plays JS
      Noa: plays 9D
      Omer: plays TD
    scores: {Dana: 9, Eli: 10, Noa: 9, Omer: 10}
    winners: [Eli, Omer]
  a call in the first round:
    log: |
      players: Dana, Eli, Noa, Omer
      upcard: 9H
      Dana: calls spades
    breaks: make-trump
  the suit that was turned down:
    log: |
      players: Dana, Eli, Noa, Omer
      position:
      tricks-played: 0
      upcard: 9H
      calls: 4
      moves:
      Dana: calls hearts alone
    breaks: make-trump
  the dealer is stuck:
    log: |
      players: Dana, Eli, Noa, Omer
      options: stick-the-dealer=true
      position:
      tricks-played: 0
      upcard: 9H
      calls: 7
      moves:
      Omer: passes
    breaks: stick-the-dealer
  the dealer's partner must go alone:
    log: |
      players: Dana, Eli, Noa, Omer
      options: canadian-loner=true
      upcard: 9H
      Dana: passes
      Eli: orders it up
    breaks: alone
  the upcard is put away:
    log: |
      players: Dana, Eli, Noa, Omer
      options: discard-upcard=false
      upcard: 9H
      Dana: orders it up
      Omer: discards 9H
    breaks: discard
  the left bower does not follow its printed suit:
    log: |
      players: Dana, Eli, Noa, Omer
      position:
      tricks-played: 1
      trumps: hearts
      Eli: JD 9D
      moves:
      Dana: plays AD
      Eli: plays JD
    breaks: follow-suit
