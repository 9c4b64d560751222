format: 2
name: gin-rummy
title: [Gin Rummy, Gin, Oklahoma Gin]
about: >
  Two players gather sets and runs in their hands, and knock when little else is left. The second player listed deals
  first.
uses: melds
players: 2

options:
  target: {default: 100, min: 1, max: 1000, text: "The first to reach {target} wins."}
  knock-limit: {default: 10, max: 100, text: "A knocker's deadwood may count {knock-limit} at most."}
  oklahoma:
    false: The upcard does not set the limit for a knock.
    true: What the deal's first upcard counts is the limit for a knock, and an ace allows only gin.
  gin-bonus: {default: 25, max: 200, text: "Gin scores the other's deadwood plus {gin-bonus}, and cannot be undercut."}
  undercut-bonus: {default: 25, max: 200, text: "An undercut scores the difference plus {undercut-bonus}."}
  big-gin:
    0: Big gin, which is melding all eleven cards with no discard, is not played.
    1..200: Melding all eleven cards has a bonus of {big-gin} in place of that for gin.
  spades-double: {false: Doubling for a spade as the first upcard is not played., true: A deal whose first upcard is a spade scores double.}
  next-dealer:
    alternate: The players take turns to deal.
    loser: Whoever lost a deal deals the next.
    winner: Whoever won a deal deals the next.
  bonuses: {true: Bonuses are added once someone has reached the target., false: The bonuses for the game and for each deal won are not played.}
  game-bonus: {default: 100, max: 1000, text: "The winner adds {game-bonus}."}
  box-bonus: {default: 25, max: 200, text: "Each player adds {box-bonus} for every deal that they won."}
  shutout:
    deals: If the loser never scored, the winner's points from the deals are doubled.
    game-bonus: If the loser never scored, the bonus for the game is doubled.
    all: If the loser never scored, the winner's whole total is doubled.
    none: Doubling for a shutout is not played.

zones:
  pile: {may-give: pile-left}
  deadwood: {each: player}
  earlier: {seen: nobody, ordered: false, say: earlier discards}  # those that a position leaves out

variables:
  upcard: {type: card, say: first upcard}
  stock-unknown: {if-untold: false}  # it is never made anew
  pile-left: {type: number, start: nothing, lasts: deal}  # only a position says this
  is-offered: {start: false, if-untold: false}  # a position begins at the first upcard
  from-knock: {start: false, lasts: deal, if-untold: false}  # a position begins at the knock
  from-position: {start: false, lasts: deal, if-untold: true}  # so melds may go untold
  melds-untold: {start: false, if-untold: false}
  knock-checked: {start: false, lasts: deal, if-untold: false}  # the knocker's whole hand was told
  overknocked: {start: false, lasts: deal, if-untold: false}  # so the deadwood is not faulted a second time
  knocker: {type: player, start: nothing, lasts: deal, if-untold: nothing}
  has-shown: {start: false, each: player, lasts: deal, if-untold: false}
  boxes: {start: 0, each: player, say: deals won}

define:
  cards-dealt: 10
  limit: if oklahoma then upcard.pips else knock-limit
  may-knock(points): points == 0 or (points <= limit and not (oklahoma and upcard.order == 1))
  # A discard lowers the deadwood by its own count at most, so few hands need be split a second time.
  knocking-cards(held, least): >
    [spare for spare in held
    if least - spare.pips <= max([points for points in least - max(held.pips)..sum(held.pips) if may-knock(points)])
    and may-knock(least-deadwood(held - [spare]))]
  is-big: size(hand) + size(flatten(melds)) > cards-dealt
  may-keep(points): player != knocker or points == 0 or (may-knock(points) and not is-big)
  skips-melds(shown): >
    from-position and (empty(melds) or player != knocker) and size(hand) - size(shown) >= 3
    and (not is-told or least-deadwood(seen(hand) - shown) == 0)
  has-untold-melds: from-position and has-shown and size(hand) >= 3 and (empty(melds) or it != knocker)
  open-melds: knocker.melds
  is-decided: max(players.total) >= target
  # A house rule may take away what a deal gave. Without a bonus, a deal can be won with no points.
  never-scored: >
    (total == 0 and (not play-is-varied or min(gin-bonus, undercut-bonus) == 0)) or (total <= 0 and boxes == 0)
  shutout-points: >
    if none(players.never-scored) or shutout == none then 0 else if shutout == deals then total
    else if shutout == all then total + game-bonus + box-bonus * boxes else game-bonus
  end-bonus: box-bonus * boxes + (if total >= target and total == max(players.total) then game-bonus + shutout-points else 0)

