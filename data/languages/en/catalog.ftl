# The text of the browser page and of worksheets, in English.
# src/language/catalog.rs says which parts of Fluent can be used.
#
# Every message has the variable $name, which is the name of the game. A message that starts in lower case
# is a clause: the page gives it a capital and a full stop where it stands alone.

## The language

# The locale of numbers, dates and lists.
locale = en-GB
# ltr or rtl.
direction = ltr
# 1 for Monday to 7 for Sunday.
first-weekday = 1
full-stop = .
quoted = "{ $word }"
# Between the parts of a title.
separator = { " · " }

## The frame of the page

description = Daily word ladders: turn one word into another, a letter at a time.
page-title = { $view } · { $name }
needs-javascript = The games need JavaScript.
needs-newer-browser = This browser is too old for the games. They need Safari 16, Firefox 115, Chrome 109 or later.
tabs = Games
game-ladder = Ladder
game-clues = Clues
game-golf = Golf
game-shuffle = Shuffle
solver = Solver
credit-words = Words from SCOWL, with UKACD, copyright © J Ross Beresford 1993-1999.
credit-clues = Clues are model-written.
notices = Notices
close = Close
cancel = Cancel
try-again = Try again
did-you-mean = Did you mean…

## Rules and modes

rule-edits = { $edits ->
   *[change1] replaces one letter
    [change2] replaces one or two letters
    [edit1] adds, removes or replaces one letter
    [edit2] adds, removes or replaces one or two letters
}
rule = a move { rule-edits }
rule-with-anagrams = a move { rule-edits }, or rearranges the letters
rule-with-length = { $rule }, in words of { $length } letters
modes = Modes of golf
mode-classic = Classic
mode-double = Double
mode-wild = Wild
easy = easy

## Above a game

title-daily = Daily, { DATETIME($date, day: "numeric", month: "short") }
title-free = Free play
today = Today
past = Past
new = New
old-day = This is the puzzle of { DATETIME($date, dateStyle: "long") }. Today has a new one.
not-storing = This browser is not storing your games, so they last only while this page is open.
unfinished-daily = the puzzle of { DATETIME($date, day: "numeric", month: "long") } is unfinished
go-back-to-it = Go back to it
another-last-word = Another last word
no-other-last-word = this word has no other puzzle of this size
all-played = you have played every puzzle of this kind, so this one comes again
nothing-to-play = the words of this list do not link up into ladders, so there is nothing to play
open-solver = Open the solver
play-today = Play today’s puzzle
use-rungs = Use { $rungs } rungs
use-last-word = End at { $word }

## Playing

the-ladder = The ladder
board-goal = Join { $from } to { $to }.
board-goal-with-clues = Join { $from } to { $to } by the clues.
board-everyday = This board takes everyday words only.
link-of-ends = The ends: { $link }
rung = Rung { $number }
rung-choices = Words for rung { $number }
choices-joining = { $count ->
    [one] Joining only { $words }
   *[other] Joining both { $words }
}
rung-filled = Rung { $number } is { $word }.
rung-clue = Rung { $number }: { $clue }
clear-rung = Clear rung { $number }
rungs-do-not-join = "{ $upper }" and "{ $lower }" do not join yet
take-back = { $count ->
    [one] Take it back
   *[other] Take them back
}
golf-goal = Turn { $from } into { $to }.
golf-par = Par
golf-strokes = Strokes
golf-hints = Hints
golf-choices = Words that can come next
golf-try = Try { $word }
stroke = Stroke { $number }
play-word = Play this word
less-common = Less common
rare = rare
hint = Hint
clue-given = Here is a clue. A second Hint gives the word.
undo = Undo
give-up = Give up
give-up-question = Give up?
give-up-consequence = This ends the game, and shows an answer.
restart = Start again
restart-question = Start again?
restart-consequence = This clears your words from this puzzle. Hints that you took still count.
restart-consequence-finished = This clears your words from this puzzle. Your first result stays in your statistics.
nothing-to-restart = nothing has been played here yet
copy-link = Copy link
link-copied = the link is copied
keyboard = Keyboard
# The rows of the touch keyboard, from the top. Letters that the words lack are left out, and their others get a row above.
keyboard-rows = qwertyuiop asdfghjkl zxcvbnm
key-enter = Enter
key-delete = Delete
move-waiting = Waiting for the answer to your move: { $move }
move-saved = Your move ({ $move }) is saved, and will be sent again.
moves-waiting = { $count ->
    [one] Your move is saved, and will be sent again.
   *[other] Your { $count } moves are saved, and will be sent again.
}

