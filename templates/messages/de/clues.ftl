### Thermometers, arrows, dots and the other clues: their rules, and the reasons of steps that use them.

## The rules. $numbers tells whether some clue shows another number than the $usual one, and $dots whether there are any.

rule-bare-cage = Ein Käfig ohne Summe enthält keine Ziffer doppelt.
    .name = Käfige ohne Summe
    .title = Käfige
rule-disjoint-groups = Das gilt auch für jede Gruppe von Feldern, die in ihren Blöcken an derselben Stelle liegen.
    .name = disjunkte Gruppen
    .title = Disjunkte Gruppen
rule-thermometer = Auf einem Thermometer werden die Ziffern von der Kugel zur Spitze größer, keine kommt also doppelt vor.
    .name = Thermometer
    .title = Thermo
rule-arrow = Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis. Sie dürfen sich wiederholen.
    .name = Pfeile
    .title = Pfeil
rule-white-dot = Ein weißer Punkt verbindet Ziffern mit der Differenz 1{ $numbers ->
    [other] {" "}oder der Differenz, die darin steht
   *[usual] {""}
}.
    .name = weiße Punkte
    .title = Kropki
rule-black-dot = Ein schwarzer Punkt verbindet eine Ziffer und ihr Doppeltes{ $numbers ->
    [other] {" "}oder das Vielfache, das darin steht
   *[usual] {""}
}.
    .name = schwarze Punkte
    .title = Kropki
rule-non-consecutive = Felder mit gemeinsamer Kante{ $dots ->
    [some] {" "}und ohne Punkt
   *[none] {""}
} enthalten nie aufeinanderfolgende Ziffern.
    .name = nicht aufeinanderfolgend
    .title = Nicht aufeinanderfolgend
rule-all-black-dots = Alle schwarzen Punkte sind gegeben: Von zwei Nachbarn ohne Punkt ist keiner das { $numbers ->
    [other] gezeigte Vielfache
   *[usual] Doppelte
} des anderen.
    .name = alle schwarzen Punkte gegeben
    .title = Alle schwarzen Punkte
rule-xv = Ein X verbindet Ziffern mit der Summe 10, ein V solche mit der Summe 5.
    .name = X und V
    .title = XV
rule-all-xv = Felder mit gemeinsamer Kante und ohne X oder V ergeben zusammen weder 10 noch 5.
    .name = alle X und V gegeben
    .title = XV
rule-odd = Ein grauer Kreis steht für eine ungerade Ziffer.
    .name = ungerade Felder
    .title = Gerade und ungerade
rule-even = Ein graues Quadrat steht für eine gerade Ziffer.
    .name = gerade Felder
    .title = Gerade und ungerade
rule-minimum = Ein Feld, dessen Zeichen nach innen zeigen, ist kleiner als die Nachbarn auf diesen Seiten.
    .name = Minimum-Felder
    .title = Minimum und Maximum
rule-maximum = Ein Feld, dessen Zeichen nach außen zeigen, ist größer als die Nachbarn auf diesen Seiten.
    .name = Maximum-Felder
    .title = Minimum und Maximum
rule-whispers = Nachbarn auf einer Flüsterlinie (durchgezogen) unterscheiden sich um mindestens { $usual }{ $numbers ->
    [other] {" "}oder die Zahl darauf
   *[usual] {""}
}.
    .name = Flüsterlinien
    .title = Flüsterlinien
rule-renban = Eine Renban-Linie (hohl) enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge, keine doppelt.
    .name = Renban-Linien
    .title = Renban
rule-palindrome = Ein Palindrom (gestrichelt) liest sich von beiden Enden gleich.
    .name = Palindrome
    .title = Palindrom
rule-between-line = Die Ziffern auf einer Linie zwischen zwei Kreisen sind größer als die Ziffer im einen Kreis und kleiner als die im anderen.
    .name = Zwischenlinien
    .title = Zwischenlinien
rule-region-sum-line = Eine Regionssummen-Linie (gepunktet) ergibt auf jedem Abschnitt, der durch einen Block führt, dieselbe Summe.
    .name = Regionssummen-Linien
    .title = Regionssummen
