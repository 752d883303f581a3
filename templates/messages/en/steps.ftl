### The reasons and conclusions of steps.

conclusion-remove = Remove { SERIES($parts) }.
    .part = { $digits } from { $cells }
conclusion-place = Place { SERIES($parts) }.
    .part = { $digits } in { $cells }
conclusion-keep = Keep only { SERIES($parts) }.
    .part = { $digits } in { $cells }

# $parts are those of a conclusion.
earlier-step = Step { $number } removed { SERIES($parts) }.
earlier-work = Earlier work removed { SERIES($parts) }.

# For cells that share no house.
bond = { COUNT($cells) ->
        [1] { $cells } is
       *[other] { $cells } are
    } { $bond ->
       *[cage] in the cage of { $cell }
        [knight] a knight's move from { $cell }
        [king] a king's move from { $cell }
        [thermometer] on a thermometer with { $cell }
        [renban] on a renban with { $cell }
    }.
bond-in-house = { $cells } share { $house }.

## Singles

full-house = { $cell } is the last { word-open } cell in { $house }, and the only { word-digit } missing there is { $digit }.

naked-single-look = Look at { $cell }.
naked-single-house = Its { kind-of-house } rules out { $digits }.
naked-single-bond = { $bond ->
   *[cage] Its cage rules out { $digits }.
    [knight] It is a knight's move from { $sources }.
    [king] It is a king's move from { $sources }.
    [thermometer] Its thermometer has { $sources }.
    [renban] Its renban has { $sources }.
}
naked-single-left = Only { $digit } is left.

hidden-single-need = { CAPITAL($house) } needs { a-digit }.
hidden-single-alone = It has only one { word-open } cell.
hidden-single-hatched = { sources-rule-out } every { word-open } cell but one.
hidden-single-left = That leaves one cell.
hidden-single-rest-hatched = { sources-rule-out } all but one of the other { word-open } cells.
sources-rule-out = { COUNT($sources) ->
    [1] The { DIGIT($sources) } in { $sources } rules out
   *[other] The { DIGIT($sources) }s in { $sources } rule out
}

## Intersections and subsets

intersection-places = In { $base }, { a-digit } fits only in { OR($cells) }.
intersection-result = { COUNT($cells) ->
    [2] Either way it lands in { $house }, so the rest of that { kind-of-house } cannot hold one.
   *[other] In each case it lands in { $house }, so the rest of that { kind-of-house } cannot hold one.
}
intersection-seen = { $victims } { COUNT($victims) ->
        [1] sees
       *[other] see
    } { COUNT($cells) ->
        [2] both
       *[other] all
    } of these cells, and so cannot hold one.
name-pointing = { COUNT($cells) ->
    [2] Pointing pair
    [3] Pointing triple
   *[other] Pointing
}
name-common-peer = Common peer
name-claiming = Claiming

naked-subset-seen = In { $house }, { $cells } can hold only { $digits } between them. They use up { all-of-the-subset }
    { word-digits }, so no cell that sees { COUNT($cells) ->
        [2] both
       *[other] them all
    } can have one.
naked-subset = { $cells } can hold only { $digits } between them. The { SPELLED(COUNT($cells)) } cells use up
    { all-of-the-subset } { word-digits }, so no other cell in { OR($houses) } can have one.
hidden-subset = In { $house }, the { word-digits } { $digits } fit only in { $cells }. The { SPELLED(COUNT($digits)) } { word-digits } need
    { all-of-the-subset } cells, which leaves no room there for any other.
all-of-the-subset = { COUNT($cells) ->
    [2] both
   *[other] all { SPELLED(COUNT($cells)) }
}

## The law of leftovers

leftovers = { COUNT($lines) ->
    [1] { CAPITAL($lines) } holds each { word-digit } once, and so does { $regions }.
   *[other] { CAPITAL($lines) } hold each { word-digit } { COUNT($lines) ->
        [2] twice
       *[other] { SPELLED(COUNT($lines)) } times
    }, and so do { $regions }.
}
leftovers-cells = They share all their cells but { $innies }, inside { $lines }, and { $outies }, outside. So these
    leftovers hold the same { COUNT($innies) ->
        [1] { word-digit }
       *[other] { word-digits }
    }.
