"""The sign-in cookie. It has our own name, since every app on a host name shares its cookies."""

from collections.abc import Mapping

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.exceptions import SessionInterrupted
from django.http import HttpRequest, HttpResponse

# Django's default, which the first release used. Under this name it may be another app's.
FORMER_COOKIE = "sessionid"
# Set in a session that began with a password, and not with a code.
PASSWORD_GIVEN = "password_given"


def session_of(cookies: Mapping[str, str]) -> SessionStore:
    return SessionStore(cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(FORMER_COOKIE))


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = session_of(request.COOKIES)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        moving = (
            session.accessed
            and not session.is_empty()
            and session.session_key == request.COOKIES.get(FORMER_COOKIE)
        )
        session.modified |= moving
        try:
            super().process_response(request, response)
        except SessionInterrupted:
            return response  # signed out meanwhile, or the disk is full: the answer still holds
        if not session.modified:
            # Django deletes a dead cookie, by which time the browser may hold a new sign-in.
            response.cookies.pop(settings.SESSION_COOKIE_NAME, None)
        if moving and settings.SESSION_COOKIE_NAME in response.cookies:
            response.delete_cookie(FORMER_COOKIE)
        return response
