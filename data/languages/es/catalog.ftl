# The text of the browser page, in Spanish (neutral, tú). A model-written translation of en/catalog.ftl.
#
# Terms: ladder = escalera, rung = peldaño, step = paso, move = jugada, stroke = golpe, hint = ayuda, clue = pista,
# puzzle = reto.

## The language

locale = es
direction = ltr
first-weekday = 1
full-stop = .
quoted = «{ $word }»
separator = { " · " }

## The frame of the page

description = Escaleras de palabras cada día: convierte una palabra en otra, letra a letra.
page-title = { $view } · { $name }
needs-javascript = Los juegos necesitan JavaScript.
needs-newer-browser = Este navegador es demasiado antiguo. Los juegos necesitan Safari 16, Firefox 115, Chrome 109 o una versión posterior.
tabs = Juegos
game-ladder = Escalera
game-clues = Pistas
game-golf = Golf
game-shuffle = Revuelto
solver = Resolver
credit-words = Palabras de SCOWL, con UKACD, copyright © J Ross Beresford 1993-1999.
credit-clues = Las pistas están escritas por un modelo de IA.
notices = Avisos legales
close = Cerrar
cancel = Cancelar
try-again = Reintentar
did-you-mean = Quizás quisiste decir…

## Rules and modes

rule-edits = { $edits ->
   *[change1] cambia una letra
    [change2] cambia una o dos letras
    [edit1] añade, quita o cambia una letra
    [edit2] añade, quita o cambia una o dos letras
}
rule = cada jugada { rule-edits }
rule-with-anagrams = cada jugada { rule-edits }, o bien reordena las letras
rule-with-length = { $rule }, en palabras de { $length } letras
modes = Modos de golf
mode-classic = Clásico
mode-double = Doble
mode-wild = Salvaje
easy = fácil

## Above a game

title-daily = Reto del { DATETIME($date, day: "numeric", month: "short") }
title-free = Juego libre
today = Hoy
past = Archivo
new = Nuevo
old-day = Este es el reto del { DATETIME($date, dateStyle: "long") }. Hoy hay uno nuevo.
not-storing = Este navegador no guarda tus partidas, así que se perderán al cerrar la página.
unfinished-daily = el reto del { DATETIME($date, day: "numeric", month: "long") } está sin terminar
go-back-to-it = Retomarlo
another-last-word = Otra palabra final
no-other-last-word = esta palabra no tiene otro reto de este tamaño
all-played = ya jugaste todos los retos de este tipo, así que este se repite
nothing-to-play = las palabras de esta lista no forman escaleras, así que no hay nada que jugar
open-solver = Ir a Resolver
play-today = Jugar el reto de hoy
use-rungs = { $rungs ->
    [one] Usar { $rungs } peldaño
   *[other] Usar { $rungs } peldaños
}
use-last-word = Terminar en { $word }

## Playing

the-ladder = La escalera
board-goal = Une { $from } con { $to }.
board-goal-with-clues = Une { $from } con { $to } siguiendo las pistas.
board-everyday = Este tablero solo admite palabras cotidianas.
link-of-ends = Los extremos: { $link }
rung = Peldaño { $number }
rung-choices = Palabras para el peldaño { $number }
choices-joining = { $count ->
    [one] Enlazan solo con { $words }
   *[other] Enlazan con { $words }
}
rung-filled = El peldaño { $number } es { $word }.
rung-clue = Peldaño { $number }: { $clue }
clear-rung = Vaciar el peldaño { $number }
rungs-do-not-join = «{ $upper }» y «{ $lower }» aún no se conectan
take-back = { $count ->
    [one] Quitarla
   *[other] Quitarlas
}
golf-goal = Convierte { $from } en { $to }.
golf-par = Par
golf-strokes = Golpes
golf-hints = Ayudas
golf-choices = Palabras que pueden seguir
golf-try = Prueba con { $word }
stroke = Golpe { $number }
play-word = Jugar esta palabra
less-common = Menos comunes
rare = rara
hint = Ayuda
clue-given = Aquí tienes una pista. Pide otra ayuda para ver la palabra.
undo = Deshacer
give-up = Rendirse
give-up-question = ¿Te rindes?
give-up-consequence = La partida terminará y verás una solución.
restart = Reiniciar
restart-question = ¿Empezar de nuevo?
restart-consequence = Se borrarán tus palabras de este reto. Las ayudas que usaste siguen contando.
restart-consequence-finished = Se borrarán tus palabras de este reto. Tu primer resultado se conserva en tus estadísticas.
nothing-to-restart = aún no has jugado nada aquí
copy-link = Copiar enlace
link-copied = enlace copiado
keyboard = Teclado
keyboard-rows = qwertyuiop asdfghjklñ zxcvbnm
key-enter = Enviar
key-delete = Borrar
move-waiting = Tu jugada espera respuesta: { $move }
move-saved = Tu jugada ({ $move }) está guardada y se enviará de nuevo.
moves-waiting = { $count ->
    [one] Tu jugada está guardada y se enviará de nuevo.
   *[other] Tus { $count } jugadas están guardadas y se enviarán de nuevo.
}

