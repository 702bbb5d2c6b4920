#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace quarters::boards {

// Each is the hash of a stretch of a run that no two players make alike by chance.
struct Fingerprints {
  // A few, from all over the run, for the server to keep.
  std::vector<std::string> kept;
  // More, since a copy that is longer or shorter would not pick the same few.
  std::vector<std::string> sought;
};

// What a player did, move by move. docs/algorithms/copies.md gives the reasons for its numbers.
class Trail {
 public:
  // Someone who has played alike so far makes the same move at most once in 2 to the power of `place`, and
  // then at the same tick at most once in 2 to the power of `timing`.
  struct Bits {
    int place = 0;
    int timing = 0;
  };

  // `delay` is the ticks since the move before, so that a pause changes only one move.
  void add(std::initializer_list<std::int64_t> place, int delay, Bits bits);
  std::size_t size() const { return timed_.hashes.size(); }

  // `course` tells what the moves were made on. A run too short to be told from another's has none.
  Fingerprints fingerprints(const std::string& course) const;

 private:
  struct Moves {
    std::vector<std::uint64_t> hashes;
    std::vector<int> bits;

    // The hash of the shortest stretch of that many bits from each move that has any, in order.
    std::vector<std::uint64_t> stretches(int least_bits, std::uint64_t course) const;
  };

  Moves timed_;
  // These still match in a copy that has been sped up.
  Moves untimed_;
};

}  // namespace quarters::boards
