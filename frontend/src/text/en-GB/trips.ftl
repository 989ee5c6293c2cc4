### Games on the device, as a child meets them.

trips-away = No connection. You can still play here!
trips-shuffling = Mixing the tiles…
trips-stuck-title = The game cannot start
trips-stuck = Oh dear, the tiles are stuck in the box! Shall we do a puzzle?

error-device_full = This device has no room for more.
error-referee_failed = This device cannot run the game just now.
error-damaged_here = This game cannot be read on this device.
