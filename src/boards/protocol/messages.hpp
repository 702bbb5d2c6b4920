#pragma once

#include <string>
#include <vector>

#include "boards/protocol/limits.hpp"
#include "boards/protocol/refusal.hpp"
#include "core/json.hpp"

// The bodies of requests and answers. A setup or a replay travels as the text of a link ("#1.…"), which
// `open_run` takes; a request may also hold it as JSON. Moments are seconds since 1970.
namespace quarters::boards {

struct Share {
  std::string text;

  void describe(Fields& fields);
};

struct Submission {
  std::string name;
  std::string replay;
  // A replay that bears a program's mark goes to the programs' board without it.
  bool program = false;

  void describe(Fields& fields);
};

struct Publication {
  std::string name;
  std::string title;
  std::string setup;
  // One that wins it, unless it is of outpost. It is only checked, and not kept.
  std::string replay;

  void describe(Fields& fields);
};

// The answer to a `Share` or a `Publication`.
struct Kept {
  std::string id;
  std::string link;
  // A gallery item's, if it has one.
  std::string board;

  void describe(Fields& fields);
};

// What a short link stands for.
struct Linked {
  std::string text;

  void describe(Fields& fields);
};

// The answer to a `Submission`.
struct Placing {
  // That of the key's best on the board, which may be an earlier run.
  std::int64_t rank = 0;
  std::int64_t best = 0;
  // This run's.
  std::int64_t score = 0;
  bool improved = false;
  std::string board;
  bool programs = false;
  // How many entries the board has.
  std::int64_t total = 0;
  // The entry's id, and its short link.
  std::string id;
  std::string link;

  void describe(Fields& fields);
};

struct Entry {
  // One more than the number of better entries, so equal scores share it. The earlier is listed first.
  std::int64_t rank = 0;
  std::string name;
  std::int64_t score = 0;
  // Of its replay.
  std::string link;
  std::string id;
  std::int64_t when = 0;
  // It was sent with the key that asks.
  bool own = false;

  void describe(Fields& fields);
};

struct BoardPage {
  // Best first.
  std::vector<Entry> entries;
  std::int64_t total = 0;
  // The entry of the key that asks, among its neighbours. It is empty if there is none.
  std::vector<Entry> around;
  // What to ask with for the next page. It is empty on the last.
  std::string next;

  void describe(Fields& fields);
};

struct Item {
  std::string id;
  std::string link;
  std::string game;
  std::string title;
  // Its maker's.
  std::string name;
  // The player's copy draws the picture from this.
  std::string setup;
  // Empty for a map that is not for one person.
  std::string board;
  std::int64_t plays = 0;
  std::int64_t when = 0;
  bool own = false;

  void describe(Fields& fields);
};

enum class Order { newest, plays };
Names names_of(Order tag);

struct Search {
  // Empty for all.
  std::string game;
  // Each must be in the title or the maker's name, in any case.
  std::string words;
  Order order = Order::newest;
  int from = 0;
  int count = items_on_a_page;
};

struct GalleryPage {
  std::vector<Item> items;
  // How many match.
  std::int64_t total = 0;

  void describe(Fields& fields);
};

// Something that a key has sent.
struct Thing {
  enum class Kind { link, entry, item };

  Kind kind = Kind::link;
  std::string id;
  std::string link;
  std::string game;
  // An item's, or the name in a link's setup.
  std::string title;
  std::string board;
  // An entry's.
  bool programs = false;
  std::int64_t score = 0;
  std::int64_t bytes = 0;
  std::int64_t when = 0;

  void describe(Fields& fields);
};
Names names_of(Thing::Kind tag);

struct Belongings {
  std::vector<std::string> names;
  // The newest first.
  std::vector<Thing> things;

  void describe(Fields& fields);
};

// The answer to a request that has nothing to tell.
struct Done {
  void describe(Fields& /*fields*/) {}
};

// The body of an answer that refuses.
std::string refusal_json(const RefusalError& refused);

// Reads an answer, and passes over keys that a later server has added. Throws a `RefusalError` for a refusal
// that this copy knows, and otherwise an InputError.
void read_answer(unsigned status, std::string_view body, const Members& members);

template <class Answer>
Answer answer_in(unsigned status, std::string_view body) {
  Answer answer;
  read_answer(status, body, [&](Fields& fields) { answer.describe(fields); });
  return answer;
}

}  // namespace quarters::boards
