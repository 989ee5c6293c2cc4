"""Recordings for the API."""

import math
import struct
import wave
from base64 import b64encode
from io import BytesIO


def wav(seconds=0.5, rate=22_050, channels=1, width=2):
    length = round(seconds * rate)
    samples = struct.pack(f"<{length}h", *(round(9000 * math.sin(at / 9)) for at in range(length)))
    file = BytesIO()
    with wave.open(file, "wb") as target:
        target.setparams((channels, width, rate, 0, "NONE", ""))
        target.writeframes(samples)
    return file.getvalue()


def record(client, occasion="hello", sound=None):
    """The response."""
    given = wav() if sound is None else sound
    return client.put("/clips", occasion=occasion, sound=b64encode(given).decode())
