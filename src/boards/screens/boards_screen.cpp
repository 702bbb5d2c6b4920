#include "boards/screens/board_panel.hpp"
#include "core/error_rows.hpp"
#include "runner/calendar.hpp"

namespace quarters::boards {
namespace {

constexpr std::int64_t day_seconds = std::int64_t{24} * 60 * 60;
constexpr int most_days_back = 3660;

class BoardsScreen final : public BoardPanel {
 public:
  using BoardPanel::BoardPanel;

  Bookmark bookmark() const override { return {.game = game().name(), .board = board().contest.board}; }

 private:
  const Cabinet& game() const { return *board().game; }
  std::string title() const override { return texts()("boards.title"); }
  std::string day_back(int days) const { return day_of(services().now() - days * day_seconds); }

  void show_named(const std::string& name) {
    if (std::optional<Board> found = Board::named(access(), name)) show(std::move(*found));
  }

  // The board so many further on, or nothing at either end.
  std::string neighbour(int by) const {
    if (board().is_daily()) {
      int days = 0;
      while (days < most_days_back && day_back(days) > board().contest.date) ++days;
      days -= by;
      return days < 0 || days > most_days_back ? "" : daily_board(game().name(), day_back(days));
    }
    const std::span<const StandingContest> all = standing_contests(game().name());
    const std::ptrdiff_t index = standing_contest(board().contest.board) - all.data() + by;
    return index < 0 || index >= std::ssize(all) ? "" : all[static_cast<std::size_t>(index)].board;
  }

  ui::Widget arrow(int by) {
    const std::string name = neighbour(by);
    const auto paint = [by, is_idle = name.empty()](gfx::Canvas& canvas, const Rect& area,
                                                    ui::Attention attention) {
      ui::paint_button(canvas, area, attention);
      const Vec2 at = area.centre();
      canvas.polyline(std::array{at + Vec2{-3.0 * by, -7}, at + Vec2{4.0 * by, 0}, at + Vec2{-3.0 * by, 7}},
                      {2.5, ui::ink.faded(is_idle ? 0.2 : 1)});
    };
    const std::string key = by < 0 ? "boards.previous" : "boards.next";
    return ui::picture(paint).width(44).height(44).named(texts()(key)).on_press(key, [this, name] {
      show_named(name);
    });
  }

  void list_contests() {
    services().push(contests_screen(access(), game(), board().contest.board,
                                    [this](const std::string& name) { show_named(name); }));
  }

  ui::Widget game_tabs() {
    ui::Widget row = ui::row().gap(6);
    for (const Cabinet& each : access().games()) {
      if (!each.daily) continue;
      const auto choose = [this, &each] {
        show_named(board().is_daily() ? daily_board(each.name(), board().contest.date)
                                      : standing_contests(each.name()).front().board);
      };
      row.add(small(ui::option_button("game." + each.name(), texts()(each.name() + ".title"),
                                      &each == &game(), each.color, choose)));
    }
    return row;
  }

  ui::Widget about() override {
    const bool is_daily = board().is_daily();
    const auto show_today = [this] { show_named(daily_board(game().name(), day_back(0))); };
    ui::Widget kinds =
        ui::row({small(ui::option_button("daily", texts()("menu.daily"), is_daily, tab_color, show_today)),
                 small(ui::option_button("contests", texts()(game().entries.front().label), !is_daily,
                                         tab_color, [this] { list_contests(); }))});
    const std::string& date = board().contest.date;
    const std::string caption = !is_daily             ? board().caption
                                : date == day_back(0) ? texts()("boards.today", date)
                                                      : date;
    ui::Widget side =
        ui::column({game_tabs(), std::move(kinds).gap(6),
                    ui::row({arrow(-1), ui::label(caption, 15).centred().width(1).grow(), arrow(1)}).gap(6)});
    if (board().picture && is_wide()) side.add(level_picture(board(), 130));
    side.add(play_button());
    if (is_daily && !is_open(date, services().now())) side.add(remark(texts()("boards.day_closed")));
    return side;
  }

  ui::Widget ways_on() override {
    const auto browse = [this] { services().push(gallery_screen(access(), "")); };
    const auto set_up = [this] { services().push(server_screen(access())); };
    return ui::row({small(ui::button("gallery", texts()("gallery.title"), browse)),
                    small(ui::button("server", texts()("boards.server"), set_up))})
        .gap(6);
  }
};

}  // namespace

std::unique_ptr<BoardPanel> panel_for(Access& access, Board board) {
  if (board.contest.kind != Contest::Kind::gallery)
    return std::make_unique<BoardsScreen>(access, std::move(board));
  Item item = access.item_with(board.contest.board);
  return item_screen(access, std::move(board), std::move(item));
}

std::unique_ptr<Screen> boards_screen(Access& access, const Cabinet& game, std::string_view board) {
  std::optional<Board> named = Board::named(access, board);
  if (!named && !game.daily) return gallery_screen(access, game.name());
  return panel_for(access,
                   named ? std::move(*named) : Board::of_day(access, game, day_of(access.services().now())));
}

std::unique_ptr<Screen> board_screen_for(Access& access, const Run& run) {
  if (!contest_of(run)) return boards_screen(access, access.game_of(run));
  return panel_for(access, Board::of(access, run));
}

std::unique_ptr<Screen> screen_at(Access& access, const Bookmarked::Bookmark& bookmark) {
  if (!bookmark.item.empty()) {
    auto item = from_json<Item>(bookmark.item, "place");
    Board board = Board::of(access, item);
    return item_screen(access, std::move(board), std::move(item));
  }
  if (bookmark.is_gallery) return gallery_screen(access, bookmark.game);
  const Cabinet* game = access.game_named(bookmark.game);
  if (!game) throw InputError(errors::server_no_board());
  return boards_screen(access, *game, bookmark.board);
}

}  // namespace quarters::boards
