### The reasons and conclusions of steps.

conclusion-remove = Streiche { SERIES($parts) }.
    .part = { $digits } aus { $cells }
conclusion-place = Setze { SERIES($parts) }.
    .part = { $digits } in { $cells }
conclusion-keep = Behalte nur { SERIES($parts) }.
    .part = { $digits } in { $cells }

earlier-step = In Schritt { $number } gestrichen: { SERIES($parts) }.
earlier-work = Schon früher gestrichen: { SERIES($parts) }.

bond = { COUNT($cells) ->
        [1] { $cells } liegt
       *[other] { $cells } liegen
    } { $bond ->
       *[cage] im selben Käfig wie { $cell }
        [knight] einen Springerzug von { $cell } entfernt
        [king] einen Königszug von { $cell } entfernt
        [thermometer] auf demselben Thermometer wie { $cell }
        [renban] auf derselben Renban-Linie wie { $cell }
    }.
bond-in-house = { $cells } liegen gemeinsam in { $house }.

## Singles

full-house = { $cell } ist das letzte { word-open }e Feld in { $house }, und dort fehlt nur noch die { $digit }.

naked-single-look = Sieh dir { $cell } an.
naked-single-house = { KIND($house) ->
        [row] Seine
        [column] Seine
        [region] Seine
        [diagonal] Seine
        [group] Seine
       *[box] Sein
    } { kind-of-house } schließt { $digits } aus.
naked-single-bond = { $bond ->
   *[cage] Sein Käfig schließt { $digits } aus.
    [knight] Per Springerzug sieht es { $sources }.
    [king] Per Königszug sieht es { $sources }.
    [thermometer] Sein Thermometer enthält schon { $sources }.
    [renban] Seine Renban-Linie enthält schon { $sources }.
}
naked-single-left = Es bleibt nur die { $digit }.

hidden-single-need = In { $house } fehlt noch { a-digit }.
hidden-single-alone = Dort ist nur ein Feld frei.
hidden-single-hatched = { sources-rule-out } alle { word-open }en Felder bis auf eines aus.
hidden-single-left = So bleibt nur ein Feld.
hidden-single-rest-hatched = { sources-rule-out } alle übrigen { word-open }en Felder bis auf eines aus.
sources-rule-out = { COUNT($sources) ->
    [1] Die { DIGIT($sources) } in { $sources } schließt
   *[other] Die { DIGIT($sources) }en in { $sources } schließen
}

## Intersections and subsets

intersection-places = In { $base } passt die { $digit } nur in { OR($cells) }.
intersection-result = { COUNT($cells) ->
    [2] So oder so landet sie in { $house } und kann dort in keinem anderen Feld stehen.
   *[other] In jedem Fall landet sie in { $house } und kann dort in keinem anderen Feld stehen.
}
intersection-seen = { $victims } { COUNT($victims) ->
        [1] sieht
       *[other] sehen
    } { COUNT($cells) ->
        [2] beide
       *[other] alle diese
    } Felder, also kann sie dort nicht stehen.
name-pointing = { COUNT($cells) ->
    [2] Zeigendes Paar
    [3] Zeigendes Tripel
   *[other] Zeigende Kandidaten
}
name-common-peer = Gemeinsamer Nachbar
name-claiming = Linien-Reduktion

naked-subset-seen = In { $house } kommen für { $cells } zusammen nur { $digits } infrage. Sie verbrauchen
    { all-of-the-subset } { word-digits }, also kann kein Feld, das { COUNT($cells) ->
        [2] beide
       *[other] sie alle
    } sieht, eine davon enthalten.
naked-subset = Für { $cells } kommen zusammen nur { $digits } infrage. Die { SPELLED(COUNT($cells)) } Felder verbrauchen
    { all-of-the-subset } { word-digits }, also kann kein anderes Feld in { OR($houses) } eine davon enthalten.
hidden-subset = In { $house } passen die { word-digits } { $digits } nur in { $cells }. Die { SPELLED(COUNT($digits)) } { word-digits }
    brauchen { all-of-the-subset } Felder, für andere ist dort also kein Platz.
all-of-the-subset = { COUNT($cells) ->
    [2] beide
   *[other] alle { SPELLED(COUNT($cells)) }
}

## The law of leftovers

leftovers = { COUNT($lines) ->
    [1] { CAPITAL($lines) } enthält jede { word-digit } einmal, { $regions } ebenso.
   *[other] { CAPITAL($lines) } enthalten jede { word-digit } { SPELLED(COUNT($lines)) }mal, { $regions } ebenso.
}
leftovers-cells = Beide Bereiche haben alle Felder gemeinsam, bis auf { $innies } innerhalb von { $lines } und
    { $outies } außerhalb. Diese Reste enthalten also { COUNT($innies) ->
        [1] dieselbe { word-digit }
       *[other] dieselben { word-digits }
    }.
