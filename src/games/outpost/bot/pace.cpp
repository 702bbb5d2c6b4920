#include "games/outpost/bot/pace.hpp"

#include "games/outpost/bot/temper.hpp"

namespace quarters::outpost::opponent {
namespace {

bool is_within_a_minute(int then, int now) { return now - then <= ticks_in(60); }

}  // namespace

int Pace::spare(int tick) const {
  const auto counts = [&](int then) { return is_within_a_minute(then, tick); };
  return most_commands_a_minute - static_cast<int>(std::count_if(given_.begin(), given_.end(), counts));
}

void Pace::admit(std::vector<Command>& commands, int tick) {
  std::erase_if(given_, [&](int then) { return !is_within_a_minute(then, tick); });
  commands.resize(std::min(commands.size(), most_commands_a_minute - given_.size()));
  given_.insert(given_.end(), commands.size(), tick);
}

void Pace::describe(Fields& fields) {
  fields.sparse("commands_at", given_, any_tick.sized(0, most_commands_a_minute));
}

}  // namespace quarters::outpost::opponent
