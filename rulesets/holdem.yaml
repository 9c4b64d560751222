format: 2
name: holdem
title: [Texas hold'em, Hold'em, Texas holdem, Poker]
about: >
  Each player has two cards of their own and shares five on the board. They bet whole chips in four rounds, and the best
  five cards win. The last player listed has the button, unless `dealer:` names another.
uses: [poker-hands, betting]
players: 2..9

options:
  small-blind:
    default: 1
    max: 1000000000000
    text: The small blind is {small-blind}.
    sensible: small-blind <= big-blind and (straddle == 0 or straddle > big-blind) and ante <= big-blind
  straddle:
    0: There is no straddle.
    1..1000000000000: >
      With three or more players, the one after the big blind posts {straddle}, and acts last in the first round (a
      reading: the least raise is still the big blind).
  ante: {default: 0, max: 1000000000000, text: '{if ante == 0 then "There is no ante." else "Everyone antes {ante}."}'}
  big-blind-ante:
    0: There is no big blind ante.
    1..1000000000000: The big blind antes {big-blind-ante} for the table.
  buy-in:
    0: First each player sits down with a stack.
    1..1000000000000: Everyone starts with {buy-in}.
  deals:
    1: A game is one hand, and all who take a share of a pot win it.
    2..1000: >
      A game is {deals} hands, or ends when one player has all the chips. The button moves left, past those who have none.
      The greatest gain wins.

zones:
  board: {}
  shown: {each: player}

variables:
  button: {if-untold: "supposed(button, distinct([right(turn, min(3, size(players))) for n in [1] if is-unposted] + reversed(around(turn))))"}
  stack: {if-untold: deep-stack, shown-when: bought < deep-stack}
  street: {start: 0, lasts: deal, if-untold: "max(size(board) - 2, 0)"}  # 0 before the flop, and 3 on the river
  dead-chips: {if-untold: "supposed(dead-chips, [0] + ([1000 * big-blind] where (not empty(board) or (follows-betting and sum(players.stake) == 0)) and sum(players.paid) == 0))"}
  mucked: {if-untold: null}  # `take-up` sees to it
  hands-played: {start: 0, if-untold: 0}
  bought: {start: 0, each: player, if-untold: stack + stake + paid}
  settled: {start: 0, each: player, if-untold: 0}            # the gain from the hands that are over
  # For a position before the players sit down, or before the blinds.
  seats-due: {start: false, if-untold: false}
  blinds-due: {start: false, if-untold: is-unposted}
  bet-was-short: {start: false, if-untold: false}
  claimed-early: {start: false, if-untold: false}
  board-left-out: {start: false, lasts: deal, if-untold: empty(board)}  # so the first round of betting may be a later one
  board-size: {start: 0, lasts: deal}
  to-act: {type: number, start: nothing}  # only a position says this: how many follow the first move in its round
  at-showdown: {start: false, if-untold: false}  # a position whose first move is a show or a muck
  between-rounds: {start: false, if-untold: false}  # or cards for the board
  may-be-out: {start: false, each: player, if-untold: not given(told-stack) and may-have-no-chips}  # of chips
  strength: {type: list of number, each: player, if-untold: "[]"}

define:
  hole-cards: 2
  follows-betting: (given(at-showdown) and at-showdown) or (given(between-rounds) and between-rounds)
  is-unposted: >
    (not given(blinds-due) or blinds-due) and empty(board) and not follows-betting and not (given(dead-chips) and dead-chips > 0)
    and none((given(seat.stake) and seat.stake > 0) or (given(seat.paid) and seat.paid > ante) for seat in players)
  deep-stack: 10000000000000
  may-have-no-chips: >
    (player != turn or follows-betting) and not blinds-due
    and (stake > 0 or paid > 0 or (sum(players.paid) == 0 and (not empty(board) or follows-betting or sum(players.stake) == 0 or dead-chips > 0)))
  is-supposed-out(seat): supposed(seat.told-stack, [deep-stack, 0]) == 0
  surely-with-chips: players where can-bet and not may-be-out
  fives(own): subsets(own + board, size = 5)
  best-of(rivals): if size(rivals) == 1 then rivals else highest(rivals, by = strength)
  set-bet: if size(board) < 4 then big-blind else 2 * big-blind
  contenders: unfolded - mucked
  yet-to-show: contenders where empty(shown)
  left-alone: players where can-bet and not acted
  with-chips(seat): around(seat) where stack > 0
  # In a position, those who sit before the player to move have had their turn.
  has-surely-acted: >
    if empty(board) and max(players.stake) == 0 then follows-betting
    else if empty(board) then stake > max(big-blind, straddle) or (stake > 0 and position(around(left(button)), player) > 2)
    else if max(players.stake) > 0 then stake > 0
    else position(around(left(button)), player) < position(around(left(button)), turn)
  tabled: hand + shown
  whole-hands: players where size(tabled) == hole-cards