leftovers-lack = { COUNT($own) ->
    [1] { $own } kann keine { OR($digits) } sein, also auch { $other } nicht.
   *[other] In { $own } ist kein Platz für { OR($digits) }, also auch nicht in { $other }.
}
leftovers-repeat = Die { DIGIT($sources) } in { OR($sources) } muss also auch in { OR($own) } stehen{ COUNT($own) ->
        [1] {""}
       *[other] , und dort passt sie nur in { OR($on) }
    }.{ COUNT($on) ->
        [1] {""}
       *[other] {" "}Kein Feld, das alle diese Plätze sieht, kann eine { DIGIT($on) } sein.
    }

## Sums

sum-equation = { PLUS($added) }{ COUNT($subtracted) ->
    [0] {" "}= { $amount }
   *[other] { $sign ->
        [more] {" "}= { PLUS($subtracted) } + { $amount }
        [less] {" "}+ { $amount } = { PLUS($subtracted) }
       *[equal] {" "}= { PLUS($subtracted) }
    }
}
sum-in-words = { COUNT($subtracted) ->
    [0] { COUNT($added) ->
        [1] ist
       *[other] ergeben
    } { $added } { COUNT($added) ->
        [1] eine
       *[other] zusammen
    } { $amount }
   *[other] ist { PLUS($added) } { $sign ->
        [more] um { $amount } größer als
        [less] um { $amount } kleiner als
       *[equal] gleich
    } { PLUS($subtracted) }
}
sum-others = { PLUS($added) }{ COUNT($subtracted) ->
    [0] {""}
   *[other] {" "}– { MINUS($subtracted) }
}
sum-name = die Summe von { $cells }

cage-single = { COUNT($digits) ->
    [0] { CAPITAL($cage) } besteht aus nur einem Feld, dort steht also die Summe selbst.
   *[other] { CAPITAL($cage) } hat nur noch ein { word-open }es Feld: { $cell }. Dafür bleibt { $sum } – { MINUS($digits) } = { $digit }.
}
cage-empty = { CAPITAL($cage) } liefert die Gleichung { $rest }.
cage-begun = { CAPITAL($cage) } enthält schon die { $digits }, also gilt { $rest }.
cage-look = Hier hilft { $cage } weiter.
cage-ways = { CAPITAL($cage) } hat { SPELLED(COUNT($cells)) } Felder. Das geht nur mit { OR($all) }.
sum-sees = { COUNT($cells) ->
        [1] { $cells } sieht
        [2] Beide Felder sehen
       *[other] Alle Felder sehen
    } { $sources }.
    .digit = { a-digit } ({ $sources })
sum-lacks = { COUNT($cells) ->
        [1] In { $cells } passt keine { OR($digits) } mehr
        [2] In keines der beiden Felder passt noch eine { OR($digits) }
       *[other] In keines der Felder passt noch eine { OR($digits) }
    }.

combinations = { COUNT($all) ->
    [1] Das geht nur mit { $all }.
   *[other] Das geht mit { OR($all) }.
}
combinations-crowded = Die { word-digits } { $digits } müssten sich { $places } teilen, also scheidet { $failed } aus.
combinations-left = Übrig bleibt nur { OR($all) }.
sum-bound = { $others } ist { $side ->
       *[least] mindestens
        [most] höchstens
    } { $limit }, also ist { $cell } { $own_side ->
       *[least] mindestens
        [most] höchstens
    } { $own }.
sum-gap = Wäre { $cell } eine { OR($digits) }, müsste { $others } gleich { OR($amounts) } sein, und das geben die { word-digits },
    die dort passen, nicht her.
sum-repeats = Wäre { $cell } eine { OR($digits) }, müsste { $others } gleich { OR($amounts) } sein, und dazu bräuchte es
    dieselbe { word-digit } noch einmal.
sum-partner-is = Also ist { $cell } eine { OR($digits) }.
sum-partner-is-not = Also kann { $cell } keine { OR($digits) } sein.
sum-layouts = Also sind { $cells } der Reihe nach { OR($all) }.

adding-cages = { COUNT($sums) ->
    [0] In { $houses } wird kein Käfig mitgezählt.
    [1] Der Käfig { adding-cages.place } ergibt { $total }.
   *[other] Die Käfige { adding-cages.place } ergeben { PLUS($sums) } = { $total }.
}
    .place = { COUNT($outies) ->
        [0] innerhalb von { $houses }
       *[other] in { $houses } (samt { $outies } außerhalb)
    }