adaptable:
  cards-dealt: How many cards each player gets. Change this, and not `deal-cards`.
  limit: The most deadwood with which a player may knock.
  may-knock: Whether a player may knock with so much deadwood.
  win-deal: How the winner of a deal gets the points for a knock, a gin or an undercut. Add yours before `inherited`, which may end the game. They are not doubled with the deal's, and a loser who has won a deal, or whose total is above 0, is not shut out.
  end-bonus: What each player adds when the target is reached, if `bonuses` are played. It does not change who wins.
  play-on: One turn of a deal that is under way, but not a turn in which the first upcard is offered. Every turn ends in `finish-turn`.

moves:
  turn-up:
    do: |
      inherited
      set upcard to card
  pass: {say: passes, take-up: set is-offered to true}
  knock:
    say: knocks [by] discarding|with {card}
    ways: if is-told then knocking-cards(seen(hand), least-deadwood(seen(hand))) else seen(hand)
    take-up: set from-knock to true
    do: |
      move card from hand to discards
      set knocker to player
      set knock-checked to is-told
      set overknocked to faulty and is-told and not may-knock(least-deadwood(seen(hand)))
  go-big:
    say: ["[declares|calls] big gin", knocks without discarding]
    listed: big-gin > 0 and (not is-told or least-deadwood(seen(hand)) == 0)
    implied: big-gin > 0
    do: set knocker to player
  meld:
    ways: "[group for group in inherited if not is-told or may-keep(least-deadwood(seen(hand) - group))]"
  any showing:
    show:
      say: has|shows deadwood {cards}
      ways: "[seen(hand)] where size > 0"
      sensible: empty(melds-in(cards))
      do: |
        move cards from hand to deadwood
        finish-showing
    show-nothing:
      say: has|shows no deadwood
      do: finish-showing
  lay-off:
    do: |
      if empty(fitting(card)): move card from hand to new melds
      else: inherited

