format: 2
name: bridge
title: [Bridge, Contract bridge]
about: >
  One board of duplicate bridge: the auction, the play and the score. Players who are not named by their seats are listed
  clockwise from North.
uses: trick-play
players: 4
seats: [[North, N, Nord, צפון], [East, E, Ost, מזרח], [South, S, Süd, דרום], [West, W, מערב]]
dealer-starts: true
teams: 2

options:
  vulnerable:
    values:
      none: Neither side is vulnerable.
      ns: North-South are vulnerable.
      ew: East-West are vulnerable.
      all: Both sides are vulnerable.

values:
  height: 1..7
  trick-count: 0..13
  denomination:
    clubs: {short: [C, ♣]}
    diamonds: {short: [D, ♦]}
    hearts: {short: [H, ♥]}
    spades: {short: [S, ♠]}
    no-trumps: {short: [NT, N], say: [no trumps, notrump, no trump]}
  risk:
    undoubled: {}
    doubled: {short: X}
    redoubled: {short: XX}
  partnership:
    north-south: {short: NS, say: North-South}
    east-west: {short: EW, say: East-West}

variables:
  level: {start: 0, say: level}
  strain: {type: denomination, say: strain}
  stakes: {type: risk, start: undoubled, say: stakes}
  declarer: {type: player, say: declarer}
  bidding: {start: false, if-untold: false}  # in a position whose first move is a call
  passes: {start: 0, if-untold: if bidding then passes else size(players)}
  swapped: {start: false, if-untold: false}
  first-named: {type: list of denomination, each: player, if-untold: "if bidding and level > 0 then first-named else []"}
  trumps: {type: suit, if-untold: "if level == 0 then nothing else named-suit"}
  agreed: {type: number, start: nothing, if-untold: nothing}  # declarer's tricks, once play has stopped
  is-result-early: {start: false, if-untold: false}  # one is stated before the auction is over
  usual-leader: {type: player, start: nobody, if-untold: nobody}  # where a position gives the opening lead to another
  is-ruled: {start: false, if-untold: false}  # by a director
  declarers-earlier-tricks: 0  # of those that a position leaves out
  # The rest serves the law on revokes. Tricks are numbered from 1.
  takers: {type: list of player, if-untold: "[]"}
  marked-at: {start: 0, each: player, if-untold: 0}  # the trick on which the record itself says that this hand revoked
  is-penalised: {start: false, if-untold: false}
  denied: {type: list of suit, each: player, if-untold: "[]"}
  denied-at: {type: list of number, each: player, if-untold: "[]"}
  revokes: {type: list of number, each: player, if-untold: "[]"}  # the first in each suit

tables:
  factor-for: {undoubled: 1, doubled: 2, redoubled: 4}
  trick-value-in: {clubs: 20, diamonds: 20, else: 30}

