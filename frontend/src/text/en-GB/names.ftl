name-erased = Someone
name-bot-chick = Chick
name-bot-bunny = Bunny
name-bot-fox = Fox
name-bot-owl = Owl
name-bot-buddy = Buddy

language-label = Language
