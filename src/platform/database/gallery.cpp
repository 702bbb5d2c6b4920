// The gallery.

#include "core/format.hpp"
#include "core/text.hpp"
#include "platform/database/likeness.hpp"
#include "platform/database/secrets.hpp"
#include "platform/database/store.hpp"
#include "runner/calendar.hpp"

namespace quarters::database {
namespace {

constexpr std::size_t most_words = 8;

std::string pattern_holding(std::string_view word) {
  std::string pattern = "%";
  for (const char letter : word) {
    if (letter == '%' || letter == '_' || letter == '!') pattern += '!';
    pattern += letter;
  }
  return pattern + '%';
}

}  // namespace

boards::Kept Store::publish(const std::string& sender, const boards::Verdict& verdict) {
  boards::Verdict item = verdict;
  item.title = checked_line(verdict.title, boards::longest_title, boards::Refusal::bad_title);
  boards::Kept kept{.board = item.board};
  database_.write([&] {
    admit(sender);
    const std::string name = claim_name(sender, item.name);
    const std::string words = folded(item.title + " " + name);
    const auto same = database_.rows<std::string, std::string, std::int64_t>(
        "SELECT items.id, sender, bytes FROM items JOIN things ON things.id = items.id WHERE fingerprint = ?",
        {item.fingerprints.at(0)});
    if (same.empty()) {
      const Added added = add_thing(boards::Thing::Kind::item, sender, item);
      database_.run("INSERT INTO items VALUES (?, ?, ?, ?, ?, 0, ?)",
                    {added.id, item.fingerprints.at(0), name, words, item.game, added.arrival});
      kept.id = added.id;
      return;
    }
    // It plays as before, so its link, plays and boards stay.
    const auto& [id, owner, old_size] = same.front();
    if (owner != sender) throw boards::RefusalError(boards::Refusal::published);
    charge(sender, 0, std::ssize(item.text) - old_size);
    database_.run("UPDATE things SET title = ?, bytes = ?, digest = ? WHERE id = ?",
                  {item.title, std::ssize(item.text), digest_of(item.text), id});
    database_.run("UPDATE bodies SET body = ? WHERE id = ?", {item.text, id});
    database_.run("UPDATE items SET name = ?, words = ? WHERE id = ?", {name, words, id});
    kept.id = id;
  });
  return kept;
}

std::string Store::setup_of(const std::string& board) {
  std::optional<std::string> setup;
  database_.read([&] {
    setup = database_.one<std::string>(
        "SELECT body FROM items JOIN bodies ON bodies.id = items.id WHERE fingerprint = ?", {board});
  });
  if (!setup) throw boards::RefusalError(boards::Refusal::no_board);
  return std::move(*setup);
}

boards::GalleryPage Store::search(const boards::Search& wanted, const std::string& sender) {
  std::string where = wanted.game.empty() ? "1 = 1" : "game = ?";
  Values values;
  if (!wanted.game.empty()) values.emplace_back(wanted.game);
  const std::string phrase = folded(wanted.words);
  std::vector<std::string_view> words = split_words(phrase);
  words.resize(std::min(words.size(), most_words));
  for (const std::string_view word : words) {
    where += " AND words LIKE ? ESCAPE '!'";
    values.emplace_back(pattern_holding(word));
  }
  const std::string_view order = wanted.order == boards::Order::plays ? "plays DESC, " : "";

  boards::GalleryPage page;
  database_.read([&] {
    page = {.total = database_.number("SELECT COUNT(*) FROM items WHERE " + where, values)};
    const auto rows = database_.rows<Text, Text, Text, Text, Text, Text, Number, Number, Text>(
        format("SELECT picked.id, picked.game, title, name, body, board, plays, made, sender "
               "FROM (SELECT * FROM items WHERE {0} ORDER BY {1}arrival DESC LIMIT {2} OFFSET {3}) AS picked "
               "JOIN things ON things.id = picked.id JOIN bodies ON bodies.id = picked.id "
               "ORDER BY {1}picked.arrival DESC",
               where, order, wanted.count, wanted.from),
        values);
    for (const auto& [id, game, title, name, setup, board, plays, made, owner] : rows)
      page.items.push_back({id, "", game, title, name, setup, board, plays, made, owner == sender});
  });
  return page;
}

// A visit is a salted digest, and is forgotten with its salt at the first play of a later day.
void Store::count_play(const std::string& id, const std::string& visitor) {
  const std::string today = day_of(seconds_since_1970());
  database_.write([&] {
    if (!database_.one<std::string>("SELECT id FROM items WHERE id = ?", {id}))
      throw boards::RefusalError(boards::Refusal::not_found);
    if (database_.one<std::string>("SELECT day FROM quarters") < today) {
      database_.run("UPDATE quarters SET day = ?, salt = ?", {today, random_letters(22)});
      database_.run("DELETE FROM plays");
    }
    const std::string salt = database_.one<std::string>("SELECT salt FROM quarters").value_or("");
    if (database_.one<std::string>("INSERT INTO plays VALUES (?) ON CONFLICT DO NOTHING RETURNING visit",
                                   {digest_of(salt + id + visitor)}))
      database_.run("UPDATE items SET plays = plays + 1 WHERE id = ?", {id});
  });
}

}  // namespace quarters::database