define:
  trump: trumps
  holder: turn
  partner: left(it, 2)
  side: if position(players, it) mod 2 == 1 then north-south else east-west
  all-tricks: size(playing-cards) / size(players)
  book: all-tricks / 2
  named-suit: item(values(suit), position(values(denomination), strain))
  dummy: declarer.partner
  auction-is-over: passes >= size(players) - (if level == 0 then 0 else 1)
  size-of-bid(number, named): size(values(denomination)) * number + position(values(denomination), named)
  contract: '"{level} {strain}{if stakes == undoubled then "" else " {stakes}"} by {declarer}"'
  is-contract(number, named, doubling): auction-is-over and level == number and strain == named and stakes == doubling
  can-become(number, named, doubling, caller): >
    if level > 0 and number == level and named == strain
    then caller == declarer and position(values(risk), doubling) >= position(values(risk), stakes)
    else (level == 0 or size-of-bid(number, named) > size-of-bid(level, strain)) and named not in caller.partner.first-named
  outcome: if not auction-is-over then "is not over" else if level == 0 then "was passed out" else "gives {contract}"
  tricks-won: size(won) / size(players)
  completed: sum(players.tricks-won) + size(earlier) / size(players)
  earlier-tricks: if side == declarer.side then declarers-earlier-tricks else size(earlier) / size(players) - declarers-earlier-tricks
  side-tricks: tricks-won + partner.tricks-won + (if empty(earlier) then 0 else earlier-tricks)
  result: if agreed == nothing then declarer.side-tricks else agreed
  settled: auction-is-over and (level == 0 or agreed != nothing or completed == all-tricks)
  can-end-with(number): >
    if agreed != nothing then number == agreed
    else number >= declarer.side-tricks and number <= declarer.side-tricks + all-tricks - completed
  possible-results: >
    if agreed != nothing or completed == all-tricks then "Declarer took {result} tricks"
    else "Declarer had {declarer.side-tricks} tricks with {all-tricks - completed} to play"
  for-declarer(named, number): if named == declarer.side then number else all-tricks - number

  at-risk: vulnerable == all or vulnerable == (if declarer.side == north-south then ns else ew)
  factor: factor-for(stakes)
  trick-value: trick-value-in(strain)
  contract-points: (level * trick-value + (if strain == no-trumps then 10 else 0)) * factor
  bonus: >
    (if contract-points < 100 then 50 else if at-risk then 500 else 300)
    + (if level == 6 then (if at-risk then 750 else 500) else if level == 7 then (if at-risk then 1500 else 1000) else 0)
    + (if stakes == undoubled then 0 else 25 * factor)
  overtrick: if stakes == undoubled then trick-value else factor * (if at-risk then 100 else 50)
  undertrick(nth): >
    if stakes == undoubled then (if at-risk then 100 else 50)
    else factor / 2 * (if at-risk then (if nth == 1 then 200 else 300) else if nth == 1 then 100 else if nth <= 3 then 200 else 300)
  duplicate-score(over): >
    if over >= 0 then contract-points + bonus + over * overtrick else -sum(undertrick(nth) for nth in 1..-over)
  scored-tricks: if is-penalised and not is-ruled then result + forfeit(left(declarer)) - forfeit(declarer) else result
  declarers-score: if settled and level > 0 then duplicate-score(scored-tricks - book - level) else 0
  side-score(named): if level > 0 and named != declarer.side then -declarers-score else declarers-score

  # Law 64, for the `seat` that revoked on trick `at`. Within two cards of a trick, both sides have played to it.
  is-in-trick: size(trick) >= 2 or (size(trick) == 1 and side != turn.side)
  established(seat, at): agreed != nothing or size(takers) > at or (size(takers) == at and seat.is-in-trick)
  counted-revokes(seat): '[at for at in seat.revokes if established(seat, at)]'
  both-revoked: size(distinct([seat.side for seat in players if any(counted-revokes(seat))])) > 1
  is-excused(seat, at): seat == dummy or at == all-tricks - 1 or both-revoked
  claimed-tricks: (if side == declarer.side then result else all-tricks - result) - side-tricks
  won-from(seat, at): size([n for n in at..size(takers) if item(takers, n) in seat.team]) + seat.claimed-tricks
  transfer(seat, at): if is-excused(seat, at) then 0 else min(if item(takers, at) == seat then 2 else 1, won-from(seat, at))
  owed-before(seat, limit): sum(transfer(own, at) for own in seat.team for at in counted-revokes(own) if at < limit)
  # No trick goes over twice, nor one that was won before the revoke.
  forfeit(seat): min(owed-before(seat, limit) + (if limit > all-tricks then 0 else won-from(seat, limit)) for limit in 1..all-tricks + 1)
  is-capped: any(forfeit(seat) < owed-before(seat, all-tricks) for seat in players)
  # Who won the trick is not known if it lies before a position, or if play stopped in it after a ruff.
  is-unclear(seat, at): >
    not is-excused(seat, at) and item(takers, at) == nobody
    and (at <= size(takers) or (trumps != nothing and trumps in trick.suit and won-from(seat, at) > 1))
  is-transfer-known: settled and none(is-unclear(seat, at) for seat in players for at in seat.revokes)
  excuse(seat): if seat == dummy then "it was dummy's" else if both-revoked then "both sides revoked" else "it was on the last trick but one"
  ruling-on(seat, at): >
    if not established(seat, at) then "is not yet established, and must be corrected (Law 62)"
    else if is-excused(seat, at) then "is established, and Law 64 transfers no trick: {excuse(seat)}"
    else if not settled then "is established. What Law 64 transfers cannot be told until play is complete or a result is given"
    else if is-unclear(seat, at) then "is established. What Law 64 transfers cannot be told without knowing who won that trick"
    else "is established, and Law 64 transfers {item(["no trick", "one trick", "two tricks"], transfer(seat, at) + 1)}"

