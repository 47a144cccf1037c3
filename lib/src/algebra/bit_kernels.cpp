#include "algebra/bit_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "algebra/bit_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lightsout::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Word, 8>;

void xor_into(Word* to, const Word* from, Index words) {
  const Tag d;
  Index w = 0;
  for (; w + hn::Lanes(d) <= words; w += hn::Lanes(d)) {
    hn::StoreU(hn::Xor(hn::LoadU(d, to + w), hn::LoadU(d, from + w)), d, to + w);
  }
  for (; w < words; ++w) to[w] ^= from[w];
}

// Below AVX-512, the scalar popcount instruction beats the vector emulations.
Index count_bits(const Word* a, Index words) {
  Index count = 0;
#pragma GCC unroll 8
  for (Index w = 0; w < words; ++w) count += hwy::PopCount(a[w]);
  return count;
}

Index count_differences(const Word* a, const Word* b, Index words) {
  Index count = 0;
#pragma GCC unroll 4
  for (Index w = 0; w < words; ++w) count += hwy::PopCount(a[w] ^ b[w]);
  return count;
}

Index count_sum(const Word* first, Index words, const Word* const* rows, Index count) {
  const Tag d;
  Index bits = 0;
  Index w = 0;
  for (; w + hn::Lanes(d) <= words; w += hn::Lanes(d)) {
    auto sum = hn::LoadU(d, first + w);
    for (Index r = 0; r < count; ++r) sum = hn::Xor(sum, hn::LoadU(d, rows[r] + w));
    alignas(64) Word lanes[8];
    hn::Store(sum, d, lanes);
    for (Index lane = 0; lane < hn::Lanes(d); ++lane) bits += hwy::PopCount(lanes[lane]);
  }
  for (; w < words; ++w) {
    Word sum = first[w];
    for (Index r = 0; r < count; ++r) sum ^= rows[r][w];
    bits += hwy::PopCount(sum);
  }
  return bits;
}

Word lightest_word(Word start, const Word* members, Index count) {
  __extension__ using Key = unsigned __int128;
  Key best = ~Key{0};
  for (Index i = 0; i < count; ++i) {
    const Word word = start ^ members[i];
    const Key key = Key{hwy::PopCount(word)} << 64 | word;
    best = key < best ? key : best;
  }
  return static_cast<Word>(best);
}

void build_sums(const Word* const* strips, Index words, Word* table) {
  const Tag d;
  for (Index w = 0; w < words; w += hn::Lanes(d)) hn::Store(hn::Zero(d), d, table + w);
  for (Index bit = 0; bit < 8; ++bit) {
    const Index half = strip_words << bit;
    for (Index w = 0; w < words; w += hn::Lanes(d)) {
      const auto added = strips[bit] != nullptr ? hn::LoadU(d, strips[bit] + w) : hn::Zero(d);
      for (Index at = w; at < half; at += strip_words) {
        hn::Store(hn::Xor(hn::Load(d, table + at), added), d, table + half + at);
      }
    }
  }
}

template <Index words>
HWY_INLINE void add_sums_of(const Word* tables, const Word* selectors, Index rows, Word* strip,
                            Index stride) {
  constexpr Index ahead = 8;
  const Tag d;
  for (Index r = 0; r < rows; ++r, strip += stride) {
    if (r + ahead < rows) {
      for (Index w = 0; w < words; w += 8) __builtin_prefetch(strip + ahead * stride + w, 1);
    }
    const Word selector = selectors[r];
    if (selector == 0) continue;
    const auto sum = [&](Index t) HWY_ATTR {
      return tables + (t * 256 + ((selector >> (8 * t)) & 255)) * strip_words;
    };
#pragma GCC unroll 16
    for (Index w = 0; w < words; w += hn::Lanes(d)) {
      auto v = hn::Load(d, strip + w);
#pragma GCC unroll 8
      for (Index t = 0; t < 8; ++t) v = hn::Xor(v, hn::Load(d, sum(t) + w));
      hn::Store(v, d, strip + w);
    }
  }
}

void add_sums(const Word* tables, const Word* selectors, Index rows, Word* strip, Index stride,
              Index words) {
  if (words == strip_words) {
    add_sums_of<strip_words>(tables, selectors, rows, strip, stride);
    return;
  }
  for (Index w = 0; w < words; w += 8)
    add_sums_of<8>(tables + w, selectors, rows, strip + w, stride);
}

}  // namespace lightsout::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lightsout {

HWY_EXPORT(xor_into);
HWY_EXPORT(count_bits);
HWY_EXPORT(count_differences);
HWY_EXPORT(count_sum);
HWY_EXPORT(lightest_word);
HWY_EXPORT(build_sums);
HWY_EXPORT(add_sums);

void xor_into(std::span<Word> to, std::span<const Word> from) {
  HWY_DYNAMIC_DISPATCH(xor_into)(to.data(), from.data(), from.size());
}

Index count_bits(std::span<const Word> words) {
  return HWY_DYNAMIC_DISPATCH(count_bits)(words.data(), words.size());
}

Index count_differences(std::span<const Word> a, std::span<const Word> b) {
  return HWY_DYNAMIC_DISPATCH(count_differences)(a.data(), b.data(), a.size());
}

Index count_sum(std::span<const Word> first, std::span<const Word* const> rows) {
  return HWY_DYNAMIC_DISPATCH(count_sum)(first.data(), first.size(), rows.data(), rows.size());
}

Word lightest_word(Word start, std::span<const Word> members) {
  return HWY_DYNAMIC_DISPATCH(lightest_word)(start, members.data(), members.size());
}

void build_sums(std::span<const Word* const, 8> strips, Index words, Word* table) {
  HWY_DYNAMIC_DISPATCH(build_sums)(strips.data(), words, table);
}

void add_sums(const Word* tables, std::span<const Word> selectors, Word* strip, Index stride,
              Index words) {
  HWY_DYNAMIC_DISPATCH(add_sums)(tables, selectors.data(), selectors.size(), strip, stride, words);
}

}  // namespace lightsout
#endif
