format: 2
name: hanabi
title: Hanabi
about: >
  By Antoine Bauza. The players see every hand but their own, and together build a firework from 1 to 5 in each suit.
  The places in a hand are numbered from 1, and a drawn card takes the place of the one that left.
players: 2..6

options:
  discard-at-eight:
    values:
      false: Nobody may discard while all eight clue tokens are there.
      true: A player may discard with all eight clue tokens there, and regains none.
  strikeout:
    values:
      zero: A third strike makes the score 0.
      keep: After a third strike, the cards stacked still count.
  empty-clues:
    values:
      false: A clue must touch a card.
      true: A clue may touch no card.
  deck-plays:
    values:
      false: Cards are played from the hand only.
      true: The last card of the deck may be played blind.
  extra-cards: {default: 0, min: -1, max: 1, text: "Each hand has {extra-cards} cards more than usual."}
  suits:
    default: 5
    min: 3
    max: 6
    text: >
      There are {suits} suits, the special ones among them. One plain suit is red; further ones add blue, green, yellow,
      purple and teal, in that order.
  rainbow-suit:
    values:
      false: No suit is rainbow.
      true: One suit is rainbow. Every colour clue touches it, and it has no clue of its own.
  black-suit:
    values:
      false: No suit is black.
      true: One suit is black, and has just one card of each number.
  white-suit:
    values:
      false: No suit is white.
      true: One suit is white. No colour clue touches it.
  pink-suit:
    values:
      false: No suit is pink.
      true: One suit is pink. Every number clue touches it.
  brown-suit:
    values:
      false: No suit is brown.
      true: One suit is brown. No number clue touches it.
  omni-suit:
    values:
      false: No suit is omni.
      true: One suit is omni. Every clue touches it, and it has no clue of its own.
  null-suit:
    values:
      false: No suit is null.
      true: One suit is null. No clue touches it.

values:
  colour:
    red: {short: R, paint: "#c62828"}
    yellow: {short: Y, paint: "#e0a800"}
    green: {short: G, paint: "#2e7d32"}
    blue: {short: B, paint: "#1565c0"}
    purple: {short: P, paint: "#7b1fa2"}
    teal: {short: T, paint: "#00838f"}
    black: {short: K, paint: "#212121"}
    rainbow: {short: M, paint: "#ef6c00"}
    pink: {short: I, paint: "#d81b60"}
    white: {short: W, paint: "#78909c"}
    brown: {short: N, paint: "#6d4c41"}
    omni: {short: O, paint: "#3949ab"}
    nil: {short: U, say: ["null", nil], paint: "#616161"}
  rank: 1..5
  hint:
    {red: {}, yellow: {}, green: {}, blue: {}, purple: {}, teal: {}, black: {}, pink: {}, brown: {},
     ones: {short: 1}, twos: {short: 2}, threes: {short: 3}, fours: {short: 4}, fives: {short: 5}}

cards:
  fireworks:
    each: [colour, rank]
    copies: if not is-in-play(colour) then 0 else if colour == black then 1 else copies-of(rank)

zones:
  pile: {shuffled: true}
  hand: {each: player, seen: others, places: 6}
  stacked: {}
  discards: {}

variables:
  tokens: {start: most-tokens, say: tokens}
  strikes: {start: 0, say: strikes}
  last-turns: 0  # turns taken since the last card was drawn
  dealt: {start: 0, if-untold: 0}
  given-up: {start: false, if-untold: false}
  numbers: {type: list of number, each: player}  # how far down the deck each place's card lay, from 0

tables:
  hand-for: {2: 5, 3: 5, 4: 4, 5: 4, else: 3}
  copies-of: {1: 3, 5: 1, else: 2}
  is-in-play:
    red: plain-suits >= 1
    blue: plain-suits >= 2
    green: plain-suits >= 3
    yellow: plain-suits >= 4
    purple: plain-suits >= 5
    teal: plain-suits >= 6
    black: black-suit
    rainbow: rainbow-suit
    pink: pink-suit
    white: white-suit
    brown: brown-suit
    omni: omni-suit
    nil: null-suit
    else: true  # a suit that a variant adds
  number-named: {ones: 1, twos: 2, threes: 3, fours: 4, fives: 5, else: 0}
  suit-named:
    {red: red, yellow: yellow, green: green, blue: blue, purple: purple, teal: teal, black: black, pink: pink,
     brown: brown, else: nothing}

