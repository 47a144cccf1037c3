// lightsout-mpi: rank 0 runs the ordinary sweep command, and hands its batches to the other ranks
// as they fall free. Only rank 0 reads the items and writes, so losing any rank leaves a file that
// resumes.
#include <mpi.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <sstream>
#include <thread>

#include "sweep/backend.hpp"

namespace lightsout::cli {
namespace {

// An empty message tells a rank to end.
void send(int rank, const std::string& message) {
  MPI_Send(message.data(), static_cast<int>(message.size()), MPI_CHAR, rank, 0, MPI_COMM_WORLD);
}

// A blocking receive would spin, and take a core from the ranks that work.
std::pair<int, std::string> receive() {
  MPI_Status status;
  int arrived = 0;
  for (int pause = 10;
       MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &arrived, &status), arrived == 0;) {
    std::this_thread::sleep_for(std::chrono::microseconds(pause));
    pause = std::min(2 * pause, 1000);
  }
  int size = 0;
  MPI_Get_count(&status, MPI_CHAR, &size);
  std::string message(size, '\0');
  MPI_Recv(message.data(), size, MPI_CHAR, status.MPI_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return {status.MPI_SOURCE, std::move(message)};
}

void put_text(std::ostream& out, const std::string& text) {
  out << ' ' << text.size() << ' ' << text << ' ';
}

void get_text(std::istream& in, std::string& text) {
  Index size = 0;
  in >> size;
  text.resize(size);
  in.ignore().read(text.data(), static_cast<std::streamsize>(size));
}

std::string packed(const Batch& batch) {
  std::ostringstream out;
  for (const Item& item : batch) {
    out << item.index << ' ' << item.shape.rows << ' ' << item.shape.cols;
    put_text(out, item.graph);
    put_text(out, item.known);
  }
  return out.str();
}

Batch unpack_batch(const std::string& message) {
  std::istringstream in(message);
  Batch batch;
  for (Item item; in >> item.index >> item.shape.rows >> item.shape.cols; batch.push_back(item)) {
    get_text(in, item.graph);
    get_text(in, item.known);
  }
  return batch;
}

std::string packed(const Outcome& outcome) {
  std::ostringstream out;
  out << outcome.seconds << ' ' << static_cast<int>(outcome.failure);
  put_text(out, outcome.rows);
  put_text(out, outcome.message);
  return out.str();
}

Outcome unpack_outcome(const std::string& message) {
  std::istringstream in(message);
  Outcome outcome;
  int failure = 0;
  in >> outcome.seconds >> failure;
  outcome.failure = static_cast<Outcome::Failure>(failure);
  get_text(in, outcome.rows);
  get_text(in, outcome.message);
  return outcome;
}

class Dealer final : public SweepBackend {
 public:
  explicit Dealer(int ranks) : window_(Index{64} * ranks) {
    for (int rank = ranks - 1; rank > 0; --rank) free_.push_back(rank);
  }

  void run(const Measurer& /*measurer*/, const std::function<Batch()>& next,
           const std::function<void(const Outcome&)>& deliver) override {
    std::map<Index, Outcome> waiting;
    Index dealt = 0;
    Index delivered = 0;
    for (bool more = true; more || delivered < dealt;) {
      if (more && !free_.empty() && dealt < delivered + window_) {
        const Batch batch = next();
        more = !batch.empty();
        if (!more) continue;
        send(free_.back(), packed(batch));
        busy_[free_.back()] = dealt++;
        free_.pop_back();
        continue;
      }
      const auto [rank, message] = receive();
      waiting[busy_.extract(rank).mapped()] = unpack_outcome(message);
      free_.push_back(rank);
      for (; waiting.contains(delivered); ++delivered) deliver(waiting.extract(delivered).mapped());
    }
  }

  // After a failure, ranks may be deep in work that nobody will read.
  void dismiss(int status) {
    if (!busy_.empty()) MPI_Abort(MPI_COMM_WORLD, status);
    for (const int rank : free_) send(rank, {});
  }

 private:
  Index window_;
  std::vector<int> free_;
  std::map<int, Index> busy_;
};

// The options are read only with the first batch, by when rank 0 has found them good.
void serve(const std::vector<std::string>& words) {
  const Context context{std::cin, std::cout, std::cerr};
  std::optional<Arguments> arguments;
  std::optional<Measurer> measurer;
  for (std::string message = receive().second; !message.empty(); message = receive().second) {
    Outcome outcome;
    try {
      if (!measurer) {
        measurer.emplace(
            arguments.emplace(sweep_command(), std::vector(words.begin() + 1, words.end())),
            context, false);
      }
      outcome = measurer->measure(unpack_batch(message));
    } catch (const std::exception& error) {
      outcome = {{}, 0, Outcome::Failure::refusal, std::string("on another rank: ") + error.what()};
    }
    send(0, packed(outcome));
  }
}

}  // namespace
}  // namespace lightsout::cli

int main(int argc, char** argv) {
  int level = 0;
  int rank = 0;
  int ranks = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int status = 0;
  if (rank == 0) {
    lightsout::cli::Dealer dealer(ranks);
    status = lightsout::cli::run_process(argc, argv, ranks > 1 ? &dealer : nullptr);
    dealer.dismiss(status);
  } else {
    lightsout::cli::serve({argv + 1, argv + argc});
  }
  MPI_Finalize();
  return status;
}
