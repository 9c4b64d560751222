# Match the top card or pick up, until a hand is empty. The game brings its cards, and says what the special ones do.
format: 2
name: shedding
uses: [turn-order, hand-sizes, going-out]

options:
  hand-size: {default: 7, min: 1, max: 10, text: "Each player is dealt {hand-size} cards."}
  deals:
    default: 0
    max: 100
    trial: 2
    text: '{if deals == 0 then "There is no limit on the number of deals." else "The game ends after deal {deals}."}'
  must-play:
    false: A player may pick up even when able to play.
    true: A player who can play a card must do so.

zones:
  pile: {shuffled: true, refill: discards}
  discards: {told-by-top: true}
  upcard: {say: top card, never-empty: true}  # apart from the discards, so that it stays when they become the pile
  hand: {each: player, seen: owner}

variables:
  deal-number: {start: 0, say: deal, if-untold: 1}
  opener: {type: player, start: nothing}  # on the dealer's left
  named: {type: suit, start: nothing, say: named, if-untold: "if may-name-after-any or last(discards + upcard).names-suit then named else nothing"}
  covered: {type: suit, start: nothing}  # what was in force before the top card
  owes: {start: 0, each: player, if-untold: "if player == turn then supposed(owes, likely-debts) else 0"}
  picked: {start: 0, if-untold: 0}  # in this turn
  deal-due: {start: false, if-untold: "supposed(deal-due, if empty(discards + upcard) then [false, true] else [false])"}  # between two deals
  spare-cards: {start: 0, each: player, if-untold: 0}  # of those that stand in for an uncounted hand: how many it may not have
  pile-spent: {start: false, if-untold: false}  # this turn began with no card to pick up

define:
  wild: false
  may-name-at-the-end: false  # after the last card, where it changes nothing
  is-between-deals: deal-due
  names-suit: wild
  may-name-after-any: (variant-uses-name-suit or variant-uses-choose or variant-uses-named) and not variant-uses-names-suit
  may-reverse: inherited or variant-uses-turn-back
  asks-of-hands: must-play  # a rule asks what a hand lacks, so an uncounted one needs cards to be held to that
  least-held: max(inherited, size(hand) - spare-cards)
  figure: rank
  debt: 0
  most-picks: 1
  only-drawn: true
  goes-out: empty(hand)
  in-force: if named != nothing then named else if empty(upcard) or top(upcard).wild then nothing else top(upcard).suit
  matches: wild or in-force == nothing or suit == in-force or (not empty(upcard) and figure == top(upcard).figure)
  is-last-card: true-size(player.hand) == 1
  may-finish: true
  counts-as-playable: matches
  to-be-played: >
    counts-as-playable and not play-is-banned(it) and (if picked > 0 and only-drawn then may-have-drawn(player, it) and not may-be-kept-last
    else may-finish or not is-last-card)
  # It may be the one card that was held before picking up.
  may-be-kept-last: >
    (play-has-bans or not may-finish) and size(seen(player.hand)) < size(player.hand) and true-size(player.hand) == picked + 1
  passes-on: false
  likely-debts: distinct([n * last(discards + upcard).debt for n in [1, 0] + (2..8)] + ((1..8) where variant-uses-owes and not variant-uses-likely-debts))
  supply: size(pile) + size(discards)
  picks-left: if most-picks == 0 then supply else min(most-picks - picked, supply)
  # Not so where a position has no top card, or a log has left out the suit that was named.
  is-match-known: in-force != nothing or (not empty(upcard) and (empty(discards) or not top(upcard).names-suit))
  usual-pick-up: if owes > 0 then owes else 1
  is-right-pick-up(count): count == usual-pick-up or (if owes > 0 then count == supply and count < owes else count <= picks-left)
  game-is-over: deals > 0 and deal-number >= deals

