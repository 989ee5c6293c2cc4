### A refused request, by the code of its problem document. Broken rules are in board.ftl.
### For a code that is not here, the server's own sentence is shown.

error-bad_code = That code is wrong, used or too old. Ask for a new one.
error-bad_push_keys = This browser’s notifications cannot be used.
error-bad_token = This set-up link is wrong, used or too old. “rummy invite” prints a new one.
error-bedtime = It is bedtime. This can wait.
error-changed_meanwhile = Somebody changed this just now. Please try again.
error-csrf_failed = That did not work. Please try again.
error-disk_full = The server’s disk is full, so this was not saved. Nothing earlier is lost.
error-email_needed = Notices by email need an email address.
error-game_over = The game is over.
error-half_hours = Set both times, or neither.
error-hint_not_allowed = A parent has set your hints to stop before this.
error-last_parent = The last parent can only go with the whole family.
error-locked = This device is shared. Unlock it with your PIN or password.
error-nobody_there = No person plays that seat.
error-not_authenticated = Sign in first.
error-not_for_children = Children have no email address and get no reminders.
error-not_found = That is not here any more.
error-not_on_this_device = A parent must first put them on this device.
error-not_seated = You have no seat in this game.
error-not_your_turn = It is another player’s turn.
error-notifications_off = A parent decides about a child’s notifications.
error-parents_only = Only a parent can do this.
error-pin_needed = Choose a PIN first: a shared device is unlocked with it.
error-seated_twice = A player can take only one seat.
error-server_error = Something went wrong. The server’s log says what.
error-stale_version = The game moved on. Have another look.
error-stickers_off = A parent has turned your stickers off.
error-too_fast = Too many requests. Wait a little.
error-too_many_games = Your family has too many games under way. Finish one, or put one away.
error-too_many_guesses = Too many wrong tries. Wait a quarter of an hour.
error-too_many_players = Your family has as many players as it can have.
error-unknown_push_service = The server does not know this browser’s push service. RUMMY_PUSH_HOSTS adds one.
error-username_needed = Choose a username to go with the password.
error-username_taken = Someone already has that username.
error-wrong_seat_count = The small box seats 2 or 3 players, and the big box 2 to 4.
