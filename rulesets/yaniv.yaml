format: 2
name: yaniv
title: [Yaniv, Yanif, Jhyap]
about: >
  The players throw cards away and take one, until someone calls Yaniv on a low hand. A position gives the last throw as
  the discards, and may give the size of a hand, as in "Eli cards-left: 4".
uses: [draw-and-discard, hands-shown, turn-order]
players: 2..8

options:
  limit: {default: 200, min: 10, max: 1000, text: "A player whose total passes {limit} is out."}
  deals: {trial: 3}
  call-limit: {default: 7, min: 1, max: 50, text: "In place of a turn, a player whose hand counts {call-limit} or less may call Yaniv."}
  penalty: {default: 30, max: 100, text: "If another hand is as low or lower, that is Assaf: the caller scores the hand and {penalty} more."}
  packs: {default: 1, min: 1, max: 2, text: "The number of packs, each with two jokers, is {packs}."}
  hand-size: {default: 5, min: 3, max: 7, text: "Each player gets {hand-size} cards, and one is turned up."}
  pictures: {ten: "A jack, queen or king counts 10.", rising: "A jack counts 11, a queen 12 and a king 13."}
  from-a-set:
    any: Of a set, any card may be taken.
    ends: Of a set, only the first or the last card as written may be taken.
  assaf-scores:
    hand: Whoever beat the caller scores their hand all the same.
    zero: "The lowest hand that beat the caller scores nothing (a reading: so does each that ties)."
  reprieve:
    halve: A total that lands on exactly {limit} or {limit / 2} is halved.
    fifty: A total that lands on a multiple of 50, up to {limit}, drops by 50.
    none: The reprieve for landing on a round total is not played.
  ends:
    last-left: The last player who is left wins.
    first-out: The game ends when someone is out, and the lowest total wins.
  joker-in-set: {false: A joker stands for no card in a set., true: A joker may stand for any card in a set too.}
  slap-down:
    false: Slapping down a card from the stock is not played.
    true: A card from the stock may be slapped down at once on a throw that is all of its rank.

cards:
  playing-cards: {copies: packs}
  jokers: {list: {joker: {copies: 2 * packs}}}

zones:
  thrown: {}
  buried: {}

variables:
  earlier-points: {start: 0, each: player, if-untold: "if any(players where total != 0) then 0 else earlier-points"}
  caller: {type: player, start: nothing, lasts: deal, if-untold: nothing}
  reduced-by: {start: 0, each: player, if-untold: 0}  # at the end of the deal before, until the player throws again
  called-too-high: {start: false, if-untold: false}  # so that showing the hand is no second fault

define:
  pips: if pictures == rising and rank in 11..13 then rank else inherited
  plain(group): sorted(group where it != joker, by = order)
  span(group): last(plain(group)).order - first(plain(group)).order + 1
  is-set(group): alike(group.rank) or (joker-in-set and alike(plain(group).rank))
  is-run(group): >
    size(group) >= 3 and alike(plain(group).suit) and span(group) <= size(group)
    and size(distinct(plain(group))) == size(plain(group))
  on-offer: >
    if is-set(discards) then (if from-a-set == any then last(discards, 8) else distinct(first(discards, 1) + last(discards, 1)))
    else if span(discards) == size(discards) then first(plain(discards), 1) + last(plain(discards), 1)
    else first(discards, 1) + last(discards, 1)
  is-wanted(offered): offered.pips <= 3
  may-be-out: told(hand) == 0 and not given(cards-left) and none(players where total != 0)
  least-count: sum(seen(hand).pips) + (size(hand) - size(seen(hand))) * min(0, min((playing-cards + jokers).pips))
  count: sum(shown.pips)
  best-rivals: lowest(round-from(caller) - [caller], by = count)
  call-fails: any(best-rivals where count <= caller.count)
  is-spared: call-fails and assaf-scores == zero and it in best-rivals
  for-the-deal: if it == caller then (if call-fails then count + penalty else 0) else if is-spared then 0 else count
  survivors: still-in where total <= limit
  is-decided: size(survivors) <= 1 or (ends == first-out and survivors != still-in)

adaptable:
  compare: What follows a call. `inherited` has the hands shown, scores them and deals anew.
  on-offer: The cards of the last throw that may be picked up.
  charge: All points go through this step, and it reduces a total. Change that here, and add points in `for-the-deal`.
  for-the-deal: What a player scores for a deal, before a total is reduced. Add a bonus or a penalty here. It knows `caller`, each `count`, and whether the `call-fails`.
  end-deal: What follows a deal, when totals have been reduced and before anyone is out. Points that are added here lead to no reduction, so add them in `for-the-deal`.

