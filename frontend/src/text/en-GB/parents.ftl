### The parents’ pages, apart from the dashboard.

parents-pages = Parents’ pages
parents-tabs-overview = Overview
parents-tabs-history = History
parents-tabs-family = Family
parents-tabs-devices = Devices
parents-tabs-data = Data
parents-closed = This part is for parents
parents-refusal =
    { $shared ->
        [true] No parent is on this device, as happens after a new password. A parent can join it again from their own phone, under Parents, Devices.
       *[false] Your games are waiting at home.
    }

unlock-who = Which parent are you?
unlock-secret = { $name }’s PIN or password
unlock-wrong = That is not the PIN or the password.
unlock-action = Unlock

role-child = Child
role-relative = Relative
role-parent = Parent
role-change = Change the role
role-change-loses =
    { $from ->
        [parent] { $name } will lose their username, password and PIN, and these pages.
        [child] { $name } will lose their bedtime, allowance and learning page, and choose their own settings.
       *[relative] Any open code for { $name } will stop working.
    }
role-change-to-child = A child has no recorded cheers or email address, so any will be deleted.

family-title = Family
family-players = Players
family-welcome = Welcome! Who else plays?
family-welcome-detail = Children and relatives need only a name and a picture.
family-devices =
    { $count ->
        [0] no device yet
        [one] { $count } device
       *[other] { $count } devices
    }
family-connect = Connect a device for { $name }
family-add = Add a player
family-password = Choose your password
family-play = Start a game
family-about = Name and time zone
family-zone-hint = Players who are in the family’s time zone move with it.

new-player-name = Name
new-player-role = Who are they?
new-player-role-hints-child = You set their hints, bedtime and notifications.
new-player-role-hints-relative = An adult who plays, and sees none of these pages.
new-player-role-hints-parent = Can do all that you can. They choose a password once they are in.
new-player-add = Add

invite-title = Connect { $name }
invite-where = Where is the device?
invite-near = Nearby
invite-far = Far away
invite-this-device = This device
invite-joined = { $name } is in!
invite-done = Done

player-page-title = Player
player-page-about = Name, picture and role
player-page-save-name = Save name
player-page-help = Help in a game
player-page-hints = Hints
player-page-hint-depths-0-label = Off
player-page-hint-depths-0-hint = No hint button.
player-page-hint-depths-1-label = Yes or no
player-page-hint-depths-1-hint = Says only whether there is a play.
player-page-hint-depths-2-label = A tile
player-page-hint-depths-2-hint = Goes on to point at a tile.
player-page-hint-depths-3-label = The move
player-page-hint-depths-3-hint = Goes on to show the whole move, step by step.
player-page-nudges = Nudges
player-page-nudge-rate =
    { $percent ->
        [0] Never
        [25] Rarely
        [50] Often
        [100] Always
       *[other] { $percent }%
    }
player-page-nudge-hint = How often to say “you have something to play” before a draw. For a beginner, try “Often”.
player-page-read-aloud = Read aloud
player-page-read-aloud-hint = Prompts and hints are spoken. The voice is chosen on their device, behind their picture.
player-page-stickers = Stickers
player-page-stickers-hint = Six fixed pictures. There is no chat.
player-page-devices = Devices
player-page-connect = Connect a device
player-page-learning = What { $name } is learning
player-page-own = My password, PIN and notifications
player-page-erase = Erase { $name }
player-page-erase-title = Erase { $name } for good?
player-page-erase-detail = Their name, devices, hints and results are removed. A bot takes their seat in running games, and past games show “Someone”. This cannot be undone.

devices-title = Devices
devices-signed-in = Signed in
devices-about = One tablet can hold several players, who take turns by picture.
devices-this-one = This device
devices-last-used = Last used { $ago }
devices-joined = Joined on { DATETIME($at, dateStyle: "medium", timeStyle: "short") }
devices-share = Who plays here
devices-share-hint = With several players, the parents’ pages ask for a PIN or password.
devices-leaving-here =
    You are taking yourself off this device, which closes these pages here. { $password ->
        [true] To come back, sign in with your password.
       *[false] You have no password yet, so you would need a code from another parent.
    }
devices-locked-out = With no PIN or password yet, { $names } could play here but not open the parents’ pages. One can be chosen first, on a device of their own.
devices-pin-optional = 4 to 8 digits. Optional: your password also unlocks.

codes-title = Open codes
codes-about = Each would sign one more device in. Cancel any that you do not expect to be used.
codes-for = A code for { $name }
codes-by = Made by { $name }
codes-until = Until { DATETIME($at, dateStyle: "medium", timeStyle: "short") }
codes-cancel = Cancel this code
