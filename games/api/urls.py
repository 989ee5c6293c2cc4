from django.urls import path

from games.api import coach, dashboard, downloads, games, highlights, leaving, presence, puzzles

urlpatterns = [
    path("games", games.Games.as_view()),
    path("games/<uuid:id>", games.GameDetail.as_view()),
    path("games/<uuid:id>/moves", games.Moves.as_view()),
    path("games/<uuid:id>/rematch", games.Rematch.as_view()),
    path("games/<uuid:id>/events", games.Events.as_view()),
    path("games/<uuid:id>/highlights", highlights.GameHighlights.as_view()),
    path("games/<uuid:id>/seen", presence.Seen.as_view()),
    path("games/<uuid:id>/stickers", presence.Stickers.as_view()),
    path("games/<uuid:id>/hints", coach.Hints.as_view()),
    path("games/<uuid:id>/nudge", coach.Nudge.as_view()),
    path("games/<uuid:id>/leave", leaving.Leave.as_view()),
    path("judge", coach.Judge.as_view()),
    path("players/<uuid:id>", leaving.PlayerDetail.as_view()),
    path("family", leaving.FamilyDetail.as_view()),
    path("family/overview", dashboard.Overview.as_view()),
    path("family/games", dashboard.History.as_view()),
    path("family/games.csv", downloads.GamesCsv.as_view()),
    path("family/export", downloads.Export.as_view()),
    path("games/<uuid:id>/replay", dashboard.Replay.as_view()),
    path("players/<uuid:id>/learning", dashboard.Learning.as_view()),
    path("puzzles", puzzles.Puzzles.as_view()),
    path("puzzles/<uuid:id>/hints", puzzles.PuzzleHints.as_view()),
    path("puzzles/<uuid:id>/answer", puzzles.PuzzleAnswer.as_view()),
    path("puzzles/<uuid:id>/skip", puzzles.PuzzleSkip.as_view()),
]
