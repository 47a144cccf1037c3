#include "algebra/poly_kernels.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "algebra/poly_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lightsout::HWY_NAMESPACE {

__extension__ using Double = unsigned __int128;

// Highway 1.0.3 emulates the instruction on other targets, and gets dense operands wrong.
#undef LIGHTSOUT_HAS_CLMUL
#define LIGHTSOUT_HAS_CLMUL (HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4)

#if !LIGHTSOUT_HAS_CLMUL

// The portable fallback: four bits of the factor at a time.
HWY_INLINE Double product(Word a, Word b) {
  std::array<Double, 16> multiples{0, a};
  for (Index i = 2; i < 16; ++i) multiples[i] = multiples[i / 2] << 1 ^ (i % 2 != 0 ? a : 0);
  Double result = 0;
  for (int shift = 60; shift >= 0; shift -= 4) result = result << 4 ^ multiples[(b >> shift) & 15];
  return result;
}

void apply_steps(const Steps& steps, Word* a, Word* b, Index words) {
  Double next_a = 0;
  Double next_b = 0;
  for (Index w = 0; w < words; ++w) {
    next_a = next_a >> 64 ^ product(a[w], steps.aa) ^ product(b[w], steps.ab);
    next_b = next_b >> 64 ^ product(a[w], steps.ba) ^ product(b[w], steps.bb);
    a[w] = static_cast<Word>(next_a);
    b[w] = static_cast<Word>(next_b);
  }
}

#else

namespace hn = hwy::HWY_NAMESPACE;
using Pair = hn::Vec128<Word>;

HWY_INLINE Double product(Word a, Word b) {
  const hn::Full128<Word> d;
  alignas(16) Word halves[2];
  hn::Store(hn::CLMulLower(hn::Set(d, a), hn::Set(d, b)), d, halves);
  return Double{halves[1]} << 64 | halves[0];
}

// The products of the even words line up with the output; those of the odd words straddle it.
HWY_INLINE Pair joined(Pair even, Pair odd, Pair& last_odd) {
  const Pair result = even ^ hn::CombineShiftRightBytes<8>(hn::Full128<Word>(), odd, last_odd);
  last_odd = odd;
  return result;
}

// Winograd's trick, p x + q y = (x + q)(y + p) + x y + p q, shares x y between the two results:
// three products a word in place of four.
void apply_steps(const Steps& steps, Word* a, Word* b, Index words) {
  const hn::Full128<Word> d;
#if HWY_TARGET <= HWY_AVX2
  if (has_wide_clmul()) return apply_steps_wide(steps, a, b, words);
#endif
  const Pair aa = hn::Set(d, steps.aa);
  const Pair ab = hn::Set(d, steps.ab);
  const Pair ba = hn::Set(d, steps.ba);
  const Pair bb = hn::Set(d, steps.bb);
  const Pair fix_a = hn::CLMulLower(aa, ab);
  const Pair fix_b = hn::CLMulLower(ba, bb);
  Pair last_a = hn::Zero(d);
  Pair last_b = hn::Zero(d);
  for (Index w = 0; w < words; w += 2) {
    const Pair x = hn::LoadU(d, a + w);
    const Pair y = hn::LoadU(d, b + w);
    const Pair even = hn::CLMulLower(x, y);
    const Pair odd = hn::CLMulUpper(x, y);
    const auto combined = [&](Pair of_x, Pair of_y, Pair fix, Pair& last) HWY_ATTR {
      return joined(hn::CLMulLower(x ^ of_y, y ^ of_x) ^ even ^ fix,
                    hn::CLMulUpper(x ^ of_y, y ^ of_x) ^ odd ^ fix, last);
    };
    hn::StoreU(combined(aa, ab, fix_a, last_a), d, a + w);
    hn::StoreU(combined(ba, bb, fix_b, last_b), d, b + w);
  }
}

#endif

