# The text of the browser page, in Portuguese (Brazilian usage, você). A model-written translation of en/catalog.ftl.
#
# Terms: ladder = escada, rung = degrau, step = passo, move = jogada, stroke = tacada, hint = dica, clue = pista,
# puzzle = desafio.

## The language

locale = pt-BR
direction = ltr
first-weekday = 7
full-stop = .
quoted = “{ $word }”
separator = { " · " }

## The frame of the page

description = Escadas de palavras todo dia: transforme uma palavra em outra, uma letra por vez.
page-title = { $view } · { $name }
needs-javascript = Os jogos precisam de JavaScript.
needs-newer-browser = Este navegador é antigo demais. Os jogos precisam do Safari 16, Firefox 115, Chrome 109 ou de uma versão mais recente.
tabs = Jogos
game-ladder = Escada
game-clues = Pistas
game-golf = Golfe
game-shuffle = Embaralho
solver = Resolver
credit-words = Palavras do SCOWL, com o UKACD, copyright © J Ross Beresford 1993-1999.
credit-clues = As pistas foram escritas por um modelo de IA.
notices = Avisos legais
close = Fechar
cancel = Cancelar
try-again = Tentar de novo
did-you-mean = Você quis dizer…

## Rules and modes

rule-edits = { $edits ->
   *[change1] troca uma letra
    [change2] troca uma ou duas letras
    [edit1] acrescenta, tira ou troca uma letra
    [edit2] acrescenta, tira ou troca uma ou duas letras
}
rule = cada jogada { rule-edits }
rule-with-anagrams = cada jogada { rule-edits }, ou reordena as letras
rule-with-length = { $rule }, em palavras de { $length } letras
modes = Modos de golfe
mode-classic = Clássico
mode-double = Duplo
mode-wild = Radical
easy = fácil

## Above a game

title-daily = Diário, { DATETIME($date, day: "numeric", month: "numeric") }
title-free = Jogo livre
today = Hoje
past = Arquivo
new = Novo
old-day = Este é o desafio de { DATETIME($date, dateStyle: "long") }. Hoje há um novo.
not-storing = Este navegador não está salvando suas partidas, então elas só duram enquanto a página estiver aberta.
unfinished-daily = o desafio de { DATETIME($date, day: "numeric", month: "long") } ficou sem terminar
go-back-to-it = Voltar a ele
another-last-word = Outra palavra final
no-other-last-word = esta palavra não tem outro desafio deste tamanho
all-played = você já jogou todos os desafios deste tipo, então este é repetido
nothing-to-play = as palavras desta lista não formam escadas, então não há o que jogar
open-solver = Ir para Resolver
play-today = Jogar o desafio de hoje
use-rungs = { $rungs ->
    [one] Usar { $rungs } degrau
   *[other] Usar { $rungs } degraus
}
use-last-word = Terminar em { $word }

## Playing

the-ladder = A escada
board-goal = Ligue { $from } a { $to }.
board-goal-with-clues = Ligue { $from } a { $to } seguindo as pistas.
board-everyday = Este tabuleiro só aceita palavras do dia a dia.
link-of-ends = As pontas: { $link }
rung = Degrau { $number }
rung-choices = Palavras para o degrau { $number }
choices-joining = { $count ->
    [one] Ligam só a { $words }
   *[other] Ligam a { $words }
}
rung-filled = O degrau { $number } é { $word }.
rung-clue = Degrau { $number }: { $clue }
clear-rung = Limpar o degrau { $number }
rungs-do-not-join = “{ $upper }” e “{ $lower }” ainda não se ligam
take-back = { $count ->
    [one] Retirar a palavra
   *[other] Retirar as palavras
}
golf-goal = Transforme { $from } em { $to }.
golf-par = Par
golf-strokes = Tacadas
golf-hints = Dicas
golf-choices = Palavras que podem vir a seguir
golf-try = Tente { $word }
stroke = Tacada { $number }
play-word = Jogar esta palavra
less-common = Menos comuns
rare = rara
hint = Dica
clue-given = Aqui vai uma pista. A segunda dica revela a palavra.
undo = Desfazer
give-up = Desistir
give-up-question = Desistir?
give-up-consequence = Isso encerra a partida e mostra uma solução.
restart = Recomeçar
restart-question = Recomeçar?
restart-consequence = Isso apaga suas palavras deste desafio. As dicas que você usou continuam contando.
restart-consequence-finished = Isso apaga suas palavras deste desafio. Seu primeiro resultado continua nas estatísticas.
nothing-to-restart = você ainda não jogou nada aqui
copy-link = Copiar link
link-copied = link copiado
keyboard = Teclado
keyboard-rows = qwertyuiop asdfghjklç zxcvbnm
key-enter = Enter
key-delete = Apagar
move-waiting = Sua jogada aguarda resposta: { $move }
move-saved = Sua jogada ({ $move }) está salva e será reenviada.
moves-waiting = { $count ->
    [one] Sua jogada está salva e será reenviada.
   *[other] Suas { $count } jogadas estão salvas e serão reenviadas.
}

