### Thermometers, arrows, dots and the other clues: their rules, and the reasons of steps that use them.

## The rules. $numbers tells whether some clue shows another number than the $usual one, and $dots whether there are any.

rule-bare-cage = En una jaula sin suma no se repite ningún número.
    .name = jaulas sin suma
    .title = Jaulas
rule-disjoint-groups = Lo mismo vale para cada grupo de casillas que ocupan el mismo lugar en sus cajas.
    .name = grupos disjuntos
    .title = Grupos disjuntos
rule-thermometer = En un termómetro, los números aumentan desde el bulbo, así que no se repiten.
    .name = termómetros
    .title = Termo
rule-arrow = Los números de una flecha, que pueden repetirse, suman el de su círculo.
    .name = flechas
    .title = Flechas
rule-white-dot = Un punto blanco une números que difieren en 1{ $numbers ->
    [other] , o en la cifra que lleve
   *[usual] {""}
}.
    .name = puntos blancos
    .title = Kropki
rule-black-dot = Un punto negro une un número y su doble{ $numbers ->
    [other] , o el múltiplo que indique
   *[usual] {""}
}.
    .name = puntos negros
    .title = Kropki
rule-non-consecutive = Dos casillas que comparten un lado{ $dots ->
    [some] {" "}sin punto
   *[none] {""}
} no pueden llevar números consecutivos.
    .name = no consecutivos
    .title = No consecutivos
rule-all-black-dots = Están marcados todos los puntos negros: si dos casillas vecinas no tienen punto, ninguna es { $numbers ->
    [other] el múltiplo indicado
   *[usual] el doble
} de la otra.
    .name = todos los puntos negros marcados
    .title = Todos los puntos negros
rule-xv = Una X une números que suman 10, y una V, números que suman 5.
    .name = X y V
    .title = XV
rule-all-xv = Dos casillas que comparten un lado sin X ni V no suman 10 ni 5.
    .name = todas las X y V marcadas
    .title = XV
rule-odd = Un círculo gris marca un número impar.
    .name = casillas impares
    .title = Pares e impares
rule-even = Un cuadrado gris marca un número par.
    .name = casillas pares
    .title = Pares e impares
rule-minimum = Una casilla con signos hacia dentro es menor que las vecinas de esos lados.
    .name = casillas mínimas
    .title = Mínimos y máximos
rule-maximum = Una casilla con signos hacia fuera es mayor que las vecinas de esos lados.
    .name = casillas máximas
    .title = Mínimos y máximos
rule-whispers = En una línea de susurros (continua), los números vecinos difieren al menos en { $usual }{ $numbers ->
    [other] , o en la cifra que lleve
   *[usual] {""}
}.
    .name = susurros alemanes
    .title = Susurros
rule-renban = Una línea renban (hueca) lleva números consecutivos en cualquier orden, sin repetir.
    .name = líneas renban
    .title = Renban
rule-palindrome = Un palíndromo (línea discontinua) se lee igual desde ambos extremos.
    .name = palíndromos
    .title = Palíndromos
rule-between-line = Los números de una línea entre dos círculos quedan estrictamente entre los de los círculos.
    .name = líneas intermedias
    .title = Líneas intermedias
rule-region-sum-line = Una línea de suma por regiones (punteada) suma lo mismo cada vez que pasa por una caja.
    .name = líneas de suma por regiones
    .title = Sumas por regiones
rule-little-killer = Un número con flecha indica la suma de esa diagonal, en la que puede haber repetidos.
    .name = sumas de pequeño killer
    .title = Pequeño killer
rule-sandwich = El número junto a una fila o columna es la suma de los que quedan entre el 1 y el { $size }.
    .name = sumas sándwich
    .title = Sándwich
rule-quadruple = Las cuatro casillas que rodean un círculo contienen todos sus números.
    .name = cuádruples
    .title = Cuádruples

## One clue: its name in a sentence, the heading of a step, and what it demands. It runs from $first to $last.

clue-thermometer = el termómetro de { $first } a { $last }
    .heading = Termómetro
    .rule = Los números del termómetro aumentan de { $first } a { $last }.
clue-arrow = la flecha de { $first } a { $last }
    .heading = Flecha
clue-white-dot = el punto blanco entre { $first } y { $last }
    .heading = Punto blanco
    .rule = Entre { $first } y { $last } hay un punto blanco, así que difieren en { $value }.
clue-black-dot = el punto negro entre { $first } y { $last }
    .heading = Punto negro
    .rule = Entre { $first } y { $last } hay un punto negro, así que una es { $value ->
        [2] el doble de
       *[other] { SPELLED($value) } veces
    } la otra.
clue-xv = la { $value ->
    [5] V
   *[other] X
} entre { $first } y { $last }
    .heading = Suma { $value ->
        [5] V
       *[other] X
    }
    .rule = Entre { $first } y { $last } hay una { $value ->
        [5] V
       *[other] X
    }, así que suman { $value }.
clue-odd = la casilla impar { $first }
    .heading = Casilla impar
    .rule = { $first } está marcada como impar.
