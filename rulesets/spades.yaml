format: 2
name: spades
title: [Spades, Partnership Spades]
about: >
  Two partnerships bid for tricks, with spades as trumps. The first and third players listed are partners. The last deals
  first, thirteen cards each, and the deal moves to the left.
uses: [trick-bids, breaking]
players: 4
teams: 2

options:
  deals: {trial: 3}  # random bids lose more than they win
  target: {default: 500, min: 1, max: 2000, text: "The game ends after a deal that leaves a side with {target} or more."}
  floor:
    0: No score is so low that it loses.
    1..1000: A side that is {floor} below zero has lost.
  minimum-bid:
    0: A side may bid as little as it likes.
    1..13: A side must bid {minimum-bid} or more.
  side-limit:
    false: Two partners' bids may come to more than 13.
    true: Two partners' bids may not come to more than 13.
  set:
    minus: A side that falls short loses 10 for each trick bid.
    zero: A side that falls short scores nothing for its contract.
  bag-limit:
    default: 10
    0: The penalty for reaching a number of bags is not played.
    1..100: Bags carry over, and every {bag-limit} cost a side 100.
  nil: {default: 100, text: "A nil wins {nil} if its bidder takes no trick, and otherwise loses {nil}."}
  nil-tricks:
    bags: The tricks of a failed nil do not help the partner, and are always bags.
    count: The tricks of a failed nil count towards the contract.
  blind-nil:
    false: There is no blind nil.
    true: A side that is 100 or more behind may bid a blind nil, which counts double.
  blind-swap:
    false: Swapping cards for a blind nil is not played.
    true: After a blind nil, its bidder and the partner pass each other two cards before the first lead.
  break-spades:
    true: No spade is led before one has been played in the deal, unless the hand has nothing else.
    false: A spade may be led at any time.

variables:
  blind: {start: false, each: player, lasts: deal, if-untold: false}
  was-broken: {say: spades broken}
  knows-scores: {start: true, if-untold: any(seat.total != 0 for seat in players)}
  bags-guessed: {start: false, if-untold: false}
  told-twice: {start: 0, each: player, if-untold: 0}  # a side's bags that a position gives under both names
  bags: {start: 0, each: player, say: bags}  # a side's are those of both partners

define:
  tricks-in-deal: 13
  trump: spades
  is-scorable: inherited and scorable(players.bags)
  is-breaking: suit == spades
  contract: sum(team.bid)
  helping: sum((team where bid > 0 or nil-tricks == count).tricks-won)
  is-made: helping >= contract
  new-bags: sum(team.tricks-won) - (if is-made then contract else helping)
  shares-bags: follows-bags and knows-scores and 2 * bags == sum(team.total) mod 10  # each partner has half of them
  follows-bags: bag-limit == 10 and all(n mod 10 == 0 for n in varied-by + [nil])  # a total's last digit is then its bags
  for-contract: if is-made then 10 * contract else if set == minus then -10 * contract else 0
  for-nil: if bid > 0 then 0 else (if tricks-won == 0 then nil else -nil) * (if blind then 2 else 1)
  ends-it(points): (max(points) >= target or (floor > 0 and min(points) <= -floor)) and not alike(points)
  is-decided: ends-it(players.score)

adaptable:
  follows-bags: Whether a total's last digit is its side's bags. With other scoring it is not, and a position must tell the bags. If all your points are multiples of 10, write `bag-limit == 10 and nil mod 10 == 0`.
  for-contract: What a side scores for its contract, bags aside.
  for-nil: What a player's nil wins or loses. It is asked of every player, and `bid == 0` is a nil.

moves:
  any call:
    bid-nil:
      listed: false
      same-as: bid
      means: {number: 0}
      say: bids|goes nil
      do: set bid to 0
    bid-blind:
      means: {number: 0}
      say: bids|goes blind nil
      do: |
        set bid to 0
        set blind to true
    pass:
      listed: false
      say: passes
      do: set bid to 0
  swap:
    say: passes|swaps {cards}
    choose: {cards: 2 of hand}
    do: move cards from hand to partner.hand