leftovers-lack = { COUNT($own) ->
    [1] { $own } cannot be { OR($digits) }, so { $other } cannot either.
   *[other] There is no room for { OR($digits) } in { OR($own) }, so there is none in { OR($other) }.
}
leftovers-repeat = The { DIGIT($sources) } in { OR($sources) } must then be repeated in { OR($own) }{ COUNT($own) ->
        [1] {""}
       *[other] , where it fits only in { OR($on) }
    }.{ COUNT($on) ->
        [1] {""}
       *[other] {" "}No cell that sees all those places can be { DIGIT($on) }.
    }

## Sums. An equation is about the cells that are added, and any that are subtracted.

sum-equation = { PLUS($added) }{ COUNT($subtracted) ->
    [0] {" "}= { $amount }
   *[other] { $sign ->
        [more] {" "}= { PLUS($subtracted) } + { $amount }
        [less] {" "}+ { $amount } = { PLUS($subtracted) }
       *[equal] {" "}= { PLUS($subtracted) }
    }
}
sum-in-words = { COUNT($subtracted) ->
    [0] { $added } { COUNT($added) ->
        [1] is
       *[other] make
    } { $amount }
   *[other] { PLUS($added) } { $sign ->
        [more] is { $amount } more than
        [less] is { $amount } less than
       *[equal] equals
    } { PLUS($subtracted) }
}
sum-others = { PLUS($added) }{ COUNT($subtracted) ->
    [0] {""}
   *[other] {" "}– { MINUS($subtracted) }
}
sum-name = the sum of { $cells }

cage-single = { COUNT($digits) ->
    [0] { CAPITAL($cage) } has only one cell, which takes the whole sum.
   *[other] { CAPITAL($cage) } has only { $cell } { word-open }, and { $sum } – { MINUS($digits) } = { $digit }.
}
cage-empty = { CAPITAL($cage) } means { $rest }.
cage-begun = { CAPITAL($cage) } has { $digits } already, so { $rest }.
cage-look = Take { $cage }.
cage-ways = { CAPITAL($cage) } has { SPELLED(COUNT($cells)) } cells, so it is { OR($all) }.
# $sources are the filled digits that keep these out.
sum-sees = { COUNT($cells) ->
        [1] { $cells } sees
        [2] Both cells see
       *[other] All the cells see
    } { $sources }.
    .digit = { a-digit } ({ $sources })
sum-lacks = { COUNT($cells) ->
        [1] { $cells } can no longer
        [2] Neither cell can still
       *[other] None of the cells can still
    } be { OR($digits) }.

combinations = { COUNT($all) ->
    [1] That can only be { $all }.
   *[other] That is { OR($all) }.
}
combinations-crowded = So { $digits } would have to share { $places }, which rules out { $failed }.
combinations-left = That leaves { OR($all) }.
sum-bound = { $others } is at { $side ->
       *[least] least
        [most] most
    } { $limit }, so { $cell } is at { $own_side ->
       *[least] least
        [most] most
    } { $own }.
sum-gap = If { $cell } were { OR($digits) }, { $others } would have to be { OR($amounts) }, and no { word-digits } that fit them
    make that.
sum-repeats = If { $cell } were { OR($digits) }, { $others } would have to be { OR($amounts) }, which needs that { word-digit }
    a second time.
sum-partner-is = So { $cell } is { OR($digits) }.
sum-partner-is-not = So { $cell } cannot be { OR($digits) }.
sum-layouts = So { $cells } are { OR($all) }, in that order.

# The rule of 45. $total is the running total.
adding-cages = { COUNT($sums) ->
    [0] No cage of { $houses } is counted.
    [1] The cage { adding-cages.place } makes { $total }.
   *[other] The cages { adding-cages.place } make { PLUS($sums) } = { $total }.
}
    .place = { COUNT($outies) ->
        [0] inside { $houses }
       *[other] of { $houses }, with { $outies } outside,
    }