adding-innies = Zählst du { $filled } dazu, sind es { $total }.
adding-outies = Ziehst du { $filled } ab, sind es { $total }.
adding-exchange = Diese Summe enthält { $outies } statt { $innies }.
adding-houses = { CAPITAL($houses) } { COUNT($houses) ->
        [1] ergibt
       *[other] ergeben
    } { $whole }, also { $result }.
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
       *[other] Innies und Outies
    }
}

sum-needs = Ohne { a-digit } geht diese Summe nicht auf. Also ist { OR($on) } eine { DIGIT($on) }, und kein Feld, das
    { COUNT($on) ->
        [1] dieses Feld
        [2] beide
       *[other] sie alle
    } sieht, kann eine { DIGIT($on) } sein.
sum-without = Ohne { a-digit } gilt: { $parts }.
    .part = { PLUS($cells) } ist { $side ->
        [most] höchstens
       *[least] mindestens
    } { $total }
share-of-cell = { $cell } ist { OR($digits) }.
shares-of-whole = Die Kandidaten dort erlauben nur { OR($shares) }.
shares-of-part = Für { $cells } in { $house } erlauben die Kandidaten dann nur { OR($shares) }.
shares-confined = Das schließt { $shares } aus.
shares-clash = Mit { OR($shares) } in { $cells } blieben in { $house } nicht genug { word-digits } für { $rival } übrig.
shares-left = Für { $cells } bleibt also nur { OR($shares) }.
shares-take = Das schließt { $digits } im Rest von { $house } aus.
shares-fit = Mit den vorhandenen Kandidaten heißt das: { SERIES($cells) }.
    .cell = { $cell } ist { OR($digits) }
shares-locked = Jeder dieser Teile braucht mindestens eine der { word-digits } { $digits }. Zusammen verbrauchen sie diese
    { word-digits } in { $house }, und kein anderes Feld dort kann eine davon enthalten.
by-innies = { $of ->
   *[cages] {""}
    [innies] {" "}(45er-Regel)
}
name-needed-digit = Notwendige { word-digit }{ by-innies }
name-confined-digit = Gebundene { word-digit }{ by-innies }
name-clash = Unvereinbare Kombinationen{ by-innies }
name-killer-subset = { COUNT($digits) ->
        [2] Killer-Paar
       *[other] Killer-Tripel
    }{ by-innies }

## Fish

fish = In { $bases } passt die { $digit } nur in { $covers }. Also { fish-take }, und für eine weitere { $digit } ist
    dort kein Platz.
fish-with-fins = In { $bases } passt die { $digit } nur in { $covers } oder in { COUNT($fins) ->
        [1] die Flosse
       *[other] die Flossen
    } { $fins }.
fish-fin-cases = { COUNT($fins) ->
    [1] Ist die Flosse keine { $digit }, { fish-take }, und für eine weitere ist dort kein Platz. Ist die Flosse eine
        { $digit }, kann kein Feld, das sie sieht, eine { $digit } sein.
   *[other] Ist keine Flosse eine { $digit }, { fish-take }, und für eine weitere ist dort kein Platz. Ist eine Flosse
        eine { $digit }, kann kein Feld, das sie sieht, eine { $digit } sein.
}
fish-fin-result = { COUNT($victims) ->
    [1] { $victims } scheidet in beiden Fällen aus.
   *[other] { $victims } scheiden in beiden Fällen aus.
}
fish-take = { $across ->
        [row] bekommt jede dieser Zeilen
        [column] bekommt jede dieser Spalten
       *[mixed] bekommt jedes dieser Häuser
    } eine der { SPELLED(COUNT($bases)) } { $digit }en
name-fish = { $kind ->
   *[basic] { name-fish.size }
    [finned] { name-fish.size } mit Flosse
    [sashimi] Sashimi-{ name-fish.size }
    [franken] Franken-{ name-fish.size }
    [finned-franken] Franken-{ name-fish.size } mit Flosse
    [mutant] Mutanten-{ name-fish.size }
    [finned-mutant] Mutanten-{ name-fish.size } mit Flosse
}
    .size = { $size ->
       *[2] X-Wing
        [3] Schwertfisch
        [4] Qualle
        [5] Squirmbag
        [6] Wal
    }

## Wings

wing-pivot = Der Angelpunkt { $cell } ist { OR($digits) }.
wing-case = Ist er eine { $digit }, dann ist { $wing } eine { DIGIT($wing) }.
y-wing-result = Also ist einer der beiden Flügel eine { $digit }, und kein Feld, das beide sieht, kann eine { $digit } sein.
xyz-wing-result = Also ist eines der drei Felder eine { $digit }, und kein Feld, das alle drei sieht, kann eine { $digit } sein.

