format: 2
name: mau-mau
title: [Mau-Mau, Tschau Sepp, Auflegen]
about: Players match the top card by suit or rank, with 32 cards from 7 to ace. Whoever is out first wins. Every table has its own rules, so see the options.
uses: [standard-deck, last-card, hands-counted]
players: 2..8

options:
  hand-size: {default: 5, max: 7}
  deals: {default: 1}
  packs: {default: if size(players) > 5 then 2 else 1, min: 1, max: 2, text: "There are {32 * packs} cards."}
  sevens: {default: 2, min: 1, max: 4, text: "After a seven the next player picks up {sevens}."}
  stacking:
    true: They may play a seven instead, and the next player owes the sum.
    false: Stacking sevens is not played.
  play-after-penalty:
    false: Picking up for a seven ends the turn.
    true: After picking up for a seven, a player takes a turn as usual.
  last-seven:
    free: "If the deal's last card is a seven, the next player may pick up for it or not (a reading: tables differ)."
    due: If the deal's last card is a seven, the next player picks up for it before the hands are counted.
  eight-on-eight:
    false: Answering an eight with an eight is not played.
    true: Whoever would be passed over by an eight may play another, which falls on the next player.
  play-drawn:
    true: A player who does not play picks up one card, and may play that very card at once.
    false: A player who does not play picks up one card, and that ends the turn.
  jack-on-jack:
    false: A jack may not go on a jack.
    true: A jack may go on a jack.
  jack-finish:
    true: The last card may be a jack.
    false: The last card may not be a jack.
  nine-reverses:
    false: The rule that nines reverse is not played.
    true: A nine turns the direction of play.
  ace:
    plain: The rules that an ace skips or gives another turn are not played.
    again: Whoever plays an ace takes another turn.
    skips: An ace passes over the next player, as an eight does.
  start-counts:
    true: "A seven or an eight there falls on the first player, and on a jack any suit may be played (a reading)."
    false: It has no effect, and a jack there counts as its own suit.
  scoring:
    wins: Whoever goes out scores 1, and the highest score wins.
    points: >
      The others show their hands and count them: a jack 20, an ace 11, a king 4, a queen 3, the rest their face value,
      and all double if the last card was a jack. The lowest total wins.

cards:
  playing-cards: {copies: if rank >= 7 then packs else 0}

variables:
  stopped: {start: false, if-untold: false}  # by an eight, which may still be answered

tables:
  worth: {7: 7, 8: 8, 9: 9, 10: 10, 11: 20, 12: 3, 13: 4, 14: 11, else: 0}

define:
  wild: rank == 11
  may-name-at-the-end: true
  may-reverse: inherited or nine-reverses
  matches: if wild then (jack-on-jack or not top(upcard).wild) and (jack-finish or not on-last-card) else inherited
  on-last-card: size(player.hand) == 1 and not player.uncounted
  debt: if rank == 7 then sevens else 0
  passes-on: rank == 7 and stacking and none(players where empty(hand))
  points: worth(rank)
  counts-cards: scoring != wins
  is-other-debt: any(upcard where debt > 0 and rank != 7)  # the options on sevens do not speak of it
  last-debt-due: counts-cards and (last-seven == due or is-other-debt)

moves:
  call: {say: [calls|says mau, calls|says last card]}
  choose: {say: "chooses|names|wishes [for] {choice}"}
  pass: {implied: picked > 0}
  show:  # what was picked up for a last seven may go unwritten
    choose: {cards: some of playing-cards + playing-cards}
    do: |
      if size(cards) > size(hand): move min(owes, supply) from pile to hand
      move cards from hand to discards
      inherited

claims:
  mau-mau:
    say: calls|says mau mau

