#include "puzzle/plus_rows.hpp"

#include "algebra/bit_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "puzzle/plus_rows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lightsout::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void plus_row(Word* out, const Word* extra, const Word* above, const Word* row, Index cols,
              Word flip) {
  const Index words = words_for(cols);
  const auto one_word = [&](Index w) HWY_ATTR {
    const Word carries = (w > 0 ? row[w - 1] >> 63 : 0) ^ (w + 1 < words ? row[w + 1] << 63 : 0);
    out[w] = extra[w] ^ above[w] ^ flip ^ row[w] ^ (row[w] << 1) ^ (row[w] >> 1) ^ carries;
  };
  const hn::ScalableTag<Word> d;
  one_word(0);
  Index w = 1;
  for (; w + hn::Lanes(d) < words; w += hn::Lanes(d)) {
    const auto here = hn::LoadU(d, row + w);
    const auto left =
        hn::Xor(hn::ShiftLeft<1>(here), hn::ShiftRight<63>(hn::LoadU(d, row + w - 1)));
    const auto right =
        hn::Xor(hn::ShiftRight<1>(here), hn::ShiftLeft<63>(hn::LoadU(d, row + w + 1)));
    const auto rest = hn::Xor(hn::LoadU(d, extra + w), hn::LoadU(d, above + w));
    const auto own_row = hn::Xor(here, hn::Xor(left, right));
    hn::StoreU(hn::Xor(own_row, hn::Xor(rest, hn::Set(d, flip))), d, out + w);
  }
  for (; w < words; ++w) one_word(w);
  out[words - 1] &= last_word_mask(cols);
}

}  // namespace lightsout::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lightsout {

HWY_EXPORT(plus_row);

void plus_row(Word* out, const Word* extra, const Word* above, const Word* row, Index cols,
              bool invert) {
  HWY_DYNAMIC_DISPATCH(plus_row)(out, extra, above, row, cols, invert ? ~Word{0} : 0);
}

void apply_plus(Board& board, const Board& presses) {
  const Words zeros(words_for(board.cols()));
  for (Index r = 0; r < board.rows(); ++r) {
    const auto row = BoardWords::row(board, r);
    const Word* above = r > 0 ? BoardWords::row(presses, r - 1).data() : zeros.data();
    plus_row(row.data(), row.data(), above, BoardWords::row(presses, r).data(), board.cols(),
             false);
    if (r + 1 < board.rows()) xor_into(row, BoardWords::row(presses, r + 1));
  }
}

}  // namespace lightsout
#endif
