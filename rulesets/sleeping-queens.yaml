format: 2
name: sleeping-queens
title: Sleeping Queens
about: >
  By Miranda Evarts, published by Gamewright. Players wake queens and take them from one another, until someone has
  enough. A point marked (reading) is in no rulebook that we have seen.
players: 2..5
teams: if in-teams then 2 else size(players)

options:
  jester-count:
    values:
      self: The jester's player counts as 1.
      left: The player after the jester's counts as 1.
  cat-and-dog:
    values:
      true: Nobody may hold both the cat queen and the dog queen.
      false: One player may hold both the cat queen and the dog queen.
  rival-theft:
    values:
      forbidden: A knight may not take the other one (reading).
      sleeps: A knight may go for the other one, and unless he is stopped she falls asleep.
  waking:
    values:
      must: The jester's queen and the rose's extra queen must be woken.
      may: The jester's queen and the rose's extra queen may be passed up.
  single-discard:
    values:
      any: Any card may be discarded alone.
      numbers: A card that is no number may be discarded alone only from a hand with no number (reading).
  equations:
    values:
      sum: Three or more numbers may go if one is the sum of the others.
      balanced: Three or more numbers may go if they make two groups with equal sums.
      arithmetic: Three or more numbers may go if one is made from the others with + − × ÷, in positive whole steps.
      runs: Three or more numbers may go if they are consecutive.
  alike:
    values:
      pair: Two equal numbers may go together.
      any: Two, three or four equal numbers may go together.
  hand-size: {default: 5, min: 1, max: 12, text: "The number of cards in a hand is {hand-size}."}
  win-queens:
    {default: if size(players) <= 3 then 5 else 4, min: 1, max: 16, text: "{win-queens} queens win."}
  win-points:
    {default: if size(players) <= 3 then 50 else 40, min: 1, max: 200, text: "{win-points} points win."}
  goal:
    values:
      either: Each queen counts her points.
      queens: Each queen counts 1 point, so only their number matters.
  in-teams:
    values:
      false: Everyone plays alone.
      true: >
        Two teams sit by turns round the table. Partners count their queens and points together, win together, and do
        not attack each other. Each guards only their own queens (reading).
  sixteen-queens:
    values:
      false: There are twelve queens and eight kings.
      true: The ice cream, butterfly, strawberry and book queens are added, and there are ten kings (reading).
  safe-strawberry:
    values:
      true: The strawberry queen, if she is in the game, is safe from knights and potions (reading).
      false: The rule that keeps the strawberry queen safe is not played.

values:
  number: 1..10

cards:
  queens:
    in: sleeping
    say: ["{name}", "{name} queen", "the {name} queen", "the {name}"]
    paint: "#8e24aa"
    list:
      rose: {points: 5}
      cake: {points: 5}
      rainbow: {points: 5}
      starfish: {points: 5}
      moon: {points: 10}
      peacock: {points: 10}
      ladybug: {points: 10, say: [ladybug, ladybird]}
      sunflower: {points: 10}
      cat: {points: 15}
      dog: {points: 15}
      pancake: {points: 15}
      heart: {points: 20}
      ice-cream: {points: 5, copies: later-queens, say: ice cream}
      butterfly: {points: 10, copies: later-queens}
      strawberry: {points: 10, copies: later-queens}
      book: {points: 15, copies: later-queens}
  powers:
    say: ["{name}", "a {name}", "the {name}"]
    paint: "#b45309"
    list:
      king: {copies: if sixteen-queens then 10 else 8}
      jester: {copies: 5}
      knight: {copies: 4}
      potion: {copies: 4, say: [potion, sleeping potion]}
      wand: {copies: 3, say: [wand, magic wand]}
      dragon: {copies: 3}
  numbers: {each: number, copies: 4, paint: "#1565c0"}

zones:
  sleeping: {}  # face down, but everyone can work out who sleeps
  pile: {shuffled: true, refill: discards}
  discards: {told-by-top: true}
  hand: {each: player, seen: owner}
  awake: {each: player, holds: queens}

