"""Files of boards."""
from __future__ import annotations

import os

from . import _core
from ._arguments import text_source
from ._arrays import Cells
from ._grids import plain_board
from .budget import NO_LIMITS
from .puzzle import Puzzle
from .rules import colors_of


def read_boards(source: str | os.PathLike[str], puzzle: Puzzle | None = None, *, colors: int = 2,
                on: str = "", off: str = "") -> list[Cells]:
    """The boards of a text, or of the file at a Path, in any form that the program reads.

    A puzzle gives them its shape, its holes and its colours. `on` lists the symbols that are on,
    in place of the usual ones, and `off` further symbols that are off.
    """
    options = _core.ReadOptions(None if puzzle is None else puzzle._core, False)
    options.colors = colors_of({"colors": colors}) if puzzle is None else puzzle.colors
    options.on, options.off = on, off
    records = _core.read_boards(text_source(source, "boards"), options, NO_LIMITS)
    boards = [plain_board(record, "a board") for record in records]
    return [board.array() if puzzle is None else puzzle._lights.array(board) for board in boards]
