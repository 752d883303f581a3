### The reasons and conclusions of steps.

conclusion-remove = Elimina { SERIES($parts) }.
    .part = { COUNT($digits) ->
        [1] el { $digits } de { $cells }
       *[other] los candidatos { $digits } de { $cells }
    }
conclusion-place = Coloca { SERIES($parts) }.
    .part = { COUNT($digits) ->
        [1] el { $digits } en { $cells }
       *[other] { $digits } en { $cells }
    }
conclusion-keep = Deja solo { SERIES($parts) }.
    .part = { $digits } en { $cells }

earlier-step = El paso { $number } eliminó { SERIES($parts) }.
earlier-work = Los pasos anteriores eliminaron { SERIES($parts) }.

bond = { COUNT($cells) ->
        [1] { $cells } está
       *[other] { $cells } están
    } { $bond ->
       *[cage] en la jaula de { $cell }
        [knight] a un salto de caballo de { $cell }
        [king] a un paso de rey de { $cell }
        [thermometer] en un termómetro con { $cell }
        [renban] en una línea renban con { $cell }
    }.
bond-in-house = { $cells } comparten { $house }.

## Singles

full-house = { $cell } es la última casilla { word-open } de { $house }, donde solo falta el { $digit }.

naked-single-look = Mira { $cell }.
naked-single-house = Su { kind-of-house } descarta { COUNT($digits) ->
        [1] el { $digits }
       *[other] los números { $digits }
    }.
naked-single-bond = { $bond ->
   *[cage] Su jaula descarta { COUNT($digits) ->
            [1] el { $digits }
           *[other] los números { $digits }
        }.
    [knight] A un salto de caballo tiene { $sources }.
    [king] A un paso de rey tiene { $sources }.
    [thermometer] Su termómetro tiene { $sources }.
    [renban] Su línea renban tiene { $sources }.
}
naked-single-left = Solo queda el { $digit }.

hidden-single-need = En { $house } falta { a-digit }.
hidden-single-alone = Solo tiene una casilla { word-open }.
hidden-single-hatched = { sources-rule-out } todas las casillas { word-open }s menos una.
hidden-single-left = Queda una sola casilla.
hidden-single-rest-hatched = { sources-rule-out } las demás casillas { word-open }s, menos una.
sources-rule-out = { COUNT($sources) ->
    [1] El { DIGIT($sources) } de { $sources } descarta
   *[other] Los { DIGIT($sources) } de { $sources } descartan
}

## Intersections and subsets

intersection-places = En { $base }, el { $digit } solo cabe en { OR($cells) }.
intersection-result = { COUNT($cells) ->
    [2] En ambos casos cae en { $house }, así que no puede ir en el resto de esa { kind-of-house }.
   *[other] En todos los casos cae en { $house }, así que no puede ir en el resto de esa { kind-of-house }.
}
intersection-seen = { $victims } { COUNT($victims) ->
        [1] ve
       *[other] ven
    } a { COUNT($cells) ->
        [2] ambas
       *[other] todas esas
    } casillas, así que no { COUNT($victims) ->
        [1] puede
       *[other] pueden
    } llevarlo.
name-pointing = { COUNT($cells) ->
    [2] Par apuntador
    [3] Trío apuntador
   *[other] Candidatos apuntadores
}
name-common-peer = Vecina común
name-claiming = Reducción de línea

naked-subset-seen = En { $house }, { $cells } solo admiten { $digits }. Agotan los { all-of-the-subset } números, así
    que ninguno puede ir en una casilla que { COUNT($cells) ->
        [2] vea a ambas
       *[other] las vea a todas
    }.
naked-subset = { $cells } solo admiten { $digits }. Las { SPELLED(COUNT($cells)) } casillas agotan los
    { all-of-the-subset } números, así que ninguno puede ir en otra casilla de { OR($houses) }.
hidden-subset = En { $house }, los números { $digits } solo caben en { $cells }. Los { SPELLED(COUNT($digits)) } números
    necesitan las { all-of-the-subset } casillas, así que en ellas no cabe ningún otro.
