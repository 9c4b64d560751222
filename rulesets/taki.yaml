format: 2
name: taki
title: [Taki, Super Taki]
about: >
  By Haim Shafir. Players match the top card by colour or figure, a taki card lets out a whole colour, and whoever is
  out first wins. There is no plain 2, so R2 is the red +2.
uses: [last-card, four-colours]
players: 2..10

options:
  hand-size: {default: 8}
  deals: {default: 1}
  fine: {default: 4}
  open-taki:
    true: A run that is not closed, or that ends on a taki card, stays open, and the next player may go on with it.
    false: A run ends with its player's turn.
  finish-on-plus:
    false: Nobody goes out on a plus, but picks up a card.
    true: The last card may be a plus.
  threes:
    true: The pack has two +3 cards and two breakers.
    false: The pack has no +3 cards and no breakers.

values:
  digit: [1, 3, 4, 5, 6, 7, 8, 9]
  symbol:
    plus-two: {short: ["2", "+2"], say: [plus two, plus 2]}
    stop: {short: S}
    direction: {short: D, say: [change direction, reverse]}
    plus: {short: P}
    taki: {short: T}

cards:
  numbers: {each: [colour, digit], copies: 2}
  actions: {each: [colour, symbol], copies: 2}
  wilds:
    list:
      change-colour: {copies: 4, say: [change-colour, change color, switch colour, switch color]}
      super-taki: {copies: 2, say: [super-taki, supertaki]}
      king: {copies: 2}
      plus-three: {copies: if threes then 2 else 0, say: [plus-three, plus 3, "+3"]}
      breaker: {copies: if threes then 2 else 0}

variables:
  # The colour of a run that is open, and whether the player who has the turn is laying it.
  run: {type: colour, start: nothing, lasts: deal, say: open taki, if-untold: "supposed(run, likely-runs)"}
  running: {start: false, lasts: deal, if-untold: false}
  in-run: {start: false, if-untold: false}  # the top card was laid in a run
  crowned: {start: false, if-untold: false}  # may play again after a king
  threatened: {start: false, lasts: deal, if-untold: false}  # a +3 waits for its breaker

define:
  fines: inherited + ([3] where last(discards + upcard).debt == 0)
  wild: it in wilds
  may-reverse: true
  names-suit: it in [change-colour, super-taki]
  is-taki: symbol == taki or it == super-taki
  # A position need not show the taki card that began a run.
  may-be-in-run: all(each.is-taki or each.colour == last(discards + upcard).colour for each in last(discards + upcard, 2))
  likely-runs: >
    if last(discards + upcard).is-taki then [last(discards + upcard).colour]
    else distinct([nothing, if may-be-in-run then last(discards + upcard).colour else nothing])
  figure: if is-taki then 20 else if it in numbers then digit else if it in actions then 10 + position(values(symbol), symbol) else -1
  debt: if symbol == plus-two then 2 else 0
  passes-on: symbol == plus-two or it == king
  calls-early: inherited or threatened  # a breaker is played out of turn
  keeps-turn: top(upcard).symbol == plus or (top(upcard).symbol == stop and size(players) == 2)
  goes-out: empty(hand) and (top(upcard) != breaker or threatened) and (top(upcard).symbol != plus or finish-on-plus)

adaptable:
  act: What a card does, when it is played alone or ends a run. Change this rather than `take-effect`. It does not run for a king, a +3, a breaker, a player's last card or the card that is turned up.

moves:
  close:
    say: closes|closed [the] taki
    under: taki
    listed: not empty(upcard) and (top(upcard) != change-colour or named != nothing or empty(hand))
    do: |
      if not top(upcard).is-taki: set run to nothing
      if running: end-run

