# Each beats the latest play or passes, until hands are empty. Twos are high, and suits never matter.
format: 2
name: climbing
uses: [standard-deck, hand-sizes, going-out]

options:
  deals:
    0: There is no limit on the number of deals.
    1..100: The game ends after deal {deals}.

zones:
  latest: {each: player}  # the play to beat
  played: {}

variables:
  deal-number: {start: 0, say: deals played, if-untold: 0}

define:
  height: if rank == 2 then 15 else rank
  to-beat: flatten(players.latest)
  game-is-over: deals > 0 and deal-number >= deals

adaptable:
  height: How high a card is.

always:
  There is one play to beat at most.: size(players where not empty(latest)) <= 1

layout:
  zone: hand
  decided: game-is-over

moves:
  play:
    say: plays|leads {cards}
    do: |
      clear-table
      move cards from hand to latest
      recount(player)

scoring:
  one-deal: deals == 1

steps:
  clear-table: |
    for seat in players: move all from seat.latest to played
  share-the-rest: |
    let spare = size(pile) / max(size(players where uncounted), 1)
    for seat in players where uncounted: move spare from pile to seat.hand
  count-deal: |
    add 1 to deal-number
    if game-is-over: end the game
