name-erased = Alguien
name-bot-chick = Pollito
name-bot-bunny = Conejito
name-bot-fox = Zorro
name-bot-owl = Búho
name-bot-buddy = Amiguito

language-label = Idioma
