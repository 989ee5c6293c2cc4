"""Brings each language's gettext files up to date with the server's source.

Run it after changing a server message or a .po file. A new folder in rummy_service/locale gets a
.po file to fill in.
"""

from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

ROOT = Path(__file__).parent.parent
LOCALES = ROOT / "rummy_service" / "locale"


def messages_in_source() -> Catalog:
    found = Catalog()
    for package in ("accounts", "games", "rummy_service"):
        keywords = extract.DEFAULT_KEYWORDS | {"gettext_lazy": None}
        for _, _, text, _, context in extract.extract_from_dir(ROOT / package, keywords=keywords):
            found.add(text, context=context)
    return found


def update(language: Path, template: Catalog) -> None:
    source = language / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(exist_ok=True)
    source.touch()
    with source.open("rb") as file:
        catalogue = pofile.read_po(file, locale=language.name)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with source.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, sort_output=True)
    with source.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalogue)


if __name__ == "__main__":
    in_source = messages_in_source()
    for folder in LOCALES.iterdir():
        update(folder, in_source)
