format: 2
name: go-fish
title: [Go Fish, Fish]
about: >
  The players ask each other for ranks, and collect books of four. A position lists every book, as in "Eli books: 2 7 K",
  and may give the size of a hand, as in "Eli cards-left: 4".
uses: standard-deck
players: 2..6

options:
  hand-size: {default: if size(players) == 2 then 7 else 5, min: 1, max: 10, text: "Each player is dealt {hand-size} cards."}
  book: {4: A book is all four cards of a rank., 2: A book is a pair.}
  next: {left: The turn then passes to the left., asked: The turn then passes to whoever said "go fish".}
  lucky-catch:
    true: An asker who draws the rank asked for may show it and go again.
    false: The turn ends even if the card drawn is of the rank asked for.
  ask-empty: {false: The player asked must have at least one card., true: A player with no cards may be asked.}
  refill: {default: 1, min: 1, max: 10, text: "A player who is to ask and has no cards first takes {refill} from the stock, while it lasts."}
  ends:
    all-books: The game ends when the last book is laid down.
    first-out: The game ends as soon as a hand or the stock is empty.

values:
  ranks:
    {2: {say: [twos, 2s]}, 3: {say: [threes, 3s]}, 4: {say: [fours, 4s]}, 5: {say: [fives, 5s]}, 6: {say: [sixes, 6s]},
     7: {say: [sevens, 7s]}, 8: {say: [eights, 8s]}, 9: {say: [nines, 9s]}, 10: {say: [tens, 10s]}, 11: {say: jacks},
     12: {say: queens}, 13: {say: kings}, 14: {say: aces}}

zones:
  handed: {}  # cards are handed over face up
  pile: {say: [stock, pile, pond]}
  books: {each: player, may-give: [book-ranks, book-words]}

variables:
  sought: {type: ranks, start: nothing}
  # Only a position says these.
  cards-left: {type: number, each: player}
  first-to-lay: {type: player, start: nobody, if-untold: nobody}
  book-ranks: {type: list of rank, each: player, if-untold: "[]"}
  book-words: {type: list of ranks, each: player, if-untold: "[]"}

define:
  is-over: size(flatten(players.books)) == 52 or (ends == first-out and (empty(pile) or any(players where empty(hand))))

adaptable:
  is-over: Whether the game ends before a turn. The last book ends it in any case.
  put-down: What happens when a book is laid down. Add your lines before `inherited`, which ends the game at the last book.

moves:
  ask:
    say: asks {other} for {wanted}
    choose: {other: one of others under ask, wanted: one of values(ranks)}
    do: |
      set sought to wanted
      other may any booking
      if ends == first-out and empty(other.hand): end the game
      other must give or deny under hand-over
  give:
    say: gives {cards}
    ways: "[seen(hand) where rank == sought] where size > 0"
    do: |
      move cards from hand to handed
      move all from handed to turn.hand
      turn goes next
  deny:
    say: [says go fish, go fish]
    do: |
      if next == asked: player goes next
      if not empty(pile):
        turn looks at 1 from pile
        turn must fish or catch under fish
  fish:
    say: fishes
    is-a-draw: true
    do: move if empty(hand) and sought == nothing then refill else 1 from pile to hand
  catch:
    say: catches {card}
    choose: {card: random of pile}
    do: |
      move card from pile to hand
      if lucky-catch: player goes next
  lay-down:
    tags: [booking]
    say: lays down {wanted}
    choose: {wanted: one of values(ranks)}
    listed: book == 4
    take-up: 'if not given(cards-left): set first-to-lay to player'
    do: put-down(if faulty then seen(hand) where rank == wanted else playing-cards where rank == wanted)
  lay-down-cards:
    tags: [booking]
    say: lays down {cards}
    listed: book == 2
    ways: flatten([subsets(same, size = 2) for same in groups(seen(hand), by = rank)])
    do: put-down(cards)

claims:
  lacks:
    say: has no {wanted}
    choose: {wanted: one of values(ranks)}
    require: none(hand where rank == wanted)
    else: "{player} is said to have no {wanted}."

rules:
  deal: "{explain(hand-size)} The rest are the stock."
  ask:
    text: >
      In turn, ask one other player for a rank of which you hold a card. {explain(ask-empty)} A player with nobody to
      ask loses the turn (a reading).
    require: (ask-empty or not empty(other.hand)) and any(hand where rank == wanted)
    else: >
      {if empty(other.hand) and not ask-empty then "{other} has no cards."
      else "{player} asked for {wanted}, which says that the hand had one."}
  hand-over:
    text: The player asked hands over every card of that rank, and the asker goes again. Only a player with none says "go fish".
    move: give
    require: all(each.rank == sought for each in cards) and none(hand where rank == sought and it not in cards)
    else: >
      {if all(each.rank == sought for each in cards) then "{player} gave {cards}, which says that the hand had no other {sought}."
      else "{player} was asked for {sought}, and gave {cards}."}
    on deny (denial):
      require: none(hand where rank == sought)
      else: '{player} said "go fish", which says that the hand had no {sought}.'
  fish:
    text: >
      After "go fish" the asker takes the top card of the stock, if there is one. {explain(lucky-catch)} Keeping quiet
      about a catch is no fault (a reading), but ends the turn. {explain(next)} {explain(refill)} With no stock, that player is out.
    move: catch
    require: card.rank == sought
    else: "{player} asked for {sought}, and drew {card}."
  book:
    text: "{explain(book)} It is laid down at once, which is no turn. Nobody asks with a book in hand."
    move: ask
    for: held in values(ranks)
    require: size(hand where rank == held) < book
    else: "{player} asked, which says that the hand had no book of {held}."
    on lay-down (all-four):
      require: >
        book == 4 and wanted not in flatten(players.books).rank and size(hand) - size(seen(hand) where rank != wanted) >= 4
      else: '{if book == 4 then "{player} does not have all four {wanted}." else "A pair is laid down by naming its cards."}'
    on lay-down-cards (named):
      require: size(cards) == book and alike(cards.rank)
      else: "{cards} is no book."
    layout:
      asks: true
      for: holder in players
      require: all(size(same) mod book == 0 for same in groups(holder.books, by = rank)) and (book == 4 or empty(holder.book-ranks) and empty(holder.book-words))
      else: >
        {holder}'s books are not whole. {if book == 4 then "Give their ranks, as in '{holder} books: sevens kings'." else "Name both cards of each pair."}
  win: "{explain(ends)} The most books win, and a tie is shared."

