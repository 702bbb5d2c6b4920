// What only the operator can ask.

#include "platform/database/likeness.hpp"
#include "platform/database/store.hpp"

namespace quarters::database {

std::optional<std::string> Store::sender_of(const std::string& about) {
  std::optional<std::string> sender;
  database_.read([&] {
    sender = database_.one<std::string>("SELECT sender FROM things WHERE id = ?", {about});
    if (!sender) sender = database_.one<std::string>("SELECT sender FROM senders WHERE sender = ?", {about});
    if (!sender)
      sender =
          database_.one<std::string>("SELECT sender FROM names WHERE likeness = ?", {likeness_of(about)});
  });
  return sender;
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
