format: 2
name: dou-dizhu
title: [Dou Dizhu, Fight the Landlord, Landlord, 斗地主]
about: >
  The landlord plays against two peasants. Each beats the latest combination of cards or passes, and the side that first
  empties a hand wins. Cards rank from 3 up to ace, 2, black joker and red joker. Suits never matter.
uses: climbing
players: 3

options:
  deals:
    trial: 2
    text: '{if deals == 0 then "There is no limit on the number of deals." else "The game ends after deal {deals}, not counting those thrown in."}'
  auction:
    points: Each in turn passes, or bids 1, 2 or 3, higher than any bid so far. A bid of 3 ends the auction, and so do two passes after a bid.
    rob: Each in turn passes or calls, for a stake of 1. The other two may then rob once each, which doubles it, and the last to do so is the landlord.
  rebid:
    true: A player who passed may bid later.
    false: Each player speaks only once in the auction.
  four-with-two:
    true: Four of a rank may take two single cards or two pairs, and is then no bomb.
    false: Four of a rank takes no extras.
  extras:
    different: The extras differ in rank from each other and from the rest.
    any: "Single extras may be of one rank, but cards that make a plain run of trios count as that run (a reading)."
  spring:
    true: It is doubled again if neither peasant played, or the landlord played only once.
    false: A spring does not double it.

values:
  # Where cards can be read in two ways, the earlier counts.
  form: [single, pair, trio, bomb, trio-with-single, trio-with-pair, four-with-singles, four-with-pairs]

cards:
  jokers:
    list:
      BJ: {say: [BJ, black joker, small joker], paint: "#546e7a"}
      RJ: {say: [RJ, red joker, big joker], paint: "#c62828"}

tables:
  width: {single: 1, pair: 2, trio: 3, trio-with-single: 3, trio-with-pair: 3, else: 4}
  extra-count: {trio-with-single: 1, trio-with-pair: 1, four-with-singles: 2, four-with-pairs: 2, else: 0}
  extra-width: {trio-with-pair: 2, four-with-pairs: 2, else: 1}
  shortest-run: {single: 5, pair: 3, trio: 2, trio-with-single: 2, trio-with-pair: 2, else: 99}

variables:
  bidding: {start: true, lasts: deal, if-untold: "supposed(bidding, if any(players where not empty(latest)) then [false] else [false, true])"}
  spoken: {start: 0, lasts: deal, if-untold: "if bidding then supposed(spoken, 0..3) else 0", say: calls so far}
  passes: {start: 0, lasts: deal, if-untold: "if bidding then supposed(passes, 0..min(spoken, 2)) else 0"}  # since the last bid
  landlord: {type: player, start: nothing, lasts: deal, say: landlord}
  stake: {start: 0, lasts: deal, say: stake}
  plays: {start: 0, each: player, lasts: deal}
  plays-shown: {start: 0, each: player, lasts: deal, if-untold: 0}  # since a position that leaves `plays` out
  winning-bid: {type: number, start: nothing, lasts: deal, if-untold: nothing, say: bid, shown-when: false}  # only a position says this
  first-lead: {start: false, if-untold: false}
  kitty-due: {start: false, if-untold: false}  # a position whose first move is the kitty

define:
  cards-dealt: 17
  kitty-size: 3
  height: if it == RJ then 17 else if it == BJ then 16 else inherited
  is-rocket(set): sorted(set.height) == [16, 17]
  forms: values(form) where four-with-two or extra-count(it) < 2
  # A combination is one or more links, each some cards of a rank with their extras.
  link-size(kind): width(kind) + extra-count(kind) * extra-width(kind)
  may-run(kind, links, peak): links == 1 or (links >= shortest-run(kind) and peak <= 14)
  are-extras(kind, rest): >
    not (16 in rest and 17 in rest)
    and ((extras == any and extra-width(kind) == 1) or all(size(same) == extra-width(kind) for same in groups(rest)))
  makes(heights, kind, links, peak): >
    may-run(kind, links, peak) and all(size(heights where it == link) == width(kind) for link in peak - links + 1..peak)
    and are-extras(kind, heights where it > peak or it <= peak - links)
  # Its form's number and its highest rank, extras aside. Empty for the rocket, and for what is no combination.
  reading(set): >
    first([[position(values(form), kind), peak] for kind in (forms where size(set) mod link-size(it) == 0)
    for peak in reversed(sorted(distinct(set.height))) if makes(set.height, kind, size(set) / link-size(kind), peak)])
  is-bomb(set): size(set) == 4 and alike(set.height)
  to-beat: flatten(others.latest)
  tops(mine, theirs): first(mine) == first(theirs) and mine > theirs
  beats(set, other): >
    is-rocket(set) or (is-bomb(set) and not is-bomb(other) and not is-rocket(other))
    or (size(set) == size(other) and tops(reading(set), reading(other)))
  is-spring: landlord.plays == 1 or sum(players.plays) == landlord.plays
  may-be-spring: spring and (if player == landlord then sum(others.plays-shown) == 0 else landlord.plays-shown < 2)
  # For the list of legal moves: each combination in the hand, in one choice of suits.
  sets-of(held, count): "[first(same, count) for same in groups(sorted(held, by = height), by = height) if size(same) >= count]"
  bodies(kind, sets): >
    [flatten(first(last(sets, size(sets) - skipped), links)) for skipped in 0..size(sets) - 1
    for links in (1..size(sets) - skipped where may-run(kind, it, 0))
    if first(item(sets, skipped + links)).height - first(item(sets, skipped + 1)).height == links - 1]
  spare(kind, rest): >
    if extras == any and extra-width(kind) == 1 then [[each] for each in rest] else sets-of(rest, extra-width(kind))
  with-extras(kind, body): >
    if extra-count(kind) == 0 then [body] else [body + flatten(added) for added in
    subsets(spare(kind, seen(hand) where height not in body.height), size = extra-count(kind) * size(body) / width(kind))]
  combinations: >
    flatten(with-extras(kind, body) for kind in forms for body in bodies(kind, sets-of(seen(hand), width(kind))))
    + subsets(seen(hand) where it in jokers, size = 2)

