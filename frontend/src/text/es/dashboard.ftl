tactic-add-name = Añadir
tactic-add-doing = añadir a una combinación
tactic-add-how = buscar en la mesa una combinación en la que quepa una ficha más
tactic-lay-name = Poner
tactic-lay-doing = poner una combinación nueva
tactic-lay-how = ordenar sus fichas para ver tres que vayan juntas
tactic-borrow-name = Tomar prestada
tactic-borrow-doing = tomar prestada una ficha
tactic-borrow-how = tomar prestada la ficha que le sobra a una combinación de cuatro o más
tactic-divide-name = Partir
tactic-divide-doing = partir una escalera
tactic-divide-how = partir una escalera larga para sacar una ficha de en medio
tactic-free_joker-name = Liberar un comodín
tactic-free_joker-doing = liberar un comodín
tactic-free_joker-how = cambiar una ficha por un comodín de la mesa y usar ese comodín

edition-reduced = Caja pequeña
edition-extended = Caja grande

summary-last-move = Última jugada: { $ago }
summary-damaged = El registro de esta partida está dañado
summary-abandoned = Se dejó sin terminar
summary-waiting = Esperando a { $name }
summary-together =
    { $won ->
        [true] Llegaron a la meta en equipo
       *[false] En equipo, sin llegar a la meta
    }
summary-won =
    { $count ->
        [1] Ganó { $names }
       *[other] { $names } compartieron la victoria
    }

chart-figures = Mostrar las cifras
chart-when = Cuándo

overview-title = Resumen
overview-running = En curso
overview-none-running = No hay ninguna partida en curso.
overview-new-game = Empezar una partida
overview-all-running = Ver las { $count }
overview-week = Esta semana
overview-week-sum =
    { $count ->
        [one] { $count } partida terminada en los últimos siete días.
       *[other] { $count } partidas terminadas en los últimos siete días.
    }
overview-finished = Partidas terminadas
overview-played =
    { $count ->
        [0] Ninguna partida esta semana
        [one] { $count } partida esta semana
       *[other] { $count } partidas esta semana
    }
overview-newest = Táctica más reciente: { $doing }
overview-learning = Ver qué está aprendiendo
overview-no-children = Peques
overview-add-child = Añadir peque
overview-no-children-yet = Añade a tu peque y aquí verás lo que aprende.

summary-taken-over = { $name } (después, { $bot })

history-title = Historial
history-filters = Filtrar
history-filtered = Filtrar ({ $count })
history-player = Persona
history-edition = Caja
history-result = Resultado
history-since = Desde
history-until = Hasta
history-anyone = Cualquiera
history-any = Cualquiera
history-zone = Las fechas van en la zona horaria de tu familia, { $zone }.
history-clear = Quitar filtros
history-games = Partidas
history-none = Aún no se ha jugado ninguna partida.
history-none-match = Ninguna partida coincide con este filtro.
history-newer = Posteriores
history-older = Anteriores
history-result-won =
    { $ofPlayer ->
        [true] Ganó
       *[false] Ganó una persona
    }
history-result-lost =
    { $ofPlayer ->
        [true] No ganó
       *[false] Ganó un bot
    }
history-result-finished = Terminada
history-result-playing = En curso
history-result-abandoned = Sin terminar

replay-title = Repetición
replay-table = La mesa
replay-empty-table = Aún no hay nada en la mesa
replay-racks = Fichas y montón
replay-rack =
    { $tiles ->
        [one] { $name } · { $tiles } ficha
       *[other] { $name } · { $tiles } fichas
    }
replay-pile = Montón
replay-pile-order = La primera es la próxima ficha que saldrá.
replay-hidden = Las fichas de cada cual y el montón quedan ocultos hasta el final, también para mamá y papá.
replay-scrubber = Paso de la partida
replay-step = Paso { $step } de { $steps }
replay-previous = Paso anterior
replay-next = Paso siguiente
replay-play = Reproducir
replay-pause = Pausa
replay-created = Se abre la caja.
replay-dealt = Se reparten las fichas.
replay-starts = { $name } saca la ficha más alta y empieza.
replay-row-turned-up = En la tienda hay: { $tiles }.
replay-took = { $name } toma el { $tile } de la tienda.
replay-row = Tienda
replay-laid =
    , { $laid ->
        [one] { $laid } puesta
       *[other] { $laid } puestas
    }
replay-goal = Meta: { $goal } fichas
replay-passed = { $name } pasa.
replay-played =
    { $tiles ->
        [one] { $name } juega { $tiles } ficha al { $doing }.
       *[other] { $name } juega { $tiles } fichas al { $doing }.
    }
replay-handed-over = { $name } se va, y un bot ocupa su lugar.
replay-no-play = No había nada que jugar.
replay-unaided = Lo encontró sin ayuda.
replay-helped =
    { $depth ->
        [0] Lo encontró tras un toquecito.
       *[other] Lo encontró con una pista.
    }
replay-missed = Pudo jugar { $tiles } al { $doing }.
replay-missed-long = Pudo jugar { $tiles }, pero solo en varios pasos.
replay-drew-tile = { $name } toma un { $tile }.
replay-drew-unseen = { $name } toma una ficha.

learning-title = Aprendizaje
learning-totals = Partidas jugadas: { $played }. Ganadas: { $won }
learning-evidence = Últimamente lo encontró sin ayuda { $share } veces.
learning-history = Partidas
learning-controls = Ajustes
learning-too-few = Hay pocas partidas para ver una tendencia: hacen falta { $needed } y lleva { $games }.
learning-plays = Jugadas encontradas sin ayuda
learning-plays-sum =
    { $games ->
        [one] Cuando había jugada, la encontró { $share } veces en su última partida.
       *[other] Cuando había jugada, la encontró { $share } veces en sus últimas { $games } partidas.
    }
