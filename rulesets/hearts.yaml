format: 2
name: hearts
title: Hearts
about: The players try to take no hearts and not the queen of spades, unless they can take them all. No suit is trumps.
uses: breaking
players: 3..5
usual-players: 4

options:
  target: {default: 100, min: 1, max: 500, text: "The game ends after the deal in which someone reaches {target}."}
  deals:
    default: 0
    max: 100
    text: '{if deals == 0 then "There is no limit on the number of deals." else "The game ends after deal {deals}."}'
  first-pass:
    values:
      left: The first pass goes to the left.
      right: The first pass goes to the right.
      across: The first pass goes across. With three players, the first deal has no pass.
      none: The first deal has no pass.
  queen-breaks-hearts:
    values:
      false: The queen of spades does not break hearts.
      true: The queen of spades breaks hearts too.
  first-trick-points:
    values:
      false: On the first trick, no heart and no queen of spades may be played, unless the hand has nothing else.
      true: Hearts and the queen of spades may be played on the first trick.
  jack-of-diamonds:
    values:
      false: The bonus for the jack of diamonds is not played.
      true: The jack of diamonds counts −10.
  moon:
    values:
      add: A player who takes all {moon-cost} scores 0, and the others {moon-cost} each.
      subtract: A player who takes all {moon-cost} scores −{moon-cost}, and the others 0.
  early-end:
    values:
      false: Ending a deal once all its points are taken is not played.
      true: A deal ends as soon as every card that counts has been taken.
  revoke-penalty:
    values:
      false: There is no penalty for not following suit.
      true: Whoever fails to follow suit takes all {all-points} points of the deal, and its cards count for nobody.
  point-card-penalty:
    values:
      false: There is no penalty for playing such a card too soon.
      true: Whoever plays such a card too soon takes all {all-points} points of the deal, and its cards count for nobody.

tables:  # by the number of players
  left-out: {3: "[2D]", 5: "[2C, 2D]", else: "[]"}
  passing-order: {4: "[1, 3, 2, 0]", 5: "[1, 4, 2, 3, 0]", else: "[1, size(players) - 1, 0]"}

cards:
  playing-cards:
    copies: if it in left-out(size(players)) then 0 else 1

zones:
  passed: {each: player, seen: owner}
  earlier: {missing-from: "won, taken"}

variables:
  deal-number: {start: 0, say: deal}
  forfeited: {type: list of player, if-untold: "[]"}  # who has been charged with this deal's points
  # Of tricks that a position leaves out.
  earlier-points: {type: number, start: nothing, each: player, say: points in earlier tricks}
  jack-taker: {type: player}
  earlier-moon: {type: truth, start: nothing, say: moon shot}  # where minus cards leave that open
  before-the-pass: {start: false, if-untold: false}
  no-heart-yet: {start: false, if-untold: false}  # as an account may say
  was-broken: {start: nothing, say: hearts broken}

