# A direction of play that can be reversed, and players who are out and are passed over.
format: 2
name: turn-order

variables:
  clockwise: {start: true, if-untold: "supposed(clockwise, if may-reverse and size(players) > 2 then [true, false] else [true])"}
  out: {start: false, each: player, if-untold: "supposed(out, if may-be-out and player != turn and size(players) > 2 then [false, true] else [false])"}

define:
  # These two say what a position may have left out.
  may-reverse: variant-uses-reverse or variant-uses-clockwise
  may-be-out: variant-uses-out
  still-in: players where not out
  # Everyone who is still in, in the direction of play, ending with that player.
  round-from(seat): (if clockwise then around(left(seat)) else reversed(around(seat))) where not out
  after(seat): first(round-from(seat) + [seat])
  order-from(seat): "[seat] + (round-from(seat) - [seat])"  # replaces that of a base

next-player: after(player)

steps:
  reverse: set clockwise to not clockwise
