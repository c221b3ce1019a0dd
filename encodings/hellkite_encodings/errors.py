"""The two ways in which a request fails through no fault of the program."""


class InputError(ValueError):
    """Bad input. The message names the cause, and the file and line where there is one."""


class LimitError(RuntimeError):
    """A limit on time or size was reached, so the answer is unknown."""