## Shuffle

shuffle-goal = Solve the clues, and put the rungs in order.
shuffle-goal-order = Now put the rungs in order, either way up.
shuffle-goal-linked-ends = The ends are unlocked. They share one clue.
shuffle-goal-ends = The ends are unlocked. Each has its own clue.
shuffle-locked = Locked until the other rungs are filled and in order.
shuffle-letters = { $count ->
    [one] { $count } letter.
   *[other] { $count } letters.
}
shuffle-joins-above = Joins the rung above.
shuffle-move-up = Move rung { $number } up
shuffle-move-down = Move rung { $number } down
shuffle-moved = It is now rung { $number }.
shuffle-new-order = a new order
shuffle-which-hint = Which hint?
shuffle-hint = { $reveal ->
   *[letter] A letter
    [word] The word
    [place] Its place
}
shuffle-starts-with = Starts with { $letters }.
shuffle-in-place = In its place.
shuffle-unfinished = The one with "{ $clue }"
shuffle-timer = Show times in Shuffle
shuffle-best-time = Best time
shuffle-median-time = Median time
summary-shuffle = { $squares } solved{ summary-hints }
summary-shuffle-timed = { $squares } solved in { $time }{ summary-hints }

## The end of a game

solved = Solved!
gave-up = You gave up
your-ladder = Your ladder
a-solution = A solution
meanings = What the words mean
# What a screen reader says for each square of a result.
square-green = good
square-yellow = fair
square-red = poor
# $over is the strokes minus par.
score = { $over ->
    [-3] albatross
    [-2] eagle
    [-1] birdie
    [0] par
    [1] bogey
    [2] double bogey
    [3] triple bogey
   *[other] { NUMBER($over, signDisplay: "always") }
}
score-good = { score }!
summary-hints = { $hints ->
    [0] { "" }
    [one] , { $hints } hint
   *[other] , { $hints } hints
}
summary-board = { $from } → { $to } { $squares } { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}{ summary-hints }
summary-golf = { $from } → { $to } { $squares } { score } ({ $strokes ->
    [one] { $strokes } stroke
   *[other] { $strokes } strokes
}, par { $par }){ summary-hints }
share = Share
share-title = { $name } { $game }
share-date = { DATETIME($date, dateStyle: "medium") }
share-replay = played again
result-copied = your result is copied
next-puzzle = Next puzzle
play-again = Play again
streak-now = { $days ->
    [one] Streak: { $days } day.
   *[other] Streak: { $days } days.
}
next-daily = { $hours ->
    [0] The next daily puzzle is in { $minutes } min.
   *[other] The next daily puzzle is in { $hours } h { $minutes } min.
}
copy-title = Copy this
copy-reason = The browser does not let this page use the clipboard.
copy-text = Text to copy

## A puzzle on another site's page

embed = Embed
embed-title = Put this on your page
embed-which = What to show
embed-puzzle = This puzzle
embed-daily = A new puzzle each day
embed-html = Paste this HTML into your page
embed-copy = Copy the HTML
embed-copied = the HTML is copied
embed-more = More puzzles at { $name }
embed-no-new-tab = A new tab cannot be opened from here. Copy the address, and open it in your browser.

## How to play

help = How to play
help-rule = Get from one word to another. Every rung is a word, and { $rule }.
# The words of a short ladder in this language, which the help draws as tiles.
help-example = Cat, cot, dot, dog
help-typing = Type a word and press { $enter }. If you are stuck, { $plus } lists the words that fit, and { $hint } leads the way.
help-touch = You can also tap one tile, and type just that letter.
help-tiles = A yellow letter has just changed. An underlined one is already where the last word has it.
help-ladder = Fill the rungs, from either end. Any ladder that fits wins.
help-clues = Find each rung from its clue.
help-golf = Take any route, but each step is a stroke. Can you make par?
help-shuffle = Solve the clues and put the rungs in order: drag them, or use their arrows or Shift with ↑ and ↓. Then find the two ends.
help-daily = New puzzles come daily, at midnight where you are.
help-play = Play