## Shuffle

shuffle-goal = Resuelve las pistas y ordena los peldaños.
shuffle-goal-order = Ahora ordena los peldaños, en un sentido o en el otro.
shuffle-goal-linked-ends = Los extremos ya están abiertos. Comparten una pista.
shuffle-goal-ends = Los extremos ya están abiertos. Cada uno tiene su pista.
shuffle-locked = Cerrado hasta que los demás peldaños estén completos y en orden.
shuffle-letters = { $count ->
    [one] { $count } letra.
   *[other] { $count } letras.
}
shuffle-joins-above = Enlaza con el peldaño de arriba.
shuffle-move-up = Subir el peldaño { $number }
shuffle-move-down = Bajar el peldaño { $number }
shuffle-moved = Ahora es el peldaño { $number }.
shuffle-new-order = un nuevo orden
shuffle-which-hint = ¿Qué ayuda quieres?
shuffle-hint = { $reveal ->
   *[letter] Una letra
    [word] La palabra
    [place] Su lugar
}
shuffle-starts-with = Empieza por { $letters }.
shuffle-in-place = En su lugar.
shuffle-unfinished = El de «{ $clue }»
shuffle-timer = Mostrar los tiempos en Revuelto
shuffle-best-time = Mejor tiempo
shuffle-median-time = Tiempo mediano
summary-shuffle = { $squares } resuelto{ summary-hints }
summary-shuffle-timed = { $squares } resuelto en { $time }{ summary-hints }

## The end of a game

solved = ¡Resuelto!
gave-up = Te rendiste
your-ladder = Tu escalera
a-solution = Una solución
meanings = Qué significan las palabras
square-green = bien
square-yellow = regular
square-red = mal
# These have their own capitals, because the page does not capitalise a letter after the "¡" of score-good.
score = { $over ->
    [-3] Albatros
    [-2] Eagle
    [-1] Birdie
    [0] Par
    [1] Bogey
    [2] Doble bogey
    [3] Triple bogey
   *[other] { NUMBER($over, signDisplay: "always") }
}
score-good = ¡{ score }!
summary-hints = { $hints ->
    [0] { "" }
    [one] , { $hints } ayuda
   *[other] , { $hints } ayudas
}
summary-board = { $from } → { $to } { $squares } { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}{ summary-hints }
summary-golf = { $from } → { $to } { $squares } { score } ({ $strokes ->
    [one] { $strokes } golpe
   *[other] { $strokes } golpes
}, par { $par }){ summary-hints }
share = Compartir
share-title = { $name } { $game }
share-date = { DATETIME($date, dateStyle: "medium") }
share-replay = partida repetida
result-copied = resultado copiado
next-puzzle = Siguiente reto
play-again = Volver a jugar
streak-now = { $days ->
    [one] Racha: { $days } día.
   *[other] Racha: { $days } días.
}
next-daily = { $hours ->
    [0] Próximo reto diario en { $minutes } min.
   *[other] Próximo reto diario en { $hours } h { $minutes } min.
}
copy-title = Copia esto
copy-reason = El navegador no permite que esta página use el portapapeles.
copy-text = Texto para copiar

## A puzzle on another site's page

