# Tricks: follow suit if able; the best card wins and leads next.
format: 2
name: trick-play
uses: standard-deck

zones:
  trick: {}
  won: {each: player}
  earlier: {seen: nobody, ordered: false, say: earlier tricks, missing-from: won}  # those that a position leaves out

variables:
  tricks-played: {type: number, start: nothing}  # only a position says this
  final-trick: {start: false, if-untold: false}  # and this
  latest-taker: {type: player, start: nobody, if-untold: nobody}

layout:
  zone: hand

define:
  trump: nothing
  holder: player
  counts-as: suit
  strength: rank
  sits-out: false
  tricks-in-deal: dealt(hand)
  led: first(trick).counts-as
  trick-size: size(players where not sits-out)
  in-order: around(left(holder)) where not sits-out  # from the next to play, who is the leader once the trick is full

adaptable:
  trump: The suit that beats the others, or nothing.
  holder: Whose hand a played card comes from.
  counts-as: The suit to which a card belongs in a trick.
  strength: How high a card is in its suit.
  sits-out: Whether a player takes no part in this deal.
  tricks-in-deal: How many tricks the present deal has.
  take-trick: What happens when a trick is won. Before `inherited` its cards are in `trick`; after it, the last trick has ended the deal.

so-far:
  take-trick: (size(earlier) + size(flatten(players.won))) / trick-size
  play: >
    if player.sits-out then 0 else (size(earlier) + size(flatten(players.won))) / trick-size
    + (if player in last(around(turn) where not sits-out, size(trick)) then 1 else 0)

moves:
  play:
    tags: [card-play]
    say: plays|leads {card}
    choose: {card: one of holder.hand}
    do: to-trick

claims:
  trick-taker:
    say: has taken the trick
    require: not empty(trick) or latest-taker in [nobody, player]
    else: "The trick goes to {latest-taker}, not to {player}."

rules:
  follow-suit:
    text: Follow the suit that was led if you can.
    move: card-play
    require: empty(trick) or card.counts-as == led or none(holder.hand where counts-as == led)
    else: "{holder} played {card} to a lead of {first(trick)}, which says that the hand had no {led}."
    layout: {asks: true, require: size(trick) <= size(players), else: "A trick has no {size(trick)} cards. Give only the one under way."}

steps:
  take-up: |
    let listed = sum(size(each.won) for each in players)
    if final-trick:
      set tricks-played to tricks-in-deal - 1
      set final-trick to false
    if not given(tricks-played) and listed == 0 and any(told(each.hand) == tricks-in-deal for each in players):
      set tricks-played to 0
    if given(tricks-played) or listed == 0 or listed mod trick-size != 0:
      move tricks-played * trick-size - listed from pile to earlier
    let left-to-play = tricks-in-deal - (listed + size(earlier)) / trick-size
    let to-play = first(around(turn) where not sits-out, trick-size - size(trick))
    for seat in players where not sits-out:
      move left-to-play - (if seat in to-play then 0 else 1) from pile to seat.hand
  to-trick: |
    move card from holder.hand to trick
    if size(trick) < trick-size: first(in-order) goes next
    else:
      let best-suit = if trump != nothing and trump in trick.counts-as then trump else led
      let strengths = [if played.counts-as == best-suit then played.strength else -1000 for played in trick]
      set latest-taker to item(in-order, position(strengths, max(strengths)))
      take-trick(latest-taker)
  take-trick(taker): |
    move all from trick to taker.won
    taker goes next

cues:
  moves:
    play:
      en: play, lead, follow, answer, open, discard, win, take, give, beat, trick
      de: Stich
      he: לקיחה
  taken:
    trick-taker: {en: "the|that|this trick, won|wins|took|takes it", de: "den|diesen Stich", he: "הלקיחה, בלקיחה"}
  sayings:
    final-trick=true: "it|this was|is the [very] last|final trick, on|in the final trick, on|in the very last trick"
  hints:
    final-trick=true:
      en: last|final trick|card
      de: letzte|letzten|letzter Stich|Karte
      he: בלקיחה|הלקיחה האחרונה, קלף|הקלף|כקלף אחרון|האחרון
  filler:
    en: suit, low, high, small, singleton, void, off-suit
    de: Farbe
    he: סדרה