clue-even = la casilla par { $first }
    .heading = Casilla par
    .rule = { $first } está marcada como par.
clue-minimum = el mínimo de { $first }
    .heading = Mínimo
    .rule = { $first } es un mínimo, menor que sus vecinas.
clue-maximum = el máximo de { $first }
    .heading = Máximo
    .rule = { $first } es un máximo, mayor que sus vecinas.
clue-whispers = la línea de susurros de { $first } a { $last }
    .heading = Línea de susurros
    .rule = En la línea de susurros de { $first } a { $last }, los números vecinos difieren al menos en { $value }.
clue-renban = la línea renban de { $first } a { $last }
    .heading = Renban
    .rule = La línea renban de { $first } a { $last } lleva { SPELLED($count) } números consecutivos.
clue-palindrome = el palíndromo de { $first } a { $last }
    .heading = Palíndromo
    .rule = En el palíndromo, { $cells } son simétricas, así que llevan el mismo número.
clue-between-line = la línea entre { $first } y { $last }
    .heading = Línea intermedia
    .rule = Los números de la línea de { $first } a { $last } quedan entre los valores de esos dos extremos.
clue-region-sum-line = la línea de sumas de { $first } a { $last }
    .heading = Suma por regiones
clue-little-killer = la diagonal de suma { $value } que empieza en { $first }
    .heading = Pequeño killer
clue-sandwich = el sándwich de suma { $value } en { $house }
    .heading = Sándwich
    .rule = En { $house }, los números situados entre el 1 y el { $count } suman { $value }.
clue-quadruple = el círculo entre { $first } y { $last }
    .heading = Cuádruple
    .rule = Las cuatro casillas de { $first } a { $last } deben contener { $digits }.

## Clues that are sums. $rest is an equation of the open cells.

clue-means = { COUNT($filled) ->
    [0] { CAPITAL($clue) }
   *[other] Con { $filled }, { $clue }
} indica que { $rest }.
clue-term = { $times ->
    [1] {""}
   *[other] { $times } ×{" "}
}{ $cell }
adding-clues = { CAPITAL($houses) } { COUNT($houses) ->
    [1] suma
   *[other] suman
} { $whole }. Resta { SERIES($parts) }.
    .sum = { $name }, que suma { $sum }
    .arrow = { $name }, cuya línea vale lo que { $circle }{ $place ->
        [inside] , de modo que { $circle } cuenta una vez más
       *[outside] {""}
    }
adding-rest = { COUNT($filled) ->
    [0] Queda
   *[other] Con { $filled }, queda
} { $rest }.
name-clue-sum = Regla del { $sum }

## What one clue allows its cells. A $side is "least" or "most".

limit-filled = Ya tenemos { $filled }.
limit-pairs = Se puede emparejar { OR($pairs) }.
    .pair = { $low } con { $high }
limit-beside = { $source } es { $own }, así que { $cells } { COUNT($cells) ->
    [1] es
   *[other] son
} { OR($digits) }.
limit-partner = Por tanto, { $cells } { COUNT($cells) ->
    [1] es
   *[other] son
} { OR($digits) }.
limit-no-partner = Por tanto, { $cells } no { COUNT($cells) ->
    [1] puede
   *[other] pueden
} ser { OR($digits) }.
limit-place = { $cell } es la { limit-place.ordinal } de sus { SPELLED($count) } casillas, así que vale { COUNT($digits) ->
    [1] { $digits }
    [2] { OR($digits) }
    [3] { OR($digits) }
    [4] { OR($digits) }
   *[other] entre { FIRST($digits) } y { LAST($digits) }
}.
    .ordinal = { $place ->
        [1] primera
        [2] segunda
        [3] tercera
        [4] cuarta
        [5] quinta
        [6] sexta
        [7] séptima
        [8] octava
       *[other] novena
    }
    .others = Con las demás casillas se razona igual.
limit-bound = { $source } es { $side ->
    [exact] {""}
    [most] como mucho{" "}
   *[least] al menos{" "}
}{ $limit }, así que { $parts }.
    .part = { $cells } { COUNT($cells) ->
        [1] es
       *[other] son
    } { $side ->
        [most] como mucho
       *[least] al menos
    } { $own }
limit-middle = Ningún número está a distancia { $gap } del { OR($digits) }, así que este no puede ir en la línea.
limit-turns = Los números altos y bajos se alternan. { $source } lleva uno { $side ->
    [low] bajo
   *[high] alto
}, así que { $parts }.
    .part = { $cells } { COUNT($cells) ->
        [1] es
       *[other] son
    } de los { $side ->
        [low] bajos
       *[high] altos
    } (del { FIRST($digits) } al { LAST($digits) })
limit-flanked = Si { $cell } fuera { OR($digits) }, { $flanks } tendrían que llevar el mismo número ({ OR($partners) }), pero se ven entre sí.
limit-different = { $different } son distintas, así que { $cell } es { $side ->
    [most] como mucho
   *[least] al menos
} { $own }.
limit-runs = Por tanto, la serie es { OR($runs) }.
limit-confined = { COUNT($digits) ->
    [1] Hace falta el { $digits }, que solo cabe
   *[other] Hacen falta los números { $digits }, que solo caben
} en { $cells }.
    .all = { COUNT($cells) ->
        [1] La casilla libre queda reservada para el
       *[other] Todas las casillas libres quedan reservadas para
    } { $digits }.