embed = Insertar
embed-title = Inserta el juego en tu página
embed-which = Qué mostrar
embed-puzzle = Este reto
embed-daily = Un reto nuevo cada día
embed-html = Pega este código HTML en tu página
embed-copy = Copiar el código
embed-copied = código copiado
embed-more = Más retos en { $name }
embed-no-new-tab = Desde aquí no se puede abrir otra pestaña. Copia la dirección y ábrela en tu navegador.

## How to play

help = Cómo jugar
help-rule = Llega de una palabra a otra. Cada peldaño es una palabra, y { $rule }.
help-example = Sol, sal, mal, mar
help-typing = Escribe una palabra y presiona { $enter }. Si te atascas, { $plus } muestra las palabras que encajan y { $hint } te indica el camino.
help-touch = También puedes tocar una casilla y escribir solo esa letra.
help-tiles = Una letra amarilla acaba de cambiar. Una subrayada ya está en el mismo lugar que en la palabra final.
help-ladder = Completa los peldaños desde cualquier extremo. Vale cualquier escalera que encaje.
help-clues = Descubre cada peldaño con su pista.
help-golf = Elige el camino que quieras, pero cada paso es un golpe. ¿Lograrás el par?
help-shuffle = Resuelve las pistas y ordena los peldaños: arrástralos, o usa sus flechas o Mayús con ↑ y ↓. Luego descubre los dos extremos.
help-daily = Hay retos nuevos cada día, a la medianoche de tu hora local.
help-play = Jugar

## Statistics, export and import

statistics = Estadísticas
statistics-of = Estadísticas de { $game }
scores-of = Resultados de { $game }
statistics-played = Jugados
statistics-solved = Resueltos
statistics-streak = Racha
statistics-best-streak = Mejor racha
statistics-note = La racha cuenta los retos diarios que empiezas en su día y resuelves.
bar-hints = { $rank ->
    [0] Sin ayudas
    [1] 1 ayuda
    [2] 2 ayudas
   *[3] 3 o más
}
bar-golf = { $rank ->
    [0] Bajo par
    [1] Par
    [2] +1
    [3] +2
   *[4] +3 o más
}
bar-gave-up = Abandonos
backup-note = Tus partidas solo se guardan en este navegador. Expórtalas para tener una copia o llevarlas a otro dispositivo.
export = Exportar
import = Importar
export-file = { $name } partidas { $day }.json
imported = { $count ->
    [0] este navegador ya tiene todas las partidas de ese archivo
    [one] se añadió o actualizó { $count } partida
   *[other] se añadieron o actualizaron { $count } partidas
}
import-not-games = ese archivo no es de partidas exportadas o está dañado, así que no se cambió nada
import-too-new = ese archivo es de una versión más reciente del juego, así que no se cambió nada
import-other-list = ese archivo tiene partidas de otra lista de palabras, así que no se cambió nada
import-failed = no se cambió nada: { $message }

## Settings

settings = Ajustes
theme = Tema
theme-device = Del sistema
theme-light = Claro
theme-dark = Oscuro
colour-blind = Colores para daltonismo
colour-blind-note = Azul y naranja en los resultados y en los cuadros que compartes
easy-words = Palabras fáciles
easy-words-note = Retos cortos con palabras que conoce un niño, y sus propios retos diarios
spelling = Ortografía
spelling-note = Para los próximos retos y ayudas
spelling-either = Ambas
spelling-american = Estadounidense
spelling-british = Británica
clue-style = Pistas
clue-style-note = Para los retos que no has empezado
clue-style-plain = Sencillas
clue-style-crossword = De crucigrama
on-screen-keyboard = Teclado en pantalla

## A new puzzle

new-puzzle = Nuevo reto
new-mode = Modo
new-letters = Letras
new-rungs = Peldaños
new-any = Da igual
new-words = Opcional: la palabra inicial, o las dos
new-from = Palabra inicial
new-to = Palabra final
new-start = Empezar
allow-harder-words = Permitir palabras más difíciles

## Past puzzles