adaptable:
  cards-dealt: How many cards each player gets.
  kitty-size: How many more the landlord takes.
  score-deal: What a deal scores when `player` has gone out. Add your lines before `inherited`, which may end the game. The `stake` is doubled for bombs by then, but not yet for a spring. What one gains, others must pay, unless you remove that condition from `always`.
  shortest-run: How many ranks a run of each form needs.
  is-spring: Whether a finished deal was a spring.

always:
  The scores add up to 0.: sum(players.total) == 0

moves:
  bid:
    say: bids {amount}
    choose: {amount: one of 1..3}
    do: claim-land(amount)
  call:
    say: calls [landlord]
    under: bid
    do: claim-land(1)
  rob:
    say: robs [landlord]
    under: bid
    do: claim-land(2 * stake)
  pass:
    say: passes
    do: |
      left(player) goes next
      if bidding:
        add 1 to passes
        add 1 to spoken
        close-auction
  kitty:
    by: nobody
    say: kitty {cards}
    choose: {cards: kitty-size random of pile}
    do: move cards from pile to landlord.hand
    take-up: |
      set bidding to false
      set kitty-due to true
  play:
    ways: combinations
    do: |
      inherited
      set first-lead to false
      if given(plays): add 1 to plays
      else: add 1 to plays-shown
      if given(stake) and (is-bomb(cards) or is-rocket(cards)): set stake to 2 * stake
      if empty(hand) and not uncounted: score-deal

rules:
  bid:
    text: >
      Each gets {cards-dealt} cards, and anyone may speak first. {explain(auction)} {if auction == points then explain(rebid)}
      If nobody bids, the deal is thrown in. Otherwise the landlord takes the kitty of {kitty-size} cards.
    require: amount > stake
    else: "{player} bids {amount}, but the bid stands at {stake}."
  combination:
    text: >
      A play is a single card, a pair or a trio; a run of 5 or more single cards, 3 or more pairs or 2 or more trios, with
      no 2 or joker; a trio or a run of trios with one extra card for each, or one extra pair; a bomb, which is four of a
      rank; or the rocket, both jokers. {explain(four-with-two)} {explain(extras)} They are never both jokers.
    move: play
    require: is-rocket(cards) or not empty(reading(cards))
    else: "{cards} is no combination."
  beat:
    text: >
      In turn, each passes or beats the latest play, with as many cards of the same form and a higher rank, extras
      aside. A bomb beats all but a higher bomb and the rocket, which beats everything.
    move: play
    when: not empty(to-beat) and all(is-rocket(set) or not empty(reading(set)) for set in [cards, to-beat])
    require: beats(cards, to-beat)
    else: "{cards} does not beat {to-beat}."
    layout: {asks: true, require: size(players where not empty(latest)) <= 1, else: "Only the play to beat is 'latest'. Earlier ones are 'played'."}
  lead:
    text: The landlord leads first. After two passes running, whoever played last leads anything. A leader may not pass.
    move: pass
    require: not first-lead and empty(latest)
    else: "{player} has the lead."
  score: >
    The deal ends when a hand is empty, and that side wins. The stake is doubled for each bomb or rocket.
    {explain(spring)} Each peasant pays it to the landlord, or is paid it. {explain(deals)}

