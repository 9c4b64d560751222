# Tricks: follow suit if able; the best card wins and leads next. A game may redefine `trump` and `holder`.
format: 1
name: trick-play
uses: standard-deck

zones:
  trick: {}
  won: {each: player}

define:
  trump: nothing
  holder: player  # whose hand the card comes from
  led: first(trick).suit

moves:
  play:
    tags: [card-play]
    say: plays|leads {card}
    choose: {card: one of holder.hand}
    do: to-trick

rules:
  follow-suit:
    text: Follow the suit that was led if you can.
    move: card-play
    require: empty(trick) or card.suit == led or none(holder.hand where suit == led)
    else: "{holder} played {card} to a lead of {first(trick)}, which says that the hand had no {led}."

steps:
  to-trick: |
    move card from holder.hand to trick
    if size(trick) < size(players): left(holder) goes next
    else:
      let trumps-played = trick where suit == trump
      let rivals = if empty(trumps-played) then trick where suit == led else trumps-played
      take-trick(left(holder, position(trick, first(highest(rivals, by = rank)))))
  take-trick(taker): |
    move all from trick to taker.won
    taker goes next