adaptable:
  hole-cards: How many cards each player is dealt.
  fives: Each set of five cards that a player's own make with the board.

always:
  No chip is made or lost.: sum(players.stack) + pot == sum(players.bought)
  No stack is below nothing.: min(players.stack) >= 0

moves:
  sit:
    say: "sits [down] with {chips}"
    choose: {chips: any number from 1}
    ways: "[n * big-blind for n in [5, 10, 20, 30, 50]]"
    do: buy(player, chips)
    take-up: set seats-due to true
  play-deep:
    say: tells no stacks
    listed: false
    implied: true
    do: "for seat in players: buy(seat, deep-stack)"
  stay:  # as a first move, this and a bet show that no blinds are to come
    take-up: "if not given(blinds-due): set blinds-due to false"
  bet:
    take-up: |
      if not given(blinds-due): set blinds-due to false
      set to-act to size(players)
  raise:
    take-up: set to-act to size(players)  # it reopens the round
  all-in:
    listed: bought < deep-stack
    # Without a stack, the amount cannot be worked out, and the verdict says so.
    means: {amount: if bought >= deep-stack then nothing else everything}
  last-chips:  # it lets an all-in be told with its amount, where no stacks are
    tags: [action]
    say: has only {chips}
    listed: false
    choose: {chips: any number from 1}
    do: |
      if bought >= deep-stack:
        let behind = if chips > stake then chips - stake else chips
        add behind - stack to bought
        set stack to behind
        set told-stack to behind
      player must all-in
  flop:
    by: nobody
    say: "flop: {cards}"
    choose: {cards: 3 random of pile under board}
    do: turn-up(cards)
    take-up: set between-rounds to true
  fourth-street:
    by: nobody
    say: "turn: {cards}"
    choose: {cards: 1 random of pile under board}
    do: turn-up(cards)
    take-up: set between-rounds to true
  river:
    by: nobody
    say: "river: {cards}"
    choose: {cards: 1 random of pile under board}
    do: turn-up(cards)
    take-up: set between-rounds to true
  show:
    say: shows {cards}
    do: move cards from hand to shown
    take-up: set at-showdown to true
  muck:
    say: mucks
    do: "unless player in mucked: add player to mucked"
    take-up: set at-showdown to true

rules:
  stack:
    on last-chips:
      require: bought >= deep-stack or chips in [stack, everything]
      else: "{player} has {everything} for this round, not {chips}."
  reopen: {when: inherited and not bet-was-short}  # whoever raised by too little may be the one at fault
  blinds: >
    {explain(buy-in)} Each is dealt {hole-cards} cards. The player after the dealer posts the small blind of
    {small-blind} and the next the big blind of {big-blind}; of two players, the dealer posts the small one. Blinds count
    towards the first round's bet, and antes do not. The player after the blinds opens the first round, and the first
    player after the dealer the others. In fixed limit, a bet is the big blind in two rounds and twice that in the last two.
  board:
    text: Between the four rounds of betting come the flop of three cards, the turn of one, and the river of one.
    on fourth-street or river or show or muck:
      when: given(board-size) and board-size > 0
      require: size(distinct(board)) == size(board)  # a board that nobody told may never have been dealt
    layout:
      require: size(board) in [0, 3, 4, 5]
      else: A board has three, four or five cards, not {size(board)}.
  showdown:
    text: >
      When all but one have folded, the hand is over. Otherwise, once no more betting is possible, each player left shows
      the whole hand or mucks, in any order; after an all-in, before or after the rest of the board. A player with no
      rival left need not show, and anyone may show once the hand is over.
    move: show
    when: player in contenders and size(contenders) > 1
    require: size(cards) == hole-cards
    else: "{player} shows {size(cards)} of {hole-cards} cards."
  best-hand: A hand is the best five of a player's own two cards and the five on the board.
  win: A score is the chips won less the chips put in. {explain(deals)}