steps:
  set-up: new-deal
  new-deal: deal cards-dealt from pile to each hand
  take-up: |
    deal-told-hands
    for seat in players where bidding or kitty-due:
      set seat.uncounted to false
      set seat.cards-left to dealt(hand)
      set seat.plays to 0
      move dealt(hand) - size(seat.hand) from pile to seat.hand
    # Bombs may have doubled the bid before the position.
    if winning-bid != nothing: set stake to supposed(stake, [winning-bid * times for times in (if bidding or kitty-due then [1] else [1, 2, 4, 8])])
    if bidding: set stake to supposed(stake, if spoken == 0 then [0] else 0..2)
    if bidding and stake > 0: set landlord to supposed(landlord, [right(player, passes + 1)])
    share-the-rest
  turn: |
    if kitty-due: take-kitty
    else if not bidding: player must play or pass
    else if auction == points: (if spoken == 0 then players else [player]) must bid or pass
    else if stake == 0: (if spoken == 0 then players else [player]) must call or pass
    else: player must rob or pass
  claim-land(worth): |
    set spoken to if auction == rob and stake == 0 then 1 else spoken + 1
    set stake to worth
    set landlord to player
    set passes to 0
    left(player) goes next
    close-auction
  close-auction: |
    let all-spoke = spoken >= 3 and (auction == rob or not rebid or passes >= 2)
    if stake == 0 and all-spoke:
      collect the cards
      new-deal
    else if all-spoke or (auction == points and stake >= 3): take-kitty
  take-kitty: |
    set bidding to false
    set kitty-due to false
    set first-lead to true
    set landlord to supposed(landlord, [player])
    landlord goes next
    expect kitty
  score-deal: |
    if scorable(landlord) and scorable(stake) and (not may-be-spring or scorable(players.plays)):
      if may-be-spring and is-spring: set stake to 2 * stake
      let paid = if player == landlord then stake else -stake
      for seat in players: seat scores if seat == landlord then 2 * paid else -paid
    count-deal
    collect the cards
    new-deal

layout:
  gone-out: any(players where not uncounted and cards-left == 0)

sheet:
  extras: {always: score-deal}
  follows: [shortest-run, is-spring]
  text: Each peasant pays the stake to the landlord, or is paid it.
  define:
    is-thrown-in: row == [0, 0, 0]
    row-stake: min([abs(each) for each in row])
  require: >
    is-thrown-in or (sorted(row) in [[-row-stake, -row-stake, 2 * row-stake], [-2 * row-stake, row-stake, row-stake]]
    and row-stake in [opening * product([2 for n in 1..doubled]) for opening in (if auction == points then 1..3 else [1]) for doubled in 0..17])
  else: No bid and no doubling give the landlord twice what each peasant loses or wins here.
  do: "unless is-thrown-in: count-deal"

cues:
  in-turn: bid, pass
  moves:
    play: play, lead, beat, answer, open, bomb|bombs|bombed
  position: {landlord: landlord, latest: "on the table, on top, last play, to beat"}
  assumes: {play: "latest={under}"}
  named-by: {play: rank, holds: rank, latest: rank, kitty: rank}
  same-as:
    four: "[a] bomb of, quad"
    three: "[a] trio|triple|triplet [of]"
    black joker: small|little|low joker
    red joker: big|high|colored|coloured joker
    black joker and red joker: the|a rocket, both jokers
  filler: "[a] straight [of], [a] run [of], [a] full house [of]"

examples:
  a spring with a bomb:
    log: |
      players: Dana, Eli, Noa
      options: deals=1
      Dana: bids 3
      kitty: ? ? ?
      Dana: plays 3C 3D 3H 4C 4D 4H 5C 5D 5H 6C 6D 6H 8C 9C 2C BJ
      Eli: passes
      Noa: passes
      Dana: plays KC KD KH KS
    scores: {Dana: 24, Eli: -12, Noa: -12}
  the same bid again:
    log: |
      players: Dana, Eli, Noa
      Eli: bids 2
      Noa: bids 2
    breaks: bid
  the landlord is robbed:
    log: |
      players: Dana, Eli, Noa
      options: auction=rob
      Eli: calls
      Noa: robs
      Dana: passes
      kitty: 3C 9D RJ
      Noa: plays RJ
  a run through the 2:
    log: |
      players: Dana, Eli, Noa
      Dana: bids 3
      kitty: ? ? ?
      Dana: plays JC QC KC AC 2C
    breaks: combination
  both jokers as extras:
    log: |
      players: Dana, Eli, Noa
      Dana: bids 3
      kitty: ? ? ?
      Dana: plays 3C 3D 3H 3S BJ RJ
    breaks: combination
  a pair as two single extras:
    log: |
      players: Dana, Eli, Noa
      options: extras=any
      Dana: bids 3
      kitty: ? ? ?
      Dana: plays 3C 3D 3H 4C 4D 4H 9C 9D
  only the extra is higher:
    log: |
      players: Dana, Eli, Noa
      Dana: bids 3
      kitty: ? ? ?
      Dana: plays 8C 8D 8H 3C
      Eli: plays 7C 7D 7H AC
    breaks: beat
  the leader passes:
    log: |
      players: Dana, Eli, Noa
      Dana: bids 3
      kitty: ? ? ?
      Dana: plays 3C
      Eli: passes
      Noa: passes
      Dana: passes
    breaks: lead
  a bomb on the rocket:
    log: |
      players: Dana, Eli, Noa
      Dana: bids 3
      kitty: ? ? ?
      Dana: plays BJ RJ
      Eli: plays 5C 5D 5H 5S
    breaks: beat
  a position just before the kitty:
    log: |
      players: Dana, Eli, Noa
      options: auction=rob
      position:
      stake: 2
      moves:
      kitty: 3C 9D RJ
      Noa: plays RJ
  a peasant leads after the kitty:
    log: |
      players: Dana, Eli, Noa
      position:
      landlord: Eli
      moves:
      kitty: 3C 9D RJ
      Noa: plays 4C
    breaks: turn-order