rule-little-killer = Eine Zahl mit Pfeil ist die Summe dieser Diagonale, auf der sich Ziffern wiederholen dürfen.
    .name = Little-Killer-Summen
    .title = Little Killer
rule-sandwich = Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern zwischen der 1 und der { $size } dort.
    .name = Sandwich-Summen
    .title = Sandwich
rule-quadruple = Die vier Felder um einen Kreis enthalten alle Ziffern, die darin stehen.
    .name = Viererhinweise
    .title = Viererhinweise

## One clue: its name in a sentence, the heading of a step, and what it demands. It runs from $first to $last.

clue-thermometer = das Thermometer von { $first } nach { $last }
    .heading = Thermometer
    .rule = Auf dem Thermometer steigen die Ziffern von { $first } bis { $last }.
clue-arrow = der Pfeil von { $first } nach { $last }
    .heading = Pfeil
clue-white-dot = der weiße Punkt zwischen { $first } und { $last }
    .heading = Weißer Punkt
    .rule = Wegen des weißen Punkts unterscheiden sich { $first } und { $last } um { $value }.
clue-black-dot = der schwarze Punkt zwischen { $first } und { $last }
    .heading = Schwarzer Punkt
    .rule = Zwischen { $first } und { $last } liegt ein schwarzer Punkt: Eine Ziffer ist das { $value ->
        [2] Doppelte
       *[other] { $value }-Fache
    } der anderen.
clue-xv = das { $value ->
    [5] V
   *[other] X
} zwischen { $first } und { $last }
    .heading = { $value ->
        [5] V
       *[other] X
    }-Summe
    .rule = Wegen des { $value ->
        [5] V
       *[other] X
    } ergeben { $first } und { $last } zusammen { $value }.
clue-odd = das ungerade Feld { $first }
    .heading = Ungerades Feld
    .rule = { $first } ist als ungerade markiert.
clue-even = das gerade Feld { $first }
    .heading = Gerades Feld
    .rule = { $first } ist als gerade markiert.
clue-minimum = das Minimum in { $first }
    .heading = Minimum
    .rule = { $first } ist ein Minimum, also kleiner als seine Nachbarn.
clue-maximum = das Maximum in { $first }
    .heading = Maximum
    .rule = { $first } ist ein Maximum, also größer als seine Nachbarn.
clue-whispers = die Flüsterlinie von { $first } nach { $last }
    .heading = Flüsterlinie
    .rule = Auf der Flüsterlinie von { $first } nach { $last } unterscheiden sich Nachbarn um mindestens { $value }.
clue-renban = die Renban-Linie von { $first } nach { $last }
    .heading = Renban
    .rule = Die Renban-Linie von { $first } nach { $last } enthält { SPELLED($count) } aufeinanderfolgende Ziffern.
clue-palindrome = das Palindrom von { $first } nach { $last }
    .heading = Palindrom
    .rule = Auf dem Palindrom liegen { $cells } spiegelbildlich und enthalten dieselbe Ziffer.
clue-between-line = die Linie zwischen { $first } und { $last }
    .heading = Zwischenlinie
    .rule = Die Ziffern auf der Linie von { $first } nach { $last } liegen zwischen den Werten dieser beiden Felder.
clue-region-sum-line = die Regionssummen-Linie von { $first } nach { $last }
    .heading = Regionssummen-Linie
clue-little-killer = die { $value }er-Diagonale ab { $first }
    .heading = Little Killer
clue-sandwich = das { $value }er-Sandwich in { $house }
    .heading = Sandwich
    .rule = In { $house } ergeben die Ziffern zwischen der 1 und der { $count } zusammen { $value }.
clue-quadruple = der Kreis zwischen { $first } und { $last }
    .heading = Viererhinweis
    .rule = Die vier Felder von { $first } bis { $last } müssen { $digits } enthalten.

## Clues that are sums. $rest is an equation of the open cells.

clue-means = { COUNT($filled) ->
    [0] {""}
   *[other] Schon gesetzt: { $filled }.{" "}
}{ CAPITAL($clue) } liefert die Gleichung { $rest }.
clue-term = { $times ->
    [1] {""}
   *[other] { $times } ×{" "}
}{ $cell }
adding-clues = { CAPITAL($houses) } { COUNT($houses) ->
    [1] ergibt
   *[other] ergeben
} { $whole }. Davon geht ab: { SERIES($parts) }.
    .sum = { $name } mit { $sum }
    .arrow = { $name }, dessen Linie so viel wie { $circle } ergibt{ $place ->
        [inside] , sodass { $circle } noch einmal zählt
       *[outside] {""}
    }
