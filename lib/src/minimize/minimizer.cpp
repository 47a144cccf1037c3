#include "minimize/minimizer.hpp"

#include <algorithm>
#include <cmath>

#include "algebra/bit_kernels.hpp"

namespace lightsout {

double Code::log2_size() const {
  double bits = 0;
  for (Index i = 0; i < generators(); ++i) bits += std::log2(echelon.order(i));
  return bits;
}

Digits Code::origin(Digits member) const {
  echelon.reduce(member);
  return member;
}

Digits numbered_member(const Code& code, const Digits& origin, Wide u) {
  Words member = pack_bits(origin);
  for (Index i = code.generators(); u != 0; u >>= 1) {
    --i;
    if ((u & 1) != 0) xor_into(member, code.echelon.basis.row(i));
  }
  return unpack_bits(member, origin.size());
}

Lightest::Lightest(Digits first) : member(std::move(first)), weight(digit_sum(member)) {}

void Lightest::offer(Digits candidate) {
  const Index sum = digit_sum(candidate);
  if (sum < weight || (sum == weight && candidate < member)) {
    member = std::move(candidate);
    weight = sum;
  }
}

void Lightest::rest_weigh(Index bound) {
  lower = std::max(lower, std::min(bound, weight));
  canonical = canonical || bound > weight;
}

void Search::report(Index lower, Index upper, double began, double done) const {
  if (!progress) return;
  std::optional<double> left;
  if (done > 0) left = (watch.elapsed() - began) * (1 - done) / done;
  progress(std::min(lower, upper), upper, left);
}

}  // namespace lightsout