adding-innies = With { $filled }, that is { $total }.
adding-outies = Without { $filled }, that is { $total }.
adding-exchange = That counts { $outies } in place of { $innies }.
adding-houses = { CAPITAL($houses) } { COUNT($houses) ->
        [1] makes
       *[other] make
    } { $whole }, so { $result }.
name-innies = { COUNT($outies) ->
    [0] { COUNT($innies) ->
        [1] Innie
       *[other] Innies
    }
   *[other] { COUNT($innies) ->
        [0] { COUNT($outies) ->
            [1] Outie
           *[other] Outies
        }
       *[other] Innies and outies
    }
}

# A share is a set of digits that some cells of one house can hold.
sum-needs = There is no way to make this sum without { a-digit }. So { is-on }, and no cell that sees { COUNT($on) ->
        [1] it
        [2] both
       *[other] them all
    } can be.
sum-without = Without { a-digit }, { $parts }.
    .part = { PLUS($cells) } is { $side ->
        [most] at most
       *[least] at least
    } { $total }
share-of-cell = { $cell } is { OR($digits) }.
shares-of-whole = Their candidates allow only { OR($shares) }.
shares-of-part = The candidates then allow only { OR($shares) } in { $cells }, which lie in { $house }.
shares-confined = That rules out { $shares }.
shares-clash = If { $cells } took { OR($shares) }, { $house } would have too little left for { $rival }.
shares-left = So { $cells } hold { OR($shares) }.
shares-take = That takes { $digits } from the rest of { $house }.
shares-fit = With the candidates they have, { SERIES($cells) }.
    .cell = { $cell } is then { OR($digits) }
shares-locked = Each of these takes at least one of { $digits }. Between them they use up those { word-digits } of { $house },
    and no other cell there can have one.
by-innies = { $of ->
   *[cages] {""}
    [innies] , by the rule of 45
}
name-needed-digit = Needed { word-digit }{ by-innies }
name-confined-digit = Confined { word-digit }{ by-innies }
name-clash = Clashing combinations{ by-innies }
name-killer-subset = { COUNT($digits) ->
        [2] Killer pair
       *[other] Killer triple
    }{ by-innies }

## Fish

fish = In { $bases }, { a-digit } fits only in { $covers }. The { fish-take }, which leaves no room for another
    { $digit } in { COUNT($bases) ->
        [2] either
       *[other] any of them
    }.
fish-with-fins = In { $bases }, { a-digit } fits only in { $covers }, or in { COUNT($fins) ->
        [1] the fin
       *[other] the fins
    } { $fins }.
fish-fin-cases = { COUNT($fins) ->
    [1] If the fin is not { $digit }, the { fish-take } and leave no room for another there. If the fin is { $digit },
        no cell that sees it can be.
   *[other] If no fin is { $digit }, the { fish-take } and leave no room for another there. If a fin is { $digit },
        no cell that sees it can be.
}
fish-fin-result = { COUNT($victims) ->
    [1] { $victims } is ruled out both ways.
   *[other] { $victims } are ruled out both ways.
}
fish-take = { SPELLED(COUNT($bases)) } { $digit }s take { $across ->
        [row] one row each
        [column] one column each
       *[mixed] one of those houses each
    }
name-fish = { $kind ->
   *[basic] { name-fish.size }
    [finned] Finned { name-fish.size }
    [sashimi] Sashimi { name-fish.size }
    [franken] Franken { name-fish.size }
    [finned-franken] Finned Franken { name-fish.size }
    [mutant] Mutant { name-fish.size }
    [finned-mutant] Finned Mutant { name-fish.size }
}
    .size = { $size ->
       *[2] X-Wing
        [3] Swordfish
        [4] Jellyfish
        [5] Squirmbag
        [6] Whale
    }

## Wings

wing-pivot = The pivot { $cell } is { OR($digits) }.
wing-case = If it is { $digit }, { $wing } is { DIGIT($wing) }.
y-wing-result = So one of these two wings is { $digit }, and no cell that sees both can be.
xyz-wing-result = So one of the three cells is { $digit }, and no cell that sees all three can be.

wxyz-cells = { COUNT($pivot) ->
        [1] The pivot { $pivot } and the wings { $wings }
        [2] The pivots { $pivot } and the wings { $wings }
       *[other] The pivots { $pivot } and the wing { $wings }
    } hold only { $digits } between them.
