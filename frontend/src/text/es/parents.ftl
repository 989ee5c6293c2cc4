parents-pages = Páginas para madres y padres
parents-tabs-overview = Resumen
parents-tabs-history = Historial
parents-tabs-family = Familia
parents-tabs-devices = Equipos
parents-tabs-data = Datos
parents-closed = Esta parte es para mamá o papá
parents-refusal =
    { $shared ->
        [true] En este dispositivo no hay ninguna madre ni padre, como pasa tras cambiar la contraseña. Pueden volver a añadirse desde su propio teléfono, en Padres, Equipos.
       *[false] Tus partidas te esperan en Inicio.
    }

unlock-who = ¿Quién eres?
unlock-secret = PIN o contraseña de { $name }
unlock-wrong = Ese no es el PIN ni la contraseña.
unlock-action = Desbloquear

role-child = Peque
role-relative = Familiar
role-parent = Madre o padre
role-change = Cambiar el papel
role-change-loses =
    { $from ->
        [parent] { $name } perderá su nombre de usuario, su contraseña, su PIN y estas páginas.
        [child] { $name } perderá su hora de dormir, su límite diario y su página de aprendizaje, y elegirá sus propios ajustes.
       *[relative] Los códigos abiertos para { $name } dejarán de servir.
    }
role-change-to-child = También se borrarán sus ánimos grabados y su correo, si los tiene.

family-title = Familia
family-players = Quiénes juegan
family-welcome = ¡Hola! ¿Quién más juega?
family-welcome-detail = Peques y familiares solo necesitan un nombre y un dibujo.
family-devices =
    { $count ->
        [0] aún sin dispositivo
        [one] { $count } dispositivo
       *[other] { $count } dispositivos
    }
family-connect = Conectar un dispositivo para { $name }
family-add = Añadir a alguien
family-password = Elige tu contraseña
family-play = Empezar una partida
family-about = Nombre y zona horaria
family-zone-hint = Quienes están en la zona horaria de la familia cambian con ella.

new-player-name = Nombre
new-player-role = ¿Quién es?
new-player-role-hints-child = Tú decides sus pistas, su hora de dormir y sus notificaciones.
new-player-role-hints-relative = Una persona adulta que juega y no ve estas páginas.
new-player-role-hints-parent = Puede hacer lo mismo que tú. Elige su contraseña al entrar.
new-player-add = Añadir

invite-title = Conectar a { $name }
invite-where = ¿Dónde está el dispositivo?
invite-near = Cerca
invite-far = Lejos
invite-this-device = Es este
invite-joined = ¡{ $name } ya entró!
invite-done = Listo

player-page-title = Persona
player-page-about = Nombre, dibujo y papel
player-page-save-name = Guardar el nombre
player-page-help = Ayuda en la partida
player-page-hints = Pistas
player-page-hint-depths-0-label = No
player-page-hint-depths-0-hint = Sin botón de pista.
player-page-hint-depths-1-label = Sí o no
player-page-hint-depths-1-hint = Solo dice si hay jugada.
player-page-hint-depths-2-label = Una ficha
player-page-hint-depths-2-hint = Además señala una ficha.
player-page-hint-depths-3-label = La jugada
player-page-hint-depths-3-hint = Además muestra toda la jugada, paso a paso.
player-page-nudges = Toquecitos
player-page-nudge-rate =
    { $percent ->
        [0] Nunca
        [25] Poco
        [50] A menudo
        [100] Siempre
       *[other] { $percent } %
    }
player-page-nudge-hint = Cuántas veces decir «tienes algo que poner» antes de tomar ficha. Para quien empieza, prueba «A menudo».
player-page-read-aloud = Leer en voz alta
player-page-read-aloud-hint = Las indicaciones y las pistas se dicen en voz alta. La voz se elige en su dispositivo, tocando su dibujo.
player-page-stickers = Stickers
player-page-stickers-hint = Seis dibujos fijos. No hay chat.
player-page-devices = Dispositivos
player-page-connect = Conectar un dispositivo
player-page-learning = Qué está aprendiendo { $name }
player-page-own = Mi contraseña, PIN y notificaciones
player-page-erase = Borrar a { $name }
player-page-erase-title = ¿Borrar a { $name } para siempre?
player-page-erase-detail = Se eliminan su nombre, dispositivos, pistas y resultados. Un bot ocupa su lugar en las partidas en curso, y en las pasadas aparece «Alguien». Esto no se puede deshacer.

devices-title = Equipos
devices-signed-in = Con sesión iniciada
devices-about = En una tableta pueden jugar varias personas, que se turnan tocando su dibujo.
devices-this-one = Este dispositivo
devices-last-used = Último uso: { $ago }
devices-joined = Conectado el { DATETIME($at, dateStyle: "medium", timeStyle: "short") }
devices-share = Quién juega aquí
devices-share-hint = Con varias personas, estas páginas piden un PIN o una contraseña.
devices-leaving-here =
    Te vas a quitar de este dispositivo, y estas páginas se cerrarán aquí. { $password ->
        [true] Para volver, inicia sesión con tu contraseña.
       *[false] Aún no tienes contraseña, así que necesitarías un código de otra madre u otro padre.
    }
devices-locked-out = Aún sin PIN ni contraseña: { $names }. Así se puede jugar aquí, pero no abrir estas páginas. Se puede elegir uno antes, en un dispositivo propio.
devices-pin-optional = De 4 a 8 cifras. Es opcional: tu contraseña también desbloquea.

codes-title = Códigos abiertos
codes-about = Cada uno deja entrar a un dispositivo más. Cancela los que no se vayan a usar.
codes-for = Un código para { $name }
codes-by = Lo creó { $name }
codes-until = Hasta el { DATETIME($at, dateStyle: "medium", timeStyle: "short") }
codes-cancel = Cancelar este código