define:
  penalty: if suit == hearts then 1 else if it == QS then 13 else 0
  counts: penalty != 0 or (jack-of-diamonds and it == JD)
  pack: playing-cards - left-out(size(players))
  all-points: sum(pack.penalty)
  minus-cards: pack where penalty < 0  # a moon does not need them
  moon-cost: all-points - sum(minus-cards.penalty)
  hand-size: size(pack) / size(players)
  pass-size: 3
  opener: first(lowest(pack where suit == clubs, by = rank))
  taken: sum(won.penalty)
  minus-in-sight: sum((won where penalty < 0).penalty)
  minus-taken: if empty(minus-cards) then 0 else if is-moon-untold then points-taken - (if leads-in-points then moon-cost else 0) else minus-in-sight
  # Earlier points may have minus cards in them, and so hide a moon.
  minus-untold: (minus-cards - flatten(players.won)).penalty
  short-of-moon: points-taken - minus-in-sight - moon-cost
  leads-in-points: points-taken - minus-in-sight > 0 or any(won where penalty > 0)
  is-moon-untold: >
    not empty(earlier) and not empty(minus-untold) and size(players where leads-in-points) == 1
    and any(players where short-of-moon == 0 or (shares-out(minus-untold, [short-of-moon, sum(minus-untold) - short-of-moon]) and earlier-moon))
  is-between-deals: before-the-pass
  on-first-trick: size(hand) == hand-size  # of a player who has yet to play to it
  is-breaking: suit == hearts or (queen-breaks-hearts and it == QS)
  quiet-points: (pack where not is-breaking).penalty
  # Earlier points that no other cards give show that hearts were broken, and no points at all that they were not.
  broken-earlier: >
    (size(told-points) < size(players) or sum(told-points) > 0) and (queen-breaks-hearts or not no-heart-yet)
    and (not shares-out(quiet-points, told-points + [sum(quiet-points) - sum(told-points)]) or inherited)
  passes: passing-order(size(players))
  first-of-passes: if first-pass == none then size(passes) else position(values(first-pass), first-pass)
  pass-distance: item(passes, (first-of-passes + deal-number - 2) mod size(passes) + 1)
  is-all-seen: empty(earlier) or (sum(players.taken) == all-points and empty(minus-cards - flatten(players.won)))
  points-taken: taken + (if is-all-seen then 0 else earlier-points)
  told-points: "[seat.earlier-points for seat in players if given(seat.earlier-points)]"
  is-jack-untold: JD.counts and JD.penalty == 0 and empty(minus-cards)
  has-jack-in-points: not empty(earlier) and is-jack-untold and not adds-up(flatten(players.won) + trick)
  # With these cards in sight, the others give the earlier points, and those still in hand the rest.
  adds-up(sighted): >
    empty(told-points) or is-all-seen or (shares-out((pack - sighted).penalty, told-points + [untold-points(sighted)])
    and (size(told-points) < size(players)
    or untold-points(sighted) <= sum(last(sorted((pack - sighted).penalty), size(pack - sighted) - size(earlier)))))
  untold-points(sighted): sum((pack - sighted).penalty) - sum(told-points)
  has-jack: JD in won or (not empty(earlier) and JD not in flatten(players.won) and jack-taker == it)
  nothing-is-left: >
    sum(players.points-taken) == all-points and (not JD.counts or any(players.has-jack))
    and empty((pack where counts and penalty <= 0 and it != JD) - flatten(players.won))
  game-is-over: max(players.score) >= target or (deals > 0 and deal-number >= deals)

adaptable:
  penalty: What a card costs whoever takes it. A moon needs every card that costs more than 0, and none of those may be played on the first trick.
  counts: Whether a card changes the score, so that a deal cannot end early without it.
  left-out: The cards that are taken out, so that the deal comes out even.
  passing-order: How many seats to the left the cards are passed, deal after deal. 0 is no pass.
  pass-size: How many cards are passed.
  opener: The card that is led to the first trick.
  score-deal: How a finished deal is scored. Add any card that you score to `counts`, or `early-end` will not wait for it. After a forfeit it runs too, with no cards won.
  game-is-over: Whether the game ends after this deal.

always:
  Every card is dealt.: empty(pile)
  Nobody passes to themselves.: pass-distance == 0 or pass-distance mod size(players) != 0
  The card that opens a deal is in play.: >
    opener in flatten(players.hand) + flatten(players.passed) + flatten(players.won) + trick

moves:
  pass:
    say: passes {cards}
    choose: {cards: pass-size of hand}
    do: move cards from hand to passed
    take-up: set before-the-pass to (not given(tricks-played) or tricks-played == 0) and empty(flatten(players.won) + trick)

rules:
  deal:
    text: >
      Every card is dealt. Three players leave out the two of diamonds, and five players the two of clubs as well.
      {if early-end then explain(early-end) else ""}
  pass:
    text: >
      Each player passes {pass-size} cards before receiving any: to the left, to the right, across and then not at all,
      deal after deal. Three players do not pass across. Five pass two seats to the left instead, and then two to the
      right. {explain(first-pass)}
    move: pass
    require: size(cards) == pass-size
    else: "{player} passes {size(cards)}, not {pass-size}."
  first-lead:
    text: Whoever holds the two of clubs leads it to the first trick. Without that card, it is the lowest club.
    move: play
    when: empty(trick) and on-first-trick
    require: card == opener
    else: "{player} leads {card}."
  follow-suit:
    penalty:
      text: '{if revoke-penalty then explain(revoke-penalty) else ""}'
      when: revoke-penalty
      do: forfeit
  first-trick:
    text: "{explain(first-trick-points)}"
    move: play
    when: card.penalty > 0 and on-first-trick and not empty(trick) and not first-trick-points
    require: none(hand where penalty <= 0)
    else: "{player} played {card} on the first trick, which says that every card in the hand costs points."
    penalty: &too-soon
      text: '{if point-card-penalty then explain(point-card-penalty) else ""}'
      when: point-card-penalty
      do: forfeit
  hearts-broken:
    text: No heart is led before one has been played, unless the hand has nothing else. {explain(queen-breaks-hearts)}
    move: play
    when: card.suit == hearts and empty(trick) and not on-first-trick
    require: broken or none(hand where suit != hearts)
    else: "{player} led {card} before hearts were broken, which says that the hand had only hearts."
    penalty: *too-soon
  score:
    text: >
      The highest card of the suit led wins the trick and leads next. A heart costs 1 and the queen of spades 13.
      {explain(moon)} {if jack-of-diamonds then explain(jack-of-diamonds) else ""}
    checks:
      earlier:
        move: play
        when: not empty(earlier) and not is-jack-untold and adds-up(flatten(players.won) + trick)
        require: adds-up(flatten(players.won) + trick + [card])
        else: With {card}, the points that the position gives for earlier tricks cannot add up to {all-points}.
    layout:
      when: not empty(earlier) and not has-jack-in-points
      require: adds-up(flatten(players.won) + trick)
      else: No cards of earlier tricks give the points {told-points}.
  win:
    text: '{explain(target)} {if deals > 0 then explain(deals) else ""} The lowest score wins.'
    layout:
      asks: true
      require: not has-jack-in-points
      else: "The points of earlier tricks are given without the jack of diamonds. Name who took it, as in 'jack-taker: {first(players)}'."

