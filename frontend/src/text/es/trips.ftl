trips-away = No hay conexión. ¡Pero aquí puedes jugar!
trips-shuffling = Mezclando las fichas…
trips-stuck-title = La partida no puede empezar
trips-stuck = ¡Vaya, las fichas no salen de la caja! ¿Hacemos un reto?

error-device_full = En este dispositivo no cabe más.
error-referee_failed = Ahora este dispositivo no puede llevar la partida.
error-damaged_here = Esta partida no se puede leer en este dispositivo.
