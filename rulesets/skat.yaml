format: 2
name: skat
title: Skat
about: >
  The International Skat Order's game, with the 32 cards from seven to ace: ten each, and two in the skat. The highest
  bidder plays alone against the other two. The last player listed deals first; of four players, the dealer sits out.
uses: ace-ten
players: 3..4

options:
  deals: {default: 1, min: 1, text: "The game ends after deal {deals}."}
  scoring:
    classic: The defenders score nothing.
    seeger-fabian: The declarer gets 50 more for a win and 50 less for a loss, which gives the others 40 each, or 30 if there are three.
  kontra:
    false: There is no Kontra.
    true: Until the first trick is complete (a reading), a defender may double the game, and the declarer may then double it again.
  ramsch:
    false: If all pass, no Ramsch is played.
    true: >
      If all pass, each plays alone with the jacks as trumps, and the last trick takes the skat. Whoever has the most card
      points loses that many, or twice as many if someone has no trick; but all ten tricks win 120 (a reading).
  giving-up:
    false: Nobody gives up.
    true: >
      A side may give up before the last trick, and the declarer then shows the hand. A declarer who gives up loses at the
      level announced. If a defender does, the remaining tricks are the declarer's (a reading).

values:
  game-type: {clubs: {}, diamonds: {}, hearts: {}, spades: {}, grand: {}, null-game: {say: "null"}}
  level:
    plain: {}
    from-hand: {say: hand}
    schneider: {say: [hand schneider, schneider, hand schneider announced, schneider announced]}
    schwarz: {say: [hand schwarz, schwarz, hand schwarz announced, schwarz announced, hand schneider schwarz]}
    ouvert: {}
    hand-ouvert: {say: [hand ouvert, ouvert hand, hand schwarz ouvert, hand schneider schwarz ouvert]}
  step:
    {for-game: {say: game}, for-hand: {say: hand}, for-schneider: {say: schneider}, for-calling-schneider: {say: schneider announced},
     for-schwarz: {say: schwarz}, for-calling-schwarz: {say: schwarz announced}, for-ouvert: {say: ouvert}}

cards:
  playing-cards: {copies: if rank >= 7 then 1 else 0}

zones:
  skat: {seen: nobody, ordered: false}
  shown: {}

variables:
  bid: {start: 0, say: bid}
  declarer: {type: player, start: nobody, say: declarer}  # in the auction, whoever is being bid to
  bidder: {type: player, start: nobody, if-untold: nobody}
  left-in: {type: player, start: nobody}  # for supposing those two
  is-asked: {start: false, if-untold: false}
  picked-up: {start: false, if-untold: false}
  contract: {type: game-type, start: nothing, say: [contract, trumps]}
  announced: {type: level, start: plain, say: announced}
  stakes: {start: 1, if-untold: 1}
  quitter: {type: player, start: nobody, if-untold: nobody}
  own-cards: {type: list of card, if-untold: "[]"}  # the declarer's, as they come to light
  matadors: {start: 0}
  victors: {type: list of player}
  points: {start: -1}  # until a deal begins, so that a layout may leave these two out
  tricks: {start: -1}

tables:
  base: {diamonds: 9, hearts: 10, spades: 11, clubs: 12, grand: 24, null-game: 0}
  heights: {plain: 0, from-hand: 1, schneider: 2, schwarz: 3, else: 4}
  null-value: {plain: 23, from-hand: 35, ouvert: 46, hand-ouvert: 59, else: 23}