define:
  worth: if goal == queens then 1 else points
  later-queens: if sixteen-queens then 1 else 0
  queen-count: if each-alone then size(awake) else sum(size(each.awake) for each in team)
  has-won: queen-count >= win-queens or score >= win-points
  is-safe(queen): safe-strawberry and queen == strawberry
  guards(queen): '[owner(queen)]'
  order-from(seat): around(seat)
  counted-off(steps): item(order-from(player), steps mod size(order-from(player)) + 1)
  pets: [cat, dog]
  rivals(queen): queen in pets and any(awake where it in pets and it != queen) and cat-and-dog
  matching(ns): alike(ns) and (size(ns) == 2 or alike == any)
  equation(ns): >
    if equations == sum then 2 * max(ns) == sum(ns)
    else if equations == balanced then any(2 * sum(group) == sum(ns) for group in subsets(ns))
    else if equations == arithmetic then any(n in results(ns - [n]) for n in ns)
    else consecutive(ns)

adaptable:
  worth: What a queen counts.
  has-won: Whether a player, or their team, has enough to win. It ends the game only if a player who has a queen does.
  is-safe: Whether a queen cannot be attacked.
  guards: The players who may stop an attack on a queen.
  order-from: The players in the order of play, from this one. The jester counts and hands are refilled in it.
  pets: The queens of whom a player may hold only one.
  matching: Whether equal numbers may be discarded together.
  equation: Whether three or more numbers may be discarded together.
  pick: How a player wakes the jester's queen, or the rose's extra one.

always:
  Only queens are awake or asleep.: none((sleeping + flatten(players.awake)) where it not in queens)
  No queen is discarded.: none(discards where it in queens)
  Partners win together.: all(alike(side.has-won) for side in teams)

moves:
  king:
    tags: [action]
    say: "[plays] [a] king"
    do: |
      move king from hand to discards
      player must wake
  wake:
    say: wakes [up] {queen}
    choose: {queen: random of sleeping}
    do: move queen from sleeping to awake
  knight:
    tags: [action, attack]
    say: "[plays] [a] knight takes|steals|on {queen}"
    choose: {queen: one of flatten(others.awake)}
    do: |
      move knight from hand to discards
      if owner(queen) in others:
        unless guards(queen) may dragon: move queen to awake
  potion:
    tags: [action, attack]
    say: "[plays] [a] [sleeping] potion on {queen}"
    choose: {queen: one of flatten(others.awake)}
    do: |
      move potion from hand to discards
      if owner(queen) != nobody:
        unless guards(queen) may wand: move queen to sleeping
  dragon:
    say: "[plays] [a] dragon"
    do: move dragon from hand to discards
  wand:
    say: "[plays] [a] [magic] wand"
    do: move wand from hand to discards
  jester:
    tags: [action]
    say: "[plays] [a] jester reveals {card}"
    choose: {card: random of pile}
    do: |
      move jester from hand to discards
      if card in numbers:
        move card from pile to discards
        pick(counted-off(if jester-count == self then card.number - 1 else card.number))
      else:
        move card from pile to hand
        player goes next
  discard:
    tags: [action]
    say: discards {cards}
    choose: {cards: some of hand}
    do: move cards from hand to discards

