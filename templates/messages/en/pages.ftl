### Titles, headings and legends, and the captions of pictures that are not steps.

walkthrough-title = Sudoku walkthrough
why-title = How { $cell } is settled
choices-title = Every step in this position
hint-title = Hint
position-title = Sudoku
lesson-titled = { $title }: { $name }
mistake-heading = A mistake

step-count = { $count ->
    [1] { $count } step
   *[other] { $count } steps
}
step-range = { $count ->
    [1] Step { $first }
   *[other] Steps { $first } to { $last }
}
step-count-rated = { step-count }, rated { $rating } ({ $band })
puzzle-of-several = Puzzle { $number }, { $subtitle }
band-easy = easy
band-medium = medium
band-hard = hard
band-expert = expert
band-diabolical = diabolical
band-extreme = extreme

picture-of-step = { $name }, picture { $number } of { $count }
leaves-only-singles = { $name }, then only singles
question-heading = Your turn
question = Look before you read on. What can be placed or removed here, and why?
singles-heading = Singles, in this order
singles-to-the-end-heading = Singles to the end
singles = Each small number is the step that fills that cell. In that order, every one is a single.
# In a forum's post, each stands for a run of such steps.
post-basics = basics
post-singles = singles
## A walkthrough in stages

opening-heading = The puzzle
opening-easy = Singles are all that this puzzle takes, so you need no pencil marks.
opening-singles = { $count ->
    [0] It starts without a single, so pencil in the candidates at once.
    [1] One single comes first. Pencil in the candidates after it, at step { $step }.
   *[other] The first { $count } { word-digits } are singles. Pencil in the candidates after them, at step { $step }.
}
opening-single = A single is a { word-digit } with one place left in a row, column or { opening-block }, or a cell with one
    { word-digit } left.
opening-block = { $blocks ->
   *[box] box
    [region] region
}
opening-marked = The steps start from these pencil marks.
opening-sums = Two ideas do most of the work: few sets of { word-digits } make a cage's sum, and each row, column and
    { opening-block } makes { $sum }.
    .marks = Pencil { word-digits } in only where a step works them out, and rub one out when the same { word-digit } is placed in sight of it.
opening-crux = The crux, its hardest move, is step { $step } ({ $name }).
    .unnamed = The crux, its hardest move, is step { $step }.
    .cracks = After it, only singles are left.
    .later = After step { $step }, only singles are left.
opening-unfinished = The steps stop short of a solution, and the last picture says why.

stage-pencil-in = No single is left. Pencil in the candidates, the { word-digits } that each cell can still take, as here.
stage-before = The grid before step { $step }.
stage-after = The grid after step { $step }.
stage-then-singles = { $name }, then { $count ->
        [1] a single
       *[other] singles
    }
stage-digits = Singles: { $digits }
stage-sums = Cages and singles
    .houses = The rule of { $sum }, cages and singles

# A step in one line. $earlier are the steps whose removals it rests on.
line-start = ({ $number }){" "}
line-single = { $digit } in { $cell }: { $reason }{ COUNT($earlier) ->
        [0] {""}
        [1] , after step { $earlier }
       *[other] , after steps { $earlier }
    }.
    .only-place = the only place in { line-house }
    .last-cell = the last cell of { line-house }
    .only-digit = the only { word-digit } left there
    .completes = it completes the { $sum } cage
line-house = { KIND($house) ->
    [region] its region
   *[other] { $house }
}
line-confined = { $name }: in { $house }, { COUNT($digits) ->
        [1] { $digits } fits only in { OR($cells) }
       *[other] { $digits } fit only in { $cells }
    }, { $consequence }.
line-naked = { $name }: { $cells } hold only { $digits }, { $consequence }.
line-so = which leaves none for the rest of { $houses }
    .seen = which leaves none for a cell that sees them all
    .nothing-else = so those cells hold nothing else
line-bond-so = So { $cells } cannot be { $digit }.
line-see = { COUNT($steps) ->
    [1] (See step { $steps }.)
   *[other] (See steps { $steps }.)
}

## The last picture

open-cells = { $count ->
    [1] { $count } cell
   *[other] { $count } cells
}
ending-solved = Every row, column and box now holds each { word-digit } once.
    .heading = Solved
    .variant = The grid is full, and every rule is met.
ending-partial = This is the position after the steps shown, with { open-cells } still { word-open }.
    .heading = The grid so far
ending-stuck = The techniques allowed find nothing more here, with { open-cells } still { word-open }.
    .heading = Stuck
way-on = The next step takes another technique: { $name }.
way-on-several = No technique can finish, though, because the puzzle has more than one solution.
several-causes = A clue may be missing, or it may be a variant with rules of its own.
ending-several = Logic goes no further, because the puzzle has more than one solution. { several-causes }
    .heading = More than one solution
    .few-cells = Two solutions differ in { $cells }: take the first { word-digit } each time, or the second.
    .cell = { $cell } ({ $first } or { $second })
    .many-cells = Two solutions differ in { COUNT($cells) } cells: { $cells }.

