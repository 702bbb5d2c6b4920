#pragma once

#include "platform/database/connection.hpp"

// Counting the entries that are better than one would read up to a whole board. So each entry is tallied in
// seven tiers, by ever fewer leading bytes of its cost, and a rank is the sum of at most 255 tallies from
// each.
namespace quarters::database {

// Lower is better, and it fits in seven bytes.
std::int64_t cost_of(std::int64_t score, bool timed);

void tally(Connection& database, const std::string& board, std::int64_t cost, std::int64_t change);

std::int64_t rank_of(Connection& database, const std::string& board, std::int64_t cost);
std::int64_t entries_on(Connection& database, const std::string& board);

}  // namespace quarters::database
