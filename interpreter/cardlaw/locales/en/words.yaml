# The words of English accounts, with commas between them. docs/architecture.md explains each key.
order: subject-first
capitals: names
endings: s, es, ed, d, ing, ing>e, ies>y, ied>y, ly
possessive-endings: "'s, '"
plural-endings: "s, 's"
card-plural-endings: s, es

verbs:
  play: >
    finished the trick, finishes the trick, completed the trick, completes the trick, finished it off, rounded off, weighed in, chipped in, chips in, played back, pop, popping, plop, plopped, plunk, bung, shove, flick, activate, employ, served up,
    slip, slipped, spend, spent, sacrifice, whipped, flash, flourish, brandish, wield, unleash, launch, summon, call on, called on, tabled, pushed forward, came down with, stepped in with, steps in with, chimed in with, followed up with, follows up with, retaliate, struck back, hit back, hits back,
    lays it down, laid it down, put it down, puts it down, set it down, placed down, plonks down,
    got out, gets out, brought in, deployed, deploy, flung, fling, tabled, offered, pushed, tacked, attach, extend, joined, fitted, slotted, slot, squeezed, built, build,
    play, put, putting, put down, puts down, putting down, lay, laid, layed, lain, lay down, laid down, lays down,
    laying down, place, use, set, sets, setting, set down, slap, slapped, slapping, slapped down, slaps down, plonk,
    plonked down, threw down, throws down, throw down, thrown down, produce, whip out, whipped out, whips out, pulled out,
    pulls out, brought out, brings out, add, stuck, stick, went with, goes with, jumped in, jumps in, went up with, goes up with, go with, going with, went for, goes for,
    going for, came with, came out with, comes out with, came back with, comes back with, came in with, did, does, slid,
    popped, chose to play, went on, goes on, went at, goes at, positioned, continue, continued with, carried on with, whack, slam, slammed
  play follow: cover, duck, overtook, overtake, overtakes, contribute, topped, smear, underplay, unblock
  play follow suit: follow, follow suit, followed suit, follows suit
  play follow trump: trump, ruff, overruff, overtrump, trumped in, trumps in, ruffed in, undertrump, over-trump, over-ruff
  play answer: answer, reply, respond, reacted, came back, comes back
  lead play: lead, led, led off, leads off, led out, leads out, opening lead, return, switch, cashed
  open play: open
  discard: >
    parted with, parts with, let go of, lets go of, letting go of, gave away, disposed of, disposes of, dispose of, cleared, clears, cleared out,
    discard, disc, threw away, throw away, throws away, thrown away, throwing away, threw out, throw out, throws out,
    thrown out, throwing out, got rid of, get rid of, gets rid of, getting rid of, gotten rid of, dump, ditch, bin,
    binned, binning, shed, shedding, swap, swapped, swapping, exchange, trade, traded in, trades in, cashed in, cashes in,
    put away, puts away, laid away, lays away, laid aside, tossed out, tossed away, chucked out, chucked away, unload,
    offload, slough, sluff, pitch, junk, scrapped, trash, discard pile, threw off, throws off, jettison, burn, recycle
  discard play: throw, threw, thrown, toss, chuck, drop, dropped, dropping
  take: >
    helps himself to, helps herself to, picked out, picks out, acquire, bags, netted herself, netted himself,
    take, took, taken, grab, grabbed, grabbing, pick, choose, chose, chosen, select, collect, capture, bagged, snag,
    snagged, nab, nabbed, nabbing, scoop, secure, fetch, helped himself to, helped herself to, pocket
  get: get, got, gotten, getting, receive, gain, end up with, ended up with, ends up with, found, find, obtain, landed herself, landed himself
  steal: >
    made a grab for, makes a grab for, carried off, carries off, ran off with, runs off with, walked off with, lifted, pilfer, plunder, whisked away, whisk,
    steal, stole, stolen, nick, pinch, swipe, snatch, rob, robbed, robbing, kidnap, kidnapped, kidnapping, took away,
    takes away, take away, taken away, taking away, made off with, makes off with, poach, abduct, seize, yoink
  attack: attack, target, aim, hit, hitting, went after, goes after, going after, go after, sent, send, cast, came for, comes for, coming for, zap, zapped
  wake: brought back, freed, frees, rescued from sleep, kissed, wake, woke, woken, waken, awaken, awoke, awoken, rouse
  sleep: sleep, asleep, slept, knock out, knocked out, knocks out, to bed, drug, drugged
  block: >
    fend, ward, fought him off, fought her off, fought it off, fights him off, fights her off, fights it off, saw her off, sees him off, sees her off, sees it off,
    beat him off, beat her off, beat it off, chased him off, chased her off, chased it off, held off, held him off, held her off, held it off, intercept, rebuff, repulse, slay, slew, defeat, guard, counteract, scupper,
    fought back, fights back, saw off, sees off, saw him off, saw it off, beat off, chased off, chased away, scared off, nullify, negate,
    block, stop, stopped, stopping, defend, counter, protect, save, cancel, fend off, fended off, fends off, fought off,
    fights off, ward off, warded off, prevent, deflect, foil, thwart, rescue, defence, defense, parry, wave, neutralise, neutralize, shield, repel, repelled
  reveal: >
    reveal, turned over, turns over, turn over, turning over, turned up, turns up, turn up, turning up, turned, flip,
    flipped, flipping, came up, comes up, come up, came out, comes out, uncover, top card, next card, showed up, turn-up, turned out to be
  show reveal: show, shown
  draw: draw, drew, drawn, picked up, picks up, pick up, picking up, pull, refill, replace
  pass: pass
  give: give, gave, given, handed, hand over, hands over
  score: >
    wrote down, writes down, write down, writing down, noted down, notes down, marked down, marks down, jotted down, jots down, chalked up, racked up,
    score, earn, worth, peg, pegged, pegging, wrote, write, written, writing, note, record, mark, claim, award, net,
    netted, counted it as, counts it as, tally, gave himself, gave herself, gives himself, gives herself, put himself down for, put herself down for, brought, bring, good for
  count: count
  make: works out at, worked out at, equal to, make, made, comes to, came to, coming to, adds up to, added up to, add up to, adding up to, totals, totalled, totaled
  have: belong, belongs to, belonged to, have, has, had, having, hold, held, own, owned, 've, 'd, has got, have got, 've got, was dealt, were dealt, sitting on, in front of
  be: be, is, are, was, were, am, been, being, 'm, 're, 's, its, thats
  be lie: lies, lying
  be sit: sat, sits
  be stand: stood, stands
  win: win, won, winning, winner
  deal: deal, dealt, dealer
  begin: >
    started from, start from, starts from, began from, begins from, started off, starts off, started us off, got the ball rolling,
    kicked things off, kicks things off, got things going, got us started, got things started,
    start, begin, began, begun, beginning, went first, goes first, go first, going first, kick off, kicked off, kicks off,
    starter player, first to play, first to go
  land: >
    land, ended on, ends on, ending on, stopped on, stops on, stopped at, stops at, fell on, falls on, fell to, reach,
    came round to, came around to, pointed to, points to, counted to, counts to, counted round to, counted around to, counting round, counted round, counted around, ended at, ended with, finished on
  keep: >
    lose, lost, losing, went back, goes back, go back, going back, gone, fell asleep,
    falls asleep, went to sleep, goes to sleep, gave up, put back, puts back
  keep save: keep, kept, stay, remain, safe, hung on to, held on to, held onto
  bid: intervene, compete, pre-empt, pre-empted, preempt, signed off, signs off, bid, bidding, overcall, jump, rebid, rebids
  raise: raise
  call: call, declare, announce
  cut: cut, cutting
  tell: tell, told, clue, hint
  ask: ask
  move: move
  beat: beat, beaten