## Statistics, export and import

statistics = Statistics
statistics-of = { $game } statistics
scores-of = { $game } scores
statistics-played = Played
statistics-solved = Solved
statistics-streak = Streak
statistics-best-streak = Best streak
statistics-note = A streak counts the daily puzzles that you begin on their day and solve.
bar-hints = { $rank ->
    [0] No hints
    [1] 1 hint
    [2] 2 hints
   *[3] 3 or more
}
bar-golf = { $rank ->
    [0] Under par
    [1] Par
    [2] +1
    [3] +2
   *[4] +3 or more
}
bar-gave-up = Gave up
backup-note = Your games are kept in this browser only. Export them to keep a copy, or to move them to another device.
export = Export
import = Import
export-file = { $name } games { $day }.json
imported = { $count ->
    [0] this browser has all the games of that file already
    [one] { $count } game was added or updated
   *[other] { $count } games were added or updated
}
import-not-games = that is not a file of exported games, or it is damaged, so nothing was changed
import-too-new = that file is from a later version of the game, so nothing was changed
import-other-list = that file has the games of another word list, so nothing was changed
import-failed = nothing was changed: { $message }

## Settings

settings = Settings
theme = Theme
theme-device = As the device
theme-light = Light
theme-dark = Dark
colour-blind = Colour-blind colours
colour-blind-note = Blue and orange in results, and in the squares that you share
easy-words = Easy words
easy-words-note = Short puzzles in words that a child knows, with their own dailies
spelling = Spelling
spelling-note = For the puzzles and hints to come
spelling-either = Either
spelling-american = American
spelling-british = British
clue-style = Clues
clue-style-note = For the puzzles that you have not begun
clue-style-plain = Plain
clue-style-crossword = Crossword style
on-screen-keyboard = On-screen keyboard

## A new puzzle

new-puzzle = New puzzle
new-mode = Mode
new-letters = Letters
new-rungs = Rungs
new-any = Any
new-words = Optional: a first word, or both words
new-from = First word
new-to = Last word
new-start = Start
allow-harder-words = Allow harder words

## Past puzzles

archive = Past puzzles
earlier-month = Earlier month
later-month = Later month
calendar-month = { DATETIME($date, month: "long", year: "numeric") }
calendar-weekday = { DATETIME($date, weekday: "short") }
calendar-number = { DATETIME($date, day: "numeric") }
calendar-day = { DATETIME($date, dateStyle: "long") }
calendar-played-day = { calendar-day }, { $state }
day-solved = solved
day-begun = begun
day-given-up = given up
unfinished = Unfinished
unfinished-ends = { $from } to { $to }
unfinished-date = { DATETIME($date, day: "numeric", month: "short") }

## The solver

