import gettext

import pytest
from babel.messages import checkers, pofile

from scripts.translations import LOCALES, messages_in_source
from tests.harness.client import PASSWORD, refusal


def test_a_player_starts_in_english_and_they_or_a_parent_may_change_it(family):
    assert family.child.me()["player"]["language"] == "en"
    assert (
        family.child.ok("patch", f"/players/{family.child.id}", language="es")["language"] == "es"
    )
    family.change(family.relative, language="es")
    assert family.relative.me()["player"]["language"] == "es"
    assert family.parent.me()["player"]["language"] == "en"
    others = family.child.patch(f"/players/{family.parent.id}", language="es")
    assert refusal(others) == (403, "parents_only")


@pytest.mark.parametrize("typed", [" ES ", "es-MX", "es_ES"])
def test_a_language_is_taken_as_people_write_it(family, typed):
    added = family.parent.ok("post", "/players", name="Abuela", role="relative", language=typed)
    assert added["language"] == "es"


@pytest.mark.parametrize("typed", ["fr", "", "español", "../es"])
def test_a_language_without_words_is_refused(family, typed):
    answer = family.parent.patch(f"/players/{family.child.id}", language=typed)
    assert refusal(answer) == (400, "malformed")
    assert "language" in answer.json()["errors"]


def test_a_fields_fault_is_worded_in_the_language_asked_for_and_its_code_stays(family):
    family.parent.http.headers["Accept-Language"] = "es"
    answer = family.parent.put("/me/credentials", current_password=PASSWORD, password="password")
    assert refusal(answer) == (400, "malformed")
    assert "contraseña" in answer.json()["errors"]["password"][0]


def test_exports_keep_their_keys_and_headers(family):
    def exported():
        players = family.parent.get("/family/export").json()["players"]
        return list(players[0]), family.parent.get("/family/games.csv").text

    in_english = exported()
    family.change(family.parent, language="es")
    family.parent.http.headers["Accept-Language"] = "es"
    assert exported() == in_english


@pytest.mark.parametrize("language", sorted(LOCALES.iterdir()), ids=lambda folder: folder.name)
def test_a_catalogue_has_just_the_servers_messages_with_their_placeholders(language):
    """After a change, run scripts/translations.py and fill the .po file in."""
    with (language / "LC_MESSAGES/django.po").open("rb") as file:
        catalogue = pofile.read_po(file)
    messages = [message for message in catalogue if message.id]
    assert {each.id for each in messages} == {each.id for each in messages_in_source() if each.id}
    compiled = gettext.translation("django", LOCALES, [language.name])
    for message in messages:
        texts = message.string if message.pluralizable else [message.string]
        assert all(texts), message.id
        checkers.python_format(catalogue, message)
        assert compiled.gettext(message.id[0] if message.pluralizable else message.id) == texts[0]