rules:
  deal: Each player gets {cards-dealt} cards, and one is turned up to start the discards. {explain(next-dealer)}
  meld:  # what is laid down with a knock is judged with it, unless it is just several melds on one line
    layout: {when: not from-knock or least-deadwood(group) == 0}
  first-upcard: >
    The non-dealer may pick up the upcard or pass, and after a pass so may the dealer. Whoever picks it up goes on
    with that turn. If both pass, the non-dealer takes from the stock.
  discard:
    text: A turn ends with a discard or a knock. {explain(discard-taken)}
    move: [discard, knock]
    require: discard-taken or picked == nothing or card != picked
    else: "{player} has just picked up {card}."
  knock:
    text: >
      The knocker discards, lays down any melds, and shows the other cards, which are deadwood.
      {if oklahoma then explain(oklahoma) else explain(knock-limit)} None at all is gin. {explain(big-gin)}
    move: show
    when: not (overknocked and player == knocker)
    require: may-keep(sum(cards.pips))
    else: '{cards} counts {sum(cards.pips)}, and {if may-keep(1) then "the limit is {limit}" else "only gin is allowed"}.'
    on go-big (eleven): {require: big-gin > 0, else: "{player} knocks without a discard."}
    on knock (told-hand):
      when: size(seen(hand)) >= size(hand) - 1 and size(seen(hand) - [card]) == size(hand) - 1
      require: may-knock(least-deadwood(seen(hand) - [card]))
      else: >
        At best {player} has {split(seen(hand) - [card])} = {least-deadwood(seen(hand) - [card])},
        and {if may-knock(1) then "the limit is {limit}" else "only gin is allowed"}.
    on knock (laid-first):
      when: not empty(melds)
      require: least-deadwood(flatten(melds)) == 0
      else: "{player} has laid down {unmelded(flatten(melds))}, which is in no meld."
  lay-off:
    text: >
      Then the other player lays down melds, and may lay off cards, one at a time, that make the knocker's melds longer.
      One that fits both a set and a run goes on the run (a reading). Nothing is laid off against gin.
    require: knocker not in [nobody, player] and not empty(knocker.deadwood) and (knocker.has-untold-melds or not empty(fitting(card)))
    else: >
      {if knocker in [nobody, player] then "Only the opponent of a knocker lays off."
      else if empty(knocker.deadwood) then "{knocker} has gin." else "{card} fits none of {knocker}'s melds."}
  show:
    text: Each player's deadwood is every card left in the hand. Hands count as they are laid out, even if a better way was missed.
    require: size(cards) == size(hand) or skips-melds(cards)
    else: "{player} shows {size(cards)} of the {size(hand)} cards in the hand."
    on show-nothing (nothing-left): {require: "empty(hand) or skips-melds([])", else: "{player} still has {size(hand)} in the hand."}
  score: >
    A knocker with less deadwood scores the difference. Otherwise the other player has undercut. {explain(undercut-bonus)}
    {explain(gin-bonus)} {if spades-double then explain(spades-double)}
  void: A discard with two cards left in the stock makes the deal void. Nobody scores, and the same player deals again.
  win: >
    {explain(target)} {if deals > 0 then "{explain(deals)} The higher total then wins, and a tie is shared." else ""}
    {if bonuses then "On reaching the target: {explain(game-bonus)} {explain(box-bonus)} {explain(shutout)}" else explain(bonuses)}

steps:
  deal-cards: deal cards-dealt from pile to each hand
  take-up: |
    inherited
    for seat in players: move max(told(seat.hand), cards-dealt - size(flatten(seat.melds)) - size(seat.deadwood)) from pile to seat.hand
    if given(pile-left) and pile-left != nothing: move size(pile) - pile-left from pile to earlier
    if is-offered: set dealing to supposed(dealing, around(left(player)))
  open-deal: |
    unless is-offered and player == dealing: left(dealing) must pick-up or pass under first-upcard
    set is-offered to false
    if picked == nothing: dealing must pick-up or pass under first-upcard
    if empty(discards): finish-turn(if size(dealing.hand) > cards-dealt then dealing else left(dealing))
    else:
      left(dealing) must take-stock under first-upcard
      finish-turn(left(dealing))
  play-on: |
    if is-offered: open-deal
    else if knocker != nobody: lay-out
    else if from-knock: finish-turn(player)
    else:
      player must any draw under take
      finish-turn(player)
  finish-turn(mover): |
    # A position may begin after the turn's card was taken.
    if size(mover.hand) + size(flatten(mover.melds)) == cards-dealt: move 1 from pile to mover.hand
    mover must discard or knock or go-big under discard
    left(mover) goes next
    if knocker != nobody: lay-out
    else if size(pile) <= 2 or (not given(pile-left) and supposed(pile-left, [99, 2]) == 2): deal-again
  lay-out: |
    let other = left(knocker)
    while not knocker.has-shown: knocker must meld or any showing under show
    while not other.has-shown: other must meld or lay-off or any showing under show
    let lead = sum(other.deadwood.pips) - sum(knocker.deadwood.pips)
    if empty(knocker.deadwood): win-deal(knocker, lead + (if size(flatten(knocker.melds)) > cards-dealt then big-gin else gin-bonus))
    else if lead > 0: win-deal(knocker, lead)
    else: win-deal(other, undercut-bonus - lead)
  finish-showing: |
    set has-shown to true
    if from-position and is-told and not faulty:
      for group in best-melds(seen(hand)): move group from hand to new melds
    if player.has-untold-melds: set melds-untold to true
  win-deal(victor, points): |
    victor scores if spades-double and scorable(upcard) and upcard.suit == spades then 2 * points else points
    if given(victor.boxes): add 1 to victor.boxes
    end-deal
    set dealing to if next-dealer == alternate then left(dealing) else if next-dealer == winner then victor else left(victor)
    deal-again

