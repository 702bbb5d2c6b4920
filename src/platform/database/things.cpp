// What links, entries and items have in common: who sent them, what they take up, and taking them back.

#include "boards/protocol/short_link.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "platform/database/likeness.hpp"
#include "platform/database/ranks.hpp"
#include "platform/database/secrets.hpp"
#include "platform/database/store.hpp"
#include "runner/calendar.hpp"

namespace quarters::database {

using boards::Refusal;
using boards::RefusalError;
using boards::Thing;

std::string checked_line(const std::string& text, std::size_t longest, Refusal otherwise) {
  std::string line = plain_line(text, longest);
  if (line != trimmed(text) || likeness_of(line).empty()) throw RefusalError(otherwise);
  return line;
}

void Store::check_is_not_blocked(const std::string& sender) {
  if (database_.number("SELECT blocked FROM senders WHERE sender = ?", {sender}) != 0)
    throw RefusalError(Refusal::blocked);
}

void Store::admit(const std::string& sender) {
  check_is_not_blocked(sender);
  database_.run("INSERT INTO senders VALUES (?, 0, 0, 0) ON CONFLICT DO NOTHING", {sender});
}

std::vector<std::string> Store::names_of(const std::string& sender) {
  std::vector<std::string> names;
  for (auto& [name] :
       database_.rows<std::string>("SELECT name FROM names WHERE sender = ? ORDER BY name", {sender}))
    names.push_back(std::move(name));
  return names;
}

std::string Store::claim_name(const std::string& sender, const std::string& name) {
  std::string line = checked_line(name, boards::longest_name, Refusal::bad_name);
  const std::string likeness = likeness_of(line);
  const auto owner = database_.one<std::string>("SELECT sender FROM names WHERE likeness = ?", {likeness});
  if (owner && *owner != sender) throw RefusalError(Refusal::name_taken);
  if (owner) return line;
  if (std::ssize(names_of(sender)) >= boards::names_of_a_key) throw RefusalError(Refusal::too_many_names);
  database_.run("INSERT INTO names VALUES (?, ?, ?)", {likeness, sender, line});
  return line;
}

void Store::charge(const std::string& sender, std::int64_t things, std::int64_t bytes) {
  const auto [own_things, own_bytes] = database_
                                           .rows<std::int64_t, std::int64_t>(
                                               "UPDATE senders SET things = things + ?, bytes = bytes + ? "
                                               "WHERE sender = ? RETURNING things, bytes",
                                               {things, bytes, sender})
                                           .at(0);
  const std::int64_t all_bytes =
      database_.number("UPDATE quarters SET bytes = bytes + ? RETURNING bytes", {bytes});
  if (bytes <= 0) return;
  if (own_things > boards::things_of_a_key || own_bytes > static_cast<std::int64_t>(boards::bytes_of_a_key))
    throw RefusalError(Refusal::key_full);
  if (all_bytes > most_bytes_) throw RefusalError(Refusal::server_full);
}

Store::Added Store::add_thing(Thing::Kind kind, const std::string& sender, const boards::Verdict& verdict) {
  charge(sender, 1, std::ssize(verdict.text) + bytes_of_rows);
  Added added{random_letters(boards::id_letters),
              database_.number("UPDATE quarters SET arrivals = arrivals + 1 RETURNING arrivals")};
  database_.run("INSERT INTO things VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {added.id, std::string(name_of(kind)), sender, verdict.game, verdict.title, verdict.board,
                 digest_of(verdict.text), std::ssize(verdict.text), seconds_since_1970(), added.arrival});
  database_.run("INSERT INTO bodies VALUES (?, ?)", {added.id, verdict.text});
  return added;
}

void Store::drop_thing(const std::string& id) {
  const auto dropped = database_.rows<std::string, std::string, std::string, std::int64_t>(
      "DELETE FROM things WHERE id = ? RETURNING kind, sender, board, bytes", {id});
  for (const auto& [kind, sender, board, size] : dropped) {
    charge(sender, -1, -size - bytes_of_rows);
    database_.run("DELETE FROM bodies WHERE id = ?", {id});
    for (const auto& [on_board, cost] : database_.rows<std::string, std::int64_t>(
             "DELETE FROM entries WHERE id = ? RETURNING board, cost", {id}))
      tally(database_, on_board, cost, -1);
    if (kind != name_of(Thing::Kind::item)) continue;
    database_.run("DELETE FROM items WHERE id = ?", {id});
    // Each replay on its boards holds the level too.
    drop_boards(board);
  }
}