## Shuffle

shuffle-goal = Descubra as palavras e ponha os degraus em ordem.
shuffle-goal-order = Agora ponha os degraus em ordem, num sentido ou no outro.
shuffle-goal-linked-ends = As pontas estão liberadas. Elas têm uma pista em comum.
shuffle-goal-ends = As pontas estão liberadas. Cada uma tem a sua pista.
shuffle-locked = Bloqueado até que os outros degraus estejam preenchidos e em ordem.
shuffle-letters = { $count ->
    [one] { $count } letra.
   *[other] { $count } letras.
}
shuffle-joins-above = Liga-se ao degrau de cima.
shuffle-move-up = Subir o degrau { $number }
shuffle-move-down = Descer o degrau { $number }
shuffle-moved = Agora é o degrau { $number }.
shuffle-new-order = uma nova ordem
shuffle-which-hint = Qual dica?
shuffle-hint = { $reveal ->
   *[letter] Uma letra
    [word] A palavra
    [place] O lugar
}
shuffle-starts-with = Começa com { $letters }.
shuffle-in-place = No lugar certo.
shuffle-unfinished = O de “{ $clue }”
shuffle-timer = Mostrar os tempos no Embaralho
shuffle-best-time = Melhor tempo
shuffle-median-time = Tempo mediano
summary-shuffle = { $squares } resolvido{ summary-hints }
summary-shuffle-timed = { $squares } resolvido em { $time }{ summary-hints }

## The end of a game

solved = Resolvido!
gave-up = Você desistiu
your-ladder = Sua escada
a-solution = Uma solução
meanings = O que as palavras significam
square-green = bom
square-yellow = razoável
square-red = ruim
score = { $over ->
    [-3] albatroz
    [-2] eagle
    [-1] birdie
    [0] par
    [1] bogey
    [2] duplo bogey
    [3] triplo bogey
   *[other] { NUMBER($over, signDisplay: "always") }
}
score-good = { score }!
summary-hints = { $hints ->
    [0] { "" }
    [one] , { $hints } dica
   *[other] , { $hints } dicas
}
summary-board = { $from } → { $to } { $squares } { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}{ summary-hints }
summary-golf = { $from } → { $to } { $squares } { score } ({ $strokes ->
    [one] { $strokes } tacada
   *[other] { $strokes } tacadas
}, par { $par }){ summary-hints }
share = Compartilhar
share-title = { $name } { $game }
share-date = { DATETIME($date, dateStyle: "medium") }
share-replay = jogado de novo
result-copied = resultado copiado
next-puzzle = Próximo desafio
play-again = Jogar de novo
streak-now = { $days ->
    [one] Sequência: { $days } dia.
   *[other] Sequência: { $days } dias.
}
next-daily = { $hours ->
    [0] Próximo desafio diário em { $minutes } min.
   *[other] Próximo desafio diário em { $hours } h { $minutes } min.
}
copy-title = Copie este texto
copy-reason = O navegador não permite que esta página use a área de transferência.
copy-text = Texto para copiar

## A puzzle on another site's page

embed = Incorporar
embed-title = Coloque o jogo na sua página
embed-which = O que mostrar
embed-puzzle = Este desafio
embed-daily = Um desafio novo a cada dia
embed-html = Cole este código HTML na sua página
embed-copy = Copiar o código
embed-copied = código copiado
embed-more = Mais desafios em { $name }
embed-no-new-tab = Não é possível abrir outra aba a partir daqui. Copie o endereço e abra-o no seu navegador.