adding-rest = { COUNT($filled) ->
    [0] {""}
   *[other] Schon gesetzt: { $filled }.{" "}
}Es bleibt { $rest }.
name-clue-sum = { $sum }er-Regel

## What one clue allows its cells. A $side is "least" or "most".

limit-filled = Schon gesetzt: { $filled }.
limit-pairs = Mögliche Paare: { OR($pairs) }.
    .pair = { $low } mit { $high }
limit-beside = { $source } ist { $own }, also kommt für { $cells } nur { OR($digits) } infrage.
limit-partner = Also kommt für { $cells } nur { OR($digits) } infrage.
limit-no-partner = Also { COUNT($cells) ->
    [1] kann
   *[other] können
} { $cells } keine { OR($digits) } sein.
limit-place = { $cell } ist dort das { limit-place.ordinal } von { SPELLED($count) } Feldern und erlaubt daher nur { COUNT($digits) ->
    [1] { $digits }
    [2] { OR($digits) }
    [3] { OR($digits) }
    [4] { OR($digits) }
   *[other] { FIRST($digits) } bis { LAST($digits) }
}.
    .ordinal = { $place }.
    .others = Für die anderen Felder gilt Entsprechendes.
limit-bound = { $source } ist { $side ->
    [exact] {""}
    [most] höchstens{" "}
   *[least] mindestens{" "}
}{ $limit }, also gilt: { $parts }.
    .part = { $cells } { COUNT($cells) ->
        [1] ist
       *[other] sind
    } { $side ->
        [most] höchstens
       *[least] mindestens
    } { $own }
limit-middle = Auf der Linie steht nie eine { OR($digits) }, denn keine Ziffer unterscheidet sich davon um { $gap }.
limit-turns = Hohe und niedrige Ziffern wechseln sich ab. { $source } ist { $side ->
    [low] niedrig
   *[high] hoch
}, also gilt: { $parts }.
    .part = { $cells } { COUNT($cells) ->
        [1] ist
       *[other] sind
    } { $side ->
        [low] niedrig
       *[high] hoch
    } ({ FIRST($digits) } bis { LAST($digits) })
limit-flanked = Wäre { $cell } eine { OR($digits) }, bräuchten { $flanks } dieselbe Ziffer ({ OR($partners) }), doch sie sehen einander.
limit-different = { $different } sind verschieden, also ist { $cell } { $side ->
    [most] höchstens
   *[least] mindestens
} { $own }.
limit-runs = Als Folge kommt also nur { OR($runs) } infrage.
limit-confined = Die { $digits } { COUNT($digits) ->
    [1] muss dort vorkommen und passt
   *[other] müssen dort vorkommen und passen
} nur in { $cells }.
    .all = { COUNT($cells) ->
        [1] Das freie Feld wird
       *[other] Alle freien Felder werden
    } für { $digits } gebraucht.
limit-end = Damit zwischen den Enden Platz für { $count ->
    [1] die Linie
   *[other] { SPELLED($count) } verschiedene Ziffern
} bleibt, muss { $end } eine { OR($digits) } sein.
limit-inside = Zwischen den Enden kann dann nur { OR($digits) } liegen.
limit-lengths = { $sum ->
    [0] Die beiden Ziffern, die das Sandwich begrenzen, stehen also nebeneinander.
   *[other] Die Zahl der Felder im Sandwich ist { OR($lengths) }.
}
limit-fillings = Es bleibt: { SERIES($parts) }.
    .part = { OR($all) } zwischen { $ends }
limit-sum-side = { PLUS($cells) } ist { $side ->
    [most] höchstens
   *[least] mindestens
} { $total }.
    .different = Die { SPELLED(COUNT($cells)) } verschiedenen Ziffern in { $cells } ergeben { $side ->
        [most] höchstens
       *[least] mindestens
    } { $total }.
