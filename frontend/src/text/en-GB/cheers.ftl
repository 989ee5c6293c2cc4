### Cheers that an adult records in their own voice.

cheers-title = Cheers
cheers-about = Record a few words. The children hear your voice now and then as they play with you.
cheers-open = Record a cheer
cheers-private = Only your family can hear them. A parent can switch any off.
cheers-not-here = Cheers are recorded by grown-ups, on a device of their own or one that a parent has unlocked.
cheers-none = { $name } has recorded none. They can, behind their own picture.
cheers-switched-off = A parent has switched this one off.

cheers-occasions-hello = When a game begins
cheers-occasions-your_turn = When it is the child’s turn
cheers-occasions-well_done = When the child lays tiles
cheers-occasions-my_move = When my tiles are laid
cheers-occasions-sticker = With my sticker
cheers-occasions-good_game = When a game ends
cheers-ideas-hello = You could say: “Hello, my love! Let’s play.”
cheers-ideas-your_turn = You could say: “Your turn! What have you got?”
cheers-ideas-well_done = You could say: “Well done!”
cheers-ideas-my_move = You could say: “Look what I found!”
cheers-ideas-sticker = You could say: “A big hug from me!”
cheers-ideas-good_game = You could say: “Good game! Thank you for playing.”

cheers-record = Record
cheers-again = Record again
cheers-length = You have { $seconds } seconds.
cheers-start = Start recording
cheers-allow = If you are asked, allow the microphone.
cheers-speak = Speak now
cheers-stop = Stop
cheers-keep = Keep it
cheers-listen = Listen
cheers-delete = Delete
cheers-delete-title = Delete this cheer?
cheers-delete-detail = It cannot be brought back, but a new one can be recorded.

microphone-insecure = Browsers allow the microphone only at an HTTPS address, and this is the plain home one. A parent can get one under Parents, Family.
microphone-refused = The microphone is not allowed for this site. Allow it in the browser’s settings, next to the address, and try again.
microphone-missing = No microphone can be used here. Try your phone’s own browser.
microphone-failed = The recording did not work. If a call or another app has the microphone, end that and try again.
microphone-silent = Nothing was heard. Try again, closer to the microphone.
