format: 2
name: durak
title: [Durak, Podkidnoy, Perevodnoy, Fool]
about: One player attacks, and the next beats the cards or picks them up. Whoever is left holding cards is the durak, the fool.
uses: [standard-deck, turn-order, hand-sizes]
players: 2..6

options:
  deals: {default: 1, min: 1, max: 100, text: "The game ends after deal {deals}."}
  pack:
    short: There are 36 cards, from 6 to ace.
    small: There are 24 cards, from 9 to ace.
    full: There are 52 cards.
  starter:
    lowest-trump: "Whoever holds the lowest trump attacks first, and may show it. If nobody has one, the player after the dealer does (a reading)."
    non-dealer: Nothing is shown, and the player after the dealer attacks first.
  first-bout-five:
    false: The limit of five cards in the first bout is not played.
    true: The first bout has at most five attacking cards.
  throw-after-pick-up:
    true: Cards may still be thrown in after the defender has picked up.
    false: Nothing is thrown in after the defender has picked up.
  transfer:
    false: An attack cannot be passed on.
    true: A defender who has beaten nothing may pass the attack on with a card of its rank, if the next player holds enough cards.
  swap-trump:
    false: Swapping the lowest trump for the turned-up card is not played.
    true: The lowest trump of the pack may be swapped for the turned-up card while that still lies there.

tables:
  lowest-rank: {short: 6, small: 9, full: 2}

cards:
  playing-cards: {copies: if rank >= lowest-rank(pack) then 1 else 0}

zones:
  pile: {say: [pile, stock], may-give: pile-left}
  turned: {say: trump card}
  attacks: {}  # those that are not yet beaten
  beaten: {}   # with the cards that beat them
  discards: {told-by-top: true}

variables:
  deal-number: {start: 0, say: deal, if-untold: 1}
  trumps: {type: suit, start: nothing, say: trumps, if-untold: "if empty(turned) then trumps else top(turned).suit"}
  attacker: {type: player, start: nothing, say: attacker, if-untold: "supposed(attacker, [nobody] + (players where not empty(bout) and size(players) > 2))"}
  picking-up: {start: false, if-untold: "supposed(picking-up, [false] + ([true] where not empty(attacks)))"}
  first-bout: {start: true, if-untold: false}
  deal-due: {start: false, if-untold: false}  # a position between two deals
  first-attack-due: {start: false, if-untold: false}
  pile-left: {type: number, start: nothing}  # only a position says this; without the turned-up card
  can-draw: true  # unknown, where a position does not show when the pile runs out

define:
  hand-size: min(6, 4 * (15 - lowest-rank(pack)) / size(players))
  may-be-out: empty(turned) and told(hand) == 0 and not given(cards-left)
  doubt: if given(pile-left) then first(players where uncounted).cards-left else pile-left
  defender: after(attacker)
  throwers: round-from(defender) - [defender]
  bout: attacks + beaten
  attack-count: size(attacks) + size(beaten) / 2
  most-attacks: if first-bout-five and first-bout then 5 else 6
  room(seat): if seat.uncounted then most-attacks else size(seat.hand)
  limit: min(most-attacks, room(defender) + size(beaten) / 2)
  unbeaten: "[each for each in attacks]"
  has-trump-below(seat, mark): any(seat.hand where suit == trumps and rank < mark)
  game-is-over: deal-number >= deals

adaptable:
  end-deal: What follows when only the durak, `first(still-in)`, has cards. In a draw that is nobody. Add your lines before `inherited`, which gives the others a point and may end the game.
  hand-size: How many cards a hand is drawn up to.
  most-attacks: How many attacking cards a bout may have.
  throwers: Who may throw cards in.

always:
  Every beaten card has the card that beat it.: size(beaten) mod 2 == 0

moves:
  trump:
    by: nobody
    say: "trump|trumps {card}"
    choose: {card: random of (if empty(pile) then right(player).hand else pile)}
    do: |
      set trumps to card.suit
      if not empty(pile): move card from pile to turned
    take-up: set deal-due to empty(turned + bout + discards)
  show:
    say: shows {card}
    under: first-attack
    do: |
      set first-attack-due to false
      set attacker to player
  attack:
    say: attacks [with] {card}
    do: |
      set first-attack-due to false
      set attacker to player
      move card from hand to attacks
  add:
    say: throws in {card}
    do: move card from hand to attacks
  cover:
    say: beats {target} with {card}
    choose: {target: one of unbeaten under beat, card: one of hand}
    do: |
      move (if target in attacks then target else first(attacks)) from attacks to beaten
      move card from hand to beaten
  pick-up:
    say: picks up
    do: set picking-up to true
  done:
    say: "[says] done"
    do: end-bout
  pass-on:
    say: passes on with {card}
    under: transfer
    do: |
      move card from hand to attacks
      set attacker to player
  swap:
    say: swaps {card}
    under: swap-trump
    choose: {card: one of hand where suit == trumps and rank == lowest-rank(pack) under swap-trump}
    do: |
      move all from turned to hand
      move card from hand to turned