all-of-the-subset = { SPELLED(COUNT($cells)) }

## The law of leftovers

leftovers = { COUNT($lines) ->
    [1] { CAPITAL($lines) } contiene cada número una vez, igual que { $regions }.
   *[other] { CAPITAL($lines) } contienen cada número { SPELLED(COUNT($lines)) } veces, igual que { $regions }.
}
leftovers-cells = Comparten todas sus casillas salvo { $innies }, dentro de { $lines }, y { $outies }, fuera. Por tanto,
    los sobrantes de dentro y de fuera llevan { COUNT($innies) ->
        [1] el mismo número
       *[other] los mismos números
    }.
leftovers-lack = { COUNT($own) ->
    [1] { $own } no puede ser { OR($digits) }, así que { $other } tampoco.
   *[other] No cabe ningún { OR($digits) } en { OR($own) }, así que tampoco cabe en { OR($other) }.
}
leftovers-repeat = Entonces, el { DIGIT($sources) } de { OR($sources) } debe repetirse en { OR($own) }{ COUNT($own) ->
        [1] {""}
       *[other] , donde solo cabe en { OR($on) }
    }.{ COUNT($on) ->
        [1] {""}
       *[other] {" "}Ninguna casilla que vea todos esos lugares puede ser { DIGIT($on) }.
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
    [0] { $added } { COUNT($added) ->
        [1] es
       *[other] suman
    } { $amount }
   *[other] { PLUS($added) } { $sign ->
        [more] vale { $amount } más que
        [less] vale { $amount } menos que
       *[equal] vale lo mismo que
    } { PLUS($subtracted) }
}
sum-others = { PLUS($added) }{ COUNT($subtracted) ->
    [0] {""}
   *[other] {" "}– { MINUS($subtracted) }
}
sum-name = la suma de { $cells }

cage-single = { COUNT($digits) ->
    [0] { CAPITAL($cage) } tiene una sola casilla, así que su número es la propia suma.
   *[other] En { $cage } solo queda { word-open } { $cell }, y { $sum } – { MINUS($digits) } = { $digit }.
}
cage-empty = { CAPITAL($cage) } indica que { $rest }.
cage-begun = { CAPITAL($cage) } ya tiene { COUNT($digits) ->
        [1] un { $digits }
       *[other] { $digits }
    }, así que { $rest }.
cage-look = Mira { $cage }.
cage-ways = { CAPITAL($cage) } tiene { SPELLED(COUNT($cells)) } casillas, así que lleva { OR($all) }.
sum-sees = { COUNT($cells) ->
        [1] { $cells } ve
        [2] Ambas casillas ven
       *[other] Todas las casillas ven
    } { $sources }.
    .digit = { a-digit } ({ $sources })
sum-lacks = { COUNT($cells) ->
        [1] { $cells } ya no puede
        [2] Ninguna de las dos casillas puede ya
       *[other] Ninguna de las casillas puede ya
    } ser { OR($digits) }.

combinations = { COUNT($all) ->
    [1] La única combinación es { $all }.
   *[other] Tiene que ser { OR($all) }.
}
combinations-crowded = Los números { $digits } solo caben en { $places }, lo que descarta { $failed }.
combinations-left = Solo puede ser { OR($all) }.
sum-bound = { $others } vale como { $side ->
       *[least] mínimo
        [most] máximo
    } { $limit }, así que { $cell } vale como { $own_side ->
       *[least] mínimo
        [most] máximo
    } { $own }.
sum-gap = Si { $cell } fuera { OR($digits) }, { $others } tendría que valer { OR($amounts) }, y los números que caben ahí
    no lo permiten.
sum-repeats = Si { $cell } fuera { OR($digits) }, { $others } tendría que valer { OR($amounts) }, lo que exige repetir ese
    número.
sum-partner-is = Por tanto, { $cell } es { OR($digits) }.
sum-partner-is-not = Por tanto, { $cell } no puede ser { OR($digits) }.
sum-layouts = Por tanto, { $cells } son { OR($all) }, en ese orden.

