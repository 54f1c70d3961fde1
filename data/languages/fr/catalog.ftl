# The text of the browser page, in French (vous). A model-written translation of en/catalog.ftl.
#
# Terms: ladder = échelle, rung = échelon, step = étape, move and stroke = coup, hint = aide, clue = indice,
# puzzle = défi. The space inside guillemets and before a colon is U+00A0, and before ; ! ? it is U+202F.

## The language

locale = fr
direction = ltr
first-weekday = 1
full-stop = .
quoted = « { $word } »
separator = { " · " }

## The frame of the page

description = Des échelles de mots chaque jour : passez d’un mot à un autre, une lettre à la fois.
page-title = { $view } · { $name }
needs-javascript = Les jeux nécessitent JavaScript.
needs-newer-browser = Ce navigateur est trop ancien. Les jeux nécessitent Safari 16, Firefox 115, Chrome 109 ou une version ultérieure.
tabs = Jeux
game-ladder = Échelle
game-clues = Indices
game-golf = Golf
game-shuffle = Méli-mélo
solver = Solveur
credit-words = Mots tirés de SCOWL, avec UKACD, copyright © J Ross Beresford 1993-1999.
credit-clues = Les indices sont rédigés par un modèle d’IA.
notices = Licences
close = Fermer
cancel = Annuler
try-again = Réessayer
did-you-mean = Vouliez-vous dire…

## Rules and modes

rule-edits = { $edits ->
   *[change1] remplace une lettre
    [change2] remplace une ou deux lettres
    [edit1] ajoute, retire ou remplace une lettre
    [edit2] ajoute, retire ou remplace une ou deux lettres
}
rule = un coup { rule-edits }
rule-with-anagrams = un coup { rule-edits }, ou change l’ordre des lettres
rule-with-length = { $rule }, dans des mots de { $length } lettres
modes = Modes de golf
mode-classic = Classique
mode-double = Double
mode-wild = Débridé
easy = facile

## Above a game

title-daily = Défi du { DATETIME($date, day: "numeric", month: "short") }
title-free = Partie libre
today = Du jour
past = Archives
new = Nouveau
old-day = Ceci est le défi du { DATETIME($date, dateStyle: "long") }. Un nouveau vous attend aujourd’hui.
not-storing = Ce navigateur n’enregistre pas vos parties : elles seront perdues à la fermeture de la page.
unfinished-daily = le défi du { DATETIME($date, day: "numeric", month: "long") } n’est pas terminé
go-back-to-it = Le reprendre
another-last-word = Autre mot d’arrivée
no-other-last-word = ce mot n’a pas d’autre défi de cette taille
all-played = vous avez joué tous les défis de ce type, celui-ci revient donc
nothing-to-play = les mots de cette liste ne forment pas d’échelles, il n’y a donc rien à jouer
open-solver = Ouvrir le solveur
play-today = Jouer le défi du jour
use-rungs = { $rungs ->
    [one] Jouer avec { $rungs } échelon
   *[other] Jouer avec { $rungs } échelons
}
use-last-word = Finir par { $word }

## Playing

the-ladder = L’échelle
board-goal = Reliez { $from } à { $to }.
board-goal-with-clues = Reliez { $from } à { $to } grâce aux indices.
board-everyday = Cette grille n’accepte que des mots courants.
link-of-ends = Les extrémités : { $link }
rung = Échelon { $number }
rung-choices = Mots pour l’échelon { $number }
choices-joining = { $count ->
    [one] Reliés seulement à { $words }
   *[other] Reliés à la fois à { $words }
}
rung-filled = L’échelon { $number } est { $word }.
rung-clue = Échelon { $number } : { $clue }
clear-rung = Vider l’échelon { $number }
rungs-do-not-join = « { $upper } » et « { $lower } » ne s’enchaînent pas encore
take-back = { $count ->
    [one] Le retirer
   *[other] Les retirer
}
golf-goal = Transformez { $from } en { $to }.
golf-par = Par
golf-strokes = Coups
golf-hints = Aides
golf-choices = Mots qui peuvent suivre
golf-try = Essayez { $word }
stroke = Coup { $number }
play-word = Jouer ce mot
less-common = Moins courants
rare = rare
hint = Aide
clue-given = Voici un indice. Une deuxième aide donne le mot.
undo = Retour
give-up = Abandon
give-up-question = Abandonner ?
give-up-consequence = La partie prendra fin et une solution s’affichera.
restart = Recommencer
restart-question = Recommencer ?
restart-consequence = Vos mots seront effacés de ce défi. Les aides déjà utilisées restent comptées.
restart-consequence-finished = Vos mots seront effacés de ce défi. Votre premier résultat reste dans vos statistiques.
nothing-to-restart = vous n’avez encore rien joué ici
copy-link = Copier le lien
link-copied = lien copié
keyboard = Clavier
keyboard-rows = azertyuiop qsdfghjklm wxcvbn
key-enter = Entrée
key-delete = Effacer
move-waiting = Votre coup attend une réponse : { $move }
move-saved = Votre coup ({ $move }) est enregistré et sera renvoyé.
moves-waiting = { $count ->
    [one] Votre coup est enregistré et sera renvoyé.
   *[other] Vos { $count } coups sont enregistrés et seront renvoyés.
}

