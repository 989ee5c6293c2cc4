# In words, since a voice reads “1 rojo” as “un rojo”. Every tile is masculine: “el cinco rojo”.
tile =
    { $number ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $number }
    } { $colour ->
        [r] rojo
        [g] verde
        [b] azul
       *[y] amarillo
    }
tile-joker = comodín
tile-joker-as-tile = comodín como { $tile }
tile-joker-as-number = comodín como un { $number }

meld-group = Grupo: { $tiles }
meld-sequence = Escalera: { $tiles }
meld-short = Sin terminar: { $tiles }
meld-wrong = No combinan: { $tiles }

table-summary =
    { $melds ->
        [0] Una mesa vacía
        [one] Una mesa con { $melds } combinación
       *[other] Una mesa con { $melds } combinaciones
    }
