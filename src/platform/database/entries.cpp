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

// Its cost, arrival, score and moment, how many entries have that cost, and its id, sender and name.
using EntryRow = std::tuple<Number, Number, Number, Number, Number, Text, Text, Text>;

std::vector<EntryRow> entry_rows(Connection& database, const std::string& picked, const Values& values) {
  return database.rows<Number, Number, Number, Number, Number, Text, Text, Text>(
      format("SELECT cost, arrival, score, made, (SELECT tallies.entries FROM tallies WHERE "
             "tallies.board = picked.board AND tier = 0 AND bucket = picked.cost), id, sender, name "
             "FROM ({}) AS picked ORDER BY cost, arrival",
             picked),
      values);
}

// The rows must follow each other on their board. `rank` is the first one's.
std::vector<boards::Entry> ranked(const std::vector<EntryRow>& rows, Number rank, const std::string& sender) {
  std::vector<boards::Entry> entries;
  Number last_cost = -1;
  Number last_ties = 0;
  for (const auto& [cost, arrival, score, made, ties, id, owner, name] : rows) {
    if (std::exchange(last_cost, cost) != cost) rank += std::exchange(last_ties, ties);
    entries.push_back({rank, name, score, "", id, made, owner == sender});
  }
  return entries;
}

}  // namespace

// They stay when the run is beaten or taken back, since anyone may have a copy of it by then.
void Store::claim_run(const std::string& sender, const boards::Verdict& verdict) {
  if (verdict.fingerprints.empty()) return;
  Values values{sender};
  values.insert(values.end(), verdict.fingerprints.begin(), verdict.fingerprints.end());
  values.insert(values.end(), verdict.sought.begin(), verdict.sought.end());
  std::string marks = "?";
  for (std::size_t count = 2; count < values.size(); ++count) marks += ", ?";
  // The operator needs the key to free a run that was stolen.
  if (const auto owner = database_.one<std::string>(
          format("SELECT sender FROM runs WHERE sender <> ? AND fingerprint IN ({}) LIMIT 1", marks), values))
    throw boards::RefusalError(boards::Refusal::copied, "key " + *owner);

  std::int64_t added = 0;
  for (const std::string& fingerprint : verdict.fingerprints) {
    added += std::ssize(database_.rows<std::string>(
        "INSERT INTO runs VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING sender", {fingerprint, sender}));
  }
  charge(sender, 0, added * bytes_of_a_fingerprint);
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
    claim_run(sender, verdict);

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

boards::BoardPage Store::page_of(const std::string& board, bool programs, const std::string& sender,
                                 int count, const std::string& after) {
  const std::string stored = stored_board(board, programs);
  const std::array<std::int64_t, 2> start = place_after(after);
  const std::string later =
      "SELECT * FROM entries WHERE board = ? AND (cost, arrival) > (?, ?) ORDER BY cost, arrival LIMIT ?";
  const std::string earlier =
      "SELECT * FROM entries WHERE board = ? AND (cost, arrival) <= (?, ?) ORDER BY cost DESC, arrival DESC "
      "LIMIT ?";
  boards::BoardPage page;
  database_.read([&] {
    page = {.total = entries_on(database_, stored)};
    // One more than is wanted tells whether there is another page.
    std::vector<EntryRow> rows = entry_rows(database_, later, {stored, start[0], start[1], count + 1});
    if (std::ssize(rows) > count) {
      rows.pop_back();
      if (count > 0) page.next = format("{}-{}", std::get<0>(rows.back()), std::get<1>(rows.back()));
    }
    const auto first_rank = [&] { return rank_of(database_, stored, std::get<0>(rows.front())); };
    page.entries = ranked(rows, after.empty() || rows.empty() ? 1 : first_rank(), sender);

    for (const auto& [cost, arrival] : database_.rows<std::int64_t, std::int64_t>(
             "SELECT cost, arrival FROM entries WHERE sender = ? AND board = ?", {sender, stored})) {
      rows = entry_rows(
          database_,
          format("SELECT * FROM ({}) AS above UNION ALL SELECT * FROM ({}) AS below", earlier, later),
          {stored, cost, arrival, boards::neighbours + 1, stored, cost, arrival, boards::neighbours});
      page.around = ranked(rows, first_rank(), sender);
    }
  });
  return page;
}

}  // namespace quarters::database