moves:
  discard: null
  throw:
    say: throws|discards {cards}
    sensible: sum(cards.pips) >= max(seen(hand).pips)
    do: |
      move cards from hand to thrown
      set reduced-by to 0
  slap:
    say: slaps [down] {card}
    do: |
      player has drawn card
      move card from hand to discards
  call:
    say: [calls yaniv, "[says] yaniv"]
    do: |
      set caller to player
      set called-too-high to faulty

rules:
  deal: >
    {explain(hand-size)} {explain(packs)} {explain(pictures)} A joker counts 0, an ace 1,
    and the rest their number. Whoever won a deal starts the next (a reading: of equals, the first after the caller).
  throw:
    text: >
      A turn begins with a throw: one card, a set of one rank, or a run of three or more in one suit, with aces low. A
      joker may stand for any card in a run. {explain(joker-in-set)}
    require: is-set(cards) or is-run(cards)
    else: "{cards} is neither a set nor a run."
    on throw or show (too-many):  # as many cards stand in for an uncounted hand as it can have
      when: uncounted and not play-is-varied
      require: size(cards) <= size(hand)
      else: "{player} can have no more than {size(hand)} in hand."
  take:
    text: >
      Then the player takes one card, from the stock or from the throw before: either end of a run.
      {explain(from-a-set)} Where a joker lengthens a run, the ends are the first and the last card as written (a reading). An
      empty stock is made anew from the older throws.
    else: Of the throw before, only {on-offer} may be picked up.
  slap:
    text: "{explain(slap-down)}"
    require: slap-down and alike(discards.rank + [card.rank]) and may-have-drawn(player, card)
    else: "{player} may not slap {card} down on {discards}."
  call:
    text: "{explain(call-limit)} That is judged by the cards that are known, and again when the hand is shown."
    move: show
    when: player == caller and not called-too-high
    require: sum(cards.pips) <= call-limit
    else: "{cards} counts {sum(cards.pips)}."
    on call (known): {require: least-count <= call-limit, else: "{player} holds {seen(hand)}, which counts {sum(seen(hand).pips)}."}
  show: After the call everyone shows all their cards.
  score: >
    A caller with the lowest hand scores nothing, and the others score their hands. {explain(penalty)}
    {explain(assaf-scores)} {explain(reprieve)}
  win: >
    {explain(limit)} {explain(ends)} If the last players pass it together, the lowest of them wins (a reading).
    {if deals > 0 then explain(deals)}

steps:
  deal-cards: "for seat in round-from(dealing): move min(hand-size, 50 * packs / size(players)) from pile to seat.hand"
  take-up: |
    inherited
    deal-told-hands
    for seat in players where total > limit: set seat.out to true
    for seat in still-in where uncounted: move hand-size - size(seat.hand) from pile to seat.hand
  open-deal: after(dealing) goes next
  restock: move all from buried into pile
  play-on: |
    if empty(thrown) and caller == nobody: player must throw or call under throw
    if caller != nobody: compare
    else:
      player must any draw under take
      move all from discards to buried
      move all from thrown to discards
      if picked == nothing: player may slap
  compare: |
    each of still-in where not empty(hand) must show under show
    let due = [seat.for-the-deal for seat in still-in]
    for seat in still-in:
      let points = item(due, position(still-in, seat))
      if points != 0 or not seat.is-spared: charge(seat, points)
    set dealing to right(if call-fails then first(best-rivals) else caller)
    close-deal
    deal-again
  charge(payer, points): |
    payer scores points
    let in-full = payer.total
    if points != 0 and reprieve == halve and payer.total in [limit, limit / 2]: payer scores -(payer.total / 2)
    else if points != 0 and reprieve == fifty and payer.total mod 50 == 0 and payer.total > 0 and payer.total <= limit: payer scores -50
    set payer.reduced-by to in-full - payer.total
  close-deal: |
    end-deal
    for seat in players: set seat.out to seat.out or seat.total + supposed(seat.earlier-points, [0, limit]) > limit

scoring:
  winners: lowest(still-in, by = total)
  pending: caller != nobody
  may-claim: claimed == due + reduced-by
  needs-totals: due != 0 and due - claimed in (if reprieve == halve then [limit / 2, limit / 4] else [50] where reprieve == fifty)

remarks:
  unchecked-call:
    asks: true
    when: >
      caller != nobody and empty(caller.shown) and not called-too-high
      and (caller.uncounted or not caller.is-told or sum(seen(caller.hand).pips) > call-limit)
    text: "{caller}'s call is not checked until the hand is shown. Add a line such as '{caller}: shows AC 3D'."