roles:
  filler: >
    seat, bold, brave, innocent, innocently, merrily, cheerfully, grudgingly, glumly, hastily, hurriedly, slowly, gently, firmly, eagerly, excitedly, cunningly, craftily, slyly, wisely, foolishly, unwisely, duly, straightaway, unexpectedly, surprisingly, annoyingly, typically, predictably, literally, totally, honestly, definitely, clearly, beloved, prized, measly, humble, solitary, spares, unwanted, leftover, identical, ordinary, plain, normal, perfectly, breakfast, tea, teatime, supper, caravan, garden, living room, lounge,
    to life, from her sleep, from sleep, from her slumber, by the count, on the count, handy, ready to hand,
    plenty, plenty of, lots of, loads of, a lot of, actual, obvious, mere, lowly, higher, lower, bigger, smaller, aka, nonetheless, nevertheless, regardless, all the same, deliberately, on purpose, knowingly, secretly, wrongly, mistakenly, somehow, as always,
    it turned out, it turns out, turned out, turns out, it turned out that, showdown,
    always, one sec, just a sec, one moment, one minute, lucky you, lucky one, turn of events,
    let, lets, letting, meant, means, meaning, allowed her to, allowed him to, allowing her to, allowing him to, entitled, got the chance to, chance, could then, right next to it, straight back, right back,
    pad, score pad, scorepad, score sheet, sheet, paper, notepad, column, so there, not so fast, hang on, hold on, brb, btw, tho, phew, hmm, aw, aww, damn, darn, dang, drat, rats, woo, woohoo, whoop, bam, pow, hah, mwahaha, alas, gosh, man, guys, folks, hello, cheers, thx, pls, kk, alright then,
    mean, nasty, cheeky, sneaky, lovely, shiny, trusty, handy, useless, rubbish, boring, spare, odd, whole, entire, very own, newly, freshly, just-woken, remaining, waiting, neat, neatly, cleverly, smugly, swiftly, instantly, carefully, reluctantly, simply, merely, nicely, sure enough, as expected,
    in the end, at last, at the end, in fact, for good measure, for once, for now, by mistake, by accident, accidentally, in time, just in time, on the spot, at the ready, in one turn, in a row, by then, by now, up to then, at that stage, at this stage, for her part, for his part,
    kitchen, home, pub, club house, park, car, train, camp, school, work, office, rainy, sunny, christmas, easter, birthday, week, day, recently, other day, fun, friendly, quick, usual, regular, weekly, about, like, kind of, sort of, stuff, thing, things, bit, way,
    the, this, these, those, his, my, our, their, your, her own, his own, my own, some, any, just, simply, only, even, really, very,
    now, right away, straight away, straight, immediately, instantly, promptly, quickly, finally, eventually,
    still, again, once more, first, firstly, first of all, at first, at once, in one go, all at once, together, at the same time,
    up, out, over, off, away, there, here, down there, around, well, oh, ok, okay, um, uh, er, erm, yes, yeah, yep, yay,
    ha, haha, hahaha, hehe, lol, lmao, omg, wow, ugh, argh, boo, hey, hi, oops, ouch, aha, boom, ta-da, gotcha, please, thanks, thank you, nice, great,
    good, cool, fine, sure, nope, of course, naturally, obviously, apparently, luckily, unfortunately, sadly, happily, proudly,
    calmly, cheekily, sneakily, triumphantly, gleefully, casually, suddenly, basically, anyway, duly, correctly, properly,
    another, another one, one more, other, extra, bonus, additional, more, new, fresh, single, lone, alone, by itself,
    on its own, next one, little, big, lucky, poor, precious, favourite, favorite, face up, face-up, face down, face-down,
    themselves, itself, do, doing,
    decided, decides, decide, managed, manages, manage, proceeded, proceeds, went ahead, went on to, goes on to,
    got to, gets to, get to, was allowed to, was able to, opted, chose to, chooses to, in order, going, goes, went, go, came, comes, come,
    running, pointing, facing, heading, extending, oriented, direction, towards, toward,
    hand, hands, table, pile, deck, stack, draw pile, top, middle, centre, center, board, grid, cell, cells, square, squares, space, spot, field,
    number, numbers, numbered, value, sum, equation, addition, maths, math, set of, group of, combination, matching, half, halves, side,
    last night, yesterday, today, tonight, this morning, this afternoon, this evening, evening, night, afternoon, morning, weekend,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, last, at the time, at that point, at this point, moment, time, so far,
    response, in response, in reply, in return, revenge, in turn, as a result, result, as usual, as normal, normally, as follows, follows as, like so, like this,
    to begin with, to start with, at the start, at the beginning, early on, in all, no problem, done, mine, yours, hers, kindly, each one, person, player,
    successfully, bravely, quietly, confidently, boldly, right after, straight after, directly, exactly, fully, 't was, for it, for that, for this, for her efforts, replacement, replacements
  talk: >
    didn't like it, didn't want it, didn't need it, doesn't like it, doesn't want it, called him out on it, called her out on it, reminded,
    ended the auction, ends the auction, closed the auction, fell out, falling out, challenge, debate, kerfuffle, uproar, outraged, livid, fuming, frown, gasp, smirk, wail, huff, query, queried, puzzled, baffled, adamant,
    shuffle, row about, squabble, bicker, fuss, tantrum, meltdown, stormed, sulking, moan, grumble, whine, gloat, giggle, shrug, shocked, surprised, suspicious, doubt, unconvinced, convinced, decide for us, sort this out, sort it out, as far as, stopped there, stopped playing, left it there, paused, advance, appreciate, look at, have a look, score now, stand now, scores now, record, happened, remember, written down, wrote it down,
    argue, argument, arguing, quarrel, dispute, disagree, disagreement, fight, fighting, row broke out, complain, protest, object, shout, yell, scream,
    cry, cried, tears, laugh, sulk, groan, sigh, grin, grinned, smile, cheer, upset, angry, furious, mad, annoyed, cross, happy, pleased, thrilled, delighted, unhappy,
    grumpy, sad, confused, help, settle, ruling, referee, verdict, check, confirm, advise, let us know, let me know, tell us, tell me, what happened, how it went,
    question, wonder, family, dinner, lunch, bedtime, holiday, vacation, club night, agree, problem, trouble, drama, chaos, notice, realise, realize,
    your turn, your go, good game, well played, good luck, hurry, congratulations, congrats, ready, story, log, notes, so far so good, that's it, that's all, that's where
  judge: >
    allowed, allow, legal, illegal, fair, unfair, cheat, cheater, valid, invalid, wrong, correct, incorrect, mistake, foul, permitted, forbidden,
    against the rules, by the rules, rules, revoke, renege, insufficient, lied, liar, fibbed, too much, too few, too high, too big, too small, too many, too long, too low, too early, too soon, miscounted, out of turn, is right, was right, 's right, all right, alright, is fine, is ok, is okay, was fine, was ok
  report: say, said, think, thought, reckon, insist, believe, argues that, claims that, claimed that, according to, feel, felt, maintain, swear, swore, accuse, pointed out, points out
  question: who's right, who is right, who was right, is that, is this, is it, was that, was this, can you, could you, can she, can he, can i, can we, what, why, how, whose, whether, did we, did anyone, does that, is everything, was everything
  modal: before, if, could, would, should, might, can, may, unless, supposed, plan, planned, planning
  suppose: >
    threaten,
    could have, could've, would have, would've, should have, should've, might have, suppose, imagine, hope, hoping, wish, almost, nearly,
    thought about, thinking about, thinking of, thought of, consider, was about to, was going to, pretend, tempted
  unsure: >
    undo, undid, undone, changed her mind, changed his mind, changed my mind, changes her mind, retract, withdrew, withdraw, my bad, my mistake, ignore that, i lied, cancel that, copied, copies,
    or, maybe, perhaps, probably, possibly, either, not sure, unsure, don't remember, can't remember, don't recall, can't recall, don't know, forget which, i think, i guess, i believe,
    something, somewhere, someone, somebody, wait, no wait, actually, i mean, i meant, correction, rather, scratch that, typo, make that, instead,
    picked it up, picks it up, picked it back up, all but, nothing but, everything but, anything but, except, apart from, other than,
    a few, several, earlier, previously, beforehand, before that, before this, before then, prior to that, twice in, house rule, house rules, variant, anticlockwise, counterclockwise, counter-clockwise, anti-clockwise, skip, skipped, same, changed
  not: >
    am out of, 'm out of, all out of, was out of, is out of, were out of, ran out of, run out of, lack, missing,
    not, no, never, didn't, didnt, doesn't, doesnt, don't, dont, hadn't, hasn't, haven't, wasn't, weren't, isn't, isnt, aren't, couldn't, can't, cant, cannot,
    won't, wouldn't, shouldn't, mustn't, nobody, no one, no-one, none, nothing, neither, nor, forgot, forgets, forgotten, failed, refuse, declined, unable, out of luck
  sorry: sorry
  after: after, once
  without: without, instead of, rather than
  intend: want, wanna, meant to, intended, would like, 'd like
  and: and, &, as well as, along with, together with
  plus: plus, equals, equal, equalling, equaling, +, =, times, ×
  minus: minus
  then: then, next, after that, after this, after which, afterwards, afterward, after him, after her, subsequently, whereupon, followed by, lastly, meanwhile, thereafter, following that
  but: so, whereas, therefore, thus, where, only for, until
  because: because, since, cos, 'cause, as in, i.e., namely
  that: that, which
  relative: who
  also: also, too, as well, likewise, so did, so does, so do, so have, so has, did the same, does the same, did too, ditto, same here
  already: already
  self: himself, herself, myself
  back: back
  passive: was then, got then
  everyone: everyone, everybody, all, each, we, they, us, all four, all three, both of us, both of them, both players, all players, all of us, all of them, each of us, each of them, every player, we both, they both
  others: others, the other three, the rest, everyone else, everybody else, the rest of us
  i: i, im, ive
  me: me
  you: you, u
  person: he, she
  it: it, that one, that card, the same one
  her: her
  him: him, them
  turn: turn, turns
  card-noun: card, tile, piece
  cards-noun: cards, tiles
  points: point, points, pt, pts, holes
  total: the score is, the score was, the scores are, the scores were, score is now, final score, final scores, ended up on, finished with, ended with a total of, is up to, was up to, total, in total, altogether, overall, running total, bringing her to, bringing him to, taking her to, taking him to, putting her on, putting him on, brings her to, brings him to, puts her on, puts him on, is on, was on, is now on, now on
  game: round, game, games, clockwise, in that order, in this order, seated, sitting, seating, order, players, match, two-player, three-player, four-player, two player, three player, four player, of us
  midgame: mid-game, midgame, middle of a game, middle of the game, halfway through, partway through, part way through, position, situation, late in the game, near the end
  article: a, an
  pair: pair, pair of, a couple of, couple of, double, twice
  both: both
  kin: daughter, son, sister, brother, niece, nephew, friend, wife, husband, granddaughter, grandson, neighbour, neighbor, colleague, mate, twins, boys, girls, kids, children, daughters, sons, grandchildren, grandkids
  title: aunt, auntie, aunty, uncle, cousin, grandma, grandpa, granny, grandad, nana, mr, mrs, little, big

