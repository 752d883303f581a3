### Titles, headings and legends, and the captions of pictures that are not steps.

walkthrough-title = Sudoku paso a paso
why-title = Cómo se resuelve { $cell }
choices-title = Todos los pasos de esta posición
hint-title = Pista
position-title = Sudoku
lesson-titled = { $title }: { $name }
mistake-heading = Un error

step-count = { $count ->
    [1] { $count } paso
   *[other] { $count } pasos
}
step-range = { $count ->
    [1] Paso { $first }
   *[other] Pasos { $first } a { $last }
}
step-count-rated = { step-count }, nivel { $rating } ({ $band })
puzzle-of-several = Sudoku { $number }, { $subtitle }
band-easy = fácil
band-medium = medio
band-hard = difícil
band-expert = experto
band-diabolical = diabólico
band-extreme = extremo

picture-of-step = { $name }, imagen { $number } de { $count }
leaves-only-singles = { $name }, y luego solo jugadas directas
question-heading = Te toca
question = Piénsalo antes de seguir leyendo: ¿qué se puede colocar o eliminar aquí, y por qué?
singles-heading = Jugadas directas, en este orden
singles-to-the-end-heading = Jugadas directas hasta el final
singles = El número pequeño indica en qué paso se rellena cada casilla. Si sigues ese orden, todas salen con una jugada directa.
post-basics = técnicas básicas
post-singles = jugadas directas
## A walkthrough in stages

opening-heading = El sudoku
opening-easy = Este sudoku sale solo con jugadas directas, así que no hace falta anotar candidatos.
opening-singles = { $count ->
    [0] Al principio no hay ninguna jugada directa, así que empieza por anotar los candidatos.
    [1] El primer número sale con una jugada directa. Después, en el paso { $step }, anota los candidatos.
   *[other] Los { $count } primeros números salen con jugadas directas. Después, en el paso { $step }, anota los candidatos.
}
opening-single = Hay una jugada directa (un «único») cuando un número solo cabe en una casilla de su fila, columna o
    { opening-block }, o cuando una casilla solo admite un número.
opening-block = { $blocks ->
   *[box] caja
    [region] región
}
opening-marked = Los pasos parten de estos candidatos.
opening-sums = Casi todo sale de dos ideas: la suma de una jaula admite pocas combinaciones, y cada fila, columna y
    { opening-block } suma { $sum }.
    .marks = Anota solo los candidatos que se deduzcan en cada paso, y bórralos cuando coloques ese mismo número en una casilla que los vea.
opening-crux = La clave, la jugada más difícil, es el paso { $step } ({ $name }).
    .unnamed = La clave, la jugada más difícil, es el paso { $step }.
    .cracks = Después solo quedan jugadas directas.
    .later = Tras el paso { $step } solo quedan jugadas directas.
opening-unfinished = Los pasos no llegan a la solución, y la última imagen dice por qué.

stage-pencil-in = Ya no quedan jugadas directas. Anota los candidatos (los números que aún admite cada casilla) como se ve aquí.
stage-before = El tablero antes del paso { $step }.
stage-after = El tablero tras el paso { $step }.
stage-then-singles = { $name }, y luego { $count ->
        [1] una jugada directa
       *[other] jugadas directas
    }
stage-digits = Jugadas directas: { $digits }
stage-sums = Jaulas y jugadas directas
    .houses = Regla del { $sum }, jaulas y jugadas directas

line-start = ({ $number }){" "}
line-single = { $digit } en { $cell }: { $reason }{ COUNT($earlier) ->
        [0] {""}
        [1] , tras el paso { $earlier }
       *[other] , tras los pasos { $earlier }
    }.
    .only-place = único sitio en { line-house }
    .last-cell = última casilla { word-open } de { line-house }
    .only-digit = único número posible en esa casilla
    .completes = completa la jaula de suma { $sum }