rules:
  start: "{explain(packs)} {explain(hand-size)} The top card of the pile is turned up. {explain(start-counts)} The deal moves to the left."
  match:
    text: >
      A card that is played has the suit in force or the top card's rank, or is a jack. {explain(jack-on-jack)}
      {explain(jack-finish)} {explain(nine-reverses)} {explain(ace)}
    else: >
      {if not card.wild then (if named == nothing then "{card} does not go on {upcard}." else "{card} is played, but {named} was named.")
      else if top(upcard).wild and not jack-on-jack then "{card} is played on {upcard}: a jack on a jack." else "{card} is a jack, and the last card."}
  missed-turn:
    text: An eight passes over the next player. {explain(eight-on-eight)}
    move: play
    when: stopped
    require: card.rank == 8
    else: "{player} plays {card}, but may only answer with an eight or miss the turn."
  jack: Whoever plays a jack names the suit, unless it was their last card.
  drawn-card: "{explain(play-drawn)} An empty pile is made anew from the cards under the top one."
  penalty: "{explain(sevens)} {explain(stacking)} {explain(play-after-penalty)} {if counts-cards then explain(last-seven)}"
  last-card: >
    A player who plays down to one card calls mau, just before the card or after it. Until the next card is played or
    picked up, anyone else may catch one who did not. {explain(fine)} Calling mau-mau at the end is left free (a reading).
  show:
    text: The last card ends the deal. {explain(scoring)} {explain(deals)}
    require: inherited or (owes > 0 and size(cards) == size(hand) + owes)

steps:
  open-play: |
    let turned = top(upcard)
    set stopped to start-counts and turned.rank == 8 and eight-on-eight
    if start-counts:
      set opener.owes to turned.debt
      if turned.rank == 8 and not stopped: left(opener) goes next
    else if turned.wild: set named to turned.suit
  turn: |
    if not stopped: inherited
    else:
      calls
      unless player may play:
        set stopped to false
        player may pass
  answer: |
    let deal-before = deal-number
    let plays-on = play-after-penalty and not is-other-debt
    inherited
    if plays-on and none(players where owes > 0) and deal-number == deal-before: player goes next
  play-or-pass: |
    if must-play or picked == 0: inherited
    else:
      unless player may play or pass: set picked to 0
  go-out: |
    # A position must give the size of a hand that seems to go out on a jack, where that is not allowed.
    unless not jack-finish and top(upcard).wild and cards-left == 0: player may call
    inherited
  picked-up(count): |
    if play-drawn: inherited
    else: player may pass
  name-suit(namer): |
    calls
    namer must choose under jack
  take-effect(played): |
    inherited
    set stopped to played.rank == 8 and eight-on-eight
    if (played.rank == 8 and not stopped) or (played.rank == 14 and ace == skips): skip-next
    if played.rank == 9 and nine-reverses: turn-back
    if played.rank == 14 and ace == again: player goes next
  take-up: |
    if scoring == wins and deals > 1: set deal-number to min(deals, max(deal-number, sum(players.total) + 1))
    inherited
  score-deal: |
    if scoring == wins: player scores 1
    else:
      for seat in players: seat scores seat.shown * (if top(upcard).wild then 2 else 1)

scoring:
  winners: if scoring == wins then highest(players, by = score) else lowest(players, by = score)

layout:
  remark: "Cards are counted only under another 'scoring'. {explain(scoring)}"

sheet:
  extras: {always: [score-deal, end-deal]}
  follows: [cards, hand, pile, discards, upcard, owes, play, turn, game-is-over, points, wild]
  text: "{explain(scoring)}"
  define: {least: min(every-card.points)}
  require: 0 in row and (if scoring == wins then min(row) == 0 and sum(row) == 1 else least <= 0 or size(row where it < least) == 1 and min(row) == 0)
  else: Just one player goes out, and these points do not show that.
  do: count-row

cues:
  leaves: {mau-mau: 0}
  named-by: {holds: suit, hand: rank, play: "rank, 11"}
  sayings:
    calls mau: {en: "said|called|shouted mau, said|called last card", de: "sagte|rief Mau, Mau gesagt|gerufen"}
    calls mau mau: {en: "said|called|shouted mau mau", de: "sagte|rief Mau Mau, Mau Mau gesagt|gerufen"}

