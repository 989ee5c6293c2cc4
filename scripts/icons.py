"""Draws the app's icons from the joker. Run it when that changes: `python scripts/icons.py`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).parents[1] / "frontend/public"

TILE = """
<rect x="-25" y="-30" width="50" height="66" rx="9" fill="#cdb88c"/>
<rect x="-25" y="-34" width="50" height="64" rx="9" fill="#fff8e8"/>
"""
# Android shows only a badge's outline.
BADGE = """
<path fill="#fff" fill-rule="evenodd" d="M30 6h40q12 0 12 12v64q0 12-12 12H30q-12 0-12-12V18
q0-12 12-12M50 26l7 15 16 2-12 11 3 16-14-8-14 8 3-16-12-11 16-2z"/>
"""


def icon(corner: int, scale: float) -> str:
    joker = (PUBLIC / "art/joker.svg").read_text()
    face = joker.replace("<svg ", '<svg x="-23" y="-27" width="46" height="46" ', 1)
    return f"""
    <rect width="100" height="100" rx="{corner}" fill="#1c6b50"/>
    <g transform="translate(50 50) scale({scale}) rotate(-7)">{TILE}{face}</g>
    """


def main() -> None:
    # A maskable icon keeps within the circle that every launcher shows. iOS rounds its own.
    pictures = {
        "icon-192": (192, icon(corner=22, scale=1.12)),
        "icon-512": (512, icon(corner=22, scale=1.12)),
        "maskable-512": (512, icon(corner=0, scale=0.92)),
        "apple-touch-icon": (180, icon(corner=0, scale=1.08)),
        "badge-96": (96, BADGE),
    }
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, shapes) in pictures.items():
            page.set_content(f'<svg viewBox="0 0 100 100" width="{size}">{shapes}</svg>')
            path = PUBLIC / f"icons/{name}.png"
            page.locator("body > svg").screenshot(path=path, omit_background=True)


if __name__ == "__main__":
    main()