claims:
  receiver:
    say: "passed to {receiver}"
    choose: {receiver: one of players}
    require: pass-distance == 0 or receiver == left(player, pass-distance)
    else: In this deal {player} passes to {left(player, pass-distance)}, not to {receiver}.

steps:
  set-up: new-deal
  new-deal: |
    if given(deal-number): add 1 to deal-number
    deal hand-size from pile to each hand
    if pass-distance > 0:
      everyone must pass under pass
      for giver in players: move all from giver.passed to left(giver, pass-distance).hand
  take-up: |
    if any(told(each.passed) > 0 for each in players): set before-the-pass to false
    if not before-the-pass: inherited
  turn: |
    if is-between-deals:
      set before-the-pass to false
      if given(deal-number): add -1 to deal-number
      new-deal
    else if empty(trick) and on-first-trick: anyone must play
    else: player must play
  take-trick(taker): |
    let may-end = early-end and any(trick where counts)
    inherited
    if empty(hand) or (may-end and nothing-is-left):
      if not empty(forfeited): collect the cards  # they count for nobody
      score-deal
      set forfeited to []
      if game-is-over: end the game
      collect the cards
      new-deal
  score-deal: |
    let costs = [counted.points-taken - counted.minus-taken for counted in players]
    for counted in players:
      let cost = item(costs, position(players, counted))
      counted scores counted.minus-taken + (if moon-cost not in costs then cost else if moon == add then moon-cost - cost else -cost)
      if jack-of-diamonds and counted.has-jack: counted scores -10
  forfeit: |
    if player not in forfeited:
      player scores all-points
      add player to forfeited

scoring:
  winners: lowest(players, by = score)

layout:
  decided: game-is-over
  when: any(flatten(players.won) where counts)
  do: score-deal
  working: "{won where counts}"
  remark: To have a deal scored, give the cards that each player took under 'won'. Those that cost nothing can be left out.

sheet:
  extras: {always: score-deal}
  text: A deal's row shares out the {all-points} points of the cards. {explain(moon)} {if jack-of-diamonds then explain(jack-of-diamonds) else ""}
  follows: [penalty, counts, left-out, game-is-over, hand, passed]
  define:
    due: all-points - (if jack-of-diamonds then 10 else 0)
    is-shared(costs): (all-points not in costs or any(minus-cards)) and shares-out(pack.penalty, costs)
    moon-row(shooter): "[(if moon == add then moon-cost else 0) - (if n == shooter then moon-cost else 0) for n in 1..size(row)]"
    is-moon(costs, moon-points): shares-out(minus-cards.penalty, [item(costs, n) - item(moon-points, n) for n in 1..size(row)])
    is-deal(costs): is-shared(costs) or any(is-moon(costs, moon-row(shooter)) for shooter in 1..size(row))
    is-forfeit: (revoke-penalty or point-card-penalty) and all-points in row and none(row where it not in [0, all-points])
    without-jack(taker): "[item(row, n) + (if n == taker then 10 else 0) for n in 1..size(row)]"
    is-usual: all(each.penalty == (if each == QS then 13 else if each.suit == hearts then 1 else 0) for each in pack)
  require: is-forfeit or (if jack-of-diamonds then any(is-deal(without-jack(n)) for n in 1..size(row)) else is-deal(row))
  else: >
    {if sum(row) != due then "They add up to {sum(row)}, not {due}, and are not the scores of a moon."
    else if max(row) == all-points and not jack-of-diamonds and min(row) >= 0 then explain(moon)
    else if not is-usual then "The cards cannot be shared out so."
    else if jack-of-diamonds then "No places for the queen of spades and the jack of diamonds give them."
    else if min(row) < 0 then "Nobody can score {min(row)}." else "Nobody has the queen of spades, which costs 13."}
  do: |
    add 1 to deal-number
    if game-is-over: end the game