adaptable:
  wild: Whether a card goes on any other.
  names-suit: Whether a suit is named after a card. If your rule uses 'name-suit', add its cards here, or every position must give `named`.
  debt: How many cards the next player owes for a card. What `passes-on` allows may answer it. For the card that is turned up, see `open-play`.
  passes-on: Whether a card may be played in place of picking up what is owed, whatever card that is for. It need not match, and with no `debt` of its own it cancels what is owed.
  hand-on: Who owes what after a card, while `owes` is still what its player owed.
  most-picks: How many cards may be picked up in a turn, or 0 for any number.
  only-drawn: Whether nothing but that card may be played after picking up.
  take-effect: What a card does when it is played. It runs neither for a player's last card nor for the card that is turned up.
  make-pick-up: "Not to be changed but used: these players each pick up so many at once, and play goes on as it would."
  open-play: What the card that is turned up does. It is `top(upcard)`, and `opener` is about to begin. To skip them, write `left(opener) goes next`.
  card-played: What follows any card that is played, the last one too. For that one `inherited` ends the deal, so add your lines before it.
  goes-out: Whether the card that was just played ends the deal.
  matches: Whether a card goes on the top card.
  is-last-card: Whether the card that is about to be played is the player's last. Use it in a rule on 'play'.
  may-finish: Whether 'must-play' counts a card that would be the player's last. What a rule of yours forbids is left out anyway.
  counts-as-playable: Whether 'must-play' counts a card. A ban that looks at the rest of the hand excuses every card that it might forbid, unless you say here which.
  score-deal: What a deal scores, when `player` has gone out. The last card is `top(upcard)`.
  end-deal: What follows when a player has gone out. It scores, may end the game, and deals anew, so add your lines before `inherited`.
  game-is-over: Whether the game ends after this deal.

always:
  Nobody owes less than nothing.: min(players.owes) >= 0
  One card is on top.: size(upcard) <= 1
  Each card after which a suit is named is added to the definition 'names-suit', so that a position is read rightly.: >
    not may-name-after-any and (named == nothing or all(each.wild or each.names-suit for each in upcard))

layout:
  zone: hand
  decided: game-is-over
  gone-out: any(players where not uncounted and goes-out)

moves:
  start:
    by: nobody
    say: "start {card}"
    choose: {card: random of pile}
    do: move card from pile to upcard
  play:
    tags: [action]
    say: plays {card}
    do: |
      if picked > 0 and only-drawn and not faulty: player has drawn card
      if given(named): set covered to in-force
      move all from upcard to discards
      move card from hand to upcard
      set named to nothing
      set picked to 0
      after(player) goes next
      hand-on
      set owes to 0
      recount(player)
      card-played
  choose:
    say: chooses|names {choice}
    listed: not may-name-at-the-end or uncounted or not empty(hand)
    choose: {choice: one of values(suit)}
    do: set named to choice
  pick-up:
    tags: [action]
    say: picks up {count} [card|cards]
    is-a-draw: true
    choose: {count: any number from 1 under penalty}
    ways: "[usual-pick-up]"
    sensible: false
    do: |
      let taken = min(count, supply)
      move taken from pile to hand
      if owes == 0: picked-up(taken)
      set owes to 0
  pass:
    say: passes
    sensible: false
    do: set picked to 0

rules:
  start: "{explain(hand-size)} The top card of the pile is then turned up."
  match:
    text: A card that is played has the suit or the rank of the top card.
    move: play
    when: owes == 0
    require: card.matches
    else: '{if named == nothing then "{card} does not go on {upcard}." else "{card} is played, but {named} was named."}'
    layout: {asks: true, require: size(upcard) <= 1, else: "Just one of {upcard} is on top. Those under it are the 'discards'."}
  must-play:
    move: pick-up
    when: must-play and owes == 0 and is-match-known
    require: none(hand where to-be-played)
    else: "{player} did not play, which says that no card in the hand goes on {upcard}."
    on pass:
      when: must-play and (picked > 0 or pile-spent) and is-match-known
      require: none(hand where to-be-played)
      else: "{player} passed, which says that no card in the hand goes on {upcard}."
    layout:  # what can be played goes by it
      asks: true
      when: given(named) and named != nothing and not empty(upcard)
      require: top(upcard).wild or top(upcard).names-suit or named == top(upcard).suit
      else: "The position has {named} as named, but nothing is named after {upcard}."
  drawn-card:
    text: After picking up, a player plays that very card or passes. An empty pile is made anew from the cards under the top one.
    move: play
    when: picked > 0 and only-drawn
    require: may-have-drawn(player, card)
    else: "{card} is not the card that {player} has just picked up."
    on pick-up (again): {when: owes == 0 and picked > 0, require: picks-left > 0, else: "{player} may pick up no more."}
  penalty:
    text: Whoever owes cards picks up just that many.
    move: pick-up
    require: is-right-pick-up(count)
    else: "{player} picks up {count}, not {usual-pick-up}."
    on play (instead): {when: owes > 0, require: card.passes-on, else: "{player} plays {card} instead of picking up {owes}."}

scoring:
  one-deal: deals == 1

