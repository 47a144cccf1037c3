"""The exceptions. A message may end with the arguments, in brackets, that would get round it."""


class Error(Exception):
    """The root of the library's errors."""


class InputError(Error, ValueError):
    """A bad argument or bad text. For text, the message starts with `file:line:column:`."""


class LimitError(Error):
    """Work refused before it starts. The message gives the estimate."""


class Stopped(Error):
    """The time limit ended work that has no bounds to return."""