wxyz-cells = { COUNT($pivot) ->
        [1] Der Angelpunkt { $pivot } und die Flügel { $wings }
        [2] Die Angelpunkte { $pivot } und die Flügel { $wings }
       *[other] Die Angelpunkte { $pivot } und der Flügel { $wings }
    } haben zusammen nur die Kandidaten { $digits }.
wxyz-cases = Der Flügel { $wing } ist { $digit } oder { DIGIT($wing) }. Ist er eine { DIGIT($wing) }, dann ist
    { COUNT($pivot) ->
        [1] der Angelpunkt keine
       *[other] kein Angelpunkt eine
    } { DIGIT($wing) }. Es bleiben nur { $digits } für { $cells }, die einander sehen und daher alle drei brauchen.
wxyz-result = So oder so ist { OR($on) } eine { DIGIT($on) }. Ein Feld, das { COUNT($on) ->
        [2] beide
       *[other] sie alle
    } sieht, kann keine { DIGIT($on) } sein.
wxyz-locked = Bei jeder dieser Ziffern sehen alle ihre Plätze in den vier Feldern einander, keine kann also zweimal
    vorkommen. Die vier Felder verbrauchen damit alle vier Ziffern. Ein Feld, das alle Plätze einer Ziffer sieht, kann
    sie nicht enthalten.

## Colouring

shape = { $shape ->
   *[square] Quadrat
    [circle] Kreis
    [diamond] Raute
    [hexagon] Sechseck
}
other-shape = { $other_shape ->
   *[square] Quadrat
    [circle] Kreis
    [diamond] Raute
    [hexagon] Sechseck
}
medusa-pairs = Jeder durchgezogene Strich verbindet die einzigen zwei Plätze einer Ziffer in einem Haus. In einem
    solchen Paar und in einem Feld mit zwei Kandidaten ist einer wahr und der andere falsch.
medusa-sides = Markiere die Paare abwechselnd mit Quadrat und Kreis. Dann sind entweder alle Quadrate wahr oder alle
    Kreise.
colouring-pairs = In { $houses } hat die { $digit } { COUNT($houses) ->
        [1] nur
       *[other] jeweils nur
    } zwei Plätze. In jedem solchen Paar ist ein Feld die { $digit } und das andere nicht.
colouring-first-cluster = Markiere verbundene Paare abwechselnd. Entweder ist jedes Quadrat ({ $one }) eine { $digit }
    oder jeder Kreis ({ $other }).
colouring-second-cluster = In einem zweiten Cluster ist entweder jede Raute ({ $one }) eine { $digit } oder jedes
    Sechseck ({ $other }).
colouring-trap = { $victim } sieht { shape } { $one } und { other-shape } { $other }, scheidet also so oder so aus.
medusa-trap = Die { DIGIT($victim) } in { $victim } verträgt sich weder mit der { DIGIT($one) } in { $one } ({ shape })
    noch mit der { DIGIT($other) } in { $other } ({ other-shape }), scheidet also so oder so aus.
colouring-likewise = { $count ->
    [1] Dasselbe gilt für die andere Streichung.
   *[other] Dasselbe gilt für die anderen Streichungen.
}
colouring-clash = Zwei { $shape ->
       *[square] Quadrate
        [circle] Kreise
        [diamond] Rauten
        [hexagon] Sechsecke
    }, { $one } und { $other }, sehen einander und können nicht beide wahr sein.
medusa-clash = Zwei { $shape ->
       *[square] Quadrate
        [circle] Kreise
        [diamond] Rauten
        [hexagon] Sechsecke
    }, die { DIGIT($one) } in { $one } und die { DIGIT($other) } in { $other }, schließen einander aus und können nicht
    beide wahr sein.
medusa-starves = Jeder Kandidat von { $cell } sieht { $shape ->
       *[square] ein Quadrat
        [circle] einen Kreis
        [diamond] eine Raute
        [hexagon] ein Sechseck
    } mit seiner eigenen Ziffer. Wären diese wahr, bliebe das Feld leer.
colouring-bridge = { shape } { $one } sieht { other-shape } { $other }, also sind nicht beide wahr.
colouring-bridge-result = Dann sind die { $shape ->
       *[square] Quadrate
        [circle] Kreise
        [diamond] Rauten
        [hexagon] Sechsecke
    } wahr oder die { $other_shape ->
       *[square] Quadrate
        [circle] Kreise
        [diamond] Rauten
        [hexagon] Sechsecke
    }.