rules:
  start: "{explain(hand-size)} The top card of the pile is turned up. It has no effect, and on a colourless one anything may be played (a reading)."
  match: >
    A card that is played has the colour in force or the top card's figure, or has no colour. A stop passes over the
    next player, and a change of direction turns play round. After a plus its player takes another turn.
    {explain(finish-on-plus)} After a king its player may play any card, or pass, or pick up one (a reading).
  colour: Whoever plays a change of colour names the colour. A super taki is a taki of the colour in force, and names one only if there is none.
  taki:
    text: >
      After a taki card its player may lay more cards of that colour, perhaps ending on a colourless one, and then closes
      the run. Only its last card takes effect. {explain(open-taki)} A +2 at its end closes it (a reading).
    move: play
    when: running
    require: card.wild or card.colour == run or keeps-turn
    else: "{card} is no part of a {run} run."
  drawn-card: null
  drawing: A player who does not play picks up one card, and that ends the turn. An empty pile is made anew from the cards under the top one.
  penalty: After a +2 the next player picks up 2, or plays a +2 and passes on the sum, or cancels it with a king.
  plus-three:
    text: >
      {explain(threes)} {if threes then "After a +3 all the others pick up 3, unless one of them at once plays a breaker:
      then its player does. Whoever plays a breaker at any other time picks up 3. Play goes on from the card under
      them (a reading)." else ""}
    move: play
    when: threatened
    require: card == breaker
    else: "{card} is no answer to a +3."
  win: The last card ends the deal, and its player scores 1. {explain(deals)}

steps:
  turn: |
    if running or crowned: calls
    if running:
      unless player may play or close: end-run
    else if crowned:
      set crowned to false
      player may play or pass or pick-up
    else: inherited
  picked-up(count): player may pass
  hand-on: |
    set in-run to card.is-taki or run != nothing
    set running to card.is-taki or (run != nothing and card.colour == run)
    if card == super-taki: set named to covered
    set run to if running then in-force else nothing
    if not running: inherited
  take-effect(played): |
    if played == change-colour and in-run:  # it may be closed before the colour is named, or after
      calls
      player may close
    if played == change-colour or (played == super-taki and named == nothing): name-suit(player)
    if played == king: set crowned to true
    if running and empty(hand): set running to false
    if running: set run to in-force
    else if in-run:
      calls
      player may close
    if running or played == king: player goes next
    else if played in [plus-three, breaker]: three(played)
    else: act(played)
  act(played): |
    if played.symbol == stop: skip-next
    if played.symbol == direction: turn-back
    if played.symbol == plus: player goes next
  end-run: |
    set running to false
    if not open-taki or top(upcard).debt > 0: set run to nothing
    set after(player).owes to top(upcard).debt
    act(top(upcard))
  three(played): |
    move last(discards, 1) from discards to upcard
    move played from upcard to discards
    if top(upcard).wild or empty(upcard): set named to covered
    if threatened: set turn.owes to 3
    else if played == breaker: set owes to 3
    else:
      set threatened to true
      calls
      unless others may play:
        for victim in others: set victim.owes to 3
    if played == plus-three or not threatened:
      set threatened to false
      calls
      each of (players where owes > 0) must pick-up under plus-three
      after(player) goes next
  go-out: |
    set running to false
    if in-run: player may close
    inherited
  name-suit(namer): |
    calls
    namer must choose under colour

sheet:
  extras: {always: [score-deal, end-deal]}
  follows: [cards, hand, pile, discards, upcard, owes, play, turn, game-is-over, goes-out]
  text: Whoever goes out scores 1.
  require: min(row) == 0 and sum(row) == 1
  else: Just one player scores 1.
  do: count-row

cues:
  nouns: {plus-two: +2, change-colour: "change|changed colour|color, colour|color change|changer"}
  named-by: {holds: colour, play: symbol}
  sayings:
    closes the taki: {en: "closed [it|the taki]", he: "סגר|סגרה|סגרתי [את] [הטאקי|טאקי]"}
    calls last card: {en: "said|called|shouted last card", he: "אמר|אמרה|הכריז|הכריזה קלף אחרון"}

examples:
  only the last card of a run counts:
    log: |
      players: Dana, Eli, Noa
      start: R5
      Dana: plays RT, plays R2, plays RS, closes taki
      Noa: plays GS
      Eli: plays G2
      Noa: plays king, plays B7
  a run is left open:
    log: |
      players: Dana, Eli, Noa
      start: R5
      Dana: plays RT, plays R3
      Eli: plays R4, plays R9, closes taki
  no card is turned up:
    log: |
      players: Dana, Eli
      Dana: plays R7
    breaks: start
  neither colour nor figure:
    log: |
      players: Dana, Eli
      start: R5
      Dana: plays G7
    breaks: match
  no colour is named:
    log: |
      players: Dana, Eli
      start: R5
      Dana: plays change-colour
      Eli: plays G7
    breaks: colour
  a run changes colour:
    log: |
      players: Dana, Eli
      start: R5
      Dana: plays super-taki, plays R7, plays G7
    breaks: taki
  a +2 is ignored:
    log: |
      players: Dana, Eli
      start: R5
      Dana: plays R2
      Eli: plays R7
    breaks: penalty
  a +3 is broken:
    log: |
      players: Dana, Eli, Noa
      start: R5
      Dana: plays plus-three
      Noa: plays breaker
      Dana: picks up 3
      Eli: plays G5
  a +3 is ignored:
    log: |
      players: Dana, Eli, Noa
      start: R5
      Dana: plays plus-three
      Eli: plays R7
    breaks: plus-three
  a run is closed after a change of colour, and after the last card:
    log: |
      players: Dana, Eli
      options: hand-size=3
      start: R5
      Dana: plays RT, plays change-colour, chooses blue, closes taki
      Eli: plays BT, plays B1, plays B3, closes taki
    scores: {Dana: 0, Eli: 1}
  no card follows a king:
    log: |
      players: Dana, Eli, Noa
      start: R5
      Dana: plays king, passes
      Eli: plays king, picks up 1
      Noa: plays G3
  a call comes before the cards for a breaker:
    log: |
      players: Dana, Eli
      options: hand-size=2
      start: R5
      Dana: plays breaker, calls last card, picks up 3
  a call comes before a breaker out of turn:
    log: |
      players: Dana, Eli, Noa
      options: hand-size=2
      start: R5
      Dana: plays plus-three
      Noa: calls last card, plays breaker
      Dana: picks up 3
  a call comes before the run is closed:
    log: |
      players: Dana, Eli
      options: hand-size=3
      start: R5
      Dana: plays RT, plays change-colour, chooses blue, calls last card, closes taki
  a card is picked up though any would do:
    log: |
      players: Dana, Eli
      options: must-play=true
      start: R5
      Dana: plays king
      Eli: picks up 1
    breaks: must-play
