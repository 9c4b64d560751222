format: 2
name: president
title: [President, Scum, Asshole, Arschloch, Capitalism]
about: >
  Players beat the latest set of cards or pass. The first one out is the president, and in the next deal gets the best
  card of the last, the scum. Cards rank from 3 up to ace and 2. Suits never matter. A position before the exchange
  names both, as in "president: Dana" and "scum: Eli".
uses: [climbing, turn-order]
players: 3..8

options:
  target: {default: 11, min: 1, max: 200, text: "The game ends after the deal in which someone reaches {target}."}
  deals: {trial: 3}
  first-lead:
    left: The player after the dealer leads in the first deal.
    three-of-clubs: Whoever holds the three of clubs leads it in the first deal, alone or in a set.
  later-lead:
    president: After that the president leads.
    scum: After that the scum leads.
  equal-beats:
    false: It must be of a higher rank.
    true: It must be of the same rank or a higher one.
  pass-is-final:
    false: A player who passed may play later in the same trick.
    true: A player who passed is out until the trick is over.
  twos-clear:
    false: The rule that twos clear the trick is not played.
    true: A single 2 beats any play, and twos end the trick at once.
  last-two:
    allowed: A player may go out with twos.
    scum: "Whoever goes out with twos takes the last place (a reading: of several, the first to do so)."
  exchange:
    default: 1
    max: 2
    text: '{if exchange == 0 then "No cards are exchanged." else if exchange == 1
      then "Before each later deal is played, the scum gives their best card to the president, who gives back any card."
      else "Before each later deal is played, the scum gives their two best cards to the president, who gives back any two. With four or more players, the second-last and the second do the same with one."}'

variables:
  dealing: {start: true, if-untold: false}
  finishers: {type: list of player, start: "[]", if-untold: "[]"}  # in the order in which they went out
  next-out: {type: player}  # for supposing that order
  # Only a position says these, which stands before the exchange.
  last-president: {type: player, start: nothing, say: president, shown-when: false}
  last-scum: {type: player, start: nothing, say: scum, shown-when: false}
  exchange-due: {start: false, if-untold: false}
  trick-over: {start: false, if-untold: false}  # a position whose latest play can no longer be answered
  passed: {start: false, each: player, lasts: deal, if-untold: "has-been-passed or supposed(passed, if may-have-passed then [false, true] else [false])"}
  out-on-two: {start: false, each: player, lasts: deal, if-untold: "supposed(out-on-two, if last-two == scum and out then [false, true] else [false])"}
  out: {lasts: deal}
  leading: {start: true, lasts: deal, if-untold: false}

define:
  final-order: (finishers where not out-on-two) + (still-in - finishers) + reversed(finishers where out-on-two)
  may-be-out: told(hand) == 0 and not given(cards-left)
  opening: first-lead == three-of-clubs and deal-number == 0 and leading and empty(played)
  clears(set): twos-clear and all(each.rank == 2 for each in set)
  ends-the-trick(set): clears(set)
  place-in-order: position(finishers, player)
  opposite: item(reversed(finishers), place-in-order)
  from-the-end: min(place-in-order, size(players) + 1 - place-in-order)
  gift-size: exchange + 1 - from-the-end
  last-player: first((players where not empty(latest)) + [after(player)])
  next-leader: if last-player.out then after(last-player) else last-player
  may-answer: round-from(player) where not passed and empty(latest)
  # The turn has come this far from the latest play, so those in between have passed.
  has-been-passed: >
    any(position(around(left(holder)), player) < position(around(left(holder)), turn) for holder in players if not empty(holder.latest))
  may-have-passed: pass-is-final and player != turn and empty(latest) and not empty(to-beat)
  game-is-over: max(players.score) >= target or inherited

tables:
  reward: {1: 2, 2: 1, else: 0}