wxyz-cases = The wing { $wing } is { $digit } or { DIGIT($wing) }. If it is { DIGIT($wing) }, then { COUNT($pivot) ->
        [1] the pivot is not
       *[other] no pivot is
    }. That leaves just { $digits } for { $cells }, which see each other and so must use all three.
wxyz-result = Either way { is-on }. A cell that sees { COUNT($on) ->
        [2] both
       *[other] them all
    } cannot be { DIGIT($on) }.
wxyz-locked = For each of these digits, all its places in the four cells see each other, so none can be used twice. Four
    cells then use up all four digits. A cell that sees all the places of a digit cannot hold it.

## Colouring. A shape is a square or a circle, or in a second cluster a diamond or a hexagon.

shape = { $shape ->
   *[square] square
    [circle] circle
    [diamond] diamond
    [hexagon] hexagon
}
other-shape = { $other_shape ->
   *[square] square
    [circle] circle
    [diamond] diamond
    [hexagon] hexagon
}
medusa-pairs = Each solid line joins the only two places for a digit in a house. In such a pair, and in a cell with two
    candidates, one is true and the other false.
medusa-sides = Mark the pairs with a square and a circle in turn. Then either all the squares are true, or all the
    circles are.
colouring-pairs = { COUNT($houses) ->
        [1] In { $houses }
       *[other] In each of { $houses }
    }, { a-digit } has just two places. In each such pair, one cell is the { $digit } and the other is not.
colouring-first-cluster = Mark linked pairs in turn. Either every square ({ $one }) is { $digit }, or every circle
    ({ $other }) is.
colouring-second-cluster = In a second cluster, either every diamond ({ $one }) is { $digit }, or every hexagon
    ({ $other }) is.
colouring-trap = { $victim } sees the { shape } { $one } and the { other-shape } { $other }, so it is ruled out either way.
medusa-trap = The { DIGIT($victim) } in { $victim } conflicts with a { shape } (the { DIGIT($one) } in { $one }) and a
    { other-shape } (the { DIGIT($other) } in { $other }), so it is ruled out either way.
colouring-likewise = { $count ->
    [1] The same goes for the other removal.
   *[other] The same goes for the other removals.
}
colouring-clash = Two { shape }s, { $one } and { $other }, see each other, and cannot both be true.
medusa-clash = Two { shape }s, the { DIGIT($one) } in { $one } and the { DIGIT($other) } in { $other }, conflict with
    each other, and cannot both be true.
medusa-starves = Every candidate of { $cell } sees a { shape } of its own digit, which would leave the cell empty.
colouring-bridge = The { shape } { $one } sees the { other-shape } { $other }, so they are not both true.
colouring-bridge-result = Then the { shape }s are true, or the { other-shape }s are.
colouring-squeezed = The { shape } { $one } sees the diamond { $diamond }, and the { shape } { $other } sees the hexagon
    { $hexagon }. One of those two is true.
colouring-verdict = So the { shape }s are false and the { other-shape }s are true.

## Uniqueness

rectangle-no-givens = No corner of this rectangle is a given.
rectangle-deadly = If { $corners } held only { $digits }, the two digits could change places and the puzzle would have
    two solutions. It has only one.
rectangle-one-corner = Only { $roof } has another candidate, so it must take { OR($extras) }.
rectangle-one-digit = The only way out is the digit { DIGIT($roof) } in { OR($roof) }, so no cell that sees { COUNT($roof) ->
        [2] both
       *[other] all three
    } can hold it.
rectangle-subset = So { OR($roof) } holds { OR($extras) }. That cell and { $cells } make { SPELLED(COUNT($digits)) } cells
    with only the digits { $digits }. They use those up, and no cell that sees them all can have one.
rectangle-locked = { $floor } have no other candidates. In { $house }, { a-digit } fits only in { OR($roof) }. So one of
    these is { $digit }. If the other were { $other }, the pattern would be complete.
rectangle-diagonal = { $floor } have no other candidates. In { $lines }, { a-digit } fits only in the corners, so the two
    { $digit }s lie on a diagonal. If they were in { $roof }, then { $floor } would both be { $other } and complete the pattern.
