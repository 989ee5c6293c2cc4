"""One spelling for what different keyboards type for the same key.

Password hashes and `Player.username_key` are made from it, so a change needs a migration.
"""

import unicodedata

_SAME = {
    "'": "\u2018\u2019\u201a\u201b\u02bb\u02bc\u2032`",
    '"': "\u201c\u201d\u201e\u201f\u00ab\u00bb",
    "-": "\u2010\u2011\u2012\u2013\u2212",
    "--": "\u2014",  # which an iPhone makes of two hyphens
    "\u064a": "\u06cc",  # Arabic and Persian yeh
    "\u0643": "\u06a9",  # Arabic and Persian kaf
    "\u0219": "\u015f",  # Romanian s and t, with a comma or a cedilla
    "\u021b": "\u0163",
}
_PLAIN = {ord(variant): plain for plain, variants in _SAME.items() for variant in variants}


def plain_spelling(typed: str) -> str:
    # An acute accent typed for an apostrophe comes out of NFKC as a space and a combining mark.
    text = unicodedata.normalize("NFKC", typed).replace(" \u0301", "'").translate(_PLAIN)
    visible = (c for c in text if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f")
    return "".join(str(unicodedata.decimal(c, c)) for c in visible)


def username_key(username: str) -> str:
    key = " ".join(plain_spelling(username.casefold()).casefold().split())
    # A Turkish keyboard capitalises i with a dot, and lowers I to one without.
    return key.replace("i\u0307", "i").replace("\u0131", "i")
