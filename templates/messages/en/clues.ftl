### Thermometers, arrows, dots and the other clues: their rules, and the reasons of steps that use them.

## The rules. $numbers tells whether some clue shows another number than the $usual one, and $dots whether there are any.

rule-bare-cage = A cage without a sum has no digit twice.
    .name = cages without a sum
    .title = Cages
rule-disjoint-groups = So does each group of the cells that lie in the same place of their boxes.
    .name = disjoint groups
    .title = Disjoint groups
rule-thermometer = Digits rise along a thermometer from its bulb, in steps of any size.
    .name = thermometers
    .title = Thermo
rule-arrow = The digits on an arrow add up to the number in its circle. They may repeat where the other rules allow.
    .name = arrows
    .title = Arrow
rule-white-dot = A white dot joins digits that differ by 1{ $numbers ->
    [other] , or by the number in it
   *[usual] {""}
}.
    .name = white dots
    .title = Kropki
rule-black-dot = A black dot joins a digit and its double{ $numbers ->
    [other] , or the multiple that it shows
   *[usual] {""}
}.
    .name = black dots
    .title = Kropki
rule-non-consecutive = Cells that share an edge{ $dots ->
    [some] , with no dot between them,
   *[none] {""}
} do not differ by 1.
    .name = non-consecutive
    .title = Non-consecutive
rule-all-black-dots = With no dot between two neighbours, { $numbers ->
    [other] they are in no ratio that a black dot shows
   *[usual] neither is double the other
}.
    .name = all black dots given
    .title = All black dots
rule-xv = An X joins digits that add up to 10, and a V digits that add up to 5.
    .name = X and V
    .title = XV
rule-all-xv = Cells that share an edge and have no X or V make neither 10 nor 5.
    .name = every X and V given
    .title = XV
rule-odd = A grey disc marks an odd digit.
    .name = odd cells
    .title = Odd and even
rule-even = A grey square marks an even digit.
    .name = even cells
    .title = Odd and even
rule-minimum = A cell whose signs point inwards is below the neighbours on those sides.
    .name = minimum cells
    .title = Minimum and maximum
rule-maximum = A cell whose signs point outwards is above the neighbours on those sides.
    .name = maximum cells
    .title = Minimum and maximum
rule-whispers = Neighbours on a whisper (a solid line) differ by at least { $usual }{ $numbers ->
    [other] , or the number on it
   *[usual] {""}
}.
    .name = German whispers
    .title = Whispers
rule-renban = A renban (a hollow line) holds consecutive digits in any order, none twice.
    .name = renban lines
    .title = Renban
rule-palindrome = A palindrome (a dashed line) reads the same from both ends.
    .name = palindromes
    .title = Palindrome
rule-between-line = The digits on a line between two circles lie strictly between those in the circles.
    .name = between lines
    .title = Between lines
rule-region-sum-line = A region sum line (dotted) makes the same sum each time that it passes through a box.
    .name = region sum lines
    .title = Region sums
rule-little-killer = A number with an arrow is the sum of that diagonal, whose digits may repeat.
    .name = little killer sums
    .title = Little killer
rule-sandwich = A number beside a row or column is the sum of the digits between its 1 and its { $size }.
    .name = sandwich sums
    .title = Sandwich
rule-quadruple = The four cells around a circle hold all the digits in it.
    .name = quadruples
    .title = Quadruple

## One clue: its name in a sentence, the heading of a step, and what it demands. It runs from $first to $last.

clue-thermometer = the thermometer from { $first } to { $last }
    .heading = Thermometer
    .rule = The thermometer rises from { $first } to { $last }.
clue-arrow = the arrow from { $first } to { $last }
    .heading = Arrow
clue-white-dot = the white dot between { $first } and { $last }
    .heading = White dot
    .rule = By their white dot, { $first } and { $last } differ by { $value }.
clue-black-dot = the black dot between { $first } and { $last }
    .heading = Black dot
    .rule = By their black dot, one of { $first } and { $last } is { $value ->
        [2] double
       *[other] { SPELLED($value) } times
    } the other.
clue-xv = the { $value ->
    [5] V
   *[other] X
} between { $first } and { $last }
    .heading = { $value ->
        [5] V
       *[other] X
    } sum
    .rule = By their { $value ->
        [5] V
       *[other] X
    }, { $first } and { $last } make { $value }.
clue-odd = the odd cell { $first }
    .heading = Odd cell
    .rule = { $first } is marked as odd.
