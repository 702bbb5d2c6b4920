#include "shell/together/next_game.hpp"

#include "rooms/guest/planning.hpp"
#include "shell/games.hpp"

namespace quarters::shell {
namespace {

Seating seating_in(const Run& run) {
  const Cabinet& game = cabinet_of(run);
  return game.seating && run.recorded_ticks() == 0 ? game.seating(run) : Seating{};
}

// Where the number of seats is free, people come first and the computers stay. Where it is not, computers
// make way.
std::vector<Seating::Seat> fitted(const Seating& seating, int people) {
  std::vector<Seating::Seat> seats = seating.seats;
  const auto is_a_persons = [](const Seating::Seat& seat) { return seat.control == 0; };
  if (seating.can_grow) {
    std::erase_if(seats, is_a_persons);
    seats.insert(seats.begin(), static_cast<std::size_t>(std::max(people, seats.empty() ? 2 : 1)),
                 Seating::Seat{});
    seats.resize(std::min<std::size_t>(seats.size(), rooms::most_seats));
  }
  for (Seating::Seat& seat : seats) {
    if (std::count_if(seats.begin(), seats.end(), is_a_persons) < people) seat.control = 0;
  }
  return seats;
}

}  // namespace

int NextGame::people_here() const {
  const std::vector<rooms::MemberInfo>& members = stay_.guest().lobby().members;
  const auto count = std::count_if(members.begin(), members.end(),
                                   [](const rooms::MemberInfo& each) { return !each.only_watches; });
  return std::clamp(static_cast<int>(count), 1, rooms::most_seats);
}

void NextGame::follow() {
  const std::optional<rooms::Plan>& plan = stay_.guest().plan();
  if (plan && std::exchange(text_, plan->text) != plan->text) {
    run_.reset();
    app_.attempt([&] { run_ = rooms::open_plan(starters(), *plan); });
    seating_ = run_ ? seating_in(*run_) : Seating{};
  }
  const bool is_playing = stay_.guest().lobby().is_playing;
  const bool has_just_ended = std::exchange(was_playing_, is_playing) && !is_playing;
  if (!run_ || is_playing || !stay_.is_host() || (!has_just_ended && fitted_for_ == people_here())) return;
  const Seeding seeding{.forced =
                            has_just_ended ? std::optional(app_.fresh_seeding().fallback) : std::nullopt};
  app_.attempt([&] { propose(open_run(starters(), text_, "room", seeding), true); });
}

void NextGame::choose(std::string_view text, std::string_view source) {
  propose(open_run(starters(), text, source, app_.fresh_seeding()), false);
}

void NextGame::reseat(std::vector<Seating::Seat> seats) {
  if (!run_) return;
  Seating changed = seating_;
  changed.seats = std::move(seats);
  propose_seats(*run_, fitted(changed, people_here()), false);
}

void NextGame::propose(const Opened& game, bool is_same_game) {
  fitted_for_ = people_here();
  const bool has_own_seats = game.run->players() > 1;
  rooms::Plan plan =
      rooms::plan_of(starters(), game, has_own_seats ? game.run->people() : std::max(fitted_for_, 2));
  const std::unique_ptr<Run> run = rooms::open_plan(starters(), plan);
  const Seating seating = seating_in(*run);
  if (!seating.seats.empty()) return propose_seats(*run, fitted(seating, fitted_for_), is_same_game);
  stay_.guest().send(rooms::Choose{.plan = std::move(plan), .is_same_game = is_same_game});
}

void NextGame::propose_seats(const Run& run, const std::vector<Seating::Seat>& seats, bool is_same_game) {
  const Opened game = open_run(starters(), cabinet_of(run).reseat(run, seats), "room");
  stay_.guest().send(rooms::Choose{.plan = rooms::plan_of(starters(), game, game.run->people()),
                                   .is_same_game = is_same_game});
}

}  // namespace quarters::shell
