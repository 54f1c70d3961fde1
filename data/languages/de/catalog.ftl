# The text of the browser page, in German (du). A model-written translation of en/catalog.ftl.
#
# Terms: ladder = Leiter, rung = Sprosse, step = Schritt, move = Zug, stroke = Schlag, hint = Tipp, clue = Hinweis,
# puzzle = Rätsel.

## The language

locale = de
direction = ltr
first-weekday = 1
full-stop = .
quoted = „{ $word }“
separator = { " · " }

## The frame of the page

description = Täglich neue Wortleitern: Verwandle ein Wort in ein anderes, Buchstabe für Buchstabe.
page-title = { $view } · { $name }
needs-javascript = Die Spiele brauchen JavaScript.
needs-newer-browser = Dieser Browser ist zu alt für die Spiele. Sie brauchen Safari 16, Firefox 115, Chrome 109 oder neuer.
tabs = Spiele
game-ladder = Leiter
game-clues = Hinweise
game-golf = Golf
game-shuffle = Wirrwarr
solver = Löser
credit-words = Wörter aus SCOWL, mit UKACD, copyright © J Ross Beresford 1993-1999.
credit-clues = Die Hinweise stammen von einem KI-Modell.
notices = Lizenzen
close = Schließen
cancel = Abbrechen
try-again = Erneut versuchen
did-you-mean = Meintest du …

## Rules and modes

rule-edits = { $edits ->
   *[change1] ersetzt einen Buchstaben
    [change2] ersetzt einen oder zwei Buchstaben
    [edit1] ergänzt, entfernt oder ersetzt einen Buchstaben
    [edit2] ergänzt, entfernt oder ersetzt einen oder zwei Buchstaben
}
rule = ein Zug { rule-edits }
rule-with-anagrams = ein Zug { rule-edits } oder stellt die Buchstaben um
rule-with-length = { $rule }, in Wörtern mit { $length } Buchstaben
modes = Golf-Modi
mode-classic = Klassisch
mode-double = Doppelt
mode-wild = Wild
easy = leicht

## Above a game

title-daily = Rätsel vom { DATETIME($date, day: "numeric", month: "numeric") }
title-free = Freies Spiel
today = Heute
past = Archiv
new = Neu
old-day = Das ist das Rätsel vom { DATETIME($date, dateStyle: "long") }. Heute gibt es ein neues.
not-storing = Dieser Browser speichert deine Spiele nicht. Sie bleiben nur erhalten, solange diese Seite offen ist.
unfinished-daily = das Rätsel vom { DATETIME($date, day: "numeric", month: "long") } ist noch offen
go-back-to-it = Weiterspielen
another-last-word = Anderes Zielwort
no-other-last-word = zu diesem Wort gibt es kein weiteres Rätsel dieser Größe
all-played = du hast alle Rätsel dieser Art gespielt, deshalb kommt dieses noch einmal
nothing-to-play = die Wörter dieser Liste ergeben keine Leitern, deshalb gibt es nichts zu spielen
open-solver = Löser öffnen
play-today = Heutiges Rätsel spielen
use-rungs = { $rungs ->
    [one] Mit { $rungs } Sprosse spielen
   *[other] Mit { $rungs } Sprossen spielen
}
use-last-word = Mit { $word } enden

## Playing

