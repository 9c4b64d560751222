format: 2
name: cribbage
title: Cribbage
about: >
  Two play with six cards, and three or four with five. Four play as two pairs of partners, who sit opposite. The last
  player listed deals first, and the deal goes to the left.
uses: standard-deck
players: 2..4
usual-players: 2
teams: if size(players) == 4 then 2 else size(players)

options:
  target: {default: 121, min: 1, max: 361, text: "The game ends the moment that someone reaches {target}."}
  unpegged:
    values:
      counted: Points count whether or not they are pegged, and a wrong claim is a fault.
      lost: Whoever claims too few points loses the rest.
  muggins:
    values:
      false: Nobody takes the points that another player overlooks.
      true: Whoever claims too few points loses the rest to the next opponent.
  renege-penalty:
    values:
      false: There is no penalty for a wrong go.
      true: For a go from a player who could have played, each opposing side pegs two.
  overpegging-penalty:
    values:
      false: Points that are claimed in excess are just not counted.
      true: Whoever claims too many points gets the true number, and each opposing side pegs the excess.

values:
  spoken:
    {1: {say: one}, 2: {say: two}, 3: {say: three}, 4: {say: four}, 5: {say: five}, 6: {say: six}, 7: {say: seven},
     8: {say: eight}, 9: {say: nine}, 10: {say: ten}, 11: {say: eleven}, 12: {say: twelve}, 13: {say: thirteen},
     14: {say: fourteen}, 15: {say: fifteen}, 16: {say: sixteen}, 17: {say: seventeen}, 18: {say: eighteen},
     19: {say: nineteen}, 20: {say: twenty}, 21: {say: twenty-one}, 22: {say: twenty-two}, 23: {say: twenty-three},
     24: {say: twenty-four}, 25: {say: twenty-five}, 26: {say: twenty-six}, 27: {say: twenty-seven},
     28: {say: twenty-eight}, 29: {say: twenty-nine}}

zones:
  crib: {seen: nobody, ordered: false}
  starter: {say: [starter, cut, cut card, starter card, turn-up]}
  played: {each: player}
  shown: {}

variables:
  dealing: {type: player, say: [dealing, crib of], is-dealer: true}
  series: {type: list of card, say: series}  # the cards since the count last began at 0
  ended: {type: list of card, if-untold: "[]"}  # the series before this one, until the show
  last-to-play: {type: player, if-untold: "if empty(series) then nobody else owner(last(series))"}
  gone:
    start: false
    each: player
    if-untold: supposed(gone, [false] + ([true] where player != turn and given(series) and count > 21))
  # For a position before the play, or in the middle of the show.
  discarding: {start: false, if-untold: false}
  cutting: {start: false, if-untold: false}
  claim-unchecked: {start: false, if-untold: false}
  showing: {start: false, if-untold: false}
  to-show: {type: list of player, if-untold: "[]"}
  taken-as-shown: {type: player, start: nobody, if-untold: nobody}