examples:
  sevens, an eight and a jack to finish:
    log: |
      players: Dana, Eli, Noa
      options: hand-size=2, scoring=points
      start: 9H
      Dana: plays 7H, calls mau
      Eli: plays 7C
      Noa: picks up 4
      Dana: plays JS, calls mau mau
      Eli: shows KD
      Noa: shows 8C 8D 8H 8S QC AC
    scores: {Dana: 0, Eli: 8, Noa: 92}
  no card is turned up:
    log: |
      players: Dana, Eli
      Dana: plays 7H
    breaks: start
  a jack on a jack:
    log: |
      players: Dana, Eli
      start: 9H
      Dana: plays JC, chooses spades
      Eli: plays JS
    breaks: match
  no suit is wished for:
    log: |
      players: Dana, Eli
      start: 9H
      Dana: plays JC
      Eli: plays 9C
    breaks: jack
  another card than the one picked up:
    log: |
      players: Dana, Eli
      start: 9H
      Dana: holds KH
      Dana: picks up 1, plays KH
    breaks: drawn-card
  too few for two sevens:
    log: |
      players: Dana, Eli
      start: 9H
      Dana: plays 7H
      Eli: plays 7C
      Dana: picks up 2
    breaks: penalty
  a turn after the penalty:
    log: |
      players: Dana, Eli
      options: play-after-penalty=true
      start: 9H
      Dana: plays 7H
      Eli: picks up 2, plays KH
      Dana: picks up 1
      Eli: plays KC
  mau was called:
    log: |
      players: Dana, Eli
      options: hand-size=2
      start: 9H
      Dana: calls mau, plays KH
      Eli: catches Dana
    breaks: last-card
  a hand is shown short:
    log: |
      players: Dana, Eli
      options: hand-size=2, scoring=points
      start: 9H
      Dana: plays 8H, plays KH
      Eli: shows QC
    breaks: show
  a pass goes without saying:
    log: |
      players: Dana, Eli, Noa
      options: hand-size=2
      start: 9H
      Dana: plays KH
      Eli: picks up 1
      Noa: plays KC
  a wrong card after a pass that goes without saying:
    log: |
      players: Dana, Eli
      start: 9H
      Dana: picks up 1
      Eli: plays KC
    breaks: match
  nothing is picked up for a last seven:
    log: |
      players: Dana, Eli
      options: hand-size=1, scoring=points
      start: 9H
      Dana: plays 7H
      Eli: shows AS
    scores: {Dana: 0, Eli: 11}
  the cards for a last seven are shown, but were not written down:
    log: |
      players: Dana, Eli
      options: hand-size=1, scoring=points
      start: 9H
      Dana: plays 7H
      Eli: shows AS 9C 9D
    scores: {Dana: 0, Eli: 29}
  a last seven at a table where it is due:
    log: |
      players: Dana, Eli
      options: hand-size=1, scoring=points, last-seven=due
      start: 9H
      Dana: plays 7H
      Eli: shows AS
    breaks: penalty
  a pass on an empty pile, with a card that fits:
    log: |
      players: Ann, Ben, Cleo, Dan, Eve
      options: hand-size=6, must-play=true, play-drawn=false
      start: 9H
      Ben: holds KH
      Ann: picks up 1
      Ben: passes
    breaks: must-play
  the pile's last card fits, but comes too late to be played:
    log: |
      players: Ann, Ben, Cleo, Dan, Eve
      options: hand-size=6, must-play=true, play-drawn=false
      start: 9H
      Ann: picks up 1, draws KH, passes
  a card is picked up though any suit would do:
    log: |
      players: Dana, Eli
      options: must-play=true
      start: JH
      Dana: holds KC
      Dana: picks up 1
    breaks: must-play
  an eight on an eight:
    log: |
      players: Dana, Eli, Noa
      options: eight-on-eight=true
      start: 9H
      Dana: plays 8H
      Eli: plays 8C
      Dana: plays KC
  another card on an eight:
    log: |
      players: Dana, Eli, Noa
      options: eight-on-eight=true
      start: 9H
      Dana: plays 8H
      Eli: plays KH
    breaks: missed-turn
  a hand with a card from each of two packs is shown:
    log: |
      players: Dana, Eli
      options: packs=2, scoring=points, deals=1
      position:
      top card: 9C
      Dana cards-left: 1
      Eli cards-left: 2
      totals: Dana 0, Eli 0
      moves:
      Dana: plays KC
      Eli: shows QS QS
    scores: {Dana: 0, Eli: 6}
