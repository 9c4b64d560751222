format: 2
name: rummy
title: [Rummy, Rum, Basic Rummy]
about: >
  The players lay down sets and runs until one has no cards. The last player listed deals first. A position lists the melds
  and the discards, and may give the size of a hand, as in "Eli cards-left: 4".
uses: [melds, hands-shown]
players: 2..6

options:
  target: {default: 100, min: 1, max: 1000, text: "The game ends after the deal in which someone reaches {target} (a reading: tables agree on a number)."}
  deals: {trial: 2}
  stocks:
    default: 0
    max: 20
    trial: 4
    text: '{if stocks == 0 then "A deal goes on until someone is out." else "A deal is void once {stocks} stocks have been used up."}'
  hand-size: {default: if size(players) == 2 then 10 else if size(players) <= 4 then 7 else 6, min: 3, max: 13, text: "Each player is dealt {hand-size} cards."}
  melds-per-turn: {any: A turn may have any number of melds., one: A turn may have only one meld.}
  meld-first: {false: It needs no meld of one's own., true: Only a player who has melded may do so.}
  aces: {low: Aces are low only., either: "An ace may come before the two or after the king, but not both."}
  last-discard: {false: The last cards may be melded or laid off with no discard., true: The last card must be discarded.}
  rummy-doubles:
    true: Going rummy, which is going out in one turn with nothing laid down before, scores double.
    false: Doubling for going rummy is not played.
  next-dealer:
    winner: Of two players the winner deals next, and otherwise the deal passes to the left.
    left: The deal passes to the left, so two players deal by turns.
  new-stock:
    turned: A player who needs an empty stock turns the discards over, unshuffled.
    shuffled: A player who needs an empty stock shuffles all the discards but the top one.

variables:
  has-laid: {start: false, each: player, lasts: deal, if-untold: "not empty(melds) or supposed(has-laid, [false] + ([true] where any(open-melds)))", say: has laid down, shown-when: has-laid and empty(melds)}
  laid-now: {start: 0, if-untold: 0, say: cards laid in this turn, shown-when: false}
  melds-now: {start: 0, if-untold: 0, say: melds in this turn, shown-when: melds-per-turn == one}
  restocked: {start: 0, lasts: deal, say: new stocks, shown-when: stocks > 0}
  has-drawn: {start: false, if-untold: false, say: card taken, shown-when: has-drawn}

define:
  is-run(group): inherited or (aces == either and size(group) >= 3 and alike(group.suit) and consecutive(group.rank))
  melds-in(held): >
    inherited + [group for line in groups(sorted(held, by = rank), by = suit) for group in stretches(line)
    if aces == either and last(group).rank == 14 and is-run(group)]
  is-spare(unwanted): unwanted in unmelded(seen(hand)) and empty(fitting(unwanted))
  has-gone-out: empty(hand) or any(others where not empty(shown))
  is-void: if given(restocked) then empty(pile) and restocked + 1 >= stocks else supposed(restocked, [0, stocks]) > 0
  is-decided: max(players.total) >= target

adaptable:
  go-out: How a deal ends when `player` has no cards left. `inherited` has the hands shown, scores them and deals anew. Add points in `end-deal`, where each `shown` is known. They are not doubled for a rummy.

moves:
  meld:
    do: |
      inherited
      add 1 to melds-now
      add size(cards) to laid-now
  lay-off:
    tags: [adding]
    do: |
      inherited
      add 1 to laid-now
  lay-off-on:
    tags: [adding]
    say: lays off {card} on|onto {old}
    choose: {card: one of hand, old: one of flatten(open-melds) under lay-off}
    listed: false
    do: |
      if old in flatten(open-melds): move card from hand to zone(old)
      add 1 to laid-now
  discard:
    do: |
      inherited
      set has-drawn to false

rules:
  deal: "{explain(hand-size)} One is turned up to start the discards. {explain(next-dealer)}"
  take: "A turn begins with one card: the top discard, or the top card of the stock. {explain(new-stock)} {explain(stocks)}"
  meld:
    text: >
      Then the player may lay down melds: three or four cards of a rank, or a run of three or more in one suit.
      {explain(aces)} {explain(melds-per-turn)}
    on meld (only-one): {require: melds-per-turn != one or melds-now == 0, else: "{player} has already melded in this turn."}
  lay-off:
    text: The player may also lay off cards that make anyone's melds longer. {explain(meld-first)}
    on lay-off-on (named): {require: "old in flatten(open-melds) and is-meld(zone(old) + [card])", else: "{card} fits no meld with {old}."}
    on adding (own-meld): {require: not meld-first or not empty(melds), else: "{player} has not melded."}
  discard:
    text: >
      A turn ends with a discard. {explain(discard-taken)} A player's only card may always be discarded (a reading).
      {explain(last-discard)}
    require: discard-taken or card != picked or size(hand) == 1
    else: "{player} has just picked up {card}."
    on meld (melding-out): {require: not last-discard or size(cards) < size(hand), else: This leaves nothing to discard.}
    on adding (laying-out): {require: not last-discard or size(hand) > 1, else: This leaves nothing to discard.}
  show: >
    Once a player has no cards, the others show all of theirs, and that player scores them: 1 for an ace, 10 for a
    jack, queen or king, and the number for the rest. {explain(rummy-doubles)}
  win: "{explain(target)} {if deals > 0 then explain(deals)} The highest total wins, and a tie is shared."

steps:
  deal-cards: deal hand-size from pile to each hand
  take-up: |
    inherited
    deal-told-hands
    # Late in a deal, the size of the hands decides when the stock runs out.
    let share = max(size(pile) / (size(players where uncounted) + 1), 1)
    let sizes = if share >= hand-size then [hand-size] else distinct([share] + reversed(1..hand-size))
    for seat in players where uncounted: move supposed(seat.cards-left, sizes) - size(seat.hand) from pile to seat.hand
  restock: |
    if empty(pile) and given(restocked): add 1 to restocked
    if new-stock == shuffled or stock-unknown: inherited
    else:
      for each in reversed(discards): move each from discards to top of pile
  play-on: |
    unless has-drawn:
      set laid-now to 0  # whatever a position left open
      set melds-now to 0
      player must any draw under take
      set has-drawn to true
    while has-drawn and not has-gone-out:
      player must meld or any adding or discard under discard
      if uncounted and empty(seen(hand)): others may show
    if has-gone-out: go-out
    else if stocks > 0 and is-void: deal-again
    else if laid-now > 0: set has-laid to true
    set has-drawn to false
    set laid-now to 0
    set melds-now to 0
  go-out: |
    each of others where empty(shown) must show under show
    player scores sum(flatten(players.shown).pips) * (if rummy-doubles and not has-laid then 2 else 1)
    end-deal
    set dealing to if size(players) == 2 and next-dealer == winner then player else left(dealing)
    deal-again

always:
  Everything on the table is a meld.: all(is-meld(group) for group in open-melds)

scoring:
  pending: any(players where empty(hand) or not empty(shown))

sheet:
  extras: {always: [go-out, end-deal]}
  follows: [pips, is-decided, cards, hand, pile, discards, melds, meld, lay-off, discard]
  text: A row is one deal, in which one player scores what the others hold.
  define: {least: min(every-card.pips)}
  require: size(row where it != 0) <= 1 and (least <= 0 or sum(row) >= least * (size(row) - 1) or (sum(row) == 0 and stocks > 0))
  else: '{if size(row where it != 0) == 1 then "No deal scores {sum(row)}." else "Just one player scores in a deal."}'
  do: "if sum(row) != 0 or least <= 0: end-deal"

cues:
  assumes: {meld: has-drawn=true, lay-off: "melds=?, has-drawn=true"}
  moves:
    show: show
  named-by: {discard: rank, pick-up: rank, discards: rank, meld: "rank, alike"}

examples:
  going rummy:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: picks up 9H, melds 9C 9D 9H, melds 2S 3S 4S 5S, melds JH QH KH, lays off 6S on 5S
      Eli: shows AC 2C 3C 4C 5C 6C 7C 8C TC KC
    scores: {Dana: 112, Eli: 0}
  an ace after the king:
    log: |
      players: Dana, Eli
      options: aces=either
      upcard: 9H
      Dana: takes from the stock, melds QS KS AS, discards 2C
      Eli: picks up 2C, lays off JS, discards 3C
  going out from a position:
    log: |
      players: Dana, Eli
      position:
      Dana melds: 2S 3S 4S
      discards: 5S
      totals: Dana 10, Eli 0
      moves:
      Dana: picks up 5S, lays off 5S, discards KC
      Eli: shows AC 9D
    scores: {Dana: 20, Eli: 0}
  the only stock is used up:
    log: |
      players: Ann, Ben, Cleo, Dan
      options: stocks=1, hand-size=12
      upcard: 9H
      Ann: takes from the stock, discards 2C
      Ben: takes from the stock, discards 3C
      Cleo: takes from the stock, discards 4C
      upcard: 2C
  a hand that is left:
    layout: "hand: AC 7D KS"
    points: 18
  no upcard:
    log: |
      players: Dana, Eli
      Dana: picks up 9H
    breaks: deal
  a buried discard:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: takes from the stock, discards 2C
      Eli: picks up 9H
    breaks: take
  round the corner:
    log: |
      players: Dana, Eli
      options: aces=either
      upcard: 9H
      Dana: takes from the stock, melds KS AS 2S
    breaks: meld
  a gap in the run:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: takes from the stock, melds 2S 3S 4S, lays off 6S
    breaks: lay-off
  the upcard goes straight back:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: picks up 9H, discards 9H
    breaks: discard
  a card is kept back:
    log: |
      players: Dana, Eli
      options: hand-size=3
      upcard: 9H
      Dana: picks up 9H, melds 9C 9D 9H, discards KS
      Eli: shows AC 2C
    breaks: show
  the winner deals, so the loser begins:
    log: |
      players: Dana, Eli
      options: hand-size=3
      upcard: KD
      Dana: takes from the stock, discards 9C
      Eli: takes from the stock, melds 2H 3H 4H, discards 9D
      Dana: shows 2C 5D 9S
      upcard: QD
      Dana: takes from the stock
  two players deal by turns:
    log: |
      players: Dana, Eli
      options: hand-size=3, next-dealer=left
      upcard: KD
      Dana: takes from the stock, discards 9C
      Eli: takes from the stock, melds 2H 3H 4H, discards 9D
      Dana: shows 2C 5D 9S
      upcard: QD
      Eli: takes from the stock
