"""The types by which threads hand work to each other."""

from collections.abc import Callable

Action = Callable[[], None]
Post = Callable[[Action], object]
"""Has another thread run an action, and never waits for it."""
