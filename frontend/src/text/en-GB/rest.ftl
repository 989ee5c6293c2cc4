### The daily allowance, as a child meets it.

rest-soon =
    { $minutes ->
        [one] One more minute, and then it is time for a rest.
       *[other] { $minutes } more minutes, and then it is time for a rest.
    }
rest-last = Finish this one, and then it is time for a rest.
rest-title = Time for a rest!
rest-detail = Everything will wait for you until tomorrow.
rest-more = More time
rest-ask = For a parent
rest-secret = A parent’s PIN or password
rest-give = Give 15 more minutes
