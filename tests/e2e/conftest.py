import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.e2e.relay import Relay
from tests.e2e.speech import watch_clips
from tests.e2e.table import NOTE_PROMPTS
from tests.harness.processes import program

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Not "localhost", which browsers treat as secure although a home address is not.
HOME_HOST = "rummy.test"
# Chromium builds its address bar's pop-ups for each new context, at a second of CPU. This list
# replaces Playwright's own, so the rest repeats what the tests rely on from that.
FEATURES_OFF = (
    "SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,DestroyProfileOnBrowserClose,PaintHolding,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,LensOverlay,AimEnabled,Translate"
)
FLAGS = [
    f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, "
    "EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--ignore-certificate-errors",  # the only HTTPS in reach is the tests' own proxy
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    f"--disable-features={FEATURES_OFF}",
]
# These spare CPU in tests, where no page lives long enough to gain by optimising. A benchmark
# leaves them out.
SPARING = [
    "--js-flags=--no-maglev --no-turbofan --liftoff-only",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--audio-buffer-size=8192",
]

expect.set_options(timeout=20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A failure says what each phone was showing."""
    try:
        return (yield)
    except Exception as error:
        browser = item.funcargs.get("browser")
        for page in (page for it in (browser.contexts if browser else []) for page in it.pages):
            with suppress(Error):
                error.add_note(f"At {page.url}: {page.locator('body').inner_text(timeout=2000)!r}")
        raise


def chromium_program():
    """The shell, where there is one, spares each page a window's worth of work."""
    return shutil.which("chromium-headless-shell") or program("chromium")


@pytest.fixture(scope="session")
def browser():
    built = Path(__file__).parents[2] / "rummy_service/pwa/index.html"
    assert built.exists(), "build the app first: npm --prefix frontend run build"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_program(), args=FLAGS + SPARING)


@pytest.fixture
def family(server):
    return server.family()


@pytest.fixture
def relay(server):
    with Relay(server.port) as running:
        yield running


@pytest.fixture
def phone(browser):
    """Opens an emulated phone: `phone(who, path)`.

    `who` is an API client, whose sign-in the phone shares, or a server, for a new phone. With
    `secure`, the page may have a service worker. `port` routes it through a relay. `script`
    runs before each load, and `clock` lets the test wind time on. Other arguments are Playwright's.
    An uncaught error, CSP violation or missing clip fails the test.
    """
    contexts, errors = [], []

    def open_phone(who, path="/", *, secure=False, port=None, script="", clock=False, **options):
        host = "localhost" if secure else HOME_HOST
        origin = f"http://{host}:{port or who.url.rpartition(':')[2]}"
        defaults = PHONE | {"base_url": origin, "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        watch_clips(context)
        context.add_init_script(NOTE_PROMPTS + script)
        if clock:
            context.clock.install()
        if hasattr(who, "http"):
            jar = who.http.cookies.items()
            context.add_cookies([{"name": n, "value": v, "url": origin} for n, v in jar])
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on(
            "console", lambda m: "Content Security Policy" in m.text and errors.append(m.text)
        )
        page = context.new_page()
        page.goto(path)
        return page

    yield open_phone
    for context in contexts:
        context.close()
    assert errors == []
