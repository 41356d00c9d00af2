## Records and recent form

style-any = Todos os jogos
style-no-flags = Sem bandeiras
record-new = Novo recorde: { $list }
record-without-flags = { $measure } sem bandeiras
recent-wins = Vitórias nos últimos { $count }
today-best = Melhor tempo
today-mean-time = Tempo médio
today-mean-speed = 3BV/s médio
today-mean-efficiency = Eficiência média

## Charts

span-today = Hoje
span-week = 7 dias
span-month = 30 dias
span-year = Um ano
span-all = Desde sempre
chart-win-rate = Taxa de vitórias
chart-too-few = Poucos jogos neste período para um gráfico.
chart-wins = Vitórias em ordem, { $dates }
chart-games = Jogos em ordem, { $dates }
chart-lower-is-better = Mais baixo é mais rápido.
chart-higher-is-better = Mais alto é melhor.
chart-points = Cada ponto é a média de { $count }.
chart-line = A linha é a média móvel de { $count }.

## The history

filter-all = Todos
sort-date = Data
mark-no-flags = sem bandeiras
mark-paused = com pausa
mark-imported = importado
mark-unknown-mode = modo desconhecido

## Importing replays. Each fault follows a file's name and a colon.

import-refused = Arquivos recusados: { $count }.
import-mended = Replays que faltavam e foram repostos: { $count }.
import-unsaved = Não salvos: { $count }. Libere espaço e importe os mesmos arquivos de novo.
import-more = E outros: { $count }.
fault-not-importable = não é um backup do jogo nem um replay (EVF, AVF, RMV, MVF, RAWVF)
fault-not-started = nenhuma casa é aberta nele, então não há jogo para importar
fault-no-replays = a pasta não tem nenhum replay (EVF, AVF, RMV, MVF, RAWVF)

## The end of a race. $gap is a time; $own and $rival are percentages.

race-won = Você venceu o replay por { $gap }.
race-lost = O replay foi { $gap } mais rápido.
race-tied = Empate com o replay.
race-outlasted = Você terminou, e o replay parou em { $rival }.
race-further = Você foi mais longe: { $own } contra { $rival } do replay.
race-out-ahead = Fim em { $own }, { $gap } à frente do replay.
race-out-behind = Fim em { $own }, { $gap } atrás do replay.

## The window

records = Recordes
chart-of = Gráfico: { $what }
chart-over = Período: { $span }
history-all = Todos os jogos…
history-none = Nenhum jogo corresponde aos filtros.
history-place = { $first }–{ $last } de { $count }
history-slider = Posição na lista
filter-ending = Resultado: { $which }
order-newest = Mais recentes
order-oldest = Mais antigos
order-largest = Maiores
order-smallest = Menores
order-best = Melhores
order-worst = Piores
import-replays = Importar replays…
import-replays-note = Os seus jogos de outros programas podem entrar no histórico, à parte dos recordes daqui.
import-running = Importando { $name }…
race = Corrida
race-start = Correr contra o replay
race-leave = Sair da corrida
race-you = Você
help-levels = Os três níveis
setting-live-counters = Contadores ao vivo
setting-live-counters-note = Tempo em centésimos, cliques, eficiência e 3BV/s ao lado do tabuleiro.
setting-instant-restart = Recomeçar logo após perder
setting-instant-restart-note = O jogo perdido fica no histórico, com a sua revisão.