claims:
  final-stack:
    say: ends with {chips}
    choose: {chips: any number}
    require: hands-played == 0 or not given(told-stack) or bought >= deep-stack or chips == bought + settled
    else: "{player} ends with {bought + settled}, not {chips}."
    do: set claimed-early to hands-played == 0

remarks:
  unfinished: {when: claimed-early, text: "The pot was not won yet, so no final stack is checked."}
  short-bet:
    when: bet-was-short
    text: A bet or raise is below the least that is allowed. That is right only if it was all that the player had.
  deep:
    when: max(players.bought) >= deep-stack
    text: A stack that is not told is taken to be large enough. An all-in or a final stack can be judged only after lines such as 'sits with 200'.

steps:
  set-up: |
    set button to right(player)
    deal hole-cards from pile to each hand
    if buy-in > 0:
      for seat in players: buy(seat, buy-in)
    else: anyone must sit or play-deep
    if 0 in players.bought: each of (players where bought == 0) must sit
    post-blinds
  take-up: |
    for seat in players: move hole-cards - size(seat.shown) from pile to seat.hand
    if empty(board) and not (follows-betting or seats-due) and none(given(seat.told-stack) or seat.stake + seat.paid > 0 for seat in players):
      allow-for-bets(supposed(to-act, [size(players)] + (0..size(players) - 1)))
    let is-bet-out = size(players where can-bet) <= 1 and none(players where is-due)
    let may-have = unfolded where it != turn and empty(shown) and told(hand) == 0 and (at-showdown or is-bet-out)
    set mucked to supposed(mucked, [[]] + [[seat] for seat in may-have] + (if size(may-have) > 1 then [may-have] else []))
  # A position that shows no chips at all may stand anywhere in a round of betting.
  allow-for-bets(count): |
    if count < size(players):
      set blinds-due to false
      for seat in last(around(turn), size(players) - 1 - count): set seat.acted to true
      for seat in players where it != turn: set seat.may-be-out to true
  buy(seat, chips): |
    set seat.stack to chips
    set seat.told-stack to chips
    set seat.may-be-out to false
    set seat.bought to chips + seat.stake + seat.paid
  before-betting: |
    if seats-due:
      for n in players:  # one with no stack told may have sat down before the position
        let unseated = players where bought == 0 or bought >= deep-stack
        if empty(unseated): leave the loop
        unless unseated may sit: leave the loop
      if 0 in players.bought: each of (players where bought == 0) must sit
    let gone = players where folded
    if blinds-due: post-blinds
    else: open-after(button)
    for seat in gone: set seat.folded to true
    set seats-due to false
    set blinds-due to false
  post-blinds: |
    let order = with-chips(if size(with-chips(button)) == 2 then button else left(button))
    let posts = if size(order) > 2 and straddle > 0 then [small-blind, big-blind, straddle] else [small-blind, big-blind]
    for seat in players:
      set seat.folded to seat.stack == 0
      put-in(seat, ante)
    new-round
    for n in 1..min(size(posts), size(order)): put-in(item(order, n), item(posts, n))
    for seat in players where not given(told-stack) and stake + paid > 0: set seat.may-be-out to true
    let ante-paid = min(big-blind-ante, last(first(order, 2)).stack)
    add -ante-paid to last(first(order, 2)).stack
    set dead-chips to ante-paid
    set to-match to max(posts)
    set last-full to to-match
    set bets-made to 1
    open-after(last(first(order, size(posts))))
  wager(goal): |
    if not given(told-stack) and goal > to-match and goal < least-total: set bet-was-short to true
    inherited
    set may-be-out to not given(told-stack)
  # Whoever turns out to have been all in may have had less than the bet, so the scores are not known.
  run-out(seat): |
    let is-known = scorable(seat.told-stack)
    add -seat.stack to seat.bought
    set seat.stack to 0
    set seat.may-be-out to false
  allow-for-all-ins: |
    let unsure = players where can-bet and may-be-out
    if any(unsure) and size(surely-with-chips) <= 1 and size(players where can-bet) > 1:
      if is-supposed-out(last(unsure)):
        for seat in unsure: run-out(seat)
  allow-for-chips-left: |
    for seat in players where not given(told-stack) and bought < deep-stack:
      if seat.stack > 0 or not is-supposed-out(seat):
        add deep-stack to seat.stack
        add deep-stack to seat.bought
  open-after(seat): first((around(left(seat)) where is-due) + [seat]) goes next
  turn-up(cards): |
    move cards from pile to board
    add 1 to street
    new-round
    open-after(button)
  turn: |
    if pot-shared and (street == 3 or size(unfolded) == 1): after-the-pot
    else if seats-due or blinds-due: before-betting
    else if size(unfolded) == 1: end-hand
    else if may-be-out and is-due:
      if is-supposed-out(player): run-out(player)
      set may-be-out to false
      if is-due: player goes next
    else if is-due:
      player must any action
      set acted to true
    else if none(players where is-due):
      if any(players.acted) and any(left-alone): left-alone may stay or call
      if board-left-out: allow-for-board
      if street < 3 and any(players.may-be-out): allow-for-all-ins
      if street == 3 and (size(contenders) < 2 or empty(yet-to-show)): end-hand
      else if street == 3: yet-to-show must show or muck
      else if size(players where can-bet) > 1 or empty(yet-to-show): next-street
      else:
        unless yet-to-show may show or muck: next-street
  allow-for-board: |
    set board-left-out to false
    set board-size to supposed(board-size, [0, 3, 4] + ([5] where size(players where can-bet) > 1))
    move board-size from pile to board
    if board-size > 0: set street to board-size - 2
  next-street: |
    if street == 0: expect flop
    else if street == 1: expect fourth-street
    else: expect river
  end-hand: |
    if size(contenders) > 1:
      for seat in contenders: set seat.strength to best-value(fives(seat.shown))
    share-pots
    after-the-pot
  after-the-pot: |
    set pot-shared to false
    set blinds-due to false
    add 1 to hands-played
    for n in players:
      let holders = players where not empty(hand) and it not in mucked
      if empty(holders): leave the loop
      unless holders may show or muck: leave the loop
    for seat in players: set seat.settled to seat.stack - seat.bought
    if hands-played < deals: allow-for-chips-left
    if hands-played >= deals or size(with-chips(player)) < 2: end the game
    set button to first(with-chips(left(button)))
    collect the cards
    deal hole-cards from pile to each hand
    post-blinds

