### Tiles, melds and tables by name, for the voice and for screen readers.

tile =
    { $colour ->
        [r] red { $number }
        [g] green { $number }
        [b] blue { $number }
       *[y] yellow { $number }
    }
tile-joker = joker
tile-joker-as-tile = joker as { $tile }
tile-joker-as-number = joker as a { $number }

meld-group = Group: { $tiles }
meld-sequence = Sequence: { $tiles }
meld-short = Not finished: { $tiles }
meld-wrong = Not a meld: { $tiles }

table-summary =
    { $melds ->
        [0] An empty table
        [one] A table with { $melds } meld
       *[other] A table with { $melds } melds
    }
