format: 2
name: whist
title: [Whist, Classic Whist, Short Whist, English Whist]
about: >
  Two partnerships play for tricks, with no bidding. The first and third players listed are partners. The last deals first,
  thirteen cards each, and the deal moves to the left.
uses: [trick-deals, upcard]
players: 4
teams: 2

options:
  target: {default: 5, min: 1, max: 100, text: "The first side to reach {target} wins."}
  rubber:
    false: One game is played.
    true: That wins a game, and the next starts from nothing. The first side to win two games wins the rubber.
  trump-suit:
    turned: The dealer's last card is shown, and its suit is trumps. It stays in the dealer's hand.
    rotation: Trumps are hearts, diamonds, spades and clubs, deal after deal.
    rotation-with-none: Trumps are hearts, diamonds, spades and clubs, deal after deal, and every fifth deal has none.
  honours:
    false: Honours do not count.
    true: >
      Then a side that was dealt three of the ace, king, queen and jack of trumps scores 2, or for all four 4, unless the
      tricks have ended the game or the side began the deal one point short of it. They need not be claimed (a reading).
  revoke-penalty:
    none: There is no penalty for not following suit.
    three-points: For each revoke the other side scores 3, and the side that revoked stops one point short of the game in that deal.
    three-tricks: For each revoke three tricks go to the other side, and the side that revoked stops one point short of the game in that deal.

variables:
  revokes: {start: 0, each: player, if-untold: 0}  # in this deal
  honours-played: {start: 0, each: player, lasts: deal}
  games: {start: 0, each: player, if-untold: 0, say: games won, shown-when: rubber}  # a side's, under either name or both

define:
  tricks-in-deal: 13
  counts-deals: deals > 0 or trump-suit != turned
  in-rotation: item([hearts, diamonds, spades, clubs], (deal-number - 1) mod (if trump-suit == rotation then 4 else 5) + 1)
  trump: if trump-suit == turned then trumps else in-rotation
  tricks-awarded: if revoke-penalty == three-tricks then 3 * (sum(opponents.revokes) - sum(team.revokes)) else 0
  odd-tricks: max(0, min(sum(team.tricks-won) + tricks-awarded, tricks-in-deal) - tricks-in-deal / 2)
  for-tricks: odd-tricks + (if revoke-penalty == three-points then 3 * sum(opponents.revokes) else 0)
  for-honours: item([0, 0, 0, 2, 4], sum(team.honours-played) + 1)
  is-scorable: scorable(players.tricks) and scorable(players.honours-played)
  is-game: max(players.score) >= target
  is-decided: is-game and (not rubber or any(max(side.games) >= 2 for side in teams))

adaptable:
  credit: All points that a side gains go through this step, which keeps a side that has revoked from game. Put a limit here, and add points in `for-tricks`.
  in-rotation: The trumps of this deal, where no card is shown.
  for-honours: What a side scores for its honours, where they count.
  score-deal: What a deal scores. `inherited` goes by the scores to say who may count honours and who has won a rubber's game, so add points in `for-tricks`.
  for-tricks: What a side scores for a deal, honours aside. Add a bonus or a penalty here.
  end-deal: What follows a deal, when a rubber's game has been counted. Add points in `for-tricks`.

moves:
  turn-up:
    choose: {card: random of dealing.hand}
    take-up: |
      before-play
      set dealing to supposed(dealing, around(right(player)))
    do: |
      move card from dealing.hand to upcard
      move card from upcard to dealing.hand
      set trumps to card.suit

rules:
  turn-up: "{explain(trump-suit)}"
  follow-suit:
    penalty:
      text: '{if revoke-penalty == none then "" else explain(revoke-penalty)}'
      when: revoke-penalty != none
      do: add 1 to revokes
      settled: sum(players.revokes) == 0
  score: >
    The dealer's left leads first. The highest trump, or else the highest card of the suit led, takes the trick and leads
    next. A side scores 1 for each trick beyond six. {explain(honours)}
  win: "{explain(target)} {if rubber then explain(rubber)} {if deals > 0 then explain(deals)}"

