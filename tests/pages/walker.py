"""A seeded walk over a page, beside a model of what ONE press of each control does."""

from collections import Counter
from contextlib import suppress

from tests.pages.user import A_WHILE_MS, run
from tests.support.school import eventually

MOST_MOVES = 300


def move(when=lambda model: True):
    """Marks a model's generator that presses and updates the model. Each `yield` ends a step."""

    def mark(method):
        method.is_possible = when
        return method

    return mark


class Model:
    folder: str
    """In assets/web, of the pages whose controls must all be pressed."""
    errors: str
    """Where those pages show an error."""
    fewest_moves = 0

    def __init__(self, user):
        self.user, self.rng, self.downloads = user, user.rng, []

    def on_show(self):
        """For each open tab: selectors, and the texts or values of what they should match."""
        raise NotImplementedError

    def on_server(self):
        """What the server has, and what it should have."""
        raise NotImplementedError


def differences(model):
    user, tabs = model.user, model.on_show()
    pairs = {
        "server": model.on_server(),
        "tabs": (len(user.window.pages), len(tabs)),
        "downloads": (user.downloads, model.downloads),
        "script errors": (user.script_errors, []),
    }
    for page, wanted in tabs.items():
        errors, *shown = run(page, "read", [model.errors, *wanted]) or [["loading"]]
        pairs[page.url, "errors"] = ([text for text in errors if text], [])
        for selector, contents in zip(wanted, shown, strict=False):
            pairs[page.url, selector] = (contents, wanted[selector])
    return [f"{at}: {real}, not {meant}" for at, (real, meant) in pairs.items() if real != meant]


def compare(model, when):
    page = model.user.page
    with suppress(AssertionError):
        return eventually(lambda: run(page, "isQuietAfter", A_WHILE_MS) and not differences(model))
    raise AssertionError("\n".join([when, *differences(model)]))


def walk(model):
    """Goes on until every move has been made. The rarest of those possible come first."""
    user = model.user
    moves = [name for name in dir(model) if hasattr(getattr(type(model), name, 0), "is_possible")]
    made = Counter()
    compare(model, "At the start")
    while len(made) < len(moves) or made.total() < model.fewest_moves:
        assert made.total() < MOST_MOVES, f"never possible: {set(moves) - set(made)}"
        possible = [name for name in moves if getattr(model, name).is_possible(model)]
        fewest = min(made[name] for name in possible)
        name = user.rng.choice([name for name in possible if made[name] == fewest])
        made[name] += 1
        print(name)  # the way to a failure
        for step, _ in enumerate(getattr(model, name)(), start=1):
            compare(model, f"After step {step} of {name}")
            user.page.reload()
            compare(model, f"After step {step} of {name}, and a reload")