define:
  tricks-in-deal: 10
  sits-out: size(players) == 4 and it == dealing
  active: around(left(dealing)) where not sits-out  # forehand, middlehand and rearhand
  defenders: (players where not sits-out) - [declarer]
  follows-dealer: size(players) == 3 and given(contract) and contract != nothing
  game-values: sorted(distinct([unit * n for unit in 9..12 for n in 2..18] + [24 * n for n in 2..11] + [23, 35, 46, 59]))
  counted: if declarer == nobody then active else if quitter in [nobody, declarer] or is-null then [declarer] else defenders
  is-scorable: >
    scorable(declarer) and (is-null or scorable(counted.points)) and (both-took-tricks or scorable(counted.tricks))
    and (declarer == nobody or (scorable(announced) and (is-null or (scorable(bid) and (size(own-cards) == 12 or scorable(matadors))))))
  both-took-tricks: >
    declarer != nobody and quitter == nobody and not is-null and declarer.points-won in 1..119 - sum(shown.card-points)
  is-null: contract == null-game
  trump: if is-null then nothing else contract
  suit-game: item(values(game-type), position(values(suit), suit))
  counts-as: if rank == 11 and not is-null then contract else suit-game
  strength: if is-null then rank else if rank == 11 then 200 + base(suit-game) else inherited
  # The run of trumps from the top that these cards all have, or all lack.
  run-in(cards, trumps): max(n for n in 1..size(trumps) if alike(each in cards for each in first(trumps, n)))
  matadors-in(cards): run-in(cards, sorted(playing-cards where counts-as == contract and rank >= 7, by = -strength))
  height: heights(announced)
  # What counts beside the matadors. A level that was announced counts as reached.
  has-level(got, took): >
    [true, height >= 1, height >= 2 or got >= 90 or got <= 30, height >= 2, height >= 3 or took in [0, 10], height >= 3, height >= 4]
  extras(got, took): "[item(values(step), n) for n in 1..7 if item(has-level(got, took), n)]"
  worth(tops, got, took): if is-null then null-value(announced) else base(contract) * (tops + size(extras(got, took)))
  needed: if height == 2 then 90 else 61
  reaches(got, took): if is-null then took == 0 else if height >= 3 then took == 10 else got >= needed
  outcome(value, is-reached): >
    if not is-null and value < bid then -2 * base(contract) * ((bid - 1) / base(contract) + 1)
    else if is-reached then value else -2 * value
  # A layout gives the declarer's twelve cards, and perhaps the card points and tricks.
  laid-points: if points >= 0 then points else if tricks == 10 or height >= 3 then 120 else if tricks == 0 then 0 else needed
  laid-tricks: if tricks >= 0 then tricks else if is-null or laid-points == 0 then 0 else if laid-points == 120 then 10 else 1
  laid-worth: worth(if is-null then 0 else matadors-in(hand + skat), laid-points, laid-tricks)

adaptable:
  base: What a game is worth for each level.
  null-value: What a null is worth.
  outcome: What the declarer scores for a game of this value.
  score-deal: What a game scores that has a declarer, once it is decided.
  score-ramsch: What a ramsch scores, after its last trick.
  all-pass: What happens when nobody bids.
  last-trick-to: What happens when a game is decided, in a null at the declarer's first trick. Add your lines before `inherited`.
  end-deal: What follows any deal, also one in which all passed and `declarer` is nobody. Change totals before `inherited`, which may end the game. A single deal is won by `victors`, whatever the totals.