scoring:
  score: if bonuses and is-decided then total + end-bonus else total
  running: total
  pending: knocker != nobody
  prospects: (if player == knocker then 10 else 0) - least-deadwood(seen(hand)) - sum(deadwood.pips)
  winners: highest(players, by = total)

remarks:
  unchecked-knock:
    asks: true
    when: knocker != nobody and not knock-checked and not knocker.has-shown
    text: >
      {knocker}'s knock is not checked until the deadwood is shown. Add a line such as '{knocker}: has deadwood 2C 4S',
      after any melds, or tell the whole hand before the knock.
  untold-melds:
    when: melds-untold
    text: Melds that are not told are taken on trust, and so is what is laid off on them.

always:
  Only the player who is moving has more cards than were dealt.: size(players where size(hand) > cards-dealt) <= 1

sheet:
  extras: {always: [win-deal, end-deal]}
  follows: [pips, is-decided, end-bonus, pile, discards]
  text: A row is one deal, in which one player scores, or nobody if it is void. The bonuses at the end are left off the sheet.
  define:
    dearest: 2 * sum(last(sorted([max(same.pips) for same in groups(every-card, by = rank)]), 5))  # five pairs
    most: (dearest + max(gin-bonus, max(big-gin, undercut-bonus))) * (if spades-double then 2 else 1)
  require: min(row) == 0 and max(row) <= most
  else: '{if min(row) < 0 then "Nobody loses points." else if min(row) > 0 then "Only one player scores in a deal." else "No deal scores {max(row)}."}'
  do: |
    if max(row) > 0:
      add 1 to item(players, position(row, max(row))).boxes
      end-deal

cues:
  moves:
    knock: discard, knock, knocks, knocked, went gin, called gin
    show: deadwood
  named-by: {discard: rank, knock: rank, pick-up: rank, discards: rank, show: rank, meld: "rank, alike"}
  verbs: {worth: deadwood}
  same-as: {deadwood: was left with}
  rests-on-hand: knock
  keeps: {knock: 10}
  left-over: {show: "left over, leftover, unmatched, unmelded"}
  filler: "left over, unmatched, unmelded, in her|his|my hand"

