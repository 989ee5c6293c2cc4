rest-soon =
    { $minutes ->
        [one] Un minuto más, y a descansar.
       *[other] { $minutes } minutos más, y a descansar.
    }
rest-last = Termina esto, y a descansar.
rest-title = ¡Hora de descansar!
rest-detail = Todo te espera hasta mañana.
rest-more = Más tiempo
rest-ask = Para mamá o papá
rest-secret = PIN o contraseña de mamá o papá
rest-give = Dar 15 minutos más