colouring-squeezed = { shape } { $one } sieht Raute { $diamond }, und { shape } { $other } sieht Sechseck { $hexagon }.
    Entweder die Raute oder das Sechseck ist wahr.
colouring-verdict = Also sind die { $shape ->
       *[square] Quadrate
        [circle] Kreise
        [diamond] Rauten
        [hexagon] Sechsecke
    } falsch und die { $other_shape ->
       *[square] Quadrate
        [circle] Kreise
        [diamond] Rauten
        [hexagon] Sechsecke
    } wahr.

## Uniqueness

rectangle-no-givens = Keine Ecke dieses Rechtecks ist eine Vorgabe.
rectangle-deadly = Stünden in { $corners } nur { $digits }, ließen sich die beiden Ziffern vertauschen, und das Rätsel
    hätte zwei Lösungen. Es hat aber nur eine.
rectangle-one-corner = Nur { $roof } hat einen weiteren Kandidaten und muss daher { OR($extras) } sein.
rectangle-one-digit = Der einzige Ausweg ist die { DIGIT($roof) } in { OR($roof) }, also kann kein Feld, das
    { COUNT($roof) ->
        [2] beide
       *[other] alle drei
    } sieht, sie enthalten.
rectangle-subset = Also ist { OR($roof) } eine { OR($extras) }. Dieses Feld und { $cells } sind
    { SPELLED(COUNT($digits)) } Felder mit nur den Ziffern { $digits }. Sie verbrauchen diese Ziffern, und kein Feld,
    das sie alle sieht, kann eine davon enthalten.
rectangle-locked = { $floor } haben keine weiteren Kandidaten. In { $house } passt die { $digit } nur in { OR($roof) }.
    Eines der beiden ist also eine { $digit }. Wäre das andere eine { $other }, wäre das Muster komplett.
rectangle-diagonal = { $floor } haben keine weiteren Kandidaten. In { $lines } passt die { $digit } nur in die Ecken,
    also liegen sich die beiden { $digit }en schräg gegenüber. Stünden sie in { $roof }, wären { $floor } beide eine
    { $other }, und das Muster wäre komplett.
rectangle-hidden = { $opposite } hat keine weiteren Kandidaten. In { $lines } passt die { $digit } nur in die Ecken.
    Wäre { $corner } eine { $other }, dann wären { $beside } je eine { $digit } und { $opposite } eine { $other }: Das
    Muster wäre komplett.
name-unique-rectangle = Ausschlussrechteck, Typ { $number }
name-avoidable-rectangle = Vermeidbares Rechteck, Typ { $number }

grave-near = Jedes freie Feld außer { $cell } hat zwei Kandidaten. Ohne die { $digit } in { $extra } hätte auch jede
    fehlende Ziffer in jeder Zeile, jeder Spalte und jedem Block genau zwei Plätze.
grave-result = Dann gäbe es zu jeder Lösung eine zweite, mit dem anderen Kandidaten in jedem Feld. Das Rätsel hat aber
    nur eine Lösung, also ist diese { $digit } wahr.

## Sue de Coq

sue-de-coq-cells = { $crossing } liegen dort, wo sich { $house } und { $block } kreuzen. Nimm { $in_line } in { $house }
    und { $in_box } in { $block } dazu: zusammen { SPELLED($count) } Felder.
sue-de-coq-digits = In diesen Feldern kann { $line } je einmal { $in_line } aufnehmen und { $block } je einmal
    { $in_box }.
sue-de-coq-crossing = { COUNT($digits) ->
    [1] Die Kreuzung kann einmal die { $digits } aufnehmen.
   *[other] Die Kreuzung kann { $digits } je einmal aufnehmen.
}
sue-de-coq-result = Das reicht gerade für { SPELLED($count) } Felder. Also wird jede dieser Ziffern hier gebraucht und
    entfällt im Rest ihres Hauses.

## Chains

is-on = { OR($on) } ist eine { DIGIT($on) }
is-off = { COUNT($off) ->
    [1] { $off } ist keine { DIGIT($off) }
    [2] weder { FIRST($off) } noch { LAST($off) } ist eine { DIGIT($off) }
   *[other] keines der Felder { $off } ist eine { DIGIT($off) }
}

set-introduced = Menge { $letter } ({ $cells }) hat { SPELLED(COUNT($cells)) } Felder und die
    { SPELLED(COUNT($digits)) } Ziffern { $digits }.
set-rule = { $count ->
    [1] Verliert sie eine Ziffer, braucht sie alle übrigen.
   *[other] Verliert eine Menge eine Ziffer, braucht sie alle übrigen.
}