limit-sum-alone = Also ist { $cells } { $own_side ->
    [most] höchstens
   *[least] mindestens
} { $own }.
limit-sum-cell = { PLUS($others) } ist { $side ->
    [most] höchstens
   *[least] mindestens
} { $rest }, also ist { $cells } { $own_side ->
    [most] höchstens
   *[least] mindestens
} { $own }.
limit-sum-cells = Für jedes der Felder { $cells } ergeben die übrigen auf seiner Seite der Gleichung { $side ->
    [most] höchstens
   *[least] mindestens
} { $rest }, also ist es selbst { $own_side ->
    [most] höchstens
   *[least] mindestens
} { $own }.
limit-heavy = Die anderen Felder lassen für { $term } nur { $least } bis { $most } übrig, also ist { $cell } eine { OR($digits) }.

## A clue and the cells around it. $parts are those of a conclusion.

clue-no-way = Keine mögliche Belegung enthält dann { SERIES($parts) }.
clue-needs = Ohne { a-digit } geht das nicht. Also ist { OR($on) } eine { DIGIT($on) }, und kein Feld, das { COUNT($on) ->
    [1] dieses Feld
    [2] beide
   *[other] sie alle
} sieht, kann eine { DIGIT($on) } sein.
clue-block = { $count ->
    [1] { CAPITAL($victims) } würde
   *[other] Jeder dieser Kandidaten ({ SERIES($parts) }) würde
} { $taken } ausschließen{ $by ->
    [neighbours] , auch wegen der Regel für Nachbarn ohne Zeichen
   *[sight] {""}
}. Dann ließe sich { $clue } nicht füllen.
name-clue-subset = { COUNT($digits) ->
    [2] Paar
   *[other] Tripel
} mit Hinweis{ by-innies }
chain-by-clue = Setzt du { $source }, verbietet { $clue } { SERIES($parts) }.
net-clue-last = { is-on }, wie es { $sum } verlangt{ by-lines }.
empty-clue = { $sum } lässt sich nicht mehr füllen

## Neighbours that no mark joins.

beside = { CAPITAL($source) } schließt { SERIES($parts) } aus, denn { $mark ->
    [dot] dazwischen steht kein Punkt
    [letter] dazwischen steht kein X und kein V
    [none] Nachbarn folgen nie aufeinander
   *[any] dazwischen steht kein Punkt und kein Buchstabe
}.
missing-mark = { $count ->
    [2] So oder so
   *[other] In jedem Fall
} entstünde durch { $victims } ein Regelverstoß: { OR($reasons) }.
unmarked-equal = eine doppelte Ziffer
unmarked-non-consecutive = aufeinanderfolgende Ziffern in Nachbarfeldern
unmarked-all-black-dots = ein fehlender schwarzer Punkt
unmarked-all-xv = ein fehlendes X oder V

## Pages

opening-clues = Die meisten Schritte gehen von einem Hinweis aus, etwa einer Linie oder einem Punkt, der in seinen Feldern nur bestimmte Ziffern zulässt. Davon behält ein Feld die, die es nicht sieht.
stage-clues = Hinweise und Einer
    .houses = { $sum }er-Regel, Hinweise und Einer
limit-reach = Jedes andere Feld unterscheidet sich von { $source } um { $reach ->
    [1] 1
   *[other] 1 bis { $reach }
}.
cell-can-only-be = { $cell } kann nur { OR($digits) } sein.
cells-cannot-be = { $cells } können keine { OR($digits) } sein.
limit-not-an-end = Wäre { $end } eine { OR($digits) }, ließe das andere Ende keinen Platz für { $count ->
    [1] die Linie
   *[other] { SPELLED($count) } verschiedene Ziffern
} dazwischen.
limit-sum-all = { COUNT($others) ->
    [1] Jedes der Felder { $cells } ist
   *[other] Je { SPELLED(COUNT($others)) } der Felder { $cells } ergeben
} { $side ->
    [most] höchstens
   *[least] mindestens
} { $rest }, also ist jedes { $own_side ->
    [most] höchstens
   *[least] mindestens
} { $own }.
line-like = { CAPITAL($clue) } funktioniert wie in Schritt { $step }.
line-all-like = ({ $first }–{ $last }) Für { SPELLED($count) } weitere Hinweise gilt dasselbe wie in Schritt { $step }. Streiche { $digits } aus { $cells }.