always:
  No hand grows.: all(size(seat.hand) <= hand-size for seat in players)

sheet:
  extras: {always: end-deal, sometimes: for-the-deal}
  follows: [pips, is-decided, cards, pile, discards, buried, thrown]
  text: A row holds what each player scored in a deal. A total that is reduced may also be written as a loss of points.
  define:
    is-drop(before, points): >
      (reprieve == halve and before + points in [limit - limit / 2, limit / 2 - limit / 4])
      or (reprieve == fifty and (before + points) mod 50 == 0)
    wrong: "[item(row, n) for n in 1..size(row) if item(row, n) > max(hand-size * max(every-card.pips), call-limit + penalty) or (item(row, n) < hand-size * min(0, min(every-card.pips)) and not is-drop(item(players.total, n), item(row, n)))]"
  require: empty(wrong)
  else: No deal scores {first(wrong)}.
  do: |
    for seat in players where item(row, position(players, it)) > 0:
      seat scores -item(row, position(players, seat))
      charge(seat, item(row, position(players, seat)))
    close-deal

cues:
  moves:
    throw: discard, play
    slap: {en: "slap|slaps|slapped [down]", he: "הדביק, הדביקה"}
    show: show, have
    pick-up: {he: "הרים, הרימה"}
  it: pick-up, slap
  filler: {en: "[as] [a] run|straight [of], [as] [a] set [of]", he: "[בתור] רצף [של], [בתור] סדרה [של], כרצף, כסדרה"}
  same-as:
    called yaniv and showed: called|said|shouted yaniv with|holding
    הכריז יניב ו חשף: {he: הכריז|הכריזה|אמר|אמרה|קרא|קראה יניב עם}
    יש: {he: היו|היה לו|לה}
  position: {thrown: {en: last throw, he: הזריקה האחרונה}}
  named-by: {throw: "rank, alike", pick-up: rank, show: rank, holds: rank, hand: rank, discards: rank}
  sayings:
    calls yaniv: {en: "called|said|shouted|declared yaniv", he: "הכריז|הכריזה|הכרזתי|אמר|אמרה|אמרתי|קרא|קראה יניב"}
    takes from the stock: {he: "לקח|לקחה|לקחתי|משך|משכה|שלף|שלפה [קלף] מהקופה|מהחבילה|מהחפיסה"}

examples:
  assaf on an equal hand:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: throws 5S joker 7S, takes from the stock
      Eli: throws KC KD KH, picks up 5S
      Dana: calls yaniv, shows AC 2C 4C
      Eli: shows AD AH 5S
    scores: {Dana: 37, Eli: 7}
  a total is halved:
    log: |
      players: Dana, Eli
      position:
      Dana: AC 2C
      Eli: KD
      discards: 9H
      totals: Dana 20, Eli 190
      moves:
      Dana: calls yaniv, shows AC 2C
      Eli: shows KD
    scores: {Dana: 20, Eli: 100}
  a hand:
    layout: "hand: AC joker 5D"
    points: 6
  no upcard:
    log: |
      players: Dana, Eli
      Dana: throws 9H
    breaks: deal
  a run of two:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: throws 5S 6S
    breaks: throw
  the middle of a run:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: throws 5S 7S joker, takes from the stock
      Eli: throws KC, picks up joker
    breaks: take
  a slap that the table does not play:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: throws 5S, takes from the stock, slaps 5C
    breaks: slap
  a call on eight:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: calls yaniv, shows AC AD AH 2C 3C
    breaks: call
  a card is kept back:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: calls yaniv, shows AC AD AH 2C
    breaks: show
  a call on a hand that is known to be too high:
    log: |
      players: Dana, Eli
      upcard: 3D
      Dana: holds KS KH QD JC 9S
      Dana: calls yaniv
    breaks: call
  a call with a high card that was picked up:
    log: |
      players: Dana, Eli
      upcard: 9H
      Dana: throws KS, picks up 9H
      Eli: throws KC, takes from the stock
      Dana: calls yaniv
    breaks: call
  two equal hands beat the caller:
    log: |
      players: Dana, Eli, Noa
      options: assaf-scores=zero, call-limit=10
      upcard: KD
      Dana: calls yaniv, shows AS AH 2S 2C 4S
      Eli: shows joker AC 2H 3H 3S
      Noa: shows joker AD 2D 3C 3D
    scores: {Dana: 40, Eli: 0, Noa: 0}
