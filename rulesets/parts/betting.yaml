# Stacks, rounds of betting under three kinds of limit, and pots. The game defines `best-of(rivals)`.
format: 2
name: betting

options:
  betting:
    no-limit: A player may bet the whole stack at any time.
    pot-limit: A bet or raise may add as much as the pot.
    fixed-limit: Each bet and raise has a set size.
  big-blind: {default: 2, min: 1, max: 1000000000000, text: "The big blind is {big-blind}."}
  raises: {default: 3, min: 1, max: 20, text: "In fixed limit, a round has one bet and {raises} raises at most."}
  heads-up-cap:
    false: The cap is lifted once all but two players have folded, unless it had been reached by then.
    true: The cap holds for two players too.

variables:
  button: {type: player, say: button, is-dealer: true, if-untold: "supposed(button, reversed(around(turn)))"}
  pot-shared: {start: false, if-untold: "supposed(pot-shared, if is-told-empty then [false, true] else [false])"}  # in a position
  told-stack: {start: 0, each: player, if-untold: stack}  # it stays unknown if a position leaves the stack out
  stack: {start: 0, each: player, say: stack}
  stake: {start: 0, each: player, say: stake, if-untold: 0}  # in this round
  paid: {start: 0, each: player, say: paid, if-untold: 0, shown-when: paid > 0} # in this hand's earlier rounds
  dead-chips: {start: 0, say: [dead chips, pot], if-untold: 0, shown-when: dead-chips > 0}  # in the main pot, and nobody's
  folded: {start: false, each: player, say: folded, shown-when: folded, if-untold: "supposed(folded, if may-have-folded then [false, true] else [false])"}
  acted: {start: false, each: player, if-untold: has-surely-acted}
  mucked: {type: list of player, lasts: deal, if-untold: "[]"}
  takers: {type: list of player, if-untold: "[]"}
  to-match: {start: 0, if-untold: max(players.stake)}
  # A position shows only the least that these two can be.
  full-raise: {start: 0, if-untold: "max(big-blind, max(players.stake) - max(distinct(players.stake) - [max(players.stake)]))"}
  bets-made: {start: 0, if-untold: max(players.stake) / set-bet}
  last-full: {start: 0, if-untold: max(players.stake) / set-bet * set-bet}  # the bet, but for short all-ins
  capped: {start: false, if-untold: false}

define:
  pot: dead-chips + sum(players.paid) + sum(players.stake)
  is-told-empty: >
    ((given(dead-chips) and dead-chips == 0) or all(given(seat.paid) for seat in players))
    and none((given(seat.paid) and seat.paid > 0) or (given(seat.stake) and seat.stake > 0) for seat in players)
    and not (given(dead-chips) and dead-chips > 0)
  owed: to-match - stake
  everything: stack + stake
  unfolded: players where not folded
  can-bet: not folded and stack > 0
  is-due: can-bet and (stake < max(players.stake) or ((owed > 0 or not acted) and size(players where can-bet) > 1))
  may-be-all-in: not given(told-stack) and told-stack == 0  # never true: without a stack, the ruling asks for it
  has-surely-acted: stake > 0
  may-have-folded: player != turn and (size(players) > 2 or pot-shared) and told(hand) == 0
  set-bet: big-blind
  least-raise: if betting == fixed-limit then set-bet else full-raise
  most-raise: if betting == fixed-limit then set-bet else if betting == pot-limit then max(pot + owed, full-raise) else everything
  is-full(added): if betting == fixed-limit then 2 * added >= set-bet else added >= full-raise
  least-total: (if betting == fixed-limit and not is-full(to-match - last-full) then last-full else to-match) + least-raise
  least-amount: if given(told-stack) then min(least-total, everything) else to-match + 1
  is-raise: amount > to-match and amount <= everything
  in-for(level): unfolded where paid >= level
  # If all of them have mucked, the last to do so had no rival left.
  rivals-at(level): if empty(in-for(level) - mucked) then last(mucked where it in in-for(level), 1) else in-for(level) - mucked