scoring:
  score: stack - bought
  running: settled
  pending: folded
  winners: if deals == 1 then takers else highest(players, by = score)

layout:
  zone: hand
  caption: '{if pot == 0 then "" else "Pot: {pot}"}{if is-due and owed > 0 then " · To call: {min(owed, stack)}" else ""}'
  when: size(board) == 5 and any(whole-hands) and all(size(each.tabled) in [0, hole-cards] for each in players)
  winners: highest(whole-hands, by = best-value(fives(tabled)))
  working: '{if empty(tabled) then "" else described(best-five(fives(tabled)))}'
  remark: "A showdown is a 'board:' of five cards, and {hole-cards} cards for each player who is still in."

sheet:
  follows: [hole-cards, fives]
  text: A hand's row is what each player won or lost, so it adds up to nothing.
  require: sum(row) == 0
  else: They add up to {sum(row)}, but every chip that one player wins is lost by another.
  open-ended: deals == 1 or size(players where total + max([bought, 1]) > 0) < 2  # the others may have lost all they had
  do: |
    for seat in players:
      set seat.stack to seat.total
      set seat.bought to max([seat.bought, buy-in, -seat.total])  # the least that they can have sat down with
    set takers to highest(players, by = total)
    if deals > 1 and row-number >= deals: end the game

cues:
  moves:
    sit: sit, buy in
    flop: flop
    fourth-street: turn
    river: river
    show: show, table
    muck: muck
  position: {board: "board, community cards"}
  same-as: {won: "took|takes|won|wins|scooped|raked|got|gets|claimed|claims [in] the pot"}
  filler:
    en:
      - inherited
      - with [a|the|his|her|my] [higher|better|bigger|nut] flush|straight|boat|set|kicker, with [a|the|his|her|my] full house
      - with [a|an|the|his|her|my] ace|king|queen|jack|ten|nine [-] high [flush|straight]
      - with [a|the|his|her|my] heart|spade|club|diamond|straight|royal flush, with [his|her|my] trips|quads
      - with [his|her|my] two pair|pairs, with [his|her|my] three|four of a kind
  stands-for: {flop: "board={cards}", fourth-street: "board={cards}", river: "board={cards}", show: "shown={cards}"}
  assumes: {stay: "board=?", bet: "board=?"}
  sayings:
    has only {number}, goes all in:
      en: "[goes|is|moves] all in for|with {number}, shoved|jammed [for] {number}, {number} all in"
      de: "[geht] all in mit|für {number}, [geht] mit|für {number} all in"
    sits with {number}: "sat [down] with {number}, bought in for {number}, started with {number}"
    stack={number}: "had|has {number} chips, had|has a stack of {number}"

