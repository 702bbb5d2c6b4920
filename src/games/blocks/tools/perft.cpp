#include "games/blocks/tools/perft.hpp"

#include <ctime>
#include <span>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/blocks/bot/stack_batch.hpp"

namespace quarters::blocks {
namespace {

using namespace bot;

// More could overflow the count, and would take years.
constexpr std::size_t most_pieces = 11;
constexpr Technique quarter_turns_only{.half_turns = false, .spins = false};

// Nearly all the work is the last piece's, which is left to the batch wherever the stack is low enough.
std::int64_t ways_to_place(const Stack& stack, std::span<const Piece> pieces, StackBatch& last) {
  if (pieces.empty()) return 1;
  const Piece& piece = pieces.front();
  if (stack.height() >= Well::height && !stack.fits(Placement::of(piece))) return 0;
  const Placements placements(stack, piece, quarter_turns_only);
  if (pieces.size() == 1) return placements.count();
  const bool may_batch = pieces.size() == 2 && stack.height() <= StackBatch::most_rows;
  if (may_batch) last.start_from(stack);
  std::int64_t ways = 0;
  placements.for_each([&](const Placement& placement) {
    if (may_batch && placement.row() + placement.shape->height <= StackBatch::most_rows)
      return last.add(placement);
    Stack after = stack;
    after.lock(placement);
    ways += ways_to_place(after, pieces.subspan(1), last);
  });
  return ways;
}

std::string checked_pieces(const std::string& word) {
  std::string pieces = upper_case(word);
  if (const std::size_t at = pieces.find_first_not_of(kind_letters); at != std::string::npos) {
    throw InputError(
        english_only(format("PIECES: character {} is {}; it must be one of {}", at + 1,
                            in_quotes(utf8_of(code_points(word.substr(at)).substr(0, 1))), kind_letters)));
  }
  if (pieces.empty() || pieces.size() > most_pieces)
    throw InputError(
        english_only(format("PIECES: it has {} pieces; it must have 1 to {}", pieces.size(), most_pieces)));
  return pieces;
}

void run_perft(const ToolCall& call) {
  const std::string pieces = checked_pieces(call.words.at(0));
  const std::clock_t start = std::clock();
  const std::int64_t nodes = perft(pieces, call.progress);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  call.print(write_json([&](Fields& fields) {
    fields.show("nodes", nodes);
    fields.show("seconds", seconds);
  }));
}

}  // namespace

std::int64_t perft(std::string_view pieces, const std::function<void(double done)>& progress,
                   Vectors vectors) {
  std::vector<Piece> starts;
  for (const char letter : pieces) starts.push_back(Piece::appearing(kind_of(letter)).moved({0, 1}));
  if (starts.empty()) return 1;

  const Placements openings(Stack(), starts.front(), quarter_turns_only);
  StackBatch last(starts.back().kind, vectors);
  std::int64_t ways = 0;
  double done = 0;
  openings.for_each([&](const Placement& opening) {
    Stack stack;
    stack.lock(opening);
    ways += ways_to_place(stack, std::span(starts).subspan(1), last);
    if (progress) progress(++done / openings.count());
  });
  return ways + last.total();
}

Tool perft_tool() {
  return {.name = "perft",
          .help = "Count the ways to place some pieces of blocks, in order, in an empty well",
          .words = {{"PIECES", "Their letters, such as IOLJSZT"}},
          .run = run_perft};
}

}  // namespace quarters::blocks
