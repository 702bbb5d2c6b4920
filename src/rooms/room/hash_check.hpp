#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace quarters::rooms {

// Compares the hashes that a game's players report. Members go by their ids.
class HashCheck {
 public:
  struct Dissent {
    int tick = 0;
    int member = 0;
    // One who has the commonest hash.
    int witness = 0;
    // More have that hash than any other, so the member's game is the one that is wrong.
    bool is_outvoted = false;
  };

  void take(int member, int tick, std::string hash, double now);
  // Judges the ticks that so many have reported, or that have waited long enough.
  std::vector<Dissent> judge(std::size_t players, double now);
  // Drops what the member has said, and passes over its hashes up to that tick.
  void excuse(int member, int until);

 private:
  struct Poll {
    double began = 0;
    std::map<int, std::string> hashes;
  };

  std::map<int, Poll> polls_;
  int judged_until_ = -1;
  std::map<int, int> excused_until_;
};

}  // namespace quarters::rooms
