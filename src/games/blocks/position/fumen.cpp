#include "games/blocks/position/fumen.hpp"

#include <utility>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "games/blocks/position/fumen_text.hpp"
#include "games/blocks/position/position.hpp"

namespace quarters::blocks {
namespace {

// A fumen numbers the kinds of cell in this order.
constexpr std::string_view fumen_letters = ".ILOZTJS#";
// A cell's change is stored with this added.
constexpr int unchanged = 8;
constexpr std::size_t most_pages = 10'000;
// The most that a page's queue takes from the pages after it.
constexpr std::size_t most_pieces_ahead = 1000;

// What a page does with its piece. The flags follow the piece, its turns and its place in one number.
enum PageFlag { rises = 1, mirrors = 2, has_usual_colors = 4, has_comment = 8, stays_loose = 16 };

// The place that a fumen gives is not always the cell that a piece turns about.
Cell centre_from(Cell place, Kind kind, int turns) {
  const bool hangs = turns == 0 && (kind == Kind::o || kind == Kind::s || kind == Kind::z);
  if (hangs || kind == Kind::o) return place + Cell{0, 1};
  if (kind == Kind::i && turns != 0 && turns != 3) return place - (turns == 1 ? Cell{1, 0} : Cell{0, 1});
  if (turns == 1 && kind == Kind::s) return place - Cell{1, 0};
  if (turns == 3 && kind == Kind::z) return place + Cell{1, 0};
  return place;
}

// "#Q=[hold](current)next;more". After the semicolon comes a plain comment, or the next quiz.
struct Quiz {
  std::optional<Kind> hold;
  std::string queue;
  std::string rest;

  static std::optional<Quiz> in(const std::string& comment) {
    if (!comment.starts_with("#Q=")) return std::nullopt;
    const std::size_t end = std::min(comment.find(';'), comment.size());
    std::string text = upper_case(comment.substr(3, end - 3));
    std::erase(text, ' ');
    std::size_t at = 0;
    const auto take = [&](std::string_view allowed) {
      return at < text.size() && allowed.find(text[at]) != std::string_view::npos && ++at > 0;
    };

    Quiz quiz{.rest = comment.substr(std::min(end + 1, comment.size()))};
    if (!take("[")) return std::nullopt;
    if (take(kind_letters)) quiz.hold = kind_of(text[at - 1]);
    if (!take("]") || !take("(")) return std::nullopt;
    if (take(kind_letters)) quiz.queue = text[at - 1];
    if (!take(")")) return std::nullopt;
    while (take(kind_letters)) quiz.queue += text[at - 1];
    return quiz;
  }

  // The piece was the first in the queue, or came by a hold.
  void use(Kind kind) {
    const char letter = letter_of(kind);
    if (queue.starts_with(letter)) {
      queue.erase(0, 1);
    } else if (hold == kind || (!hold && queue.find(letter) == 1)) {
      const std::size_t taken = hold ? 1 : 2;
      hold = queue.empty() ? std::nullopt : std::optional(kind_of(queue.front()));
      queue.erase(0, taken);
    }
  }
};

class PageReader {
 public:
  PageReader(std::string_view text, std::size_t start)
      : reader_(text, start),
        rows_(reader_.version() == 115 ? 24 : 22, std::string(Well::width, Well::empty)) {}

  Fumen read() {
    std::size_t digits = 0;
    do {
      // After a gap, what is not a page is the rest of a message.
      const bool may_end =
          !pages_.empty() && pages_.size() < most_pages && same_fields_ == 0 && reader_.is_at_gap();
      try {
        if (pages_.size() == most_pages) reader_.fail(errors::fumen_pages(most_pages));
        read_page();
      } catch (const InputError& error) {
        if (may_end) break;
        throw error.inside(errors::place_page(placed_.size() + 1));
      }
      digits = reader_.digits_read();
    } while (!reader_.is_done());
    // The last piece counts even if it is left loose.
    placed_.back() = last_piece_;

    std::string ahead;
    for (std::size_t index = pages_.size(); index-- > 0;) {
      if (placed_[index]) ahead = letter_of(*placed_[index]) + ahead.substr(0, most_pieces_ahead - 1);
      if (pages_[index].queue.empty() && !pages_[index].hold) pages_[index].queue = ahead;
    }
    return {reader_.bare_text(digits), std::move(pages_), std::move(shown_)};
  }