moves:
  any call:
    take-up: before-play
    bid:
      say: bids {number}
      choose: {number: one of game-values}
      do: |
        set bid to number
        set is-asked to bidder != nobody
    accept:
      say: "[says] yes"
      do: set is-asked to false
    pass:
      say: [passes, pass]
      do: |
        if bidder == nobody and bid == 0: all-pass
        else if bidder != nobody:
          if is-asked: set declarer to bidder
          set is-asked to false
          set bidder to if bidder == last(active) then nobody else last(active)
    pick-up:
      say: picks up [the] skat
      do: |
        move all from skat to hand
        set picked-up to true
        player must discard under discard
        player must any declaration
  discard:
    say: discards {cards}
    choose: {cards: 2 of hand}
    do: move cards from hand to skat
  any declaration:
    declare:
      say: declares {named}
      choose: {named: one of values(game-type)}
      do: begin(named, plain)
    declare-with:
      say: declares {named} {added}
      choose: {named: one of values(game-type), added: "one of values(level) - [plain] under declare"}
      take-up: before-play
      do: begin(named, added)
  show:
    say: shows {cards}
    choose: {cards: (size(hand)) of hand under ouvert}
    do: |
      move cards from hand to shown
      move all from shown to hand
      if quitter != nobody: set own-cards to own-cards + cards
  double:
    say: "[says] kontra|contra"
    do: set stakes to 2
  redouble:
    say: "[says] re|rekontra"
    do: set stakes to 4
  give-up:
    say: [gives up, concedes]
    do: |
      set quitter to player
      if not is-null: declarer must show under give-up
      last-trick-to(declarer)
  turn-up:
    by: nobody
    say: "skat: {cards}"
    choose: {cards: (size(skat)) random of skat}
    do: |
      move cards from skat to shown
      set own-cards to own-cards + cards

rules:
  bid:
    text: >
      Middlehand bids or passes, and to each bid forehand says yes or passes. Then rearhand bids to whichever is left. Whoever
      remains is the declarer; if nobody has bid, forehand may play at 18 or pass. Each bid is higher than the last, and is the
      value of some game. {explain(ramsch)}
    require: number > bid and number in game-values
    else: '{if number in game-values then "{bid} has been bid already." else "No game is worth {number}."}'
  discard: The declarer plays a hand game, or else picks up the skat and discards two cards. Either way the skat counts for the declarer.
  declare:
    text: >
      The declarer names a suit, grand or null, and adds "hand" just if the skat was not picked up. A suit or grand hand game
      may add schneider, schwarz or ouvert, each of which includes those before it. Any null may be ouvert, and must be worth the bid.
    require: picked-up and (named != null-game or null-value(plain) >= bid)
    else: '{if picked-up then "A null is worth {null-value(plain)}, and the bid is {bid}." else "{player} did not pick up the skat."}'
    on declare-with (from-hand):
      require: picked-up == (named == null-game and added == ouvert)
      else: '{if picked-up then "{player} picked up the skat." else "{player} did not pick up the skat."}'
    on declare-with (nulls):
      when: named == null-game
      require: added not in [schneider, schwarz] and null-value(added) >= bid
      else: '{if added in [schneider, schwarz] then "A null has no such level." else "This null is worth {null-value(added)}, and the bid is {bid}."}'
    layout:
      when: given(contract) and given(announced) and given(bid) and is-null
      require: null-value(announced) >= bid
      else: This null is worth {null-value(announced)}, and the bid is {bid}.
  ouvert: In an ouvert game, the declarer shows all ten cards before the first lead.
  double: "{explain(kontra)}"
  give-up: "{explain(giving-up)}"
  follow-suit:
    text: >
      Forehand leads. Follow the suit that was led if you can. The jacks of clubs, spades, hearts and diamonds are the highest
      trumps, and do not belong to their suits; a suit runs ace, ten, king, queen, nine. In null the cards keep their plain
      order, and nothing is trumps.
    else: >
      {player} played {card} to a lead of {first(trick)}, which says that the hand had no {if led == trump then "trumps" else "{led}"}.
  score: >
    Ace, ten, king, queen and jack count 11, 10, 4, 3 and 2. After the last trick the skat is turned up. The declarer needs
    61; or 90 after announcing schneider; or every trick after announcing schwarz. A game's value is 9, 10, 11 or 12 for
    diamonds, hearts, spades or clubs, or 24 for grand, times its levels. Those are the matadors, the run of top trumps that the
    declarer's twelve cards all have or all lack, and one each for game, hand, schneider (a side has 30 or fewer), schwarz (a
    side has no trick), their announcements, and ouvert. A game worth less than the bid is lost, at the lowest multiple of its
    base that reaches the bid. A null is lost with its first trick, and is worth 23; hand 35; ouvert 46; hand ouvert 59.
    The declarer wins the value, or loses twice the value. {explain(scoring)}
  win:
    text: "{explain(deals)} A single deal is won by the declarer or by the defenders, and a series by the highest score."
    layout:
      asks: true
      require: not given(matadors) or matadors >= 0
      else: "With or without, the matadors are given as their number: {abs(matadors)}."