clue-even = the even cell { $first }
    .heading = Even cell
    .rule = { $first } is marked as even.
clue-minimum = the minimum in { $first }
    .heading = Minimum
    .rule = { $first } is a minimum, below its neighbours.
clue-maximum = the maximum in { $first }
    .heading = Maximum
    .rule = { $first } is a maximum, above its neighbours.
clue-whispers = the whisper from { $first } to { $last }
    .heading = Whisper
    .rule = From { $first } to { $last }, neighbours on the whisper are at least { $value } apart.
clue-renban = the renban from { $first } to { $last }
    .heading = Renban
    .rule = The renban from { $first } to { $last } holds { SPELLED($count) } consecutive digits.
clue-palindrome = the palindrome from { $first } to { $last }
    .heading = Palindrome
    .rule = On the palindrome, { $cells } mirror each other and are the same.
clue-between-line = the line between { $first } and { $last }
    .heading = Between line
    .rule = The digits on the line from { $first } to { $last } lie between those two.
clue-region-sum-line = the region sum line from { $first } to { $last }
    .heading = Region sum line
clue-little-killer = the { $value } diagonal from { $first }
    .heading = Little killer
clue-sandwich = the { $value } sandwich in { $house }
    .heading = Sandwich
    .rule = In { $house }, the digits between the 1 and the { $count } make { $value }.
clue-quadruple = the circle between { $first } and { $last }
    .heading = Quadruple
    .rule = The square from { $first } to { $last } must hold { $digits }.

## Clues that are sums. $rest is an equation of the open cells.

clue-means = { COUNT($filled) ->
    [0] { CAPITAL($clue) }
   *[other] With { $filled }, { $clue }
} means { $rest }.
clue-term = { $times ->
    [1] {""}
   *[other] { $times } ×{" "}
}{ $cell }
adding-clues = { CAPITAL($houses) } { COUNT($houses) ->
    [1] makes
   *[other] make
} { $whole }. Take away { SERIES($parts) }.
    .sum = { $name }, which makes { $sum }
    .arrow = { $name }, whose line makes as much as { $circle }{ $place ->
        [inside] , so that { $circle } counts once more
       *[outside] {""}
    }
adding-rest = { COUNT($filled) ->
    [0] That
   *[other] With { $filled }, that
} leaves { $rest }.
name-clue-sum = Rule of { $sum }

## What one clue allows its cells. A $side is "least" or "most".

limit-filled = It has { $filled }.
limit-pairs = The pair is { OR($pairs) }.
    .pair = { $low } with { $high }
limit-beside = { $source } is { $own }, so { $cells } { COUNT($cells) ->
    [1] is
   *[other] are
} { OR($digits) }.
limit-partner = So { $cells } { COUNT($cells) ->
    [1] is
   *[other] are
} { OR($digits) }.
limit-no-partner = So { $cells } cannot be { OR($digits) }.
limit-place = { $cell } is { limit-place.ordinal } of { SPELLED($count) } on it, so it is { COUNT($digits) ->
    [1] { $digits }
    [2] { OR($digits) }
    [3] { OR($digits) }
    [4] { OR($digits) }
   *[other] { FIRST($digits) } to { LAST($digits) }
}.
    .ordinal = { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
       *[other] ninth
    }
    .others = Its other cells are limited in the same way.
limit-bound = { $source } is { $side ->
    [exact] {""}
    [most] at most{" "}
   *[least] at least{" "}
}{ $limit }, so { $parts }.
    .part = { $cells } { COUNT($cells) ->
        [1] is
       *[other] are
    } { $side ->
        [most] at most
       *[least] at least
    } { $own }
limit-middle = No digit is { SPELLED($gap) } away from { OR($digits) }, so a whisper never has one.
limit-turns = High and low take turns. { $source } is { $side ->
    [low] low
   *[high] high
}, so { $parts }.
    .part = { $cells } { COUNT($cells) ->
        [1] is
       *[other] are
    } { $side ->
        [low] low
       *[high] high
    } ({ FIRST($digits) } to { LAST($digits) })
limit-flanked = If { $cell } were { OR($digits) }, { $flanks } would need the same digit ({ OR($partners) }), but they see each other.
limit-different = { $different } differ, so { $cell } is { $side ->
    [most] at most
   *[least] at least
} { $own }.
limit-runs = So the line is { OR($runs) }.
limit-confined = It needs { $digits }, which { COUNT($digits) ->
    [1] fits
   *[other] fit
} only in { $cells }.
    .all = The { COUNT($cells) ->
        [1] open cell is
       *[other] open cells are all
    } needed for { $digits }.
