#include <lightsout/lightsout.hpp>

#include "helpers/helpers.hpp"

namespace lightsout::test {
namespace {

TEST(Board, ChecksItsArguments) {
  Board board({2, 3}, 4, 3);
  EXPECT_EQ(board.total(), 18U);
  EXPECT_THROW(board.set(0, 0, 4), InputError);
  EXPECT_THROW(static_cast<void>(board.at(2, 0)), InputError);
  EXPECT_THROW(Board({2, 3}, Bits(5)), InputError);
  EXPECT_EQ(to_string(Board({2, 3}, Bits(6, 0b100011))), "110/001");
}

TEST(Board, TakesAndGivesAllCellsAsBytes) {
  for (const int colors : {2, 3, 256}) {
    Board board({3, 77}, colors, 1);
    std::vector<std::uint8_t> values(board.cells());
    for (Index cell = 0; cell < values.size(); ++cell)
      values[cell] = static_cast<std::uint8_t>(cell * cell / 5 % colors);
    board.assign(values);
    EXPECT_EQ(cells_of(board), Ints(values.begin(), values.end()));
    std::vector<std::uint8_t> copied(board.cells());
    board.copy_to(copied);
    EXPECT_EQ(copied, values);
  }
}

TEST(Board, RefusesBytesThatDoNotFitAndStaysAsItWas) {
  Board board({1, 2}, 3, 1);
  std::vector<std::uint8_t> three(3);
  EXPECT_THROW(board.assign(three), InputError);
  EXPECT_THROW(board.copy_to(three), InputError);
  EXPECT_THROW(board.assign(std::vector<std::uint8_t>{0, 3}), InputError);
  EXPECT_EQ(to_string(board), "11");
}

}  // namespace
}  // namespace lightsout::test