cues:
  moves:
    pass: pass, give, attack
  counts-tricks: {play: tricks-played}
  nouns:
    QS: black lady, black maria
  sayings:
    first-pass=none:
      en: >
        no pass, no-pass, no passing, no passes, hold hand, keeper, keeper hand, without passing, nobody passed, nobody passes, no one passed, no one passes,
        didn't pass, did not pass, don't pass, no cards were passed, no cards passed, weren't passing
      de: ohne Schieben, kein Schieben, nicht geschoben, ohne Tauschen, nicht getauscht, ohne Weitergeben, keine Karten weitergegeben, keine Karten getauscht
      he: בלי להעביר, בלי העברה, בלי העברות, ללא העברה, אין העברה, לא העבירו, לא העברנו, לא מעבירים
    was-broken=false:
      en: >
        hearts weren't|hadn't|aren't|haven't [yet] [been] broken, hearts were|had|are|have not [yet] [been] broken,
        nobody|no-one had|has [yet] broken hearts, hearts were|are [still] unbroken
      de: Herz war|ist [noch] nicht gebrochen
      he: "לבבות|הלבבות [עוד|עדיין] לא נשברו"
    no-heart-yet=true:
      en: >
        no heart|hearts had|has|have [yet] been played, no heart|hearts was|were played,
        nobody|no-one had|has [yet] played a heart, nobody|no-one had|has [yet] played [any] hearts
    was-broken=true:
      en: hearts were|are [already] broken, hearts had|have [already] been broken
      de: Herz war|ist [schon|bereits] gebrochen
      he: "לבבות|הלבבות [כבר] נשברו"
    first-pass=left: {en: "left, to the left", de: "links, nach links", he: שמאלה}
    first-pass=right: {en: to the right, de: nach rechts, he: ימינה}
    first-pass=across: {en: across, de: gegenüber, he: ממול}
    tricks-played={number}:
      en: "{number} tricks, {number} tricks played, {number} tricks had been played, {number} tricks were played, {number} tricks have been played, {next} trick, trick {next}"
      de: "{number} Stiche, {next} Stich, Stich {next}"
      he: "{number} לקיחות, לקיחה {next}"
    nothing:
      en: first trick, breaking hearts, broke hearts, breaks hearts, this deal, that deal, the deal, void in clubs, void in diamonds, void in hearts, void in spades, out of clubs, out of diamonds, out of hearts, out of spades

examples:
  a heart too many:
    log: |
      players: Ann, Ben, Cy, Di
      position:
      tricks-played: 11
      Ann earlier-points: 20
      Ben earlier-points: 6
      moves:
      Ann: plays 5H
    breaks: score
  two tricks:
    log: |
      players: Dana, Eli, Noa, Omer
      Dana: passes ? ? ?
      Eli: passes 2C TD QS
      Noa: passes ? ? ?
      Omer: passes ? ? ?
      Noa: plays 2C
      Omer: plays AC
      Dana: plays 9C
      Eli: plays 4D
      Omer: plays 3S
  five players:
    log: |
      players: Dana, Eli, Noa, Omer, Tal
      options: first-pass=none
      Noa: plays 3C
  two cards are passed:
    log: |
      players: Dana, Eli, Noa, Omer
      Dana: passes 2C 3C
    breaks: pass
  the wrong lead:
    log: |
      players: Dana, Eli, Noa, Omer
      options: first-pass=none
      Dana: plays 3C
    breaks: first-lead
  the queen on the first trick:
    log: |
      players: Dana, Eli, Noa, Omer
      options: first-pass=none
      Eli: holds QS 4D
      Dana: plays 2C
      Eli: plays QS
    breaks: first-trick
  a club turns up later:
    log: |
      players: Dana, Eli, Noa, Omer
      options: first-pass=none
      Dana: plays 2C
      Eli: plays 4D
      Noa: plays AC
      Omer: plays 3C
      Noa: plays KC
      Omer: plays 4C
      Dana: plays 5C
      Eli: plays 9C
    breaks: follow-suit
  a heart is led too soon:
    log: |
      players: Dana, Eli, Noa, Omer
      options: first-pass=none
      Noa: holds 5S
      Dana: plays 2C
      Eli: plays 4C
      Noa: plays AC
      Omer: plays 3C
      Noa: plays 2H
    breaks: hearts-broken
