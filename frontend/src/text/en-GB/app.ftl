### Words that any screen may need.

app-name = Rummy for Kids
app-home = Home
app-back = Back
app-close = Close
app-try-again = Try again
app-asleep = asleep
app-lost = There is nothing here.
app-unreachable = The game cannot be reached just now.
app-slow = The connection is slow. Still trying…
app-failed = That did not work. Please try again.
app-titled = { $screen } · { app-name }

form-reveal = Show what is typed
form-save = Save
form-save-file = Save { $name }
form-saved = Saved
form-not-saved = Not saved. { $why }
form-cancel = Cancel
