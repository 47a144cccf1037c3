// An array of boards, answered in arrays. No Python object is made for a single board.
#include <lightsout/batch.hpp>

#include "call.hpp"
#include "grids.hpp"

namespace lightsout::python {
namespace {

// Stands for a number that a board does not have.
constexpr std::int64_t absent = -1;

// An array that the working thread fills through its pointer.
template <class T>
struct Column {
  explicit Column(Index size)
      : array(static_cast<py::ssize_t>(size)), entries(array.mutable_data()) {}

  Array<T> array;
  T* entries;
};

// The fields of lightsout.Answers.
class AnswerColumns {
 public:
  AnswerColumns(Index boards, const Problem& problem, bool with_solutions)
      : buttons_(with_solutions ? problem.puzzle().button_shape().cells() : 0),
        play_(problem.play()),
        solvable_(boards),
        impossible_(boards),
        optimal_(boards),
        presses_(boards),
        cost_(boards),
        lower_bound_(boards),
        lights_left_(play_.closest ? boards : 0),
        solution_(boards * buttons_) {}

  void take(Index i, const Answer& answer) {
    const bool pressed = answer.has_presses();
    solvable_.entries[i] = answer.solvable();
    impossible_.entries[i] = answer.verdict() == Verdict::impossible;
    optimal_.entries[i] = answer.optimal();
    presses_.entries[i] = pressed ? static_cast<std::int64_t>(answer.presses()) : absent;
    cost_.entries[i] = pressed ? static_cast<std::int64_t>(answer.cost()) : absent;
    lower_bound_.entries[i] = pressed ? static_cast<std::int64_t>(answer.lower_bound()) : absent;
    if (play_.closest) {
      const std::optional<Index> left = answer.lights_left();
      lights_left_.entries[i] = left ? static_cast<std::int64_t>(*left) : absent;
    }
    if (play_.ordered()) moves_.push_back(answer.moves());
    if (buttons_ == 0) return;
    const std::span presses(solution_.entries + i * buttons_, buttons_);
    if (pressed) {
      answer.solution().copy_to(presses);
    } else {
      std::ranges::fill(presses, 0);
    }
  }

  [[nodiscard]] py::dict by_name() const {
    py::dict fields;
    fields["solvable"] = solvable_.array;
    fields["impossible"] = impossible_.array;
    fields["optimal"] = optimal_.array;
    fields["presses"] = presses_.array;
    fields["cost"] = cost_.array;
    fields["lower_bound"] = lower_bound_.array;
    if (buttons_ != 0) fields["solution"] = solution_.array;
    if (play_.closest) fields["lights_left"] = lights_left_.array;
    if (play_.ordered()) fields["moves"] = moves_;
    return fields;
  }

 private:
  Index buttons_;  // 0 without solutions.
  Play play_;
  Column<bool> solvable_;
  Column<bool> impossible_;
  Column<bool> optimal_;
  Column<std::int64_t> presses_;
  Column<std::int64_t> cost_;
  Column<std::int64_t> lower_bound_;
  Column<std::int64_t> lights_left_;
  Column<std::uint8_t> solution_;
  std::vector<std::vector<Index>> moves_;
};

// `boards` has a row for each board.
py::dict solve_many(const Solver& solver, const Array<std::uint8_t>& boards,
                    const SolveOptions& options, const Limits& limits) {
  const Shape array = shape_of(boards);
  const std::span<const std::uint8_t> cells = entries_of(boards);
  const Shape lights = solver.puzzle().light_shape();
  AnswerColumns columns(array.rows, solver.problem(), options.solution);
  Call call(limits);
  Index taken = 0;
  const auto next = [&](BoardRecord& record) {
    if (taken == array.rows) return false;
    if (record.board.shape() != lights) record.board = Board(lights, solver.puzzle().colors());
    record.board.assign(cells.subspan(taken * array.cols, array.cols));
    record.line = ++taken;
    return true;
  };
  const auto keep = [&](Index i, const Solver&, const Answer& answer) {
    columns.take(i, answer);
    call.report({i + 1, array.rows, {}});
  };
  call.run([&](const Budget& budget) {
    Batch([&](const BoardRecord&) { return solver; }, {options}, budget).solve({next}, keep);
  });
  return columns.by_name();
}

}  // namespace

void bind_batches(py::module_& module) { module.def("solve_many", &solve_many); }

}  // namespace lightsout::python
