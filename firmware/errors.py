"""The one exception that users see, and how its messages quote them."""

_QUOTED_LETTERS = 40


class Fault(Exception):
    """Something wrong with the input or the hardware.

    Its message names the place, the cause and the fix, and is shown without a traceback.
    One that a page or the display may show takes a `Phrase`, and is worded there.
    """

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled without a call of `__init__`, whose arguments a subclass may have changed."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class Quoted(str):
    """Text in English quotation marks. In a phrase's blank, it gets those of the language."""

    __slots__ = ()


def quoted(text: str) -> Quoted:
    shown = text if len(text) <= _QUOTED_LETTERS else f"{text[: _QUOTED_LETTERS - 1]}…"
    return Quoted(f"“{shown}”")
