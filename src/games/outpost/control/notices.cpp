#include "games/outpost/control/notices.hpp"

#include "games/outpost/control/wording.hpp"
#include "games/outpost/sim/fighting/damage.hpp"
#include "games/outpost/stage/gauges.hpp"
#include "games/outpost/stage/sounds.hpp"
#include "ui/look.hpp"

namespace quarters::outpost {
namespace {

constexpr double alert_seconds = 20;
constexpr double seconds_between_calls = 0.4;
constexpr double seconds_between_warnings = 12;

}  // namespace

void Notices::hear(const Event& event) {
  const ui::Texts& texts = context_.texts;
  switch (event.what) {
    case Happening::player_out: {
      if (viewpoint_.sim.state().over) return;
      const bool resigns = viewpoint_.sim.player(event.player).surrendered &&
                           viewpoint_.sim.world().seat(event.player).control != Control::human;
      return post(texts(resigns ? "outpost.notice.resigned" : "outpost.notice.out",
                        name_of_player(texts, viewpoint_, event.player)),
                  ui::ink, 6);
    }
    case Happening::goal_shown:
    case Happening::goal_done:
    case Happening::goal_failed:
      if (viewpoint_.known().notices(event)) hear_of_goal(event);
      return;
    case Happening::pinged:
      if (viewpoint_.known().notices(event)) hear_of_ping(event);
      return;
    default: break;
  }
  // With every side in sight there is no "ours".
  if (!viewpoint_.eyes || event.player == nobody) return;
  if (event.what == Happening::under_attack && viewpoint_.known().notices(event)) raise_alarm(event);
  if (event.player == viewpoint_.side()) hear_of_ours(event);
}

void Notices::hear_of_ping(const Event& event) {
  if (event.player == nobody) return ping({.place = event.at, .color = work_color});
  if (!viewpoint_.own_player().is_friend_of(event.player)) return;
  const bool is_a_persons = viewpoint_.sim.world().seat(event.player).control == Control::human;
  if (is_a_persons) answers_.await(event.at);
  // A person's has been shown already, unless this is a replay or it came from a program.
  const auto is_the_same = [&](const Ping& ping) {
    return ping.caller == event.player && ping.age < 5 && distance(ping.place, event.at) < 1;
  };
  if (std::none_of(pings_.begin(), pings_.end(), is_the_same) && !answers_.hear_ping(event.player, event.at))
    hear_call(event.player, event.at);
}

void Notices::hear_of_ours(const Event& event) {
  const ui::Texts& texts = context_.texts;
  if (event.what == Happening::refused && viewpoint_.commands)
    refuse(complaint(texts, viewpoint_, event.refusal, event.kind, event.ability));
  if (event.what == Happening::struck) warn_of_the_unseen(event);
  if (const Thing* hero = event.what == Happening::promoted ? viewpoint_.sim.find(event.thing) : nullptr)
    post(texts("outpost.notice.promoted", title_of(texts, event.kind),
               rank_of(viewpoint_.sim.ruleset(), *hero)),
         work_color, 4);
  if (event.what == Happening::trained) context_.sounds.play(viewpoint_.voice().trained);
  if (event.what == Happening::finished) {
    post(texts("outpost.notice.finished", title_of(texts, event.kind)), friend_color, 3.5);
    ping({.place = event.at, .color = friend_color});
    context_.sounds.play(viewpoint_.voice().finished);
  }
  if (event.what == Happening::researched && event.upgrade) {
    const int level = viewpoint_.sim.player(event.player).level_of(*event.upgrade);
    post(texts("outpost.notice.researched", name_of(texts, *event.upgrade, level)), friend_color, 4.5);
    ping({.place = event.at, .color = friend_color});
    context_.sounds.play(sounds::researched);
  }
}

void Notices::hear_of_goal(const Event& event) {
  const bool is_done = event.what == Happening::goal_done;
  const bool is_new = event.what == Happening::goal_shown;
  const char* key = is_done ? "outpost.goal.done" : is_new ? "outpost.goal.new" : "outpost.goal.failed";
  post(context_.texts(key), is_done ? friend_color : is_new ? work_color : foe_color, 3);
  if (!is_new) context_.sounds.play(is_done ? sounds::researched : sounds::alarm);
}

void Notices::raise_alarm(const Event& attack) {
  const bool is_unit = kind_of(attack.kind).is_unit();
  // A fight that is being watched is no news, and nor is any in a big battle.
  if (is_unit && (viewpoint_.is_at_a_battle() || camera_.sight().contains(attack.at))) return;
  const char* key = attack.player != viewpoint_.side() ? "outpost.notice.ally_attacked"
                    : !is_unit                         ? "outpost.notice.base_attacked"
                    : kind_of(attack.kind).builds      ? "outpost.notice.workers_attacked"
                                                       : "outpost.notice.units_attacked";
  post(context_.texts(key), foe_color, 5);
  ping({.place = attack.at, .color = foe_color, .is_attack = true});
  context_.sounds.play(sounds::alarm);
}

// This is news even in a fight that is being watched, since there is nothing to see.
void Notices::warn_of_the_unseen(const Event& blow) {
  if (quiet_seconds_ > 0) return;
  quiet_seconds_ = seconds_between_warnings;
  post(context_.texts("outpost.notice.unseen"), foe_color, 5);
  if (!pings_.empty() && pings_.back().is_attack && pings_.back().age == 0) return;
  ping({.place = blow.at, .color = foe_color, .is_attack = true});
  context_.sounds.play(sounds::alarm);
}

std::vector<int> Notices::people() const {
  std::vector<int> seats;
  for (int seat = 0; seat < viewpoint_.sim.players() && context_.room.ping && viewpoint_.run; ++seat) {
    if (seat != viewpoint_.seat && viewpoint_.own_player().is_friend_of(seat) &&
        !viewpoint_.run->is_computer(seat))
      seats.push_back(seat);
  }
  return seats;
}

bool Notices::call_team(Vec2 place) {
  place = Rect::between({}, viewpoint_.map_size()).nearest_to(place);
  if (!hear_call(viewpoint_.seat, place)) return false;
  if (!people().empty()) context_.room.ping(place, people());
  return !answers_.computers().empty() && !viewpoint_.own_player().out;
}

bool Notices::hear_call(int seat, Vec2 place) {
  if (seat < 0 || seat >= viewpoint_.sim.players() || !viewpoint_.own_player().is_friend_of(seat))
    return false;
  const auto is_too_recent = [&](const Ping& ping) {
    return ping.caller == seat && ping.age < seconds_between_calls;
  };
  const bool is_ours = seat == viewpoint_.seat;
  // Another's calls may arrive closer together than they were made, so the later takes the earlier's place.
  const bool was_just_heard = std::any_of(pings_.begin(), pings_.end(), is_too_recent);
  if (was_just_heard && is_ours) return false;
  std::erase_if(pings_, is_too_recent);
  const gfx::Color color = gfx::lighter(team_color(viewpoint_.sim.livery(seat)), 0.35);
  ping({.place = Rect::between({}, viewpoint_.map_size()).nearest_to(place),
        .color = color,
        .is_visited = is_ours,
        .caller = seat});
  if (!is_ours)
    post(context_.texts("outpost.notice.call", name_of_player(context_.texts, viewpoint_, seat)), color, 4);
  if (!was_just_heard) context_.sounds.play(sounds::call);
  return true;
}

void Notices::watch() {
  if (!viewpoint_.commands) return;
  const Sim& sim = viewpoint_.sim;
  for (const auto [player, is_coming] : answers_.take()) {
    post(context_.texts(is_coming ? "outpost.notice.coming" : "outpost.notice.not_coming",
                        name_of_player(context_.texts, viewpoint_, player)),
         gfx::lighter(team_color(sim.livery(player)), 0.35), 5);
    if (is_coming) context_.sounds.play(voice_of(sim, player).move);
  }
  if (viewpoint_.is_at_a_battle()) return;
  const auto waits = [&](const Thing& thing) {
    return thing.player == viewpoint_.seat && thing.row().trains && waits_for_supply(sim, thing);
  };
  const bool was_short =
      std::exchange(short_of_supply_, std::any_of(sim.things().begin(), sim.things().end(), waits));
  if (was_short || !short_of_supply_) return;
  const Kind* supplier = sim.ruleset().kind_for(viewpoint_.faction(), Job::supply);
  const bool at_limit = !supplier || sim.player(viewpoint_.seat).supply_cap >= sim.ruleset().most_supply;
  post(at_limit ? context_.texts("outpost.notice.supply_limit")
                : context_.texts("outpost.notice.no_supply", title_of(context_.texts, supplier->id)),
       work_color, 5);
  context_.sounds.play(ui::refusal_sound);
}

void Notices::refuse(std::string complaint) {
  post(std::move(complaint), work_color, 2.5);
  context_.sounds.play(ui::refusal_sound);
}

void Notices::post(std::string text, gfx::Color color, double seconds) {
  std::erase_if(lines_, [&](const Line& line) { return line.text == text; });
  if (lines_.size() >= 3) lines_.erase(lines_.begin());
  lines_.push_back({std::move(text), color, seconds});
}

std::optional<Vec2> Notices::next_alert() {
  Ping* next = nullptr;
  for (Ping& ping : pings_) {
    if (!ping.is_small && !ping.is_visited && (!next || ping.is_attack || !next->is_attack)) next = &ping;
  }
  if (!next) return std::nullopt;
  next->is_visited = true;
  return next->place;
}

bool Notices::has_new_attack() const {
  return std::any_of(pings_.begin(), pings_.end(),
                     [](const Ping& ping) { return ping.is_attack && !ping.is_visited; });
}

bool Notices::shows(std::string_view text) const {
  return std::any_of(lines_.begin(), lines_.end(), [&](const Line& line) { return line.text == text; });
}

void Notices::animate(double seconds) {
  quiet_seconds_ -= seconds;
  for (Line& line : lines_) line.seconds_left -= seconds;
  std::erase_if(lines_, [](const Line& line) { return line.seconds_left <= 0; });
  for (Ping& ping : pings_) ping.age += seconds;
  std::erase_if(pings_, [](const Ping& ping) { return ping.age > (ping.is_small ? 0.6 : alert_seconds); });
}

void Notices::forget() {
  lines_.clear();
  pings_.clear();
  answers_.forget();
  quiet_seconds_ = 0;
}

}  // namespace quarters::outpost