define:
  kept: 4
  crib-size: 4
  thrown: crib-size / size(players)
  heels: 2
  for-go: 1
  for-thirty-one: 2
  for-fifteen: 2
  for-pair: 2
  for-run-card: 1
  for-flush-card: 1
  for-nob: 1
  rivals: distinct([first(seat.team) for seat in around(it) if seat not in team])  # one of each other side, from the left
  on-show: if showing then played + seen(hand) else played
  order: if rank == 14 then 1 else rank
  pips: min(order, 10)
  count: sum(series.pips)
  latest-series: if empty(series) then ended else series
  of-a-kind(cards): max(n for n in 1..size(cards) if alike(last(cards, n).rank))
  run-length(cards): max(n for n in 3..size(cards) if consecutive(last(cards, n).order))
  pegged(cards): >
    (if sum(cards.pips) == 15 then for-fifteen else if sum(cards.pips) == 31 then for-thirty-one else 0)
    + for-pair * (of-a-kind(cards) * (of-a-kind(cards) - 1) / 2) + for-run-card * run-length(cards)

  fifteens(five): size([group for group in subsets(five.pips) if sum(group) == 15])
  pairs(five): size([two for two in subsets(five.rank, size = 2) if alike(two)])
  runs-in(five): highest([group for group in subsets(five.order) if size(group) >= 3 and consecutive(group)], by = size)
  flush(four, is-crib): >
    if not alike(four.suit) then 0 else if first(four).suit == first(starter).suit then size(four) + 1 else if is-crib then 0 else size(four)
  nobs(four): size(four where rank == 11 and suit == first(starter).suit)
  # The points for fifteens, pairs, runs, the flush and nobs.
  parts(four, is-crib): >
    [for-fifteen * fifteens(four + starter), for-pair * pairs(four + starter),
    for-run-card * size(flatten(runs-in(four + starter))), for-flush-card * flush(four, is-crib),
    if nobs(four) > 0 then for-nob * nobs(four) else 0]
  worth(four, is-crib): sum(parts(four, is-crib))

  aloud(number): item(values(spoken), number)
  names(points, found): >
    [if item(points, 2) == 2 then "a pair is" else "{aloud(item(points, 2) / 2)} pairs are",
    if size(found) == 1 then "a run of {aloud(size(first(found)))} is"
    else "{aloud(size(found))} runs of {aloud(size(first(found)))} are", "a flush is", "one for his nob is"]
  calls(points, named): >
    ["fifteen {aloud(2 * n)}" for n in 1..first(points) / 2]
    + ["{item(named, n - 1)} {aloud(sum(first(points, n)))}" for n in 2..5 if item(points, n) > 0]
  in-a-row(said): >
    if empty(said) then "nothing" else if size(said) == 1 then first(said)
    else "{join(first(said, size(said) - 1), ", ")}, and {last(said)}"
  counted(points, five): in-a-row(calls(points, names(points, runs-in(five))))
  is-usual: "[for-fifteen, for-pair, for-run-card, for-flush-card, for-nob] == [2, 2, 1, 1, 1] and kept <= 4"  # as the calls assume
  count-aloud(four, is-crib): >
    if is-usual then counted(parts(four, is-crib), four + starter) else join(parts(four, is-crib), " + ")
  itemised(points, labels): 'join(["{item(labels, n)} {item(points, n)}" for n in 1..5], " + ")'

adaptable:
  peg: All points go through this step, muggins and penalties too, and it ends the game. Put a rule about all points, such as a limit, here.
  the-show: The show of the hands and the crib. `inherited` ends with the next deal. Score with `peg`, which sees to the end of the game.
  kept: How many cards each player keeps.
  thrown: How many cards each player puts into the crib. The pile makes up the rest.
  heels: What the dealer scores if the starter is a jack.
  for-go: What the last card scores if it does not make 31.
  for-thirty-one: What making 31 scores.
  for-fifteen: What a fifteen scores, in the play and in the show.
  for-pair: What a pair scores, in the play and in the show. Three of a kind are three pairs.
  for-run-card: What each card of a run scores, in the play and in the show.
  for-flush-card: What each card of a flush scores.
  for-nob: What the jack of the starter's suit scores.
  pegged: What the last of these cards scores in the play.
  flush: How many cards count for a flush, in a hand or in the crib.
  parts: What a hand or a crib scores for fifteens, pairs, runs, a flush and nobs. Its working is told from these.

always:
  The count never passes 31.: count <= 31
  The crib is full once the starter is cut.: empty(starter) or size(crib) + size(shown) == crib-size
  Points are never lost in play.: min(players.total) >= 0
  The game ends as soon as a side reaches the target.: size(teams where first(it).score >= target) <= 1

moves:
  discard:
    say: discards|throws {cards}
    choose: {cards: thrown of hand}
    take-up: set discarding to true
    do: move cards from hand to crib
  cut:
    by: nobody
    say: "starter|cut: {card}"
    choose: {card: random of pile}
    take-up: set cutting to empty(starter)
    do: |
      move card from pile to starter
      if card.rank == 11: peg(dealing, heels)
  play:
    say: plays {card}
    choose: {card: one of hand}
    do: |
      move card from hand to played
      add card to series
      set last-to-play to player
      unless faulty: peg(player, pegged(series))
  go:
    say: "[says] go"
    implied: none(others where not empty(hand) and not gone)
    do: set gone to true
  show:
    say: shows|counts [hand]
    take-up: |
      set showing to true
      set to-show to around(player)
      if given(dealing) and player == dealing: set taken-as-shown to left(dealing)
    do: |
      set ended to []
      if showing: move all from hand to played
      peg(player, worth(played, false))
    working: "{count-aloud(on-show, false)}"
  show-crib:
    say: shows|counts crib {cards}
    choose: {cards: crib-size of crib}
    take-up: set showing to true
    do: |
      if not given(dealing): set dealing to player
      move cards from crib to shown
      unless faulty: peg(player, worth(cards, true))
    working: "{count-aloud(cards, true)}"

