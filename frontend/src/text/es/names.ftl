name-erased = Alguien
name-bot-chick = Pollito
name-bot-bunny = Conejo
name-bot-fox = Zorro
name-bot-owl = Búho
name-bot-buddy = Amigo

language-label = Idioma