archive = Retos anteriores
earlier-month = Mes anterior
later-month = Mes siguiente
calendar-month = { DATETIME($date, month: "long", year: "numeric") }
calendar-weekday = { DATETIME($date, weekday: "short") }
calendar-number = { DATETIME($date, day: "numeric") }
calendar-day = { DATETIME($date, dateStyle: "long") }
calendar-played-day = { calendar-day }, { $state }
day-solved = resuelto
day-begun = empezado
day-given-up = abandonado
unfinished = Sin terminar
unfinished-ends = De { $from } a { $to }
unfinished-date = { DATETIME($date, day: "numeric", month: "short") }

## The solver

solver-from = Desde
solver-to = Hasta
solver-rule = Regla
solver-rule-edits = { $edits ->
   *[change1] cambiar 1 letra
    [change2] cambiar 1 o 2 letras
    [edit1] editar 1 letra
    [edit2] editar 1 o 2 letras
}
solver-rule-anagrams = { solver-rule-edits }, o reordenar
solver-vocabulary = Palabras
solver-words = { $vocabulary ->
   *[usual] Automático
    [basic] Fáciles
    [common] Cotidianas
    [standard] Del diccionario
    [all] Todas
}
solver-avoid = Palabras que evitar
solver-count-label = Peldaños intermedios
solver-count-any = El mínimo
solver-tile = { $rung }, letra { $number }
solver-pattern-example = Una palabra, con ? por cada letra desconocida
solver-any-order = Peldaños en cualquier orden
solver-any-word = Cualquiera
solver-stepwise = Peldaño a peldaño
solver-solve = Resolver
solver-solving = resolviendo…
solver-steps = { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
solver-found = la mejor escalera tiene { solver-steps }
solver-found-rare = { solver-found } y necesita palabras raras
solver-related = sus extremos son palabras relacionadas
solver-best = La mejor escalera
solver-reveal = Mostrar el peldaño { $number }
solver-reveal-end = { $end ->
   *[first] Mostrar la palabra inicial
    [last] Mostrar la palabra final
}
solver-end-shown = { $end ->
   *[first] La palabra inicial es { $word }.
    [last] La palabra final es { $word }.
}
solver-reveal-next = Siguiente peldaño
solver-reveal-all = Mostrar todo
solver-counting = contando las escaleras de esa longitud…
solver-count = { $count ->
    [1] es la única de esa longitud
    [many] hay { $count } de escaleras de esa longitud
   *[other] hay { $count } escaleras de esa longitud
}
solver-count-fitting = { $count ->
    [1] es la única que encaja
    [many] hay { $count } de escaleras que encajan
   *[other] hay { $count } escaleras que encajan
}
solver-count-about = hay unas { NUMBER($count, maximumSignificantDigits: 3, notation: "scientific") } escaleras de esa longitud
solver-too-many = hay demasiadas escaleras de esa longitud para contarlas
solver-not-counted = no se contaron las escaleras: { $message }
solver-nothing-to-avoid = «{ $word }» no está en la lista de palabras, así que no hace falta evitarla
solver-everyday = Con palabras cotidianas: { solver-steps }
solver-rare = Con palabras raras: { solver-steps }
solver-looking = buscando otro camino…
solver-no-way = cambiar una sola opción no basta para obtener una escalera. Prueba con otras palabras
solver-no-way-found = no se encontró otro camino: { $message }
solver-way = { $change }: { solver-steps }
solver-way-from = Empezar en { $value }
solver-way-to = Terminar en { $value }
solver-way-rule = Usar la regla en la que { $rule }
solver-way-vocabulary = { $value ->
    [common] Permitir palabras cotidianas
    [standard] Permitir palabras del diccionario
   *[all] Permitir todas las palabras
}
solver-way-spelling = Permitir ambas ortografías
solver-way-avoid = No evitar ninguna palabra
solver-way-rungs = Vaciar los peldaños
solver-way-any-order = Permitir los peldaños en cualquier orden
solver-way-more-rungs = Usar { $rungs } peldaños intermedios
picture-shown = { $shown ->
    [1] La mejor escalera
   *[other] { $shown } escaleras de esta longitud, con la mejor marcada
}
picture-failed = no hay diagrama: { $message }

## What can leave words out. Each follows "excluidas por".

limit-avoid = la lista de palabras que evitar
limit-length = la longitud de las palabras
limit-vocabulary = el vocabulario elegido
limit-spelling = la ortografía elegida
limit-allow-offensive = el filtro de palabras ofensivas

## The engine's messages, as "engine-" and the code, with the same arguments.

engine-no-answer = el juego no recibió respuesta
engine-bad-link = este enlace está incompleto
engine-unexpected = algo salió mal
engine-aloof = ninguna palabra de la lista está a una jugada de «{ $word }»
engine-already-here = ya estás en «{ $word }»
engine-avoided-and-required = «{ $word }» está en un peldaño y también entre las palabras que hay que evitar
engine-bad-json = la partida guardada está dañada
engine-blocked = todas las escaleras necesitan palabras excluidas por { $limits }
engine-board-full = todos los peldaños están completos
engine-board-size = un tablero tiene de { $least } a { $most } peldaños
engine-damaged-game = { engine-bad-json }
engine-date-too-early = { engine-not-a-date }
engine-day-to-come = ese día aún no ha llegado
engine-dead-end = con { $words } no se puede terminar esta escalera
engine-different-lengths = «{ $from }» y «{ $to }» no tienen la misma longitud
engine-empty-round = la ronda guardada no tiene palabra inicial
engine-end-ruled-out = aquí ningún reto puede empezar con esa palabra
engine-ends-locked = los extremos se abren cuando los demás peldaños están completos y en orden
engine-ends-too-close = entre «{ $from }» y «{ $to }» no queda ningún peldaño que completar; elige palabras más distintas
engine-ends-too-far = una escalera de «{ $from }» a «{ $to }» necesita { $fewest } peldaños, y un tablero tiene { $most } como máximo
engine-fixed-rung = solo se pueden cambiar los peldaños intermedios
engine-game-over = la partida terminó
engine-good-move-wrong-clue = «{ $word }» es una jugada válida, pero no es la palabra de esta pista
engine-missing-clue = «{ $word }» no tiene pista
engine-missing-option = hacen falta la palabra inicial y la final
engine-mode-needs-rule = con esta lista no se puede jugar ese modo de golf
engine-needs-first-word = para elegir la palabra final hace falta una inicial
engine-needs-rare-words = las palabras cotidianas no bastan para completar este tablero: hace falta una palabra rara
engine-no-clued-ladder = ninguna escalera de «{ $from }» a «{ $to }» tiene pista en todos los peldaños
engine-no-easy-puzzle = no hay un reto así con palabras fáciles
engine-no-everyday-puzzle-from-word = con palabras cotidianas no hay ningún reto desde «{ $word }», pero sí con otras menos comunes si eliges también la palabra final
engine-no-ladder-fits = ninguna escalera encaja en este tablero
engine-no-puzzle-from-word = no hay retos de ningún tamaño que empiecen en «{ $word }»
engine-no-puzzle-of-length = { $letters ->
    [one] no hay retos con palabras de { $letters } letra
   *[other] no hay retos con palabras de { $letters } letras
}
engine-no-puzzle-of-size = { $rungs ->
    [one] no hay un reto así que necesite exactamente { $rungs } peldaño
   *[other] no hay un reto así que necesite exactamente { $rungs } peldaños
}
engine-no-puzzle-with-clues = ninguna escalera de esta lista tiene pista en todos los peldaños
engine-no-puzzles = las palabras de esta lista no forman escaleras
engine-no-such-command = no existe el comando { $line }
engine-no-way-on = desde aquí no se puede seguir; deshaz una jugada
engine-not-a-date = ese día no está en el calendario
engine-not-an-order = un orden nombra una sola vez cada peldaño entre los extremos
engine-not-one-move = «{ $word }» no está a una jugada de { $others }: { $rule }
engine-nothing-to-undo = no hay ninguna jugada que deshacer
engine-only-rule = esta lista no tiene esa regla
engine-only-order-left = ya tienes todas las palabras, así que solo falta ordenarlas
engine-only-rare-words-finish = con { $words }, esta escalera solo se puede terminar usando palabras raras
engine-out-of-time = la búsqueda tardó demasiado
engine-rare-words-are-shorter = hacen falta { $everyday } peldaños con palabras cotidianas, y { $fewest } con palabras raras
engine-repeated-word = «{ $word }» aparece dos veces
engine-round-length = esta ronda solo admite palabras de { $length } letras, y «{ $word }» no tiene esa longitud
engine-round-needs-rule = esta ronda se jugó con una regla que esta lista no tiene
engine-rung-length = { $letters ->
    [one] este peldaño lleva una palabra de { $letters } letra, y «{ $word }» no tiene esa longitud
   *[other] este peldaño lleva una palabra de { $letters } letras, y «{ $word }» no tiene esa longitud
}
engine-rung-misses-end = no se puede completar el peldaño { $rung }: ninguna palabra que siga a los peldaños de arriba está a una jugada de «{ $to }»
engine-rung-unreachable = no se puede completar el peldaño { $rung }: ninguna palabra que siga a los peldaños de arriba encaja en «{ $pattern }»
engine-no-ends-fit = ninguna escalera con esos extremos tiene estos peldaños en este orden
engine-no-order-fits = ninguna escalera tiene estos peldaños, en ningún orden
engine-too-little-known = en estos peldaños encajan demasiadas palabras. Escribe una palabra entera o más letras
engine-too-many-rungs-for-pattern = con un extremo desconocido puede haber como máximo { $limit } peldaños
engine-too-many-rungs-to-order = solo pueden ir en cualquier orden hasta { $limit } peldaños
engine-rungs-in-order = los peldaños ya están en orden
engine-rungs-repeat = todas las escaleras que encajan en estos peldaños repiten alguna palabra
engine-same-ends = las dos palabras son iguales, así que no hay nada que jugar
engine-separate-groups = ninguna escalera une «{ $from }» con «{ $to }»
engine-server-limit = eso supera el límite de { $limit }
engine-several-orders = los peldaños de esta escalera admiten más de un orden
engine-shuffle-size = una escalera para revolver tiene de { $least } a { $most } palabras
engine-spare-rungs = { $fewest ->
    [one] solo hace falta { $fewest } peldaño
   *[other] solo hacen falta { $fewest } peldaños
}
engine-too-few-rungs = una escalera de «{ $from }» a «{ $to }» necesita al menos { $fewest ->
    [one] { $fewest } peldaño
   *[other] { $fewest } peldaños
}
engine-too-many = { solver-too-many }
engine-too-many-letters = ninguna palabra tiene más de { $limit } letras
engine-too-rare = «{ $word }» existe, pero este reto solo admite palabras cotidianas
engine-too-short-for-everyday-words = con palabras cotidianas hacen falta { $everyday } peldaños, así que este tablero necesita una palabra rara
engine-unknown-rule = { engine-unknown-value }
engine-unknown-value = este enlace tiene un ajuste que el juego no conoce
engine-unknown-word = «{ $word }» no está en la lista de palabras
engine-way-leads-back = el mejor camino sigue desde «{ $word }», así que deshaz las jugadas posteriores
engine-word-too-long = eso es demasiado largo para ser una palabra
engine-wrong-clue = «{ $word }» no es la palabra de esta pista
engine-wrong-number-of-rungs = ninguna escalera tiene ese número de peldaños entre estas palabras
engine-wrong-rung = el peldaño { $rung } no puede ser correcto: ninguna escalera de esta longitud tiene ahí «{ $pattern }»

## Worksheets and books. In a guide, $first and $second are values of sheet-place.

sheet-title = Escaleras de palabras
sheet-name = Nombre
sheet-date = Fecha
sheet-answer-key = Soluciones
sheet-instructions = Convierte la palabra de arriba en la de abajo. En cada peldaño, { sheet-edits }{ sheet-anagrams } para formar { sheet-wanted }.
sheet-instructions-dictated = Escucha cada palabra que te dicten y escríbela en el peldaño siguiente. Cada palabra es un poco distinta de la anterior.
sheet-instructions-shuffled = Resuelve las pistas en las casillas de puntos. Copia esas palabras en el centro de la escalera, en orden: de cada peldaño al siguiente, { sheet-edits }{ sheet-anagrams } para formar la nueva palabra. Después descubre la palabra de arriba y la de abajo.
sheet-edits = { $edits ->
    [change1] cambia una letra
    [change2] cambia una o dos letras
    [edit1] añade, quita o cambia una letra
    [change1-sound] cambia un sonido
    [change2-sound] cambia uno o dos sonidos
    [edit1-sound] añade, quita o cambia un sonido
    [edit2-sound] añade, quita o cambia uno o dos sonidos
    [any] cambia la palabra anterior
   *[edit2] añade, quita o cambia una o dos letras
}
sheet-anagrams = { $anagrams ->
    [true] , o reordena las letras,
   *[false] { "" }
}
sheet-wanted = { $wanted ->
    [clued] una palabra que encaje con la pista
    [everyday] una palabra corriente; las palabras raras no valen
   *[any] una palabra que exista
}
sheet-steps = { solver-steps }
sheet-caption = { solver-steps }, { $difficulty ->
    [easy] fácil
    [medium] dificultad media
   *[hard] difícil
}
sheet-day = { sheet-weekday }, { $day } de { sheet-month } de { $year }
sheet-weekday = { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
}
sheet-month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
sheet-seed = Código { $seed }
sheet-key-note = La letra nueva de cada peldaño está subrayada.
sheet-key-note-with-others = { sheet-key-note } Si un reto tiene varias soluciones, vale cualquiera de ellas.
sheet-key-note-shuffled = { sheet-key-note } La escalera también vale al revés.
sheet-key-note-parts = La parte nueva de cada peldaño está subrayada.
sheet-key-note-dictated = Dicta cada cadena palabra por palabra. { sheet-key-note-parts }
sheet-script = { $action ->
    [add] Añade { $new }: { $word }.
    [remove] Quita { $old }: { $word }.
    [rearrange] Reordénala: { $word }.
    [write] Ahora escribe { $word }.
   *[change] Cambia { $old } por { $new }: { $word }.
}
sheet-only-solution = la única solución
sheet-countless-solutions = una entre incontables soluciones
sheet-solutions = una de { $count }
sheet-shorter-ladder = existe una escalera más corta
sheet-subtitle = { $puzzles ->
    [one] { $puzzles } reto con su solución
   *[other] { $puzzles } retos con soluciones
}
sheet-how-to-play = { help }
sheet-contents = Índice
sheet-example = Por ejemplo:
sheet-example-words = { help-example }
sheet-tip = Escribe una letra en cada casilla. Si te atascas, sube desde la palabra de abajo.
sheet-where-answers-are = Las soluciones están al final.
sheet-section = { $difficulty ->
    [easy] Fácil
    [medium] Intermedio
   *[hard] Difícil
}
sheet-place = { $place ->
    [1] primera
    [2] segunda
    [3] tercera
    [4] cuarta
    [5] quinta
    [6] sexta
    [7] séptima
    [8] octava
    [9] novena
    [10] décima
    [last] última
   *[other] { $place }{ sheet-ordinal-ending }
}
sheet-ordinal-ending = { ".ª" }
sheet-guide-change = cambia la { $first } letra
sheet-guide-change-two = cambia la { $first } letra y la { $second }
sheet-guide-remove-and-add = quita una letra y añade otra
sheet-guide-add-and-change = añade una letra y cambia otra
sheet-guide-remove-and-change = quita una letra y cambia otra
sheet-guide-change-sound = { $place ->
    [1] cambia el primer sonido
    [2] cambia el segundo sonido
    [3] cambia el tercer sonido
    [4] cambia el cuarto sonido
    [last] cambia el último sonido
   *[other] cambia el sonido número { $place }
}
sheet-guide-rearrange = { $unit ->
    [sounds] reordena los sonidos
   *[letters] reordena las letras
}
sheet-letters = { $count ->
    [1] una letra
    [2] dos letras
   *[other] { $count } letras
}
sheet-sounds = { $count ->
    [1] un sonido
    [2] dos sonidos
   *[other] { $count } sonidos
}
sheet-guide-add = { $side ->
    [start] añade { $units } al principio
    [end] añade { $units } al final
   *[inside] añade { $units }
}
sheet-guide-remove = { $side ->
    [start] quita { $units } del principio
    [end] quita { $units } del final
   *[inside] quita { $units }
}
sheet-guide-change-several = cambia { $units }
sheet-guide-replace = quita { $removed } y añade { $added }
sheet-guide-new-word = forma una palabra nueva