## How to play

help = Como jogar
help-rule = Vá de uma palavra a outra. Cada degrau é uma palavra, e { $rule }.
help-example = Gato, gado, dado, dedo
help-typing = Digite uma palavra e pressione { $enter }. Se travar, { $plus } lista as palavras que se encaixam e { $hint } mostra o caminho.
help-touch = Você também pode tocar em uma casa e digitar só aquela letra.
help-tiles = Uma letra amarela acabou de mudar. Uma sublinhada já está na mesma posição que na palavra final.
help-ladder = Preencha os degraus, a partir de qualquer ponta. Vale qualquer escada que se encaixe.
help-clues = Descubra cada degrau pela pista.
help-golf = Siga o caminho que quiser, mas cada passo é uma tacada. Você consegue fazer o par?
help-shuffle = Descubra as palavras e ponha os degraus em ordem: arraste-os, ou use as setas deles ou Shift com ↑ e ↓. Depois descubra as duas pontas.
help-daily = Novos desafios saem todo dia, à meia-noite do seu horário local.
help-play = Jogar

## Statistics, export and import

statistics = Estatísticas
statistics-of = Estatísticas de { $game }
scores-of = Resultados de { $game }
statistics-played = Jogados
statistics-solved = Resolvidos
statistics-streak = Sequência
statistics-best-streak = Recorde
statistics-note = A sequência conta os desafios diários que você começa no próprio dia e resolve.
bar-hints = { $rank ->
    [0] Sem dicas
    [1] 1 dica
    [2] 2 dicas
   *[3] 3 ou mais
}
bar-golf = { $rank ->
    [0] Abaixo do par
    [1] Par
    [2] +1
    [3] +2
   *[4] +3 ou mais
}
bar-gave-up = Desistências
backup-note = Suas partidas ficam salvas só neste navegador. Exporte-as para guardar uma cópia ou levá-las para outro dispositivo.
export = Exportar
import = Importar
export-file = { $name } partidas { $day }.json
imported = { $count ->
    [0] este navegador já tem todas as partidas desse arquivo
    [one] { $count } partida foi adicionada ou atualizada
   *[other] { $count } partidas foram adicionadas ou atualizadas
}
import-not-games = esse arquivo não é de partidas exportadas ou está danificado, então nada foi alterado
import-too-new = esse arquivo é de uma versão mais recente do jogo, então nada foi alterado
import-other-list = esse arquivo tem partidas de outra lista de palavras, então nada foi alterado
import-failed = nada foi alterado: { $message }

## Settings

settings = Configurações
theme = Tema
theme-device = Do sistema
theme-light = Claro
theme-dark = Escuro
colour-blind = Cores para daltonismo
colour-blind-note = Azul e laranja nos resultados e nos quadrados que você compartilha
easy-words = Palavras fáceis
easy-words-note = Desafios curtos com palavras que uma criança conhece, e desafios diários próprios
spelling = Grafia
spelling-note = Para os próximos desafios e dicas
spelling-either = Ambas
spelling-american = Americana
spelling-british = Britânica
clue-style = Pistas
clue-style-note = Para os desafios ainda não começados
clue-style-plain = Simples
clue-style-crossword = De palavras cruzadas
on-screen-keyboard = Teclado na tela

## A new puzzle

new-puzzle = Novo desafio
new-mode = Modo
new-letters = Letras
new-rungs = Degraus
new-any = Tanto faz
new-words = Opcional: a palavra inicial, ou as duas
new-from = Palavra inicial
new-to = Palavra final
new-start = Começar
allow-harder-words = Permitir palavras mais difíceis

## Past puzzles

archive = Desafios anteriores
earlier-month = Mês anterior
later-month = Próximo mês
calendar-month = { DATETIME($date, month: "long", year: "numeric") }
calendar-weekday = { DATETIME($date, weekday: "short") }
calendar-number = { DATETIME($date, day: "numeric") }
calendar-day = { DATETIME($date, dateStyle: "long") }
calendar-played-day = { calendar-day }, { $state }
day-solved = resolvido
day-begun = iniciado
day-given-up = abandonado
unfinished = Em andamento
unfinished-ends = De { $from } a { $to }
unfinished-date = { DATETIME($date, day: "numeric", month: "short") }

