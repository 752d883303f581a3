### Titles, headings and legends, and the captions of pictures that are not steps.

walkthrough-title = Sudoku-Lösungsweg
why-title = So wird { $cell } gelöst
choices-title = Alle Schritte in dieser Stellung
hint-title = Tipp
position-title = Sudoku
lesson-titled = { $title }: { $name }
mistake-heading = Ein Fehler

step-count = { $count ->
    [1] { $count } Schritt
   *[other] { $count } Schritte
}
step-range = { $count ->
    [1] Schritt { $first }
   *[other] Schritte { $first } bis { $last }
}
step-count-rated = { step-count }, Schwierigkeit { $rating } ({ $band })
puzzle-of-several = Rätsel { $number }, { $subtitle }
band-easy = leicht
band-medium = mittel
band-hard = schwer
band-expert = sehr schwer
band-diabolical = teuflisch
band-extreme = extrem

picture-of-step = { $name }, Bild { $number } von { $count }
leaves-only-singles = { $name }, danach nur noch Einer
question-heading = Du bist dran
question = Überlege, bevor du weiterliest: Was lässt sich hier setzen oder streichen, und warum?
singles-heading = Einer, in dieser Reihenfolge
singles-to-the-end-heading = Einer bis zum Schluss
singles = Jede kleine Zahl nennt den Schritt, der das Feld füllt. In dieser Reihenfolge ist jeder Schritt ein Einer.
post-basics = Grundtechniken
post-singles = Einer
## A walkthrough in stages

opening-heading = Das Rätsel
opening-easy = Für dieses Rätsel reichen Einer, du brauchst also keine Notizen.
opening-singles = { $count ->
    [0] Am Anfang gibt es keinen Einer, notiere also gleich die Kandidaten.
    [1] Zuerst kommt ein Einer. Kandidaten notierst du erst danach, bei Schritt { $step }.
   *[other] Die ersten { $count } { word-digits } sind Einer. Kandidaten notierst du erst danach, bei Schritt { $step }.
}
opening-single = Ein Einer liegt vor, wenn eine { word-digit } in einer Zeile, einer Spalte oder { $blocks ->
       *[box] einem Block
        [region] einer Region
    } nur noch einen Platz hat oder wenn in ein Feld nur noch eine { word-digit } passt.
opening-block = { $blocks ->
   *[box] jeder Block
    [region] jede Region
}
opening-marked = Die Schritte gehen von diesen Notizen aus.
opening-sums = Zwei Überlegungen bringen dich am weitesten: Für die Summe eines Käfigs gibt es nur wenige Kombinationen, und jede
    Zeile, jede Spalte und { opening-block } hat die Summe { $sum }.
    .marks = Notiere Kandidaten nur dort, wo ein Schritt sie liefert. Streiche einen Kandidaten, sobald dieselbe { word-digit } in einem Feld steht, das er sieht.
opening-crux = Der Knackpunkt, also die schwerste Stelle, ist Schritt { $step } ({ $name }).
    .unnamed = Der Knackpunkt, also die schwerste Stelle, ist Schritt { $step }.
    .cracks = Danach folgen nur noch Einer.
    .later = Nach Schritt { $step } folgen nur noch Einer.
opening-unfinished = Die Schritte enden vor der Lösung, und das letzte Bild sagt, warum.

stage-pencil-in = Hier gibt es keinen Einer. Notiere jetzt wie abgebildet die Kandidaten, also für jedes Feld die { word-digits }, die dort noch möglich sind.
stage-before = Das Gitter vor Schritt { $step }.
stage-after = Das Gitter nach Schritt { $step }.
stage-then-singles = { $name }, dann { $count ->
        [1] ein Einer
       *[other] Einer
    }
stage-digits = Einer: { $digits }
stage-sums = Käfige und Einer
    .houses = { $sum }er-Regel, Käfige und Einer

line-start = ({ $number }){" "}
line-single = { $digit } in { $cell }: { $reason }{ COUNT($earlier) ->
        [0] {""}
       *[other] {" "}(wegen Schritt { $earlier })
    }.
    .only-place = einziger Platz in { line-house }
    .last-cell = letztes { word-open }es Feld in { line-house }
    .only-digit = einzige noch mögliche { word-digit }
    .completes = letztes { word-open }es Feld im { $sum }er-Käfig
