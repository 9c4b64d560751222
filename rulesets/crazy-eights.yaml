format: 2
name: crazy-eights
title: [Crazy Eights, Crazy 8s, Eights, Swedish Rummy]
about: Players match the top card by suit or rank, and eights are wild. Whoever is out first scores the cards that the others still hold.
uses: [standard-deck, points-race]
players: 2..7

options:
  hand-size: {default: if size(players) == 2 then 7 else 5}
  packs: {default: if size(players) > 5 then 2 else 1, min: 1, max: 2, text: 'There are {52 * packs} cards.'}
  pick-up-limit:
    0: A player picks up until they play, and passes only when no card is left to take.
    1..10: A player picks up {pick-up-limit} at most, and only then may pass.
  reshuffle:
    true: An empty pile is made anew from the cards under the top one.
    false: An empty pile stays empty.
  twos:
    plain: The rule that twos make the next player pick up is not played.
    pick-up: After a two the next player picks up 2 and loses the turn.
    stack: After a two the next player picks up 2 and loses the turn, or plays a two and passes on the sum.
  queens-skip:
    false: The rule that queens skip is not played.
    true: A queen passes over the next player.
  aces-reverse:
    false: The rule that aces reverse is not played.
    true: An ace turns the direction of play.

cards:
  playing-cards: {copies: packs}

variables:
  passes: {start: 0, if-untold: 0}  # in a row, with no card left to take

define:
  wild: rank == 8
  may-name-at-the-end: true
  may-reverse: inherited or aces-reverse
  debt: if rank == 2 and twos != plain then 2 else 0
  passes-on: rank == 2 and twos == stack and none(players where empty(hand))
  points: if rank == 8 then 50 else if rank == 14 then 1 else min(rank, 10)
  most-picks: pick-up-limit
  only-drawn: false
  supply: if reshuffle then inherited else size(pile)

adaptable:
  score-deal: What a deal scores. It also runs when all have passed, so `player` has gone out only if `empty(hand)`.
  end-deal: What follows when a player has gone out, or all have passed. `inherited` has the hands shown, scores them and deals anew, so add points in `score-deal`.

moves:
  start:
    do: |
      inherited
      if card.wild: move card from upcard into pile
  pass:
    implied: picked > 0
    do: |
      inherited
      if supply == 0: add 1 to passes
      if passes >= size(players): end-deal

rules:
  start: >
    {explain(packs)} {explain(hand-size)} The top card of the pile is turned up; an eight goes back for another, and
    no other card has any effect there (a reading). The deal moves to the left.
  match: A card that is played has the suit in force or the top card's rank, or is an eight. {explain(queens-skip)} {explain(aces-reverse)}
  eight: Whoever plays an eight names the suit, unless it was their last card.
  drawn-card:
    text: >
      {explain(pick-up-limit)} After picking up, any card that fits may be played (a reading). {explain(reshuffle)}
      {if must-play then "" else "With no card left to take, a player may pass even when able to play (a reading)."}
    checks:
      early: {move: pass, require: picks-left <= 0, else: "{player} passes, but has still to play or pick up."}
      again: {when: owes == 0}
  penalty: "{explain(twos)}"
  show: The last card ends the deal, and so does a pass by everyone when no card is left to take. All then show their hands.
  score: >
    An eight counts 50, a picture 10, an ace 1, and the others their face value. {explain(scoring)}
    {if scoring == winner then "If nobody went out, the lowest hand scores what each other hand counts above it (a reading: so does each that ties)." else ""}
    {explain(target)} {if deals > 0 then explain(deals)}

steps:
  open-play: set passes to 0
  name-suit(namer): namer must choose under eight
  take-effect(played): |
    inherited
    set passes to 0
    if played.rank == 12 and queens-skip: skip-next
    if played.rank == 14 and aces-reverse: turn-back
  score-deal: |
    let gone-out = players where empty(hand) and not uncounted
    for seat in players:
      if scoring == own: seat scores seat.shown
      else if any(gone-out):
        if seat in gone-out: seat scores sum(players.shown)
      else if seat.shown == min(players.shown): seat scores sum(players.shown) - size(players) * seat.shown

sheet:
  extras: {always: [score-deal, end-deal]}
  follows: [cards, hand, pile, discards, upcard, owes, play, turn, game-is-over, points]
  text: "{explain(scoring)}"
  define: {least: sum(every-card.points where it < 0), most: sum(abs(each.points) for each in every-card)}
  require: min(row) >= least and max(row) <= most and (scoring == own or alike(row where it > 0))
  else: No hands that are left give these points.
  do: count-row

cues:
  filler: crazy, wild
  named-by: {holds: suit, hand: rank, play: "rank, 8"}

examples:
  an eight, and a hand counted:
    log: |
      players: Dana, Eli
      options: hand-size=2, deals=1
      start: 5H
      Dana: plays 8C, chooses spades
      Eli: picks up 3, plays 4S
      Dana: plays 4D
      Eli: shows 8H KD AC 3C
    scores: {Dana: 64, Eli: 0}
  an eight cannot start:
    log: |
      players: Dana, Eli
      start: 8H
      Dana: plays 7H
    breaks: start
  the eight's own suit:
    log: |
      players: Dana, Eli
      start: 5H
      Dana: plays 8C, chooses spades
      Eli: plays 4C
    breaks: match
  no suit is named:
    log: |
      players: Dana, Eli
      start: 5H
      Dana: plays 8C
      Eli: plays 4C
    breaks: eight
  a pass after one card:
    log: |
      players: Dana, Eli
      start: 5H
      Dana: picks up 1, passes
    breaks: drawn-card
  a two is passed on:
    log: |
      players: Dana, Eli
      options: twos=pick-up
      start: 5H
      Dana: plays 2H
      Eli: plays 2C
    breaks: penalty
  a hand is shown short:
    log: |
      players: Dana, Eli
      options: hand-size=1
      start: 5H
      Dana: picks up 2, plays 4H
      Eli: plays 3H
      Dana: shows KD
    breaks: show
  a pass on an empty pile, with a card that fits:
    log: |
      players: Ann, Ben, Cleo, Dan, Eve
      options: hand-size=10
      start: 5H
      Ben: holds 6H
      Ann: picks up 1, passes
      Ben: passes
  the same pass at a table where one must play:
    log: |
      players: Ann, Ben, Cleo, Dan, Eve
      options: hand-size=10, must-play=true
      start: 5H
      Ben: holds 6H
      Ann: picks up 1, passes
      Ben: passes
    breaks: must-play