## The solver

solver-from = De
solver-to = Para
solver-rule = Regra
solver-rule-edits = { $edits ->
   *[change1] trocar 1 letra
    [change2] trocar 1 ou 2 letras
    [edit1] editar 1 letra
    [edit2] editar 1 ou 2 letras
}
solver-rule-anagrams = { solver-rule-edits }, ou reordenar
solver-vocabulary = Palavras
solver-words = { $vocabulary ->
   *[usual] Automático
    [basic] Fáceis
    [common] Do dia a dia
    [standard] Do dicionário
    [all] Todas
}
solver-avoid = Palavras a evitar
solver-count-label = Degraus entre as pontas
solver-count-any = O mínimo
solver-tile = { $rung }, letra { $number }
solver-pattern-example = Uma palavra, com ? para cada letra desconhecida
solver-any-order = Degraus em qualquer ordem
solver-any-word = Qualquer uma
solver-stepwise = Um degrau por vez
solver-solve = Resolver
solver-solving = resolvendo…
solver-steps = { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}
solver-found = a melhor escada tem { solver-steps }
solver-found-rare = { solver-found } e precisa de palavras raras
solver-related = as pontas são palavras relacionadas
solver-best = A melhor escada
solver-reveal = Mostrar o degrau { $number }
solver-reveal-end = { $end ->
   *[first] Mostrar a palavra inicial
    [last] Mostrar a palavra final
}
solver-end-shown = { $end ->
   *[first] A palavra inicial é { $word }.
    [last] A palavra final é { $word }.
}
solver-reveal-next = Próximo degrau
solver-reveal-all = Mostrar tudo
solver-counting = contando as escadas desse tamanho…
solver-count = { $count ->
    [1] é a única desse tamanho
    [many] há { $count } de escadas desse tamanho
   *[other] há { $count } escadas desse tamanho
}
solver-count-fitting = { $count ->
    [1] é a única que se encaixa
    [many] há { $count } de escadas que se encaixam
   *[other] há { $count } escadas que se encaixam
}
solver-count-about = há cerca de { NUMBER($count, maximumSignificantDigits: 3, notation: "scientific") } escadas desse tamanho
solver-too-many = as escadas desse tamanho são tantas que não dá para contar
solver-not-counted = as escadas não foram contadas: { $message }
solver-nothing-to-avoid = “{ $word }” não está na lista de palavras, então não há o que evitar
solver-everyday = Com palavras do dia a dia: { solver-steps }
solver-rare = Com palavras raras: { solver-steps }
solver-looking = procurando outro caminho…
solver-no-way = mudar um só campo não basta para formar uma escada. Tente outras palavras
solver-no-way-found = nenhum outro caminho foi encontrado: { $message }
solver-way = { $change }: { solver-steps }
solver-way-from = Começar em { $value }
solver-way-to = Terminar em { $value }
solver-way-rule = Usar a regra em que { $rule }
solver-way-vocabulary = { $value ->
    [common] Permitir palavras do dia a dia
    [standard] Permitir palavras do dicionário
   *[all] Permitir todas as palavras
}
solver-way-spelling = Permitir ambas as grafias
solver-way-avoid = Não evitar nenhuma palavra
solver-way-rungs = Limpar os degraus
solver-way-any-order = Permitir os degraus em qualquer ordem
solver-way-more-rungs = Usar { $rungs } degraus entre as pontas
picture-shown = { $shown ->
    [1] A melhor escada
   *[other] { $shown } escadas deste tamanho, com a melhor destacada
}
picture-failed = não há diagrama: { $message }

## What can leave words out. Each follows "excluídas", and has its own "por", which contracts with the article.

limit-avoid = pela lista de palavras a evitar
limit-length = pelo tamanho das palavras
limit-vocabulary = pelo vocabulário escolhido
limit-spelling = pela grafia escolhida
limit-allow-offensive = pelo filtro de palavras ofensivas

## The engine's messages, as "engine-" and the code, with the same arguments.