## Shuffle

shuffle-goal = Trouvez les mots, et remettez les échelons dans l’ordre.
shuffle-goal-order = Remettez maintenant les échelons dans l’ordre, dans un sens ou dans l’autre.
shuffle-goal-linked-ends = Les extrémités sont débloquées. Elles ont un indice commun.
shuffle-goal-ends = Les extrémités sont débloquées. Chacune a son indice.
shuffle-locked = Bloqué tant que les autres échelons ne sont pas remplis et dans l’ordre.
shuffle-letters = { $count ->
    [one] { $count } lettre.
   *[other] { $count } lettres.
}
shuffle-joins-above = Relié à l’échelon du dessus.
shuffle-move-up = Monter l’échelon { $number }
shuffle-move-down = Descendre l’échelon { $number }
shuffle-moved = C’est maintenant l’échelon { $number }.
shuffle-new-order = un nouvel ordre
shuffle-which-hint = Quelle aide ?
shuffle-hint = { $reveal ->
   *[letter] Une lettre
    [word] Le mot
    [place] Sa place
}
shuffle-starts-with = Commence par { $letters }.
shuffle-in-place = À sa place.
shuffle-unfinished = Celui avec « { $clue } »
shuffle-timer = Afficher les temps dans Méli-mélo
shuffle-best-time = Meilleur temps
shuffle-median-time = Temps médian
summary-shuffle = { $squares } résolu{ summary-hints }
summary-shuffle-timed = { $squares } résolu en { $time }{ summary-hints }

## The end of a game

solved = Réussi !
gave-up = Vous avez abandonné
your-ladder = Votre échelle
a-solution = Une solution
meanings = Le sens des mots
square-green = bien
square-yellow = moyen
square-red = mauvais
score = { $over ->
    [-3] albatros
    [-2] eagle
    [-1] birdie
    [0] par
    [1] bogey
    [2] double bogey
    [3] triple bogey
   *[other] { NUMBER($over, signDisplay: "always") }
}
score-good = { score } !
summary-hints = { $hints ->
    [0] { "" }
    [one] , { $hints } aide
   *[other] , { $hints } aides
}
summary-board = { $from } → { $to } { $squares } { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
}{ summary-hints }
summary-golf = { $from } → { $to } { $squares } { score } ({ $strokes ->
    [one] { $strokes } coup
   *[other] { $strokes } coups
}, par { $par }){ summary-hints }
share = Partager
share-title = { $name } { $game }
share-date = { DATETIME($date, dateStyle: "medium") }
share-replay = partie rejouée
result-copied = résultat copié
next-puzzle = Défi suivant
play-again = Rejouer
streak-now = { $days ->
    [one] Série : { $days } jour.
   *[other] Série : { $days } jours.
}
next-daily = { $hours ->
    [0] Prochain défi du jour dans { $minutes } min.
   *[other] Prochain défi du jour dans { $hours } h { $minutes } min.
}
copy-title = Copiez ce texte
copy-reason = Le navigateur n’autorise pas cette page à utiliser le presse-papiers.
copy-text = Texte à copier

## A puzzle on another site's page

embed = Intégrer
embed-title = Intégrer à votre page
embed-which = Contenu à afficher
embed-puzzle = Ce défi
embed-daily = Un nouveau défi chaque jour
embed-html = Collez ce code HTML dans votre page
embed-copy = Copier le code
embed-copied = code copié
embed-more = Plus de défis sur { $name }
embed-no-new-tab = Impossible d’ouvrir un nouvel onglet depuis ce cadre. Copiez l’adresse et ouvrez-la dans votre navigateur.