adding-cages = { COUNT($sums) ->
    [0] No se cuenta ninguna jaula de { $houses }.
    [1] La jaula { adding-cages.place } suma { $total }.
   *[other] Las jaulas { adding-cages.place } suman { PLUS($sums) } = { $total }.
}
    .place = { COUNT($outies) ->
        [0] que hay dentro de { $houses }
       *[other] de { $houses }, contando lo que sobresale ({ $outies }),
    }
adding-innies = Al añadir { $filled }, el total es { $total }.
adding-outies = Al restar { $filled }, el total es { $total }.
adding-exchange = Ese total incluye { $outies } en lugar de { $innies }.
adding-houses = { CAPITAL($houses) } { COUNT($houses) ->
        [1] suma
       *[other] suman
    } { $whole }, así que { $result }.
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
       *[other] Innies y outies
    }
}

sum-needs = No hay forma de lograr esta suma sin { a-digit }. Por tanto, { is-on }, y ninguna casilla que
    { COUNT($on) ->
        [1] la vea
        [2] vea a ambas
       *[other] las vea a todas
    } puede serlo.
sum-without = Sin { a-digit }, { $parts }.
    .part = { PLUS($cells) } es { $side ->
        [most] como mucho
       *[least] al menos
    } { $total }
share-of-cell = { $cell } es { OR($digits) }.
shares-of-whole = Sus candidatos solo permiten { OR($shares) }.
shares-of-part = Así, los candidatos solo permiten { OR($shares) } en { $cells }, dentro de { $house }.
shares-confined = Eso descarta { $shares }.
shares-clash = Con { OR($shares) } en { $cells }, no quedarían en { $house } números suficientes para { $rival }.
shares-left = Por tanto, en { $cells } solo puede ir { OR($shares) }.
shares-take = Eso elimina { COUNT($digits) ->
        [1] el { $digits }
       *[other] { $digits }
    } del resto de { $house }.
shares-fit = Con los candidatos que tienen, { SERIES($cells) }.
    .cell = { $cell } tiene que ser { OR($digits) }
shares-locked = Cada una de estas partes usa al menos uno de los números { $digits }. Juntas agotan esos números en
    { $house }, y ninguno puede ir en otra de sus casillas.
by-innies = { $of ->
   *[cages] {""}
    [innies] , por la regla del 45
}
name-needed-digit = Número necesario{ by-innies }
name-confined-digit = Número confinado{ by-innies }
name-clash = Combinaciones en conflicto{ by-innies }
name-killer-subset = { COUNT($digits) ->
        [2] Par killer
       *[other] Trío killer
    }{ by-innies }

## Fish

fish = En { $bases }, el { $digit } solo cabe en { $covers }. Los { fish-take }, así que en ellas no cabe ningún otro { $digit }.
fish-with-fins = En { $bases }, el { $digit } solo cabe en { $covers }, o en { COUNT($fins) ->
        [1] la aleta
       *[other] las aletas
    } { $fins }.
fish-fin-cases = { COUNT($fins) ->
    [1] Si la aleta no es { $digit }, los { fish-take }, y en ellas no cabe otro. Si la aleta es { $digit }, ninguna
        casilla que la vea puede serlo.
   *[other] Si ninguna aleta es { $digit }, los { fish-take }, y en ellas no cabe otro. Si una aleta es { $digit },
        ninguna casilla que la vea puede serlo.
}
fish-fin-result = { COUNT($victims) ->
    [1] { $victims } queda descartada en ambos casos.
   *[other] { $victims } quedan descartadas en ambos casos.
}
fish-take = { SPELLED(COUNT($bases)) } { $digit } se reparten esas { $across ->
        [row] filas
        [column] columnas
       *[mixed] últimas unidades
    } (uno en cada una)
name-fish = { $kind ->
   *[basic] { name-fish.size }
    [finned] { name-fish.size } con aleta
    [sashimi] { name-fish.size } sashimi
    [franken] { name-fish.size } Franken
    [finned-franken] { name-fish.size } Franken con aleta
    [mutant] { name-fish.size } mutante
    [finned-mutant] { name-fish.size } mutante con aleta
}
    .size = { $size ->
       *[2] X-Wing
        [3] Swordfish
        [4] Jellyfish
        [5] Squirmbag
        [6] Whale
    }