line-house = { KIND($house) ->
    [region] su región
   *[other] { $house }
}
line-confined = { $name }: en { $house }, { COUNT($digits) ->
        [1] el { $digits } solo cabe en { OR($cells) }, así que no puede ir
       *[other] los números { $digits } solo caben en { $cells },
    } { $consequence }.
line-naked = { $name }: { $cells } solo admiten { $digits }, así que esos números no pueden ir { $consequence }.
line-so = en el resto de { $houses }
    .seen = en ninguna casilla que las vea a todas
    .nothing-else = así que en esas casillas no cabe ningún otro
line-bond-so = Así que el { $digit } no cabe en { $cells }.
line-see = { COUNT($steps) ->
    [1] (Ver el paso { $steps }.)
   *[other] (Ver los pasos { $steps }.)
}

## The last picture

open-cells = { $count ->
    [1] { $count } casilla { word-open }
   *[other] { $count } casillas { word-open }s
}
ending-solved = Cada fila, columna y caja tiene ya todos los números, una vez cada uno.
    .heading = Resuelto
    .variant = El tablero está completo y cumple todas las reglas.
ending-partial = Así queda el tablero tras estos pasos, con { open-cells }.
    .heading = El tablero hasta ahora
ending-stuck = Con las técnicas permitidas no se puede avanzar más. El tablero se queda con { open-cells }.
    .heading = Sin poder avanzar
way-on = El siguiente paso requiere otra técnica: { $name }.
way-on-several = Aun así, ninguna técnica puede terminar el sudoku, porque tiene más de una solución.
several-causes = Quizá falte un número inicial, o quizá sea una variante con reglas propias.
ending-several = No se puede deducir nada más, porque el sudoku tiene más de una solución. { several-causes }
    .heading = Más de una solución
    .few-cells = Dos soluciones difieren en { $cells }: toma siempre el primer número, o siempre el segundo.
    .cell = { $cell } ({ $first } o { $second })
    .many-cells = Dos soluciones difieren en { COUNT($cells) } casillas: { $cells }.

## Arc consistency

pruning-title = Consistencia de arco
pruning-heading = Dominios
pruning = Aparte de lo que descartan las casillas llenas, la consistencia de arco sobre { $model ->
        [pairs] las { $constraints } restricciones de desigualdad
       *[all-different] las { $constraints } restricciones de «todos distintos»
    }{ $sums ->
        [0] {""}
        [1] {" "}y { $sums } suma
       *[other] {" "}y las { $sums } sumas
    } { $pruned ->
        [0] no poda nada
       *[other] poda { $pruned } de { $total } { $total ->
            [1] candidato
           *[other] candidatos
        }, como se ve tachado aquí
    }. Casillas libres con un solo valor: { $decided } de { $open }.

## Sheets

sheet-title = Sudoku
sheet-solutions-title = { $title }: soluciones
sheet-key-steps-title = { $title }: pasos clave
sheet-puzzle = { CAPITAL($band) } ({ $rating })
sheet-named-puzzle = { $name }: { sheet-puzzle }
sheet-timed-puzzle = { $label }, { $minutes } min
sheet-solution = Solución
sheet-solution-page = Solución en la página { $page }
name-and-date = Nombre: ____________________________    Fecha: _____________

## Books

book-puzzle-count = { $count ->
    [1] { $count } sudoku
   *[other] { $count } sudokus
}
book-contents-title = Índice
book-rules-heading = Las reglas
book-rules = Escribe un número en cada casilla vacía. Cada sudoku tiene una sola solución, y basta la lógica para llegar
    a ella.
book-ratings = El número que hay sobre cada sudoku indica la dificultad de su paso más complicado: cuanto más alto, más difícil.
book-minutes = Los minutos son una estimación aproximada para alguien con práctica.
book-band-title = { CAPITAL($band) }
book-rules-title = { $grid }: { $rules }
book-rules-term = { $title }.
book-lesson-title = Lección: { $name }
book-solutions-title = Soluciones
book-key-steps-title = Pasos clave

## Legends

legend-names = { $boxes ->
        [0] {""}
       *[other] Las cajas se numeran como se indica.{" "}
    }{ $cell } es la casilla de la fila { $row }, columna { $column }.
