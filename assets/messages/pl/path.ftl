## The path

path-go-on = Kontynuuj
path-board = plansza { $number } z { $count }
path-endless = nowa plansza
path-task = Odkryj całą planszę. Nie trzeba zgadywać, a nieudowodniony ruch jest odrzucany.
path-best = Bezbłędnie
path-best-note = Każdy ruch udowodniony, bez podpowiedzi.
path-done = Ukończono
path-star-note = Gwiazdka jest za planszę bez odrzuconego ruchu i bez podpowiedzi.
path-refusals = Odrzucone: { $count }
path-hints = Podpowiedzi: { $count }
path-previous = Poprzednia
path-another = Nowa podobna plansza
path-leave = Zamknij planszę
path-none-found = Tym razem nie znaleziono planszy. Spróbuj ponownie.
path-chapter = Rozdział
path-drill = Trening
path-spoken = ukończono: { $done } z { $count }, gwiazdki: { $stars }

## Pencil marks

pencil = Ołówek
pencil-marks = Notatki ołówkiem
pencil-suppose = Jeśli mina, jeśli bezpieczne
pencil-if = Jeśli…
pencil-tint = Kolor
pencil-wipe = Zetrzyj
pencil-wipe-all = Zetrzyj wszystkie notatki
pencil-down = Odłóż ołówek
pencil-suppose-how = Naciśnij pole raz, by zaznaczyć „jeśli mina”, i drugi raz: „jeśli bezpieczne”. To nie są ruchy.
pencil-tint-how = Naciskaj pola, by je zabarwić, a przycisk, by zmienić kolor. To nie są ruchy.