adaptable:
  score-deal: What a deal scores when one player is left. Add your lines before `inherited`, which may end the game. The president is `first(final-order)` and the scum `last(final-order)`; `finishers` is not complete yet.
  reward: What each place scores.
  clears: Whether a play goes on anything, whatever its rank and size, and ends the trick at once.
  ends-the-trick: Whether a play ends the trick at once. It must still beat the latest one.
  final-order: The players from president to scum, when a deal is over. Points, the exchange and the next lead go by it.

moves:
  give:
    say: gives {cards}
    under: exchange
    choose: {cards: gift-size of hand under exchange}
    do: move cards from hand to opposite.hand
    take-up: set exchange-due to exchange > 0
  play:
    ways: flatten(subsets(same) for same in groups(seen(hand), by = rank))
    do: |
      inherited
      set leading to false
      for seat in players where not pass-is-final: set seat.passed to false
      if empty(hand) and not uncounted:
        set out to true
        set out-on-two to last-two == scum and 2 in cards.rank
        add player to finishers
      if size(still-in) <= 1: score-deal
      else if ends-the-trick(cards) or empty(may-answer): end-trick
      else: first(may-answer) goes next
  pass:
    say: passes
    do: |
      set passed to true
      if empty(may-answer): end-trick
      else: first(may-answer) goes next

rules:
  lead:
    text: >
      All the cards are dealt, beginning with the leader (a reading). {explain(first-lead)} {explain(later-lead)} When all
      the others have passed, whoever played last leads, or the next player if they are out. A leader may not pass.
    move: pass
    require: not leading
    else: "{player} has the lead."
    on play (first): {when: opening, require: 3C in cards, else: "{player} leads {cards}, without the three of clubs."}
    on play (late): {require: not trick-over, else: "{to-beat} ended the trick, so {next-leader} has the lead."}
    on pass (over): {require: not trick-over, else: "{to-beat} ended the trick, so {next-leader} has the lead."}
  set:
    text: A play is one card, or several of one rank.
    move: play
    require: alike(cards.rank)
    else: "{cards} are not of one rank."
  beat:
    text: In turn, each passes or plays as many cards as the latest play has. {explain(equal-beats)} {explain(pass-is-final)} {explain(twos-clear)}
    move: play
    when: not empty(to-beat) and not clears(cards)
    require: size(cards) == size(to-beat) and (max(cards.height) > max(to-beat.height) or (equal-beats and max(cards.height) == max(to-beat.height)))
    else: '{if size(cards) == size(to-beat) then "{cards} does not beat {to-beat}." else "A play on {to-beat} needs as many cards: {size(to-beat)}, not {size(cards)}."}'
    layout: {asks: true, require: size(players where not empty(latest)) <= 1, else: "Only the play to beat is 'latest'. Earlier ones are 'played'."}
  exchange:
    move: give
    when: place-in-order > from-the-end
    require: none(hand where height > min(cards.height) and it not in cards)
    else: "{player} gave {cards}, which says that the hand had nothing better."
  score: >
    Play goes on until one player is left. The first out scores 2 and the second 1. {explain(last-two)} {explain(target)}
    {if deals > 0 then explain(deals)}

