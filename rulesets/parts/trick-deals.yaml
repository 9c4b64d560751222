# Deal after deal of tricks, with the dealer moving to the left. A game gives `tricks-in-deal` and `score-deal`.
format: 2
name: trick-deals
uses: [trick-play, deal-after-deal]

variables:
  to-open: {if-untold: null}  # `take-up` sees to it
  # A position may give the number of a player's tricks in place of their cards.
  tricks: {start: 0, each: player}
  usual-leader: {type: player, start: nobody, if-untold: nobody}  # where a position gives the first lead to another

define:
  tricks-won: tricks + size(won) / trick-size
  is-fresh: empty(trick) and empty(earlier) and all(empty(seat.won) for seat in players)
  counts-deals: deals > 0  # if not, a position need not say which deal it is in
  likely-tricks: "([1, 0] + (2..tricks-in-deal - 1)) where it < tricks-in-deal"  # played before a position that does not say
  told-tricks: sum([seat.tricks for seat in players if given(seat.tricks)])
  is-scorable: true
  leads-after-the-dealer: true
  follows-dealer: none(players.sits-out)  # whoever moves first in a fresh position

adaptable:
  play-on: One move of a deal that is under way, a bid or a call too. After `inherited`, the next deal may have begun.
  is-scorable: Whether a position has told all that `score-deal` needs.
  last-trick-to: What happens when the last trick is won. `inherited` scores the deal and ends it, so add your lines before it.
  score-deal: What a deal scores that is played to its last trick. The tricks still lie with their winners.
  end-deal: What follows any deal that has scored, however it ended. Change totals before `inherited`, which may end the game.

moves:
  play:
    take-up: |
      if given(dealing) and given(tricks-played) and tricks-played == 0 and empty(trick) and player != left(dealing):
        if leads-after-the-dealer: set usual-leader to left(dealing)

remarks:
  first-lead:
    when: usual-leader != nobody
    text: "The first lead is {usual-leader}'s, and that another player has it was not checked. To have it checked, add 'whose turn: {usual-leader}'."

steps:
  take-up: |
    if not counts-deals and not given(deal-number): set deal-number to 1
    if all(given(seat.tricks) for seat in players) and not given(tricks-played):
      set tricks-played to sum(players.tricks-won)
    set tricks-played to supposed(tricks-played, likely-tricks where it * trick-size >= size(flatten(players.won)) + told-tricks * trick-size)
    inherited
    for seat in players where sits-out: move told(seat.hand) from pile to seat.hand
    if empty(earlier):
      for seat in players: set seat.tricks to 0
    if is-fresh and not given(dealing) and follows-dealer: set dealing to right(player)
    if not given(to-open): set to-open to false
  before-play: "if not given(tricks-played): set tricks-played to 0"  # the `take-up` of a bid or a call
  pass-the-deal: null  # `end-deal` does
  deal-cards: deal tricks-in-deal from pile to each hand
  play-on: player must play
  take-trick(taker): |
    inherited
    if empty(taker.hand):
      if not empty(earlier): share-untold-tricks
      last-trick-to(taker)
  # At a deal's end, the tricks that a position gives may leave just one way for the rest.
  share-untold-tricks: |
    let untold = [seat for seat in players if not given(seat.tricks)]
    let rest = size(earlier) / trick-size - sum([seat.tricks for seat in players - untold])
    for seat in untold where rest == 0 or (rest > 0 and size(untold) == 1): set seat.tricks to rest
  last-trick-to(taker): |
    if is-scorable: score-deal
    end-deal
  end-deal: |
    inherited
    deal-again
  deal-again: |
    set dealing to left(supposed(dealing, players))
    for seat in players: set seat.tricks to 0
    inherited

cues:
  assumes: {play: "trick={under}"}
  same-as:
    trumped it: cut|cuts it
    trumped with: cut|cuts with
    had: kept|keeps|hid [back], held back
    spielt: {de: "bleibt|blieb|geht|ging mit, unterbietet, übersticht"}
  named-by: {holds: suit}
  tricks: {move: play, follow: suit}
  sayings:
    tricks={number}: "had|has [already] [taken|won] {number} tricks|trick"
    tricks-played={number}:
      en: "{number} tricks [had been|were] played, {number} tricks in, {next} trick, trick {next}"
      de: "{next} Stich, Stich {next}"
    tricks-played=0:
      en: "[very] first trick, first lead, start of the hand"
      de: erste|ersten Stich
    nothing:
      en: this|that|the deal