steps:
  set-up: |
    set opener to right(player)
    new-deal
  new-deal: |
    add 1 to deal-number
    set clockwise to true
    set named to nothing
    deal hand-size from pile to each hand
    while empty(upcard): expect start under start
    set opener to left(supposed(opener, around(right(player))))
    opener goes next
    open-play
  open-play: set picked to 0
  take-up: |
    if empty(upcard): move 1 from discards to upcard
    if is-between-deals: count-hands
    else: deal-told-hands
    for seat in players where uncounted: move 1 - size(seat.hand) from pile to seat.hand
    let spare = min(max(hand-size, 7), size(pile) / (3 * size(players)))
    for seat in players where uncounted and asks-of-hands:
      set seat.spare-cards to supposed(seat.cards-left, [spare, 0])
      move seat.spare-cards from pile to seat.hand
  turn: |
    if uncounted: move 1 - size(hand) from pile to hand
    if deal-due:
      set deal-due to false
      add -1 to deal-number
      new-deal
    else if owes > 0: answer
    else if picked > 0: play-or-pass
    else if supply == 0:
      set pile-spent to true
      play-or-pass
      set pile-spent to false
    else: player must any action
  play-or-pass: player must play or pick-up or pass
  answer: player must play or pick-up under penalty
  picked-up(count): |
    add count to picked
    player goes next
  hand-on: |
    if top(upcard).debt > 0: set after(player).owes to owes + top(upcard).debt
  card-played: |
    if goes-out: go-out
    else: take-effect(top(upcard))
  take-effect(played): |
    if played.wild: name-suit(player)
  name-suit(namer): namer must choose
  make-pick-up(victims, count): |
    for victim in victims: add count to victim.owes
    each of victims must pick-up under penalty
  skip-next: after(after(player)) goes next
  turn-back: |
    reverse
    after(player) goes next
  go-out: |
    if may-name-at-the-end and top(upcard).names-suit: player may choose
    for debtor in players where owes > 0: debtor may pick-up
    end-deal
  end-deal: |
    score-deal
    if game-is-over: end the game
    for seat in players: set seat.owes to 0
    count-hands
    collect the cards
    new-deal
  score-deal: player scores 1
  count-row: |  # of a score sheet
    add 1 to deal-number
    if game-is-over: end the game

cues:
  moves:
    play: play, discard, lead, answer
    pick-up: draw, take
    choose:
      en: "call, take, name, named, asked|asks|wished for, changed|changes|switched [it|the colour|the color|the suit] to"
      de: wünscht, wünschte, gewünscht, verlangt, verlangte, fordert, forderte, gefordert
      he: בוחר, ביקש|ביקשה, שינה|שינתה
    start: {en: "start card, first card, starter", de: Startkarte}
  position:
    upcard:
      en: "top card, on top, face up, face-up, [top of the] [discard] pile, showing, on the table, last card [played]"
      de: oben, es lag|liegt, obenauf, oberste Karte, Stapel, Ablage, Ablagestapel, Tisch
      he: למעלה, קלף עליון, הקלף העליון, הקלף המוביל, ערימה, ערמה, שולחן
    named: {en: "colour, color, suit", de: "Farbe, gewünscht, Wunsch", he: צבע}
  assumes: {play: "upcard={under}"}
  aimed: {play: clockwise}
  if-disputed: {play: clockwise=true}
  it: play
  same-as:
    a card: another one
    "on": skipping, which|that skipped|skips
    had: kept|keeps [back]
  matching: {play: match}
  stands-for: {choose: "named={choice}"}
  sayings:
    nothing:
      en: missed|misses|lost his|her|a turn|go, was|got|is skipped
      de: setzte|setzt aus, musste aussetzen, ausgesetzt
    clockwise=true: {en: "going|went|goes clockwise, play|direction was clockwise", de: "ging|lief im Uhrzeigersinn", he: עם כיוון השעון}
    clockwise=false:
      en: "[going] anticlockwise|counterclockwise, [going] anti-clockwise|counter-clockwise, direction|play was reversed"
      de: gegen den Uhrzeigersinn
      he: נגד כיוון השעון
    chooses {suit}: {en: "said {suit}, made it {suit}", de: "sagte {suit}"}
    chooses {colour}: {en: "said {colour}, made it {colour}", he: "אמר {colour}"}
    plays {card}, chooses {suit}:
      en: "changed|switched [it|the suit] to {suit} with {card}"
      de: "wünscht [sich] mit {card} {suit}, wünscht [sich] {suit} mit {card}"
    picks up 1:
      en: "drew|draws from the deck|pile"
      he: לקח|לקחה|לקחתי|משך|משכה|שלף|שלפה קלף [אחד] [מהקופה]
    picks up 1, draws {card}: {en: "drew {card}", de: "zog {card}, {card} gezogen"}