limit-end = Para que entre los extremos { $count ->
    [1] quepa la línea
   *[other] quepan { SPELLED($count) } números distintos
}, { $end } debe ser { OR($digits) }.
limit-inside = Así, entre los extremos solo puede ir un { OR($digits) }.
limit-lengths = { $sum ->
    [0] Por tanto, los dos extremos del sándwich van juntos.
   *[other] El número de casillas entre los extremos del sándwich es { OR($lengths) }.
}
limit-fillings = Solo puede ir { SERIES($parts) }.
    .part = { OR($all) } entre { $ends }
limit-sum-side = { PLUS($cells) } es { $side ->
    [most] como mucho
   *[least] al menos
} { $total }.
    .different = Los { SPELLED(COUNT($cells)) } números distintos de { $cells } suman { $side ->
        [most] como mucho
       *[least] al menos
    } { $total }.
limit-sum-alone = Por tanto, { $cells } es { $own_side ->
    [most] como mucho
   *[least] al menos
} { $own }.
limit-sum-cell = { PLUS($others) } es { $side ->
    [most] como mucho
   *[least] al menos
} { $rest }, así que { $cells } es { $own_side ->
    [most] como mucho
   *[least] al menos
} { $own }.
limit-sum-cells = Para cada una de las casillas { $cells }, las demás de su lado de la igualdad suman { $side ->
    [most] como mucho
   *[least] al menos
} { $rest }, así que ella vale { $own_side ->
    [most] como mucho
   *[least] al menos
} { $own }.
limit-heavy = Según las demás casillas, { $term } vale entre { $least } y { $most }, así que { $cell } es { OR($digits) }.

## A clue and the cells around it. $parts are those of a conclusion.

clue-no-way = Entonces ninguna combinación válida lleva { SERIES($parts) }.
clue-needs = Todas las combinaciones válidas llevan { a-digit }. Por tanto, { is-on }, y no puede serlo ninguna casilla que { COUNT($on) ->
    [1] la vea
    [2] vea a ambas
   *[other] las vea a todas
}.
clue-block = { $count ->
    [1] Si { $victims } fuera verdadero,
   *[other] Si uno de estos candidatos ({ SERIES($parts) }) fuera verdadero,
} descartaría { $taken }{ $by ->
    [neighbours] , por la regla de las vecinas sin marca
   *[sight] {""}
}. Entonces { $clue } no se podría completar.
name-clue-subset = { COUNT($digits) ->
    [2] Par
   *[other] Trío
} con una restricción{ by-innies }
chain-by-clue = Con { $source }, { $clue } descarta { SERIES($parts) }.
net-clue-last = { is-on }, como exige { $sum }{ by-lines }.
empty-clue = { $sum } no se puede completar

## Neighbours that no mark joins.

beside = { CAPITAL($source) } descarta { SERIES($parts) }, porque { $mark ->
    [dot] no hay punto entre las casillas
    [letter] no hay X ni V entre las casillas
    [none] dos vecinas nunca son consecutivas
   *[any] no hay punto ni letra entre las casillas
}.
missing-mark = { $count ->
    [2] En ambos casos
   *[other] En todos los casos
} hay que descartar { $victims }; de lo contrario, { OR($reasons) }.
unmarked-equal = dos números chocarían
unmarked-non-consecutive = habría dos consecutivos juntos
unmarked-all-black-dots = faltaría un punto negro
unmarked-all-xv = faltaría una X o una V

## Pages

opening-clues = Casi todos los pasos parten de una restricción, como una línea o un punto, que limita los números que caben en sus casillas. De ellos, cada casilla conserva los que no ve.
stage-clues = Restricciones y jugadas directas
    .houses = Regla del { $sum }, restricciones y jugadas directas
limit-reach = Cada una de las demás difiere de { $source } { $reach ->
    [1] en 1
   *[other] en 1 como mínimo y en { $reach } como máximo
}.
cell-can-only-be = { $cell } solo puede ser { OR($digits) }.
cells-cannot-be = { $cells } no pueden ser { OR($digits) }.
limit-not-an-end = Si { $end } fuera { OR($digits) }, entre los dos extremos no quedaría margen para { $count ->
    [1] la línea
   *[other] { SPELLED($count) } números distintos
}.
limit-sum-all = { COUNT($others) ->
    [1] Cualquiera de las casillas { $cells } es
   *[other] Entre { $cells }, { SPELLED(COUNT($others)) } casillas cualesquiera suman
} { $side ->
    [most] como mucho
   *[least] al menos
} { $rest }, así que cada una es { $own_side ->
    [most] como mucho
   *[least] al menos
} { $own }.
line-like = Con { $clue }, razona como en el paso { $step }.
line-all-like = ({ $first }–{ $last }) Con otras { SPELLED($count) } restricciones, razona como en el paso { $step }. Elimina { $digits } de { $cells }.