rectangle-hidden = { $opposite } has no other candidates. In { $lines }, { a-digit } fits only in the corners. If
    { $corner } were { $other }, then { $beside } would be { $digit }, and { $opposite } would be { $other }, completing the pattern.
name-unique-rectangle = Unique Rectangle, type { $number }
name-avoidable-rectangle = Avoidable Rectangle, type { $number }

grave-near = Every open cell but { $cell } has two candidates. Without the { $digit } in { $extra }, every missing digit
    would also have just two places in each row, column and box.
grave-result = Then any solution would have a twin, with the other candidate in every cell. The puzzle has only one
    solution, so that { $digit } is true.

## Sue de Coq

sue-de-coq-cells = { $crossing } lie where { $house } crosses { $block }. Take them together with { $in_line } in the
    { kind-of-house } and { $in_box } in { $block }: { SPELLED($count) } cells in all.
sue-de-coq-digits = Among these cells, { $line } can take { $in_line } once each, and { $block } can take { $in_box }
    once each.
sue-de-coq-crossing = { COUNT($digits) ->
    [1] The crossing can take { $digits } once.
   *[other] The crossing can take { $digits } once each.
}
sue-de-coq-result = That is just enough for { SPELLED($count) } cells, so every one of those digits is used here, and is
    lost to the rest of its house.

## Chains. $off is a claim that is false, and $on one that is true: that one of some cells holds a digit.

is-on = { OR($on) } is { DIGIT($on) }
is-off = { COUNT($off) ->
    [1] { $off } is not { DIGIT($off) }
    [2] neither { FIRST($off) } nor { LAST($off) } is { DIGIT($off) }
   *[other] none of { $off } is { DIGIT($off) }
}

set-introduced = Set { $letter } ({ $cells }) has { SPELLED(COUNT($cells)) } cells and the { SPELLED(COUNT($digits)) }
    digits { $digits }.
set-rule = { $count ->
    [1] If it loses one digit, it must use all the others.
   *[other] If a set loses one digit, it must use all the others.
}

# A link is in a house, a cell or a set. It may open a chain, follow another link, or follow the $option of a case.
link-opening = If { link.condition }, then { link.result }.
link = Then { link.condition }, so { link.result }.
    .condition = { $within ->
        [set] set { $letter } has no { DIGIT($off) }
        [set-to-cell] set { $letter } has no { DIGIT($off) }
       *[other] { is-off }
    }
    .result = { $within ->
        [cell] it is { $digit }, its only other candidate
        [set] it needs { a-digit }: { is-on }
        [set-to-cell] it uses its other digits, which leaves { $on } only { $digit }
        [cell-to-set] it takes another digit away from set { $letter }, which needs { a-digit }: { is-on }
       *[house] { is-on }, the only other { COUNT($on) ->
            [1] place
           *[other] places
        } in { $house }
    }
link-branching = Also, by #{ $line }, { link.condition }, so { link.result }.
link-in-case = If { $option } is { DIGIT($option) }, then { link.condition }, so { link.result }.

two-pairs = In each of { $houses }, { a-digit } has just two places.
empty-rectangle = In { $block }, every place for { a-digit } lies in { OR($lines) }.
w-wing = { $cells } both hold just { $digits }.
remote-pair = The linked cells all hold just { $digits }, so they take the two digits in turn.
remote-pair-result = So { $cells } hold different digits, and a cell that sees both can hold neither.

chain-contradiction = { COUNT($on) ->
    [1] That contradicts the start. So { is-on }.
   *[other] That contradicts the start. So { is-on }, and no cell that sees them all can be.
}
chain-one-digit = So { is-on }. A cell that sees { COUNT($on) ->
        [2] both
       *[other] them all
    } cannot be { DIGIT($on) }.
chain-two-digits = So { OR($first) } is { DIGIT($first) }, or else { is-on }. Either one rules out { $victims }.
chain-loop = That leads back to the start, that { is-off }. So the chain is a loop, which runs wholly this way or wholly
    the opposite way. In both, { SERIES($facts) }.
    .in-house = { is-on }, which rules out { $victims }
    .in-cell = { is-on } or { $digit }, which rules out { $victims }
    .in-set = set { $letter } keeps its { $digits }, which rules out { $victims }
