"""How much time and memory one piece of work may take, and what is said when it takes more."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from firmware.base.words import Phrase
from firmware.errors import Fault

Result = TypeVar("Result")

MEGABYTES = 200
"""What a 512 MB device has left beside the system, the game, the host and the broker."""
GROWTH = (MEGABYTES - 35) * 2**20
"""Bytes. The rest is for Python itself and the code of its libraries."""
SECONDS = 600
"""Without a result or any progress. The largest deck is reckoned at half that on a Zero 2 W."""
_MEMORY_IN_USE = Path("/proc/self/statm")


class Subject(NamedTuple):
    """What a message calls the work, and how to make it smaller."""

    name: Phrase | str = Phrase("child.deck")
    fix: Phrase = Phrase("child.split")


A_DECK = Subject()
A_PDF = Subject(Phrase("child.pdf"), Phrase("child.print_fewer"))


class Stopped(Fault):
    """The work did not come to its end. `cause` is a key in child.toml."""

    def __init__(self, cause: str, about: Subject) -> None:
        limits = {"megabytes": MEGABYTES, "minutes": SECONDS // 60}
        super().__init__(Phrase(f"child.{cause}", name=about.name, fix=about.fix, **limits))
        self.cause = cause


def within_memory(work: Callable[[], Result], about: Subject = A_DECK) -> Result:
    """Caps the whole of this process meanwhile, so it is for a child or a command, not the game."""
    try:
        with _without_numpy():
            return _capped(work)
    except Exception as error:
        if not _is_for_lack_of_memory(error):
            raise
    raise Stopped("memory", about)  # out here, where the traceback has let go of the memory


def _capped(work: Callable[[], Result]) -> Result:
    if not _can_be_capped():
        return work()
    import resource

    # Not RLIMIT_AS, which also counts mapped files and address space that is only reserved.
    before = soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    data_pages = int(_MEMORY_IN_USE.read_bytes().split()[5])
    cap = data_pages * resource.getpagesize() + GROWTH
    if soft == resource.RLIM_INFINITY or cap < soft:
        resource.setrlimit(resource.RLIMIT_DATA, (cap, hard))
    try:
        return work()
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)


def _can_be_capped() -> bool:
    """Only on a Linux that has all it takes. Elsewhere the work runs without the cap."""
    try:
        import resource  # noqa: F401
    except ImportError:
        return False
    return sys.platform == "linux" and _MEMORY_IN_USE.exists()


@contextmanager
def _without_numpy() -> Iterator[None]:
    """openpyxl imports it if it can, and it then reserves 40 MB for each core, against the cap."""
    modules: dict[str, Any] = sys.modules
    modules.setdefault("numpy", None)  # makes the import fail
    try:
        yield
    finally:
        if modules.get("numpy") is None:
            modules.pop("numpy", None)


def _is_for_lack_of_memory(error: BaseException | None) -> bool:
    """A reader may have taken the MemoryError for a damaged file, and raised a fault of its own."""
    while error and not isinstance(error, MemoryError):
        error = error.__context__
    return error is not None
