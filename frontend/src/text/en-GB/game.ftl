### A game’s table. $you is true when $name is the player who is looking.

game-title = Game of { $names }
game-players = Players
game-you = You
game-seat =
    { $tiles ->
        [one] { $name }, { $tiles } tile
       *[other] { $name }, { $tiles } tiles
    }{ $playing ->
        [true] , playing now
       *[false] { "" }
    }
game-missing = This game is not here any more.
game-offline = No connection. Showing the last we knew.
game-next-game = Next game: your turn with { $names }

prompt-open =
    { $passing ->
        [true] Your turn! Lay three tiles, or pass.
       *[false] Your turn! Lay three tiles, or draw.
    }
prompt-play =
    { $passing ->
        [true] Your turn! Play tiles, or pass.
       *[false] Your turn! Play tiles, or draw.
    }
prompt-theirs = It is { $name }’s turn.
prompt-thinking = { $name } is thinking…
prompt-asleep = { $name } is asleep, and will play later.
prompt-queued = Your move will go when we are back online.
prompt-queued-by = { $name }’s move will go when we are back online.
prompt-refused = Your move did not count. { $why }
prompt-refused-bedtime = It was bedtime, so your move did not count. Try it again!
prompt-moved-on = The game moved on. Have another look.
prompt-catching-up = Here is what happened.

recap-dealt = Everyone gets { $tiles } tiles.
recap-tie = A tie! Draw again.
recap-starts =
    { $you ->
        [true] Highest tile! You start.
       *[false] Highest tile! { $name } starts.
    }
recap-passed =
    { $you ->
        [true] You passed.
       *[false] { $name } passed.
    }
recap-played = Well played!
recap-handed-over = { $name } has left. { $bot } plays on with those tiles.
recap-step-add = { $name } adds to a meld.
recap-step-lay = { $name } lays a new meld.
recap-step-borrow = { $name } borrows a tile.
recap-step-divide = { $name } divides a sequence.
recap-step-free_joker = { $name } frees a joker.
recap-drew-tile =
    { $you ->
        [true] You drew a { $tile }.
       *[false] { $name } drew a { $tile }.
    }
recap-drew-unseen =
    { $you ->
        [true] You drew a tile.
       *[false] { $name } drew a tile.
    }

nudge-title = Wait! You have something to play.
nudge-look = Look again
nudge-hint = Hint
nudge-anyway =
    { $passing ->
        [true] Pass anyway
       *[false] Draw anyway
    }

finale-won =
    { $you ->
        [true] You win!
       *[false] { $name } wins!
    }
finale-abandoned = This game was put away.
finale-why-out = Every tile played. Well done, everyone!
finale-why-goal = The goal is reached. Well done, everyone!
finale-why-blocked = Everyone passed, so the fewest tiles win. Well done, everyone!
finale-why-abandoned = Nobody lost.
finale-standing =
    { $won ->
        [true] { $name }, winner
       *[false] { $name }
    }: { $tiles ->
        [one] { $tiles } tile left
       *[other] { $tiles } tiles left
    }
finale-again = Play again
finale-shared = { $names } share the win!

hand-over-title = Pass it to { $name }!
hand-over-take = I am { $name }
hand-over-pass = Pass it on
hand-over-stay = Still { $name }

bedtime-title = The tiles are asleep.
bedtime-refused = Your move came after bedtime, so it is still your turn. The game wakes up at { DATETIME($until, timeStyle: "short") }.
bedtime-detail = Your game will wait for you. It wakes up at { DATETIME($until, timeStyle: "short") }.

stickers-send = Send a sticker
stickers-names-smile = Smile
stickers-names-clap = Clap
stickers-names-heart = Heart
stickers-names-wow = Wow
stickers-names-think = Hmm
stickers-names-star = Star
stickers-from = { $name } sent a sticker: { $sticker }

menu-title = Menu
menu-sound = Sound
menu-lessons = Lessons
menu-leave =
    { $you ->
        [true] Leave this game
       *[false] Go on without { $name }
    }
menu-leave-title =
    { $you ->
        [true] Leave this game?
       *[false] Go on without { $name }?
    }
menu-bot =
    { $you ->
        [true] A bot plays for me
       *[false] A bot plays for { $name }
    }
menu-stay = Keep playing
menu-abandon = Put the game away
menu-abandon-note = A game that is put away counts as nobody’s loss.

lost-seat = A bot has taken your place in the game with { $names }.
lost-seat-ok = OK