examples:
  the best split of a hand:
    layout: "hand: 7C 7D 7H 8H 9H 2S 3S 4S AC KD"
    points: 25
  a knock:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: passes
      Eli: picks up 9H, discards KD
      Dana: takes from the stock, draws 7C, discards QS
      Eli: takes from the stock, knocks discarding JC, melds 9C 9D 9H, melds 2S 3S 4S 5S, has deadwood AC 2D 3H
      Dana: melds 7C 7D 7H, melds JH QH KH, lays off 6S, has deadwood 4C 8D TC
    scores: {Dana: 0, Eli: 16}
  an equal count undercuts, and wins with every bonus:
    log: |
      players: Dana, Eli
      options: target=25
      upcard: 9H
      Dana: picks up 9H, knocks discarding JC, melds 9C 9D 9H, melds 2S 3S 4S 5S 6S 7S, has deadwood 4C
      Eli: melds 7C 7D 7H, melds JH QH KH, lays off 8S, lays off 9S, lays off TS, has deadwood 4D
    scores: {Dana: 0, Eli: 175}
  big gin:
    log: |
      players: Dana, Eli
      options: big-gin=31, spades-double=true
      upcard: 9S
      Dana: picks up 9S, melds 9C 9D 9S, melds AS 2S 3S 4S 5S 6S 7S 8S, has no deadwood
      Eli: melds 7C 7D 7H, melds 8H 9H TH JH QH KH, has deadwood 4D
    scores: {Dana: 70, Eli: 0}
  a shutout that doubles the whole total:
    log: |
      players: Dana, Eli
      options: shutout=all, target=10
      upcard: 9H
      Dana: picks up 9H, knocks discarding JC, melds 9C 9D 9H, melds 2S 3S 4S 5S 6S 7S, has deadwood 4C
      Eli: melds 7C 7D 7H, melds JH QH KH, has deadwood 4D 5D 6C AC
    scores: {Dana: 274, Eli: 0}
  a shutout that doubles the game bonus:
    log: |
      players: Dana, Eli
      options: shutout=game-bonus, target=10
      position:
      knocker: Dana
      Dana deals won: 0
      Eli deals won: 0
      totals: Dana 0, Eli 0
      moves:
      Dana: melds 9C 9D 9H, melds 2S 3S 4S 5S 6S 7S, has deadwood 4C
      Eli: melds 7C 7D 7H, melds JH QH KH, has deadwood 4D 5D 6C AC
    scores: {Dana: 237, Eli: 0}
  an ace in Oklahoma allows only gin:
    log: |
      players: Dana, Eli
      options: oklahoma=true
      upcard: AH
      Dana: picks up AH, knocks discarding JC, melds 9C 9D 9H, melds 2S 3S 4S 5S 6S 7S, has deadwood AH
    breaks: knock
  big gin has no deadwood:
    log: |
      players: Dana, Eli
      options: big-gin=31
      upcard: AH
      Dana: picks up AH, declares big gin, melds 9C 9D 9H, melds 2S 3S 4S 5S 6S 7S 8S, has deadwood AH
    breaks: knock
  a position in the middle of a turn:
    log: |
      players: Dana, Eli
      position:
      discards: 9H
      moves:
      Dana: discards KD
  no upcard:
    log: |
      players: Dana, Eli
      Dana: picks up 9H
    breaks: deal
  the stock comes too soon:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: takes from the stock
    breaks: first-upcard
  a buried discard:
    log: |
      players: Dana, Eli
      position:
      discards: 9H KD
      moves:
      Dana: picks up 9H
    breaks: take
  the upcard goes straight back:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: picks up 9H, discards 9H
    breaks: discard
  an ace is not high:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: picks up 9H, knocks discarding 2C, melds QS KS AS
    breaks: meld
  eleven points of deadwood:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: picks up 9H, knocks discarding JC, melds 9C 9D 9H, melds 2S 3S 4S 5S 6S, has deadwood AC KD
    breaks: knock
  laying off against gin:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: picks up 9H, knocks discarding JC, melds 9C 9D 9H, melds 2S 3S 4S 5S 6S 7S 8S, has no deadwood
      Eli: lays off 9S
    breaks: lay-off
  a card is kept back:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: picks up 9H, knocks discarding JC, melds 9C 9D 9H, melds 2S 3S 4S 5S 6S, has deadwood AC
    breaks: show
  the stock runs down:
    log: |
      players: Dana, Eli
      position:
      discards: AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 2H 3H
      dealing: Eli
      totals: Dana 0, Eli 0
      moves:
      Dana: takes from the stock, discards KS
      upcard: AC
      Dana: passes
    scores: {Dana: 0, Eli: 0}
  a game is taken up between two deals:
    log: |
      players: Dana, Eli
      position:
      totals: Dana 40, Eli 12
      moves:
      upcard: 9H
      Eli: passes
      Dana: picks up 9H, discards KC
