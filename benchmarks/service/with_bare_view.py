"""The `rummy` command with one more route: a signed-in DRF view that only inserts a row."""

import os

import django
from django.urls import path

os.environ["DJANGO_SETTINGS_MODULE"] = "rummy_service.settings"
django.setup()

from rest_framework.response import Response  # noqa: E402
from rest_framework.views import APIView  # noqa: E402

from accounts.models import FailedAttempt  # noqa: E402
from rummy_service import cli, urls  # noqa: E402


class Bare(APIView):
    def post(self, request):
        return Response({"id": FailedAttempt.objects.create(against=request.data["text"]).pk})


urls.urlpatterns.insert(0, path("api/v1/bare", Bare.as_view()))
cli.main()