learning-found = Encontradas
learning-share = Proporción
learning-trend = { $what }, de antes a ahora: { $shares }.
learning-grown = Mejorando
learning-together = En equipo: { $played }. Hasta la meta: { $won }
learning-games = Partidas
learning-played = Jugadas
learning-won = Ganadas
learning-by-month = Partidas jugadas y ganadas en cada uno de los últimos seis meses
learning-tactics = Tácticas
learning-tactics-note =
    { $games ->
        [0] Cuando termine una partida, aquí verás cuántas veces encuentra cada una sin ayuda.
        [one] Cuántas veces encontró cada una sin ayuda en su última partida, cuando era la jugada más sencilla y de un solo paso.
       *[other] Cuántas veces encontró cada una sin ayuda en sus últimas { $games } partidas, cuando era la jugada más sencilla y de un solo paso.
    }
learning-tactic-sum =
    { $chances ->
        [0] Sin ocasiones recientes
       *[other] Encontró { $share }
    }
learning-first-use = Primera vez: { $day }
learning-first-meld = Primera combinación: { $day }
learning-not-used = Aún no la ha usado sin ayuda
learning-hints = Pistas
learning-hints-sum =
    { $turns ->
        [one] Una pista en { $hints } de { $turns } turno
       *[other] Una pista en { $hints } de { $turns } turnos
    }{ $nudges ->
        [0] .
       *[other] , y solo un toquecito en { $nudges }.
    }
learning-hints-chart = Proporción de turnos con pista o toquecito
learning-hints-turns = Turnos
learning-hints-with-hint = Con pista
learning-hints-with-nudge = Con toquecito
learning-best = Mejor jugada
learning-best-sum =
    { $tiles ->
        [one] El { $day } jugó { $tiles } ficha sin ayuda al { $doing }.
       *[other] El { $day } jugó { $tiles } fichas sin ayuda al { $doing }.
    }
learning-no-best = Aquí aparecerá la primera jugada que encuentre sin ayuda.
learning-watch = Verla
learning-puzzles = Retos
learning-puzzles-note = Una jugada que no vio en una partida vuelve como reto en su app.
learning-no-puzzles = Aún no ha intentado ninguno.
learning-puzzles-chart = Cómo le fue en los retos, por táctica
learning-outcomes-solved = Resuelto
learning-outcomes-helped = Resuelto con pista
learning-outcomes-skipped = Saltado
learning-latest-puzzles = Los más recientes, y de dónde salió cada uno
learning-out-of = { $found } de { $chances }
learning-plays-none = Aún no ha habido nada que encontrar.
learning-advice-practise = Ahora conviene practicar esto: { $how }.
learning-advice-too-few = { $name } ha terminado pocas partidas para saber qué practicar.
learning-advice-none = Ninguna táctica necesita más práctica que otra. Basta con seguir jugando.
learning-path = Retos resueltos: { $solved } de { $count }. Último capítulo: { $title }.
learning-path-none = Aún no ha resuelto ningún reto. El camino empieza en su Inicio.
learning-path-chart = Retos resueltos en cada capítulo
learning-path-chapter = Capítulo

practice-start = Practicar esto
practice-cancel = Quitarlo de su Inicio
practice-under-way = Va primero en el Inicio de { $name }. Retos resueltos: { $solved } de { $puzzles }.
practice-done = Terminó la práctica del { $day }: { $unaided } de { $puzzles } retos sin pista.
practice-before = En las partidas de antes: encontró { $share }.
practice-since = En las partidas de después: encontró { $share }.
practice-no-chance = Desde entonces no ha salido en ninguna partida.

minutes-title = Minutos de juego
minutes-chart = Minutos de juego en cada uno de los últimos siete días
minutes-today =
    { $minutes ->
        [one] { $minutes } minuto hoy.
       *[other] { $minutes } minutos hoy.
    }
minutes-of-allowance = Minutos de hoy: { $minutes } de juego, de un máximo de { $allowed }.
minutes-set = Poner un límite diario
minutes-change = Cambiar el límite

allowance-title = Límite diario
allowance-label = Tiempo para partidas, lecciones y retos
allowance-hint = Se le avisa cinco minutos antes, y puede terminar su turno o su reto. No se pierde nada, y con tu PIN le das más.
allowance-minutes =
    { $minutes ->
        [0] Sin límite
       *[other] { $minutes } minutos al día
    }

data-title = Tus datos
data-keep = Llévate una copia
data-keep-note = Ninguno de los dos archivos lleva contraseñas, ni las fichas ocultas de una partida en curso.
data-spreadsheet = Historial para hoja de cálculo
data-spreadsheet-note = Un archivo CSV con una fila por partida.
data-separator = Separar las columnas con
data-separator-comma = Comas
data-separator-semicolon = Punto y coma
data-separator-hint = Elige punto y coma si tu hoja de cálculo lo pone todo en una columna.
data-everything = Todo
data-everything-note = Un archivo JSON con personas, ajustes, todas las jugadas, pistas y retos.
data-erase = Borrar a una persona
data-erase-note = Se borran su nombre, dispositivos, pistas, retos y cifras. En las partidas de otras personas queda un lugar sin nombre. Lo encontrarás al final de sus ajustes.
data-to-family = Elegir a una persona
data-remove = Eliminar toda la familia
data-remove-note = Todas las personas, partidas y cifras se borran para siempre, y se cierra la sesión en todos los dispositivos.
data-remove-ask = Eliminar la familia…
data-confirm = Esto no se puede deshacer. Para seguir, escribe el nombre de la familia: { $name }
data-name = Nombre de la familia
data-remove-now = Eliminar todo
