#include "games/outpost/control/answers.hpp"

namespace quarters::outpost {
namespace {

constexpr double near_the_ping = 10;
constexpr int ticks_to_answer = 10 * game_info.ticks_per_second;

}  // namespace

std::vector<int> Answers::computers() const {
  std::vector<int> seats;
  const Sim& sim = viewpoint_.sim;
  for (int seat = 0; seat < sim.players(); ++seat) {
    const Control control = sim.world().seat(seat).control;
    if (seat != viewpoint_.seat && viewpoint_.own_player().is_friend_of(seat) && !sim.player(seat).out &&
        control != Control::human && control != Control::none)
      seats.push_back(seat);
  }
  return seats;
}

void Answers::await(Vec2 place) {
  place_ = place;
  since_ = viewpoint_.sim.state().tick;
  awaited_.clear();
  for (const int seat : computers()) awaited_.push_back({seat});
}

bool Answers::hear_ping(int player, Vec2 place) {
  for (Answer& answer : awaited_) {
    if (answer.player == player && distance(place, place_) < near_the_ping) return answer.is_coming = true;
  }
  return false;
}

bool Answers::has_sent_soldiers(int player) const {
  const std::vector<Thing>& things = viewpoint_.sim.things();
  return std::any_of(things.begin(), things.end(), [&](const Thing& thing) {
    return thing.player == player && thing.row().job == Job::soldier &&
           distance(thing.orders.empty() ? thing.position : thing.orders.back().place, place_) <
               near_the_ping;
  });
}

std::vector<Answers::Answer> Answers::take() {
  std::vector<Answer> answers;
  const int waited = viewpoint_.sim.state().tick - since_;
  if (waited % (game_info.ticks_per_second / 2) != 0) return answers;
  std::erase_if(awaited_, [&](const Answer& awaited) {
    const bool is_coming = awaited.is_coming || has_sent_soldiers(awaited.player);
    if (!is_coming && waited < ticks_to_answer) return false;
    answers.push_back({awaited.player, is_coming});
    return true;
  });
  return answers;
}

}  // namespace quarters::outpost
