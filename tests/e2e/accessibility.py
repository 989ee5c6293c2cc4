"""WCAG 2.2 AA, as far as a program can judge it."""

from functools import cache
from pathlib import Path

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

_AUDIT = """async (runOnly) => {
  await document.fonts.ready;
  const { violations } = await axe.run({ runOnly, resultTypes: ['violations'], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\\n${failureSummary}`));
}"""

_SMALL = """() =>
  [...document.querySelectorAll('a, summary, button:not([data-piece], [data-place])')]
  .filter((it) => it.checkVisibility() && !it.closest('p'))
  .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => `${it.offsetWidth} by ${it.offsetHeight}: ${it.outerHTML.slice(0, 200)}`)"""

_SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@cache
def _axe():
    return AXE.read_text()


def expect_accessible(page):
    """Fails on an axe violation, sideways scrolling or a small control. Wait for content first."""
    if not page.evaluate("'axe' in window"):
        # Evaluated rather than added as a script, which the content security policy forbids.
        page.evaluate(f"() => {{ {_axe()} }}")
    violations = page.evaluate(_AUDIT, RULES)
    assert not violations, f"On {page.url}:\n" + "\n\n".join(violations)
    assert page.evaluate(_SIDEWAYS) <= 0, f"{page.url} scrolls sideways"
    small = page.evaluate(_SMALL)
    assert not small, f"On {page.url}, too small for a finger: {small}"
