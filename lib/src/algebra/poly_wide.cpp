// apply_steps for x86 processors with VPCLMULQDQ; poly_kernels.cpp explains the arithmetic.
#include "algebra/poly_kernels.hpp"

#if defined(__x86_64__)
#include <immintrin.h>

#define LIGHTSOUT_WIDE __attribute__((target("avx2,pclmul,vpclmulqdq")))

namespace lightsout {
namespace {

// One row of the matrix, applied four words at a time.
struct Row {
  LIGHTSOUT_WIDE Row(Word for_x, Word for_y)
      : of_x(_mm256_set1_epi64x(static_cast<long long>(for_x))),
        of_y(_mm256_set1_epi64x(static_cast<long long>(for_y))),
        fix(_mm256_clmulepi64_epi128(of_x, of_y, 0)),
        last(_mm256_setzero_si256()) {}

  LIGHTSOUT_WIDE __m256i next(__m256i x, __m256i y, __m256i even_xy, __m256i odd_xy) {
    const __m256i even = _mm256_clmulepi64_epi128(x ^ of_y, y ^ of_x, 0x00) ^ even_xy ^ fix;
    const __m256i odd = _mm256_clmulepi64_epi128(x ^ of_y, y ^ of_x, 0x11) ^ odd_xy ^ fix;
    const __m256i turned = _mm256_permute4x64_epi64(odd, 0x93);
    const __m256i raised = _mm256_blend_epi32(turned, last, 0x03);
    last = turned;
    return even ^ raised;
  }

  __m256i of_x;
  __m256i of_y;
  __m256i fix;
  __m256i last;
};

LIGHTSOUT_WIDE void apply_rows(const Steps& steps, __m256i_u* a, __m256i_u* b, Index vectors) {
  Row first(steps.aa, steps.ab);
  Row second(steps.ba, steps.bb);
  for (Index v = 0; v < vectors; ++v) {
    const __m256i x = _mm256_loadu_si256(a + v);
    const __m256i y = _mm256_loadu_si256(b + v);
    const __m256i even = _mm256_clmulepi64_epi128(x, y, 0x00);
    const __m256i odd = _mm256_clmulepi64_epi128(x, y, 0x11);
    _mm256_storeu_si256(a + v, first.next(x, y, even, odd));
    _mm256_storeu_si256(b + v, second.next(x, y, even, odd));
  }
}

}  // namespace

bool has_wide_clmul() { return __builtin_cpu_supports("vpclmulqdq"); }

void apply_steps_wide(const Steps& steps, Word* a, Word* b, Index words) {
  apply_rows(steps, reinterpret_cast<__m256i_u*>(a), reinterpret_cast<__m256i_u*>(b), words / 4);
}

}  // namespace lightsout
#endif