## How to play

help = Comment jouer
help-rule = Passez d’un mot à un autre. Chaque échelon est un mot, et { $rule }.
help-example = Mer, fer, feu, jeu
help-typing = Tapez un mot et appuyez sur { $enter }. Si vous bloquez, { $plus } affiche les mots possibles et { $hint } vous met sur la voie.
help-touch = Vous pouvez aussi toucher une case et ne taper que cette lettre.
help-tiles = Une lettre jaune vient de changer. Une lettre soulignée est déjà à la même place que dans le mot d’arrivée.
help-ladder = Remplissez les échelons, par le haut ou par le bas. Toute échelle valable l’emporte.
help-clues = Trouvez chaque échelon grâce à son indice.
help-golf = Le chemin est libre, mais chaque étape compte pour un coup. Ferez-vous le par ?
help-shuffle = Trouvez les mots et remettez les échelons dans l’ordre : faites-les glisser, ou utilisez leurs flèches ou Maj avec ↑ et ↓. Trouvez ensuite les deux extrémités.
help-daily = De nouveaux défis paraissent chaque jour à minuit, heure locale.
help-play = Jouer

## Statistics, export and import

statistics = Statistiques
statistics-of = Statistiques : { $game }
scores-of = Scores : { $game }
statistics-played = Joués
statistics-solved = Réussis
statistics-streak = Série
statistics-best-streak = Série record
statistics-note = Une série compte les défis du jour que vous commencez le jour même et que vous réussissez.
bar-hints = { $rank ->
    [0] Sans aide
    [1] 1 aide
    [2] 2 aides
   *[3] 3 ou plus
}
bar-golf = { $rank ->
    [0] Sous le par
    [1] Par
    [2] +1
    [3] +2
   *[4] +3 ou plus
}
bar-gave-up = Abandons
backup-note = Vos parties ne sont conservées que dans ce navigateur. Exportez-les pour en garder une copie ou les transférer sur un autre appareil.
export = Exporter
import = Importer
export-file = { $name } parties { $day }.json
imported = { $count ->
    [0] ce navigateur a déjà toutes les parties de ce fichier
    [one] { $count } partie a été ajoutée ou mise à jour
   *[other] { $count } parties ont été ajoutées ou mises à jour
}
import-not-games = ce fichier ne contient pas de parties exportées, ou il est endommagé ; rien n’a été modifié
import-too-new = ce fichier provient d’une version plus récente du jeu ; rien n’a été modifié
import-other-list = ce fichier contient les parties d’une autre liste de mots ; rien n’a été modifié
import-failed = rien n’a été modifié : { $message }

## Settings

settings = Paramètres
theme = Thème
theme-device = Système
theme-light = Clair
theme-dark = Sombre
colour-blind = Couleurs pour daltoniens
colour-blind-note = Du bleu et de l’orange dans les résultats et les carrés partagés
easy-words = Mots faciles
easy-words-note = Des défis courts, avec des mots connus des enfants, et leurs propres défis du jour
spelling = Orthographe
spelling-note = Pour les défis et les aides à venir
spelling-either = Les deux
spelling-american = Américaine
spelling-british = Britannique
clue-style = Indices
clue-style-note = Pour les défis pas encore commencés
clue-style-plain = Simples
clue-style-crossword = De mots croisés
on-screen-keyboard = Clavier à l’écran

## A new puzzle

new-puzzle = Nouveau défi
new-mode = Mode
new-letters = Lettres
new-rungs = Échelons
new-any = Peu importe
new-words = Facultatif : le mot de départ, ou les deux mots
new-from = Mot de départ
new-to = Mot d’arrivée
new-start = Commencer
allow-harder-words = Autoriser des mots plus difficiles

## Past puzzles

archive = Défis passés
earlier-month = Mois précédent
later-month = Mois suivant
calendar-month = { DATETIME($date, month: "long", year: "numeric") }
calendar-weekday = { DATETIME($date, weekday: "short") }
calendar-number = { DATETIME($date, day: "numeric") }
calendar-day = { DATETIME($date, dateStyle: "long") }
calendar-played-day = { calendar-day }, { $state }
day-solved = réussi
day-begun = commencé
day-given-up = abandonné
unfinished = En cours
unfinished-ends = De { $from } à { $to }
unfinished-date = { DATETIME($date, day: "numeric", month: "short") }