## Wings

wing-pivot = El pivote { $cell } es { OR($digits) }.
wing-case = Si es { $digit }, { $wing } es { DIGIT($wing) }.
y-wing-result = Por tanto, una de estas dos alas es { $digit }, y ninguna casilla que vea a ambas puede serlo.
xyz-wing-result = Por tanto, una de las tres casillas es { $digit }, y ninguna que vea a las tres puede serlo.

wxyz-cells = { COUNT($pivot) ->
        [1] El pivote { $pivot } y las alas { $wings }
        [2] Los pivotes { $pivot } y las alas { $wings }
       *[other] Los pivotes { $pivot } y el ala { $wings }
    } solo admiten { $digits }.
wxyz-cases = El ala { $wing } es { $digit } o { DIGIT($wing) }. Si es { DIGIT($wing) }, { COUNT($pivot) ->
        [1] el pivote no lo es
       *[other] ningún pivote lo es
    }. Entonces solo quedan { $digits } para { $cells }, que se ven entre sí y por eso deben usar los tres.
wxyz-result = En ambos casos, { is-on }. Ninguna casilla que { COUNT($on) ->
        [2] vea a las dos
       *[other] las vea a todas
    } puede ser { DIGIT($on) }.
wxyz-locked = Todos los lugares de cada número en las cuatro casillas se ven entre sí, así que ninguno puede repetirse.
    Las cuatro casillas agotan, pues, los cuatro números. Una casilla que vea todos los lugares de un número no puede
    llevarlo.

## Colouring

shape = { $shape ->
   *[square] cuadrado
    [circle] círculo
    [diamond] rombo
    [hexagon] hexágono
}
other-shape = { $other_shape ->
   *[square] cuadrado
    [circle] círculo
    [diamond] rombo
    [hexagon] hexágono
}
medusa-pairs = Cada trazo continuo une los dos únicos lugares de un número en una unidad. En un par así, y en una
    casilla con dos candidatos, uno es verdadero y el otro, falso.
medusa-sides = Marca los pares alternando cuadrado y círculo. Entonces, o todos los cuadrados son verdaderos, o lo son
    todos los círculos.
colouring-pairs = { COUNT($houses) ->
        [1] En { $houses }, el { $digit } solo cabe en dos casillas
       *[other] En { $houses }, el { $digit } solo cabe en dos casillas de cada una
    }. En cada par así, una casilla es el { $digit } y la otra no.
colouring-first-cluster = Marca de forma alterna los pares enlazados. O todos los cuadrados ({ $one }) son { $digit }, o
    lo son todos los círculos ({ $other }).
colouring-second-cluster = En un segundo grupo, o todos los rombos ({ $one }) son { $digit }, o lo son todos los
    hexágonos ({ $other }).
colouring-trap = { $victim } ve al { shape } { $one } y al { other-shape } { $other }, así que queda descartada en ambos
    casos.
medusa-trap = El { DIGIT($victim) } de { $victim } choca con un { shape } (el { DIGIT($one) } de { $one }) y con un
    { other-shape } (el { DIGIT($other) } de { $other }), así que queda descartado en ambos casos.
colouring-likewise = { $count ->
    [1] Lo mismo vale para la otra eliminación.
   *[other] Lo mismo vale para las demás eliminaciones.
}
colouring-clash = Dos { shape }s, { $one } y { $other }, se ven entre sí y no pueden ser verdaderos a la vez.
medusa-clash = Dos { shape }s, el { DIGIT($one) } de { $one } y el { DIGIT($other) } de { $other }, chocan entre sí y no
    pueden ser verdaderos a la vez.