define:
  hand-size: hand-for(size(players)) + extra-cards
  filled: '[place for place in 1..hand-size if not empty(item(hand, place))]'
  plain-suits: suits - size([black-suit, rainbow-suit, pink-suit, white-suit, brown-suit, omni-suit, null-suit] where it)
  suits-in-play: '[suit for suit in values(colour) if is-in-play(suit)]'
  most-points: size(values(rank)) * size(suits-in-play)
  names-one-of(named, some): number-named(named) > 0 or any(suit == suit-named(named) for suit in some)
  clues: '[named for named in values(hint) if names-one-of(named, suits-in-play)]'
  touched: >
    if number-named(clue) > 0 then colour in [pink, omni] or (rank == number-named(clue) and colour not in [brown, nil])
    else colour in [rainbow, omni] or colour == suit-named(clue)
  top-rank: max(values(rank))
  most-tokens: 8
  most-strikes: 3
  is-lost: strikes >= most-strikes
  fits(played): played.rank == size(stacked where colour == played.colour) + 1
  # By the top cards, since a layout may leave out those under them.
  heights: sum(max(firework.rank) for firework in groups(stacked, by = colour))
  is-played-out: size(stacked) == most-points or is-lost or last-turns >= size(players)
  is-last-of-deck(number): deck-plays and size(pile) == 1 and number == dealt

adaptable:
  hand-for: The size of a hand, by the number of players.
  copies-of: How many cards of each number a suit has.
  is-in-play: Whether a suit is in the deck.
  suit-named: The suit that a colour clue names. A new clue needs a row here, and a value under 'hint'.
  touched: Whether the clue touches a card.
  fits: Whether a played card is stacked.
  most-tokens: How many clue tokens there are.
  most-strikes: How many strikes lose the game.
  is-played-out: Whether the game is over.

always:
  No clue token is made or owed.: tokens >= 0 and tokens <= most-tokens
  A hand fits its places.: all(hand-size <= size([place for place in each.hand]) for each in players)
  Each clue names a number or a suit.: all(names-one-of(named, values(colour)) for named in values(hint))

moves:
  play:
    tags: [action]
    say: plays {card} from [place] {place}
    choose: {place: one of filled, card: "random of item(hand, place)"}
    do: |
      if place in filled:
        play-from(card, item(hand, place))
        draw(player, place)
  discard:
    tags: [action, any-discard]
    say: discards {card} from [place] {place}
    choose: {place: one of filled, card: "random of item(hand, place)"}
    do: 'if place in filled: discard-from(card, place)'
  clue:
    tags: [action, any-clue]
    say: tells {target} {clue} at {places}
    choose: {target: one of others, clue: one of clues, places: some of target.filled}
    do: spend-token
  empty-clue:
    tags: [action, any-clue]
    same-as: clue
    say: tells {target} no {clue}
    choose: {target: one of others, clue: one of clues}
    do: spend-token
  play-blind:
    tags: [action]
    same-as: play
    say: plays {card} from the deck
    choose: {card: random of pile}
    do: play-from(card, pile)
  # Programs name a card by its number in the deck, and do not say which cards a clue touched.
  play-by-number:
    tags: [action]
    listed: false
    same-as: play
    say: plays card {number}
    choose: {number: any number from 0}
    means: &numbered
      place: position(numbers, number)
      card: if place in filled then first(item(hand, place)) else first(pile)
    do: |
      let place = position(numbers, number)
      if is-last-of-deck(number): play-from(first(pile), pile)
      else if place in filled:
        play-from(first(item(hand, place)), item(hand, place))
        draw(player, place)
  discard-by-number:
    tags: [action, any-discard]
    listed: false
    same-as: discard
    say: discards card {number}
    choose: {number: one of numbers}
    means: *numbered
    do: |
      let place = position(numbers, number)
      if place in filled: discard-from(first(item(hand, place)), place)
  clue-without-places:
    tags: [action, any-clue]
    listed: false
    same-as: clue
    say: tells {target} {clue}
    choose: {target: one of others, clue: one of clues}
    do: spend-token