## The solver

solver-from = Départ
solver-to = Arrivée
solver-rule = Règle
solver-rule-edits = { $edits ->
   *[change1] remplacer 1 lettre
    [change2] remplacer 1 ou 2 lettres
    [edit1] modifier 1 lettre
    [edit2] modifier 1 ou 2 lettres
}
solver-rule-anagrams = { solver-rule-edits }, ou anagramme
solver-vocabulary = Mots
solver-words = { $vocabulary ->
   *[usual] Automatique
    [basic] Mots faciles
    [common] Mots courants
    [standard] Dictionnaire
    [all] Tous les mots
}
solver-avoid = Mots à éviter
solver-count-label = Échelons entre les deux
solver-count-any = Le minimum
solver-tile = { $rung }, lettre { $number }
solver-pattern-example = Un mot, avec ? pour une lettre inconnue
solver-any-order = Échelons dans le désordre
solver-any-word = Mot libre
solver-stepwise = Un échelon à la fois
solver-solve = Résoudre
solver-solving = recherche en cours…
solver-steps = { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
}
solver-found = la meilleure échelle compte { solver-steps }
solver-found-rare = { solver-found } et nécessite des mots rares
solver-related = le départ et l’arrivée sont liés par le sens
solver-best = La meilleure échelle
solver-reveal = Afficher l’échelon { $number }
solver-reveal-end = { $end ->
   *[first] Afficher le mot de départ
    [last] Afficher le mot d’arrivée
}
solver-end-shown = { $end ->
   *[first] Le mot de départ est { $word }.
    [last] Le mot d’arrivée est { $word }.
}
solver-reveal-next = Échelon suivant
solver-reveal-all = Tout afficher
solver-counting = décompte des échelles de cette longueur…
solver-count = { $count ->
    [1] c’est la seule de cette longueur
    [one] il y a { $count } échelle de cette longueur
    [many] il y a { $count } d’échelles de cette longueur
   *[other] il y a { $count } échelles de cette longueur
}
solver-count-fitting = { $count ->
    [1] c’est la seule qui convient
    [one] { $count } échelle convient
    [many] { $count } d’échelles conviennent
   *[other] { $count } échelles conviennent
}
solver-count-about = il y a environ { NUMBER($count, maximumSignificantDigits: 3, notation: "scientific") } échelles de cette longueur
solver-too-many = il y a trop d’échelles de cette longueur pour les compter
solver-not-counted = les échelles n’ont pas été comptées : { $message }
solver-nothing-to-avoid = « { $word } » n’est pas dans la liste de mots, inutile donc de l’éviter
solver-everyday = Avec des mots courants : { solver-steps }
solver-rare = Avec des mots rares : { solver-steps }
solver-looking = recherche d’un autre chemin…
solver-no-way = changer un seul champ ne suffit pas pour obtenir une échelle. Essayez d’autres mots
solver-no-way-found = aucun autre chemin n’a été trouvé : { $message }
solver-way = { $change } : { solver-steps }
solver-way-from = Commencer par { $value }
solver-way-to = Finir par { $value }
solver-way-rule = Utiliser la règle où { $rule }
solver-way-vocabulary = { $value ->
    [common] Autoriser les mots courants
    [standard] Autoriser les mots du dictionnaire
   *[all] Autoriser tous les mots
}
solver-way-spelling = Autoriser les deux orthographes
solver-way-avoid = N’éviter aucun mot
solver-way-rungs = Vider les échelons
solver-way-any-order = Autoriser les échelons dans le désordre
solver-way-more-rungs = Mettre { $rungs } échelons entre les deux
picture-shown = { $shown ->
    [1] La meilleure échelle
   *[other] { $shown } échelles de cette longueur, avec la meilleure en évidence
}
picture-failed = pas de schéma : { $message }

## What can leave words out. Each follows "exclus par".

limit-avoid = la liste des mots à éviter
limit-length = la longueur des mots
limit-vocabulary = le vocabulaire choisi
limit-spelling = l’orthographe choisie
limit-allow-offensive = le filtre des mots offensants

