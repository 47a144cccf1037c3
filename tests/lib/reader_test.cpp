#include <sstream>

#include "helpers/helpers.hpp"

namespace lightsout::test {
namespace {

using namespace std::string_literals;

// Every board, then the error if there is one, separated by spaces.
std::string read(const std::string& text, const ReadOptions& options = {}) {
  std::istringstream input(text);
  BoardReader reader(input, "f", options);
  std::string result;
  const std::string error = refusal([&] {
    for (BoardRecord record; reader.next(record);) result += to_string(record.board) + ' ';
  });
  return error.empty() && !result.empty() ? result.substr(0, result.size() - 1) : result + error;
}

ReadOptions sized(Index rows, Index cols, bool flat = true) {
  ReadOptions options;
  options.shape = {rows, cols};
  options.flat = flat;
  return options;
}

ReadOptions colored(int colors) {
  ReadOptions options;
  options.colors = colors;
  return options;
}

ReadOptions with_on(const std::string& on) {
  ReadOptions options;
  options.on = on;
  return options;
}

TEST(Reader, EveryFormOfOneBoard) {
  for (const std::string& text : {"101\n011\n"s,
                                  "```text\n101\n011\n```\n"s,
                                  "1E+00,0E+00,1E+00\n0,1,1\n"s,
                                  "Level 1\n1 0 1\n0 1 1\n"s,
                                  "bwb\nwbb"s,
                                  "BwB\nWbb\n"s,
                                  "*.*\n-xX\n"s,
                                  "■□■\n○●●\n"s,
                                  "#.#\n.##\n"s,
                                  "1 0 1\n0\t1\t1\n"s,
                                  "1,0,1\n0;1;1\n"s,
                                  "1, 0, 1,\n0, 1, 1,\n,,,\n"s,
                                  ",1,0,1\n,0,1,1\n"s,
                                  "\"1\",\"0\",\"1\"\n\"0\",\"1\",\"1\"\n"s,
                                  "101/011"s,
                                  "1 0 1 | 0 1 1\n"s,
                                  "|101|\n|011|\n"s,
                                  "\n\n  101  \r\n  011\r\n\r\n"s,
                                  "101\r011\r"s,
                                  "\xef\xbb\xbf"
                                  "101\n011\n"s,
                                  "\xff\xfe"
                                  "1\0"
                                  "0\0"
                                  "1\0\n\0"
                                  "0\0"
                                  "1\0"
                                  "1\0"s,
                                  "\xfe\xff\x25\xa0\0"
                                  "0\0"
                                  "1\0/\0"
                                  "0\0"
                                  "1\0"
                                  "1"s,
                                  "[[1,0,1],[0,1,1]]"s,
                                  "[\n [\n  1,\n  0,\n  1\n ],\n [0, 1, 1]\n]\n"s,
                                  "[[1 0 1]\n [0 1 1]]\n"s,
                                  "[[1. 0. 1.]\n [0. 1. 1.]]"s,
                                  "array([[1, 0, 1],\n       [0, 1, 1]], dtype=uint8)"s,
                                  "[[True, False, True], [false, true, true]]"s,
                                  "['bwb', 'wbb']"s,
                                  "[[\"b\",\"w\",\"b\"],[\"w\",\"b\",\"b\"]]"s,
                                  "[1, 0, 1]\n[0, 1, 1]\n"s,
                                  "1.000e+00 0.000e+00 1.000e+00\n0.0 1.0 1.0\n"s,
                                  "P1\n# made up\n3 2\n101\n0 1 1\n"s,
                                  "P4\n3 2\n\xbf\x7f"s,
                                  "Level 1\n101\n011\n"s,
                                  "Level one\nby somebody\n\n101\n011\n"s,
                                  "2 3\n101\n011\n0 0\n"s,
                                  "1\nCase #1:\n2 3\n101\n011\nEND\n"s,
                                  "1\n101\n011\n"s,
                                  "2x3\n\n101\n011\n\n0 0\n"s,
                                  "1\n\nbwb\nwbb\n"s}) {
    EXPECT_EQ(read(text), "101/011") << text;
  }
}

TEST(Reader, SeparatesBoards) {
  EXPECT_EQ(read("10\n01\n\n1\n\n110/001\n0/1\n"), "10/01 1 110/001 0/1");
  EXPECT_EQ(read("10\n01\n11\n00\n1001\n11110000\n", sized(2, 2)), "10/01 11/00 10/01 11/11 00/00");
  EXPECT_EQ(read("2 2\n10\n01\n1 3\n110\n0 0\n"), "10/01 110");
  EXPECT_EQ(read("Level 1\n10\n01\nLevel 2\n11\n00\n"), "10/01 11/00");
  EXPECT_EQ(read("[[[1,0]],\n[[0,1]]]\n[[1]] [[0]]"), "10 01 1 0");
  EXPECT_EQ(read("P4\n1 1\n\x80P4\n8 1\n\nP1 1 1 0"), "1 00001010 0");
  EXPECT_EQ(read("10 1\n\n101\n", sized(1, 6, false)), "101101");
}

TEST(Reader, SixteenLettersAreTheReferenceBoard) {
  const std::string board = "1001/1101/1001/1000";
  EXPECT_EQ(read("bwwbbbwbbwwbbwww\nbwwb bbwb bwwb bwww\nb w w b b b w b b w w b b w w w"),
            board + ' ' + board + ' ' + board);
  EXPECT_EQ(read("bwwbbbwbbwwbbwww", sized(1, 16)), "1001110110011000");
  EXPECT_EQ(read("1 16\nbwwbbbwbbwwbbwww"), "1001110110011000");
  EXPECT_EQ(read("1001110110011000"), "1001110110011000");
}

TEST(Reader, RowComesBeforeSizeAndSizeBeforeCount) {
  EXPECT_EQ(read("10\n01\n"), "10/01");
  EXPECT_EQ(read("1 1\n0 0\n"), "11/00");
  EXPECT_EQ(read("1 1\n0\n"), "0");
  EXPECT_EQ(read("2 2\n1 0\n0 1\n", colored(3)), "22/10/01");
  EXPECT_EQ(read("2\n10\n01\n"), "10/01");
  EXPECT_EQ(read("2\n101\n\n011\n"), "101 011");
  EXPECT_EQ(read("0 0\n"), "00");
  std::string ten = "10\n";
  for (int i = 0; i < 10; ++i) ten += "bw\n\n";
  EXPECT_EQ(read(ten), "10 10 10 10 10 10 10 10 10 10");
}

std::string repeated(const std::string& text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

TEST(Reader, CountsAndSizesThatLookLikeCells) {
  const std::string rows = repeated("1010101010\n", 10);
  const std::string ten = repeated("/1010101010", 10).substr(1);
  for (const std::string heading :
       {"10\n", "10\n\n", "10 10\n", "10 10\n\n", "1\n10\n", "1\n\n10 10\n"}) {
    EXPECT_EQ(read(heading + rows), ten) << heading;
  }
  EXPECT_EQ(read("2\n10\n" + rows + "10\n" + rows + "0\n"), ten + ' ' + ten);
  EXPECT_EQ(read("1\n\n101\n011\n"), "101/011");
  EXPECT_EQ(read("1\n\n101\n011\n", sized(2, 3)), "101/011");
  EXPECT_EQ(read("10\n\n" + repeated("101\n011\n\n", 10)) + ' ', repeated("101/011 ", 10));
  EXPECT_EQ(read("100\n" + repeated("1 0 1\n0 1 1\n\n", 100)) + ' ', repeated("101/011 ", 100));
  EXPECT_EQ(read("100\n" + repeated("1 0 1\n0 1 1\n", 100), sized(2, 3)) + ' ',
            repeated("101/011 ", 100));
  EXPECT_EQ(read("2\n1 1\n1\n1 2\n01\n"), "1 01");
  EXPECT_EQ(read("2 2\n01\n12\n", colored(3)), "01/12");
  EXPECT_EQ(read("2\n3\n012\n120\n201\n1\n3\n", colored(4)), "012/120/201 3");
  EXPECT_EQ(read("1\n1 0 1 0\n", sized(1, 4, false)), "1010");
  EXPECT_EQ(read("2 2\n1 0\n0 1\n0 0\n"), "10/01");
  EXPECT_EQ(read("bw\nwb\n0 0\n"), "10/01");
  EXPECT_EQ(read("3\nO.O\n.O.\nOOO\n", with_on("O")), "101/010/111");
  // Where no count or size fits, they are boards.
  EXPECT_EQ(read("1\n\n0\n"), "1 0");
  EXPECT_EQ(read("1\n\n10\n\n101\n"), "1 10 101");
  EXPECT_EQ(read("1\n1\n1\n"), "1/1/1");
  EXPECT_THAT(read("2\n10\n01\n100\n"), HasSubstr("f:4:1: no board follows"));
  EXPECT_THAT(read("10101\n0101\n11111\n"), HasSubstr("f:2:5: this row has 4 cells"));
}

TEST(Reader, ColoursAndOtherSymbols) {
  EXPECT_EQ(read("10\n01", with_on("O")), "10/01");
  EXPECT_EQ(read("10\n01", with_on("0")), "01/10");
  EXPECT_EQ(read("012\n210", colored(3)), "012/210");
  EXPECT_EQ(read("11 0 255\n3,4,10", colored(256)), "11 0 255/3 4 10");
  EXPECT_EQ(read("OXO\nxoo", with_on("O")), "101/011");
  EXPECT_EQ(read("YYY\nNYN", with_on("Y")), "111/010");
  EXPECT_EQ(read("###\n#.#"), "111/101");
  ReadOptions holes;
  holes.holes = Puzzle::grid(2, 2).masked(parse_board("01/11"));
  EXPECT_EQ(read("-1 1\n1 0\n\nnan,1\n0,0\n", holes), "01/10 01/00");
  EXPECT_EQ(read("_1\n10\n\n#1\n00\n\n[[null,1],[1,1]]", holes), "01/10 01/00 01/11");
}

TEST(Reader, NamesThePlaceAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"101\n0q1\n", "f:2:2: 'q' is not a known symbol"},
      {"1q1\n011\n", "f:1:2: 'q' is not a known symbol"},
      {"bwwq\nbbwb\n", "f:1:4: 'q'"},
      {"bwqwb\nbbwb\n", "f:1:3: 'q'"},
      {"OOO\n...\n",
       "f:1:1: 'O' is not a known symbol; name the symbols that are on with --on CHARS"},
      {"OXO\nXOX\n\n101\n", "f:1:1: 'O'"},
      {"##\n#0\n", "f:1:1: '#' is on only"},
      {"■□\n■é\n", "f:2:2: 'é'"},
      {"11/00\n\n101\n01\n", "11/00 f:4:3: this row has 2 cells, but the rows above have 3"},
      {"101/0q1\n101/011\n", "f:1:6: 'q'"},
      {"101\n021\n", "f:2:2: '2' is not a value from 0 to 1"},
      {"121\n011\n", "f:1:1: 121 is not a row or the size"},
      {"1,,0\n1,1,1\n", "f:1:4: a cell is missing"},
      {"10 01\n", "f:1:1"},
      {"Infinity,0,1\n0,1,1\n", "f:1:1: 'I'"},
      {"about 1,0,1\n0,1,1\n", "f:1:1: 'a'"},
      {"1,missing\n0,1\n", "f:1:3: 'm'"},
      {"3 3\n10\n01\n", "f:1:1: this line is neither a row of the 2x2 board below nor its size"},
      {"3\n10\n\n01\n", "10 01 f:1:1: 3 is not a row or the size"},
      {"101\n\nend\n101\n", "101 f:4:1: text follows"},
      {"101\n\nstray words\n", "101 f:3:1: 's'"},
      {"[[1,0],[1]]", "f:1:9: this row has 1 cell"},
      {"[[1,0],\n[1,1]", "10/11 f:1:1: this list is never closed"},
      {"[[1,0],1]", "f:1:7: these cells are not nested"},
      {"[[1 0 ... 1]]", "f:1:7: the array was shortened"},
      {"[]", "f:1:2: this list is empty"},
      {std::string(1000000, '['), "f:1:9: lists nest at most 8 deep"},
      {"P4\n16 2\nabc", "f:1:1: the PBM header promises 2 rows of 16 pixels"},
      {"P4\n100000 100000\nabc", "the file ends first"},
      {"P1\n2 1\n1 0 1\n", "more pixels"},
      {"1?\n00\n", "f:1:2: '?' may stand only in a goal"},
      {"2x1:f,", "f:1:7: the grid of this Flip id has 0 hex digits, but needs 1"},
      {"[.#] (0) (2)", "f:1:11: '2' is not a light from 0 to 1"}};
  for (const auto& [text, message] : cases) {
    const std::string found = read(text);
    const Index place = message.find("f:");
    EXPECT_THAT(found, HasSubstr(message.substr(place == std::string::npos ? 0 : place)))
        << text.substr(0, 40);
    if (place != std::string::npos && text.front() != '[') {
      EXPECT_EQ(found.substr(0, place), message.substr(0, place)) << text;
    }
  }
  EXPECT_THAT(read("01\n\n10\n01\n", sized(2, 2)), HasSubstr("f:1:3: the board ends after 2"));
  EXPECT_THAT(read("101\n010\n", sized(3, 2)), HasSubstr("f:1:"));
  EXPECT_THAT(read("YNY\nNQN\n", with_on("Y")), HasSubstr("f:2:2: 'Q'"));
}

std::string wiring_of(const Puzzle& puzzle) {
  std::string text;
  for (Index button = 0; button < puzzle.buttons(); ++button) {
    text += '(';
    for (const Effect& effect : puzzle.effects(button))
      text.append(effect.amount, static_cast<char>('0' + effect.light));
    text += ')';
  }
  return text;
}

TEST(Reader, OneLineFormsBringTheirWiring) {
  std::istringstream input("3x1:d08,a\n[.##.] (3) (1,3) () {3,5}\n");
  BoardReader reader(input, "f");
  BoardRecord record;
  ASSERT_TRUE(reader.next(record));
  EXPECT_EQ(to_string(record.board), "101");
  EXPECT_EQ(wiring_of(record.puzzle.value()), "(01)(0)(2)");
  ASSERT_TRUE(reader.next(record));
  EXPECT_EQ(to_string(record.board), "0110");
  EXPECT_EQ(wiring_of(record.puzzle.value()), "(3)(13)()");
}

std::string parsed(const std::string& text, bool graph) {
  std::istringstream input(text);
  std::string result;
  const std::string error = refusal([&] {
    result = wiring_of(graph ? read_graph(input, "f", {Topology::grid, Stencil::plus, {}, false, 5})
                             : read_wiring(input, "f", 5));
  });
  return result + error;
}

// The first two are the examples in nauty's formats.txt.
TEST(Reader, Graphs) {
  EXPECT_EQ(parsed("DQc\n", true), "(24)(3)(0)(14)(03)");
  EXPECT_EQ(parsed(">>sparse6<<:Fa@x^\r\n", true), "(12)(02)(01)()()(6)(5)");
  EXPECT_EQ(parsed("# a path\n3 3\n1 2\n2,3\n3 3\n", true), "(1)(02)(12)");
  EXPECT_THAT(parsed("DQ\n", true), HasSubstr("f:1:3: graph6 for 5 vertices has 2 characters"));
  EXPECT_THAT(parsed("DQc\nDQc\n", true), HasSubstr("f:2:1: a second graph"));
  EXPECT_THAT(parsed("3 2\n1 2\n", true), HasSubstr("f:3:1: the file ends after 1 of its 2 edges"));
  EXPECT_THAT(parsed("3 1\n0 2\n", true), HasSubstr("f:2:1: '0' is not a vertex from 1 to 3"));
  EXPECT_THAT(parsed("3 1\n1 2\n2 3\n", true), HasSubstr("f:3:1: the first line promises only 1"));
}

TEST(Reader, MatrixMarket) {
  const auto market = [](const std::string& rest) {
    return parsed("%%MatrixMarket matrix " + rest, false);
  };
  EXPECT_EQ(market("coordinate integer general\n% note\n2 3 3\n1 1 2\n2 3 -4\n1 1 1\n"),
            "(000)()(1)");
  EXPECT_EQ(market("coordinate pattern symmetric\n2 2 2\n1 1\n2 1\n"), "(01)(0)");
  EXPECT_EQ(market("array integer general\n2 2\n1\n0\n2\n1\n"), "(0)(001)");
  EXPECT_EQ(market("array real symmetric\n2 2\n1.0\n2e0\n0\n"), "(011)(00)");
  EXPECT_THAT(market("coordinate integer general\n2 2 2\n1 1 1\n"),
              HasSubstr("f:4:1: the file ends before entry 2 of 2"));
  EXPECT_THAT(market("coordinate integer general\n2 2 1\n3 1 1\n"),
              HasSubstr("f:3:1: '3' is not a light"));
  EXPECT_THAT(market("coordinate integer general\n2 2 1\n1 1\n"),
              HasSubstr("f:3:1: entry 1 of 1 needs 3 numbers"));
  EXPECT_THAT(market("coordinate real general\n2 2 1\n1 1 0.5\n"),
              HasSubstr("f:3:5: '0.5' is not a whole number"));
  EXPECT_THAT(market("coordinate pattern symmetric\n2 2 2\n1 2\n2 1\n"),
              HasSubstr("f:4:1: a symmetric file lists one triangle"));
  EXPECT_THAT(market("array integer general\n1 1\n1\n1\n"), HasSubstr("f:4:1: more entries"));
  EXPECT_THAT(market("array complex general\n"), HasSubstr("f:1:29: 'complex'"));
}

}  // namespace
}  // namespace lightsout::test
