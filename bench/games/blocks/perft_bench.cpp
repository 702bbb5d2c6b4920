#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <cstdio>
#include <cstdlib>

#include "core/timing.hpp"
#include "games/blocks/tools/perft.hpp"

namespace quarters::blocks {
namespace {

constexpr std::int64_t published_nodes = 2'647'076'135;

double micros_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return 1e6 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

// The processor time of the program that $QUARTERS_PERFT_PEER names, or 0 if it does not print the count.
double peer_micros() {
  const double before = micros_of_children();
  std::FILE* peer = popen(R"("$QUARTERS_PERFT_PEER" IOLJSZT)", "r");
  if (peer == nullptr) return 0;
  std::string output;
  for (int letter = 0; (letter = std::fgetc(peer)) != EOF;) output += static_cast<char>(letter);
  pclose(peer);
  return output.find(std::to_string(published_nodes)) == std::string::npos ? 0
                                                                           : micros_of_children() - before;
}

// Nodes a second on one thread.
void blocks_perft(benchmark::State& state) {
  double micros = 0;
  for ([[maybe_unused]] const auto pass : state) {
    std::int64_t nodes = 0;
    micros = processor_micros([&] { nodes = perft("IOLJSZT"); });
    if (nodes != published_nodes) return state.SkipWithError("the count is not the published one");
  }
  state.SetItemsProcessed(published_nodes);
  if (std::getenv("QUARTERS_PERFT_PEER") == nullptr)
    return state.SetLabel("QUARTERS_PERFT_PEER names no peer");
  const double theirs = peer_micros();
  if (theirs == 0) return state.SetLabel("the peer did not print the count");
  state.counters["times_the_peer"] = theirs / micros;
}
BENCHMARK(blocks_perft)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace quarters::blocks
