#include "boards/referee/trail.hpp"

#include <span>

#include "core/format.hpp"
#include "core/hash.hpp"

namespace quarters::boards {
namespace {

template <class Number>
std::uint64_t hash_of_numbers(std::span<const Number> numbers) {
  return hash_bytes({reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()});
}

}  // namespace

void Trail::add(std::initializer_list<std::int64_t> move) {
  moves_.push_back(hash_of_numbers<std::int64_t>(move));
}

std::vector<std::string> Trail::fingerprints(const std::string& course, std::int64_t score) const {
  std::vector<std::string> prints;
  const auto add_print = [&](std::size_t first, std::size_t count, const std::string& condition) {
    const std::uint64_t moves = hash_of_numbers(std::span(moves_).subspan(first, count));
    prints.push_back(hash_text(hash_bytes(format("{} {} {}", course, condition, moves))));
  };
  // A longer end adds nothing to the first, and idle commands at the end add nothing to the second.
  if (commanded_ > 0 || scored_ == 0) add_print(0, commanded_, "");
  if (scored_ > 0 && scored_ != commanded_) add_print(0, scored_, "");

  // No two players make so many moves alike and end on one score, so a change here and there hides no copy.
  constexpr std::size_t parts = 3;
  constexpr std::size_t fewest_moves = 30;
  const std::size_t length = scored_ / parts;
  for (std::size_t part = 0; part < parts && length >= fewest_moves; ++part)
    add_print(part * length, length, format("{} {}", part, score));
  return prints;
}

}  // namespace quarters::boards
