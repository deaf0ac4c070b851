"""The one exception that users see."""


class Fault(Exception):
    """Something wrong with the input or the hardware.

    Its message names the place, the cause and the fix, and is shown without a traceback.
    """