fork = So either { is-on }, or all of these lines hold. The first rules out { $victims }. So does the second:
    { SERIES($ends) }.
    .end = #{ $line } rules out { $victims }

name-als-xz = ALS-XZ
    .loop = ALS-XZ, doubly linked
name-wxyz-wing = WXYZ-Wing
    .loop = WXYZ-Wing, doubly linked
name-als-xy-wing = ALS-XY-Wing
    .loop = ALS-XY-Wing loop
name-als-chain = ALS chain
    .loop = ALS loop
name-chain-with-sets = Chain with sets
    .loop = Loop with sets
name-grouped-x-chain = Grouped X-Chain
    .loop = Grouped X-Cycle
name-grouped-chain = Grouped chain
    .loop = Grouped loop
name-x-chain = X-Chain
    .loop = X-Cycle
name-xy-chain = XY-Chain
    .loop = XY-Loop
name-fork = Branching chain
name-w-wing = W-Wing
    .loop = W-Ring
name-m-wing = M-Wing
    .loop = M-Ring
name-s-wing = S-Wing
    .loop = S-Wing loop
name-l-wing = L-Wing
    .loop = L-Ring
name-h-wing = H-Wing
    .loop = H-Wing loop
name-alternating-chain = Alternating chain
    .loop = Alternating loop

## Multi-sector locked sets

msls-cells = Take the { $count } open cells where { $rows } cross { $columns }.
sk-loop-cells = Take the { $count } shaded cells, which make a loop through { $boxes }.
msls-covers = Each of their candidates is among these: { SERIES($covers) }.
    .house = { $digits } in { $house }
msls-result = A house has each digit only once, so that list can fill at most { $count } cells. All of it is needed, then,
    and none of those digits can stand elsewhere in its house.
name-sk-loop = SK loop

## The exocet

exocet-cells = The base cells { $base } hold two of { $digits }. The targets are { $targets }. Follow a base digit into
    { $lines }, where it cannot be in a cell that sees the base.
exocet-fish = Outside the targets, there is always a house too few for it: { SERIES($facts) }.
    .digit = { COUNT($covers) ->
        [0] the { $digit } of { $lines } has no place
       *[other] the { $digit }s of { $lines } fit only in { $covers }
    }
exocet-rule = So whichever two digits are in the base, each must take a target. The targets hold the same two digits as
    the base.
exocet-again = Step { $step } showed an exocet: the targets { $targets } hold the same two digits as the base { $base }.
exocet-targets = So a target holds nothing but { OR($digits) }.
exocet-greedy = With so few houses, { OR($digits) } would need both targets and leave none for the other base digit. So it
    is in neither the base nor a target.
exocet-mirror-rule = The digit of { $target } is in the base too, and not in the other target. In { $block }, that
    leaves it only { OR($mirror) }.
exocet-unmirrored = { exocet-mirror-rule } So it is not { OR($digits) }.
exocet-mirror = { exocet-mirror-rule } It is { OR($digits) }, so it goes in { $cell }, which can hold nothing else.
exocet-stranded = No target can now be { OR($digits) }, so neither can the base.
exocet-certain = That makes { $digit } certain, in the base and in one target. No cell that sees all its places in either
    can be { $digit }{ COUNT($covers) ->
        [0] {""}
       *[other] , and its other copies in the shaded lines use up { $covers }
    }.

## The tridagon

tridagon-cells = Each of { $boxes } has three shaded cells, no two in a line. Suppose all twelve held only { $digits }.
tridagon-parity = Set { $a }, { $b } and { $c } round a clock face. Read in order, a box's three digits go clockwise or
    anticlockwise. Boxes side by side must turn the same way when read downwards, or some row would repeat a digit. Boxes
    one above the other must turn the same way when read from the left.
tridagon-slopes = In { $falling } the cells slope down to the right, wrapping round the edge, so those two readings agree.
    In { $rising } they slope up, so the readings are opposite. Going round the four boxes, the turn would reverse an odd
    number of times, and the first box would have to turn both ways. That cannot be.