solver-from = From
solver-to = To
solver-rule = Rule
solver-rule-edits = { $edits ->
   *[change1] change 1 letter
    [change2] change 1 or 2 letters
    [edit1] edit 1 letter
    [edit2] edit 1 or 2 letters
}
solver-rule-anagrams = { solver-rule-edits }, or rearrange
solver-vocabulary = Words
solver-words = { $vocabulary ->
   *[usual] Dictionary first
    [basic] Easy words
    [common] Everyday words
    [standard] Dictionary words
    [all] All words
}
solver-avoid = Words to avoid
solver-count-label = Rungs between the ends
solver-count-any = The fewest
solver-tile = { $rung }, letter { $number }
solver-pattern-example = A word, with ? for an unknown letter
solver-any-order = Rungs in any order
solver-any-word = Any word
solver-stepwise = One rung at a time
solver-solve = Solve
solver-solving = solving…
solver-steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
solver-found = the best ladder has { solver-steps }
solver-found-rare = { solver-found }, and it needs rare words
solver-related = its ends are a related pair
solver-best = The best ladder
solver-reveal = Show rung { $number }
solver-reveal-end = { $end ->
   *[first] Show the first word
    [last] Show the last word
}
solver-end-shown = { $end ->
   *[first] The first word is { $word }.
    [last] The last word is { $word }.
}
solver-reveal-next = Show the next rung
solver-reveal-all = Show all
solver-counting = counting the ladders of that length…
solver-count = { $count ->
    [1] it is the only one of that length
   *[other] there are { $count } ladders of that length
}
solver-count-fitting = { $count ->
    [1] it is the only one that fits
   *[other] { $count } ladders fit
}
solver-count-about = there are about { NUMBER($count, maximumSignificantDigits: 3, notation: "scientific") } ladders of that length
solver-too-many = there are too many ladders of that length to count
solver-not-counted = the ladders were not counted: { $message }
solver-nothing-to-avoid = "{ $word }" is not in the word list, so there is nothing to avoid
solver-everyday = In everyday words: { solver-steps }
solver-rare = With rare words: { solver-steps }
solver-looking = looking for another way…
solver-no-way = no single change to this form gives a ladder. Try other words
solver-no-way-found = no other way was found: { $message }
solver-way = { $change }: { solver-steps }
solver-way-from = Start from { $value }
solver-way-to = Go to { $value }
solver-way-rule = Use the rule where { $rule }
solver-way-vocabulary = { $value ->
    [common] Allow everyday words
    [standard] Allow dictionary words
   *[all] Allow all words
}
solver-way-spelling = Allow either spelling
solver-way-avoid = Avoid no words
solver-way-rungs = Clear the rungs
solver-way-any-order = Let the rungs come in any order
solver-way-more-rungs = Use { $rungs } rungs between the ends
picture-shown = { $shown ->
    [1] The best ladder
   *[other] { $shown } ladders of this length, with the best one marked
}
picture-failed = there is no picture: { $message }

## What can leave words out. Each follows "left out by".

limit-avoid = the words to avoid
limit-length = the length of the words
limit-vocabulary = the choice of words
limit-spelling = the choice of spelling
limit-allow-offensive = the filter of offensive words

## The engine's messages, as "engine-" and the code, with the same arguments. One that is not here is shown as engine-unexpected.
## $others and $words are lists of quoted words, and $rule says what a move does.

