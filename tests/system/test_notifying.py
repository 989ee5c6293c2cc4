from email import message_from_bytes
from types import SimpleNamespace

from aiosmtpd.controller import Controller

from tests.harness.processes import eventually, free_port
from tests.harness.push import PushService
from tests.harness.service import Server


def test_the_worker_sends_a_push_and_an_email_that_were_due_before_a_kill(tmp_path, request):
    letters = []

    async def take(server, session, envelope):
        letters.append(message_from_bytes(envelope.content))
        return "250 OK"

    post = Controller(SimpleNamespace(handle_DATA=take), "127.0.0.1", free_port(), ready_timeout=60)
    post.start()
    request.addfinalizer(post.stop)
    with PushService(tmp_path) as push:
        settings = {
            "RUMMY_PUSH_HOSTS": push.host,
            "REQUESTS_CA_BUNDLE": push.authority,
            "EMAIL_URL": f"smtp://127.0.0.1:{post.port}",
            "RUMMY_MAIL_FROM": "rummy@example.org",
        }
        with Server(tmp_path, **settings) as server:
            family = server.family()
            push.subscribe(family.parent)
            family.change(family.relative, email="grandpa@example.org", email_notices=True)
            game = family.child.new_game(family.child, family.parent, family.relative)
            family.child.ok("post", f"/games/{game}/leave", how="abandon")
            server.restart()
            eventually(lambda: push.received and letters, "a push and an email")
            assert [(sent["kind"], sent["game"]) for sent in push.received] == [("over", game)]
            assert [letter["To"] for letter in letters] == ["grandpa@example.org"]
            assert "Traceback" not in server.log
