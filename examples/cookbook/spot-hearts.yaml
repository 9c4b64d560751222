format: 2
name: spot-hearts
title: Spot Hearts
extends: hearts

options:
  target: 500
  moon: null
  jack-of-diamonds: null

define:
  penalty: if suit == hearts then rank else if it == QS then 25 else 0
  counts: penalty > 0

steps:
  score-deal: |
    for counted in players: counted scores counted.taken

rules:
  score:
    text: >
      The highest card of the suit led wins the trick and leads next. A heart costs its rank, from 2 to 14 for the ace,
      and the queen of spades 25. There is no shooting the moon.

sheet:
  text: A deal's row shares out {all-points} points.
  require: min(row) >= 0 and (sum(row) == all-points or (all-points in row and none(row where it not in [0, all-points])))
  else: A deal shares out {all-points} points, and nobody loses any.

examples:
  one deal:
    scores: {Ann: 71, Ben: 0, Cleo: 50, Dan: 8}
    log: |
      players: Ann, Ben, Cleo, Dan
      options: deals=1, first-pass=none
      Cleo: plays 2C
      Dan: plays 8C
      Ann: plays KC
      Ben: plays 6C
      Ann: plays JD
      Ben: plays 9D
      Cleo: plays KD
      Dan: plays 2D
      Cleo: plays 9C
      Dan: plays QC
      Ann: plays 5C
      Ben: plays 4C
      Dan: plays 5S
      Ann: plays KS
      Ben: plays 2S
      Cleo: plays 9S
      Ann: plays 3C
      Ben: plays 7C
      Cleo: plays 6H
      Dan: plays AC
      Dan: plays TC
      Ann: plays 5D
      Ben: plays 2H
      Cleo: plays 7S
      Dan: plays 7H
      Ann: plays 9H
      Ben: plays 3H
      Cleo: plays 8H
      Ann: plays 8S
      Ben: plays 3S
      Cleo: plays AS
      Dan: plays 4S
      Cleo: plays QD
      Dan: plays 7D
      Ann: plays 3D
      Ben: plays AD
      Ben: plays 8D
      Cleo: plays AH
      Dan: plays 6D
      Ann: plays TD
      Ann: plays JH
      Ben: plays 4D
      Cleo: plays 4H
      Dan: plays TH
      Ann: plays JS
      Ben: plays TS
      Cleo: plays 6S
      Dan: plays 5H
      Ann: plays QH
      Ben: plays QS
      Cleo: plays KH
      Dan: plays JC
      winner: Ben
  a heart on the first trick, where the table allows it:
    log: |
      players: Ann, Ben, Cleo, Dan
      options: first-pass=none, first-trick-points=true
      Ben: holds 5D
      Ann: plays 2C
      Ben: plays AH