rules:
  clue:
    text: >
      A clue spends a token and goes to another player. It names a colour or a number, and every card in that hand
      which has it. {explain(empty-clues)}
    move: any-clue
    require: tokens > 0 and target != player
    else: '{if target == player then "{player} cannot be told their own cards." else "No clue token is left."}'
    checks:
      in-play:
        move: any-clue
        require: clue in clues
        else: No suit in this game is {clue}.
      truthful:
        move: clue
        for: place in distinct(target.filled + places)
        require: >
          if place in places then place in target.filled and none(item(target.hand, place) where not touched)
          else none(item(target.hand, place) where touched)
        else: The clue says that {target}'s card {place} is {if place in places then "" else "not"} among the {clue}.
      touches-nothing:
        move: empty-clue
        for: place in target.filled
        require: empty-clues and none(item(target.hand, place) where touched)
        else: The clue says that {target} has no {clue}.
      touches-something:
        move: clue-without-places
        require: empty-clues or any(flatten(target.hand) where touched)
        else: "{target} has no {clue}: the hand is {flatten(target.hand)}."
  discard-tokens:
    text: Discarding regains a clue token. {explain(discard-at-eight)}
    move: any-discard
    require: tokens < most-tokens or discard-at-eight
    else: All eight tokens were there.
  own-card:
    text: A player plays or discards a card from their own hand, and then draws one if any is left. {explain(deck-plays)}
    move: [play, discard]
    require: place in filled
    else: "{player} has no card in place {place}."
    checks:
      played-by-number:
        move: play-by-number
        require: position(numbers, number) in filled or is-last-of-deck(number)
        else: Card {number} of the deck is not in {player}'s hand.
      discarded-by-number:
        move: discard-by-number
        require: position(numbers, number) in filled
        else: Card {number} of the deck is not in {player}'s hand.
      blind:
        move: play-blind
        require: is-last-of-deck(dealt)
        else: The deck has {size(pile)} cards.
  play:
    text: >
      A card that is the next of its colour is stacked, and a 5 regains a token, up to eight. Any other is lost and is a
      strike, which is legal.
  win:
    text: >
      The game ends when every firework is complete, on the third strike, or when everyone has had one turn after the
      last card was drawn. Everyone scores the cards stacked. {explain(strikeout)} Nobody wins a game that is abandoned.

claims:
  abandoned:
    by: nobody
    say: "[the] game [is] abandoned"
    do: |
      if not is-played-out: set given-up to true
      end the game

steps:
  set-up: |
    for holder in players:
      for place in 1..hand-size: draw(holder, place)
  take-up: |
    for uppermost in stacked:  # a position may give just the top card of each firework
      move fireworks where colour == uppermost.colour and rank < uppermost.rank and it not in stacked
        from pile to stacked
    for holder in players: set holder.numbers to []
    set-up
    if not empty(pile): set last-turns to 0
  turn: |
    let is-last-round = empty(pile)
    player must any action
    if is-last-round: add 1 to last-turns
  draw(holder, place): |
    if not empty(pile):
      move 1 from pile to item(holder.hand, place)
      set holder.numbers to first(holder.numbers, place - 1) + [dealt] + last(holder.numbers, size(holder.numbers) - place)
      add 1 to dealt
  play-from(played, source): |
    if fits(played):
      move played from source to stacked
      if played.rank == top-rank: regain-token
    else:
      move played from source to discards
      add 1 to strikes
  discard-from(discarded, place): |
    move discarded from item(hand, place) to discards
    regain-token
    draw(player, place)
  spend-token: set tokens to max(tokens - 1, 0)
  regain-token: set tokens to min(tokens + 1, most-tokens)

scoring:
  score: if strikeout == zero and is-lost then 0 else heights
  may-claim: is-lost and claimed == score
  ends: is-played-out
  winners: if is-lost or given-up then [] else players

cues:
  moves:
    play: play
    discard: discard
    clue: tell, give
  sayings:
    tokens=0: "no [clue|hint] token|tokens [left], no clues|hints left, out of [clue|hint] tokens"
  filler: place, places, slot, slots, position, positions

examples:
  a clue and two cards:
    log: |
      players: Ann, Ben
      Ann: tells Ben 1 at 2 4
      Ben: plays R1 from 2
      Ann: discards Y3 from 1
      Ben: plays G1 from 4
    scores: {Ann: 2, Ben: 2}
  a false clue comes out later:
    log: |
      players: Ann, Ben
      Ann: tells Ben red at 1
      Ben: plays B1 from 1
    breaks: clue
  a colour clue touches a rainbow card:
    log: |
      players: Ann, Ben
      options: suits=6, rainbow-suit=true
      Ann: tells Ben red at 1
      Ben: plays M1 from 1
    scores: {Ann: 1, Ben: 1}
  a number clue does not:
    log: |
      players: Ann, Ben
      options: suits=6, rainbow-suit=true
      Ann: tells Ben 1 at 1
      Ben: plays M3 from 1
    breaks: clue
  only the top cards are given:
    layout: |
      players: Ann, Ben
      stacked: R3 G2
      strikes: 0
    scores: {Ann: 5, Ben: 5}
  a discard with eight tokens:
    log: |
      players: Ann, Ben
      Ann: discards Y3 from 1
    breaks: discard-tokens
  a sixth place:
    log: |
      players: Ann, Ben
      Ann: plays R1 from 6
    breaks: own-card
