# Deal after deal in which a turn takes one card, from the stock or the discards. A game gives `deal-cards` and `play-on`.
format: 2
name: draw-and-discard
uses: [aces-low, deal-after-deal]

zones:
  pile: {say: [stock, pile]}
  discards: {say: [discards, discard pile, top card, top discard], told-by-top: true}

variables:
  stock-unknown: {start: false, if-untold: may-be-reshuffled(discards)}  # so any older discard may be drawn again
  picked: {type: card, start: nothing, if-untold: nothing, say: picked up}

define:
  on-offer: last(discards, 1)
  is-told: size(seen(hand)) == size(hand)
  is-wanted(offered): true
  is-spare(unwanted): true

adaptable:
  play-on: One turn of a deal that is under way. After `inherited`, the next deal may have begun.
  restock: How a new stock is made.
  deal-again: What comes before each new deal, also after one that nobody won, but not after the last. If you add points here, follow them with a test of `is-decided` that ends the game.

moves:
  turn-up:
    by: nobody
    say: "upcard|turn-up: {card}"
    choose: {card: random of pile}
    do: move card from pile to discards
    under: deal
    take-up: set to-open to true
  pick-up:
    tags: [draw]
    say: picks up {card}
    is-a-draw: true
    choose: {card: one of on-offer under take}
    sensible: is-wanted(card)
    do: |
      move card from discards to hand
      set picked to card
  take-stock:
    tags: [draw]
    say: [takes from the stock, "takes|draws from [the] stock|pile|deck"]
    is-a-draw: true
    do: |
      set picked to nothing
      if empty(pile) or stock-unknown: restock
      move 1 from pile to hand
  discard:
    say: discards {card}
    sensible: is-spare(card)
    do: move card from hand to discards

rules:
  deal: After the deal, one card is turned up to start the discards.
  take:
    text: "A turn begins with one card: the top discard, or the top card of the stock."
    move: pick-up
    require: card in on-offer
    else: The top discard is {top(discards)}, not {card}.

steps:
  take-up: |
    if deals == 0 and not given(deal-number): set deal-number to 1
  turn: |
    if is-between-deals:
      set to-open to false
      set dealing to supposed(dealing, around(right(player)))
      expect turn-up under deal
      set dealing to supposed(dealing, players)
      open-deal
    else: play-on
  restock: move size(discards) - 1 from bottom of discards into pile
  end-deal: |
    inherited
    set dealing to supposed(dealing, players)
  deal-again: |
    set dealing to supposed(dealing, players)
    set stock-unknown to false
    set picked to nothing
    inherited

cues:
  moves:
    turn-up: {en: "reveal, upcard, up card, up-card, turn-up"}
    pick-up: draw, take, picked|picks up
    take-stock: draw
    discard: discard
  verbs: {stock: stockpile}
  it: pick-up, discard
  named-by: {draws: rank}
  position:
    discards:
      en: "[top of the] discard pile, top of the discards, top card, top discard, [last] discard, on top, face up card, face-up card"
      he: ערימה, ערמה, למעלה, קלף עליון, הקלף העליון, קלף פתוח, הקלף הפתוח
  assumes: {pick-up: "discards={card}", discard: "take-stock=?"}
  same-as:
    draw it: "pick|picks|picked it [back] up, takes|took [the|her|his] [top] discard"
    discard it: put|puts it [straight|right] back
    from discard pile: "off [of] the discard pile|discards, from the discards"
    had: hand was|is, her|his|my cards were|are
    a card: another one
    back: right|straight back
    it: it [straight|right] back, the|that same card|one
    from stockpile: from|off the stock|deck
  sayings:
    discards {card}: "put {card} back"
    takes from the stock, draws {card}: "drew|took {card} from stockpile"
    takes from the stock:
      en: >
        drew|draws a card, drew|draws one, took|takes|picked [up] a card,
        drew|draws|took|takes|picked [up] [a card|one] from|off [the] stock|deck|pile,
        drew|draws|took|takes the top card of|from|off the deck|stock