void add_product(Word* out, const Word* a, Index words, Word factor) {
  Index w = 0;
  Double carry = 0;
#if LIGHTSOUT_HAS_CLMUL
  const hn::Full128<Word> d;
  const Pair times = hn::Set(d, factor);
  Pair last = hn::Zero(d);
  for (; w + 2 <= words; w += 2) {
    const Pair x = hn::LoadU(d, a + w);
    const Pair added = joined(hn::CLMulLower(x, times), hn::CLMulUpper(x, times), last);
    hn::StoreU(hn::LoadU(d, out + w) ^ added, d, out + w);
  }
  carry = hn::GetLane(hn::Shuffle01(last));
#endif
  for (; w < words; ++w, carry >>= 64) {
    carry ^= product(a[w], factor);
    out[w] ^= static_cast<Word>(carry);
  }
  out[words] ^= static_cast<Word>(carry);
}

void square_words(Word* out, const Word* a, Index words) {
  for (Index w = 0; w < words; ++w) {
    const Double square = product(a[w], a[w]);
    out[2 * w] = static_cast<Word>(square);
    out[2 * w + 1] = static_cast<Word>(square >> 64);
  }
}

// Highway's AVX2 target requires lzcnt but does not enable it, and bsr is slow on AMD processors.
HWY_INLINE int leading_zeros(Word word) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  asm("lzcnt %0, %0" : "+r"(word) : : "cc");
  return static_cast<int>(word);
#else
  return std::countl_zero(word);
#endif
}

// Euclid on one word of each, one of them of degree 63, while the cofactors fit 32 bits.
// Two cofactors share a word, and the swap takes no branch, since no predictor could guess it.
HWY_INLINE Steps half_steps(Word a, Word b) {
  Word of_a = 1;
  Word of_b = Word{1} << 32;
  while (true) {
    const Word smaller = a < b ? a : b;
    const Word larger = a < b ? b : a;
    if (smaller >> 32 == 0) break;
    const Word swap = (of_a ^ of_b) & -static_cast<Word>(a < b);
    const int shift = leading_zeros(smaller) - leading_zeros(larger);
    of_b ^= swap;
    of_a ^= swap ^ (of_b << shift);
    a = larger ^ (smaller << shift);
    b = smaller;
  }
  return {of_a & 0xffffffff, of_a >> 32, of_b & 0xffffffff, of_b >> 32};
}

Steps euclid_steps(Word a_high, Word a_low, Word b_high, Word b_low) {
  const Steps first = half_steps(a_high, b_high);
  const auto combined = [&](Word of_a, Word of_b) HWY_ATTR {
    return (product(a_high, of_a) ^ product(b_high, of_b)) << 64 ^ product(a_low, of_a) ^
           product(b_low, of_b);
  };
  const Double a = combined(first.aa, first.ab);
  const Double b = combined(first.ba, first.bb);
  const int gone = leading_zeros(static_cast<Word>((a | b) >> 64) | 1);
  if (gone > 32) return first;
  const Steps second =
      half_steps(static_cast<Word>(a << gone >> 64), static_cast<Word>(b << gone >> 64));
  const auto dot = [](Word x, Word y, Word u, Word v)
                       HWY_ATTR { return static_cast<Word>(product(x, y) ^ product(u, v)); };
  return {
      dot(second.aa, first.aa, second.ab, first.ba), dot(second.aa, first.ab, second.ab, first.bb),
      dot(second.ba, first.aa, second.bb, first.ba), dot(second.ba, first.ab, second.bb, first.bb)};
}

}  // namespace lightsout::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lightsout {

HWY_EXPORT(add_product);
HWY_EXPORT(square_words);
HWY_EXPORT(apply_steps);
HWY_EXPORT(euclid_steps);

void add_product(Word* out, const Word* a, Index words, Word factor) {
  HWY_DYNAMIC_DISPATCH(add_product)(out, a, words, factor);
}

void square_words(Word* out, const Word* a, Index words) {
  HWY_DYNAMIC_DISPATCH(square_words)(out, a, words);
}

void apply_steps(const Steps& steps, Word* a, Word* b, Index words) {
  HWY_DYNAMIC_DISPATCH(apply_steps)(steps, a, b, words);
}

Steps euclid_steps(Word a_high, Word a_low, Word b_high, Word b_low) {
  return HWY_DYNAMIC_DISPATCH(euclid_steps)(a_high, a_low, b_high, b_low);
}

}  // namespace lightsout
#endif
