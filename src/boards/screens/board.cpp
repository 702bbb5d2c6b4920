#include "boards/screens/board.hpp"

#include "cabinet/fair_play.hpp"
#include "cabinet/scorekeeper.hpp"
#include "core/error_rows.hpp"
#include "runner/calendar.hpp"

namespace quarters::boards {
namespace {

// Each try then gets a fresh one.
std::string without_seed(std::string setup) {
  const std::size_t seed = setup.find("\"seed\"");
  return setup.erase(seed, setup.find(',', seed) + 1 - seed);
}

bool is_date(std::string_view text) {
  return text.size() == day_of(0).size() && text.find_first_not_of("0123456789-") == std::string_view::npos;
}

}  // namespace

Board Board::of(Access& access, const Run& run) {
  AppServices& services = access.services();
  const Cabinet& game = access.game_of(run);
  Board board{&game, contest_of(run).value_or(Contest{Contest::Kind::gallery}), run.info(),
              caption_of(game, run, services.texts())};
  board.best = Library(services.host().storage, game.name()).name_on(Shelf::best, run.contest());
  if (board.is_daily()) return board;
  board.setup = run.setup_text();
  if (const Item item = access.item_with(board.contest.board); !item.id.empty()) board.caption = item.title;
  if (board.contest.kind == Contest::Kind::standing) board.setup = without_seed(std::move(board.setup));
  if (game.picture && suits_gallery(run)) board.picture = game.picture(run, services.host().storage);
  return board;
}

Board Board::of_day(Access& access, const Cabinet& game, const std::string& date) {
  // Making a day's setup can take a solver, and every day's scores read alike.
  const std::int64_t now = access.services().now();
  const std::string opened = is_open(date, now) ? date : day_of(now);
  Board board =
      of(access, *open_run(starters(), daily_setup(game, opened), "setup", daily_seeding(opened)).run);
  if (opened != date) board.best.clear();
  board.contest = {Contest::Kind::daily, daily_board(game.name(), date), date};
  board.caption = access.services().texts()("daily.of", date);
  return board;
}

std::optional<Board> Board::named(Access& access, std::string_view name) {
  if (const StandingContest* contest = standing_contest(name))
    return of(access, *open_run(starters(), contest->setup, "setup").run);
  for (const Cabinet& game : access.games()) {
    const std::string start = daily_board(game.name(), "");
    if (game.daily && name.starts_with(start) && is_date(name.substr(start.size())))
      return of_day(access, game, std::string(name.substr(start.size())));
  }
  return std::nullopt;
}

Board Board::of(Access& access, const Item& item) {
  const Opened opened = open_run(starters(), checked_link(item.setup), "link");
  if (opened.is_replay || !suits_gallery(*opened.run) || !is_id(item.id))
    throw InputError(errors::server_strange(200));
  Board board = of(access, *opened.run);
  board.setup = item.setup;
  board.caption = item.title;
  return board;
}

ui::Widget level_picture(const Board& board, double height) {
  return ui::picture([paint = board.picture](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
           canvas.round_rect(area, 9, ui::night);
           if (paint) paint(canvas, area.grown(-6), attention);
         })
      .height(height);
}

const std::string& checked_link(const std::string& text) {
  const auto belongs = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '.';
  };
  if (!text.starts_with('#') || !std::all_of(text.begin() + 1, text.end(), belongs))
    throw InputError(errors::server_strange(200));
  return text;
}

}  // namespace quarters::boards