rules:
  deal: >
    {explain(pack)} Each gets six, or an equal share of too few. The next card names the trumps, and is the last to be
    drawn; if all are dealt, the dealer shows one.
  first-attack:
    text: "{explain(starter)} In a later deal, the last durak is attacked first."
    move: attack
    when: first-attack-due
    require: >
      all(has-trump-below(player, mark) or none(has-trump-below(rival, mark + 1) for rival in others) for mark in 2..14)
      and (player == turn or has-trump-below(player, 15))
    else: "{player} attacked first without the lowest trump."
    on show (shown):
      for: holder in players
      require: card.suit == trumps and none(holder.hand where suit == trumps and rank < card.rank)
      else: '{if card.suit == trumps then "{player} showed {card}, which says that {holder} had no lower trump." else "{card} is no trump."}'
  throw-in:
    text: >
      A bout opens with one card against the next player. At any moment more may be thrown in, each with the rank of a
      card of this bout. {explain(throw-after-pick-up)} {if size(players) > 2 then "All but the defender may do so." else ""}
    move: add
    require: card.rank in bout.rank and (throw-after-pick-up or not picking-up)
    else: '{if card.rank in bout.rank then "{defender} has picked up." else "No card of this bout has the rank of {card}: {bout}."}'
  attack-limit:
    text: >
      A bout has at most six attacking cards, and no more than the defender held when it began.
      {if first-bout-five then explain(first-bout-five)}
    move: add
    require: attack-count < limit
    else: "{card} is attacking card {attack-count + 1}, and this bout may have {limit}."
  beat:
    text: A card is beaten by a higher one of its suit, or by any trump if it is none. A defender may always pick up instead.
    move: cover
    require: if card.suit == target.suit then card.rank > target.rank else card.suit == trumps
    else: "{card} does not beat {target}."
    layout:
      asks: true
      require: size(beaten) mod 2 == 0
      else: Under 'beaten', give each beaten card together with the card that beat it.
  transfer:
    move: pass-on
    require: empty(beaten) and alike(attacks.rank + [card.rank]) and size(attacks) < min(most-attacks, room(after(player)))
    else: "{player} cannot pass {bout} on to {after(player)} with {card}."
  swap-trump: "{explain(swap-trump)}"
  bout: >
    A bout ends when the attacker says done. A defender who picked up takes its cards and loses the turn. Otherwise
    they leave the game, and the defender attacks. Then each draws up to six, the attacker first and the defender last.
  win: >
    A player whose hand is still empty is out. The last with cards is the durak, and each other player scores 1. If
    nobody is left it is a draw, and nobody scores. {if deals > 1 then explain(deals)}

scoring:
  one-deal: deals == 1
  pending: empty(hand) and not uncounted and empty(turned)

steps:
  set-up: new-deal
  new-deal: |
    add 1 to deal-number
    set first-bout to true
    set can-draw to true
    deal hand-size from pile to each hand
    expect trump
    if attacker == nobody and starter == non-dealer: set attacker to turn
    if attacker == nobody:
      set first-attack-due to true
      anyone may show
  take-up: |
    if deal-due: count-hands
    else: deal-told-hands
    for seat in players where out: set seat.uncounted to false
    if given(pile-left) and none(players.uncounted): move size(pile) - pile-left from pile to discards
    if given(pile-left) and (none(players.uncounted) or pile-left == 0): set can-draw to pile-left > 0
    for seat in players where not uncounted and empty(hand) and empty(bout) and empty(turned) and not deal-due: set seat.out to true
    if attacker == nobody and empty(bout): set attacker to turn
  turn: |
    if swap-trump and not empty(turned): anyone may swap
    if deal-due:
      set deal-due to false
      add -1 to deal-number
      set attacker to player
      new-deal
      anyone may show
    else if first-attack-due: anyone must attack
    else if attacker == nobody: find-attacker
    else if empty(bout) and first-bout: attacker must attack under first-attack
    else if empty(bout): attacker must attack
    else:
      unless throwers may add:
        if empty(attacks) or picking-up: attacker must done
        else if transfer: defender must cover or pick-up or pass-on
        else: defender must cover or pick-up
  # A position in mid-bout need not name the attacker, since its first move shows who that is.
  find-attacker: |
    set attacker to player
    unless player may add or done: set attacker to first(reversed(round-from(player) - [player]))
  end-bout: |
    let defending = defender
    move all from attacks to beaten
    move all from beaten to if picking-up then defending.hand else discards
    for drawer in [attacker] + (throwers - [attacker]) + [defending]: draw-up(drawer)
    for seat in still-in where empty(hand): set seat.out to not seat.uncounted or supposed(seat.cards-left, [1, 0]) == 0
    set attacker to if picking-up or defending.out then after(defending) else defending
    set picking-up to false
    set first-bout to false
    if size(still-in) <= 1: end-deal
  draw-up(drawer): |
    let due = hand-size - size(drawer.hand)
    let stock = if not given(can-draw) then supposed(doubt, [size(pile)] + (0..min(due, size(pile)) - 1)) else if can-draw then size(pile) else 0
    move min(due, stock) from pile to drawer.hand
    if stock < due:
      move all from turned to drawer.hand
      set can-draw to false
  end-deal: |
    let durak = first(still-in)
    for seat in players where out and durak != nobody: seat scores 1
    if game-is-over: end the game
    for seat in players: set seat.out to false
    set attacker to if durak == nobody then nobody else right(durak)
    collect the cards
    new-deal