engine-no-answer = the game got no answer
engine-bad-link = this link is cut short
engine-unexpected = something went wrong
engine-aloof = no word in the list is one move from "{ $word }"
engine-already-here = you are on "{ $word }" already
engine-avoided-and-required = "{ $word }" is both on a rung and among the words to avoid
engine-bad-json = the saved game is damaged
engine-blocked = every ladder needs words that were left out by { $limits }
engine-board-full = every rung is filled
engine-board-size = a board has { $least } to { $most } rungs
engine-damaged-game = { engine-bad-json }
engine-date-too-early = { engine-not-a-date }
engine-day-to-come = that day has not come yet
engine-dead-end = with { $words }, this ladder cannot be finished
engine-different-lengths = "{ $from }" and "{ $to }" differ in length
engine-empty-round = the saved round has no first word
engine-end-ruled-out = no puzzle here may start from that word
engine-ends-locked = the ends unlock once the other rungs are filled and in order
engine-ends-too-close = "{ $from }" and "{ $to }" leave no rung to fill, so choose words further apart
engine-ends-too-far = a ladder from "{ $from }" to "{ $to }" needs { $fewest } rungs, and a board has at most { $most }
engine-fixed-rung = only the rungs between the ends can change
engine-game-over = the game is over
engine-good-move-wrong-clue = "{ $word }" is a good move, but not this clue’s word
engine-missing-clue = "{ $word }" has no clue
engine-missing-option = both a first and a last word are needed
engine-mode-needs-rule = this list cannot be played in that mode of golf
engine-needs-first-word = a last word needs a first word
engine-needs-rare-words = everyday words cannot fill this board, so it needs a rare word
engine-no-clued-ladder = no ladder from "{ $from }" to "{ $to }" has a clue for every rung
engine-no-easy-puzzle = there is no such puzzle in easy words
engine-no-everyday-puzzle-from-word = everyday words make no puzzle from "{ $word }", but rarer ones do if you choose a last word too
engine-no-ladder-fits = no ladder fits this board
engine-no-puzzle-from-word = no puzzle of any size starts from "{ $word }"
engine-no-puzzle-of-length = { $letters ->
    [one] there is no puzzle with words of { $letters } letter
   *[other] there is no puzzle with words of { $letters } letters
}
engine-no-puzzle-of-size = there is no such puzzle that needs exactly { $rungs } rungs
engine-no-puzzle-with-clues = no ladder in this list has a clue for every rung
engine-no-puzzles = the words of this list do not link up into ladders
engine-no-such-command = there is no command { $line }
engine-no-way-on = there is no way on from here, so take back a move
engine-not-a-date = the calendar has no such day
engine-not-an-order = an order names each rung between the ends once
engine-not-one-move = "{ $word }" is not one move from { $others }: { $rule }
engine-nothing-to-undo = there is no move to take back
engine-only-rule = this list has no such rule
engine-only-order-left = every word is found, so only their order is left
engine-only-rare-words-finish = with { $words }, only rare words can finish this ladder
engine-out-of-time = the search took too long
engine-rare-words-are-shorter = it needs { $everyday } rungs in everyday words, and { $fewest } with rare ones
engine-repeated-word = "{ $word }" comes twice
engine-round-length = this round takes only words of { $length } letters, which "{ $word }" is not
engine-round-needs-rule = this round was played under a rule that this list does not have
engine-rung-length = { $letters ->
    [one] this rung takes a word of { $letters } letter, which "{ $word }" is not
   *[other] this rung takes a word of { $letters } letters, which "{ $word }" is not
}
engine-rung-misses-end = rung { $rung } cannot be filled: nothing that follows from the rungs above it is one move from "{ $to }"
engine-rung-unreachable = rung { $rung } cannot be filled: nothing that fits "{ $pattern }" follows from the rungs above it
engine-no-ends-fit = no ladder with such ends has these rungs, in this order
engine-no-order-fits = no ladder has these rungs, in any order
engine-too-little-known = too many words fit these rungs. Type a whole word, or more letters
engine-too-many-rungs-for-pattern = with an unknown end, there can be at most { $limit } rungs
engine-too-many-rungs-to-order = at most { $limit } rungs can come in any order
engine-rungs-in-order = the rungs are in order already
engine-rungs-repeat = every ladder that fits these rungs has some word twice
engine-same-ends = the two words are the same, which leaves nothing to play
engine-separate-groups = no ladder joins "{ $from }" to "{ $to }"
engine-server-limit = that is past the limit of { $limit }
engine-several-orders = the rungs of this ladder fit in more than one order
engine-shuffle-size = a ladder to shuffle has { $least } to { $most } words
engine-spare-rungs = it needs only { $fewest } rungs
engine-too-few-rungs = a ladder from "{ $from }" to "{ $to }" needs at least { $fewest } rungs
engine-too-many = { solver-too-many }
engine-too-many-letters = no word has more than { $limit } letters
engine-too-rare = "{ $word }" is a word, but this puzzle takes everyday words only
engine-too-short-for-everyday-words = everyday words need { $everyday } rungs, so this board needs a rare word
engine-unknown-rule = { engine-unknown-value }
engine-unknown-value = this link has a setting that the game does not know
engine-unknown-word = "{ $word }" is not in the word list
engine-way-leads-back = the best way on is from "{ $word }", so take back your moves since that word
engine-word-too-long = that is too long to be a word
engine-wrong-clue = "{ $word }" is not the word for this clue
engine-wrong-number-of-rungs = no ladder has this number of rungs between these ends
engine-wrong-rung = rung { $rung } cannot be right: no ladder of this length has "{ $pattern }" there

## Worksheets and books. In a guide, $first and $second are values of sheet-place.

