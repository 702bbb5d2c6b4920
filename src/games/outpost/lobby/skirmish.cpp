#include "games/outpost/lobby/skirmish.hpp"

#include <map>

#include "games/outpost/sim/random_maps/random_map.hpp"

namespace quarters::outpost {

Skirmish::Skirmish(std::int64_t seed) : seed_(seed) {
  std::multimap<std::size_t, std::string_view> by_players;
  for (const std::string_view name : built_in_maps())
    by_players.emplace(built_in_map(name).players.size(), name);
  for (const auto& entry : by_players) map_names_.push_back(entry.second);
  map_names_.push_back(random_map_name);

  for (int seat = 0; seat < most_players; ++seat) seats_[seat].color = static_cast<Livery>(seat);
  seats_.front().control = Control::human;
  choose_map(default_map);
}

std::span<const Seat> Skirmish::seats() const {
  return {seats_.data(), is_random() ? seats_.size() : map_.players.size()};
}

std::vector<int> Skirmish::seats_of_starts() const {
  std::vector<int> of_starts;
  for (int seat = 0; seat < std::ssize(seats()); ++seat) {
    if (!is_random() || seats_[seat].control) of_starts.push_back(seat);
  }
  return of_starts;
}

int Skirmish::seats_taken() const {
  const auto is_taken = [](const Seat& seat) { return seat.control.has_value(); };
  return static_cast<int>(std::count_if(seats_.begin(), seats_.end(), is_taken));
}

std::optional<int> Skirmish::human_seat() const {
  for (int seat = 0; seat < most_players; ++seat) {
    if (seats_[seat].control == Control::human) return seat;
  }
  return std::nullopt;
}

void Skirmish::redraw_random_map() {
  if (is_random()) map_ = random_map(seed_, seats_taken());
}

void Skirmish::choose_map(std::string_view name) {
  if (name == map_name_) return;
  map_name_ = name;
  if (is_random()) return redraw_random_map();
  map_ = built_in_map(name);
  const int starts = static_cast<int>(map_.players.size());
  if (human_seat().value_or(0) >= starts) sit_at(0);
  for (int seat = 0; seat < most_players; ++seat) {
    std::optional<Control>& control = seats_[seat].control;
    control = seat < starts ? std::optional(control.value_or(Control::normal)) : std::nullopt;
  }
}

void Skirmish::set_seed(std::int64_t seed) {
  seed_ = seed;
  redraw_random_map();
}

void Skirmish::next_control(int seat) {
  std::optional<Control>& control = seats_[seat].control;
  const int taken = seats_taken();
  if (control && control != Control::hard) {
    control = static_cast<Control>(static_cast<int>(*control) + 1);
  } else if (control && taken > 1) {
    control.reset();
  } else {
    control = human_seat() ? Control::easy : Control::human;
  }
  if (seats_taken() != taken) redraw_random_map();
}

void Skirmish::next_color(int seat) {
  const auto next = static_cast<Livery>((static_cast<int>(seats_[seat].color) + 1) % most_players);
  for (Seat& other : seats_) {
    if (other.color == next) other.color = seats_[seat].color;
  }
  seats_[seat].color = next;
}

void Skirmish::next_team(int seat) {
  std::optional<int>& team = seats_[seat].team;
  team = team == teams ? std::nullopt : std::optional(team.value_or(0) + 1);
}

bool Skirmish::lacks_a_rival() const {
  const std::vector<int> of_players = teams_of(setup().players);
  return of_players.size() > 1 && *std::max_element(of_players.begin(), of_players.end()) == 0;
}

void Skirmish::sit_at(int seat) {
  std::swap(seats_[seat], seats_[human_seat().value_or(seat)]);
  seats_[seat].control = Control::human;
  redraw_random_map();
}

Setup Skirmish::setup() const {
  Setup setup = map_;
  setup.seed = seed_;
  setup.pathfinding = method_;
  setup.fog = has_fog_;
  setup.players.clear();
  const std::vector<int> of_starts = seats_of_starts();
  std::vector<int> player_at(of_starts.size(), nobody);
  for (const bool human : {true, false}) {
    for (std::size_t start = 0; start < of_starts.size(); ++start) {
      const Seat& seat = seats_[of_starts[start]];
      if (!seat.control || (seat.control == Control::human) != human) continue;
      player_at[start] = static_cast<int>(setup.players.size());
      setup.players.push_back({.control = *seat.control, .color = seat.color, .team = seat.team});
    }
  }
  std::erase_if(setup.things, [&](const ThingSetup& thing) {
    return thing.player != nobody && player_at[thing.player] == nobody;
  });
  for (ThingSetup& thing : setup.things) {
    if (thing.player != nobody) thing.player = player_at[thing.player];
  }
  return setup;
}

}  // namespace quarters::outpost
