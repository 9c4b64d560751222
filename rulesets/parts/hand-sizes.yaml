# For games in which the table does not show how large a hand is. A position may say so, with `Dana cards-left: 3`.
format: 2
name: hand-sizes

zones:
  hand: {counted-by: cards-left}

variables:
  cards-left: {type: number, start: nothing, each: player, lasts: deal}  # only a position says this
  uncounted: {start: false, each: player, lasts: deal, if-untold: true}  # a position left it out

define:
  least-held: size(seen(hand))  # in an uncounted hand
  is-whole-hand(cards): size(cards) == size(hand) or (uncounted and size(cards) >= least-held and empty(seen(hand) - cards))

steps:
  # The game's `take-up` then gives each hand that is still uncounted enough cards to go on with.
  deal-told-hands: |
    for seat in players:
      move told(seat.hand) from pile to seat.hand
      if given(seat.cards-left) and seat.cards-left != nothing:
        set seat.uncounted to false
        move seat.cards-left - size(seat.hand) from pile to seat.hand
  # After a card has left an uncounted hand: either it was the last, or there is one more.
  recount(seat): |
    if seat.uncounted and seat.least-held == 0:
      if supposed(seat.cards-left, [1, 0]) == 0:
        set seat.uncounted to false
        move all from seat.hand into pile
      else: move 1 - size(seat.hand) from pile to seat.hand
  count-hands: |
    for seat in players:
      set seat.uncounted to false
      set seat.cards-left to nothing

cues:
  position:
    cards-left: {en: "had, has, was|is down to", de: "hatte, hat", he: "נשארו, נשאר, היו, יש"}
  hints:
    cards-left=0:
      en: >
        last|final|only|remaining card|cards, last one|two|three|four, all [of] his|her|my cards, no [more] cards,
        go|goes|going|went|gone|was|is out, finish|finished|finishing
      de: letzte|letzten|letzter Karte|Karten, keine Karten, fertig
      he: קלף|הקלף|כקלף אחרון|האחרון, סיים, סיימה, לסיים
  same-as: {card: card left, cards: cards left}
