### The home screen, and starting a game from it.

home-me = { $name }: my picture and settings
home-played = { $count } played
home-won = { $count } won
home-parents = Parents
home-sharers = Who is playing?
home-turns-waiting =
    { $count ->
        [one] { $count } turn waiting
       *[other] { $count } turns waiting
    }
home-things = Things to do
home-new-game = New game
home-lessons = Lessons
home-puzzles = Puzzles
home-games = Your games
home-over = Finished
home-empty = Let’s play!
home-add-family = Add your family
home-offline = No connection. Showing the last we knew.
home-push = Tell me when it is my turn
home-offer = Shall we learn how to play?
home-accept = Yes!
home-decline = Not now

card-yours = Your turn!
card-refused = Your move did not count
card-queued = Your move is on its way
card-waiting = Waiting for { $name }
card-asleep = { $name } is asleep
card-you-won = You won!
card-won = { $names } won
card-abandoned = Put away
card-with = with { $names }

new-game-title = Who plays?
new-game-family = Family
new-game-bots = Bots
new-game-levels-chick-name = Chick
new-game-levels-chick-detail = Easiest
new-game-levels-bunny-name = Bunny
new-game-levels-bunny-detail = Easy
new-game-levels-fox-name = Fox
new-game-levels-fox-detail = Tricky
new-game-levels-owl-name = Owl
new-game-levels-owl-detail = Hardest
new-game-levels-buddy-name = Buddy
new-game-levels-buddy-detail = Like you
new-game-edition = Tiles
new-game-editions-reduced-name = Small box
new-game-editions-reduced-detail = 42 tiles, up to 3 players
new-game-editions-extended-name = Big box
new-game-editions-extended-detail = 82 tiles, up to 4 players
new-game-house-rule = House rule
new-game-house-rule-hint = The table’s tiles may be used on your opening turn.
new-game-seated =
    { $count ->
        [one] { $count } player chosen
       *[other] { $count } players chosen
    }
new-game-start = Play!