next-player: player

sheet:
  extras: {always: end-deal}
  follows: [cards, hand-size, most-attacks, throwers, game-is-over]
  text: All but the durak score 1, and in a draw nobody scores.
  require: min(row) == 0 and max(row) <= 1 and sum(row) in [0, size(row) - 1]
  else: All but one score 1, or nobody scores.
  open-ended: deals == 1
  do: |
    add 1 to deal-number
    if deals != 1 and game-is-over: end the game

cues:
  moves:
    attack: attack, lead, open, play
    add: play, add, throw|throws|threw|tossed in
    cover: beat, block, answer, play, follow
    pick-up: take
    pass-on: "passed|passes [it] on, transferred [it]"
  untold: {done: "cover, pick-up"}
  it: cover
  position: {trumps: "trump, trumps, trump suit", turned: "trump card, trump, bottom card"}
  assumes: {cover: "attacks={target}"}
  named-by: {holds: suit, attack: rank, add: rank, cover: rank, pass-on: rank}
  matching: {cover: beat}
  sayings:
    picks up: "picked [it|them|everything] [all] up, took it|them|everything [all], took [all] the cards"
    done: said|was|is done, said bito, ended the attack

examples:
  two bouts:
    log: |
      players: Dana, Eli
      trump: 9H
      Eli: shows 7H
      Eli: attacks with 7C
      Dana: beats 7C with 9C
      Eli: throws in 9S
      Dana: picks up
      Eli: throws in 7S, says done
      Eli: attacks with TD
      Dana: beats TD with 8H
      Eli: says done
  the lowest trump turns up later:
    log: |
      players: Dana, Eli
      trump: 9H
      Dana: attacks with 7C
      Eli: beats 7C with 6H
    breaks: first-attack
  a new rank:
    log: |
      players: Dana, Eli
      trump: 9H
      Dana: attacks with 7C, throws in 8C
    breaks: throw-in
  a sixth card in the first bout:
    log: |
      players: Dana, Eli
      options: first-bout-five=true, starter=non-dealer
      trump: 9H
      Dana: attacks with 7C, throws in 7D, throws in 7S
      Eli: beats 7C with 8C
      Dana: throws in 8D, throws in 8S, throws in 8H
    breaks: attack-limit
  a higher card of another suit:
    log: |
      players: Dana, Eli
      trump: 9H
      Dana: attacks with 7C
      Eli: beats 7C with AS
    breaks: beat
  an attack is passed on:
    log: |
      players: Dana, Eli, Noa
      options: transfer=true
      trump: 9H
      Dana: attacks with 7C
      Eli: passes on with 7D
      Noa: beats 7C with 8C
      Dana: throws in 8S
      Noa: picks up
      Eli: says done
      Dana: attacks with AS
  too late to pass it on:
    log: |
      players: Dana, Eli
      options: transfer=true
      trump: 9H
      Dana: attacks with 7C, throws in 7S
      Eli: beats 7C with 8C, passes on with 7D
    breaks: transfer
  only the six is swapped:
    log: |
      players: Dana, Eli
      options: swap-trump=true
      trump: 9H
      Dana: swaps 7H
    breaks: swap-trump
  a position in mid-bout:
    log: |
      players: Dana, Eli
      position:
      trumps: hearts
      attacks: 7C
      moves:
      Dana: beats 7C with 6H
      Eli: throws in 6S
  the last card is beaten, and the durak deals again:
    log: |
      players: Dana, Eli
      options: deals=2
      position:
      trumps: hearts
      pile-left: 0
      Dana cards-left: 2
      Eli cards-left: 1
      totals: Dana 0, Eli 0
      moves:
      Dana: attacks with 7C
      Eli: beats 7C with 8C
      Dana: says done
      trump: 9S
      Eli: attacks with AS
    scores: {Dana: 0, Eli: 1}
  a game is taken up between two deals:
    log: |
      players: Dana, Eli
      options: deals=3
      position:
      totals: Dana 1, Eli 0
      moves:
      trump: 9H
      Eli: attacks 7C
      Dana: beats 7C with 8C