the-ladder = Die Leiter
board-goal = Verbinde { $from } mit { $to }.
board-goal-with-clues = Verbinde { $from } mit { $to } anhand der Hinweise.
board-everyday = Hier gelten nur Alltagswörter.
link-of-ends = Die Enden: { $link }
rung = Sprosse { $number }
rung-choices = Wörter für Sprosse { $number }
choices-joining = { $count ->
    [one] Passt nur zu { $words }
   *[other] Passt zu { $words }
}
rung-filled = Sprosse { $number } ist { $word }.
rung-clue = Sprosse { $number }: { $clue }
clear-rung = Sprosse { $number } leeren
rungs-do-not-join = „{ $upper }“ und „{ $lower }“ passen noch nicht aneinander
take-back = { $count ->
    [one] Wort zurücknehmen
   *[other] Wörter zurücknehmen
}
golf-goal = Verwandle { $from } in { $to }.
golf-par = Par
golf-strokes = Schläge
golf-hints = Tipps
golf-choices = Mögliche nächste Wörter
golf-try = Versuch es mit { $word }
stroke = Schlag { $number }
play-word = Dieses Wort spielen
less-common = Seltener
rare = selten
hint = Tipp
clue-given = Hier ist ein Hinweis. Ein zweiter Tipp verrät das Wort.
undo = Zurück
give-up = Aufgeben
give-up-question = Aufgeben?
give-up-consequence = Das Spiel endet, und du siehst eine Lösung.
restart = Neu starten
restart-question = Neu starten?
restart-consequence = Deine Wörter in diesem Rätsel werden gelöscht. Genutzte Tipps zählen weiterhin.
restart-consequence-finished = Deine Wörter in diesem Rätsel werden gelöscht. Dein erstes Ergebnis bleibt in deiner Statistik.
nothing-to-restart = hier wurde noch nichts gespielt
copy-link = Link kopieren
link-copied = der Link wurde kopiert
keyboard = Tastatur
keyboard-rows = qwertzuiopü asdfghjklöä yxcvbnmß
key-enter = Enter
key-delete = Löschen
move-waiting = Dein Zug wartet auf Antwort: { $move }
move-saved = Dein Zug ({ $move }) ist gespeichert und wird erneut gesendet.
moves-waiting = { $count ->
    [one] Dein Zug ist gespeichert und wird erneut gesendet.
   *[other] Deine { $count } Züge sind gespeichert und werden erneut gesendet.
}

## Shuffle

shuffle-goal = Errate die Wörter und ordne die Sprossen.
shuffle-goal-order = Ordne jetzt die Sprossen. Die Richtung ist egal.
shuffle-goal-linked-ends = Die Enden sind frei. Sie haben einen gemeinsamen Hinweis.
shuffle-goal-ends = Die Enden sind frei. Jedes hat seinen eigenen Hinweis.
shuffle-locked = Gesperrt, bis die anderen Sprossen gefüllt und geordnet sind.
shuffle-letters = { $count ->
    [one] { $count } Buchstabe.
   *[other] { $count } Buchstaben.
}
shuffle-joins-above = Passt zur Sprosse darüber.
shuffle-move-up = Sprosse { $number } nach oben
shuffle-move-down = Sprosse { $number } nach unten
shuffle-moved = Sie ist jetzt Sprosse { $number }.
shuffle-new-order = eine neue Reihenfolge
shuffle-which-hint = Welcher Tipp?
shuffle-hint = { $reveal ->
   *[letter] Ein Buchstabe
    [word] Das Wort
    [place] Der Platz
}
shuffle-starts-with = Beginnt mit { $letters }.
shuffle-in-place = Am richtigen Platz.
shuffle-unfinished = Das mit „{ $clue }“
shuffle-timer = Zeiten in Wirrwarr anzeigen
shuffle-best-time = Bestzeit
shuffle-median-time = Mittlere Zeit
summary-shuffle = { $squares } gelöst{ summary-hints }
summary-shuffle-timed = { $squares } gelöst in { $time }{ summary-hints }

## The end of a game

solved = Gelöst!
gave-up = Du hast aufgegeben
your-ladder = Deine Leiter
a-solution = Eine Lösung
meanings = Was die Wörter bedeuten
square-green = gut
square-yellow = mittel
square-red = schlecht
score = { $over ->
    [-3] Albatros
    [-2] Eagle
    [-1] Birdie
    [0] Par
    [1] Bogey
    [2] Doppelbogey
    [3] Triplebogey
   *[other] { NUMBER($over, signDisplay: "always") }
}
score-good = { score }!
summary-hints = { $hints ->
    [0] { "" }
    [one] , { $hints } Tipp
   *[other] , { $hints } Tipps
}
summary-board = { $from } → { $to } { $squares } { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
}{ summary-hints }
summary-golf = { $from } → { $to } { $squares } { score } ({ $strokes ->
    [one] { $strokes } Schlag
   *[other] { $strokes } Schläge
}, Par { $par }){ summary-hints }
share = Teilen
share-title = { $name } { $game }
share-date = { DATETIME($date, dateStyle: "medium") }
share-replay = erneut gespielt
result-copied = dein Ergebnis wurde kopiert
next-puzzle = Nächstes Rätsel
play-again = Nochmal spielen
streak-now = { $days ->
    [one] Serie: { $days } Tag.
   *[other] Serie: { $days } Tage.
}
next-daily = { $hours ->
    [0] Das nächste Tagesrätsel kommt in { $minutes } Min.
   *[other] Das nächste Tagesrätsel kommt in { $hours } Std. { $minutes } Min.
}
copy-title = Zum Kopieren
copy-reason = Der Browser erlaubt dieser Seite keinen Zugriff auf die Zwischenablage.
copy-text = Text zum Kopieren