rules:
  king:
    text: A king wakes one sleeping queen.
  rose:
    text: >
      Whoever wakes the rose queen wakes one more, if any sleeps. A player who has just won may leave it.
      Stealing her gives nothing. {if waking == may then explain(waking) else ""}
    after: wake
    when: queen == rose and not empty(sleeping)
    do: |
      if has-won or faulty: player may wake
      else: pick(player)
  knight:
    text: A knight takes another player's awake queen.
    move: knight
    require: owner(queen) in others
    else: The {queen} queen is {if owner(queen) == nobody then "not awake" else "already {player}'s"}.
  potion:
    text: A potion puts another player's awake queen to sleep.
    move: potion
    require: owner(queen) in others
    else: The {queen} queen is {if owner(queen) == nobody then "not awake" else "{player}'s own"}.
  teams:
    text: "{explain(in-teams)}"
    move: attack
    require: each-alone or owner(queen) not in partners
    else: "{owner(queen)} is {player}'s partner."
  safe-queen:
    text: "{explain(safe-strawberry)}"
    move: attack
    require: not is-safe(queen)
    else: The {queen} queen cannot be attacked.
  dragon:
    text: >
      A dragon stops a knight. (Against a potion, only a wand helps.) Only the queen's owner may play it, and only at once. It is not a turn.
      Both players draw, the attacker first (reading).
  wand:
    text: >
      A wand stops a potion. (Against a knight, only a dragon helps.) Only the queen's owner may play it, and only at once. It is not a turn.
      Both players draw, the attacker first (reading).
  jester:
    text: >
      A jester turns up the top card of the pile. A number is counted off round the table, and whoever it ends on
      wakes a queen. {explain(jester-count)} Any other card goes into the hand, and the player plays again.
  discard:
    text: One card may be discarded alone. {explain(alike)} {explain(equations)}
    move: discard
    when: size(cards) > 1
    require: >
      none(cards where it not in numbers)
      and (matching(cards.number) or (size(cards) >= 3 and equation(cards.number)))
    else: >
      {if any(cards where it not in numbers) then "Only numbers can go together, and these are {cards}."
      else "{cards} is no pair and no allowed set."}
  single-discard:
    text: "{explain(single-discard)}"
    move: discard
    when: single-discard == numbers and size(cards) == 1
    require: first(cards) in numbers or none(hand where it in numbers)
    else: "{player} discarded {cards} alone, which says that the hand held no number."
  cat-and-dog:
    text: >
      {explain(cat-and-dog)} {if cat-and-dog then "A player with one who wakes the other puts her back, and gets no
      other pick. {explain(rival-theft)}" else ""}
    move: knight
    require: rival-theft == sleeps or not rivals(queen)
    else: "{player} already has the {awake where it in pets} queen."
    after: [wake, knight]
    do: |
      if rivals(queen) and queen in awake and not faulty: move queen to sleeping
    note:
      when: rivals(queen)
      text: "{player} has the {awake where it in pets} queen, so the {queen} queen cannot stay, and goes back to sleep."
    layout:
      for: holder in players
      require: not cat-and-dog or size(holder.awake where it in pets) < 2
      else: "{holder} has both."
  win:
    text: >
      A player wins at once, in anyone's turn, with {win-queens} queens or {win-points} points. Otherwise, when no
      queen sleeps, the most points win, and a tie is shared (reading). {if goal == queens then explain(goal) else ""}
    layout:
      require: size([side for side in teams if any(side.has-won)]) <= 1
      else: "{players where has-won} each have enough, but the game ends as soon as one has."

steps:
  set-up: deal hand-size from pile to each hand
  take-up: set-up  # hands keep their size
  turn: |
    player must any action
    for drawer in order-from(player):
      move hand-size - size(drawer.hand) from pile to drawer.hand
  pick(picker): |
    if waking == must: picker must wake
    else: picker may wake

scoring:
  score: sum(awake.worth)
  prospects: if goal == queens then 0 else 4 * size(awake) + 4 * size(seen(hand) where it not in numbers)
  ends: empty(sleeping) or any(players where not empty(awake) and has-won)
  winners: if any(players.has-won) then players where has-won else highest(players, by = score)

layout:
  working: '{join(["{queen} {queen.worth}" for queen in flatten(team.awake)], " + ")}'

cues:
  moves:
    king: play
    wake: wake, take, get, draw, reveal, claim
    knight: play, claim, keep, make, steal, take, attack, get, draw
    potion: play, sleep, attack, give, keep
    dragon: play, block, answer, keep
    wand: play, block, answer, keep
    jester: play, reveal, draw, get, take, show
    discard: discard, play, make
  with: {wake: king}
  nouns:
    queens:
      en: queen, sleeping queen, 👸
      de: Königin, Königinnen, schlafende Königin, Dame
      he: מלכה, מלכת, מלכות, מלכה ישנה
    rose: {en: 🌹, de: Rosen, he: "ורד, וורדים, שושנה, שושנים"}
    cake: {de: Torte, he: עוגה}
    rainbow: {he: "קשת בענן, הקשת בענן"}
    starfish: {en: star fish, he: "כוכב הים, כוכב ים, כוכבי ים"}
    ladybug: {en: "lady bug, lady bird", de: Käfer, he: "חיפושית, פרת משה רבנו"}
    sunflower: {en: sun flower, he: "חמנייה, חמניה"}
    cat: {en: kitty, he: חתול}
    dog: {en: puppy, he: כלב}
    pancake: {de: "Eierkuchen, Pfannenkuchen", he: "חביתית, פנקייק"}
    heart: {he: לב}
    jester: {en: "joker, fool, court jester", de: "Joker, Clown, Gaukler", he: "ג'וקר, ליצן חצר"}
    potion: {en: "sleep potion, sleeping draught", de: "Schlaftrank, Zaubertrank, Trunk, Schlafmittel", he: "שיקוי השינה, שיקוי מרדים, שיקוי הרדמה"}
    wand: {de: Stab, he: "שרביט קסם, שרביט הקסמים, שרביט הקסם, מטה קסם, מטה קסמים"}
  filler:
    en: power, action, picture, awake, sleeping, left
    de: schlafende, schlafenden
    he: ישנה, ישנות, פעולה

examples:
  an attack is stopped:
    log: |
      players: Dana, Eli, Noa
      Dana: king, wakes rose, wakes moon
      Eli: knight takes moon
      Dana: dragon
      Noa: jester reveals 3
      Eli: wakes heart
    scores: {Dana: 15, Eli: 20, Noa: 0}
  a king with no queen:
    log: |
      players: Dana, Eli
      Dana: king
      Eli: discards 3
    breaks: king
  the rose's extra queen is forgotten:
    log: |
      players: Dana, Eli
      Dana: king, wakes rose
      Eli: discards 3
    breaks: rose
  a knight takes a sleeping queen:
    log: |
      players: Dana, Eli
      Dana: knight takes moon
    breaks: knight
  a potion on one's own queen:
    log: |
      players: Dana, Eli
      Dana: king, wakes moon
      Eli: discards 9
      Dana: potion on moon
    breaks: potion
  a dragon against a potion:
    log: |
      players: Dana, Eli
      Dana: king, wakes moon
      Eli: potion on moon
      Dana: dragon
    breaks: dragon
  a bystander's wand:
    log: |
      players: Dana, Eli, Noa
      Dana: king, wakes moon
      Eli: potion on moon
      Noa: wand
    breaks: wand
  the count is one off:
    log: |
      players: Dana, Eli, Noa
      Dana: jester reveals 4
      Eli: wakes moon
    breaks: jester
  a product is no sum:
    log: |
      players: Dana, Eli
      Dana: discards 2 3 6
    breaks: discard
  a king goes though there is a number:
    log: |
      players: Dana, Eli
      options: single-discard=numbers
      Dana: holds king 4
      Dana: discards king
    breaks: single-discard
  a team wins together:
    layout: |
      players: Dana, Eli, Noa, Tal
      options: in-teams=true
      Dana: heart, cake
      Noa: cat
    scores: {Dana: 40, Eli: 0, Noa: 40, Tal: 0}
    winners: [Dana, Noa]
  a knight against a partner:
    log: |
      players: Dana, Eli, Noa, Tal
      options: in-teams=true
      Dana: king, wakes moon
      Eli: discards 3
      Noa: knight takes moon
    breaks: teams
  the later queens count:
    log: |
      players: Dana, Eli
      options: sixteen-queens=true
      Dana: king, wakes ice cream
      Eli: king, wakes book
      Dana: knight takes book
    scores: {Dana: 20, Eli: 0}
  a potion on the strawberry queen:
    log: |
      players: Dana, Eli
      options: sixteen-queens=true
      Dana: king, wakes strawberry
      Eli: potion on strawberry
    breaks: safe-queen
  both pets:
    layout: |
      players: Dana, Eli
      Dana: cat, dog
    breaks: cat-and-dog
  two winners:
    layout: |
      players: Dana, Eli
      Dana: heart, cat, pancake
      Eli: rose, cake, rainbow, starfish, moon
    breaks: win
