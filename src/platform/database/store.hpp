#pragma once

#include "boards/referee/referee.hpp"
#include "platform/database/connection.hpp"

namespace quarters::database {

// Links, boards and the gallery. Each call is one transaction, and throws a RefusalError or a Failure. A
// `sender` is the digest of a key, or empty for someone who has shown none. No `link` is filled in.
class Store {
 public:
  // `most_bytes` is for all that it keeps.
  Store(const Location& location, std::int64_t most_bytes) : database_(location), most_bytes_(most_bytes) {}

  // things.cpp
  void check_is_not_blocked(const std::string& sender);
  boards::Kept keep_link(const std::string& sender, const boards::Verdict& verdict);
  std::string text_of(const std::string& id);
  boards::Belongings belongings_of(const std::string& sender);
  // The operator is no sender, and may remove anything.
  void remove(const std::string& id, const std::optional<std::string>& sender);
  // The fingerprints of its runs stay.
  void remove_all_of(const std::string& sender);
  std::int64_t bytes();

  // entries.cpp
  boards::Placing enter(const std::string& sender, const boards::Verdict& verdict);
  boards::BoardPage page_of(const std::string& board, bool programs, const std::string& sender, int count,
                            const std::string& after);

  // gallery.cpp
  boards::Kept publish(const std::string& sender, const boards::Verdict& verdict);
  // The true setup of an item's board.
  std::string setup_of(const std::string& board);
  boards::GalleryPage search(const boards::Search& wanted, const std::string& sender);
  void count_play(const std::string& id, const std::string& visitor);

  // operating.cpp
  struct Listed {
    boards::Thing thing;
    std::string sender;
    std::vector<std::string> names;
    bool blocked = false;
  };
  // The newest first. `about` is empty for all, or an id, a sender, a name, a board or a game.
  std::vector<Listed> list(const std::string& about, int count);
  struct Key {
    std::string sender;
    std::int64_t things = 0;
    std::int64_t bytes = 0;
    bool blocked = false;
    std::vector<std::string> names;
  };
  // Those that take up most, first.
  std::vector<Key> keys(int count);
  // Whom a word may mean.
  struct Meanings {
    bool is_key = false;
    std::optional<std::string> owner_of_id;
    std::optional<std::string> owner_of_name;
  };
  Meanings meanings_of(const std::string& word, const std::string& id);
  // With the fingerprints of its runs, which others can then send. It returns how many things there were.
  std::size_t purge(const std::string& sender);
  void set_blocked(const std::string& sender, bool blocked);

 private:
  // What a thing takes beside its text.
  static constexpr std::int64_t bytes_of_rows = 512;
  static constexpr std::int64_t bytes_of_a_fingerprint = 128;

  struct Added {
    std::string id;
    std::int64_t arrival = 0;
  };

  // These are parts of a transaction.
  void admit(const std::string& sender);
  std::string claim_name(const std::string& sender, const std::string& name);
  void charge(const std::string& sender, std::int64_t things, std::int64_t bytes);
  Added add_thing(boards::Thing::Kind kind, const std::string& sender, const boards::Verdict& verdict);
  void drop_thing(const std::string& id);
  void drop_boards(const std::string& board);
  void claim_run(const std::string& sender, const boards::Verdict& verdict);
  std::size_t drop_all_of(const std::string& sender);
  std::vector<Listed> things_where(std::string_view where, const Values& values);
  std::vector<std::string> names_of(const std::string& sender);

  Connection database_;
  std::int64_t most_bytes_;
};

// A programs' board is kept under the name of its twin, with this after it.
inline constexpr std::string_view programs_suffix = "/programs";

// The text without the spaces round it. Throws unless it is one line that can be seen, of at most that
// length.
std::string checked_line(const std::string& text, std::size_t longest, boards::Refusal otherwise);

}  // namespace quarters::database
