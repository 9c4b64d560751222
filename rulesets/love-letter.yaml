format: 2
name: love-letter
title: [Love Letter, Loveletter]
about: Each player holds one card. In turn they draw a second and play one of the two, to be the last one in or hold the highest.
uses: turn-order
players: 2..6

options:
  edition:
    classic: "Up to four play with the 16 classic cards; five or six always use the 21 of the extended edition."
    extended: There are 21 cards, with a sixth guard, two spies and two chancellors.
  target: {default: 0, max: 30, text: '{if target == 0 then "The tokens needed depend on the number of players." else "It takes {target} tokens to win."}'}
  still-tied:
    all: Players who are still tied all get a token.
    nobody: If players are still tied, nobody gets a token.

cards:
  characters:
    list:
      guard: {number: 1, copies: if is-extended then 6 else 5}
      priest: {number: 2, copies: 2}
      baron: {number: 3, copies: 2}
      handmaid: {number: 4, copies: 2, say: [handmaid, handmaiden, maid]}
      prince: {number: 5, copies: 2}
      king: {number: 6}
      countess: {number: 7}
      princess: {number: 8}
  newcomers:
    copies: if is-extended then 2 else 0
    list:
      spy: {number: 0}
      chancellor: {number: 6}

zones:
  pile: {shuffled: true, may-give: pile-left}
  hand: {each: player, seen: owner}
  played: {each: player}
  shown: {each: player}
  face-down: {seen: nobody, ordered: false, say: face down}
  face-up: {say: face up}
  traded: {seen: nobody, ordered: false}

variables:
  out: {lasts: deal}
  protected: {start: false, each: player, lasts: deal, if-untold: "last(played) == handmaid and supposed(protected, [true] + ([false] where may-have-discarded))"}
  pile-left: {type: number, start: nothing, lasts: deal}  # unknown after a position, which need not list every card played
  drawn: {start: 1, say: cards drawn}  # in this turn, when a position's pile was counted
  aside-due: {start: false, if-untold: false}  # a position between two rounds
  guessed: {type: card, start: nothing, if-untold: nothing}
  compared: {type: list of player, if-untold: "[]"}

tables:
  classic-tokens: {2: 7, 3: 5, else: 4}
  extended-tokens: {2: 6, 3: 5, 4: 4, else: 3}

define:
  may-have-discarded: prince in last(player.played, 2) + [last(seat.played) for seat in others]  # so that the card had no effect
  is-extended: edition == extended or size(players) > 4
  value: if is-extended and it in [king, countess, princess] then number + 1 else number
  needed: if target > 0 then target else if is-extended then extended-tokens(size(players)) else classic-tokens(size(players))
  may-be-out: told(hand) == 0
  kinds: if is-extended then characters + newcomers else characters
  exposed: others where not out and not protected
  rival: first(compared - [player])
  standing: "[max(shown.value), if is-extended then 0 else sum(played.value)]"

adaptable:
  end-round: What follows a round's last turn. `inherited` has the hands shown, gives the tokens and may end the game, so add tokens in `award-round`.
  needed: How many tokens win the game.
  standing: What decides a round when the pile runs out, as numbers that are compared in order.
  award-round: Who gets tokens for a round. `best` are its winner, or those who tie. Hands have been shown, unless just one player is left.

always:
  Nobody who is out holds a card once the turn is over.: size(players where out and not empty(hand)) <= 1

moves:
  set-aside:
    take-up: set aside-due to size(players) == 2 and empty(face-up)
    by: nobody
    say: "aside: {cards}"
    choose: {cards: 3 random of pile}
    do: move cards from pile to face-up
  any turn-play:
    guess:
      say: "plays [a|the] guard on|at|against {chosen} guessing|guesses|naming {named}"
      choose: {chosen: one of exposed under choosing, named: "one of kinds - [guard] under guard"}
      do: |
        move guard from hand to played
        set guessed to named
        chosen must give-up or deny under guard
        set guessed to nothing
    aim:
      say: plays {card} on|at|against {chosen}
      choose:
        card: one of hand where it in [priest, baron, prince, king] under choosing
        chosen: one of (if card == prince then exposed + [player] else exposed) under choosing
      do: move card from hand to played
    play:
      say: plays {card}
      do: move card from hand to played
  give-up:
    say: ["discards|reveals {card}", "is out with {card}"]
    do: |
      move card from hand to played
      if card == princess or guessed != nothing or player in compared: set out to true
  deny: {say: "says no", implied: true}
  tie: {say: ties, implied: true}
  put-back:
    say: returns {cards}
    do: "for returned in cards: move returned from hand to bottom of pile"
  show:
    say: shows {card}
    do: move card from hand to shown
  begin: {say: starts, do: player goes next}