adaptable:
  trick-value-in: What each trick that was bid scores.
  factor-for: By how much doubling multiplies.
  bonus: What a contract that is made scores besides its tricks.
  overtrick: What each trick beyond the contract scores.
  undertrick: What the nth trick short costs.
  duplicate-score: Declarer's score, from the tricks over or under the contract.
  transfer: How many tricks a revoke costs.

always:
  Every card is dealt.: empty(pile)
  No card is played before the auction is over.: auction-is-over or (empty(trick) and completed == 0)
  A contract has a declarer.: level == 0 or declarer != nobody

moves:
  bid:
    tags: [call]
    take-up: in-open-auction
    say: ["bids {number}{named}", "{number}{named}"]
    choose: {number: one of values(height), named: one of values(denomination)}
    do: |
      if named not in partner.first-named: add named to first-named
      set declarer to if named in first-named then player else partner
      set level to number
      set strain to named
      set stakes to undoubled
      set passes to 0
  pass:
    tags: [call]
    take-up: in-auction
    say: [passes, pass, no bid]
    do: add 1 to passes
  all-pass:
    tags: [call]
    listed: false
    take-up: in-open-auction
    say: all pass
    do: set passes to size(players)
  double:
    tags: [call]
    take-up: in-open-auction
    say: [doubles, double, X]
    do: |
      set stakes to doubled
      set passes to 0
  redouble:
    tags: [call]
    take-up: in-open-auction
    say: [redoubles, redouble, XX]
    do: |
      set stakes to redoubled
      set passes to 0
  play-for-dummy:
    tags: [card-play]
    say: plays {card} from dummy
    choose: {card: one of holder.hand}
    take-up: dummy goes next
    do: to-trick