## The engine's messages, as "engine-" and the code, with the same arguments.

engine-no-answer = le jeu n’a pas reçu de réponse
engine-bad-link = ce lien est incomplet
engine-unexpected = une erreur s’est produite
engine-aloof = aucun mot de la liste n’est à un coup de « { $word } »
engine-already-here = vous êtes déjà sur « { $word } »
engine-avoided-and-required = « { $word } » figure à la fois sur un échelon et parmi les mots à éviter
engine-bad-json = la partie enregistrée est endommagée
engine-blocked = toutes les échelles nécessitent des mots exclus par { $limits }
engine-board-full = tous les échelons sont remplis
engine-board-size = une grille compte de { $least } à { $most } échelons
engine-damaged-game = { engine-bad-json }
engine-date-too-early = { engine-not-a-date }
engine-day-to-come = ce jour n’est pas encore arrivé
engine-dead-end = avec { $words }, impossible de terminer cette échelle
engine-different-lengths = « { $from } » et « { $to } » n’ont pas la même longueur
engine-empty-round = la partie enregistrée n’a pas de mot de départ
engine-end-ruled-out = aucun défi ne peut partir de ce mot ici
engine-ends-locked = les extrémités se débloquent quand les autres échelons sont remplis et dans l’ordre
engine-ends-too-close = il n’y a aucun échelon à remplir entre « { $from } » et « { $to } » ; choisissez des mots plus éloignés
engine-ends-too-far = il faut { $fewest } échelons pour aller de « { $from } » à « { $to } », et une grille en compte au plus { $most }
engine-fixed-rung = seuls les échelons entre le départ et l’arrivée peuvent changer
engine-game-over = la partie est terminée
engine-good-move-wrong-clue = « { $word } » est un coup valable, mais ne répond pas à cet indice
engine-missing-clue = « { $word } » n’a pas d’indice
engine-missing-option = il faut un mot de départ et un mot d’arrivée
engine-mode-needs-rule = cette liste ne permet pas de jouer à ce mode de golf
engine-needs-first-word = un mot d’arrivée nécessite un mot de départ
engine-needs-rare-words = les mots courants ne suffisent pas à remplir cette grille : il faut un mot rare
engine-no-clued-ladder = aucune échelle de « { $from } » à « { $to } » n’a d’indice pour chaque échelon
engine-no-easy-puzzle = il n’existe pas de tel défi avec des mots faciles
engine-no-everyday-puzzle-from-word = les mots courants ne donnent aucun défi à partir de « { $word } », mais des mots plus rares le permettent si vous choisissez aussi un mot d’arrivée
engine-no-ladder-fits = aucune échelle ne convient à cette grille
engine-no-puzzle-from-word = aucun défi, quelle que soit sa taille, ne part de « { $word } »
engine-no-puzzle-of-length = { $letters ->
    [one] il n’existe aucun défi avec des mots de { $letters } lettre
   *[other] il n’existe aucun défi avec des mots de { $letters } lettres
}
engine-no-puzzle-of-size = { $rungs ->
    [one] aucun défi de ce type ne demande exactement { $rungs } échelon
   *[other] aucun défi de ce type ne demande exactement { $rungs } échelons
}
engine-no-puzzle-with-clues = aucune échelle de cette liste n’a d’indice pour chaque échelon
engine-no-puzzles = les mots de cette liste ne forment pas d’échelles
engine-no-such-command = la commande { $line } n’existe pas
engine-no-way-on = c’est une impasse ; annulez un coup
engine-not-a-date = ce jour n’est pas dans le calendrier
engine-not-an-order = un ordre cite une seule fois chaque échelon entre les extrémités
engine-not-one-move = « { $word } » n’est pas à un coup de { $others } : { $rule }
engine-nothing-to-undo = il n’y a aucun coup à annuler
engine-only-rule = cette liste n’a pas cette règle
engine-only-order-left = tous les mots sont trouvés, il ne reste qu’à les ordonner
engine-only-rare-words-finish = avec { $words }, seuls des mots rares permettent de terminer cette échelle
engine-out-of-time = la recherche a pris trop de temps
engine-rare-words-are-shorter = il faut { $everyday } échelons avec des mots courants, et { $fewest } avec des mots rares
engine-repeated-word = « { $word } » apparaît deux fois
engine-round-length = cette partie n’accepte que des mots de { $length } lettres, ce qui n’est pas le cas de « { $word } »
engine-round-needs-rule = cette partie a été jouée avec une règle que cette liste ne propose pas
engine-rung-length = { $letters ->
    [one] cet échelon demande un mot de { $letters } lettre, ce qui n’est pas le cas de « { $word } »
   *[other] cet échelon demande un mot de { $letters } lettres, ce qui n’est pas le cas de « { $word } »
}
engine-rung-misses-end = impossible de remplir l’échelon { $rung } : aucun mot qui prolonge les échelons précédents n’est à un coup de « { $to } »
engine-rung-unreachable = impossible de remplir l’échelon { $rung } : aucun mot qui prolonge les échelons précédents ne correspond à « { $pattern } »
engine-no-ends-fit = aucune échelle avec un tel départ et une telle arrivée n’a ces échelons dans cet ordre
engine-no-order-fits = aucune échelle n’a ces échelons, quel que soit leur ordre
engine-too-little-known = trop de mots correspondent à ces échelons. Saisissez un mot entier ou davantage de lettres
engine-too-many-rungs-for-pattern = si le départ ou l’arrivée est inconnu, il peut y avoir au plus { $limit } échelons
engine-too-many-rungs-to-order = il peut y avoir au plus { $limit } échelons dans le désordre
engine-rungs-in-order = les échelons sont déjà dans l’ordre
engine-rungs-repeat = toutes les échelles qui respectent ces échelons répètent un mot
engine-same-ends = les deux mots sont identiques, il n’y a donc rien à jouer
engine-separate-groups = aucune échelle ne relie « { $from } » à « { $to } »
engine-server-limit = cela dépasse la limite de { $limit }
engine-several-orders = les échelons de cette échelle admettent plusieurs ordres
engine-shuffle-size = une échelle à mélanger compte de { $least } à { $most } mots
engine-spare-rungs = { $fewest ->
    [one] { $fewest } échelon suffit
   *[other] { $fewest } échelons suffisent
}
engine-too-few-rungs = il faut au moins { $fewest ->
    [one] { $fewest } échelon
   *[other] { $fewest } échelons
} pour aller de « { $from } » à « { $to } »
engine-too-many = { solver-too-many }
engine-too-many-letters = aucun mot n’a plus de { $limit } lettres
engine-too-rare = « { $word } » existe, mais ce défi n’accepte que des mots courants
engine-too-short-for-everyday-words = il faut { $everyday } échelons avec des mots courants, cette grille nécessite donc un mot rare
engine-unknown-rule = { engine-unknown-value }
engine-unknown-value = ce lien contient un réglage que le jeu ne connaît pas
engine-unknown-word = « { $word } » n’est pas dans la liste de mots
engine-way-leads-back = le meilleur chemin repart de « { $word } » : annulez les coups joués depuis ce mot
engine-word-too-long = c’est trop long pour être un mot
engine-wrong-clue = « { $word } » ne répond pas à cet indice
engine-wrong-number-of-rungs = aucune échelle n’a ce nombre d’échelons entre ces deux mots
engine-wrong-rung = l’échelon { $rung } ne peut pas être juste : aucune échelle de cette longueur n’a « { $pattern } » à cet endroit