steps:
  set-up: new-deal
  new-deal: |
    set dealing to false
    count-hands
    deal 52 from pile to each hand
    exchange-from(last(finishers))
  exchange-from(giver): |
    let givers = flatten([[item(reversed(finishers), place), item(finishers, place)] for place in 1..min(exchange, size(finishers) / 2)])
    for seat in last(givers, size(givers) + 1 - position(givers, giver)): seat must give under exchange
    set finishers to []
  resume-exchange: |
    set exchange-due to false
    set finishers to [last-president]
    while size(finishers) < size(players) - 1:
      let rest = players - finishers - [last-scum]
      add (if exchange == 2 then supposed(next-out, rest) else first(rest)) to finishers
    add last-scum to finishers
    set deal-number to max(deal-number, 1)
    set leading to true
    exchange-from(player)
    (if later-lead == president then last-president else last-scum) goes next
  take-up: |
    deal-told-hands
    for seat in players where not uncounted and empty(hand): set seat.out to true
    for seat in players where out: set seat.uncounted to false
    for seat in (players where out) - finishers: add supposed(next-out, (players where out) - finishers) to finishers
    share-the-rest
    set trick-over to not empty(to-beat) and (ends-the-trick(to-beat) or not empty(latest))
  turn: |
    if dealing: new-deal
    if exchange-due: resume-exchange
    else if trick-over and player == next-leader: end-trick
    else if opening: anyone must play or pass
    else: player must play or pass
    set trick-over to false
  end-trick: |
    let leader = next-leader
    clear-table
    set leading to true
    for seat in players: set seat.passed to false
    leader goes next
  score-deal: |
    set finishers to final-order
    for seat in players: seat scores reward(position(finishers, seat))
    count-deal
    collect the cards
    set dealing to true
    (if later-lead == president then first(finishers) else last(finishers)) goes next

scoring:
  pending: out

sheet:
  extras: {always: score-deal}
  follows: [reward, game-is-over, cards, hand, pile, latest, played, play, pass, turn, clears, ends-the-trick]
  text: The first out scores {reward(1)} and the second {reward(2)}.
  require: sorted(row) == sorted([reward(place) for place in 1..size(row)])
  else: 'The places score {join(["{reward(place)}" for place in 1..size(row)], ", ")}.'
  do: count-deal

cues:
  in-turn: pass
  moves:
    play: play, lead, beat, answer, open, discard
  position: {latest: "on the table, on top, last play, to beat"}
  assumes: {play: "latest={under}"}
  named-by: {play: rank, give: rank, holds: rank, latest: rank}
  same-as: {three: "triple, trips, [a] trio|triple of"}
  filler: a set of, scum, asshole

examples:
  a trick and the next lead:
    log: |
      players: Dana, Eli, Noa
      Dana: plays 4C 4D
      Eli: passes
      Noa: plays 9C 9H
      Dana: passes
      Eli: plays 2C 2S
      Noa: passes
      Dana: passes
      Eli: plays 3C
  the leader passes:
    log: |
      players: Dana, Eli, Noa
      Dana: passes
    breaks: lead
  two ranks:
    log: |
      players: Dana, Eli, Noa
      Dana: plays 4C 5C
    breaks: set
  three on a pair:
    log: |
      players: Dana, Eli, Noa
      Dana: plays 4C 4D
      Eli: plays 9C 9D 9H
    breaks: beat
  a gift in the first deal:
    log: |
      players: Dana, Eli, Noa
      Dana: gives 4C
    breaks: exchange
  the scum keeps a better card:
    log: |
      players: Dana, Eli, Noa
      position:
      Dana hand: 4C
      Dana cards-left: 1
      Eli out: true
      Noa cards-left: 2
      totals: Dana 0, Eli 0, Noa 0
      moves:
      Dana: plays 4C
      Noa: holds 2S
      Noa: gives 5D
    breaks: exchange
  out first, but with a two:
    log: |
      players: Dana, Eli, Noa
      options: last-two=scum
      position:
      Dana cards-left: 1
      Eli cards-left: 1
      Noa cards-left: 2
      totals: Dana 0, Eli 0, Noa 0
      moves:
      Dana: plays 2C
      Eli: passes
      Noa: passes
      Eli: plays 5D
    scores: {Dana: 0, Eli: 2, Noa: 1}
  a lead after a two has cleared:
    log: |
      players: Dana, Eli, Noa
      options: twos-clear=true
      position:
      Dana latest: 2C
      moves:
      Dana: plays 3C
  a play after a two has cleared:
    log: |
      players: Dana, Eli, Noa
      options: twos-clear=true
      position:
      Dana latest: 2C
      Dana cards-left: 3
      moves:
      Eli: plays 2D
    breaks: lead
