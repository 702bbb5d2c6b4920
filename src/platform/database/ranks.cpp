#include "platform/database/ranks.hpp"

namespace quarters::database {
namespace {

constexpr std::int64_t tiers = 7;
constexpr std::int64_t bits_of_a_tier = 8;

}  // namespace

std::int64_t cost_of(std::int64_t score, bool timed) {
  return timed ? score : (std::int64_t{1} << 54) - score;
}

void tally(Connection& database, const std::string& board, std::int64_t cost, std::int64_t change) {
  for (std::int64_t tier = 0; tier < tiers; ++tier) {
    const std::int64_t bucket = cost >> (tier * bits_of_a_tier);
    const std::int64_t left = database.number(
        "INSERT INTO tallies VALUES (?, ?, ?, ?) ON CONFLICT (board, tier, bucket) "
        "DO UPDATE SET entries = tallies.entries + excluded.entries RETURNING entries",
        {board, tier, bucket, change});
    if (left == 0)
      database.run("DELETE FROM tallies WHERE board = ? AND tier = ? AND bucket = ?", {board, tier, bucket});
  }
}

std::int64_t rank_of(Connection& database, const std::string& board, std::int64_t cost) {
  std::string sql = "SELECT 1";
  Values values;
  for (std::int64_t tier = 0; tier < tiers; ++tier) {
    const std::int64_t bucket = cost >> (tier * bits_of_a_tier);
    sql +=
        " + (SELECT COALESCE(SUM(entries), 0) FROM tallies WHERE board = ? AND tier = ? AND bucket >= ? AND "
        "bucket < ?)";
    values.insert(values.end(), {board, tier, bucket >> bits_of_a_tier << bits_of_a_tier, bucket});
  }
  return database.number(sql, values);
}

std::int64_t entries_on(Connection& database, const std::string& board) {
  return database.number("SELECT SUM(entries) FROM tallies WHERE board = ? AND tier = ?", {board, tiers - 1});
}

}  // namespace quarters::database