limit-end = To leave room for { $count ->
    [1] the line
   *[other] { SPELLED($count) } different digits
} between the ends, { $end } must be { OR($digits) }.
limit-inside = Only { OR($digits) } can then lie between the ends.
limit-lengths = { $sum ->
    [0] So those two stand side by side.
   *[other] The number of cells between them is { OR($lengths) }.
}
limit-fillings = That leaves { SERIES($parts) }.
    .part = { OR($all) } between { $ends }
limit-sum-side = { PLUS($cells) } is { $side ->
    [most] at most
   *[least] at least
} { $total }.
    .different = The { SPELLED(COUNT($cells)) } different digits in { $cells } make { $side ->
        [most] at most
       *[least] at least
    } { $total }.
limit-sum-alone = So { $cells } is { $own } or { $own_side ->
    [most] less
   *[least] more
}.
limit-sum-cell = { PLUS($others) } is { $side ->
    [most] at most
   *[least] at least
} { $rest }, so { $cells } is { $own_side ->
    [most] at most
   *[least] at least
} { $own }.
limit-sum-cells = For each of { $cells }, the other cells on its side of the sum are { $side ->
    [most] at most
   *[least] at least
} { $rest }, so it is { $own_side ->
    [most] at most
   *[least] at least
} { $own }.
limit-heavy = The other cells leave { $least } to { $most } for { $term }, so { $cell } is { OR($digits) }.

## A clue and the cells around it. $parts are those of a conclusion.

clue-no-way = Then no way to fill it has { SERIES($parts) }.
clue-needs = There is no way to fill it without { a-digit }. So { is-on }, and no cell that sees { COUNT($on) ->
    [1] it
    [2] both
   *[other] them all
} can be.
clue-block = Suppose that { $count ->
    [1] { $victims } is true
   *[other] one of these is true: { SERIES($parts) }
}. That rules out { $taken }{ $by ->
    [neighbours] , given the rule for unmarked neighbours
   *[sight] {""}
}. Then { $clue } cannot be filled.
name-clue-subset = { COUNT($digits) ->
    [2] Pair
   *[other] Triple
} with a clue{ by-innies }
chain-by-clue = With { $source }, { $clue } rules out { SERIES($parts) }.
net-clue-last = { is-on }, as { $sum } demands{ by-lines }.
empty-clue = { $sum } cannot be filled

## Neighbours that no mark joins.

beside = { CAPITAL($source) } rules out { SERIES($parts) }, as { $mark ->
    [dot] no dot joins them
    [letter] no X or V joins them
    [none] neighbours are never consecutive
   *[any] no dot or letter joins them
}.
missing-mark = { $count ->
    [2] Either way
   *[other] In each case
}, { $victims } would { OR($reasons) }.
unmarked-equal = clash with it
unmarked-non-consecutive = be a consecutive neighbour
unmarked-all-black-dots = need a black dot beside it
unmarked-all-xv = need an X or a V beside it

## Pages

opening-clues = Most steps start from a clue, such as a line or a dot, which leaves its cells only some of the digits. Of those, a cell keeps the ones that it does not see.
stage-clues = Clues and singles
    .houses = The rule of { $sum }, clues and singles
limit-reach = Each of the others differs from { $source } by { $reach ->
    [1] 1
   *[other] 1 to { $reach }
}.
cell-can-only-be = { $cell } is down to { OR($digits) }.
cells-cannot-be = { $cells } cannot be { OR($digits) }.
limit-not-an-end = If { $end } were { OR($digits) }, the other end could not leave room for { $count ->
    [1] the line
   *[other] { SPELLED($count) } different digits
} between them.
limit-sum-all = { COUNT($others) ->
    [1] Either of { $cells } is
   *[other] Any { SPELLED(COUNT($others)) } of { $cells } make
} { $side ->
    [most] at most
   *[least] at least
} { $rest }, so each is { $own_side ->
    [most] at most
   *[least] at least
} { $own }.
line-like = { CAPITAL($clue) } goes like step { $step }.
line-all-like = ({ $first }–{ $last }) { CAPITAL(SPELLED($count)) } more clues go like step { $step }. Remove { $digits } from { $cells }.
