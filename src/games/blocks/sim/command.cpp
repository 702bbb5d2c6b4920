#include "games/blocks/sim/command.hpp"

#include "core/limits.hpp"
#include "games/blocks/sim/setup.hpp"

namespace quarters::blocks {
namespace {

constexpr Limits seat_limits = between(0, most_boards - 1);
constexpr Limits tick_limits = between(0, 2 * limits::ticks);

template <class Detail>
void describe_detail(Command& command, Fields& fields) {
  auto detail = command.as<Detail>();
  if constexpr (std::is_enum_v<Detail>) {
    fields.sparse("why", detail);
  } else {
    detail.describe(fields);
  }
  if (fields.reading()) command.detail = detail;
}

}  // namespace

Names names_of(Aim /*tag*/) {
  static constexpr std::array<std::string_view, 6> names{"even",    "random", "payback",
                                                         "weakest", "leader", "chosen"};
  return names;
}

Names names_of(Forfeit /*tag*/) {
  static constexpr std::array<std::string_view, 6> names{
      "left", "crashed", "hung", "impossible_move", "bad_message", "refused_rules"};
  return names;
}

void Spot::describe(Fields& fields) {
  fields.required("cells", cells);
  fields.sparse("hold", hold);
  fields.sparse("spin", spin);
}

void Aiming::describe(Fields& fields) {
  fields.sparse("aim", aim);
  fields.sparse("to", to, seat_limits);
}

void Attack::describe(Fields& fields) {
  fields.required("from", from, seat_limits);
  fields.required("rows", rows, between(0, 10'000));
  fields.required("at", at, tick_limits);
  fields.optional("seen", seen, tick_limits);
}

void RoundEnd::describe(Fields& fields) { fields.required("at", at, tick_limits); }

void Command::describe(Fields& fields) {
  switch (verb) {
    case Verb::place: return describe_detail<Spot>(*this, fields);
    case Verb::target: return describe_detail<Aiming>(*this, fields);
    case Verb::forfeit: return describe_detail<Forfeit>(*this, fields);
    case Verb::garbage: return describe_detail<Attack>(*this, fields);
    case Verb::round: return describe_detail<RoundEnd>(*this, fields);
    default: return;
  }
}

}  // namespace quarters::blocks
