format: 2
name: uno
title: Uno
about: >
  Published by Mattel. Players match the top card by colour, number or symbol, and whoever is out first scores the
  cards that the others still hold.
uses: [last-card, points-race, four-colours]
players: 2..10

options:
  target: {default: 500}
  stacking:
    false: Stacking draw twos or wild draw fours is not played.
    true: A draw two may go on a draw two, and a wild draw four on another, in place of picking up. The next player owes the sum.
  wild-four:
    challenge: A wild draw four is meant for a hand without the colour in force, but a bluff is no fault. Its victim may challenge it.
    strict: A wild draw four may be played only from a hand without the colour in force. There are no challenges.
  pick-up-until-fit:
    false: A player who does not play picks up one card, and then plays that very card or passes.
    true: "A player who does not play picks up card after card, and plays the last of them (a reading: one that fits may be kept)."
  jump-in:
    false: Jumping in with the twin of the top card is not played.
    true: "Between turns, anyone may play the twin of the top card, and play goes on from there (a reading: no wild, and not while cards are owed)."
  seven-zero:
    false: Swapping hands on a 7 and passing them on at a 0 is not played.
    true: Whoever plays a 7 swaps hands with another player. On a 0, every hand moves on in the direction of play.

values:
  digit: 0..9
  symbol:
    skip: {short: S}
    reversal: {short: R, say: reverse}
    draw-two: {short: D, say: [draw two, draw 2, plus two]}

cards:
  numbers: {each: [colour, digit], copies: if digit == 0 then 1 else 2}
  actions: {each: [colour, symbol], copies: 2}
  wilds:
    copies: 4
    list:
      W: {say: [W, wild]}
      W4: {say: [W4, wild draw four, wild draw 4, wild four, draw four, plus four]}

zones:
  passing: {each: player, seen: nobody, ordered: false}

variables:
  challenged: {start: false, if-untold: false}
  bluffed: {start: false, if-untold: false}
  # Who played the latest wild draw four and on which colour, until that hand takes in a card; and who challenged it.
  four-by: {type: player, start: nothing, if-untold: nothing}
  four-on: {type: colour, start: nothing, lasts: deal, if-untold: nothing}
  four-doubter: {type: player, start: nothing, if-untold: nothing}

define:
  fines: inherited + ([6] where last(discards + upcard).debt == 4)
  wild: it in wilds
  may-reverse: true
  asks-of-hands: inherited or wild-four == strict
  figure: if it in numbers then digit else if it in actions then 10 + position(values(symbol), symbol) else -1
  debt: if it == W4 then 4 else if symbol == draw-two then 2 else 0
  points: if it in numbers then digit else if it in actions then 20 else 50
  passes-on: stacking and debt > 0 and debt == top(upcard).debt and none(players where empty(hand))
  most-picks: if pick-up-until-fit then 0 else 1
  calls-early: it == player or jump-in
  telltales: if four-by == nobody or four-on == nothing then [] else seen(four-by.hand) where colour == four-on

moves:
  start:
    do: |
      move card from pile to upcard
      if card == W4: move card from upcard into pile
  pick-up:
    do: |
      if player == four-by: set four-on to nothing
      inherited
  call: {say: calls|says uno, under: uno}
  catch: {under: uno, choose: {caught: one of others under uno}}
  challenge:
    say: challenges
    do: |
      too-late
      let accused = first(reversed(round-from(player) - [player]))
      set challenged to true
      set four-by to accused
      set four-doubter to player
      calls
      accused must show under show
      set challenged to false
      if bluffed:
        set accused.owes to owes
        set owes to 0
        player goes next
      else: add 2 to owes
      calls
      (if bluffed then accused else player) must pick-up under penalty
      set four-doubter to nothing
      set four-on to nothing
  swap:
    say: swaps [hands] with {other}
    choose: {other: one of others under seven-zero}
    do: |
      move all from hand to other.passing
      move all from other.hand to passing

