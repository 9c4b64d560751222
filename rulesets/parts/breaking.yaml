# A suit that counts as broken once one of its cards has been played in the deal. The game says which cards break it.
format: 2
name: breaking
uses: trick-play

variables:
  was-broken: {type: truth, start: false, lasts: deal, if-untold: true}  # in the tricks that a position leaves out

define:
  is-breaking: false
  must-have-broken: size(earlier) + size(flatten(players.won)) > size(playing-cards where not is-breaking)
  broken-earlier: (not given(was-broken) and must-have-broken) or was-broken != false
  broken: any(flatten(players.won) where is-breaking) or any(trick where is-breaking) or (not empty(earlier) and broken-earlier)

adaptable:
  is-breaking: Whether a card breaks the suit.