medusa-starves = Cada candidato de { $cell } ve a un { shape } de su mismo número, lo que dejaría vacía la casilla.
colouring-bridge = El { shape } { $one } ve al { other-shape } { $other }, así que no son verdaderos a la vez.
colouring-bridge-result = Entonces son verdaderos los { shape }s o lo son los { other-shape }s.
colouring-squeezed = El { shape } { $one } ve al rombo { $diamond }, y el { shape } { $other } ve al hexágono
    { $hexagon }. O el rombo o el hexágono es verdadero.
colouring-verdict = Por tanto, los { shape }s son falsos y los { other-shape }s, verdaderos.

## Uniqueness

rectangle-no-givens = Ninguna esquina de este rectángulo es un número inicial.
rectangle-deadly = Si { $corners } solo llevaran { $digits }, los dos números podrían intercambiarse y el sudoku tendría
    dos soluciones. Pero solo tiene una.
rectangle-one-corner = Solo { $roof } tiene algún otro candidato, así que debe ser { OR($extras) }.
rectangle-one-digit = La única salida es un { DIGIT($roof) } en { OR($roof) }, así que ninguna casilla que vea a
    { COUNT($roof) ->
        [2] ambas
       *[other] las tres
    } puede llevarlo.
rectangle-subset = Por tanto, { OR($roof) } lleva { OR($extras) }. Esa casilla, junto con { $cells }, forma un grupo de
    { SPELLED(COUNT($digits)) } casillas que solo admiten { $digits }. Agotan esos números, y ninguno puede ir en una
    casilla que las vea a todas.
rectangle-locked = { $floor } no tienen más candidatos. En { $house }, el { $digit } solo cabe en { OR($roof) }, así que
    una de estas es { $digit }. Si la otra fuera { $other }, se completaría el patrón.
rectangle-diagonal = { $floor } no tienen más candidatos. En { $lines }, el { $digit } solo cabe en las esquinas, así
    que los dos { $digit } van en diagonal. Si estuvieran en { $roof }, entonces { $floor } serían ambas { $other } y
    completarían el patrón.
rectangle-hidden = { $opposite } no tiene más candidatos. En { $lines }, el { $digit } solo cabe en las esquinas. Si
    { $corner } fuera { $other }, entonces { $beside } serían { $digit }, y { $opposite } sería { $other }, lo que
    completaría el patrón.
name-unique-rectangle = Rectángulo único, tipo { $number }
name-avoidable-rectangle = Rectángulo evitable, tipo { $number }

grave-near = Todas las casillas libres menos { $cell } tienen dos candidatos. Sin el { $digit } de { $extra }, cada
    número que falta tendría además solo dos lugares en cada fila, columna y caja.
grave-result = Entonces toda solución tendría una gemela, con el otro candidato en cada casilla. El sudoku solo tiene
    una solución, así que ese { $digit } es verdadero.

## Sue de Coq

sue-de-coq-cells = { $crossing } están en el cruce de { $house } con { $block }. Júntalas con { $in_line }, de la
    { kind-of-house }, y con { $in_box }, de { $block }: { SPELLED($count) } casillas en total.
sue-de-coq-digits = En estas casillas, { $line } puede usar { $in_line }, y { $block } puede usar { $in_box }, una sola
    vez cada número.
sue-de-coq-crossing = { COUNT($digits) ->
    [1] El cruce puede usar el { $digits } una vez.
   *[other] El cruce puede usar { $digits }, una vez cada uno.
}
sue-de-coq-result = Es lo justo para { SPELLED($count) } casillas, así que cada uno de esos números se usa aquí y no
    puede ir en el resto de su unidad.

## Chains

is-on = { OR($on) } es { DIGIT($on) }
is-off = { COUNT($off) ->
    [1] { $off } no es { DIGIT($off) }
    [2] ni { FIRST($off) } ni { LAST($off) } son { DIGIT($off) }
   *[other] ninguna de las casillas { $off } es { DIGIT($off) }
}

set-introduced = El conjunto { $letter } ({ $cells }) tiene { COUNT($cells) ->
        [1] una casilla
       *[other] { SPELLED(COUNT($cells)) } casillas
    } y { SPELLED(COUNT($digits)) } números: { $digits }.