## A puzzle on another site's page

embed = Einbetten
embed-title = Auf deiner Seite einbetten
embed-which = Was gezeigt wird
embed-puzzle = Dieses Rätsel
embed-daily = Jeden Tag ein neues Rätsel
embed-html = Füge diesen HTML-Code in deine Seite ein
embed-copy = HTML kopieren
embed-copied = der HTML-Code wurde kopiert
embed-more = Mehr Rätsel bei { $name }
embed-no-new-tab = Von hier aus lässt sich kein neuer Tab öffnen. Kopiere die Adresse und öffne sie selbst.

## How to play

help = So geht’s
help-rule = Finde den Weg von einem Wort zum anderen. Jede Sprosse ist ein Wort, und { $rule }.
help-example = Hand, Hund, Mund, Mond
help-typing = Gib ein Wort ein und drücke { $enter }. Wenn du nicht weiterkommst, zeigt { $plus } die passenden Wörter, und { $hint } weist dir den Weg.
help-touch = Du kannst auch ein Feld antippen und nur diesen Buchstaben eingeben.
help-tiles = Ein gelber Buchstabe hat sich gerade geändert. Ein unterstrichener steht schon an derselben Stelle wie im Zielwort.
help-ladder = Fülle die Sprossen, von oben oder von unten. Jede passende Leiter gewinnt.
help-clues = Errate jede Sprosse anhand ihres Hinweises.
help-golf = Der Weg ist dir überlassen, aber jeder Schritt ist ein Schlag. Schaffst du Par?
help-shuffle = Errate die Wörter und ordne die Sprossen: durch Ziehen, mit ihren Pfeilen oder mit Umschalt und ↑ oder ↓. Finde dann die beiden Enden.
help-daily = Neue Rätsel gibt es täglich um Mitternacht deiner Ortszeit.
help-play = Spielen

## Statistics, export and import

statistics = Statistik
statistics-of = Statistik: { $game }
scores-of = Ergebnisse: { $game }
statistics-played = Gespielt
statistics-solved = Gelöst
statistics-streak = Serie
statistics-best-streak = Beste Serie
statistics-note = Zur Serie zählen die Tagesrätsel, die du an ihrem Tag beginnst und dann löst.
bar-hints = { $rank ->
    [0] Ohne Tipp
    [1] 1 Tipp
    [2] 2 Tipps
   *[3] 3 oder mehr
}
bar-golf = { $rank ->
    [0] Unter Par
    [1] Par
    [2] +1
    [3] +2
   *[4] +3 oder mehr
}
bar-gave-up = Aufgegeben
backup-note = Deine Spiele sind nur in diesem Browser gespeichert. Exportiere sie, um sie zu sichern oder auf ein anderes Gerät zu übertragen.
export = Exportieren
import = Importieren
export-file = { $name } Spiele { $day }.json
imported = { $count ->
    [0] dieser Browser hat schon alle Spiele aus der Datei
    [one] { $count } Spiel wurde hinzugefügt oder aktualisiert
   *[other] { $count } Spiele wurden hinzugefügt oder aktualisiert
}
import-not-games = die Datei enthält keine exportierten Spiele oder ist beschädigt, deshalb wurde nichts geändert
import-too-new = die Datei stammt aus einer neueren Version des Spiels, deshalb wurde nichts geändert
import-other-list = die Datei enthält Spiele zu einer anderen Wortliste, deshalb wurde nichts geändert
import-failed = es wurde nichts geändert: { $message }