## Worksheets and books. In a guide, $first and $second are values of sheet-place.

sheet-title = Échelles de mots
sheet-name = Nom
sheet-date = Date
sheet-answer-key = Solutions
sheet-instructions = Transformez le mot du haut en celui du bas. À chaque échelon, { sheet-edits }{ sheet-anagrams } pour former { sheet-wanted }.
sheet-instructions-dictated = Écoutez chaque mot dicté et écrivez-le sur l’échelon suivant. Chaque mot diffère un peu du précédent.
sheet-instructions-shuffled = Écrivez la réponse à chaque indice dans les cases en pointillé. Recopiez ces mots au milieu de l’échelle, dans l’ordre : d’un échelon au suivant, { sheet-edits }{ sheet-anagrams } pour former le nouveau mot. Trouvez ensuite le mot du haut et celui du bas.
sheet-edits = { $edits ->
    [change1] changez une lettre
    [change2] changez une ou deux lettres
    [edit1] ajoutez, retirez ou changez une lettre
    [change1-sound] changez un son
    [change2-sound] changez un ou deux sons
    [edit1-sound] ajoutez, retirez ou changez un son
    [edit2-sound] ajoutez, retirez ou changez un ou deux sons
    [any] transformez le mot précédent
   *[edit2] ajoutez, retirez ou changez une ou deux lettres
}
sheet-anagrams = { $anagrams ->
    [true] , ou réordonnez les lettres,
   *[false] { "" }
}
sheet-wanted = { $wanted ->
    [clued] un mot qui correspond à l’indice
    [everyday] un mot courant ; les mots rares ne comptent pas
   *[any] un mot qui existe
}
sheet-steps = { solver-steps }
sheet-caption = { solver-steps }, { $difficulty ->
    [easy] facile
    [medium] moyen
   *[hard] difficile
}
sheet-day = { sheet-weekday } { $day ->
    [1] 1er
   *[other] { $day }
} { sheet-month } { $year }
sheet-weekday = { $weekday ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
}
sheet-month = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
sheet-seed = Code { $seed }
sheet-key-note = La nouvelle lettre de chaque échelon est soulignée.
sheet-key-note-with-others = { sheet-key-note } Quand un défi a plusieurs solutions, toutes sont justes.
sheet-key-note-shuffled = { sheet-key-note } Une échelle est juste aussi dans l’autre sens.
sheet-key-note-parts = La partie nouvelle de chaque échelon est soulignée.
sheet-key-note-dictated = Dictez chaque chaîne mot à mot. { sheet-key-note-parts }
sheet-script = { $action ->
    [add] Ajoutez { $new } : { $word }.
    [remove] Retirez { $old } : { $word }.
    [rearrange] Réordonnez le mot : { $word }.
    [write] Écrivez maintenant { $word }.
   *[change] Remplacez { $old } par { $new } : { $word }.
}
sheet-only-solution = la seule solution
sheet-countless-solutions = une solution parmi d’innombrables autres
sheet-solutions = une solution sur { $count }
sheet-shorter-ladder = il existe une échelle plus courte
sheet-subtitle = { $puzzles ->
    [one] { $puzzles } défi avec sa solution
   *[other] { $puzzles } défis avec leurs solutions
}
sheet-how-to-play = { help }
sheet-contents = Sommaire
sheet-example = Par exemple :
sheet-example-words = { help-example }
sheet-tip = Écrivez une lettre par case. Si vous bloquez, remontez à partir du mot du bas.
sheet-where-answers-are = Les solutions sont à la fin.
sheet-section = { $difficulty ->
    [easy] Facile
    [medium] Moyen
   *[hard] Difficile
}
sheet-place = { $place ->
    [1] première
    [2] deuxième
    [3] troisième
    [4] quatrième
    [5] cinquième
    [6] sixième
    [7] septième
    [8] huitième
    [9] neuvième
    [10] dixième
    [last] dernière
   *[other] { $place }{ sheet-ordinal-ending }
}
sheet-ordinal-ending = e
sheet-guide-change = changez la { $first } lettre
sheet-guide-change-two = changez la { $first } et la { $second } lettre
sheet-guide-remove-and-add = retirez une lettre et ajoutez-en une autre
sheet-guide-add-and-change = ajoutez une lettre et changez-en une autre
sheet-guide-remove-and-change = retirez une lettre et changez-en une autre
sheet-guide-change-sound = { $place ->
    [1] changez le premier son
    [2] changez le deuxième son
    [3] changez le troisième son
    [4] changez le quatrième son
    [last] changez le dernier son
   *[other] changez le son numéro { $place }
}
sheet-guide-rearrange = { $unit ->
    [sounds] réordonnez les sons
   *[letters] réordonnez les lettres
}
sheet-letters = { $count ->
    [1] une lettre
    [2] deux lettres
   *[other] { $count } lettres
}
sheet-sounds = { $count ->
    [1] un son
    [2] deux sons
   *[other] { $count } sons
}
sheet-guide-add = { $side ->
    [start] ajoutez { $units } au début
    [end] ajoutez { $units } à la fin
   *[inside] ajoutez { $units }
}
sheet-guide-remove = { $side ->
    [start] retirez { $units } au début
    [end] retirez { $units } à la fin
   *[inside] retirez { $units }
}
sheet-guide-change-several = changez { $units }
sheet-guide-replace = retirez { $removed } et ajoutez { $added }
sheet-guide-new-word = formez un nouveau mot