steps:
  set-up: deal hand-size from pile to each hand
  take-up: |
    for seat in if first-to-lay == nobody then players else around(first-to-lay):
      let least = max(told(seat.hand), if seat == first-to-lay then min(book, size(pile)) else 0)
      let likely = max(least, min(hand-size, size(pile) / (2 * size(players))))
      move max(least, supposed(seat.cards-left, distinct([likely] + (least..size(pile))))) from pile to seat.hand
  turn: |
    anyone may any booking
    set sought to nothing
    if is-over: end the game
    if empty(hand):
      if not empty(pile):
        player must fish under fish
        player goes next
    else if ask-empty or any(others where not empty(hand)): ask-or-book
    else if empty(pile): player must any booking under book
  ask-or-book: |
    player must ask or any booking
    if sought == nothing: player goes next
  put-down(laid): |
    move laid from hand to books
    if size(flatten(players.books)) == 52: end the game
    anyone may any booking

scoring:
  score: size(books) / book
  ends: size(flatten(players.books)) == 52

always:
  Only whole books lie on the table.: all(size(seat.books) mod book == 0 for seat in players)

layout:
  zone: hand
  fill-in: |
    for seat in players where book == 4:
      if given(seat.book-ranks): move playing-cards where rank in seat.book-ranks from pile to seat.books
      if given(seat.book-words): move playing-cards where rank in seat.book-words from pile to seat.books

cues:
  moves:
    ask: ask
    give: give
    deny: go fish, tell
    fish: draw, fish, fishes, fished, fishing
    catch: catch, catches, caught
    lay-down: lay|lays|laid|put|puts down, book, made a book
  replies: give, deny
  denies: lacks
  assumes: {ask: ""}
  named-by: {give: rank, catch: rank, holds: rank, draws: rank}
  same-as:
    for: "if he|she|I|they had|has|have [any|a], do you have [any|a], have you got [any|a], got any"
    had: "kept|keeps|hid [back], held back"
  sayings:
    says go fish: said no|nope
    fishes: "drew|draws a card, took|picked [up] a card, drew|took [a card|one] from the pond|pile|deck"
    fishes, draws {card}: "drew|fished|took {card} [from the pond|pile|deck], fishes {card}, picked up {card}"
    lays down {ranks}: "laid down [book of] 4 {ranks}"

examples:
  asking for a rank that one lacks:
    log: |
      players: Dana, Eli
      Dana: has no queens, asks Eli for queens
    breaks: ask
  a lucky catch:
    log: |
      players: Dana, Eli, Noa
      Dana: holds 2D 7H 7S 9C KD
      Dana: asks Eli for sevens
      Eli: gives 7C
      Dana: asks Noa for sevens
      Noa: says go fish
      Dana: catches 7D, lays down sevens
      Dana: asks Noa for kings
      Noa: says go fish
      Dana: fishes, draws 4H
      Eli: asks Dana for twos
    scores: {Dana: 1, Eli: 0, Noa: 0}
  asking for a rank just denied:
    log: |
      players: Dana, Eli
      Dana: asks Eli for sevens
      Eli: says go fish
      Dana: fishes
      Eli: asks Dana for sevens
    breaks: ask
  two sevens turn up after one draw:
    log: |
      players: Dana, Eli
      Dana: asks Eli for sevens
      Eli: says go fish
      Dana: fishes
      Eli: asks Dana for twos
      Dana: says go fish
      Eli: fishes
      Dana: asks Eli for sevens
      Eli: gives 7C 7D
    breaks: hand-over
  the wrong catch:
    log: |
      players: Dana, Eli
      Dana: asks Eli for sevens
      Eli: says go fish
      Dana: catches 8D
    breaks: fish
  a book is kept in hand:
    log: |
      players: Dana, Eli
      Dana: asks Eli for sevens
      Eli: gives 7C 7D 7H
      Dana: asks Eli for twos
    breaks: book
  pairs, and a new hand:
    log: |
      players: Dana, Eli
      options: book=2, hand-size=1, refill=3
      Dana: asks Eli for sevens
      Eli: gives 7C
      Dana: lays down 7C 7D, fishes, draws 2C 3C 4C
      Eli: fishes
    scores: {Dana: 1, Eli: 0}
  the first hand to be empty ends the game:
    log: |
      players: Dana, Eli
      options: ends=first-out, hand-size=4
      Dana: asks Eli for twos
      Eli: lays down sevens
      winner: Eli
  the last card is handed over:
    log: |
      players: Dana, Eli
      options: ends=first-out, hand-size=1
      Dana: asks Eli for twos
      Eli: gives 2C
      winner: Dana, Eli
  all the books are down:
    layout: |
      players: Dana, Eli
      Dana books: A K Q J T 9
      Eli books: 2 3 4 5 6 7 8
    winners: [Eli]
  a position before the last book:
    log: |
      players: Dana, Eli
      position:
      Dana books: A K Q J T 9
      Eli books: 2 3 4 5 6 7
      moves:
      Eli: lays down eights
      winner: Eli