## Arc consistency

pruning-title = Arc consistency
pruning-heading = Domains
pruning = Beyond what the filled cells rule out, arc consistency on { $model ->
        [pairs] the { $constraints } not-equal constraints
       *[all-different] the { $constraints } all-different constraints
    }{ $sums ->
        [0] {""}
       *[other] {" "}and the { $sums } sums
    } { $pruned ->
        [0] prunes nothing
       *[other] prunes { $pruned } of { $total } { $total ->
            [1] candidate
           *[other] candidates
        }, crossed out here
    }. Open cells with one value left: { $decided } of { $open }.

## Sheets

sheet-title = Sudoku
sheet-solutions-title = { $title }: solutions
sheet-key-steps-title = { $title }: key steps
sheet-puzzle = { CAPITAL($band) } ({ $rating })
sheet-named-puzzle = { $name }: { sheet-puzzle }
sheet-timed-puzzle = { $label }, { $minutes } min
sheet-solution = Solution
sheet-solution-page = Solution on page { $page }
name-and-date = Name: ______________________________    Date: ______________

## Books

book-puzzle-count = { $count ->
    [1] { $count } puzzle
   *[other] { $count } puzzles
}
book-contents-title = Contents
book-rules-heading = The rules
book-rules = Write a digit in every empty cell. Each puzzle has exactly one solution, and logic alone leads to it.
book-ratings = The number above a puzzle rates its hardest step: the higher, the harder.
book-minutes = The minutes are a rough estimate for a practised player.
book-band-title = { CAPITAL($band) }
book-rules-title = { $rules } { $grid }
book-rules-term = { $title }.
book-lesson-title = Lesson: { $name }
book-solutions-title = Solutions
book-key-steps-title = Key steps

## Legends

legend-names = { $boxes ->
        [0] {""}
       *[other] Boxes are numbered as shown.{" "}
    }{ $cell } is row { $row }, column { $column }.
legend-sees = Cells "see" each other in a row, column or box.
    .variant = Cells "see" each other if they must differ, as in one row.
legend-given = given
legend-entry = filled in
legend-blank = A blank cell can hold any digit that it does not see.
legend-order = A small number beside a digit is the step that fills the cell.
legend-key = key digit (darkest: vital)
legend-placed = place
legend-removed = remove
legend-gone = removed earlier
legend-source = rules out its digit
legend-pattern = in the pattern
legend-pivot = tried in turn
legend-fin = fin, guardian or extra
legend-side = like shapes: all true or all false
legend-of-row = covered by its row
legend-of-column = covered by its column
legend-of-box = covered by its box
legend-covers = the digits that a house covers
legend-supposed = supposed
legend-outer-case = from an earlier picture
legend-on = would be true
legend-one-of = one of these is true
legend-one-of-on = one of these would be true
legend-off = would be false
legend-strong = one end is true
legend-weak = not both are true
legend-forces = leads to
legend-number = see sentence 2
legend-group = taken as one
legend-set = cells taken together
legend-shaded = where to look
legend-conflict = the trouble
legend-in-words = { $cell } is row { $row }, column { $column }.{ $boxes ->
        [0] {""}
       *[other] {" "}Boxes are numbered 1 to { $boxes } in reading order.
    }
frame-shortened = This step goes on in the next frame.

## Web pages

player-previous = Previous
player-next = Next
player-play = Play
player-pause = Pause
player-speed = Speed
player-steps = Steps
player-place = Step { $step } of { $count }
player-keys = The left and right arrow keys move between pictures.
player-needs-scripts = The grid moves only with scripts on. Here are the words of every step.
article-contents = Contents
article-answer = Show the answer

## Descriptions, for those who cannot see a picture

description-page = Page { $number } of { $count }
description-animation = An animation in { $count } pictures.
description-player = The grid at the step described beside it.
description-figure = The grid that the caption describes.
ending-gave-up = The search for further steps was given up here, with { open-cells } still open. What is left would take more cases than anyone could read.
    .heading = Given up
## The review of a game

review-wrong-digit = Your first mistake was the { $digit } in { $cell }.
review-wrong-removal = Your first mistake was to cross out the { $digit } in { $cell }.
review-clash = It clashes with { $other }.
review-too-early = No short argument settled that cell yet, so it was too early to decide it.
review-settled = You had already settled that, and rightly.
review-guess = The { $digit } in { $cell } was right, but nothing easy led to it.
review-needed = The way on there was: { $name }.
review-hint = You took a hint.
    .technique = You took a hint. The way on was: { $name }.
legend-supplied = filled in for you
book-hint-page = Hints on page { $page }
book-classic-title = Classic Sudoku
book-hints = Hints
    .how = Each puzzle has three hints for its hardest point. Read one, and try again before you read the next.
    .where = First hints: where to look
    .what = Second hints: what to look for
    .result = Third hints: what follows
    .terms = The words in these hints
    .when = Easier steps fill { $count ->
        [1] { $count } cell
       *[other] { $count } cells
    } first.
    .step = { $name }: { $conclusion }