rules:
  discard:
    text: >
      Each player is dealt {kept + thrown} cards and puts {thrown} into the dealer's crib. With three players, the crib
      gets its last card from the pile.
    move: discard
    require: size(cards) == thrown
    else: "{player} puts in {size(cards)}."
  cut:
    text: Then the starter is cut. If it is a jack, the dealer scores two for his heels.
  thirty-one:
    text: >
      The players lay cards in turn, from the dealer's left, and the count may not pass 31. Aces count 1 and court cards
      10. Making 15 or 31 scores two; a pair scores two, three of a kind six and four twelve; a run scores its length.
    move: play
    require: count + card.pips <= 31
    else: "{series} is {count}, and {card} would make {count + card.pips}."
  go:
    text: >
      A player who cannot stay within 31 says go. When nobody can, the last card scores one unless it made 31, and the
      count begins again.
    move: go
    require: >
      none(hand where count + pips <= 31 and not play-is-banned(it))
      and (not play-has-bans or play-bans-stand(playing-cards) or none(hand where count + pips <= 31 and not play-is-banned-anyway(it)))
    else: "{player} said go at {count}, which says that the hand had no card of {31 - count} or less."
    penalty:
      text: '{if renege-penalty then explain(renege-penalty) else ""}'
      when: renege-penalty
      do: "for rival in player.rivals: peg(rival, 2)"
  show:
    text: >
      The hands are shown from the dealer's left, and then the crib, each with the starter. Each fifteen and each pair
      scores two, and each run its length. Four cards of a suit score four in a hand, and five with the starter; a crib
      needs all five. The jack of the starter's suit scores one for his nob.
    move: show-crib
    require: size(cards) == crib-size
    else: A crib has {crib-size} cards, not {size(cards)}.
  unpegged:
    text: '{if muggins then explain(muggins) else explain(unpegged)} A move with no claim is taken as pegged in full.'
    move: scores
    when: claimed < due and (muggins or unpegged == lost)
    require: claimed >= 0
    else: Nobody pegs backwards.
    after: scores
    do: |
      player scores max(claimed, 0) - due
      if muggins and player.score < target: peg(left(player), due - max(claimed, 0))
  overpegging:
    text: Nobody pegs more than they made.
    move: scores
    when: claimed > due and overpegging-penalty
    require: claimed <= due
    else: "{player} made {due}, not {claimed}."
    penalty:
      text: '{if overpegging-penalty then explain(overpegging-penalty) else ""}'
      do: "for rival in player.rivals: peg(rival, claimed - due)"
  win:
    text: "{explain(target)}"

claims:
  count:
    say: count {number}
    choose: {number: any number from 0}
    require: number == count or empty(latest-series) or number == sum(latest-series.pips)
    else: "{latest-series} is {sum(latest-series.pips)}, not {number}."
    do: &needs-a-series "if empty(latest-series): set claim-unchecked to true"
  a-run:
    say: claims a run
    require: empty(latest-series) or run-length(latest-series) > 0
    else: "{latest-series} does not end in a run."
    do: *needs-a-series
  a-pair:
    say: claims a pair
    require: empty(latest-series) or of-a-kind(latest-series) > 1
    else: "{latest-series} does not end in a pair."
    do: *needs-a-series

remarks:
  shown-before:
    when: taken-as-shown != nobody
    text: "The dealer shows last, so {taken-as-shown} is taken to have shown before this position. If not, add 'whose turn: {taken-as-shown}'."
  outside-the-play:
    when: claim-unchecked
    text: A count, run or pair that is told outside the play is not checked. Tell the points of a show as in 'scores 8'.

