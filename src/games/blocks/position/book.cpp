#include "games/blocks/position/book.hpp"

#include "core/error_rows.hpp"
#include "core/setup_file.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {
namespace {

FumenPage position_of(const Setup& setup) { return {setup.board, setup.queue, setup.hold, setup.name}; }

struct EditedPage {
  // From 1.
  std::size_t page = 0;
  Setup position;

  void describe(Fields& fields) {
    fields.required("page", page, between(1, 1e9));
    fields.object("position", [&] { describe_setup(fields, Sim::info, position); });
  }
};

struct BookFile {
  std::string fumen;
  Setup rules;
  std::vector<EditedPage> edited;

  void describe(Fields& fields) {
    int version = 1;
    describe_version(fields, "book", version, 1);
    fields.required("fumen", fumen);
    fields.object("rules", [&] { describe_setup(fields, Sim::info, rules); });
    fields.sparse("edited", edited);
  }
};

}  // namespace

bool Book::is_one(std::string_view text) {
  const std::size_t first_key = text.find('"');
  return first_key != std::string_view::npos && text.substr(first_key).starts_with("\"book\":");
}

void Book::take(std::string_view fumen, std::string_view source) {
  original_ = find_fumen(fumen, source);
  for (FumenPage& each : original_.pages) each.comment = position_name(each.comment);
  pages_ = original_.pages;
  try {
    page(0);
  } catch (const InputError& error) {
    throw error.inside(source);
  }
}

Book Book::of_fumen(std::string_view text, std::string_view source) {
  Book book;
  book.rules_ = blank_position();
  book.take(text, source);
  return book;
}

Book Book::read(std::string_view text, std::string_view source) {
  Book book;
  read_json(text, source, [&](Fields& fields) {
    BookFile file;
    file.describe(fields);
    book.rules_ = file.rules;
    book.take(file.fumen, "fumen");
    for (const EditedPage& edit : file.edited) {
      if (edit.page > book.size()) fields.fail_at("edited", errors::fumen_no_page(edit.page));
      book.pages_[edit.page - 1] = position_of(edit.position);
    }
  });
  return book;
}

std::string Book::text() const {
  BookFile file{.fumen = original_.text, .rules = rules_};
  // Each page has its own position. A puzzle must have a queue all the same.
  file.rules.queue = file.rules.mode == Mode::puzzle ? "I" : "";
  file.rules.board.clear();
  file.rules.hold.reset();
  file.rules.name.clear();
  make_sound(file.rules);
  for (std::size_t index = 0; index < size(); ++index) {
    if (pages_[index] == original_.pages[index]) continue;
    file.edited.push_back({index + 1, blank_position()});
    take_page(file.edited.back().position, pages_, index);
  }
  return to_json(file, JsonLayout::rows);
}

Setup Book::page(std::size_t index) const {
  Setup setup = rules_;
  take_page(setup, pages_, index);
  return setup;
}

void Book::set_page(std::size_t index, const Setup& setup) {
  pages_[index] = position_of(setup);
  rules_ = setup;
}

}  // namespace quarters::blocks