rules:
  bid:
    text: >
      From the dealer's left, each player bids once, from nil to 13 tricks, and nobody passes. Two partners' bids add up to their contract.
      {explain(side-limit)} {explain(minimum-bid)} {explain(blind-nil)}
    on bid (most):
      when: side-limit and partner in have-bid
      require: partner.bid + number <= tricks-in-deal
      else: "{partner} bid {partner.bid}, so {number} makes {partner.bid + number}."
    on bid or bid-nil or bid-blind (least):
      when: minimum-bid > 0 and partner in have-bid
      require: partner.bid + number >= minimum-bid
      else: "{partner} bid {partner.bid}, so {number} makes only {partner.bid + number}."
    on pass (no-pass): {require: "false", else: "{player} passes. A bid of no tricks is written 'bids nil'."}
    on bid-blind (blind):
      require: blind-nil and (score + 100 <= left(player).score or not knows-scores)
      else: '{if blind-nil then "The side has {score}, against {left(player).score}." else "{player} bids one."}'
  swap: "{explain(blind-swap)}"
  spades-broken:
    text: "{explain(break-spades)}"
    move: play
    when: break-spades and card.suit == spades and empty(trick)
    require: broken or none(hand where suit != spades)
    else: "{player} led {card} before spades were broken, which says that the hand had only spades."
  score: >
    The dealer's left leads first. The highest spade, or else the highest card of the suit led, takes the trick and leads
    next. A side that makes its contract scores 10 for each trick bid, and 1 for each trick over, which is a bag.
    {explain(set)} {explain(bag-limit)} {explain(nil)} {explain(nil-tricks)}
  win: >
    {explain(target)} {if floor > 0 then explain(floor)} The higher side wins, and level sides play on.
    {if deals > 0 then explain(deals)}

scoring:
  needs-totals: bags-guessed and follows-bags and sum(team.bags) > 0 and claimed == due - 100

remarks:
  no-bags:
    when: bags-guessed and follows-bags and any(players where given(bags) and bags > 0)
    text: Nobody is taken to have had bags before, so no penalty for them is counted. If a side had some, give the totals or its 'bags'.

steps:
  take-up: |
    inherited
    for seat in players where not given(bags) and given(partner.bags): set seat.bags to 0
    for seat in last(players, 2) where given(bags) and bags == partner.bags and not shares-bags: set seat.told-twice to seat.bags
    set bags-guessed to bag-limit > 0 and not knows-scores and any(players where not given(bags))
    for seat in players where not given(bags) and (follows-bags or bag-limit == 0): set seat.bags to seat.total mod 10
  play-on: |
    let was-bidding = to-bid > 0
    inherited
    if blind-swap and was-bidding and to-bid == 0:
      for side in teams where any(it.blind): each of side must swap under swap
  score-deal: |
    for side in sides:
      let all-bags = sum(side.team.bags) - sum(side.team.told-twice) + side.new-bags
      for seat in side.team: set seat.told-twice to 0
      let full = if bag-limit == 0 then 0 else all-bags / bag-limit
      side scores side.for-contract + side.new-bags + sum(side.team.for-nil) - 100 * full
      for seat in side.team: set seat.bags to if seat == side then all-bags - full * bag-limit else 0