set-rule = { $count ->
    [1] Si pierde un número, debe usar todos los demás.
   *[other] Si un conjunto pierde un número, debe usar todos los demás.
}

link-opening = Si { link.condition }, entonces { link.result }.
link = Entonces { link.condition }, así que { link.result }.
    .condition = { $within ->
        [set] el conjunto { $letter } no lleva el { DIGIT($off) }
        [set-to-cell] el conjunto { $letter } no lleva el { DIGIT($off) }
       *[other] { is-off }
    }
    .result = { $within ->
        [cell] es { $digit }, el único candidato que le queda
        [set] necesita { a-digit }: { is-on }
        [set-to-cell] usa sus demás números, y a { $on } solo le queda el { $digit }
        [cell-to-set] le quita otro número al conjunto { $letter }, que necesita { a-digit }: { is-on }
       *[house] { is-on } ({ COUNT($on) ->
            [1] el único sitio que queda
           *[other] los únicos sitios que quedan
        } en { $house })
    }
link-branching = Además, por #{ $line }, { link.condition }, así que { link.result }.
link-in-case = Si { $option } es { DIGIT($option) }, entonces { link.condition }, así que { link.result }.

two-pairs = En { $houses }, el { $digit } solo cabe en dos casillas de cada una.
empty-rectangle = En { $block }, el { $digit } solo cabe en { OR($lines) }.
w-wing = { $cells } solo admiten { $digits }.
remote-pair = Todas las casillas enlazadas admiten solo { $digits }, así que los dos números se van alternando.
remote-pair-result = Por tanto, { $cells } llevan números distintos, y una casilla que vea a ambas no puede llevar
    ninguno de los dos.

chain-contradiction = { COUNT($on) ->
    [1] Eso contradice el punto de partida. Por tanto, { is-on }.
   *[other] Eso contradice el punto de partida. Por tanto, { is-on }, y ninguna casilla que las vea a todas puede serlo.
}
chain-one-digit = Por tanto, { is-on }. Ninguna casilla que { COUNT($on) ->
        [2] vea a ambas
       *[other] las vea a todas
    } puede ser { DIGIT($on) }.
chain-two-digits = Por tanto, o bien { OR($first) } es { DIGIT($first) }, o bien { is-on }. Las dos opciones descartan { $victims }.
chain-loop = Eso lleva de vuelta al punto de partida: { is-off }. La cadena es, pues, un bucle, que se cumple entero así
    o entero al revés. En ambos casos, { SERIES($facts) }.
    .in-house = { is-on }, lo que descarta { $victims }
    .in-cell = { is-on } o { $digit }, lo que descarta { $victims }
    .in-set = el conjunto { $letter } conserva { COUNT($digits) ->
        [1] su
       *[other] sus números
    } { $digits }, lo que descarta { $victims }
fork = Por tanto, { is-on }, o bien se cumplen todas estas frases. Lo primero descarta { $victims }. Lo segundo,
    también: { SERIES($ends) }.
    .end = #{ $line } descarta { $victims }

name-als-xz = ALS-XZ
    .loop = ALS-XZ con doble enlace
name-wxyz-wing = WXYZ-Wing
    .loop = WXYZ-Wing con doble enlace
name-als-xy-wing = ALS-XY-Wing
    .loop = Bucle ALS-XY-Wing
name-als-chain = Cadena de ALS
    .loop = Bucle de ALS
name-chain-with-sets = Cadena con conjuntos
    .loop = Bucle con conjuntos
name-grouped-x-chain = Cadena X con grupos
    .loop = Ciclo X con grupos
name-grouped-chain = Cadena con grupos
    .loop = Bucle con grupos
name-x-chain = Cadena X
    .loop = Ciclo X
name-xy-chain = Cadena XY
    .loop = Bucle XY
name-fork = Cadena ramificada
name-w-wing = W-Wing
    .loop = W-Ring
name-m-wing = M-Wing
    .loop = M-Ring
name-s-wing = S-Wing
    .loop = Bucle S-Wing
name-l-wing = L-Wing
    .loop = L-Ring
name-h-wing = H-Wing
    .loop = Bucle H-Wing