## Settings

settings = Einstellungen
theme = Design
theme-device = Wie das Gerät
theme-light = Hell
theme-dark = Dunkel
colour-blind = Farben für Farbenblinde
colour-blind-note = Blau und Orange in Ergebnissen und in den geteilten Kästchen
easy-words = Leichte Wörter
easy-words-note = Kurze Rätsel mit Wörtern, die Kinder kennen, und eigene Tagesrätsel
spelling = Schreibweise
spelling-note = Für künftige Rätsel und Tipps
spelling-either = Beide
spelling-american = Amerikanisch
spelling-british = Britisch
clue-style = Hinweise
clue-style-note = Für noch nicht begonnene Rätsel
clue-style-plain = Einfach
clue-style-crossword = Wie im Kreuzworträtsel
on-screen-keyboard = Bildschirmtastatur

## A new puzzle

new-puzzle = Neues Rätsel
new-mode = Modus
new-letters = Buchstaben
new-rungs = Sprossen
new-any = Beliebig
new-words = Optional: ein Startwort oder beide Wörter
new-from = Startwort
new-to = Zielwort
new-start = Starten
allow-harder-words = Schwierigere Wörter erlauben

## Past puzzles

archive = Frühere Rätsel
earlier-month = Voriger Monat
later-month = Nächster Monat
calendar-month = { DATETIME($date, month: "long", year: "numeric") }
calendar-weekday = { DATETIME($date, weekday: "short") }
calendar-number = { DATETIME($date, day: "numeric") }
calendar-day = { DATETIME($date, dateStyle: "long") }
calendar-played-day = { calendar-day }, { $state }
day-solved = gelöst
day-begun = begonnen
day-given-up = aufgegeben
unfinished = Noch offen
unfinished-ends = Von { $from } zu { $to }
unfinished-date = { DATETIME($date, day: "numeric", month: "short") }

## The solver

solver-from = Start
solver-to = Ziel
solver-rule = Regel
solver-rule-edits = { $edits ->
   *[change1] 1 Buchstaben ersetzen
    [change2] 1–2 Buchstaben ersetzen
    [edit1] 1 Buchstaben bearbeiten
    [edit2] 1–2 Buchstaben bearbeiten
}
solver-rule-anagrams = { solver-rule-edits } oder Anagramm
solver-vocabulary = Wörter
solver-words = { $vocabulary ->
   *[usual] Automatisch
    [basic] Leichte Wörter
    [common] Alltagswörter
    [standard] Wörterbuch
    [all] Alle Wörter
}
solver-avoid = Gesperrte Wörter
solver-count-label = Sprossen dazwischen
solver-count-any = Minimum
solver-tile = { $rung }, Buchstabe { $number }
solver-pattern-example = Ein Wort, mit ? für unbekannte Buchstaben
solver-any-order = Reihenfolge beliebig
solver-any-word = Beliebig
solver-stepwise = Sprosse für Sprosse
solver-solve = Lösen
solver-solving = wird gelöst …
solver-steps = { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
}
solver-found = die beste Leiter hat { solver-steps }
solver-found-rare = { solver-found } und braucht seltene Wörter
solver-related = Start und Ziel gehören inhaltlich zusammen
solver-best = Die beste Leiter
solver-reveal = Sprosse { $number } zeigen
solver-reveal-end = { $end ->
   *[first] Startwort zeigen
    [last] Zielwort zeigen
}
solver-end-shown = { $end ->
   *[first] Das Startwort ist { $word }.
    [last] Das Zielwort ist { $word }.
}
solver-reveal-next = Nächste Sprosse
solver-reveal-all = Alle zeigen
solver-counting = die Leitern dieser Länge werden gezählt …
solver-count = { $count ->
    [1] sie ist die einzige dieser Länge
   *[other] es gibt { $count } Leitern dieser Länge
}
solver-count-fitting = { $count ->
    [1] sie ist die einzige, die passt
   *[other] es passen { $count } Leitern
}
solver-count-about = es gibt etwa { NUMBER($count, maximumSignificantDigits: 3, notation: "scientific") } Leitern dieser Länge
solver-too-many = es gibt zu viele Leitern dieser Länge, um sie zu zählen
solver-not-counted = die Leitern wurden nicht gezählt: { $message }
solver-nothing-to-avoid = „{ $word }“ steht nicht in der Wortliste und muss nicht gesperrt werden
solver-everyday = Mit Alltagswörtern: { solver-steps }
solver-rare = Mit seltenen Wörtern: { solver-steps }
solver-looking = ein anderer Weg wird gesucht …
solver-no-way = keine einzelne Änderung an diesen Angaben ergibt eine Leiter. Versuch es mit anderen Wörtern
solver-no-way-found = es wurde kein anderer Weg gefunden: { $message }
solver-way = { $change }: { solver-steps }
solver-way-from = Mit { $value } beginnen
solver-way-to = Mit { $value } enden
solver-way-rule = Regel wechseln ({ $rule })
solver-way-vocabulary = { $value ->
    [common] Alltagswörter erlauben
    [standard] Wörter aus dem Wörterbuch erlauben
   *[all] Alle Wörter erlauben
}
solver-way-spelling = Beide Schreibweisen erlauben
solver-way-avoid = Keine Wörter sperren
solver-way-rungs = Sprossen leeren
solver-way-any-order = Sprossen in beliebiger Reihenfolge erlauben
solver-way-more-rungs = { $rungs } Sprossen dazwischen verwenden
picture-shown = { $shown ->
    [1] Die beste Leiter
   *[other] { $shown } Leitern dieser Länge; die beste ist markiert
}
picture-failed = es gibt kein Diagramm: { $message }