sheet:
  extras: {always: [score-deal, last-trick-to, end-deal], sometimes: for-contract}
  follows: [hand, pile, trick, won, play, ends-it, is-decided, trump, follows-bags]
  text: A deal's row is what some bids give with 13 tricks between the sides. With the usual limit and nil, a total's last digit is its bags.
  define:
    most-nils: if blind-nil then 4 else 2
    penalties(seat, taken): >
      if follows-bags then [(seat.total mod 10 + n) / 10 for n in 0..taken if (points(seat) - n) mod 10 == 0]
      else 0..(if bag-limit == 0 then 0 else (taken + bag-limit - 1) / bag-limit)
    # With its nils and its penalties taken off, a side has made its contract or is set.
    fits(rest, taken): >
      (rest >= taken and rest <= 10 * taken and (rest - taken) mod 9 == 0)
      or (if set == zero then rest >= 0 and rest <= taken else rest >= -260 and rest < 4 and rest mod 10 <= taken)
    points(seat): item(row, position(players, seat))
    can-score(seat, taken, most): >
      any(fits(points(seat) - nils * nil + 100 * full, taken) for nils in -most..most for full in penalties(seat, taken))
    is-possible(one, other): any(can-score(first(players), n, one) and can-score(last(players), 13 - n, other) for n in 0..13)
    is-full(seat): follows-bags and seat.total mod 10 + points(seat) mod 10 >= 10
    may-have-forgotten: >
      [seat for seat in first(players, 2) if is-full(seat) and points(seat) > 0
      and not (if seat == first(players) then is-possible(0, most-nils) else is-possible(most-nils, 0))]
  require: first(row, 2) == last(row, 2) and is-possible(most-nils, most-nils)
  else: No bids and tricks give these scores.
  remark: >
    {join(["In row {row-number}, {seat} reaches ten bags, which costs 100. {points(seat)} is right only if that side also made a nil."
    for seat in may-have-forgotten], " ")}
  do: count-deal

cues:
  points-are-totals: true
  moves:
    swap: pass, give, swap
  tricks: {trump: spades}
  same-as: {trumped: cut}
  sayings:
    nothing: breaking|broke|breaks spades, spades are|were trump|trumps
    was-broken=false: "[spades] weren't|hadn't|aren't|haven't [yet] [been] broken, [spades] were|had|are not [yet] [been] broken, nobody|no-one had|has [yet] played|broken [a|any] spade|spades [yet], no spade|spades had|has|have been played [yet], no one had|has played|broken [a|any] spade|spades [yet]"
    was-broken=true: "spades were|are [already] broken, spades had [already] been broken"
    bags={number}: "had|has {number} bags|bag"
    bids nil: "[went|goes|bid|called|said] nil|nill"
    bids blind nil: "[went|goes|bid|called|said] blind nil"

examples:
  a nil is bid:
    log: |
      players: Dana, Eli, Noa, Omer
      Dana: bids 4
      Eli: bids nil
      Noa: bids 3
      Omer: bids 5
      Dana: plays AD
      Eli: plays 9D
      Noa: plays 2D
      Omer: plays 3S
      Omer: plays KS
  a failed nil brings the tenth bag:
    log: |
      players: Dana, Eli, Noa, Omer
      options: deals=3
      position:
      deal: 3
      totals: Dana 128, Eli 95
      Dana bid: 0
      Eli bid: 3
      Noa bid: 5
      Omer bid: 3
      Dana tricks: 1
      Eli tricks: 3
      Noa tricks: 4
      Omer tricks: 4
      moves:
      Dana: plays 9D
      Eli: plays 2D
      Noa: plays 3D
      Omer: plays 4D
    scores: {Dana: -120, Eli: 156, Noa: -120, Omer: 156}
    winners: [Eli, Omer]
  fourteen tricks:
    log: |
      players: Dana, Eli, Noa, Omer
      Dana: bids 14
    breaks: bid
  a pass:
    log: |
      players: Dana, Eli, Noa, Omer
      Dana: passes
    breaks: bid
  a blind nil with the scores level:
    log: |
      players: Dana, Eli, Noa, Omer
      options: blind-nil=true
      Dana: bids blind nil
    breaks: bid
  the swap is left out:
    log: |
      players: Dana, Eli, Noa, Omer
      options: blind-nil=true, blind-swap=true
      position:
      totals: Dana 20, Eli 150
      tricks-played: 0
      moves:
      Dana: bids blind nil
      Eli: bids 3
      Noa: bids 4
      Omer: bids 4
      Dana: passes AS KS
      Dana: plays 2C
    breaks: swap
  a spade is led too soon:
    log: |
      players: Dana, Eli, Noa, Omer
      Dana: holds 2C
      Dana: bids 4
      Eli: bids 3
      Noa: bids 3
      Omer: bids 3
      Dana: plays AS
    breaks: spades-broken
  a revoke:
    log: |
      players: Dana, Eli, Noa, Omer
      position:
      tricks-played: 4
      Eli: 5D
      moves:
      Dana: plays AD
      Eli: plays 2S
    breaks: follow-suit