rules:
  start: >
    {explain(hand-size)} The top card of the pile is turned up; a wild draw four goes back for another. A skip or a
    draw two falls on the first player. On a reverse the dealer starts, anticlockwise. On a wild the first player
    names the colour. The deal moves to the left (a reading).
  match: >
    A card that is played has the colour in force, or the top card's number or symbol, or is wild. A skip passes over
    the next player. A reverse turns the direction, and with two players it is a skip.
  colour: After either wild its player names the colour, unless it was their last card.
  drawn-card:
    text: "{explain(pick-up-until-fit)} An empty pile is made anew from the cards under the top one."
    on pass (early): {require: picks-left <= 0, else: "{player} passes without having found a card to play."}
  penalty: After a draw two the next player picks up 2, and after a wild draw four 4. That ends their turn. {explain(stacking)}
  wild-four:
    text: >
      {explain(wild-four)} {if wild-four == strict then "" else "The hand is then shown. A bluffer picks up what is owed,
      and the challenger takes a turn. Otherwise the challenger picks up 2 more than is owed. The named colour stands."}
    move: play
    when: card == W4 and wild-four == strict and in-force != nothing
    require: none(hand where colour == in-force)
    else: "{player} played {card}, which says that the hand had no {in-force} card."
  last-card: null
  uno:
    text: >
      A player who plays down to one card calls uno, just before the card or after it. Silence is no fault, but until
      the next play, pick-up or challenge, anyone else may catch it. {explain(fine)}
    move: catch
    require: caught.silent
    else: >
      {if caught.called then "{caught} has called." else "{caught} has not just played down to one card."}
  jump-in:
    move: play
    when: jump-in and player != turn and not empty(upcard)
    require: card == top(upcard) and not card.wild
    else: "{player} plays {card} on {upcard}, out of turn."
  seven-zero: "{explain(seven-zero)}"
  show: >
    The last card ends the deal, though the next player still picks up for it. The others show their whole hands, as
    does a player who is challenged.
  score: >
    Numbers count their face value; skip, reverse and draw two 20; wilds 50. {explain(scoring)} {explain(target)}
    {if deals > 0 then explain(deals)}

steps:
  open-play: |
    let turned = top(upcard)
    if turned.symbol == skip: left(opener) goes next
    if turned.symbol == reversal:
      reverse
      right(opener) goes next
    set opener.owes to turned.debt
    if turned == W: name-suit(opener)
  turn: |
    if not jump-in or owes > 0 or picked > 0: inherited
    else:
      calls
      unless others may play: inherited
  answer: |
    if top(upcard) == W4 and wild-four != strict: player must play or pick-up or challenge under penalty
    else: inherited
  name-suit(namer): |
    calls
    namer must choose under colour
  take-effect(played): |
    if played == W4:
      set four-by to player
      set four-on to if given(covered) then covered else nothing
    inherited
    if played.symbol == reversal: turn-back
    if played.symbol == skip or (played.symbol == reversal and size(players) == 2): skip-next
    if seven-zero and played in numbers and played.digit in [0, 7]:
      set four-on to nothing
      calls
      if played.digit == 7: player must swap under seven-zero
      else:
        for giver in players: move all from giver.hand to after(giver).passing
      for taker in players where not empty(passing):
        move all from taker.passing to taker.hand
        set taker.called to false
      too-late
  note-shown: |
    if challenged: set bluffed to supposed(covered, values(colour)) in cards.colour
    else: inherited
  score-deal: |
    if scoring == winner: inherited
    else:
      for seat in players: seat scores seat.shown

scoring:
  prospects: 7 * size(seen(hand) where wild) - 10 * (size(hand) + owes + (if silent then fine else 0))

remarks:
  bluff:
    when: wild-four != strict and not empty(telltales)
    text: >
      {four-by} played a wild draw four on {four-on} while holding {telltales}. That is a bluff: it is no fault, but
      the next player may challenge it instead of picking up. A table that plays wild-four=strict forbids it.
  challenge-open:
    when: challenged and four-doubter != nobody
    text: >
      {four-by} now shows the hand. {if empty(telltales) then "If it has a card of the colour that was in force," else "So"}
      {four-by} picks up {four-doubter.owes} and {four-doubter} takes a turn{if empty(telltales) then
      "; if not, {four-doubter} picks up {four-doubter.owes + 2} and loses the turn" else ""}.
  challenge-settled:
    when: not challenged and four-doubter != nobody
    text: >
      {if bluffed then "The challenge succeeds: {four-by} picks up {four-by.owes}, and {four-doubter} takes a turn."
      else "The challenge fails: {four-doubter} picks up {four-doubter.owes}, and loses the turn."}

sheet:
  extras: {always: [score-deal, end-deal]}
  follows: [cards, hand, pile, discards, upcard, owes, play, turn, game-is-over, passing, points]
  text: "{explain(scoring)}"
  define: {least: sum(every-card.points where it < 0), most: sum(every-card.points where it > 0)}
  require: min(row) >= least and 0 in row and sum(row) <= most and (scoring == own or size(row where it != 0) <= 1)
  else: >
    {if min(row) < least then "Nobody can score {min(row)}." else if sum(row) > most then "All the cards together count {most}."
    else if scoring == own then "Whoever went out scores 0." else "Only the player who went out scores."}
  do: count-row

cues:
  moves:
    challenge: challenged
  nouns:
    W: wild card, colour|color change, joker
    W4: "[wild] +4, wild plus four|4, plus 4, draw 4"
    draw-two: +2, plus 2, pick up two|2
  untold: {pass: pick-up}
  named-by: {holds: colour, play: symbol}
  sayings:
    stacking=true: "[play|played] with stacking, allow|allowed stacking, stacking is|was allowed"
    calls uno: said|called|shouted|yelled uno

examples:
  a bluff is challenged:
    log: |
      players: Dana, Eli, Noa
      start: R5
      Dana: plays RD
      Eli: picks up 2
      Noa: picks up 1, passes
      Dana: plays W4, chooses green
      Eli: challenges
      Dana: shows R1 Y3 G3 G8 BS
      Dana: picks up 4
      Eli: plays G2
  a silent player is caught, and goes out later:
    log: |
      players: Dana, Eli
      options: hand-size=2, deals=1
      start: R5
      Dana: plays R7
      Eli: catches Dana
      Dana: picks up 2
      Eli: calls uno, plays RS
      Eli: plays R1
      Dana: shows W B9 GD
    scores: {Dana: 0, Eli: 79}
  a hand's worth:
    layout: |
      players: Dana, Eli
      Eli: R7 BS W4
    points: 77
  a wild draw four cannot start:
    log: |
      players: Dana, Eli
      start: W4
      Dana: plays B7
    breaks: start
  neither colour nor number:
    log: |
      players: Dana, Eli
      start: R5
      Dana: plays G7
    breaks: match
  no colour is named:
    log: |
      players: Dana, Eli
      start: R5
      Dana: plays W
      Eli: plays R1
    breaks: colour
  another card than the one picked up:
    log: |
      players: Dana, Eli
      start: R5
      Dana: picks up 1
      Dana: draws G1
      Dana: plays R2
    breaks: drawn-card
  a draw two on a draw two:
    log: |
      players: Dana, Eli
      start: R5
      Dana: plays RD
      Eli: plays GD
    breaks: penalty
  stacking:
    log: |
      players: Dana, Eli
      options: stacking=true
      start: R5
      Dana: plays RD
      Eli: plays GD
      Dana: picks up 4
  the colour turns up later:
    log: |
      players: Dana, Eli
      options: wild-four=strict
      start: R5
      Dana: plays W4, chooses blue
      Eli: picks up 4
      Dana: plays B1
      Eli: plays R1
      Dana: plays R2
    breaks: wild-four
  a catch comes too late:
    log: |
      players: Dana, Eli
      options: hand-size=2
      start: R5
      Dana: plays R7
      Eli: picks up 1
      Eli: catches Dana
    breaks: uno
  jumping in:
    log: |
      players: Dana, Eli, Noa
      options: jump-in=true
      start: R5
      Dana: plays R7
      Noa: plays R7
      Dana: plays R1
      Noa: plays R2
    breaks: jump-in
  a seven without a swap:
    log: |
      players: Dana, Eli, Noa
      options: seven-zero=true
      start: R5
      Dana: plays R0
      Eli: plays R7, swaps with Dana
      Noa: plays G7
      Dana: plays G1
    breaks: seven-zero
  a card is held back:
    log: |
      players: Dana, Eli
      options: hand-size=2
      start: R5
      Dana: plays RS
      Dana: plays R1
      Eli: shows W
    breaks: show
  a card that fits is kept:
    log: |
      players: Dana, Eli
      options: must-play=true
      start: R5
      Dana: holds R1
      Dana: picks up 1
    breaks: must-play
  a late call during a challenge:
    log: |
      players: Dana, Eli
      options: hand-size=2
      start: R5
      Dana: plays W4, chooses red
      Eli: challenges
      Dana: calls uno, shows G1
      Eli: picks up 6
  a pass on an empty pile, with a card that fits:
    log: |
      players: A, B, C, D, E, F, G, H, I, J
      options: hand-size=10, must-play=true, pick-up-until-fit=true
      start: R5
      B: holds R1
      A: picks up 7, passes
      B: passes
    breaks: must-play
  a game is taken up between two deals:
    log: |
      players: Dana, Eli, Noa
      options: hand-size=1
      position:
      totals: Dana 490, Eli 0, Noa 0
      moves:
      start: RS
      Dana: plays R7
      Eli: shows G9
      Noa: shows B2
    scores: {Dana: 501, Eli: 0, Noa: 0}
    winners: [Dana]
