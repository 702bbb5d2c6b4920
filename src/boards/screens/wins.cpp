#include "boards/screens/wins.hpp"

#include "boards/protocol/contest.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "runner/library.hpp"

namespace quarters::boards {
namespace {

std::string folder_of_wins(const Run& run) { return format("replays/{}/won/", run.info().name); }

// A file's name is this and then the contest, which a new name for the level leaves as it is.
std::string start_of_win_file(const Run& run) {
  return folder_of_wins(run) + hash_text(hash_bytes(name_in_setup(run.setup_text())));
}

std::string end_of_win_file(const Run& run) { return format("-{}.json", run.contest()); }

}  // namespace

std::string name_in_setup(std::string_view setup) {
  std::string name;
  peek_at(setup, [&](Fields& fields) { fields.optional("name", name); });
  return name;
}

bool is_win_for_gallery(const Run& run) {
  return run.result().status == Status::won && needs_a_win(run) && suits_gallery(run);
}

bool keep_win(host::Storage& storage, const Run& run) {
  const std::string start = start_of_win_file(run);
  const std::string file = start + end_of_win_file(run);
  if (!storage.write(file, run.replay() + "\n")) return false;
  for (const std::string& other : storage.list(folder_of_wins(run))) {
    if (other.starts_with(start) && other != file) storage.remove(other);
  }
  return true;
}

Win win_of(host::Storage& storage, const Run& level) {
  const std::string start = start_of_win_file(level);
  const std::string end = end_of_win_file(level);
  bool was_won = false;
  for (const std::string& file : storage.list(folder_of_wins(level))) {
    if (file.ends_with(end)) return {storage.read(file).value_or("")};
    was_won = was_won || file.starts_with(start);
  }
  const Library library(storage, level.info().name);
  const std::string best = library.name_on(Shelf::best, level.contest());
  if (library.card(best).status == Status::won) return {library.replay(best).value_or("")};
  return {.is_outdated = was_won};
}

}  // namespace quarters::boards
