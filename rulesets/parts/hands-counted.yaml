# For a shedding game: when a deal ends, the hands that are left are shown and counted.
format: 2
name: hands-counted
uses: shedding

variables:
  shown: {start: 0, each: player, if-untold: 0}

define:
  points: 0
  counts-cards: true
  last-debt-due: counts-cards

adaptable:
  points: What a card counts when it is left in a hand.
  counts-cards: Whether the hands that are left are shown and counted.
  last-debt-due: Whether what is owed for the deal's last card must be picked up. If not, it may be.
  end-deal: What follows when a player has gone out. `inherited` has the hands shown, scores them and deals anew, so add points in `score-deal`.
  score-deal: What a deal scores, when `player` has gone out. The last card is `top(upcard)`, and `shown` is what a hand counts, if hands are counted. See whether points are good or bad under each `scoring`.

moves:
  show:
    say: shows {cards}
    ways: "[seen(hand)]"
    do: note-shown

rules:
  show:
    text: The last card ends the deal, and the others show their hands.
    require: is-whole-hand(cards)
    else: >
      {if not uncounted then "{player} has {size(hand)} in hand, but shows {size(cards)}."
      else if empty(seen(hand) - cards) then "{player} has at least {least-held} in hand, but shows {size(cards)}."
      else "{player} does not show {seen(hand) - cards}."}

steps:
  note-shown: set shown to sum(cards.points)
  go-out: |
    if last-debt-due: each of (players where owes > 0) must pick-up under penalty
    inherited
  end-deal: |
    for seat in players: set seat.shown to 0
    if counts-cards: each of (players where uncounted or not empty(hand)) must show under show
    inherited
  score-deal: player scores sum(players.shown)

scoring:
  pending: any(players where empty(hand) and not uncounted)

layout:
  when: counts-cards
  points: sum(flatten(players.hand).points)
  working: '{join(["{each} {each.points}" for each in flatten(players.hand)], " + ")}'