rules:
  deal: >
    {explain(edition)} One card is put aside face down, and with two players three more face up. Each player gets one.
    A player who is out of the round discards their card face up.
  choosing:
    text: >
      A guard, priest, baron or king is played on another player who is still in and not protected, and has no effect
      only if there is none. A prince may also be played on oneself, and must be if there is nobody else.
    move: play
    require: card != prince and (card not in [guard, priest, baron, king] or empty(exposed))
    else: The {card} must be played on {join(if card == prince then exposed + [player] else exposed, " or ")}.
  guard:
    text: The guard (1) names any card but a guard. If the chosen player holds it, they are out.
    move: deny
    require: none(hand where it == guessed)
    else: "{player} stayed in, which says that the hand had no {guessed}."
    on give-up (wrongly-out):
      require: guessed == nothing or card == guessed
      else: The guess was {guessed}, so the {card} does not put {player} out.
  priest:
    text: The priest (2) looks at the chosen player's card.
    after: aim
    when: card == priest
    do: player looks at chosen.hand
  baron:
    text: The baron (3) compares cards with the chosen player in secret. The lower is out, and a tie does nothing.
    after: aim
    when: card == baron and chosen in exposed
    do: |
      player looks at chosen.hand
      chosen looks at hand
      set compared to [player, chosen]
      compared must give-up or tie under baron
      set compared to []
    on give-up (lower):
      when: player in compared
      require: any(rival.hand where value > card.value)
      else: "{player} went out with the {card}, which says that {rival} had a higher card."
    on tie (equal):
      require: first(hand) in rival.hand
      else: Neither went out, which says that {player} and {rival} had equal cards.
  handmaid:
    text: The handmaid (4) protects her player until their next turn.
    after: play
    when: card == handmaid
    do: set protected to true
  prince:
    text: The prince (5) has the chosen player discard and draw again; from an empty pile, they take the face-down card.
    after: aim
    when: card == prince and not chosen.out
    do: |
      chosen must give-up under prince
      # Whoever is next takes this card together with that of their turn, so that `draws` may speak of either.
      unless chosen.out or (chosen == after(player) and size(pile) > 1): move 1 from (if empty(pile) then face-down else pile) to chosen.hand
  king:
    text: The king ({king.value}) trades cards with the chosen player.
    after: aim
    when: card == king and not chosen.out
    do: |
      move all from hand to traded
      move all from chosen.hand to hand
      move all from traded to chosen.hand
  countess:
    text: The countess ({countess.value}) must be played by whoever holds her with the king or a prince.
    move: [aim, play]
    when: card in [king, prince]
    require: none(hand where it == countess)
    else: "{player} played the {card}, which says that the other card was not the countess."
  princess:
    text: Whoever plays or discards the princess ({princess.value}) is out.
    after: play
    when: card == princess
    do: |
      set out to true
      player must give-up under princess
  chancellor:
    text: >
      In the extended edition, the chancellor (6) draws two cards, keeps one of the three, and returns the rest under
      the pile. The last that a log names is the lowest.
    after: play
    when: card == chancellor and not empty(pile)
    do: |
      move min(2, size(pile)) from pile to hand
      while size(hand) > 1: player must put-back under chancellor
    on put-back (keeps-one): {require: size(cards) < size(hand), else: "{player} must keep one card."}
  round: >
    A round ends when one player is left, or after the turn in which the pile runs out; then all show, and the highest
    card wins. In the classic edition a tie goes to the greater sum of cards played. {explain(still-tied)} The winner
    gets a token and starts the next round (a reading: after a tie, whichever of them says so, or else the first listed).
    If just one player who is still in has played or discarded a spy (0), they get a token too.
  win: >
    {explain(target)} In the classic edition two players usually need 7, three 5 and four 4; in the extended one, two
    need 6, three 5, four 4 and more 3. All who get there win.

