# For a shedding game: a player who comes down to one card says so, or may be caught.
format: 2
name: last-card
uses: shedding

options:
  fine: {default: 2, max: 10, text: "Whoever is caught picks up {fine}."}

variables:
  called: {start: false, each: player, if-untold: false}
  silent: {start: false, each: player, if-untold: false}
  is-paying-fine: {start: false, if-untold: false}
  may-be-fined: {start: false, if-untold: false}  # a position whose first move is a pick-up
  fine-comes-first: {start: false, if-untold: false, shown-when: false}  # a position stands between a catch and its fine
  after-the-fine: {type: player, start: nothing, shown-when: false}  # for supposing where play was

define:
  fines: "[fine] where last(discards + upcard).debt == 0"
  likely-debts: distinct(inherited + (fines where given(may-be-fined) and may-be-fined))
  calls-early: it == player
  may-call: not called and (uncounted or size(hand) == 1 or (size(hand) == 2 and calls-early))

moves:
  call:
    say: calls last card
    under: last-card
    do: |
      set called to true
      set silent to false
  catch:
    say: catches {caught}
    under: last-card
    choose: {caught: one of others under last-card}
    do: |
      let owed = caught.owes
      set caught.owes to fine
      set is-paying-fine to true
      if faulty: caught may pick-up
      else if fine > 0: caught must pick-up under paying-the-fine
      set is-paying-fine to false
      set caught.owes to owed
      set caught.silent to false
  pick-up:
    take-up: set may-be-fined to true
    do: |
      too-late
      set called to false
      inherited

rules:
  last-card:
    text: >
      A player who plays down to one card calls it, just before the card or after it. Silence is no fault, but until
      the next card is played or picked up, anyone else may catch it. {explain(fine)}
    move: catch
    require: caught.silent
    else: >
      {if caught.called then "{caught} has called." else "{caught} has not just played down to one card."}
  paying-the-fine:
    text: Whoever is fined for a missed call picks up just that many cards at once, and play goes on where it was.
    move: pick-up
    when: is-paying-fine
    require: is-right-pick-up(count)
    else: "{player} picks up {count}, not {usual-pick-up}."
  penalty: {when: not is-paying-fine}

steps:
  too-late: |
    for seat in players: set seat.silent to false
  calls: |
    while any(players where may-call):
      unless (players where may-call) may call:
        if none(players.silent): leave the loop
        else:
          unless anyone may catch: leave the loop
  turn: |
    calls
    if fine-comes-first:
      set fine-comes-first to false
      player must pick-up under penalty
      supposed(after-the-fine, around(left(player))) goes next
    else: inherited
  card-played: |
    too-late
    set silent to (size(hand) == 1 or uncounted) and not called
    if size(hand) != 1 and not uncounted: set called to false
    inherited
  name-suit(namer): |
    calls
    inherited
  make-pick-up(victims, count): |
    calls
    inherited
  take-up: |
    inherited
    for seat in players: set seat.silent to not seat.called and (seat.uncounted or size(seat.hand) == 1)
    set fine-comes-first to given(may-be-fined) and may-be-fined and owes > 0 and owes in fines
  new-deal: |
    for seat in players: set seat.called to false
    inherited

cues:
  moves:
    call: call, shout
    catch: {en: "catch, caught, called out", de: "erwischte, erwischt, ertappte", he: "תפס, תפסה"}
  leaves: {call: 1}
  same-as:
    caught him: called him|her out
