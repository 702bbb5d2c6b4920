#include "shell/together/overlays.hpp"

#include "shell/games.hpp"
#include "shell/together/standings.hpp"

namespace quarters::shell {
namespace {

ui::Widget on_a_plate(ui::Widget words) {
  return std::move(words).padding(8, 3).painted([](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    canvas.round_rect(area, 8, ui::night.faded(0.8));
  });
}

std::string race_result(const ui::Texts& texts, const rooms::OnlineGame& game, const Result& result) {
  const GameInfo& info = game.record().info();
  if (!info.timed || result.status == Status::won) return score_text(info, result.score);
  return texts(result.over || game.is_closed() ? "together.out" : "together.racing");
}

ui::Widget live_standings(const ui::Texts& texts, Stay& stay, std::size_t most) {
  rooms::OnlineGame& game = *stay.guest().game();
  ui::Widget list = ui::column();
  for (const RoomStanding& standing : standings_in(game)) {
    const bool is_own = standing.seat == game.followed();
    if (!is_own && list.children.size() >= most) continue;
    const gfx::Color color = is_own                                   ? ui::gold
                             : standing.result.status == Status::lost ? ui::dim_ink
                                                                      : ui::ink;
    list.add(
        ui::row({ui::label(stay.name_in_seat(standing.seat), 13).one_line().color(color).width(70).grow(),
                 ui::label(race_result(texts, game, standing.result), 13).color(color)})
            .gap(6));
  }
  return on_a_plate(std::move(list).width(134));
}

}  // namespace

void show_overlays(ui::Surface& surface, const ui::Texts& texts, Stay& stay, const std::string& banner,
                   const Rect& screen, gfx::Canvas& canvas) {
  const rooms::OnlineGame& game = *stay.guest().game();
  const bool is_race = game.plan().style == Style::race;
  // Tether and flap have words at the top and room at the foot, where the others have their buttons.
  const bool is_at_foot = is_race && cabinet_of(game.record()).giving_up.empty();
  const auto to_side = [&](ui::Widget widget) {
    return is_at_foot ? ui::row({ui::spacer(), std::move(widget)})
                      : ui::row({std::move(widget), ui::spacer()});
  };
  ui::Widget side = ui::column().gap(4);
  const std::deque<Stay::Line>& lines = stay.lines();
  for (std::size_t index = lines.size() - std::min<std::size_t>(lines.size(), 3); index < lines.size();
       ++index) {
    if (stay.now() < lines[index].at + chat_seconds)
      side.add(to_side(
          on_a_plate(ui::label(lines[index].text, 13).color(lines[index].is_notice ? ui::gold : ui::ink))));
  }
  if (is_race && game.is_current())
    side.children.insert(is_at_foot ? side.children.end() : side.children.begin(),
                         to_side(live_standings(texts, stay, screen.width < 600 ? 2 : 7)));
  ui::Widget corner = to_side(std::move(side).width(std::min(250.0, 0.55 * screen.width)));
  ui::Widget all = ui::column({ui::spacer()});
  if (!banner.empty())
    all.add(
        ui::row({ui::spacer(), ui::panel(ui::label(banner, 20).centred()).padding(20, 12), ui::spacer()}));
  all.add(ui::spacer().grow(2));
  all.children.insert(is_at_foot ? all.children.end() : all.children.begin(), std::move(corner));
  // Under the menu's button.
  surface.show(std::move(all), {screen.x + 8, screen.y + 64, screen.width - 16, screen.height - 72}, canvas);
}

void add_standings(Epilogue& epilogue, const ui::Texts& texts, const Stay& stay) {
  rooms::OnlineGame& game = *stay.guest().game();
  Leaderboard table{.headings = {"#", texts("together.name"),
                                 texts(game.record().info().timed ? "score.time" : "score.points"),
                                 texts("together.points")}};
  for (const RoomStanding& standing : standings_in(game)) {
    table.rows.push_back(
        {{std::to_string(standing.place), stay.name_in_seat(standing.seat),
          race_result(texts, game, standing.result), std::to_string(stay.points_in_seat(standing.seat))},
         standing.seat == game.seat()});
    if (standing.seat != game.seat() || !game.is_closed()) continue;
    epilogue.title = standing.place > 1 ? texts("together.place", standing.place, game.plan().seats.size())
                                        : texts(standing.beaten > 0 ? "race.won" : "race.tied");
  }
  epilogue.leaderboard = std::move(table);
  // The table needs the whole screen.
  epilogue.keep_clear.reset();
  if (!game.is_closed()) epilogue.remarks.push_back(texts("together.others_go_on"));
}

}  // namespace quarters::shell