name-alternating-chain = Cadena alterna
    .loop = Bucle alterno

## Multi-sector locked sets

msls-cells = Toma las { $count } casillas libres donde { $rows } se cruzan con { $columns }.
sk-loop-cells = Toma las { $count } casillas sombreadas, que forman un bucle por { $boxes }.
msls-covers = Todos sus candidatos están en esta lista: { SERIES($covers) }.
    .house = { $digits } en { $house }
msls-result = Una unidad lleva cada número una sola vez, así que la lista llena como máximo { $count } casillas. Hace
    falta entera, y ninguno de esos números puede ir en otro lugar de su unidad.
name-sk-loop = Bucle SK

## The exocet

exocet-cells = Las casillas base { $base } llevan dos de los números { $digits }. Los objetivos son { $targets }. Sigue
    un número de la base por { $lines }, donde no puede ir en una casilla que vea a la base.
exocet-fish = Fuera de los objetivos, siempre le falta una unidad: { SERIES($facts) }.
    .digit = { COUNT($covers) ->
        [0] el { $digit } de { $lines } no cabe en ninguna casilla
       *[other] los { $digit } de { $lines } solo caben en { $covers }
    }
exocet-rule = Así que, sean cuales sean los dos números de la base, cada uno debe ocupar un objetivo. Los objetivos
    llevan los mismos dos números que la base.
exocet-again = El paso { $step } mostró un exocet: los objetivos { $targets } llevan los mismos dos números que la base
    { $base }.
exocet-targets = Por tanto, un objetivo solo puede ser { OR($digits) }.
exocet-greedy = Con tan pocas unidades, un { OR($digits) } necesitaría ambos objetivos y no dejaría ninguno para el otro
    número de la base. Por tanto, no está en la base ni en un objetivo.
exocet-mirror-rule = El número de { $target } está también en la base, y no en el otro objetivo. En { $block }, solo le
    queda { OR($mirror) }.
exocet-unmirrored = { exocet-mirror-rule } Por tanto, no es { OR($digits) }.
exocet-mirror = { exocet-mirror-rule } Es { OR($digits) }, así que va en { $cell }, que no puede llevar ningún otro.
exocet-stranded = Ya ningún objetivo puede ser { OR($digits) }, así que la base tampoco.
exocet-certain = Así, el { $digit } es seguro en la base y en un objetivo. No puede ser { $digit } ninguna casilla que
    vea todos sus lugares en la base, o todos en los objetivos{ COUNT($covers) ->
        [0] {""}
       *[other] , y los demás { $digit } de las líneas sombreadas ocupan { $covers }
    }.

## The tridagon

tridagon-cells = { CAPITAL($boxes) } tienen tres casillas sombreadas cada una, sin dos en una misma línea. Supón que las
    doce solo llevan { $digits }.
tridagon-parity = Pon { $a }, { $b } y { $c } alrededor de un reloj. Leídos en orden, los tres números de una caja giran
    en sentido horario o antihorario. Dos cajas lado a lado, leídas de arriba abajo, deben girar igual, o alguna fila
    repetiría un número. Dos cajas una sobre otra deben girar igual leídas desde la izquierda.
tridagon-slopes = En { $falling }, las casillas bajan hacia la derecha (al salir por un borde siguen por el opuesto),
    así que las dos lecturas coinciden. En { $rising } suben, y las lecturas son contrarias. Al recorrer las cuatro
    cajas, el giro se invertiría un número impar de veces, y la primera tendría que girar en ambos sentidos. Es
    imposible.
tridagon-guardians = { $count ->
    [1] Por tanto, el único candidato extra de esas casillas, el guardián, es verdadero: { $guardians }.
   *[other] Por tanto, al menos un candidato extra de esas casillas, un guardián, es verdadero: { OR($guardians) }.
}
tridagon-again = El paso { $step } mostró que las doce casillas de un tridagon no pueden ser todas { OR($digits) }.
    { tridagon-guardians }
tridagon-at-once = Cada guardián descarta { $victims }.
name-tridagon-chain = Cadena forzada con tridagon
name-tridagon-net = Red con tridagon