line-house = { KIND($house) ->
    [region] der Region
   *[other] { $house }
}
line-confined = { $name }: In { $house } { COUNT($digits) ->
        [1] passt die { $digits } nur in { OR($cells) }
       *[other] passen { $digits } nur in { $cells }
    }, { $consequence }.
line-naked = { $name }: { $cells } können nur { $digits } enthalten, { $consequence }.
line-so = also ist dafür im Rest von { $houses } kein Platz
    .seen = also ist dafür in keinem Feld Platz, das alle diese Felder sieht
    .nothing-else = also kann dort nichts anderes stehen
line-bond-so = Also passt die { $digit } nicht in { $cells }.
line-see = (Siehe Schritt { $steps }.)

## The last picture

open-cells = { $count ->
    [1] { $count } Feld
   *[other] { $count } Felder
}
ending-solved = Jede Zeile, jede Spalte und jeder Block enthält nun jede { word-digit } einmal.
    .heading = Gelöst
    .variant = Das Gitter ist voll, und alle Regeln sind erfüllt.
ending-partial = Das ist die Stellung nach den gezeigten Schritten. Noch frei: { open-cells }.
    .heading = Der Zwischenstand
ending-stuck = Mit den erlaubten Techniken geht es hier nicht weiter. Noch frei: { open-cells }.
    .heading = Festgefahren
way-on = Der nächste Schritt braucht eine andere Technik: { $name }.
way-on-several = Zum Ziel führt aber keine Technik, denn das Rätsel hat mehr als eine Lösung.
several-causes = Vielleicht fehlt eine Vorgabe, oder es ist eine Variante mit eigenen Regeln.
ending-several = Mit Logik geht es nicht weiter, denn das Rätsel hat mehr als eine Lösung. { several-causes }
    .heading = Mehr als eine Lösung
    .few-cells = Zwei Lösungen unterscheiden sich in { $cells }: Nimm überall die erste { word-digit } oder überall die zweite.
    .cell = { $cell } ({ $first } oder { $second })
    .many-cells = Zwei Lösungen unterscheiden sich in { COUNT($cells) } Feldern: { $cells }.

## Arc consistency

pruning-title = Kantenkonsistenz
pruning-heading = Wertebereiche
pruning = Über das hinaus, was die gefüllten Felder ausschließen, streicht Kantenkonsistenz auf { $model ->
        [pairs] den { $constraints } Ungleich-Constraints
       *[all-different] den { $constraints } Alldifferent-Constraints
    }{ $sums ->
        [0] {""}
       *[other] {" "}und den { $sums } Summen
    } { $pruned ->
        [0] nichts
       *[other] { $pruned } von { $total } Kandidaten (hier durchgestrichen)
    }. Freie Felder mit nur noch einem Wert: { $decided } von { $open }.

## Sheets

sheet-title = Sudoku
sheet-solutions-title = { $title }: Lösungen
sheet-key-steps-title = { $title }: Schlüsselschritte
sheet-puzzle = { CAPITAL($band) } ({ $rating })
sheet-named-puzzle = { $name }: { sheet-puzzle }
sheet-timed-puzzle = { $label }, { $minutes } Min.
sheet-solution = Lösung
sheet-solution-page = Lösung auf Seite { $page }
name-and-date = Name: ______________________________    Datum: ______________

## Books

book-puzzle-count = { $count } Rätsel
book-contents-title = Inhalt
book-rules-heading = Die Regeln
book-rules = Schreibe in jedes leere Feld eine Ziffer. Jedes Rätsel hat genau eine Lösung, und du findest sie allein mit
    Logik.
book-ratings = Die Zahl über einem Rätsel gibt an, wie schwer sein schwerster Schritt ist: je höher, desto schwerer.
book-minutes = Die Zeitangaben sind eine grobe Schätzung für Geübte.
book-band-title = { CAPITAL($band) }
book-rules-title = { $grid }: { $rules }
book-rules-term = { $title }.
book-lesson-title = Lektion: { $name }
book-solutions-title = Lösungen
book-key-steps-title = Schlüsselschritte

## Legends

legend-names = { $boxes ->
        [0] {""}
       *[other] Blocknummern wie gezeigt.{" "}
    }{ $cell } ist Zeile { $row }, Spalte { $column }.