steps:
  take-up: |
    let is-unplayed = not given(contract) and not given(declarer)
    if size(players) == 4: set dealing to supposed(dealing, reversed(around(player)) - [player])
    inherited
    move 2 - size(skat) from pile to skat
    if is-fresh and is-unplayed:
      set dealing to supposed(dealing, around(left(player)))
      let as-told = bid
      start-auction
      set bid to supposed(as-told, [0, 18])
      resume-auction
  resume-auction: |
    set declarer to supposed(left-in, active)
    set bidder to supposed(left-in, (last(active, 2) where position(active, it) > position(active, declarer)) + [nobody])
    set is-asked to bidder != nobody and bid > 0 and player == declarer
  deal-cards: |
    start-auction
    for seat in players:
      set seat.points to 0
      set seat.tricks to 0
    for seat in active: move tricks-in-deal from pile to seat.hand
    move all from pile to skat
  start-auction: |
    set declarer to first(active)
    set bidder to item(active, 2)
    set bid to 0
    set picked-up to false
    set contract to nothing
    set stakes to 1
    set quitter to nobody
    set own-cards to []
  play-on: |
    if is-asked: declarer must accept or pass
    else if bidder != nobody: bidder must bid or pass
    else if contract != nothing: next-card
    else if bid == 0: declarer must bid or pass or pick-up or any declaration
    else: declarer must pick-up or any declaration
  all-pass: |
    set declarer to nobody
    set victors to []
    if ramsch: begin(grand, plain)
    else: end-deal
  begin(named, added): |
    set contract to named
    set announced to added
    if height >= 4: player must show under ouvert
    first(active) goes next
  next-card: |
    if kontra or giving-up: set declarer to supposed(declarer, active + (if ramsch then [nobody] else []))
    if kontra and declarer != nobody and size(flatten(players.won)) + size(earlier) == 0:
      if stakes == 1: defenders may double
      if stakes == 2: declarer may redouble
    if giving-up and declarer != nobody and size(hand) > 1:
      unless active may give-up: player must play
    else: player must play
  to-trick: |
    if given(declarer) and player == declarer: add card to own-cards
    inherited
  take-trick(taker): |
    inherited
    if is-null and not given(declarer): set declarer to supposed(declarer, around(left(taker)))
    if is-null and taker == declarer and not empty(taker.hand): last-trick-to(taker)
  last-trick-to(taker): |
    if not is-null: expect turn-up
    if is-scorable and declarer == nobody: score-ramsch(taker)
    else if is-scorable: score-deal
    end-deal
  score-deal: |
    if size(own-cards) == 12: set matadors to matadors-in(own-cards)
    let got = if is-null then 0 else if quitter == nobody then declarer.points-won + sum(shown.card-points)
      else if quitter == declarer then 60 else 120 - sum(defenders.points-won)
    let took = if quitter == declarer or (not given(declarer.tricks) and both-took-tricks) then 1 else if quitter == nobody or is-null then declarer.tricks-won
      else 10 - sum(defenders.tricks-won)
    let result = stakes * outcome(worth(if is-null then 0 else matadors, got, took), reaches(got, took))
    declarer scores result
    set victors to if result > 0 then [declarer] else defenders
    if scoring == seeger-fabian:
      declarer scores if result > 0 then 50 else -50
      for seat in players - [declarer]:
        if result < 0: seat scores 120 / size(players)
  score-ramsch(taker): |
    let counts = [seat.points-won + (if seat == taker then sum(shown.card-points) else 0) for seat in active]
    let worst = active where item(counts, position(active, it)) == max(counts)
    let is-march = taker.tricks-won == 10
    for seat in worst: seat scores if is-march then 120 else -max(counts) * (if 0 in active.tricks-won then 2 else 1)
    set victors to if is-march then worst else active - worst