## Forcing chains

cases-of-cell = { $cell } es { OR($digits) }.
cases-of-stem = El tallo { $cell } es { OR($digits) }.
cases-of-house = En { $house }, el { $digit } solo cabe en { OR($cells) }.
cases-in-turn = Examina los { SPELLED($count) } casos uno por uno.
case-at-once = Si { is-on }, eso ya descarta { $victims }.
case-supposed = Caso { $number }: supón que { is-on }.
case-result = Eso descarta { $victims }.
cases-result = Uno de los casos se cumple, y todos descartan { $victims }.
name-cell-forcing-chain = Cadena forzada por casilla
name-house-forcing-chain = Cadena forzada por unidad

## Templates, nets and trials

by-lines = { COUNT($lines) ->
    [0] {""}
   *[other] {" "}(por { $lines })
}
line-number = #{ $number }
template-digit = Fíjate solo en el { $digit }. Cada unidad necesita uno.
net-case = Caso { $label }:
net-supposed = Supón que { $what }.
net-denied = Supón que { is-off }.
net-last-candidate = { is-on }, su último candidato{ by-lines }.
net-last-place = { is-on }, el único sitio que queda en { $house }{ by-lines }.
net-confined = El { $digit } de { $base } cae en { $cover }{ by-lines }, así que no va en el resto de { $cover }.
net-last-guardian = { is-on }, el último guardián{ by-lines }.
net-naked-pair = { $cells } son un par desnudo de { $digits }{ by-lines }, así que ninguno de los dos va en el resto de
    { $house }.
net-hidden-pair = En { $house }, { $digits } solo caben en { $cells }{ by-lines }: es un par oculto, así que esas
    casillas no llevan nada más.
net-sum-last = { is-on }, para completar { $sum }{ by-lines }.
net-sum-rules-out = { CAPITAL($sum) } descarta ahora { SERIES($parts) }{ by-lines }.
net-sum-needs = { CAPITAL($sum) } necesita { a-digit }{ by-lines }: { is-on }, y no puede serlo ninguna casilla que las vea a
    todas.
net-not-in-base = La base del exocet no lleva el { $digit }{ by-lines }, así que sus objetivos tampoco.
net-not-in-targets = Los objetivos del exocet no llevan el { $digit }{ by-lines }, así que su base tampoco.
net-in-target = Un objetivo es { $digit }{ by-lines }, así que la base del exocet lleva { a-digit } y el otro objetivo
    no.
net-in-base = La base del exocet lleva { $digits }{ by-lines }, así que sus líneas transversales se quedan con
    { $facts }.
    .digit = todos los { $digit } de { $covers }
net-dead-end = Ahora { $what }{ by-lines }: una contradicción.
net-split = Ahora { $what }{ by-lines }. Prueba cada opción: casos { $labels }.
net-result = Por tanto, la suposición de #1 es falsa.
cases-all-fail = Todos los casos fallan, así que la suposición de #1 es falsa.
trial-plan = Sabemos que { $what }. { COUNT($cases) ->
        [1] Una de estas opciones falla
       *[other] Todas estas opciones fallan, menos una
    }: { SERIES($cases) }.
    .dead-end = en el caso { $number }, { $what }, y entonces { $end }
    .split = en el caso { $number }, { $what }, lo que lleva a { SPELLED($count) } callejones sin salida
trial-result = Fin del ensayo: suponer que { OR($failed) } lleva a una contradicción. Por tanto, { $what }.

## Clauses of those sentences

base-is = la base del exocet lleva { $digits }
empty-cell = { $cell } se queda sin candidatos
empty-house = el { $digit } ya no cabe en { $house }
empty-sum = no se puede completar { $sum }
no-guardian = el tridagon se queda sin guardianes
answers-in-cell = { $cell } es { OR($digits) }
answers-in-house = el { $digit } de { $house } está en { OR($cells) }
answers-guardians = un guardián es verdadero: { OR($guardians) }
answers-base = la base del exocet lleva dos de los números { $digits }
