## Where the clicks went. $moves is a list of the three kinds of move.

move-open = abrir { $cell }
move-flag = bandeira { $cell }
move-chord = acorde { $cell }
move-off-board = um clique fora do tabuleiro
fewest-clicks = Menor número de cliques encontrado, sabendo onde estão as minas: { $count }
clicks-unused-flags = Cliques em bandeiras que nenhum acorde usou: { $count }
clicks-costly-chords = Cliques perdidos em acordes que custaram mais do que clicar: { $count }
clicks-missed-chords = Cliques que um acorde teria poupado: { $count }
clicks-worst = Pior caso aos { $time }, jogada { $number }. Você jogou { $count }: { $moves }
clicks-cheaper = Bastaria isto ({ $count }): { $moves }
clicks-leave-out = Nada disso era necessário.
findings-only-clicks = Nenhum erro, chute ruim ou demora longa, mas dava para poupar cliques.

## Where the seconds went

time-part = { $time } ({ $share })
time-split = Movendo o ponteiro: { $moving }. Esperando com uma casa segura à vista: { $waiting }. O resto: { $rest }.
time-slowest = { $pattern } (× { $count }): foi o que mais atrasou você, { $wait } por vez, contra o habitual de { $usual }.

## Habits. Each but the last is an $advice.

habit-unused-flags = Só marque uma mina quando for usá-la em um acorde.
habit-costly-chords = Clique nas casas quando um acorde e suas bandeiras custarem mais cliques.
habit-missed-chords = Use um acorde quando ele abrir várias casas de uma vez.
habit-idle-clicks = Corte os cliques que não fazem nada.
habit-waiting = { $pattern }: você espera { $wait } aí, contra o habitual de { $usual }. Aprenda a ver isso de imediato.
habit-saving = { $advice } Isso pouparia cerca de { $time } por jogo em { $board }, com base em { $games } jogos.

## Times in the statistics

means-of-last = Média das últimas { $count } vitórias
sum-of-levels = Soma dos três níveis
best-by-bbbv = Melhor tempo para cada 3BV

## The window

coach = Cliques e segundos
coach-note = Para jogar mais rápido: onde foram gastos
coach-back = Erros e chutes
coach-back-note = Voltar às observações
detour-key = Escolha um tipo de clique para ver o pior caso: as cruzes mostram o que você jogou, e as marcas grandes, a linha mais curta.
way = Mínimo de cliques: { $count }
way-own = Você fez { $clicks }.
way-note = Percorra este caminho, que sabe onde estão as minas.
way-next = Em seguida: { $step }
stats-times = Tempos
chart-both-kinds = Jogos importados e novos juntos
chart-imported = Os quadrados são jogos importados.
