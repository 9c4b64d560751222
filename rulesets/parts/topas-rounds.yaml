format: 2
name: topas-rounds
about: For a variant of Topas whose rules depend on the round.

define:
  # It is the same before the card lies on the table and after.
  round-of-card: (size(table) + turns-without-card - (if any(cells(table, place)) then 2 else 1)) / size(players) + 1
  cards-in-game: size(pile) + size(table) + sum(size(each.hand) for each in players)
  final-round: if deck == any then rounds else min(rounds, (cards-in-game + turns-without-card - 2) / size(players) + 1)
