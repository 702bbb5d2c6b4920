#include "rooms/room/hash_check.hpp"

#include <algorithm>

namespace quarters::rooms {
namespace {

constexpr double longest_poll_seconds = 3;
// Without a pace, one program may report a long way ahead of another.
constexpr std::size_t most_polls = 256;

}  // namespace

void HashCheck::take(int member, int tick, std::string hash, double now) {
  const auto excuse = excused_until_.find(member);
  if (tick <= judged_until_ || (excuse != excused_until_.end() && tick <= excuse->second)) return;
  if (polls_.size() == most_polls && !polls_.contains(tick)) return;
  polls_.try_emplace(tick, Poll{now}).first->second.hashes.emplace(member, std::move(hash));
}

void HashCheck::excuse(int member, int until) {
  excused_until_[member] = until;
  for (auto& poll : polls_) poll.second.hashes.erase(member);
}

std::vector<HashCheck::Dissent> HashCheck::judge(std::size_t players, double now) {
  std::vector<Dissent> dissents;
  while (!polls_.empty() && dissents.empty()) {
    const Poll& poll = polls_.begin()->second;
    if (poll.hashes.size() < players && now < poll.began + longest_poll_seconds) break;
    std::map<std::string, std::vector<int>> by_hash;
    for (const auto& report : poll.hashes) by_hash[report.second].push_back(report.first);
    std::vector<std::vector<int>> sides;
    sides.reserve(by_hash.size());
    for (auto& side : by_hash) sides.push_back(std::move(side.second));
    std::sort(sides.begin(), sides.end(), [](const auto& a, const auto& b) {
      return std::pair(b.size(), a.front()) < std::pair(a.size(), b.front());
    });
    judged_until_ = polls_.begin()->first;
    for (std::size_t side = 1; side < sides.size(); ++side) {
      for (const int member : sides[side])
        dissents.push_back({judged_until_, member, sides[0].front(), sides[0].size() > sides[1].size()});
    }
    polls_.erase(polls_.begin());
  }
  return dissents;
}

}  // namespace quarters::rooms