throughout: later we saw, later we found, later we found out, we later saw, we later found, we later found out, then we saw, we found out, the whole time, the entire time, the whole game, all the time, all along, from the start, from the beginning
despite: but, while, however, yet, when, although, though, even though, whilst, despite
again: again, once more, another, second
still: still
out-of-turn: out of turn, not her turn, not his turn, wasn't her turn, wasn't his turn
another-turn: went again, goes again, played again, plays again, another turn, another go, extra turn, second turn
only: only, just
used: used, used up
earlier: before, earlier, previously, beforehand
pluperfect: had, hadn't
determiners: her, his, their, my, a, an, the, no, one
following: after, once, following
worth: worth
earned: scored, scores, earned, earns, pegged, pegs
telling: >
  again, once more, another, another one, one more, higher, lower, bigger, smaller, in a row, straight back, right back,
  matching, identical
extra: extra, bonus, additional, more
remaining: left, remaining
first: first
regardless: anyway, anyways, regardless, all the same, out of turn, still played, still went
parts-of-a-game:
  tricks: trick, tricks
  rounds: round, rounds, hand, hands, deal, deals, pot, pots, prize, bid, auction, bidding, battle, bout
later: later, later on, later in the hand, a few tricks later, a couple of tricks later, at the end of the hand
hedges: will, 'll, gonna, going to, try, tries, tried, trying, attempt, attempted, attempts, attempting, had to, has to, have to, must

