"""What the app says, by a message's id, for a test in which a player has another language."""

import re
from pathlib import Path

TEXT = Path(__file__).parents[2] / "frontend/src/text"


def words(language, message, **variables):
    """A one-line message. As in the app, one that is not translated is English."""
    for folder in (f"{language}*", "en-GB"):
        source = "\n".join(file.read_text() for file in TEXT.glob(f"{folder}/*.ftl"))
        if found := re.search(rf"^{message} = (.+)$", source, re.MULTILINE):
            return re.sub(r"\{ \$(\w+) \}", lambda it: str(variables[it[1]]), found[1])
    raise KeyError(message)