rules:
  bid:
    text: A bid must be higher than the last one. At one level the order is clubs, diamonds, hearts, spades, no trumps.
    move: bid
    require: level == 0 or size-of-bid(number, named) > size-of-bid(level, strain)
    else: "{number} {named} is insufficient after {level} {strain}."
    penalty:
      text: >
        Law 27: the next player may accept an insufficient bid, and does so by calling. Otherwise it is replaced. The
        lowest sufficient bid that shows the same strain, or a comparable call, costs nothing more. After any other bid
        or a pass, the offender's partner must pass for the rest of the auction. A double or redouble that is not
        comparable is cancelled and must be replaced, and partner must pass as well.
  double:
    text: Only an opponent's bid that is not yet doubled may be doubled.
    move: double
    require: level > 0 and declarer.side != side and stakes == undoubled
    else: '{if level == 0 then "Nobody has bid." else "The contract stands at {contract}."}'
  redouble:
    text: Only an opponent's double may be redoubled.
    move: redouble
    require: level > 0 and declarer.side == side and stakes == doubled
    else: '{if level == 0 then "Nobody has bid." else "The contract stands at {contract}."}'
  turn-order:
    text: Players move in turn, and only as the rules allow at that moment.
    penalty:
      text: A call out of turn falls under Laws 29 to 32, and a lead out of turn under Laws 53 to 56.
      move: [call, card-play]
      when: player != turn and (if is-call then not auction-is-over else auction-is-over and empty(trick))
      says: >
        {if is-call then "If this call was made out of turn, {left(player)} may accept it by calling (Law 29). Otherwise it
        is cancelled and {turn} calls. {player} may then have to repeat it, or {player.partner} to pass: see Law 30 for a
        pass, 31 for a bid and 32 for a double or redouble."
        else if player.side == declarer.side and completed == 0 then "Declarer's side cannot make the opening lead. If it
        did, the card is taken back and {turn} leads (Law 54)."
        else if player.side == declarer.side then "If this lead was made out of turn, either defender may accept it or have
        it taken back, at no further cost (Law 55)."
        else if completed == 0 then "If this opening lead was faced out of turn, {declarer} may accept it, and either play
        the hand or become dummy (Law 54). Otherwise it is a major penalty card: {declarer} may require or forbid a lead
        of its suit from {turn}, or leave it on the table (Law 50)."
        else "If this lead was made out of turn, {declarer} may accept it (Law 53). Otherwise it is taken back and is a
        major penalty card (Laws 56 and 50)."}
  follow-suit:
    require: inherited and (holder.marked-at != size(takers) + 1 or empty(trick) or card.suit == led)
    penalty:
      text: >
        Law 64: a revoke is established once the offending side plays to the next trick, or a result is agreed. If the
        hand that revoked won that trick, it goes to the opponents, with one more if the side won a later one. Otherwise
        one trick goes over, if the side won that trick or a later one. None does for dummy's revoke, for a second one
        by the same hand in the same suit, for one on the last trick but one, or if both sides have revoked.
      do: |
        set is-penalised to true
        add led to holder.denied
        add size(takers) + 1 to holder.denied-at
        let at = item(holder.denied-at, position(holder.denied, led))
        if at not in holder.revokes: add at to holder.revokes
      settled: is-transfer-known
      ruling: >
        {join(["{seat}'s revoke on trick {at} {ruling-on(seat, at)}." for seat in players for at in seat.revokes],
        " ")}{if not is-transfer-known then ""
        else if is-ruled then " The director's result of {result} tricks is taken to allow for this, and stands."
        else "{if is-capped then " No trick is transferred twice." else ""} Declarer is scored for {scored-tricks} tricks{
        if completed < all-tricks then ", if the result of {result} was agreed before any transfer" else ""}. The director may award more."}
  declarer:
    text: >
      Three passes after a bid end the auction, and four at the start end the board with no score. Declarer is whoever
      on the winning side first named the strain. The player on declarer's left leads, and declarer plays dummy's cards.
  score:
    text: >
      The highest trump wins a trick, or else the highest card of the suit led. The board is scored as in duplicate,
      both partners alike and the opponents its negative. {explain(vulnerable)}

claims:
  contract:
    by: nobody
    say: "contract: {number}{named} {doubling}"
    choose: {number: one of values(height), named: one of values(denomination), doubling: one of values(risk)}
    require: is-contract(number, named, doubling)
    else: The auction {outcome}, so the contract is not {number} {named} {doubling}.
    instead-of: call
    sets: {level: number, strain: named, stakes: doubling, tricks-played: 0}
  undoubled-contract:
    by: nobody
    say: "contract: {number}{named}"
    choose: {number: one of values(height), named: one of values(denomination)}
    require: is-contract(number, named, first(values(risk)))
    else: The auction {outcome}, so the contract is not {number} {named}.
    instead-of: call
    sets: {level: number, strain: named, stakes: undoubled, tricks-played: 0}
  contract-by:
    by: nobody
    say: "[contract:] {number}{named} {doubling} by {who}"
    choose: {number: one of values(height), named: one of values(denomination), doubling: one of values(risk), who: one of players}
    require: is-contract(number, named, doubling) and who == declarer
    else: The auction {outcome}, so the contract is not {number} {named} {doubling} by {who}.
    instead-of: call
    sets: {level: number, strain: named, stakes: doubling, declarer: who, tricks-played: 0}
  undoubled-contract-by:
    by: nobody
    say: "[contract:] {number}{named} by {who}"
    choose: {number: one of values(height), named: one of values(denomination), who: one of players}
    require: is-contract(number, named, first(values(risk))) and who == declarer
    else: The auction {outcome}, so the contract is not {number} {named} by {who}.
    instead-of: call
    sets: {level: number, strain: named, stakes: undoubled, declarer: who, tricks-played: 0}
  passed-out:
    by: nobody
    say: "contract: pass"
    require: auction-is-over and level == 0
    else: The auction {outcome}.
  declarer:
    by: nobody
    say: "declarer: {named}"
    choose: {named: one of players}
    require: level == 0 or named == declarer
    else: "{declarer} first named {strain} for the winning side, so declarer is not {named}."
    instead-of: call
    sets: {declarer: named}
  later-contract:  # for an auction that is written down only in part
    by: nobody
    say: "later contract: {number}{named} {doubling} by {caller}"
    choose:
      {number: one of values(height), named: one of values(denomination), doubling: one of values(risk), caller: one of players}
    require: can-become(number, named, doubling, caller)
    else: No auction that begins like this ends in {number} {named} {doubling} by {caller}.
  later-passed-out:
    by: nobody
    say: "later contract: pass"
    require: level == 0
    else: There has been a bid, so the board cannot be passed out.
  marked-revoke:  # on the trick that is under way, or about to begin
    by: nobody
    say: "revoke: {named}"
    choose: {named: one of players}
    require: auction-is-over
    else: No card has been played.
    do: set named.marked-at to size(takers) + 1
  swap:
    by: nobody
    say: declarer and dummy swap
    require: not auction-is-over
    else: This must be written before the last call.
    do: set swapped to true
  result:
    by: nobody
    say: "result: {number} [tricks]"
    choose: {number: one of values(trick-count)}
    when: level > 0
    require: can-end-with(number)
    else: "{possible-results}, so the result cannot be {number}."
    do: 'if level > 0: agree(number)'
  result-of-side:
    by: nobody
    say: "result: {named} {number} [tricks]"
    choose: {named: one of values(partnership), number: one of values(trick-count)}
    when: level > 0
    require: can-end-with(for-declarer(named, number))
    else: "{possible-results}, so {named} cannot have {number}."
    do: 'if level > 0: agree(for-declarer(named, number))'
  overtricks:
    by: nobody
    say: "+ {number}"
    choose: {number: one of values(trick-count)}
    when: level > 0
    require: can-end-with(book + level + number)
    else: "{possible-results}, so the result cannot be {book + level + number}."
    do: 'if level > 0: agree(book + level + number)'
  undertricks:
    by: nobody
    say: ["down {number}", "- {number}"]
    choose: {number: one of values(trick-count)}
    when: level > 0
    require: can-end-with(book + level - number)
    else: "{possible-results}, so the result cannot be {book + level - number}."
    do: 'if level > 0: agree(book + level - number)'
  tricks-taken:
    say: takes {number} tricks
    choose: {number: one of values(trick-count)}
    when: level > 0
    require: can-end-with(for-declarer(side, number))
    else: "{possible-results}, so {side} cannot have {number}."
    do: 'if level > 0: agree(for-declarer(side, number))'
  ruled-result:
    by: nobody
    say: "ruled result: {number} [tricks]"
    choose: {number: one of values(trick-count)}
    do: rule-on(number)
  ruled-result-of-side:
    by: nobody
    say: "ruled result: {named} {number} [tricks]"
    choose: {named: one of values(partnership), number: one of values(trick-count)}
    do: 'if level > 0: rule-on(for-declarer(named, number))'
  tricks-so-far:
    by: nobody
    say: "tricks so far: {number}"
    choose: {number: one of values(trick-count)}
    require: level == 0 or number == declarer.side-tricks
    else: Declarer has {declarer.side-tricks}, not {number}.
  tricks-of-side-so-far:
    by: nobody
    say: "tricks so far: {named} {number}"
    choose: {named: one of values(partnership), number: one of values(trick-count)}
    require: number == sum((players where side == named).tricks-won)
    else: "{named} have {sum((players where side == named).tricks-won)}, not {number}."
  score:
    by: nobody
    say: "score: {number}"
    choose: {number: any number}
    when: settled
    require: number == declarers-score
    else: '{if level == 0 then "A board that is passed out" else "{contract} with {result} tricks"} scores {declarers-score}, not {number}.'
    do: note-result
  score-of-side:
    by: nobody
    say: "score: {named} {number}"
    choose: {named: one of values(partnership), number: any number}
    when: settled
    require: number == side-score(named)
    else: >
      {if level == 0 then "A board that is passed out" else "{contract} with {result} tricks"} scores
      {side-score(named)} for {named}, not {number}.
    do: note-result

steps:
  set-up: deal all-tricks from pile to each hand
  take-up: |
    inherited
    set takers to [nobody for each in 1..completed]
    if given(declarer) and declarer != nobody and not bidding and completed == 0 and empty(trick) and player != left(declarer):
      set usual-leader to left(declarer)
  in-auction: |
    set bidding to true
    set tricks-played to 0
  # Any call but a pass makes it no matter how many passes came before.
  in-open-auction: |
    in-auction
    set passes to 0
  turn: |
    if not auction-is-over:
      player must any call
      if auction-is-over and level > 0:
        set trumps to named-suit
        if swapped: set declarer to dummy
        left(declarer) goes next
    else if player == dummy:
      if size(hand) == 13:
        for seat in others: seat looks at hand
      unless declarer may play-for-dummy: player must play
    else: player must play
  take-trick(taker): |
    inherited
    add taker to takers
  agree(number): |
    end-with(max(declarer.side-tricks, min(number, declarer.side-tricks + all-tricks - completed)))
  rule-on(number): |
    set is-ruled to agreed == nothing
    end-with(number)
  end-with(number): |
    if agreed == nothing and auction-is-over:
      set agreed to number
      end the game
    note-result
  note-result: "if not auction-is-over: set is-result-early to true"

scoring:
  pooled: false
  score: side-score(side)
  ends: auction-is-over and (level == 0 or size(takers) == all-tricks)
  winners: players where score > 0

remarks:
  first-lead:
    when: usual-leader != nobody and (completed > 0 or not empty(trick))
    text: "The opening lead is {usual-leader}'s, and that another player has it was not checked. To have it checked, add 'whose turn: {usual-leader}'."
  open-auction:
    asks: true
    when: is-result-early and not auction-is-over
    text: "The auction is not over, so the result and the score were not checked. Add 'all pass', or give the contract in place of the calls, as in '4H by South'."
  no-result:
    when: auction-is-over and not settled
    text: Play is not complete and no result is given, so there is no score, and none that is stated was checked.

sheet:
  text: >
    A board's row gives one side a score that some contract yields in duplicate, at either vulnerability, and the other
    side nothing or its negative.
  sides: 2
  open-ended: true
  define:
    amount: max(abs(points) for points in row)
    one-side: sorted(row) in [[0, 0, amount, amount], [-amount, -amount, 0, 0], [-amount, -amount, amount, amount]]
    # `times` is 1, 2 or 4 for the doubling, and `vul` is 1 for a vulnerable declarer.
    made(bid, each, extra, times, vul): >
      (bid * each + extra) * times + (if (bid * each + extra) * times < 100 then 50 else 300 + 200 * vul)
      + item([0, 0, 0, 0, 0, 500 + 250 * vul, 1000 + 500 * vul], bid) + (if times == 1 then 0 else 25 * times)
    with-overtricks(base, step, most): amount >= base and (amount - base) mod step == 0 and amount - base <= most * step
    is-made: >
      any(with-overtricks(made(bid, min(first-trick, 30), max(first-trick - 30, 0), times, vul),
      if times == 1 then min(first-trick, 30) else 50 * times * (1 + vul), 7 - bid)
      for bid in 1..7 for first-trick in [20, 30, 40] for times in [1, 2, 4] for vul in [0, 1])
    doubled-down(n): "[300 * n - 100, max(200 * n - 100, 300 * n - 400)]"
    is-defeated: any(amount in [50 * n, 100 * n] + doubled-down(n) + [2 * cost for cost in doubled-down(n)] for n in 1..13)
  require: one-side and amount mod 10 == 0 and (amount == 0 or is-defeated or is-made)
  else: '{if one-side then "No contract scores {amount}." else "One side scores on a board, both partners alike."}'

cues:
  moves:
    bid: bid, open, raise, answer, call
    pass: {en: "pass, call, p", de: "passe", he: "פס, פאס"}
    double: {en: "double, doubled, dbl, dble, call", de: "Kontra, kontriert, kontrierte", he: "דאבל, כפל"}
    redouble: {en: "redouble, redoubled, rdbl, redbl, call", de: "Rekontra, rekontriert", he: רידאבל}
    play-for-dummy: play, lead, follow, from the dummy, from table, dummy's
    contract-by: play, contract, declarer in, played in, was in, ended up in
    undoubled-contract-by: play, contract, declarer in, played in, was in, ended up in
  in-turn: bid, pass, double, redouble
  nouns:
    no-trumps: no-trump, no-trumps, notrumps
    north-south: north/south, n/s
    east-west: east/west, e/w
  sayings:
    all pass:
      en: all pass, all passed, everyone passed, everybody passed, everyone else passed, everybody else passed, everyone else passes, the rest passed, the others passed, three passes, ap
    takes {number} tricks: "{number} tricks"
    tricks-played={number}: "at|on|in|to trick {next}"
    "+ {number}": "+ {number}, {number} overtrick, {number} overtricks"
    "+ 0": =, just made, made it, made the contract, making exactly
    "+ 1": an overtrick
    "- {number}": "minus {number}, {number} undertrick, {number} undertricks"
    "- 1": one down, down one, one off, 1 down, down 1, 1 off, one light
    "- 2": two down, down two, two off, 2 down, down 2, 2 off, two light
    "- 3": three down, down three, three off, 3 down, down 3, 3 off
    "- 4": four down, down four, four off, 4 down, down 4, 4 off
    "score: NS {number}": "north-south scored {number}, north-south {number}, north-south + {number}, {number} to north-south, {number} for north-south"
    "score: EW {number}": "east-west scored {number}, east-west {number}, east-west + {number}, {number} to east-west, {number} for east-west"
    vulnerable=none: nobody vulnerable, nobody was vulnerable, no one vulnerable, no one was vulnerable, love all, neither vulnerable, neither side vulnerable, neither side was vulnerable, none vul
    vulnerable=ns: north-south vulnerable, north-south were vulnerable, ns vulnerable, ns vul, n-s vul, n-s vulnerable
    vulnerable=ew: east-west vulnerable, east-west were vulnerable, ew vulnerable, ew vul, e-w vul, e-w vulnerable
    vulnerable=all: both vulnerable, both sides vulnerable, both sides were vulnerable, everyone vulnerable, everyone was vulnerable, both vul, game all
  filler: bidding, auction, partner, partner's, own

examples:
  a claim after one trick:
    log: |
      players: N, E, S, W
      options: vulnerable=ns
      N: 1H
      E: pass
      S: 5H
      W: X
      N: all pass
      E: leads KS
      N: plays AS from dummy
      W: plays 2S
      N: plays 3S
      result: 12
      score: NS 1050
    scores: {N: 1050, E: -1050, S: 1050, W: -1050}
  an insufficient bid:
    log: |
      players: N, E, S, W
      N: 1S
      E: 1H
    breaks: bid
  doubling partner:
    log: |
      players: N, E, S, W
      N: 1S
      E: pass
      S: X
    breaks: double
  a redouble with no double:
    log: |
      players: N, E, S, W
      N: 1S
      E: XX
    breaks: redouble
  a call out of turn:
    log: |
      players: N, E, S, W
      N: 1S
      N: 2S
    breaks: turn-order
  a revoke:
    log: |
      players: N, E, S, W
      S: holds 4S
      N: 1NT
      E: all pass
      E: leads KS
      S: plays 2H
    breaks: follow-suit