 private:
  int cells() const { return static_cast<int>(rows_.size()) * Well::width; }
  // The last row lies under the floor, and waits to rise.
  int floor() const { return static_cast<int>(rows_.size()) - 1; }
  char& at(Cell cell) { return rows_[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)]; }

  // Runs of cells that change alike.
  void read_field() {
    for (int index = 0; index < cells();) {
      const int run = reader_.number(2, errors::fumen_word_field);
      const int change = run / cells() - unchanged;
      const int end = index + run % cells() + 1;
      if (end > cells()) reader_.fail(errors::fumen_cells());
      if (change == 0 && end - index == cells()) same_fields_ = reader_.number(1, errors::fumen_word_field);
      for (; index < end; ++index) {
        const Cell cell{index % Well::width, index / Well::width};
        const int color = static_cast<int>(fumen_letters.find(at(cell))) + change;
        if (color < 0 || color >= std::ssize(fumen_letters))
          reader_.fail(errors::fumen_colour(cell.x + 1, floor() - cell.y));
        at(cell) = fumen_letters[static_cast<std::size_t>(color)];
      }
    }
  }

  void read_page() {
    if (same_fields_ > 0) {
      --same_fields_;
    } else {
      read_field();
    }
    const int action = reader_.number(3, errors::fumen_word_page);
    const int flags = action / 32 / cells();
    const std::optional<Piece> piece = piece_of(action);
    if ((flags & has_comment) != 0) set_comment(reader_.comment());

    FumenPage page{.board = without_sky({rows_.begin(), rows_.end() - 1}),
                   .comment = quiz_ ? quiz_->rest : comment_};
    if (quiz_) {
      page.queue = quiz_->queue;
      page.hold = quiz_->hold;
      if (Quiz::in(page.comment)) page.comment.clear();
    }
    pages_.push_back(std::move(page));
    shown_.push_back(piece ? std::optional(piece->moved({0, Well::height - floor()})) : std::nullopt);
    const bool locks = (flags & stays_loose) == 0;
    last_piece_ = piece ? std::optional(piece->kind) : std::nullopt;
    placed_.push_back(locks ? last_piece_ : std::nullopt);
    if (locks) lock(piece, flags);
    // With nothing else left, the held piece is the one to play.
    if (quiz_ && quiz_->queue.empty() && quiz_->hold)
      quiz_->queue = letter_of(*std::exchange(quiz_->hold, std::nullopt));
  }

  std::optional<Piece> piece_of(int action) const {
    if (action % 8 == 0) return std::nullopt;
    const Kind kind = kind_of(fumen_letters[static_cast<std::size_t>(action % 8)]);
    const int turns = (6 - action / 8 % 4) % 4;
    const int place = action / 32 % cells();
    const Piece piece{kind, centre_from({place % Well::width, place / Well::width}, kind, turns), turns};
    for (const Cell cell : piece.cells()) {
      if (cell.x < 0 || cell.x >= Well::width || cell.y < 0 || cell.y >= floor())
        reader_.fail(errors::fumen_piece_outside(std::string(1, letter_of(kind))));
    }
    return piece;
  }

  void set_comment(std::string comment) {
    comment_ = std::move(comment);
    quiz_ = Quiz::in(comment_);
  }

  void lock(const std::optional<Piece>& piece, int flags) {
    if (piece) {
      for (const Cell cell : piece->cells()) at(cell) = letter_of(piece->kind);
      if (quiz_) quiz_->use(piece->kind);
      if (quiz_ && quiz_->queue.empty() && !quiz_->hold) set_comment(quiz_->rest);
    }
    const std::size_t height = rows_.size();
    const std::string blank(Well::width, Well::empty);
    std::string waiting = rows_.back();
    rows_.pop_back();
    std::erase_if(rows_, [](const std::string& row) { return row.find(Well::empty) == std::string::npos; });
    rows_.insert(rows_.begin(), height - 1 - rows_.size(), blank);
    if ((flags & rises) != 0) {
      rows_.erase(rows_.begin());
      rows_.push_back(std::exchange(waiting, blank));
    }
    if ((flags & mirrors) != 0) {
      for (std::string& row : rows_) std::reverse(row.begin(), row.end());
    }
    rows_.push_back(waiting);
  }