steps:
  set-up: |
    set dealing to right(player)
    new-deal
  take-up: |
    if given(series):
      # Cards that lie before nobody were played in turn, the last by the player on the right.
      for n in 1..size(series):
        let laid = item(series, n)
        if owner(laid) == nobody: move laid from pile to right(turn, size(series) - n + 1).played
      if not empty(series): set last-to-play to owner(last(series))
    else if showing or all(empty(holder.played) for holder in players):
      set series to []
      set last-to-play to nobody
    if discarding and empty(starter): new-deal
    else:
      for holder in players: move kept - size(holder.played) from pile to holder.hand
      move crib-size from pile to crib
      if cutting: the-cut
  new-deal: |
    deal kept + thrown from pile to each hand
    move crib-size - thrown * size(players) from pile to crib
    everyone must discard under discard
    the-cut
  the-cut: |
    expect cut under cut
    left(dealing) goes next
  turn: |
    if showing: the-show(to-show)
    else if empty(hand): the-show(around(left(dealing)))
    else: pegging
  pegging: |
    player must play or go
    let able = around(left(player)) where not empty(hand) and not gone
    if count < 31 and not empty(able): first(able) goes next
    else:
      if count < 31 and count > 0: peg(last-to-play, for-go)
      set ended to series
      set series to []
      for holder in players: set holder.gone to false
      let waiting = around(left(if last-to-play == nobody then player else last-to-play)) where not empty(hand)
      if not empty(waiting): first(waiting) goes next
      else: the-show(around(left(dealing)))
  the-show(showers): |
    if given(dealing):
      for shower in first(showers, position(showers, dealing)): shower must show under show
      dealing must show-crib under show
    else:
      while empty(shown): anyone must show or show-crib under show
    set showing to false
    set dealing to left(dealing)
    collect the cards
    new-deal
  peg(pegger, points): |
    pegger scores points
    if pegger.score >= target: end the game

scoring:
  may-total: claimed == target and due > target  # a peg goes no further

layout:
  zone: hand
  decided: max(players.total) >= target
  caption: '{if empty(series) then "" else "Count: {count}"}'
  when: >
    size(starter) == 1 and all(empty(each.hand) for each in others) and ((size(hand) == kept and empty(crib))
    or (size(crib) == crib-size and empty(hand) and (not given(dealing) or dealing in [player, nobody])))
  points: worth(hand + crib, empty(hand))
  working: "{count-aloud(hand + crib, empty(hand))}"
  remark: "A show is one 'starter:' card, and four cards under either 'hand:' or 'crib:'. Score one at a time."

sheet:
  follows: [heels, for-go, for-thirty-one, for-fifteen, for-pair, for-run-card, for-flush-card, for-nob]
  text: >
    A deal's row holds all that each side pegged and showed, which is at least one point between them. Only one
    side can reach {target}.
  define:
    # The best hand and crib, his heels, and the best that each card can peg; or so many times that, if things score more.
    most: (53 + 4 * 15) * max([1, (max([for-thirty-one, for-fifteen, for-pair]) + 1) / 2, for-go, for-run-card, for-flush-card, for-nob]) + heels
    out: size(distinct([first(seat.team) for seat in players if seat.total + item(row, position(players, seat)) >= target]))
  require: min(row) >= 0 and max(row) >= min(1, min(for-go, for-thirty-one)) and max(row) <= most and out <= 1
  else: >
    {if min(row) < 0 then "Nobody loses points." else if max(row) < 1 then "The last card always scores."
    else if max(row) > most then "No deal gives a player {max(row)}."
    else "The game ends the moment that the first player reaches {target}."}
  open-ended: size(players) == 4  # a column may hold a player's own points, or the side's
  do: "if max(players.total) >= target: end the game"