steps:
  take-up: |
    # A card that a position gives as the upcard only names the trumps: it may be in the dealer's hand, or played.
    if not empty(upcard): set trumps to first(upcard).suit
    move all from upcard into pile
    if trump-suit != turned and not given(deal-number):
      set deal-number to position([hearts, diamonds, spades, clubs, nothing], trumps)
      for number in 1..20 where given(trumps):  # a variant may have its own rotation
        if in-rotation != trumps: set deal-number to number
    inherited
    for seat in players:
      if is-fresh or not honours: set seat.honours-played to 0
  open-deal: |
    left(dealing) goes next
    if trump-suit == turned: expect turn-up under turn-up
  to-trick: |
    if is-game: new-game
    if honours and card.suit == trump and card.rank >= 11 and given(honours-played): add 1 to honours-played
    inherited
  score-deal: |
    let may-count = sides where score != target - 1
    for keeper in sides: credit(keeper, keeper.for-tricks)
    if honours and not is-game:
      for keeper in may-count: credit(keeper, keeper.for-honours)
    for keeper in sides where score >= target: set keeper.games to max(keeper.team.games) + 1
    for seat in players: set seat.revokes to 0
  credit(keeper, gained): keeper scores if sum(keeper.team.revokes) > 0 then min(gained, target - 1 - keeper.score) else gained
  new-game: |
    for seat in players where rubber: seat scores -seat.total

remarks:
  rubber:
    when: rubber
    text: >
      The scores are those of the latest game. Games won:
      {join(["{first(side)} and {last(side)} {max(side.games)}" for side in teams], ", ")}.

sheet:
  extras: {always: [score-deal, last-trick-to, end-deal], sometimes: [for-tricks, for-honours]}
  follows: [hand, pile, trick, won, play, upcard, trump, trumps, in-rotation]
  text: In each deal one side scores 1 to 7 for tricks. Where honours count, either side may have 2 or 4 more. In a rubber, write the points and not the totals.
  define:
    is-tricks(one, other): min(one, other) == 0 and max(one, other) in 1..7
    is-plain: >
      any(is-tricks(first(row) - extra, last(row)) or is-tricks(first(row), last(row) - extra) for extra in (if honours then [0, 2, 4] else [0]))
  require: first(row, 2) == last(row, 2) and (is-plain or (revoke-penalty != none and min(row) >= 0))
  remark: '{if is-plain then "" else "Only a revoke can explain row {row-number}."}'
  else: Just one side scores for tricks, from 1 to 7.
  do: |
    for seat in first(players, 2) where total >= target: add 1 to seat.games
    if is-last-deal or max(players.games) >= (if rubber then 2 else 1): end the game
    if max(players.total) >= target: new-game
    add 1 to deal-number

cues:
  points-are-totals: true

examples:
  a trick is trumped:
    log: |
      players: Dana, Eli, Noa, Omer
      upcard: 9H
      Dana: plays AS
      Eli: plays 2S
      Noa: plays 3S
      Omer: plays 9H
      Omer: plays KD
  tricks count before honours:
    log: |
      players: Dana, Eli, Noa, Omer
      options: honours=true
      position:
      totals: Dana 3, Eli 3
      trumps: hearts
      Dana tricks: 4
      Eli tricks: 2
      Noa tricks: 3
      Omer tricks: 3
      Dana honours-played: 0
      Eli honours-played: 4
      Noa honours-played: 0
      Omer honours-played: 0
      moves:
      Dana: plays AS
      Eli: plays 2S
      Noa: plays 3S
      Omer: plays 4S
    scores: {Dana: 5, Eli: 3, Noa: 5, Omer: 3}
    winners: [Dana, Noa]
  a rubber goes on after its first game:
    log: |
      players: Dana, Eli, Noa, Omer
      options: rubber=true
      position:
      totals: Dana 4, Eli 3
      trumps: hearts
      Dana tricks: 4
      Eli tricks: 2
      Noa tricks: 3
      Omer tricks: 3
      moves:
      Dana: plays AS
      Eli: plays 2S
      Noa: plays 3S
      Omer: plays 4S
      upcard: 9H
      Eli: plays KD
    scores: {Dana: 0, Eli: 0, Noa: 0, Omer: 0}
    winners: []
  a position names the upcard:
    log: |
      players: Dana, Eli, Noa, Omer
      position:
      tricks-played: 2
      upcard: 9H
      moves:
      Dana: plays AS
      Eli: plays 9H
      Noa: plays 3S
      Omer: plays 4S
      Eli: plays KD
  no card is shown:
    log: |
      players: Dana, Eli, Noa, Omer
      Dana: plays AS
    breaks: turn-up
  the dealer still holds the card that was shown:
    log: |
      players: Dana, Eli, Noa, Omer
      upcard: 9H
      Dana: plays AH
      Eli: plays 2H
      Noa: plays 3H
      Omer: plays 4S
    breaks: follow-suit
