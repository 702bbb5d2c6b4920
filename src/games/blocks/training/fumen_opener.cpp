#include "games/blocks/training/fumen_opener.hpp"

#include "core/error_rows.hpp"
#include "games/blocks/position/fumen.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/sim/wanted.hpp"
#include "games/blocks/training/building.hpp"

namespace quarters::blocks {
namespace {

int cells_in(const Drill::Page& page) {
  int cells = 0;
  for (const std::string& row : page)
    cells += Well::width - static_cast<int>(std::count(row.begin(), row.end(), Well::empty));
  return cells;
}

// The cells that `picture` adds to `built`; nothing if it lacks some of those, or adds grey ones.
std::optional<Drill::Page> added_by(const Well& picture, const Well& built, bool skips_full_rows) {
  Drill::Page page;
  for (int y = std::min(picture.skyline(), built.skyline()); y < Well::height; ++y) {
    if ((built.bits(y) & ~picture.bits(y)) != 0) return std::nullopt;
    if (skips_full_rows && built.is_full(y)) continue;
    std::string& row = page.emplace_back(picture.row_text(y));
    for (int x = 0; x < Well::width; ++x) {
      if (built.is_filled({x, y})) row[static_cast<std::size_t>(x)] = Well::empty;
    }
    if (row.find(Well::garbage) != std::string::npos) return std::nullopt;
  }
  return without_sky(std::move(page));
}

// Returns whether there was any such mark.
bool replace_marks(Drill::Page& page, char from, char to) {
  const Drill::Page before = page;
  for (std::string& row : page) std::replace(row.begin(), row.end(), from, to);
  return page != before;
}

// A fumen does not say that a T spins in. One is taken to if it is the page's only T, and would clear a row
// with three corners filled, short of a perfect clear.
bool shows_a_spin(const Drill::Page& page, const Well& picture) {
  const Well added(page);
  std::vector<Cell> cells;
  for (int y = added.skyline(); y < Well::height; ++y) {
    for (int x = 0; x < Well::width; ++x) {
      if (added.at({x, y}) == 'T') cells.push_back({x, y});
    }
  }
  if (cells.size() != 4 || picture.is_empty_but_for_full_rows() ||
      std::none_of(cells.begin(), cells.end(), [&](Cell cell) { return picture.is_full(cell.y); }))
    return false;
  for (int place = 0; place < 16; ++place) {
    const Piece piece{Kind::t, cells[static_cast<std::size_t>(place / 4)], place % 4};
    if (Well().fits(piece) && is_its_place(added, piece)) return spin_of(picture, piece, 0) != Spin::none;
  }
  return false;
}

class OpenerReader {
 public:
  OpenerReader(const Fumen& fumen, BoardRows board) : fumen_(fumen), shown_(board), built_(board) {
    opener_.text = fumen.text;
    opener_.setup.mode = Mode::drill;
    opener_.setup.drill.type = Drill::Type::opener;
    opener_.setup.name = position_name(fumen.pages.front().comment);
    opener_.setup.board = std::move(board);
  }

  // Its queue is empty if nothing can be built, and `cut_short` then says why.
  FumenOpener read() {
    for (std::size_t index = 0; index < fumen_.pages.size() && !opener_.cut_short; ++index) {
      if (const std::optional<Phrase> complaint = add_page(index)) stop(index, *complaint);
    }
    if (pages().empty() && !opener_.cut_short) stop(0, errors::blocks_empty_page());
    while (!pages().empty()) {
      OpenerQueue queue = queue_to_build(opener_.setup);
      opener_.setup.queue = std::move(queue.letters);
      if (!opener_.setup.queue.empty()) break;
      const std::size_t stuck = std::min(queue.stuck_page, pages().size() - 1);
      if (replace_marks(pages()[stuck], spin_mark, 'T')) continue;
      stop(first_fumen_pages_[stuck], errors::blocks_cannot_build());
      pages().resize(stuck);
    }
    return opener_;
  }

 private:
  std::vector<Drill::Page>& pages() { return opener_.setup.drill.pages; }
  void stop(std::size_t index, const Phrase& cause) {
    opener_.cut_short = cause.inside(errors::place_page(index + 1));
  }

  std::optional<Phrase> add_page(std::size_t index) {
    const BoardRows& board = fumen_.pages[index].board;
    if (board.size() > Well::height) return errors::fumen_too_tall(board.size(), Well::height);
    Well picture(board);
    // A piece in the air only shows the way to its place.
    const std::optional<Piece>& piece = fumen_.pieces[index];
    if (piece && picture.fits(*piece) && picture.supports(*piece)) picture.lock(*piece);

    // A page may still show the rows that the one before has filled.
    std::optional<Drill::Page> page = added_by(picture, built_, false);
    if (!page || check_page(*page)) {
      if (std::optional<Drill::Page> uncleared = added_by(picture, shown_, true)) page = std::move(uncleared);
    }
    if (!page) return errors::blocks_does_not_follow();
    if (page->empty()) return std::nullopt;
    if (std::optional<Phrase> complaint = check_page(*page)) return complaint;
    if (!join_last_page(*page)) {
      if (pages().size() == Drill::most_pages) return errors::blocks_long_opener(Drill::most_pages);
      pages().push_back(*page);
      first_fumen_pages_.push_back(index);
    }
    if (shows_a_spin(pages().back(), picture)) replace_marks(pages().back(), 'T', spin_mark);
    may_join_ = cells_in(*page) == 4 && picture.full_rows() == 0;
    shown_ = built_ = picture;
    built_.remove_full_rows();
    return std::nullopt;
  }

  // Pages of one piece each make up a bag, so that they can be placed in any order that works.
  bool join_last_page(const Drill::Page& page) {
    constexpr int cells_in_a_bag = 28;
    if (!may_join_ || cells_in(page) != 4 || cells_in(pages().back()) >= cells_in_a_bag) return false;
    const Well added(page);
    for (int y = added.skyline(); y < Well::height; ++y) {
      for (int x = 0; x < Well::width; ++x) {
        if (added.is_filled({x, y})) set_letter(pages().back(), {x, y}, added.at({x, y}));
      }
    }
    return true;
  }

  const Fumen& fumen_;
  FumenOpener opener_;
  // For each of the opener's pages, the fumen's page on which it begins.
  std::vector<std::size_t> first_fumen_pages_;
  // The well as the last page showed it, and once its full rows have gone.
  Well shown_;
  Well built_;
  bool may_join_ = false;
};

}  // namespace

FumenOpener opener_from_fumen(std::string_view text, std::string_view source) {
  const Fumen fumen = find_fumen(text, source);
  const BoardRows first =
      fumen.pages.front().board.size() > Well::height ? BoardRows() : fumen.pages.front().board;
  BoardRows grey = first;
  for (std::string& row : grey) {
    std::replace_if(
        row.begin(), row.end(), [](char letter) { return letter != Well::garbage; }, Well::empty);
  }
  FumenOpener opener = OpenerReader(fumen, without_sky(std::move(grey))).read();
  if (!opener.setup.queue.empty()) return opener;
  // Coloured cells that cannot be built may be a stack from a game, on which the pieces are then placed.
  if (fumen.pieces.front()) {
    FumenOpener on_stack = OpenerReader(fumen, first).read();
    if (!on_stack.setup.queue.empty()) return on_stack;
  }
  throw InputError(opener.cut_short.value_or(errors::blocks_cannot_build())).inside(source);
}

}  // namespace quarters::blocks