link-opening = { $within ->
        [set] Hat Menge { $letter } keine { DIGIT($off) }
        [set-to-cell] Hat Menge { $letter } keine { DIGIT($off) }
       *[other] { COUNT($off) ->
            [1] Ist { $off } keine { DIGIT($off) }
            [2] Ist weder { FIRST($off) } noch { LAST($off) } eine { DIGIT($off) }
           *[other] Ist keines der Felder { $off } eine { DIGIT($off) }
        }
    }, dann { link.result }.
link = Dann { link.condition }, also { link.result }.
    .condition = { $within ->
        [set] hat Menge { $letter } keine { DIGIT($off) }
        [set-to-cell] hat Menge { $letter } keine { DIGIT($off) }
       *[other] { COUNT($off) ->
            [1] ist { $off } keine { DIGIT($off) }
            [2] ist weder { FIRST($off) } noch { LAST($off) } eine { DIGIT($off) }
           *[other] ist keines der Felder { $off } eine { DIGIT($off) }
        }
    }
    .result = { $within ->
        [cell] bleibt dort nur die { $digit }
        [set] braucht sie { a-digit }: { is-on }
        [set-to-cell] braucht sie ihre übrigen Ziffern, und für { $on } bleibt nur die { $digit }
        [cell-to-set] nimmt es der Menge { $letter } eine andere Ziffer weg, und sie braucht { a-digit }: { is-on }
       *[house] bleibt in { $house } nur { OR($on) } für die { DIGIT($on) }
    }