cues:
  moves:
    discard: {en: "discard, play, give, crib, box", de: "Crib, Krippe", he: קריב}
    cut: {en: "cut, reveal, starter, starter card, turn card, cut card", de: Startkarte, he: קלף הפתיחה}
    play: play, lead, follow, answer, open, paired
    go: {en: "call, pass, can't go, couldn't go, cannot go, could not go, can't play, couldn't play, knock"}
    show: show, count
    show-crib: show, count
  begins-at: {play: series, cut: ""}
  stands-for: {cut: "starter={card}", deal: "dealing={player}"}
  verbs:
    deal: crib, box
    score: moved her peg, moved his peg, moves her peg, moves his peg, moved my peg
  implies: {play: "a-run=run, a-pair=pair"}
  worth: {for-pair: pair, 3 * for-pair: pair royal, heels: "heels, nibs"}
  sayings:
    scores {number}:
      en: >
        15 {number}, for 15 {number}, for 15 for {number}, 15 for {number}, 31 for {number}, 31 {number}, {number} for 15, {number} for 31, {any} for {1..12}, pair for {number}, pair {number}, run of {number},
        run of {any} for {number}, run for {number}, run {number}, pair royal for {number}, three of a kind for {number}, trips for {number},
        {number} for pair, {number} for run, {number} for run of {any}, {number} for heels, heels for {number}, heels {number},
        {number} for nibs, nibs for {number}, nibs {number}, 4 of kind for {number}
    also scores {number}:
      en: "{number} for go, {number} for last card, go for {number}, last card for {number}, last card {number}"
    scores 2: pair, heels, nibs
    scores 6: pair royal
    count {number}:
      en: "{13..31}, for {13..31}, make {number}, make it {number}, count {number}, count to {number}, count is {number}, count of {number}, bring count to {number}, take count to {number}"
    nothing: run, making|makes|made a run

examples:
  a position before the discards:
    log: |
      players: Ann, Ben
      position:
      dealing: Ann
      totals: Ann 7, Ben 26
      moves:
      Ben: holds 2H 5C 7C 9D QC KC
      Ben: discards 2H KC
      Ann: discards 4C KH
      starter: JC
      Ben: plays 7C
    scores: {Ann: 9, Ben: 26}
  the best hand:
    layout: |
      hand: 5C 5D 5H JS
      starter: 5S
    points: 29
  pegging:
    log: |
      players: Ann, Ben
      Ann: discards ? ?
      Ben: discards ? ?
      starter: JD
      Ann: plays 7C
      Ben: plays 8D, scores 2
      Ann: plays 9H, scores 3
      Ben: go
      Ann: go, scores 1
    scores: {Ann: 4, Ben: 4}
  partners:
    log: |
      players: Ann, Ben, Cleo, Dan
      Ann: discards ?
      Ben: discards ?
      Cleo: discards ?
      Dan: discards ?
      starter: JD
      Ann: plays 7C
      Ben: plays 8D, scores 2
    scores: {Ann: 0, Ben: 4, Cleo: 0, Dan: 4}
  muggins:
    log: |
      players: Ann, Ben
      options: muggins=true
      Ann: discards ? ?
      Ben: discards ? ?
      starter: 2D
      Ann: plays 7C
      Ben: plays 8D, scores 0
    scores: {Ann: 2, Ben: 0}
  pegging backwards:
    log: |
      players: Ann, Ben
      options: unpegged=lost
      Ann: discards ? ?
      Ben: discards ? ?
      starter: 2D
      Ann: plays 7C, scores -1
    breaks: unpegged
  too many points:
    log: |
      players: Ann, Ben
      options: overpegging-penalty=true
      Ann: discards ? ?
      Ben: discards ? ?
      starter: 2D
      Ann: plays 7C
      Ben: plays 8D, scores 3
    breaks: overpegging
  no starter:
    log: |
      players: Ann, Ben
      Ann: discards ? ?
      Ben: discards ? ?
      Ann: plays 7C
    breaks: cut
  three for the crib:
    log: |
      players: Ann, Ben
      Ann: discards 2C 3C 4C
    breaks: discard
  past thirty-one:
    log: |
      players: Ann, Ben
      Ann: discards ? ?
      Ben: discards ? ?
      starter: 2D
      Ann: plays KC
      Ben: plays QD
      Ann: plays 9H
      Ben: plays 3S
    breaks: thirty-one
  go with an ace in hand:
    log: |
      players: Ann, Ben
      Ann: discards ? ?
      Ben: discards ? ?
      starter: 2D
      Ann: plays KC
      Ben: plays QD
      Ann: plays 9H
      Ben: go
      Ann: go
      Ben: plays AS
    breaks: go
  the dealer shows first:
    log: |
      players: Ann, Ben
      Ann: discards ? ?
      Ben: discards ? ?
      starter: 9D
      Ann: plays AC
      Ben: plays 2C
      Ann: plays AD
      Ben: plays 2D
      Ann: plays AH
      Ben: plays 2H
      Ann: plays AS
      Ben: plays 2S
      Ben: shows
    breaks: show