  FumenReader reader_;
  std::vector<std::string> rows_;
  // How many more pages leave out their field, since it does not change.
  int same_fields_ = 0;
  std::string comment_;
  std::optional<Quiz> quiz_;
  std::vector<FumenPage> pages_;
  std::vector<std::optional<Piece>> shown_;
  std::vector<std::optional<Kind>> placed_;
  std::optional<Kind> last_piece_;
};

std::string comment_for(const Setup& setup) {
  // The space keeps a name from being taken for a quiz.
  std::string name = setup.name.starts_with("#Q=") ? " " + setup.name : setup.name;
  if (setup.queue.empty() && !setup.hold) return name;
  const std::string hold = setup.hold ? std::string(1, letter_of(*setup.hold)) : "";
  const std::string next = setup.queue.empty() ? "" : setup.queue.substr(1);
  return format("#Q=[{}]({}){}{}{}", hold, setup.queue.substr(0, 1), next, name.empty() ? "" : ";", name);
}

}  // namespace

bool is_fumen(std::string_view text) {
  // A setup may well have one in its name or in a comment.
  const std::size_t brace = text.find('{');
  const bool is_json =
      brace != std::string_view::npos && (trimmed(text.substr(brace + 1)).starts_with('"') ||
                                          text.find("\"game\"", brace) != std::string_view::npos);
  return !is_json && FumenReader::find_start(text);
}

Fumen find_fumen(std::string_view text, std::string_view source) {
  // A link's label may be its fumen cut short, with the whole one after it.
  constexpr int most_tries = 4;
  std::optional<Fumen> found;
  std::optional<InputError> first_error;
  std::optional<std::size_t> start = FumenReader::find_start(text);
  for (int tries = 0; start && tries < most_tries;
       ++tries, start = FumenReader::find_start(text, *start + 1)) {
    try {
      Fumen next = PageReader(text, *start).read();
      if (!found || next.text.starts_with(found->text)) found = std::move(next);
    } catch (const InputError& error) {
      if (!first_error) first_error = error;
    }
  }
  if (found) return std::move(*found);
  throw first_error.value_or(InputError(errors::fumen_not_one())).inside(source);
}

std::vector<FumenPage> read_fumen(std::string_view text, std::string_view source) {
  return find_fumen(text, source).pages;
}

void take_page(Setup& setup, const std::vector<FumenPage>& pages, std::size_t index) {
  const FumenPage& page = pages[index];
  if (page.board.size() > Well::height) {
    throw InputError(errors::fumen_too_tall(page.board.size(), Well::height))
        .inside(errors::place_page(index + 1));
  }
  setup.board = page.board;
  setup.queue = page.queue;
  setup.hold = page.hold;
  setup.name = position_name(page.comment);
}

std::string write_fumen(const Setup& setup) {
  constexpr int cells = 24 * Well::width;
  std::string field;
  for (const std::string& row : setup.board) field += row;
  field.append(Well::width, Well::empty);
  field.insert(0, cells - field.size(), Well::empty);

  FumenWriter writer;
  for (std::size_t first = 0; first < field.size();) {
    const std::size_t end = std::min(field.find_first_not_of(field[first], first), field.size());
    writer.number(static_cast<int>((fumen_letters.find(field[first]) + unchanged) * cells + end - first - 1),
                  2);
    if (end - first == cells) writer.number(0, 1);
    first = end;
  }
  const std::string comment = comment_for(setup);
  writer.number((has_usual_colors | (comment.empty() ? 0 : has_comment)) * cells * 32, 3);
  if (!comment.empty()) writer.comment(comment);
  return writer.text();
}

}  // namespace quarters::blocks