engine-no-answer = o jogo não recebeu resposta
engine-bad-link = este link está incompleto
engine-unexpected = algo deu errado
engine-aloof = nenhuma palavra da lista está a uma jogada de “{ $word }”
engine-already-here = você já está em “{ $word }”
engine-avoided-and-required = “{ $word }” está em um degrau e também entre as palavras a evitar
engine-bad-json = a partida salva está danificada
engine-blocked = todas as escadas precisam de palavras excluídas { $limits }
engine-board-full = todos os degraus estão preenchidos
engine-board-size = um tabuleiro tem de { $least } a { $most } degraus
engine-damaged-game = { engine-bad-json }
engine-date-too-early = { engine-not-a-date }
engine-day-to-come = esse dia ainda não chegou
engine-dead-end = com { $words }, não é possível terminar esta escada
engine-different-lengths = “{ $from }” e “{ $to }” têm tamanhos diferentes
engine-empty-round = a rodada salva não tem palavra inicial
engine-end-ruled-out = aqui nenhum desafio pode começar com essa palavra
engine-ends-locked = as pontas são liberadas quando os outros degraus estão preenchidos e em ordem
engine-ends-too-close = não sobra nenhum degrau para preencher entre “{ $from }” e “{ $to }”; escolha palavras mais distantes
engine-ends-too-far = uma escada de “{ $from }” a “{ $to }” precisa de { $fewest } degraus, e um tabuleiro tem no máximo { $most }
engine-fixed-rung = só os degraus entre as pontas podem mudar
engine-game-over = a partida terminou
engine-good-move-wrong-clue = “{ $word }” é uma jogada válida, mas não é a palavra desta pista
engine-missing-clue = “{ $word }” não tem pista
engine-missing-option = é preciso informar a palavra inicial e a final
engine-mode-needs-rule = não é possível jogar esse modo de golfe com esta lista
engine-needs-first-word = para escolher a palavra final, é preciso ter uma inicial
engine-needs-rare-words = palavras do dia a dia não bastam para preencher este tabuleiro: é preciso usar uma palavra rara
engine-no-clued-ladder = nenhuma escada de “{ $from }” a “{ $to }” tem pista para todos os degraus
engine-no-easy-puzzle = não há um desafio assim com palavras fáceis
engine-no-everyday-puzzle-from-word = com palavras do dia a dia não há desafio a partir de “{ $word }”, mas há com outras mais raras se você escolher também a palavra final
engine-no-ladder-fits = nenhuma escada se encaixa neste tabuleiro
engine-no-puzzle-from-word = não há desafio de nenhum tamanho que comece em “{ $word }”
engine-no-puzzle-of-length = { $letters ->
    [one] não há desafio com palavras de { $letters } letra
   *[other] não há desafio com palavras de { $letters } letras
}
engine-no-puzzle-of-size = { $rungs ->
    [one] não há um desafio assim que precise de exatamente { $rungs } degrau
   *[other] não há um desafio assim que precise de exatamente { $rungs } degraus
}
engine-no-puzzle-with-clues = nenhuma escada desta lista tem pista para todos os degraus
engine-no-puzzles = as palavras desta lista não formam escadas
engine-no-such-command = o comando { $line } não existe
engine-no-way-on = não há como seguir daqui; desfaça uma jogada
engine-not-a-date = esse dia não está no calendário
engine-not-an-order = uma ordem cita uma só vez cada degrau entre as pontas
engine-not-one-move = “{ $word }” não está a uma jogada de { $others }: { $rule }
engine-nothing-to-undo = não há jogada para desfazer
engine-only-rule = esta lista não tem essa regra
engine-only-order-left = todas as palavras foram descobertas, então só falta a ordem
engine-only-rare-words-finish = com { $words }, só palavras raras podem terminar esta escada
engine-out-of-time = a busca demorou demais
engine-rare-words-are-shorter = são necessários { $everyday } degraus com palavras do dia a dia, e { $fewest } com palavras raras
engine-repeated-word = “{ $word }” aparece duas vezes
engine-round-length = esta rodada só aceita palavras de { $length } letras, o que não é o caso de “{ $word }”
engine-round-needs-rule = esta rodada foi jogada com uma regra que esta lista não tem
engine-rung-length = { $letters ->
    [one] este degrau pede uma palavra de { $letters } letra, o que não é o caso de “{ $word }”
   *[other] este degrau pede uma palavra de { $letters } letras, o que não é o caso de “{ $word }”
}
engine-rung-misses-end = não é possível preencher o degrau { $rung }: nenhuma palavra que continue os degraus acima está a uma jogada de “{ $to }”
engine-rung-unreachable = não é possível preencher o degrau { $rung }: nenhuma palavra que continue os degraus acima se encaixa em “{ $pattern }”
engine-no-ends-fit = nenhuma escada com essas pontas tem estes degraus nesta ordem
engine-no-order-fits = nenhuma escada tem estes degraus, em ordem alguma
engine-too-little-known = palavras demais se encaixam nestes degraus. Digite uma palavra inteira ou mais letras
engine-too-many-rungs-for-pattern = com uma ponta desconhecida, pode haver no máximo { $limit } degraus
engine-too-many-rungs-to-order = no máximo { $limit } degraus podem vir em qualquer ordem
engine-rungs-in-order = os degraus já estão em ordem
engine-rungs-repeat = todas as escadas que se encaixam nestes degraus repetem alguma palavra
engine-same-ends = as duas palavras são iguais, então não há o que jogar
engine-separate-groups = nenhuma escada liga “{ $from }” a “{ $to }”
engine-server-limit = isso passa do limite de { $limit }
engine-several-orders = os degraus desta escada admitem mais de uma ordem
engine-shuffle-size = uma escada para embaralhar tem de { $least } a { $most } palavras
engine-spare-rungs = { $fewest ->
    [one] basta { $fewest } degrau
   *[other] bastam { $fewest } degraus
}
engine-too-few-rungs = uma escada de “{ $from }” a “{ $to }” precisa de pelo menos { $fewest ->
    [one] { $fewest } degrau
   *[other] { $fewest } degraus
}
engine-too-many = { solver-too-many }
engine-too-many-letters = nenhuma palavra tem mais de { $limit } letras
engine-too-rare = “{ $word }” existe, mas este desafio só aceita palavras do dia a dia
engine-too-short-for-everyday-words = com palavras do dia a dia são necessários { $everyday } degraus, então este tabuleiro precisa de uma palavra rara
engine-unknown-rule = { engine-unknown-value }
engine-unknown-value = este link tem uma opção que o jogo não conhece
engine-unknown-word = “{ $word }” não está na lista de palavras
engine-way-leads-back = o melhor caminho segue de “{ $word }”, então desfaça as jogadas feitas depois dessa palavra
engine-word-too-long = isso é longo demais para ser uma palavra
engine-wrong-clue = “{ $word }” não é a palavra desta pista
engine-wrong-number-of-rungs = nenhuma escada tem esse número de degraus entre essas palavras
engine-wrong-rung = o degrau { $rung } não pode estar certo: nenhuma escada desse tamanho tem “{ $pattern }” ali

