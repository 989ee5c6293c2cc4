### A child’s stage, as a parent chooses it.

stage-legend = How far along?
stage-hint = A stage sets the usual game, hints, nudges and voice.
stage-learning_numbers = Just learning numbers
stage-learning_numbers-hint = First steps, with a guide who speaks and points, and all the help there is.
stage-knows_game = Knows the game
stage-knows_game-hint = The box game, read aloud, with full hints and some nudges.
stage-plays_well = Plays well
stage-plays_well-hint = The big box, with small hints and no voice.
stage-usual-game = Usual game, which the big Play button starts
