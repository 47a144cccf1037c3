// The plus stencil on packed rows of a two-colour rectangle, a vector of cells at a time.
#pragma once

#include <span>

#include "puzzle/board_words.hpp"

namespace lightsout {

/// out = extra + above + row + row shifted left + row shifted right + (all ones if `invert`).
/// All have `cols` bits, and `out` may be `extra` or `above` but not `row`.
void plus_row(Word* out, const Word* extra, const Word* above, const Word* row, Index cols,
              bool invert);

/// Applies the presses to the board.
void apply_plus(Board& board, const Board& presses);

}  // namespace lightsout