// All at once, since every other writer waits.
void Store::drop_boards(const std::string& board) {
  const Values twins{board, board + std::string(programs_suffix)};
  const std::string entered = "id IN (SELECT id FROM entries WHERE board IN (?, ?))";
  const std::string size = format("SUM(things.bytes + {})", bytes_of_rows);
  for (const std::string& statement :
       {format("UPDATE senders SET things = things - gone.how_many, bytes = bytes - gone.how_large FROM "
               "(SELECT sender, "
               "COUNT(*) AS how_many, {} AS how_large FROM things WHERE {} GROUP BY sender) AS gone "
               "WHERE senders.sender = gone.sender",
               size, entered),
        format("UPDATE quarters SET bytes = bytes - (SELECT COALESCE({}, 0) FROM things WHERE {})", size,
               entered),
        "DELETE FROM bodies WHERE " + entered, "DELETE FROM things WHERE " + entered})
    database_.run(statement, twins);
  database_.run("DELETE FROM entries WHERE board IN (?, ?)", twins);
  database_.run("DELETE FROM tallies WHERE board IN (?, ?)", twins);
}

boards::Kept Store::keep_link(const std::string& sender, const boards::Verdict& verdict) {
  boards::Kept kept;
  database_.write([&] {
    admit(sender);
    const auto same =
        database_.one<std::string>("SELECT id FROM things WHERE sender = ? AND digest = ? AND kind = 'link'",
                                   {sender, digest_of(verdict.text)});
    kept.id = same ? *same : add_thing(Thing::Kind::link, sender, verdict).id;
  });
  return kept;
}

std::string Store::text_of(const std::string& id) {
  std::optional<std::string> text;
  database_.read([&] { text = database_.one<std::string>("SELECT body FROM bodies WHERE id = ?", {id}); });
  if (!text) throw RefusalError(Refusal::not_found);
  return std::move(*text);
}

std::vector<Store::Listed> Store::things_where(std::string_view where, const Values& values) {
  const auto rows = database_.rows<Text, Text, Text, Text, Text, Text, Number, Number, Text, Number>(
      "SELECT things.id, kind, things.sender, game, title, things.board, bytes, things.made, entries.board, "
      "score "
      "FROM things LEFT JOIN entries ON entries.id = things.id " +
          std::string(where),
      values);
  std::vector<Listed> found;
  for (const auto& [id, kind, sender, game, title, board, size, made, on_board, score] : rows) {
    const auto which = static_cast<Thing::Kind>(find_name(boards::names_of(Thing::Kind{}), kind).value_or(0));
    found.push_back(
        {{which, id, "", game, title, board, on_board.ends_with(programs_suffix), score, size, made},
         sender});
  }
  return found;
}

boards::Belongings Store::belongings_of(const std::string& sender) {
  boards::Belongings own;
  database_.read([&] {
    own.names = names_of(sender);
    for (Listed& listed : things_where("WHERE things.sender = ? ORDER BY things.arrival DESC", {sender}))
      own.things.push_back(std::move(listed.thing));
  });
  return own;
}

void Store::remove(const std::string& id, const std::optional<std::string>& sender) {
  database_.write([&] {
    const auto owner = database_.one<std::string>("SELECT sender FROM things WHERE id = ?", {id});
    if (!owner) throw RefusalError(Refusal::not_found);
    if (sender && owner != sender) throw RefusalError(Refusal::not_yours);
    drop_thing(id);
  });
}

std::size_t Store::drop_all_of(const std::string& sender) {
  const auto things = database_.rows<std::string>("SELECT id FROM things WHERE sender = ?", {sender});
  for (const auto& [id] : things) drop_thing(id);
  database_.run("DELETE FROM names WHERE sender = ?", {sender});
  return things.size();
}

void Store::remove_all_of(const std::string& sender) {
  database_.write([&] { drop_all_of(sender); });
}

std::int64_t Store::bytes() { return database_.number("SELECT bytes FROM quarters"); }

}  // namespace quarters::database