scoring:
  pending: none(players where not empty(hand)) or quitter != nobody
  winners: if deals == 1 then victors else highest(players, by = score)

layout:
  when: contract != nothing and (is-null or size(hand + skat) == 12)
  points: outcome(laid-worth, reaches(laid-points, laid-tricks))
  working: >
    {if is-null then "{contract}" else "{if JC in hand + skat then "with" else "without"} {matadors-in(hand + skat)},
    {join(extras(laid-points, laid-tricks), ", ")}: {laid-worth / base(contract)} × {base(contract)}"} = {laid-worth}{if laid-worth < bid
    then ", below the bid of {bid}, so lost" else if reaches(laid-points, laid-tricks) then ", won" else ", lost, so doubled"}
  remark: >
    Give the 'contract:' and the declarer's twelve cards under 'hand:' and 'skat:'. You may add 'announced:', 'bid:', and the
    declarer's 'points:' and 'tricks:'. Without them, the game is taken to be just won; 0 or 120 points
    with no number of tricks are taken as schwarz.

sheet:
  extras: {sometimes: [score-deal, score-ramsch, last-trick-to, end-deal]}
  text: In a deal's row one player has what some game wins or loses, unless all passed.
  follows: [base, null-value, outcome]
  outcomes:  # what each contract can win or lose after each bid
    for: {named: values(game-type), promised: game-values}
    do: |
      set contract to named
      set bid to promised
    gives: >
      distinct([outcome(value, is-made) for is-made in [true, false] for value in (if is-null
      then [null-value(said) for said in values(level)] else [base(named) * n for n in 2..(if named == grand then 11 else 18)])])
  define:
    times: if kontra then [1, 2, 4] else [1]
    is-result(amount): any(amount mod n == 0 and any(amount / n in each for each in outcomes) for n in times)
    is-deal(own, rest): >
      (own > extra and rest == [0] and is-result(own - extra)) or (own <= -extra and rest == [for-others] and is-result(own + extra))
    extra: if scoring == classic then 0 else 50
    for-others: if scoring == classic then 0 else 120 / size(row)
  require: >
    distinct(row) == [0] or any(is-deal(own, distinct(row - [own])) for own in row)
    or (ramsch and 0 in row and (max(row) == 0 or sum(row) == 120) and min(row) >= -240)
  else: '{if outcome(24, false) == -48 then "A game wins its value, or loses twice as much." else "No game scores that."}'
  open-ended: deals == 1
  do: |
    set victors to highest(players, by = score)
    if deals > 1 and row-number >= deals: end the game