tridagon-guardians = { $count ->
    [1] So the one other candidate in those cells, the guardian, is true: { $guardians }.
   *[other] So at least one other candidate in those cells, a guardian, is true: { OR($guardians) }.
}
tridagon-again = Step { $step } showed that the twelve cells of a tridagon cannot all be { OR($digits) }. { tridagon-guardians }
tridagon-at-once = Each guardian rules out { $victims }.
name-tridagon-chain = Tridagon forcing chain
name-tridagon-net = Tridagon net

## Forcing chains

cases-of-cell = { $cell } is { OR($digits) }.
cases-of-stem = The stem { $cell } is { OR($digits) }.
cases-of-house = In { $house }, { a-digit } fits only in { OR($cells) }.
cases-in-turn = Take the { SPELLED($count) } cases in turn.
case-at-once = If { is-on }, that alone rules out { $victims }.
case-supposed = Case { $number }: suppose { is-on }.
case-result = That rules out { $victims }.
cases-result = One of the cases is true, and each rules out { $victims }.
name-cell-forcing-chain = Cell forcing chain
name-house-forcing-chain = House forcing chain

## Templates, nets and trials. $lines are the earlier sentences that an inference rests on.

by-lines = { COUNT($lines) ->
    [0] {""}
   *[other] {" "}(by { $lines })
}
line-number = #{ $number }
template-digit = Look at the { $digit }s alone. Every house needs one.
net-case = Case { $label }:
net-supposed = Suppose { $what }.
net-denied = Suppose { is-off }.
net-last-candidate = { is-on }, its last candidate{ by-lines }.
net-last-place = { is-on }, the last place in { $house }{ by-lines }.
net-confined = The { $digit } of { $base } lies in { $cover }{ by-lines }, so the rest of { $cover } has none.
net-last-guardian = { is-on }, the last guardian{ by-lines }.
net-naked-pair = { $cells } are a naked pair of { $digits }{ by-lines }, so the rest of { $house } has neither.
net-hidden-pair = The { $digits } of { $house } fit only in { $cells }{ by-lines }: a hidden pair, so those cells hold
    nothing else.
net-sum-last = { is-on }, to complete { $sum }{ by-lines }.
net-sum-rules-out = { CAPITAL($sum) } now allows no { SERIES($parts) }{ by-lines }.
net-sum-needs = { CAPITAL($sum) } needs { a-digit }{ by-lines }: { is-on }, and no cell that sees them all is.
net-not-in-base = The exocet's base has no { $digit }{ by-lines }, so its targets have none.
net-not-in-targets = The exocet's targets have no { $digit }{ by-lines }, so its base has none.
net-in-target = A target is { $digit }{ by-lines }, so the exocet's base has { a-digit }, and the other target has none.
net-in-base = The exocet's base has { $digits }{ by-lines }, so its crossing lines take { $facts }.
    .digit = every { $digit } of { $covers }
net-dead-end = Now { $what }{ by-lines }, which is impossible.
net-split = Now { $what }{ by-lines }. Try each: cases { $labels }.
net-result = So the supposition in #1 is false.
cases-all-fail = Every case fails, so the supposition in #1 is false.
trial-plan = { CAPITAL($what) }. { COUNT($cases) ->
        [1] One of these fails
       *[other] All but one of these fail
    }: { SERIES($cases) }.
    .dead-end = in case { $number } { $what }, and then { $end }
    .split = in case { $number } { $what }, which leads to { SPELLED($count) } dead ends
trial-result = That ends the trial: it cannot be that { OR($failed) }. So { $what }.

## Clauses of those sentences

base-is = the exocet's base holds { $digits }
empty-cell = { $cell } has no candidate left
empty-house = { $house } has no place for { a-digit }
empty-sum = { $sum } cannot be made up
no-guardian = the tridagon has no guardian left
answers-in-cell = { $cell } is { OR($digits) }
answers-in-house = the { $digit } of { $house } is in { OR($cells) }
answers-guardians = a guardian is true: { OR($guardians) }
answers-base = the exocet's base holds two of { $digits }
