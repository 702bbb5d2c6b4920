#include "games/blocks/editor/draft.hpp"

#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {
namespace {

std::optional<Book> book_in(const host::File& file) {
  if (is_fumen(file.bytes)) return Book::of_fumen(file.bytes, file.name);
  return Book::is_one(file.bytes) ? std::optional(Book::read(file.bytes, file.name)) : std::nullopt;
}

// What classic rules or another mode may leave out.
Members hidden_fields(Setup& setup) {
  return [&setup](Fields& fields) {
    fields.sparse("hold", setup.hold);
    fields.sparse("goal", setup.goal);
    fields.optional("seats", setup.seats, between(0, strongest).sized(2, most_boards));
    fields.optional("rounds", setup.rounds, between(1, most_rounds));
    if (fields.reading() && !fields.has("custom")) return;
    fields.object("custom", [&] {
      for (const Setting each : all_settings) {
        std::optional<int>& chosen = setup.custom[static_cast<std::size_t>(each)];
        if (fields.reading() ? !fields.has(name_of(each)) : !chosen) continue;
        int value = chosen.value_or(0);
        describe_setting(fields, each, value);
        chosen = value;
      }
    });
  };
}

std::string first_page_of(const Book& book) {
  Setup setup = book.page(0);
  make_sound(setup);
  return write_setup<Sim>(setup);
}

}  // namespace

std::optional<std::string> imported_position(const host::File& file) {
  const std::optional<Book> book = book_in(file);
  return book ? std::optional(first_page_of(*book)) : std::nullopt;
}

PositionDraft::Version::Version(Setup all, std::size_t index) : wanted(std::move(all)), page(index) {
  if (wanted.mode == Mode::puzzle && wanted.goal == Goal{}) wanted.goal.empty = true;
  setup = wanted;
  make_sound(setup);
}

void PositionDraft::commit() {
  now_.wanted.board = now_.setup.board;
  if (now_ == settled_) return;
  // An edited position is no longer that day's challenge.
  now_.wanted.daily = now_.setup.daily = "";
  history.record(
      {[this, before = settled_] { settle_on(before); }, [this, after = now_] { settle_on(after); }});
  settle_on(now_);
}

void PositionDraft::settle_on(const Version& version) {
  now_ = settled_ = version;
  if (book_) book_->set_page(now_.page, now_.wanted);
  on_change();
}

void PositionDraft::change(const std::function<void(Setup&)>& edit) {
  cancel();
  Setup changed = now_.wanted;
  edit(changed);
  now_ = {std::move(changed), now_.page};
  commit();
}

void PositionDraft::turn_to(std::size_t page) {
  cancel();
  if (book_) now_ = {book_->page(page), page};
  commit();
}

void PositionDraft::start_on(std::size_t page) {
  if (book_ && page < pages()) now_ = settled_ = {book_->page(page), page};
}

std::string PositionDraft::hidden() const {
  Setup wanted = settled_.wanted;
  Setup shown = settled_.setup;
  const std::string all = write_json(hidden_fields(wanted));
  return all == write_json(hidden_fields(shown)) ? "" : all;
}

void PositionDraft::take_hidden(std::string_view text) {
  Setup wanted = settled_.wanted;
  wanted.goal = {};
  read_json(text, "hidden", hidden_fields(wanted));
  now_ = settled_ = {std::move(wanted), settled_.page};
  if (book_) book_->set_page(now_.page, now_.wanted);
}

void PositionDraft::rename(const std::string& title) {
  turn_to(0);
  change([&](Setup& changed) { changed.name = position_name(title); });
}

std::string PositionDraft::page_text() const { return write_setup<Sim>(settled_.setup); }
std::string PositionDraft::blank_text() const { return write_setup<Sim>(blank_position()); }

std::string PositionDraft::title_in(std::string_view text, std::string_view source) const {
  return Book::is_one(text) ? Book::read(text, source).name() : read_setup<Sim>(text, source).name;
}

std::optional<std::string> PositionDraft::imported(const host::File& file) const {
  if (upper_case(file.bytes) == upper_case(Sim::info.name)) return blank_text();
  const std::optional<Book> book = book_in(file);
  if (!book) return std::nullopt;
  return book->size() > 1 ? book->text() : first_page_of(*book);
}

void PositionDraft::load(std::string_view text, std::string_view source) {
  std::optional<Book> book = Book::is_one(text) ? std::optional(Book::read(text, source)) : std::nullopt;
  now_ = settled_ = {book ? book->page(0) : read_setup<Sim>(text, source), 0};
  book_ = std::move(book);
  history.clear();
}

}  // namespace quarters::blocks