cues:
  moves:
    bid: {en: bid, de: "reizte, gereizt, bot, geboten"}
    pass: {en: pass, de: "passte, gepasst, passe"}
    accept: {en: accepted, de: gehalten}
    discard: {en: "discard, buried", de: "drückte, gedrückt"}
    declare: {en: "call, declared, play", de: angesagt}
    declare-with: {en: "call, declared, play", de: angesagt}
    play: {de: [inherited, "schmiert|schmierte|geschmiert, wimmelt|wimmelte|gewimmelt"]}
    double: {en: "doubled, kontra", de: Kontra}
  tricks: {apart: 11}
  untold: {discard: pick-up}
  position:
    declarer: {en: "declarer, soloist", de: "Alleinspieler, Alleinspielerin"}
    contract: {en: "contract, trump, trumps", de: "Trumpf, Ansage"}
  filler: {en: [inherited, in her|his|my hand], de: [inherited, auf|in der Hand]}
  stands-for:
    declare: "declarer={player}, contract={named}"
    declare-with: "declarer={player}, contract={named}, announced={added}"
  sayings:
    bids {number}: {en: "said {number}", de: "sagte {number}, {number} gesagt, bis {number} gereizt, reizte bis {number}"}
    says yes: {en: "said yes, held [it], holds it", de: "sagte|sagt ja, ja gesagt, hielt|hält [mit|das|es], geht|ging mit"}
    passes: {de: "ist|war|sagte|sagt weg, stieg aus"}
    picks up the skat:
      en: picked up the skat, took the skat
      de: "nahm [den] Skat [auf], [den] Skat aufgenommen|genommen"
    declares {game-type}: {de: "sagte {game-type} an"}
    declares {game-type} {level}: {de: "sagte {game-type} {level} an"}
    declares null: {de: "sagte [einen] Null an, Null angesagt|gespielt, spielte|spielt [einen] Null"}
    declares null hand: {de: "sagte Null Hand an, Null Hand angesagt|gespielt, spielte|spielt Null Hand"}
    declares null ouvert: {de: "sagte Null Ouvert an, Null Ouvert angesagt|gespielt, spielte|spielt Null Ouvert"}
    declares null hand ouvert: {de: "sagte Null Hand Ouvert an, Null Hand Ouvert angesagt|gespielt, spielte|spielt Null Hand Ouvert"}

examples:
  a null is lost at once:
    log: |
      players: Dana, Eli, Noa
      Eli: bids 18
      Dana: says yes
      Eli: passes
      Noa: bids 20
      Dana: passes
      Noa: picks up the skat
      Noa: discards ? ?
      Noa: declares null
      Dana: plays 7S
      Eli: plays 8S
      Noa: plays 9S
    scores: {Dana: 0, Eli: 0, Noa: -46}
    winners: [Dana, Eli]
  a jack in the skat spoils the bid:
    layout: |
      contract: hearts
      announced: hand
      bid: 40
      hand: JD AH TH KH 9H 8H AS TS AC 7D
      skat: JC 8D
      points: 75
    points: -80
  a bid that is no game's value:
    log: |
      players: Dana, Eli, Noa
      Eli: bids 25
    breaks: bid
  one card is discarded:
    log: |
      players: Dana, Eli, Noa
      Eli: passes
      Noa: passes
      Dana: picks up the skat, discards 7S
    breaks: discard
  a hand game after picking up:
    log: |
      players: Dana, Eli, Noa
      Eli: passes
      Noa: passes
      Dana: picks up the skat, discards 7S 8S, declares grand hand
    breaks: declare
  the cards are not shown:
    log: |
      players: Dana, Eli, Noa
      Eli: passes
      Noa: passes
      Dana: declares grand ouvert, plays JC
    breaks: ouvert
  a Kontra that was not agreed:
    log: |
      players: Dana, Eli, Noa
      Eli: passes
      Noa: passes
      Dana: declares grand hand
      Eli: says kontra
    breaks: double
  giving up was not agreed:
    log: |
      players: Dana, Eli, Noa
      Eli: passes
      Noa: passes
      Dana: declares grand hand
      Eli: gives up
    breaks: give-up
  a doubled game is given up:
    log: |
      players: Dana, Eli, Noa
      options: kontra=true, giving-up=true
      Eli: passes
      Noa: passes
      Dana: declares clubs hand
      Eli: says kontra
      Dana: gives up, shows JC JS 7C 8C 9C 7S 8S 9S 7H 8H
      skat: JH 7D
    scores: {Dana: -240, Eli: 0, Noa: 0}
  a jack does not follow its printed suit:
    log: |
      players: Dana, Eli, Noa
      position:
      tricks-played: 3
      contract: grand
      declarer: Dana
      Eli: 7H
      moves:
      Dana: plays AH
      Eli: plays JH
    breaks: follow-suit