legend-sees = Felder „sehen“ sich in Zeile, Spalte oder Block.
    .variant = Felder „sehen“ sich, wenn sie verschieden sein müssen.
legend-given = Vorgabe
legend-entry = früher gesetzt
legend-blank = In ein leeres Feld passt jede Ziffer, die es nicht sieht.
legend-order = Eine kleine Zahl nennt den Schritt, der das Feld füllt.
legend-key = Schlüsselziffer (am dunkelsten: nötig)
legend-placed = setzen
legend-removed = streichen
legend-gone = früher gestrichen
legend-source = schließt diese Ziffer aus
legend-pattern = Teil des Musters
legend-pivot = bestimmt die Fälle
legend-fin = Flosse, Wächter, Zusatz
legend-side = gleiche Form: alle wahr oder alle falsch
legend-of-row = von der Zeile gedeckt
legend-of-column = von der Spalte gedeckt
legend-of-box = vom Block gedeckt
legend-covers = Ziffern, die ein Haus deckt
legend-supposed = angenommen
legend-outer-case = aus früherem Bild
legend-on = wäre wahr
legend-one-of = einer davon ist wahr
legend-one-of-on = einer davon wäre wahr
legend-off = wäre falsch
legend-strong = ein Ende ist wahr
legend-weak = nicht beide wahr
legend-forces = führt zu
legend-number = siehe Satz 2
legend-group = zählt als eins
legend-set = Felder einer Menge
legend-shaded = hier hinsehen
legend-conflict = der Konflikt
legend-in-words = { $cell } ist Zeile { $row }, Spalte { $column }.{ $boxes ->
        [0] {""}
       *[other] {" "}Die Blöcke sind in Leserichtung von 1 bis { $boxes } nummeriert.
    }
frame-shortened = Dieser Schritt geht im nächsten Bild weiter.

## Web pages

player-previous = Zurück
player-next = Weiter
player-play = Abspielen
player-pause = Pause
player-speed = Tempo
player-steps = Schritte
player-place = Schritt { $step } von { $count }
player-keys = Mit den Pfeiltasten links und rechts wechselst du das Bild.
player-needs-scripts = Das Gitter bewegt sich nur, wenn Skripte erlaubt sind. Hier steht der Text aller Schritte.
article-contents = Inhalt
article-answer = Lösung zeigen

## Descriptions, for those who cannot see a picture

description-page = Seite { $number } von { $count }
description-animation = Eine Animation aus { $count } Bildern.
description-player = Das Gitter bei dem Schritt, der daneben beschrieben ist.
description-figure = Das Gitter, das die Bildunterschrift beschreibt.
ending-gave-up = Die Suche nach weiteren Schritten wurde hier abgebrochen. Noch frei: { open-cells }. Für den Rest wären mehr Fälle nötig, als man lesen könnte.
    .heading = Aufgegeben
## The review of a game

review-wrong-digit = Dein erster Fehler war die { $digit } in { $cell }.
review-wrong-removal = Dein erster Fehler war, die { $digit } in { $cell } zu streichen.
review-clash = Dagegen spricht { $other }.
review-too-early = Dieses Feld ließ sich noch nicht mit wenigen Schritten herleiten; es war zu früh dafür.
review-settled = Das hattest du schon richtig entschieden.
review-guess = Die { $digit } in { $cell } war richtig, ließ sich aber nicht auf einfachem Weg herleiten.
review-needed = Weiter ging es dort mit: { $name }.
review-hint = Du hast einen Tipp genommen.
    .technique = Du hast einen Tipp genommen. Weiter ging es mit: { $name }.
legend-supplied = für dich gesetzt
book-hint-page = Tipps auf Seite { $page }
book-classic-title = Klassisches Sudoku
book-hints = Tipps
    .how = Zu jedem Rätsel gibt es drei Tipps für seine schwerste Stelle. Lies einen und versuche es noch einmal, bevor du den nächsten liest.
    .where = Erste Tipps: wo du suchen musst
    .what = Zweite Tipps: wonach du suchen musst
    .result = Dritte Tipps: was daraus folgt
    .terms = Die Begriffe in diesen Tipps
    .when = Vorher füllst du { $count ->
        [1] { $count } Feld
       *[other] { $count } Felder
    } mit leichteren Schritten.
    .step = { $name }: { $conclusion }