## Worksheets and books. In a guide, $first and $second are values of sheet-place.

sheet-title = Escadas de palavras
sheet-name = Nome
sheet-date = Data
sheet-answer-key = Respostas
sheet-instructions = Transforme a palavra de cima na de baixo. Em cada degrau, { sheet-edits }{ sheet-anagrams } para formar { sheet-wanted }.
sheet-instructions-dictated = Ouça cada palavra ditada e escreva-a no degrau seguinte. Cada palavra é um pouco diferente da anterior.
sheet-instructions-shuffled = Responda às pistas nos quadrinhos tracejados. Copie essas palavras no meio da escada, em ordem: de cada degrau para o seguinte, { sheet-edits }{ sheet-anagrams } para formar a nova palavra. Depois descubra a palavra de cima e a de baixo.
sheet-edits = { $edits ->
    [change1] troque uma letra
    [change2] troque uma ou duas letras
    [edit1] acrescente, tire ou troque uma letra
    [change1-sound] troque um som
    [change2-sound] troque um ou dois sons
    [edit1-sound] acrescente, tire ou troque um som
    [edit2-sound] acrescente, tire ou troque um ou dois sons
    [any] mude a palavra anterior
   *[edit2] acrescente, tire ou troque uma ou duas letras
}
sheet-anagrams = { $anagrams ->
    [true] , ou reordene as letras,
   *[false] { "" }
}
sheet-wanted = { $wanted ->
    [clued] uma palavra que combine com a pista
    [everyday] uma palavra do dia a dia; palavras raras não valem
   *[any] uma palavra que exista
}
sheet-steps = { solver-steps }
sheet-caption = { solver-steps }, { $difficulty ->
    [easy] fácil
    [medium] médio
   *[hard] difícil
}
sheet-day = { sheet-weekday }, { $day } de { sheet-month } de { $year }
sheet-weekday = { $weekday ->
    [1] segunda-feira
    [2] terça-feira
    [3] quarta-feira
    [4] quinta-feira
    [5] sexta-feira
    [6] sábado
   *[7] domingo
}
sheet-month = { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
sheet-seed = Código { $seed }
sheet-key-note = A letra nova de cada degrau está sublinhada.
sheet-key-note-with-others = { sheet-key-note } Quando um desafio tem várias soluções, qualquer uma delas vale.
sheet-key-note-shuffled = { sheet-key-note } A escada também vale de cabeça para baixo.
sheet-key-note-parts = A parte nova de cada degrau está sublinhada.
sheet-key-note-dictated = Dite cada sequência palavra por palavra. { sheet-key-note-parts }
sheet-script = { $action ->
    [add] Acrescente { $new }: { $word }.
    [remove] Tire { $old }: { $word }.
    [rearrange] Reordene a palavra: { $word }.
    [write] Agora escreva { $word }.
   *[change] Troque { $old } por { $new }: { $word }.
}
sheet-only-solution = a única solução
sheet-countless-solutions = uma entre incontáveis soluções
sheet-solutions = uma de { $count }
sheet-shorter-ladder = existe uma escada mais curta
sheet-subtitle = { $puzzles ->
    [one] { $puzzles } desafio com resposta
   *[other] { $puzzles } desafios com respostas
}
sheet-how-to-play = { help }
sheet-contents = Sumário
sheet-example = Por exemplo:
sheet-example-words = { help-example }
sheet-tip = Escreva uma letra em cada quadrado. Se empacar, suba a partir da palavra de baixo.
sheet-where-answers-are = As respostas estão no final.
sheet-section = { $difficulty ->
    [easy] Fácil
    [medium] Médio
   *[hard] Difícil
}
sheet-place = { $place ->
    [1] primeira
    [2] segunda
    [3] terceira
    [4] quarta
    [5] quinta
    [6] sexta
    [7] sétima
    [8] oitava
    [9] nona
    [10] décima
    [last] última
   *[other] { $place }{ sheet-ordinal-ending }
}
sheet-ordinal-ending = ª
sheet-guide-change = troque a { $first } letra
sheet-guide-change-two = troque a { $first } e a { $second } letra
sheet-guide-remove-and-add = tire uma letra e acrescente outra
sheet-guide-add-and-change = acrescente uma letra e troque outra
sheet-guide-remove-and-change = tire uma letra e troque outra
sheet-guide-change-sound = { $place ->
    [1] troque o primeiro som
    [2] troque o segundo som
    [3] troque o terceiro som
    [4] troque o quarto som
    [last] troque o último som
   *[other] troque o som número { $place }
}
sheet-guide-rearrange = { $unit ->
    [sounds] reordene os sons
   *[letters] reordene as letras
}
sheet-letters = { $count ->
    [1] uma letra
    [2] duas letras
   *[other] { $count } letras
}
sheet-sounds = { $count ->
    [1] um som
    [2] dois sons
   *[other] { $count } sons
}
sheet-guide-add = { $side ->
    [start] acrescente { $units } no início
    [end] acrescente { $units } no final
   *[inside] acrescente { $units }
}
sheet-guide-remove = { $side ->
    [start] tire { $units } do início
    [end] tire { $units } do final
   *[inside] tire { $units }
}
sheet-guide-change-several = troque { $units }
sheet-guide-replace = tire { $removed } e acrescente { $added }
sheet-guide-new-word = forme uma palavra nova