steps:
  set-up: new-round
  take-up: |
    move 1 from pile to face-down
    if aside-due: set pile-left to nothing
    else if size(players) == 2: move 3 - size(face-up) from pile to face-up
    for seat in sorted(still-in, by = 0 - told(hand)): move 1 from pile to seat.hand
    move 1 from pile to hand
    if given(pile-left) and pile-left != nothing:
      set drawn to supposed(drawn, if told(hand) == 0 then [0, 1] else [told(hand) - 1])
      move size(pile) - pile-left + 1 - drawn from pile to face-down
  new-round: |
    move 1 from pile to face-down
    if size(players) == 2: expect set-aside under deal
    deal 1 from pile to each hand
  turn: |
    if aside-due: expect set-aside under deal
    set aside-due to false
    set protected to false
    move 2 - size(hand) from pile to hand
    player must any turn-play
    if size(still-in) <= 1 or empty(pile) or (not given(pile-left) and supposed(pile-left, [99, 0]) == 0): end-round
  award-round(best): |
    if size(best) == 1 or still-tied == all:
      for winner in best: winner scores 1
    let spies = still-in where spy in played
    if size(spies) == 1: first(spies) scores 1
  end-round: |
    if size(still-in) > 1: each of still-in must show under round
    let best = highest(still-in, by = standing)
    award-round(best)
    if max(players.total) >= needed: end the game
    first(best) goes next
    if size(best) > 1: best may begin
    collect the cards
    new-round

scoring:
  winners: players where score >= needed

layout:
  zone: hand
  decided: max(players.total) >= needed

sheet:
  extras: {always: [end-round, award-round]}
  follows: [needed, standing]
  text: A round's row has a token for its winner, or for each of those who tie, and perhaps one for a spy.
  require: >
    min(row) >= 0 and max(row) <= (if is-extended then 2 else 1) and size(row where it == 2) <= 1
    and (sum(row) > 0 or still-tied == nobody)
  else: No round gives these tokens.
  do: "if max(players.total) >= needed: end the game"

cues:
  moves:
    guess: guess, guessed, accuse, accused, named
    aim: "play, attack, looked|looks at, compared|traded|swapped [hands|cards]"
    play: play
    give-up: discard
    show: show
  assumes: {play: "", aim: "", guess: ""}
  changes-hand: king, prince
  it: give-up
  replies: deny
  unread: correctly, successfully
  sayings:
    protected=true: "was|is [still] protected [by] [his|her|the|a] [handmaid]"
    says no: said no
    plays guard on {player} guessing {card}: "played guard and guessed|said [that] {player} had|was {card}, played guard and asked {player} if he|she had|was {card}"

examples:
  a round with hands untold:
    log: |
      players: Dana, Eli, Noa
      options: target=1
      Dana: plays priest on Eli
      Eli: plays king on Noa
      Noa: plays guard on Dana guessing baron
      Dana: plays baron on Eli
      Dana: discards guard
      Eli: plays prince on Noa
      Noa: discards princess
      winner: Eli
  the extended edition:
    log: |
      players: Dana, Eli
      options: edition=extended
      aside: guard guard king
      Dana: plays chancellor
      Dana: returns ? ?
      Eli: plays handmaid
      Dana: plays spy
      Eli: plays princess
      Eli: discards guard
      Dana: total 2
  a protected player is chosen:
    log: |
      players: Dana, Eli, Noa
      Dana: plays handmaid
      Eli: plays priest on Dana
    breaks: choosing
  a right guess is denied:
    log: |
      players: Dana, Eli, Noa
      Eli: holds king
      Dana: plays guard on Eli guessing king
      Eli: says no
    breaks: guard
  the higher card goes out:
    log: |
      players: Dana, Eli, Noa
      Dana: plays baron on Eli
      Eli: discards princess
    breaks: baron
  the countess turns up later:
    log: |
      players: Dana, Eli, Noa
      Dana: plays prince on Dana
      Dana: discards countess
    breaks: countess
  the prince is ignored:
    log: |
      players: Dana, Eli, Noa
      Dana: plays prince on Noa
      Eli: plays handmaid
    breaks: prince
  the princess's player keeps a card:
    log: |
      players: Dana, Eli, Noa
      Dana: plays princess
      Eli: plays handmaid
    breaks: princess
  the chancellor keeps nothing:
    log: |
      players: Dana, Eli, Noa
      options: edition=extended
      Dana: plays chancellor
      Dana: returns ? ? ?
    breaks: chancellor
  no cards are put aside:
    log: |
      players: Dana, Eli
      Dana: plays handmaid
    breaks: deal
  the pile runs out, and play goes on:
    log: |
      players: Dana, Eli
      position:
      face up: guard guard guard
      Dana played: guard priest baron handmaid prince
      Eli played: guard priest baron king
      moves:
      Eli: plays handmaid
      Dana: plays countess
    breaks: round
  a game is taken up between two rounds:
    log: |
      players: Dana, Eli
      position:
      totals: Dana 3, Eli 2
      moves:
      aside: guard guard king
      Eli: plays handmaid