examples:
  a pot without a showdown:
    log: |
      players: Dana, Eli
      Dana: sits with 200
      Eli: sits with 80
      Eli: raises to 6
      Dana: calls
      flop: 2C 7D QS
      Dana: bets 10
      Eli: folds
      Dana: shows QH
      Dana: scores 6
      winner: Dana
  a side pot, and a main pot with an odd chip:
    log: |
      players: Dana, Eli, Noa
      Dana: sits with 15
      Eli: sits with 40
      Noa: sits with 90
      Noa: goes all in
      Dana: calls
      Eli: calls
      Dana: shows AC KD
      flop: 2C 7D QS
      turn: 9H
      river: 3S
      Eli: shows AD KH
      Noa: mucks
      Dana: ends with 23
      Eli: ends with 72
      Noa: ends with 50
      winner: Dana, Eli
  the button moves:
    log: |
      players: Dana, Eli, Noa
      options: deals=2, buy-in=50, ante=1
      Noa: folds
      Dana: folds
      Dana: folds
      Eli: folds
      Dana: total -3
      winner: Noa
  a position on the flop:
    log: |
      players: Dana, Eli
      position:
      board: 2C 7D QS
      button: Eli
      pot: 12
      Dana stack: 194
      Eli stack: 64
      Eli stake: 10
      moves:
      Dana: raises to 15
    breaks: min-raise
  no stacks are told:
    log: |
      players: Dana, Eli
      Eli: raises by 4
      Dana: calls 5
    breaks: stated-call
  the small blind checks:
    log: |
      players: Dana, Eli
      options: buy-in=50
      Eli: checks
    breaks: check
  more than the stack:
    log: |
      players: Dana, Eli
      options: buy-in=50
      Eli: raises to 51
    breaks: stack
  an all-in with its amount:
    log: |
      players: Dana, Eli
      Eli: raises to 6
      Dana: has only 7, goes all in
      Eli: calls
  an all-in for more than the stack:
    log: |
      players: Dana, Eli
      options: buy-in=6
      Eli: has only 7, goes all in
    breaks: stack
  a raise after a short all-in:
    log: |
      players: Dana, Eli, Noa
      Dana: sits with 13
      Eli: sits with 90
      Noa: sits with 90
      Noa: raises to 10
      Dana: goes all in
      Eli: calls
      Noa: raises to 40
    breaks: reopen
  more than the pot:
    log: |
      players: Dana, Eli, Noa
      options: buy-in=50, betting=pot-limit
      Noa: raises to 8
    breaks: pot-limit
  a double raise in fixed limit:
    log: |
      players: Dana, Eli
      options: buy-in=50, betting=fixed-limit
      Eli: raises to 6
    breaks: fixed-limit
  a short all-in is completed:
    log: |
      players: Dana, Eli, Noa
      options: small-blind=5, big-blind=10, betting=fixed-limit
      Noa: has only 13, goes all in
      Dana: raises to 20
      Eli: raises to 30
  half a bet is not completed:
    log: |
      players: Dana, Eli, Noa
      options: small-blind=5, big-blind=10, betting=fixed-limit
      Noa: has only 15, goes all in
      Dana: raises to 20
    breaks: fixed-limit
  a fourth raise:
    log: |
      players: Dana, Eli, Noa
      options: buy-in=50, betting=fixed-limit
      Noa: raises to 4
      Dana: raises to 6
      Eli: raises to 8
      Noa: folds
      Dana: raises to 10
    breaks: cap
  a flop of two cards:
    log: |
      players: Dana, Eli
      options: buy-in=50
      Eli: calls
      Dana: checks
      flop: 2C 7D
    breaks: board
  half a hand is shown:
    log: |
      players: Dana, Eli
      options: buy-in=50, betting=no-limit
      Eli: goes all in
      Dana: calls
      Eli: shows AS
    breaks: showdown
