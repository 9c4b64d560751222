# A game of several deals, each with a dealer. A game gives `deal-cards` and `play-on`.
format: 2
name: deal-after-deal

options:
  deals:
    0: No number of deals is agreed.
    1..100: The game ends after deal {deals} at the latest.

variables:
  dealing: {type: player, say: dealing, is-dealer: true}
  deal-number: {start: 1, say: deal}
  to-open: {start: true, if-untold: false}

define:
  is-decided: false
  is-between-deals: to-open
  is-last-deal: deals > 0 and deal-number >= deals  # by their number, and not by the scores

adaptable:
  is-decided: Whether the scores end the game, once a deal is over.
  deal-cards: How the cards are dealt, and all else that starts afresh with a deal.
  open-deal: What comes first in a deal.
  end-deal: What follows any deal that has scored. Change totals before `inherited`, which may end the game.

layout:
  decided: is-decided

scoring:
  one-deal: deals == 1

steps:
  set-up: |
    set dealing to right(player)
    deal-cards
  turn: |
    if is-between-deals:
      set to-open to false
      open-deal
    else: play-on
  open-deal: left(dealing) goes next
  end-deal: |
    set deal-number to supposed(deal-number, 1..max(deals, 1))
    count-deal
  count-deal: |  # also for a row of a score sheet
    if is-decided or is-last-deal: end the game
    add 1 to deal-number
  deal-again: |
    collect the cards
    set to-open to true
    deal-cards
  pass-the-deal: |
    end-deal
    set dealing to left(supposed(dealing, around(player)))
    deal-again