## What can leave words out. Each follows "durch", so it is in the accusative.

limit-avoid = die Liste gesperrter Wörter
limit-length = die Wortlänge
limit-vocabulary = den gewählten Wortschatz
limit-spelling = die gewählte Schreibweise
limit-allow-offensive = den Filter für anstößige Wörter

## The engine's messages, as "engine-" and the code, with the same arguments.

engine-no-answer = das Spiel hat keine Antwort erhalten
engine-bad-link = dieser Link ist unvollständig
engine-unexpected = etwas ist schiefgegangen
engine-aloof = kein Wort der Liste ist von „{ $word }“ aus in einem Zug erreichbar
engine-already-here = du bist schon bei „{ $word }“
engine-avoided-and-required = „{ $word }“ steht auf einer Sprosse und soll zugleich vermieden werden
engine-bad-json = das gespeicherte Spiel ist beschädigt
engine-blocked = jede Leiter braucht Wörter, die durch { $limits } ausgeschlossen sind
engine-board-full = alle Sprossen sind ausgefüllt
engine-board-size = ein Spielfeld hat { $least } bis { $most } Sprossen
engine-damaged-game = { engine-bad-json }
engine-date-too-early = { engine-not-a-date }
engine-day-to-come = dieser Tag liegt noch in der Zukunft
engine-dead-end = mit { $words } lässt sich diese Leiter nicht vollenden
engine-different-lengths = „{ $from }“ und „{ $to }“ sind unterschiedlich lang
engine-empty-round = die gespeicherte Runde hat kein Startwort
engine-end-ruled-out = mit diesem Wort darf hier kein Rätsel beginnen
engine-ends-locked = die Enden werden frei, sobald die anderen Sprossen gefüllt und geordnet sind
engine-ends-too-close = zwischen „{ $from }“ und „{ $to }“ bleibt keine Sprosse frei. Wähle Wörter, die weiter auseinanderliegen
engine-ends-too-far = eine Leiter von „{ $from }“ zu „{ $to }“ braucht { $fewest } Sprossen, ein Spielfeld hat aber höchstens { $most }
engine-fixed-rung = nur die Sprossen zwischen Start und Ziel lassen sich ändern
engine-game-over = das Spiel ist vorbei
engine-good-move-wrong-clue = „{ $word }“ ist ein gültiger Zug, aber nicht das Wort zu diesem Hinweis
engine-missing-clue = für „{ $word }“ gibt es keinen Hinweis
engine-missing-option = es braucht ein Startwort und ein Zielwort
engine-mode-needs-rule = mit dieser Liste lässt sich dieser Golf-Modus nicht spielen
engine-needs-first-word = zu einem Zielwort gehört ein Startwort
engine-needs-rare-words = Alltagswörter reichen für dieses Spielfeld nicht aus, du brauchst ein seltenes Wort
engine-no-clued-ladder = keine Leiter von „{ $from }“ zu „{ $to }“ hat für jede Sprosse einen Hinweis
engine-no-easy-puzzle = mit leichten Wörtern gibt es kein solches Rätsel
engine-no-everyday-puzzle-from-word = mit Alltagswörtern beginnt kein Rätsel mit „{ $word }“; mit selteneren geht es, wenn du auch ein Zielwort wählst
engine-no-ladder-fits = keine Leiter passt auf dieses Spielfeld
engine-no-puzzle-from-word = kein Rätsel beginnt mit „{ $word }“, egal in welcher Größe
engine-no-puzzle-of-length = { $letters ->
    [one] es gibt kein Rätsel mit Wörtern aus einem Buchstaben
   *[other] es gibt kein Rätsel mit Wörtern aus { $letters } Buchstaben
}
engine-no-puzzle-of-size = { $rungs ->
    [one] es gibt kein solches Rätsel, das genau eine Sprosse braucht
   *[other] es gibt kein solches Rätsel, das genau { $rungs } Sprossen braucht
}
engine-no-puzzle-with-clues = keine Leiter dieser Liste hat für jede Sprosse einen Hinweis
engine-no-puzzles = die Wörter dieser Liste ergeben keine Leitern
engine-no-such-command = den Befehl { $line } gibt es nicht
engine-no-way-on = von hier geht es nicht weiter, nimm also einen Zug zurück
engine-not-a-date = diesen Tag gibt es im Kalender nicht
engine-not-an-order = eine Reihenfolge nennt jede Sprosse zwischen den Enden genau einmal
engine-not-one-move = „{ $word }“ ist von { $others } aus nicht in einem Zug erreichbar: { $rule }
engine-nothing-to-undo = es gibt keinen Zug zum Zurücknehmen
engine-only-rule = diese Regel gibt es für diese Liste nicht
engine-only-order-left = alle Wörter sind gefunden, es fehlt nur noch ihre Reihenfolge
engine-only-rare-words-finish = mit { $words } führen nur noch seltene Wörter ans Ziel
engine-out-of-time = die Suche hat zu lange gedauert
engine-rare-words-are-shorter = mit Alltagswörtern sind { $everyday } Sprossen nötig, mit seltenen nur { $fewest }
engine-repeated-word = „{ $word }“ kommt zweimal vor
engine-round-length = in dieser Runde gelten nur Wörter mit { $length } Buchstaben, und „{ $word }“ hat eine andere Länge
engine-round-needs-rule = diese Runde wurde nach einer Regel gespielt, die es für diese Liste nicht gibt
engine-rung-length = { $letters ->
    [one] auf diese Sprosse gehört ein Wort mit einem Buchstaben, und „{ $word }“ hat eine andere Länge
   *[other] auf diese Sprosse gehört ein Wort mit { $letters } Buchstaben, und „{ $word }“ hat eine andere Länge
}
engine-rung-misses-end = Sprosse { $rung } lässt sich nicht füllen: Kein Wort, das an die Sprossen darüber anschließt, führt in einem Zug zu „{ $to }“
engine-rung-unreachable = Sprosse { $rung } lässt sich nicht füllen: Kein Wort, das an die Sprossen darüber anschließt, passt zu „{ $pattern }“
engine-no-ends-fit = keine Leiter mit solchen Enden hat diese Sprossen in dieser Reihenfolge
engine-no-order-fits = keine Leiter hat diese Sprossen, egal in welcher Reihenfolge
engine-too-little-known = zu diesen Sprossen passen zu viele Wörter. Gib ein ganzes Wort oder mehr Buchstaben ein
engine-too-many-rungs-for-pattern = wenn Start oder Ziel unbekannt ist, sind höchstens { $limit } Sprossen möglich
engine-too-many-rungs-to-order = in beliebiger Reihenfolge sind höchstens { $limit } Sprossen möglich
engine-rungs-in-order = die Sprossen sind schon geordnet
engine-rungs-repeat = in jeder Leiter, die zu diesen Sprossen passt, kommt ein Wort zweimal vor
engine-same-ends = die beiden Wörter sind gleich, deshalb gibt es nichts zu spielen
engine-separate-groups = keine Leiter verbindet „{ $from }“ mit „{ $to }“
engine-server-limit = das überschreitet die Grenze von { $limit }
engine-several-orders = die Sprossen dieser Leiter passen in mehr als einer Reihenfolge
engine-shuffle-size = eine Leiter zum Mischen hat { $least } bis { $most } Wörter
engine-spare-rungs = { $fewest ->
    [one] es ist nur eine Sprosse nötig
   *[other] es sind nur { $fewest } Sprossen nötig
}
engine-too-few-rungs = eine Leiter von „{ $from }“ zu „{ $to }“ braucht mindestens { $fewest ->
    [one] eine Sprosse
   *[other] { $fewest } Sprossen
}
engine-too-many = { solver-too-many }
engine-too-many-letters = kein Wort hat mehr als { $limit } Buchstaben
engine-too-rare = „{ $word }“ ist zwar ein Wort, aber in diesem Rätsel gelten nur Alltagswörter
engine-too-short-for-everyday-words = mit Alltagswörtern sind { $everyday } Sprossen nötig, deshalb brauchst du hier ein seltenes Wort
engine-unknown-rule = { engine-unknown-value }
engine-unknown-value = dieser Link enthält eine Einstellung, die das Spiel nicht kennt
engine-unknown-word = „{ $word }“ steht nicht in der Wortliste
engine-way-leads-back = der beste Weg führt von „{ $word }“ aus weiter, nimm also die Züge seit diesem Wort zurück
engine-word-too-long = das ist zu lang für ein Wort
engine-wrong-clue = „{ $word }“ ist nicht das Wort zu diesem Hinweis
engine-wrong-number-of-rungs = keine Leiter hat zwischen diesen Wörtern so viele Sprossen
engine-wrong-rung = Sprosse { $rung } kann nicht stimmen: In keiner Leiter dieser Länge steht dort „{ $pattern }“

