#include "learning/outpost/orders.hpp"

#include "games/outpost/sim/obey.hpp"

namespace quarters::learning::for_outpost {
namespace {

// A trained policy depends on this order.
constexpr std::array verbs{Verb::move,   Verb::patrol,   Verb::attack,   Verb::gather, Verb::repair,
                           Verb::build,  Verb::stop,     Verb::hold,     Verb::heal,   Verb::enter,
                           Verb::deploy, Verb::undeploy, Verb::use,      Verb::drop,   Verb::train,
                           Verb::rally,  Verb::cancel,   Verb::research, Verb::unload};

enum class Group { alone, kind_nearby, whole_kind, army };
constexpr int groups = 4;
// In tiles.
constexpr double nearby = 8;

bool joins(const Thing& other, const Thing& actor, Group group) {
  if (other.id == actor.id) return true;
  if (group == Group::alone || other.player != actor.player) return false;
  if (group == Group::army) return other.row().is_unit() && other.row().load == 0;
  return other.kind == actor.kind &&
         (group == Group::whole_kind || distance(other.position, actor.position) <= nearby);
}

bool can_be_told(const Thing& thing, Verb verb) {
  const Kind& kind = thing.row();
  switch (verb) {
    case Verb::rally: return kind.trains || kind.shelters > 0;
    case Verb::cancel: return !thing.done || !thing.works->queue.empty() || thing.works->research;
    case Verb::unload: return !thing.hold->passengers.empty();
    // These depend on what is to be made or used.
    case Verb::train:
    case Verb::research:
    case Verb::build:
    case Verb::use: return false;
    default: return kind.is_unit() && knows_how(kind, verb);
  }
}

}  // namespace

std::vector<int> order_choices(const Ruleset& rules, Cell tiles) {
  const auto one_of = [](const auto& list) { return static_cast<int>(list.size()) + 1; };
  return {one_of(verbs),
          most_rows + 1,
          groups,
          most_rows + 1,
          tiles.x,
          tiles.y,
          one_of(rules.kinds),
          one_of(rules.upgrades),
          one_of(rules.abilities),
          2};
}

int number_of_verb(Verb verb) {
  const auto* found = std::find(verbs.begin(), verbs.end(), verb);
  return found == verbs.end() ? 0 : static_cast<int>(found - verbs.begin()) + 1;
}

std::optional<Command> order_of(const Sim& sim, int seat, std::span<const int> ids, const double* action) {
  const auto chosen = [&](Choice choice) {
    return static_cast<std::size_t>(action[static_cast<int>(choice)]);
  };
  const auto id_at = [&](Choice choice) {
    return chosen(choice) > 0 && chosen(choice) <= ids.size() ? std::optional(ids[chosen(choice) - 1])
                                                              : std::nullopt;
  };
  const Thing* actor = sim.find(id_at(Choice::actor).value_or(0));
  if (chosen(Choice::verb) == 0 || !actor || actor->player != seat) return std::nullopt;

  // It gets only the fields that its verb uses, as it has in a replay.
  const Verb verb = verbs[chosen(Choice::verb) - 1];
  Command order{.verb = verb, .queue = is_for_units(verb) && chosen(Choice::queue) != 0};
  const Ruleset& rules = sim.ruleset();
  if (verb == Verb::build || verb == Verb::train) {
    if (chosen(Choice::kind) == 0) return std::nullopt;
    order.kind = rules.kinds[chosen(Choice::kind) - 1].id;
  }
  if (verb == Verb::research) {
    if (chosen(Choice::upgrade) == 0) return std::nullopt;
    order.upgrade = rules.upgrades[chosen(Choice::upgrade) - 1].id;
  }
  if (verb == Verb::use) {
    if (chosen(Choice::ability) == 0) return std::nullopt;
    order.ability = rules.abilities[chosen(Choice::ability) - 1].id;
    order.on = order.ability->aim != Aiming::toggle || !actor->powers->is_under(order.ability);
  }

  const Aiming aim = verb == Verb::use ? order.ability->aim : Aiming::self;
  const bool takes_either = verb == Verb::attack || verb == Verb::rally;
  const bool must_aim = needs_target(verb) || aim == Aiming::target;
  if (must_aim || takes_either || verb == Verb::unload) order.target = id_at(Choice::target);
  if (must_aim && !order.target) return std::nullopt;
  if (verb == Verb::move || verb == Verb::patrol || verb == Verb::build || verb == Verb::drop ||
      aim == Aiming::area || (takes_either && !order.target))
    order.place = centre_of({static_cast<int>(chosen(Choice::x)), static_cast<int>(chosen(Choice::y))});

  if (!is_for_units(verb)) order.building = actor->id;
  // The first that is listed builds.
  const Group group = verb == Verb::build ? Group::alone : static_cast<Group>(chosen(Choice::group));
  for (const Thing& thing : sim.things()) {
    if (is_for_units(verb) && joins(thing, *actor, group)) order.units.push_back(thing.id);
  }
  return order;
}

void mask_orders(const Sim& sim, int seat, std::span<const int> ids, std::span<const int> choices,
                 std::int8_t* mask) {
  std::array<std::int8_t*, static_cast<std::size_t>(Choice::queue) + 1> starts{};
  for (std::size_t part = 0; part < starts.size(); mask += choices[part++]) {
    const auto choice = static_cast<Choice>(part);
    const bool is_free =
        choice == Choice::group || choice == Choice::x || choice == Choice::y || choice == Choice::queue;
    std::fill_n(starts[part] = mask, choices[part], is_free ? 1 : 0);
    *mask = 1;
  }
  const auto allow = [&](Choice choice, std::size_t index) {
    starts[static_cast<std::size_t>(choice)][index + 1] = 1;
  };
  const auto allow_with = [&](Verb verb, Choice choice, const Label& row) {
    allow(Choice::verb, static_cast<std::size_t>(number_of_verb(verb) - 1));
    allow(choice, row.index);
  };

  const Ruleset& rules = sim.ruleset();
  const Kind* last_builder = nullptr;
  for (std::size_t row = 0; row < ids.size(); ++row) {
    allow(Choice::target, row);
    const Thing* thing = sim.find(ids[row]);
    if (!thing || thing->player != seat) continue;
    allow(Choice::actor, row);
    for (std::size_t index = 0; index < verbs.size(); ++index) {
      if (can_be_told(*thing, verbs[index])) allow(Choice::verb, index);
    }
    for (const AbilityId ability : thing->row().abilities) {
      const bool is_on = ability->aim == Aiming::toggle && thing->powers->is_under(ability);
      if (is_on || sim.why_not_use(*thing, ability) == Refusal::none)
        allow_with(Verb::use, Choice::ability, *ability);
    }
    const bool builds = thing->row().builds && std::exchange(last_builder, &*thing->kind) != &*thing->kind;
    if (!builds && !thing->row().is_building()) continue;
    for (const Kind& kind : rules.kinds) {
      if (builds && kind.is_building() && kind.faction == thing->row().faction &&
          sim.why_not_make(seat, kind.id) == Refusal::none)
        allow_with(Verb::build, Choice::kind, kind);
      if (kind.from && thing->row().is_a(kind.from) &&
          sim.why_not_train(seat, thing->id, kind.id) == Refusal::none)
        allow_with(Verb::train, Choice::kind, kind);
    }
    for (const Upgrade& upgrade : rules.upgrades) {
      if (thing->row().is_a(upgrade.from) &&
          sim.why_not_research(seat, thing->id, upgrade.id) == Refusal::none)
        allow_with(Verb::research, Choice::upgrade, upgrade);
    }
  }
}

}  // namespace quarters::learning::for_outpost
