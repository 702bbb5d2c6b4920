// What only the operator can ask.

#include "platform/database/likeness.hpp"
#include "platform/database/store.hpp"

namespace quarters::database {

Store::Meanings Store::meanings_of(const std::string& word, const std::string& id) {
  Meanings meanings;
  database_.read([&] {
    meanings = {
        database_.one<std::string>("SELECT sender FROM senders WHERE sender = ?", {word}).has_value(),
        database_.one<std::string>("SELECT sender FROM things WHERE id = ?", {id}),
        database_.one<std::string>("SELECT sender FROM names WHERE likeness = ?", {likeness_of(word)})};
  });
  return meanings;
}

std::vector<Store::Key> Store::keys(int count) {
  std::vector<Key> found;
  database_.read([&] {
    for (const auto& [sender, things, size, blocked] : database_.rows<Text, Number, Number, Number>(
             "SELECT sender, things, bytes, blocked FROM senders WHERE bytes > 0 OR blocked <> 0 "
             "ORDER BY bytes DESC, sender LIMIT ?",
             {count}))
      found.push_back({sender, things, size, blocked != 0, names_of(sender)});
  });
  return found;
}

std::size_t Store::purge(const std::string& sender) {
  std::size_t count = 0;
  database_.write([&] {
    count = drop_all_of(sender);
    database_.run("DELETE FROM runs WHERE sender = ?", {sender});
    charge(sender, 0, -database_.number("SELECT bytes FROM senders WHERE sender = ?", {sender}));
  });
  return count;
}

std::vector<Store::Listed> Store::list(const std::string& about, int count) {
  std::vector<Listed> found;
  database_.read([&] {
    const std::string newest = "ORDER BY things.arrival DESC LIMIT ?";
    found = about.empty()
                ? things_where(newest, {count})
                : things_where(
                      "WHERE ? IN (things.id, things.sender, things.board, game) OR things.sender IN "
                      "(SELECT sender FROM names WHERE likeness = ?) " +
                          newest,
                      {about, likeness_of(about), count});
    for (Listed& listed : found) {
      listed.names = names_of(listed.sender);
      listed.blocked = database_.number("SELECT blocked FROM senders WHERE sender = ?", {listed.sender}) != 0;
    }
  });
  return found;
}

void Store::set_blocked(const std::string& sender, bool blocked) {
  database_.write([&] {
    database_.run("UPDATE senders SET blocked = ? WHERE sender = ?", {blocked ? 1 : 0, sender});
  });
}

}  // namespace quarters::database