adaptable:
  set-bet: The size of a bet in this round, in fixed limit.
  award: How one pot is shared among the players who are left in it.

next-player: first((around(left(player)) where is-due) + [player])

moves:
  fold:
    tags: [action]
    say: folds
    do: |
      set folded to true
      set acted to true
  stay: {tags: [action], say: checks, listed: owed <= 0, do: set acted to true}
  call: {tags: [action], say: [calls, checks or calls], listed: owed > 0, do: wager(to-match)}
  call-for:
    tags: [action]
    say: calls {chips}
    listed: false
    choose: {chips: any number}
    do: wager(to-match)
  bet:
    tags: [action, wagering]
    say: bets {amount}
    listed: to-match == 0
    choose: &amounts
      amount: any number from least-amount up to min(to-match + most-raise, everything)
    do: wager(amount)
  raise:
    tags: [action, wagering]
    say: ["raises|re-raises|reraises to {amount}", "bets or raises to {amount}"]
    listed: to-match > 0 and everything > to-match
    choose: *amounts
    do: wager(amount)
  raise-by:
    tags: [action, wagering]
    say: raises by {chips}
    listed: false
    choose: {chips: any number}
    means: {amount: to-match + chips}
    do: wager(amount)
  all-in:
    tags: [action, wagering]
    say: ["goes|is|moves all in", all in]
    means: {amount: everything}
    do: wager(amount)

rules:
  check:
    text: >
      In turn, a player folds, checks, calls, bets or raises. Only a player who owes nothing may check. A round ends
      when all who can still bet have acted and matched the bet. One who is alone with chips and owes nothing does not act
      (a reading: left alone in mid-round, they may still check).
    move: stay
    require: owed <= 0
    else: The bet is {to-match}, and {player} has put in only {stake}.
  stated-call:
    text: A call need not name its amount. If it does, that is the chips added or the player's total for the round.
    move: call-for
    require: chips in [min(owed, stack), min(to-match, everything)] or (chips < to-match and may-be-all-in)
    else: The call is {min(owed, stack)}, not {chips}.
  stack:
    text: Nobody bets more than their stack. A player with too little to call puts in all that is left.
    move: wagering
    require: amount <= everything
    else: "{player} has only {everything} for this round, not {amount}."
  min-raise:
    text: >
      A bet is at least the big blind. A raise adds at least the round's largest bet or raise so far, and never less
      than the big blind. An all-in may be less, and the next raise is counted on top of it.
    move: wagering
    when: betting != fixed-limit and amount < everything
    require: amount >= to-match + full-raise or (amount > to-match and may-be-all-in)
    else: '{if to-match == 0 then "The least bet is {full-raise}" else "The least raise is by {full-raise}, to {to-match + full-raise}"}, not {amount}.'
  reopen:
    text: >
      A player who has acted in this round may raise again only if the bet has since grown by a full raise, perhaps
      through several short all-ins together. In fixed limit, half a bet counts as a full one.
    move: wagering
    when: is-raise and acted
    require: is-full(owed)
    else: The bet has grown by only {owed} since {player} acted, and a full raise is {least-raise}. {player} may only call or fold.
  pot-limit:
    text: In pot limit, the most that a raise adds is the pot, with all bets on the table and the raiser's own call.
    move: wagering
    when: betting == pot-limit and is-raise
    require: amount <= to-match + most-raise
    else: The pot is {pot} and the call {owed}, so the most is {to-match} + {most-raise} = {to-match + most-raise}, not {amount}.
  fixed-limit:
    text: In fixed limit, each bet or raise adds just the set amount. An all-in may add less. One of under half a bet may also be completed to a full bet.
    move: wagering
    when: betting == fixed-limit and amount <= everything
    require: amount == to-match + set-bet or amount == least-total or (amount < to-match + set-bet and (amount == everything or (amount > to-match and may-be-all-in)))
    else: A bet or raise adds {set-bet} in this round, which makes {to-match + set-bet}, not {amount}.
  cap:
    text: "{explain(raises)} The big blind is the first round's bet. {explain(heads-up-cap)}"
    move: wagering
    when: betting == fixed-limit and is-raise
    require: not capped
    else: This round has had its bet and {raises} raises.
  pots: >
    What nobody matched goes back. A player who is all in can win from each other player only as much as they put in,
    and the rest makes side pots. Each pot goes by itself to the best hand shown among those in it, or to a player
    whose rivals for it have all folded or mucked. Equal hands share it, and odd chips go one each, clockwise from the
    dealer's left.