## Worksheets and books. In a guide, $first and $second are values of sheet-place.

sheet-title = Wortleitern
sheet-name = Name
sheet-date = Datum
sheet-answer-key = Lösungen
sheet-instructions = Verwandle das obere Wort in das untere. Auf jeder Sprosse musst du { sheet-edits }{ sheet-anagrams }. So entsteht { sheet-wanted }.
sheet-instructions-dictated = Die Wörter werden vorgelesen. Hör gut zu und schreibe jedes auf die nächste Sprosse. Jedes Wort ist ein wenig anders als das darüber.
sheet-instructions-shuffled = Schreibe die gesuchten Wörter in die gestrichelten Kästchen. Übertrage sie in der richtigen Reihenfolge in die Mitte der Leiter. Von Sprosse zu Sprosse musst du { sheet-edits }{ sheet-anagrams }. Finde dann das oberste und das unterste Wort.
sheet-edits = { $edits ->
    [change1] einen Buchstaben ändern
    [change2] einen oder zwei Buchstaben ändern
    [edit1] einen Buchstaben hinzufügen, weglassen oder ändern
    [change1-sound] einen Laut ändern
    [change2-sound] einen oder zwei Laute ändern
    [edit1-sound] einen Laut hinzufügen, weglassen oder ändern
    [edit2-sound] einen oder zwei Laute hinzufügen, weglassen oder ändern
    [any] das Wort darüber verändern
   *[edit2] einen oder zwei Buchstaben hinzufügen, weglassen oder ändern
}
sheet-anagrams = { $anagrams ->
    [true] { " " }oder die Buchstaben umstellen
   *[false] { "" }
}
sheet-wanted = { $wanted ->
    [clued] ein Wort, das zum Hinweis passt
    [everyday] ein alltägliches Wort; seltene Wörter zählen nicht
   *[any] ein richtiges Wort
}
sheet-steps = { solver-steps }
sheet-caption = { solver-steps }, { $difficulty ->
    [easy] leicht
    [medium] mittel
   *[hard] schwer
}
sheet-day = { sheet-weekday }, { $day }. { sheet-month } { $year }
sheet-weekday = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
sheet-month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
sheet-seed = Startwert { $seed }
sheet-key-note = Der neue Buchstabe jeder Sprosse ist unterstrichen.
sheet-key-note-with-others = { sheet-key-note } Hat ein Rätsel mehrere Lösungen, ist jede davon richtig.
sheet-key-note-shuffled = { sheet-key-note } Eine Leiter ist auch andersherum richtig.
sheet-key-note-parts = Der neue Teil jeder Sprosse ist unterstrichen.
sheet-key-note-dictated = Jede Kette wird Wort für Wort vorgelesen. { sheet-key-note-parts }
sheet-script = { $action ->
    [add] Füge { $new } hinzu: { $word }.
    [remove] Lass { $old } weg: { $word }.
    [rearrange] Stelle es um: { $word }.
    [write] Schreibe jetzt { $word }.
   *[change] Ersetze { $old } durch { $new }: { $word }.
}
sheet-only-solution = die einzige Lösung
sheet-countless-solutions = eine von unzähligen
sheet-solutions = eine von { $count }
sheet-shorter-ladder = es gibt eine kürzere Leiter
sheet-subtitle = { $puzzles ->
    [one] { $puzzles } Rätsel mit Lösung
   *[other] { $puzzles } Rätsel mit Lösungen
}
sheet-how-to-play = { help }
sheet-contents = Inhalt
sheet-example = Zum Beispiel:
sheet-example-words = { help-example }
sheet-tip = Schreibe in jedes Kästchen einen Buchstaben. Wenn du nicht weiterkommst, arbeite dich vom unteren Wort nach oben.
sheet-where-answers-are = Die Lösungen stehen hinten.
sheet-section = { $difficulty ->
    [easy] Leicht
    [medium] Mittel
   *[hard] Schwer
}
sheet-place = { $place ->
    [1] ersten
    [2] zweiten
    [3] dritten
    [4] vierten
    [5] fünften
    [6] sechsten
    [7] siebten
    [8] achten
    [9] neunten
    [10] zehnten
    [last] letzten
   *[other] { $place }{ sheet-ordinal-ending }
}
sheet-ordinal-ending = { "." }
sheet-guide-change = ändere den { $first } Buchstaben
sheet-guide-change-two = ändere den { $first } und den { $second } Buchstaben
sheet-guide-remove-and-add = lass einen Buchstaben weg und füge einen anderen hinzu
sheet-guide-add-and-change = füge einen Buchstaben hinzu und ändere einen anderen
sheet-guide-remove-and-change = lass einen Buchstaben weg und ändere einen anderen
sheet-guide-change-sound = { $place ->
    [last] ändere den letzten Laut
   *[other] ändere den { $first } Laut
}
sheet-guide-rearrange = { $unit ->
    [sounds] stelle die Laute um
   *[letters] stelle die Buchstaben um
}
sheet-letters = { $count ->
    [1] einen Buchstaben
    [2] zwei Buchstaben
   *[other] { $count } Buchstaben
}
sheet-sounds = { $count ->
    [1] einen Laut
    [2] zwei Laute
   *[other] { $count } Laute
}
sheet-guide-add = { $side ->
    [start] füge vorn { $units } hinzu
    [end] füge hinten { $units } hinzu
   *[inside] füge { $units } hinzu
}
sheet-guide-remove = { $side ->
    [start] lass vorn { $units } weg
    [end] lass hinten { $units } weg
   *[inside] lass { $units } weg
}
sheet-guide-change-several = ändere { $units }
sheet-guide-replace = lass { $removed } weg und füge { $added } hinzu
sheet-guide-new-word = bilde ein neues Wort