sheet-title = Word ladders
sheet-name = Name
sheet-date = Date
sheet-answer-key = Answer key
sheet-instructions = Turn the top word into the bottom word. On each rung, { sheet-edits }{ sheet-anagrams } to make { sheet-wanted }.
sheet-instructions-dictated = Listen as each word is read out, and write it on the next rung. Each word is a little different from the one above it.
sheet-instructions-shuffled = Solve the clues in the dashed boxes. Copy those words to the middle of the ladder, in order: from each rung to the next, { sheet-edits }{ sheet-anagrams } to make the next word. Then find the top and bottom words.
sheet-edits = { $edits ->
    [change1] change one letter
    [change2] change one or two letters
    [edit1] add, take away or change one letter
    [change1-sound] change one sound
    [change2-sound] change one or two sounds
    [edit1-sound] add, take away or change one sound
    [edit2-sound] add, take away or change one or two sounds
    [any] change the word above
   *[edit2] add, take away or change one or two letters
}
sheet-anagrams = { $anagrams ->
    [true] , or rearrange the letters,
   *[false] { "" }
}
sheet-wanted = { $wanted ->
    [clued] a word that fits the clue
    [everyday] an everyday word; rare words do not count
   *[any] a real word
}
sheet-steps = { solver-steps }
sheet-caption = { solver-steps }, { $difficulty ->
    [easy] easy
    [medium] medium
   *[hard] hard
}
sheet-day = { sheet-weekday } { $day } { sheet-month } { $year }
sheet-weekday = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
sheet-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
sheet-seed = Seed { $seed }
sheet-key-note = The new letter of each rung is underlined.
sheet-key-note-with-others = { sheet-key-note } Where a puzzle has several solutions, any of them is right.
sheet-key-note-shuffled = { sheet-key-note } A ladder is also right the other way up.
sheet-key-note-parts = The new part of each rung is underlined.
sheet-key-note-dictated = Read each chain out, one word at a time. { sheet-key-note-parts }
sheet-script = { $action ->
    [add] Add { $new }: { $word }.
    [remove] Take away { $old }: { $word }.
    [rearrange] Rearrange it: { $word }.
    [write] Now write { $word }.
   *[change] Change { $old } to { $new }: { $word }.
}
sheet-only-solution = the only solution
sheet-countless-solutions = one of too many to count
sheet-solutions = one of { $count }
sheet-shorter-ladder = a shorter ladder exists
sheet-subtitle = { $puzzles ->
    [one] { $puzzles } puzzle with answers
   *[other] { $puzzles } puzzles with answers
}
sheet-how-to-play = { help }
sheet-contents = Contents
sheet-example = For example:
sheet-example-words = { help-example }
sheet-tip = Write one letter in each box. If you are stuck, work upwards from the bottom word.
sheet-where-answers-are = The answers are at the back.
sheet-section = { $difficulty ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
sheet-place = { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
    [9] ninth
    [10] tenth
    [last] last
   *[other] { $place }{ sheet-ordinal-ending }
}
sheet-ordinal-ending = { $ordinal ->
    [one] st
    [two] nd
    [few] rd
   *[other] th
}
sheet-guide-change = change the { $first } letter
sheet-guide-change-two = change the { $first } and { $second } letters
sheet-guide-remove-and-add = take away a letter and add another
sheet-guide-add-and-change = add a letter and change another
sheet-guide-remove-and-change = take away a letter and change another
sheet-guide-change-sound = { $place ->
    [last] change the last sound
   *[other] change the { $first } sound
}
sheet-guide-rearrange = { $unit ->
    [sounds] rearrange the sounds
   *[letters] rearrange the letters
}
sheet-letters = { $count ->
    [1] a letter
    [2] two letters
   *[other] { $count } letters
}
sheet-sounds = { $count ->
    [1] a sound
    [2] two sounds
   *[other] { $count } sounds
}
sheet-guide-add = { $side ->
    [start] add { $units } at the start
    [end] add { $units } at the end
   *[inside] add { $units }
}
sheet-guide-remove = { $side ->
    [start] take away { $units } from the start
    [end] take away { $units } from the end
   *[inside] take away { $units }
}
sheet-guide-change-several = change { $units }
sheet-guide-replace = take away { $removed } and add { $added }
sheet-guide-new-word = make a new word
