// Which settings each mode offers, and their usual values.
#include "games/blocks/sim/setup.hpp"

namespace quarters::blocks {
namespace {

int usual_lines(Mode mode) {
  switch (mode) {
    case Mode::marathon: return 150;
    case Mode::sprint: return 40;
    case Mode::dig: return 100;
    case Mode::cheese: return 10;
    case Mode::master: return 200;
    default: return 0;
  }
}

}  // namespace

bool Setup::offers(Setting which) const {
  if (mode == Mode::versus && !is_match()) return false;
  const bool is_modern = rules == Rules::modern;
  const bool has_own_pace = mode == Mode::puzzle || mode == Mode::master || mode == Mode::drill;
  switch (which) {
    case Setting::lines:
    case Setting::seconds: return !has_own_pace && mode != Mode::versus && mode != Mode::survival;
    case Setting::gravity: return !has_own_pace;
    case Setting::lock_delay:
    case Setting::entry_delay: return !has_own_pace && is_modern;
    case Setting::previews: return true;
    case Setting::randomiser: return !has_last_piece();
    case Setting::hold: return is_modern && mode != Mode::drill;
    case Setting::i_kicks:
    case Setting::half_turns:
    case Setting::spins: return is_modern;
    default: return mode == Mode::versus || mode == Mode::survival;
  }
}

int Setup::usual(Setting which) const {
  const bool is_modern = rules == Rules::modern;
  const bool is_attacked = is_match() || mode == Mode::survival;
  switch (which) {
    case Setting::lines: return usual_lines(mode);
    case Setting::seconds: return mode == Mode::ultra ? 120 : 0;
    case Setting::gravity: return by_level;
    case Setting::lock_delay: return 30;
    case Setting::previews: return is_modern ? 5 : 1;
    case Setting::hold: return is_modern && !drills(Drill::Type::finesse) ? 1 : 0;
    case Setting::randomiser: return static_cast<int>(is_modern ? Randomiser::bag : Randomiser::uniform);
    case Setting::half_turns: return static_cast<int>(is_modern ? HalfTurns::simple : HalfTurns::off);
    case Setting::travel: return mode == Mode::survival ? 120 : is_attacked ? 30 : 0;
    case Setting::cap: return is_attacked ? 8 : 0;
    case Setting::messiness: return mode == Mode::survival ? 20 : 0;
    case Setting::cancel: return 1;
    case Setting::attack: return 100;
    case Setting::chains: return is_attacked ? 1 : 0;
    case Setting::margin: return mode == Mode::survival ? 240 : is_attacked ? 120 : 0;
    default: return 0;
  }
}

void Setup::choose(Setting which, int value) {
  custom[static_cast<std::size_t>(which)] = value == usual(which) ? std::nullopt : std::optional(value);
}

}  // namespace quarters::blocks