steps:
  put-in(seat, chips): |
    let moved = max(0, min(chips, seat.stack))
    add -moved to seat.stack
    add moved to seat.stake
  wager(goal): |
    put-in(player, goal - stake)
    set acted to true
    if stake > to-match:
      if is-full(stake - to-match):
        set full-raise to max(full-raise, stake - to-match)
        set last-full to stake
        add 1 to bets-made
        set capped to bets-made > raises and (heads-up-cap or size(unfolded) > 2)
      set to-match to stake
  new-round: |
    for seat in players:
      add seat.stake to seat.paid
      set seat.stake to 0
      set seat.acted to false
    set to-match to 0
    set last-full to 0
    set full-raise to big-blind
    set bets-made to 0
    set capped to false
  share-pots: |
    new-round
    let matched = item(reversed(sorted(players.paid)), 2)
    for seat in players where paid > matched:
      add seat.paid - matched to seat.stack
      set seat.paid to matched
    let levels = sorted(distinct(unfolded.paid))
    for level in levels:
      let below = max(levels where it < level)
      let ceiling = if level == last(levels) then matched else level
      let chips = dead-chips + sum(max(0, min(seat.paid, ceiling) - below) for seat in players)
      if chips > 0 or level == last(levels): award(chips, rivals-at(level))
      set dead-chips to 0
    for seat in players: set seat.paid to 0
  award(chips, rivals): share(chips, best-of(rivals))
  share(chips, among): |
    let in-order = if chips mod size(among) == 0 then among else around(left(button)) where it in among
    for seat in among:
      add chips / size(among) + (if position(in-order, seat) <= chips mod size(among) then 1 else 0) to seat.stack
      unless seat in takers: add seat to takers

cues:
  moves:
    fold: fold, lay down
    stay: check
    call: call, limp, flat, flats, flatted, snap-called, completes, completed
    bet: bet, lead
    raise: raise, reraise, re-raise, open
    all-in: shove, jam, all in, all-in
  amounts: bet, raise
  stakes: big-blind, small-blind
  position: {dead-chips: pot}
  same-as: {raised to: "pots|potted [it] to|for", raised: "check-raised, check raised", raised by: "raised [it] another"}
  verbs: {deal: "[dealer] button, on the button"}
  sayings:
    raises by {number}: "raised|re-raised by {number}"
    raises to {number}: "re-raised|reraised to {number}, made it {number}, bumped [it] [up] to {number}, 3-bet|3-bets|three-bet|3bet|3bets|4-bet|4-bets to {number}"
    nothing: "posted [the] [small|big] blind|blinds, posted their blinds"
    calls {number}: "called [for] {number}"
    small-blind={number}, big-blind={other}: "blinds [were|are|at|of] {number} /|and|- {other}, blinds [were|are|at|of] {number} {other}, {number} [/] {other} blinds"
    big-blind={number}: "big blind [was|is|of] {number}"
    small-blind={number}: "small blind [was|is|of] {number}"
    betting=pot-limit: pot limit, pot-limit
    betting=no-limit: no limit, no-limit
    betting=fixed-limit: fixed limit, fixed-limit
  filler: chip, chips, $, €, £, dollars, bucks, euros, preflop, pre-flop, poker
