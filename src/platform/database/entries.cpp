// The boards.

#include <charconv>

#include "core/format.hpp"
#include "core/text.hpp"
#include "platform/database/ranks.hpp"
#include "platform/database/store.hpp"
#include "runner/calendar.hpp"

namespace quarters::database {
namespace {

std::string stored_board(const std::string& board, bool programs) {
  return programs ? board + std::string(programs_suffix) : board;
}

// "cost-arrival": where the page before ended. It holds even if that entry has gone.
std::array<std::int64_t, 2> place_after(const std::string& after) {
  std::array<std::int64_t, 2> place{-1, -1};
  if (after.empty()) return place;
  const std::vector<std::string_view> parts = split_at(after, '-');
  for (std::size_t index = 0; index < parts.size() && parts.size() == place.size(); ++index)
    std::from_chars(parts[index].data(), parts[index].data() + parts[index].size(), place[index]);
  if (after != format("{}-{}", place[0], place[1]))
    throw boards::RefusalError(boards::Refusal::bad_request, "after: expected the `next` of a page");
  return place;
}

}  // namespace

// They stay when the run is beaten or taken back, since anyone may have a copy of it by then.
void Store::claim_run(const std::string& sender, const std::vector<std::string>& fingerprints) {
  bool is_new = false;
  for (const std::string& fingerprint : fingerprints) {
    const auto owner =
        database_.one<std::string>("SELECT sender FROM runs WHERE fingerprint = ?", {fingerprint});
    if (owner && *owner != sender) throw boards::RefusalError(boards::Refusal::copied);
    if (!owner) database_.run("INSERT INTO runs VALUES (?, ?)", {fingerprint, sender});
    is_new = is_new || !owner;
  }
  if (is_new) charge(sender, 0, bytes_of_rows);
}

boards::Placing Store::enter(const std::string& sender, const boards::Verdict& verdict) {
  const std::string board = stored_board(verdict.board, verdict.programs);
  boards::Placing placing;
  database_.write([&] {
    admit(sender);
    // Its item may have gone while the run was checked.
    if (verdict.is_of_gallery &&
        !database_.one<std::string>("SELECT id FROM items WHERE fingerprint = ?", {verdict.board}))
      throw boards::RefusalError(boards::Refusal::no_board);
    const std::string name = claim_name(sender, verdict.name);
    claim_run(sender, verdict.fingerprints);

    placing = {.best = verdict.score,
               .score = verdict.score,
               .improved = true,
               .board = verdict.board,
               .programs = verdict.programs};
    const std::int64_t cost = cost_of(verdict.score, verdict.timed);
    for (const auto& [id, old_cost, old_score] : database_.rows<std::string, std::int64_t, std::int64_t>(
             "UPDATE entries SET name = ? WHERE sender = ? AND board = ? RETURNING id, cost, score",
             {name, sender, board})) {
      placing.improved = cost < old_cost;
      placing.id = id;
      if (!placing.improved) placing.best = old_score;
    }
    if (placing.improved) {
      drop_thing(placing.id);
      const Added added = add_thing(boards::Thing::Kind::entry, sender, verdict);
      database_.run(
          "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
          {board, cost, added.arrival, added.id, sender, name, verdict.score, seconds_since_1970()});
      tally(database_, board, cost, 1);
      placing.id = added.id;
    }
    placing.rank = rank_of(database_, board, cost_of(placing.best, verdict.timed));
    placing.total = entries_on(database_, board);
  });
  return placing;
}

// The entries that `where` picks must follow each other on the board.
std::vector<boards::Entry> Store::ranked(const std::string& board, const std::string& sender,
                                         std::string_view where, Values values) {
  values.insert(values.begin(), board);
  using Text = std::string;
  using Number = std::int64_t;
  const auto rows = database_.rows<Number, Text, Text, Text, Number, Number, Number>(
      format("SELECT cost, id, sender, name, score, made, (SELECT tallies.entries FROM tallies WHERE "
             "tallies.board = picked.board AND tier = 0 AND bucket = picked.cost) "
             "FROM (SELECT * FROM entries WHERE board = ? AND {}) AS picked ORDER BY cost, arrival",
             where),
      values);
  std::vector<boards::Entry> entries;
  std::int64_t rank = rows.empty() ? 0 : rank_of(database_, board, std::get<0>(rows.front()));
  std::int64_t last_cost = -1;
  std::int64_t last_ties = 0;
  for (const auto& [cost, id, owner, name, score, made, ties] : rows) {
    if (std::exchange(last_cost, cost) != cost) rank += std::exchange(last_ties, ties);
    entries.push_back({rank, name, score, "", id, made, owner == sender});
  }
  return entries;
}

boards::BoardPage Store::page_of(const std::string& board, bool programs, const std::string& sender,
                                 int count, const std::string& after) {
  const std::string stored = stored_board(board, programs);
  const std::array<std::int64_t, 2> start = place_after(after);
  constexpr std::string_view later = "(cost, arrival) > (?, ?) ORDER BY cost, arrival LIMIT ?";
  constexpr std::string_view earlier = "(cost, arrival) <= (?, ?) ORDER BY cost DESC, arrival DESC LIMIT ?";
  boards::BoardPage page;
  database_.read([&] {
    page = {.entries = ranked(stored, sender, later, {start[0], start[1], count + 1}),
            .total = entries_on(database_, stored)};
    if (std::ssize(page.entries) > count) {
      page.entries.pop_back();
      if (count > 0) {
        page.next = database_
                        .one<std::string>("SELECT cost || '-' || arrival FROM entries WHERE id = ?",
                                          {page.entries.back().id})
                        .value_or("");
      }
    }
    for (const auto& [cost, arrival] : database_.rows<std::int64_t, std::int64_t>(
             "SELECT cost, arrival FROM entries WHERE sender = ? AND board = ?", {sender, stored})) {
      page.around = ranked(stored, sender, earlier, {cost, arrival, boards::neighbours + 1});
      for (boards::Entry& entry : ranked(stored, sender, later, {cost, arrival, boards::neighbours}))
        page.around.push_back(std::move(entry));
    }
  });
  return page;
}

}  // namespace quarters::database