legend-sees = Dos casillas «se ven» si comparten fila, columna o caja.
    .variant = Dos casillas «se ven» si deben ser distintas, como en una fila.
legend-given = inicial
legend-entry = ya colocado
legend-blank = Una casilla en blanco admite todo número que no vea.
legend-order = El número pequeño indica en qué paso se rellena la casilla.
legend-key = número clave (más oscuro: esencial)
legend-placed = colocar
legend-removed = eliminar
legend-gone = ya eliminado
legend-source = descarta su número
legend-pattern = en el patrón
legend-pivot = decide los casos
legend-fin = aleta, guardián o extra
legend-side = misma figura: todos verdaderos o todos falsos
legend-of-row = cubierto por su fila
legend-of-column = cubierto por su columna
legend-of-box = cubierto por su caja
legend-covers = números que cubre una unidad
legend-supposed = supuesto
legend-outer-case = de una imagen anterior
legend-on = sería verdadero
legend-one-of = uno de estos es verdadero
legend-one-of-on = uno de estos sería verdadero
legend-off = sería falso
legend-strong = un extremo es verdadero
legend-weak = nunca ambos verdaderos
legend-forces = lleva a
legend-number = ver la frase 2
legend-group = cuentan como uno
legend-set = casillas de un conjunto
legend-shaded = dónde mirar
legend-conflict = el problema
legend-in-words = { $cell } es la casilla de la fila { $row }, columna { $column }.{ $boxes ->
        [0] {""}
       *[other] {" "}Las cajas se numeran del 1 al { $boxes } en orden de lectura.
    }
frame-shortened = Este paso continúa en la imagen siguiente.

## Web pages

player-previous = Anterior
player-next = Siguiente
player-play = Reproducir
player-pause = Pausa
player-speed = Velocidad
player-steps = Pasos
player-place = Paso { $step } de { $count }
player-keys = Las teclas de flecha izquierda y derecha cambian de imagen.
player-needs-scripts = El tablero solo se mueve con los scripts activados. Aquí tienes el texto de cada paso.
article-contents = Índice
article-answer = Mostrar la respuesta

## Descriptions, for those who cannot see a picture

description-page = Página { $number } de { $count }
description-animation = Una animación de { $count } { $count ->
        [1] imagen
       *[other] imágenes
    }.
description-player = El tablero en el paso que se describe al lado.
description-figure = El tablero que describe el pie de la imagen.
ending-gave-up = La búsqueda se abandonó aquí, con { open-cells }. Seguir exigiría más casos de los que nadie podría leer.
    .heading = Búsqueda abandonada
## The review of a game

review-wrong-digit = Tu primer error fue el { $digit } de { $cell }.
review-wrong-removal = Tu primer error fue tachar el { $digit } de { $cell }.
review-clash = Choca con { $other }.
review-too-early = Todavía no había una forma sencilla de deducir esa casilla: te adelantaste.
review-settled = Eso ya lo habías resuelto bien.
review-guess = El { $digit } de { $cell } era correcto, pero no había una forma fácil de deducirlo.
review-needed = Ahí se podía avanzar con esta técnica: { $name }.
review-hint = Pediste una pista.
    .technique = Pediste una pista. Se podía avanzar con esta técnica: { $name }.
legend-supplied = puesto por el programa
book-hint-page = Pistas en la página { $page }
book-classic-title = Sudoku clásico
book-hints = Pistas
    .how = Cada sudoku tiene tres pistas para su punto más difícil. Lee una y vuelve a intentarlo antes de leer la siguiente.
    .where = Primeras pistas: dónde mirar
    .what = Segundas pistas: qué buscar
    .result = Terceras pistas: qué se deduce
    .terms = Términos usados en las pistas
    .when = Primero rellena { $count ->
        [1] { $count } casilla
       *[other] { $count } casillas
    } con pasos más fáciles.
    .step = { $name }: { $conclusion }
