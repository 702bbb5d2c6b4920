#include "games/outpost/view/epilogue.hpp"

#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/charts.hpp"
#include "games/outpost/hud/strength.hpp"
#include "games/outpost/lobby/campaign.hpp"

namespace quarters::outpost {

Epilogue epilogue_of(const OutpostRun& run, int seat, const ui::Texts& texts, DebriefPage& page) {
  const Player& player = run.sim().player(seat);
  const bool is_won = run.result(seat).status == Status::won;
  const bool is_mission = run.setup().mission.has_value();
  const auto pair = [](std::int64_t a, std::int64_t b) {
    return format("{} / {}", ui::grouped_digits(a), ui::grouped_digits(b));
  };
  const std::string ending =
      format("outpost.end.{}{}", is_mission ? "mission_" : "", is_won ? "won" : "lost");
  Epilogue epilogue{
      .title = texts(key_for_faction(texts, ending, run.sim().faction_of(seat))),
      .stats = {{texts("outpost.end.mined"), pair(player.mined - player.gas_mined, player.gas_mined)},
                {texts("outpost.end.units"), pair(player.units_killed, player.units_lost)},
                {texts("outpost.end.buildings"), pair(player.buildings_razed, player.buildings_lost)},
                {texts("score.time"), ui::clock_text(run.tick() / game_info.ticks_per_second)}}};
  const Viewpoint viewpoint{.sim = run.sim(), .seat = seat, .run = &run};
  std::string winners;
  std::string resigned;
  for (int each = 0; each < run.players(); ++each) {
    const auto add_to = [&](std::string& names) {
      names += (names.empty() ? "" : " · ") + name_of_player(texts, viewpoint, each);
    };
    if (run.is_in_room() && run.result(each).status == Status::won) add_to(winners);
    if (each != seat && run.sim().player(each).surrendered) add_to(resigned);
  }
  if (!winners.empty()) epilogue.remarks.push_back(texts("outpost.end.won_by", winners));
  if (!resigned.empty()) epilogue.remarks.push_back(texts("outpost.end.resigned", resigned));
  if (run.is_in_room() && run.source_of(seat) == Source::connection) epilogue.title = texts("play.lost");
  if (const Chapter* next = is_won && is_mission ? chapter_after(run.setup()) : nullptr)
    epilogue.next_setup = next->text(run.sim().mission().difficulty);
  if (!player.history.income.empty())
    epilogue.charts = [&run, &page, viewpoint, &texts] {
      return debrief(page, run.setup(), viewpoint, texts);
    };
  return epilogue;
}

void tell_of_battle(Epilogue& epilogue, const Setup& setup, const Viewpoint& viewpoint,
                    const ui::Texts& texts) {
  const bool is_won = viewpoint.sim.status_of(viewpoint.seat) == Status::won;
  epilogue.title = texts(is_won ? "outpost.battle.won" : "outpost.battle.lost");
  const std::vector<int> left = units_left(viewpoint.sim);
  const Stat time = epilogue.stats.back();
  epilogue.stats.clear();
  for (int player = 0; player < viewpoint.sim.players(); ++player) {
    epilogue.stats.push_back(
        {texts("outpost.battle.left", name_of_player(texts, viewpoint, player)),
         format("{} / {}", ui::grouped_digits(left[player]), ui::grouped_digits(viewpoint.armies[player]))});
  }
  epilogue.stats.push_back(time);
  if (!epilogue.charts) return;
  // Nothing is mined or built, so it needs no tabs.
  epilogue.charts = [&setup, viewpoint, &texts] {
    const auto paint = [&setup, viewpoint, &texts](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      draw_charts(canvas, area, setup, viewpoint, texts);
    };
    return ui::picture(paint).height(240).grow();
  };
}

}  // namespace quarters::outpost