links:
  from: from, off of
  to: to, into, through, thru
  with: with, using, via, thanks to, by playing, by using, by means of, courtesy of
  "on": "on, at, onto, in, upon, across, @"
  of: of
  for: for, as
  by: by
  against: against, versus, vs, v
  between: between
  beside: right next to, right beside, next to, beside, alongside, adjacent to, touching

directions:
  right: right, rightwards, rightward, to the right, going right, going across
  down: ↓, down, downwards, downward, below, under, underneath, beneath, going down
  left: left, leftwards, leftward, to the left
  up: ↑, up, upwards, upward, above, going up

# A word for each number, from 0.
numbers: >
  zero|nil, one, two|deuce, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen
tens-with-units: "{ten}-{unit}, {ten} {unit}"
tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
# The rest are counted from 1.
plurals: ones, twos|deuces, threes, fours, fives, sixes, sevens, eights, nines, tens
ordinals: 1st, second|2nd, third|3rd, fourth|4th, fifth|5th, sixth|6th, seventh|7th, eighth|8th, ninth|9th, tenth|10th, eleventh|11th, twelfth|12th, thirteenth|13th

# Each is read as the words after it.
short-for:
  was blocked: was then block
  got blocked: was then block
  is blocked: was then block
  gets blocked: was then block
  was stopped: was then block
  got stopped: was then block
  was attacked: was then attack
  got attacked: was then attack
  was hit: was then attack
  got hit: was then attack
  was robbed: was then steal
  got robbed: was then steal
  was stolen: was then steal
  got stolen: was then steal
  was taken: was then take
  was woken: was then wake
  was put: was then put
  was played: was then play
  was laid: was then play
  was placed: was then play
  was led: was then lead
  was passed: was then pass
  was given: was then give
  was doubled: was then doubled
  could only manage: play
  after the pass: everyone pass then
  after passing: everyone pass then
  after the passing: everyone pass then
  after the usual pass: everyone pass then
  after the passes: everyone pass then
  cards were passed: everyone pass
  cards had been passed: everyone pass
  cards have been passed: everyone pass
  passing was done: everyone pass
  undid it with: block with
  undoes it with: block with
  i make that: i count
  i make it: i count
  claims she: says she
  claims he: says he
  claimed she: said she
  claimed he: said he
  w/: with

chat-notices: >
  image omitted, video omitted, audio omitted, sticker omitted, gif omitted, document omitted, media omitted, contact card omitted,
  this message was deleted, you deleted this message, messages and calls are end-to-end encrypted, missed voice call, missed video call,
  voice call, video call, file attached, created group, created this group, added you, changed the group, changed this group, security code, null
