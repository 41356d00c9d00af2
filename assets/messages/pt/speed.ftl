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
filter-own = Jogados aqui
filter-imported = Importados
sort-date = Data
mark-no-flags = sem bandeiras
mark-paused = com pausa
mark-imported = importado

## Importing replays. Each fault follows a file's name and a colon.

import-refused = Arquivos recusados: { $count }.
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