link-branching = Außerdem { link.condition } (nach #{ $line }), also { link.result }.
link-in-case = Ist { $option } eine { DIGIT($option) }, dann { link.condition }, also { link.result }.

two-pairs = In { $houses } hat die { $digit } jeweils nur zwei Plätze.
empty-rectangle = In { $block } liegt jeder Platz für die { $digit } in { OR($lines) }.
w-wing = { $cells } haben beide nur die Kandidaten { $digits }.
remote-pair = Die verbundenen Felder haben alle nur die Kandidaten { $digits }, die beiden Ziffern wechseln sich also ab.
remote-pair-result = Also enthalten { $cells } verschiedene Ziffern, und ein Feld, das beide sieht, kann keine davon
    enthalten.

chain-contradiction = { COUNT($on) ->
    [1] Das widerspricht dem Anfang. Also ist { OR($on) } eine { DIGIT($on) }.
   *[other] Das widerspricht dem Anfang. Also ist { OR($on) } eine { DIGIT($on) }, und kein Feld, das sie alle sieht,
        kann eine { DIGIT($on) } sein.
}
chain-one-digit = Also ist { OR($on) } eine { DIGIT($on) }. Ein Feld, das { COUNT($on) ->
        [2] beide
       *[other] sie alle
    } sieht, kann keine { DIGIT($on) } sein.
chain-two-digits = Also ist { OR($first) } eine { DIGIT($first) }, oder { is-on }. Beides schließt
    { $victims } aus.
chain-loop = Das führt zum Anfang zurück: { is-off }. Die Kette ist also eine Schleife, die ganz in dieser oder ganz in
    der Gegenrichtung läuft. In beiden Fällen gilt: { SERIES($facts) }.
    .in-house = { is-on }, was { $victims } ausschließt
    .in-cell = { is-on } oder { $digit }, was { $victims } ausschließt
    .in-set = Menge { $letter } behält ihre { $digits }, was { $victims } ausschließt
fork = Also ist entweder { OR($on) } eine { DIGIT($on) }, oder alle diese Sätze gelten. Der erste Fall schließt
    { $victims } aus. Der zweite auch: { SERIES($ends) }.
    .end = #{ $line } schließt { $victims } aus

name-als-xz = ALS-XZ
    .loop = ALS-XZ, doppelt verbunden
name-wxyz-wing = WXYZ-Wing
    .loop = WXYZ-Wing, doppelt verbunden
name-als-xy-wing = ALS-XY-Wing
    .loop = ALS-XY-Wing-Schleife
name-als-chain = ALS-Kette
    .loop = ALS-Schleife
name-chain-with-sets = Kette mit Mengen
    .loop = Schleife mit Mengen
name-grouped-x-chain = X-Kette mit Gruppen
    .loop = X-Schleife mit Gruppen
name-grouped-chain = Kette mit Gruppen
    .loop = Schleife mit Gruppen
name-x-chain = X-Kette
    .loop = X-Schleife
name-xy-chain = XY-Kette
    .loop = XY-Schleife
name-fork = Verzweigte Kette
name-w-wing = W-Wing
    .loop = W-Ring
name-m-wing = M-Wing
    .loop = M-Ring
name-s-wing = S-Wing
    .loop = S-Wing-Schleife
name-l-wing = L-Wing
    .loop = L-Ring
name-h-wing = H-Wing
    .loop = H-Wing-Schleife
name-alternating-chain = Alternierende Kette
    .loop = Alternierende Schleife

## Multi-sector locked sets

msls-cells = Nimm die { $count } freien Felder, in denen sich { $rows } mit { $columns } kreuzen.
sk-loop-cells = Nimm die { $count } hinterlegten Felder, die eine Schleife durch { $boxes } bilden.
msls-covers = Jeder ihrer Kandidaten steht in dieser Liste: { SERIES($covers) }.
    .house = { $digits } in { $house }
msls-result = Ein Haus enthält jede Ziffer nur einmal, also kann die Liste höchstens { $count } Felder füllen. Sie wird
    daher ganz gebraucht, und keine dieser Ziffern kann anderswo in ihrem Haus stehen.
name-sk-loop = SK-Loop

## The exocet

exocet-cells = Die Basisfelder { $base } enthalten zwei der Ziffern { $digits }. Die Zielfelder sind { $targets }.
    Verfolge eine Basisziffer in { $lines }: Dort kann sie in keinem Feld stehen, das die Basis sieht.
exocet-fish = Ohne die Zielfelder hat sie immer ein Haus zu wenig: { SERIES($facts) }.
    .digit = { COUNT($covers) ->
        [0] die { $digit } von { $lines } hat keinen Platz
       *[other] die { $digit }en von { $lines } passen nur in { $covers }
    }
exocet-rule = Welche zwei Ziffern auch in der Basis stehen, jede muss also ein Zielfeld belegen. Die Zielfelder
    enthalten dieselben zwei Ziffern wie die Basis.
exocet-again = Schritt { $step } zeigte einen Exocet: Die Zielfelder { $targets } enthalten dieselben zwei Ziffern wie
    die Basis { $base }.
exocet-targets = Ein Zielfeld kann also nur { OR($digits) } sein.
exocet-greedy = Bei so wenigen Häusern bräuchte die { OR($digits) } beide Zielfelder, und für die andere Basisziffer
    bliebe keines. Sie steht also weder in der Basis noch in einem Zielfeld.
exocet-mirror-rule = Die Ziffer von { $target } steht auch in der Basis, aber nicht im anderen Zielfeld. In { $block }
    bleibt ihr damit nur { OR($mirror) }.
exocet-unmirrored = { exocet-mirror-rule } Sie ist also keine { OR($digits) }.
exocet-mirror = { exocet-mirror-rule } Sie ist { OR($digits) } und gehört also in { $cell }, wo nichts anderes stehen
    kann.
exocet-stranded = Kein Zielfeld kann jetzt noch { OR($digits) } sein, also auch kein Basisfeld.
exocet-certain = Damit steht die { $digit } sicher in der Basis und in einem Zielfeld. Kein Feld, das alle ihre Plätze
    in der Basis oder alle in den Zielfeldern sieht, kann eine { $digit } sein{ COUNT($covers) ->
        [0] {""}
       *[other] , und die übrigen { $digit }en der hinterlegten Linien belegen { $covers }
    }.

## The tridagon

tridagon-cells = { $boxes } haben je drei hinterlegte Felder, keine zwei davon in einer Linie. Angenommen, alle zwölf
    enthielten nur { $digits }.
tridagon-parity = Ordne { $a }, { $b } und { $c } im Kreis an wie auf einer Uhr. Der Reihe nach gelesen, laufen die drei
    Ziffern eines Blocks im oder gegen den Uhrzeigersinn. Blöcke nebeneinander müssen von oben gelesen denselben
    Drehsinn haben, sonst käme in einer Zeile eine Ziffer doppelt vor. Blöcke übereinander müssen von links gelesen
    denselben Drehsinn haben.
tridagon-slopes = In { $falling } fallen die Felder nach rechts ab (über den Rand hinweg fortgesetzt), also stimmen
    beide Lesarten überein. In { $rising } steigen sie an, also sind die Lesarten entgegengesetzt. Auf einer Runde durch
    die vier Blöcke würde der Drehsinn ungerade oft wechseln, und der erste Block müsste beide zugleich haben. Das geht
    nicht.
tridagon-guardians = { $count ->
    [1] Also ist der einzige andere Kandidat dieser Felder, der Wächter, wahr: { $guardians }.
   *[other] Also ist mindestens ein anderer Kandidat dieser Felder, ein Wächter, wahr: { OR($guardians) }.
}
tridagon-again = Schritt { $step } zeigte, dass die zwölf Felder eines Tridagons nicht alle { OR($digits) } sein können.
    { tridagon-guardians }
tridagon-at-once = Jeder Wächter schließt { $victims } aus.
name-tridagon-chain = Tridagon mit Forcing Chain
name-tridagon-net = Tridagon mit Forcing Net

## Forcing chains

cases-of-cell = { $cell } ist { OR($digits) }.
cases-of-stem = Der Stiel { $cell } ist { OR($digits) }.
cases-of-house = In { $house } passt die { $digit } nur in { OR($cells) }.
cases-in-turn = Geh die { SPELLED($count) } Fälle der Reihe nach durch.
case-at-once = Ist { OR($on) } eine { DIGIT($on) }, schließt schon das { $victims } aus.
case-supposed = Fall { $number }: Angenommen, { is-on }.
case-result = Das schließt { $victims } aus.
cases-result = Einer der Fälle trifft zu, und jeder schließt { $victims } aus.
name-cell-forcing-chain = Forcing Chain (Feld)
name-house-forcing-chain = Forcing Chain (Haus)

## Templates, nets and trials

by-lines = { COUNT($lines) ->
    [0] {""}
   *[other] {" "}(nach { $lines })
}
line-number = #{ $number }
template-digit = Betrachte nur die { $digit }. Jedes Haus braucht eine.
net-case = Fall { $label }:
net-supposed = Angenommen, { $what }.
net-denied = Angenommen, { is-off }.
net-last-candidate = { is-on }, denn das ist dort der letzte Kandidat{ by-lines }.
net-last-place = { is-on }, denn das ist ihr letzter Platz in { $house }{ by-lines }.
net-confined = Die { $digit } von { $base } liegt in { $cover }{ by-lines }, also steht im Rest von { $cover } keine.
net-last-guardian = { is-on }, denn das ist der letzte Wächter{ by-lines }.
net-naked-pair = { $cells } sind ein nacktes Paar aus { $digits }{ by-lines }, also entfallen beide Ziffern im Rest von
    { $house }.
net-hidden-pair = In { $house } passen { $digits } nur in { $cells }{ by-lines }: ein verstecktes Paar, also steht dort
    nichts anderes.
net-sum-last = { is-on }, damit { $sum } aufgeht{ by-lines }.
net-sum-rules-out = { CAPITAL($sum) } verbietet nun { SERIES($parts) }{ by-lines }.
net-sum-needs = { CAPITAL($sum) } braucht { a-digit }{ by-lines }: { is-on }, und kein Feld, das sie alle sieht, kann diese Ziffer enthalten.
net-not-in-base = Die Basis des Exocets enthält keine { $digit }{ by-lines }, seine Zielfelder also auch nicht.
net-not-in-targets = Die Zielfelder des Exocets enthalten keine { $digit }{ by-lines }, seine Basis also auch nicht.
net-in-target = Ein Zielfeld ist eine { $digit }{ by-lines }, also enthält die Basis des Exocets { a-digit } und das
    andere Zielfeld keine.
net-in-base = Die Basis des Exocets enthält { $digits }{ by-lines }, also beanspruchen seine Querlinien { $facts }.
    .digit = jede { $digit } von { $covers }
net-dead-end = Nun folgt: { $what }{ by-lines }. Das ist unmöglich.
net-split = Nun folgt: { $what }{ by-lines }. Probiere alles durch: Fall { $labels }.
net-result = Also ist die Annahme in #1 falsch.
cases-all-fail = Jeder Fall scheitert, also ist die Annahme in #1 falsch.
trial-plan = Fest steht: { $what }. { COUNT($cases) ->
        [1] Eine dieser Möglichkeiten scheitert
       *[other] Alle Möglichkeiten bis auf eine scheitern
    }: { SERIES($cases) }.
    .dead-end = Fall { $number } ({ $what }) endet im Widerspruch ({ $end })
    .split = Fall { $number } ({ $what }) führt in { SPELLED($count) } Sackgassen
trial-result = Damit endet das Ausprobieren. Widerlegt ist: { SERIES($failed) }. Also gilt: { $what }.

## Clauses of those sentences

base-is = die Basis des Exocets enthält { $digits }
empty-cell = { $cell } hat keinen Kandidaten mehr
empty-house = { $house } hat keinen Platz für die { $digit }
empty-sum = { $sum } geht nicht mehr auf
no-guardian = das Tridagon hat keinen Wächter mehr
answers-in-cell = { $cell } ist { OR($digits) }
answers-in-house = die { $digit } von { $house } steht in { OR($cells) }
answers-guardians = ein Wächter ist wahr, nämlich { OR($guardians) }
answers-base = die Basis des Exocets enthält zwei der Ziffern { $digits }
