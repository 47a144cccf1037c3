// A puzzle's lights-by-buttons matrix, in and out. Holes are rows and columns of zeros.
#pragma once

#include <Eigen/SparseCore>
#include <cstdint>

#include <lightsout/puzzle.hpp>

namespace lightsout {

using MoveMatrix = Eigen::SparseMatrix<int, Eigen::ColMajor, std::int64_t>;

/// Entries are reduced modulo the colours. Linear in the entries.
MoveMatrix move_matrix(const Puzzle& puzzle);

/// Entries may be negative or past `colors`. Linear in the entries.
/// Throws InputError for an empty matrix or colours outside 2 to 256.
Puzzle puzzle_from_matrix(const MoveMatrix& matrix, int colors = 2);

}  // namespace lightsout
