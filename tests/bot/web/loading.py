"""How a page gets its modules, for tests that reach into them."""


async def call_router(page, function, *arguments):
    router = "new URL('shell/router.js', document.querySelector('link[as=style]').href)"
    await page.evaluate(f"async (given) => (await import({router})).{function}(...given)", list(arguments))


def carry_no_modules(monkeypatch):
    """Every module is then a request of its own, as in iOS before 16.4. Call it before any page opens."""
    monkeypatch.setattr("bot.web.assets.import_map", lambda *_: "{}")
