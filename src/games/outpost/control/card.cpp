#include "games/outpost/control/card.hpp"

#include "games/outpost/control/letters.hpp"
#include "games/outpost/sim/economy/training.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/sim/obey.hpp"

namespace quarters::outpost {
namespace {

// In the order of the buttons. Patrol cannot have P, which pauses. `use` stands for the abilities.
constexpr std::array<std::pair<Verb, char>, 15> unit_verbs{{{Verb::move, 'M'},
                                                            {Verb::stop, 'S'},
                                                            {Verb::hold, 'H'},
                                                            {Verb::patrol, 'Q'},
                                                            {Verb::attack, 'A'},
                                                            {Verb::build, 'B'},
                                                            {Verb::use, 0},
                                                            {Verb::deploy, 'D'},
                                                            {Verb::undeploy, 'U'},
                                                            {Verb::drop, 'O'},
                                                            {Verb::unload, 'U'},
                                                            {Verb::gather, 'G'},
                                                            {Verb::repair, 'R'},
                                                            {Verb::heal, 'T'},
                                                            {Verb::enter, 'E'}}};

char letter_of(const Label& row) { return row.key.empty() ? '\0' : row.key[0]; }

template <class Test>
bool any_among(const Things& things, Test test) {
  return std::any_of(things.begin(), things.end(), [&](const Thing* thing) { return test(*thing); });
}

// Whether another option or button of the panel could have it for an id.
bool is_reserved(std::string_view name) {
  const Names verbs = names_of(Verb{});
  return std::count(verbs.begin(), verbs.end(), name) > 0 || name.find('.') != std::string_view::npos ||
         name == "back" || name == "guide" || name == "portrait";
}

// Each once, in the order in which they come.
std::vector<KindId> kinds_among(const Things& things) {
  std::vector<KindId> kinds;
  KindId last;
  for (const Thing* thing : things) {
    if (std::exchange(last, thing->kind) != thing->kind && std::count(kinds.begin(), kinds.end(), last) == 0)
      kinds.push_back(last);
  }
  return kinds;
}

bool has_passengers(const Thing& thing) { return !thing.hold->passengers.empty(); }

std::vector<Option> buildings_page(const Viewpoint& viewpoint, const Things& units) {
  std::vector<Option> card;
  for (const Kind& row : viewpoint.sim.ruleset().kinds) {
    const auto builds_it = [&](const Thing& unit) { return can_begin(unit.row(), row); };
    if (!any_among(units, builds_it)) continue;
    card.push_back({.verb = Verb::build,
                    .letter = letter_of(row),
                    .kind = row.id,
                    .missing = viewpoint.sim.why_not_make(viewpoint.seat, row.id)});
  }
  card.push_back({.verb = Verb::cancel, .page = CardPage::orders});
  return card;
}

// As it will be once the delayed commands have acted.
bool is_switched_on(const Thing& user, AbilityId ability, std::span<const Command> delayed) {
  if (ability->aim != Aiming::toggle) return false;
  bool is_on = user.powers->is_under(ability);
  for (const Command& command : delayed) {
    if (command.ability == ability && std::count(command.units.begin(), command.units.end(), user.id) > 0)
      is_on = command.on;
  }
  return is_on;
}

// A switch turns on whoever can be, and turns all off only when there is nobody left to turn on.
Option ability_option(const Sim& sim, const Things& users, AbilityId ability,
                      std::span<const Command> delayed) {
  Option option{.verb = Verb::use, .letter = letter_of(*ability), .ability = ability, .cooling = 1};
  std::optional<Refusal> missing;
  for (const Thing* user : users) {
    option.cooling =
        std::min(option.cooling, 1.0 * user->powers->cooldown_of(ability) / std::max(ability->cooldown, 1));
    if (is_switched_on(*user, ability, delayed)) {
      option.is_on = true;
    } else if (missing != Refusal::none) {
      const bool is_going_off = ability->aim == Aiming::toggle && user->powers->is_under(ability);
      missing = is_going_off ? Refusal::none : sim.why_not_use(*user, ability);
    }
  }
  option.is_on = option.is_on && missing != Refusal::none;
  if (!option.is_on) option.missing = missing.value_or(Refusal::none);
  return option;
}

void add_abilities(std::vector<Option>& card, const Sim& sim, const Selection& selection,
                   std::span<const Command> delayed) {
  const std::vector<KindId> kinds = kinds_among(selection.things());
  for (const Ability& ability : sim.ruleset().abilities) {
    if (std::any_of(kinds.begin(), kinds.end(), [&](KindId kind) { return kind->has(ability.id); }))
      card.push_back(ability_option(sim, users_of(selection, ability.id), ability.id, delayed));
  }
}

// Nearly every unit could ride, so the order is offered only while there is something for it to enter.
bool is_offered(const Viewpoint& viewpoint, const Kind& unit, Verb verb) {
  if (verb != Verb::enter) return knows_how(unit, verb == Verb::unload ? Verb::drop : verb);
  if (viewpoint.is_at_a_battle() && !viewpoint.has_shelters) return false;
  const std::vector<Thing>& things = viewpoint.sim.things();
  return std::any_of(things.begin(), things.end(), [&](const Thing& thing) {
    return thing.player == viewpoint.seat && can_board(unit, thing.row());
  });
}

std::vector<Option> card_of_units(const Viewpoint& viewpoint, const Selection& selection,
                                  std::span<const Command> delayed) {
  const Things units = selection.units();
  const std::vector<KindId> kinds = kinds_among(units);
  const bool may_deploy = viewpoint.own_player().level_of(Benefit::deploying) > 0;
  std::vector<Option> card;
  for (const auto& entry : unit_verbs) {
    const Verb verb = entry.first;
    const auto doer = std::find_if(kinds.begin(), kinds.end(),
                                   [&](KindId kind) { return is_offered(viewpoint, *kind, verb); });
    if (doer == kinds.end() || (verb == Verb::undeploy && !may_deploy)) continue;
    Option option{.verb = verb, .letter = entry.second, .doer = *doer};
    if (verb == Verb::build) option.page = CardPage::buildings;
    if (verb == Verb::deploy && !may_deploy) option.missing = Refusal::needs_research;
    // A drop may be queued behind a wait for its passengers, so it is never refused here.
    if (verb == Verb::unload && !any_among(units, has_passengers)) option.missing = Refusal::nobody_inside;
    verb == Verb::use ? add_abilities(card, viewpoint.sim, selection, delayed) : card.push_back(option);
  }
  return card;
}

// What delayed commands will take once they act.
class Commitments {
 public:
  Commitments(const Ruleset& rules, const Player& player, std::span<const Command> delayed)
      : rules_(rules), player_(player), delayed_(delayed) {}

  std::size_t queue_length(const Thing& building) const {
    const auto trains_there = [&](const Command& command) {
      return command.verb == Verb::train && command.building == building.id;
    };
    return building.works->queue.size() + std::count_if(delayed_.begin(), delayed_.end(), trains_there);
  }

  Refusal why_not(const Option& option, const Thing& building) const {
    if (option.kind && static_cast<int>(queue_length(building)) >= queue_room(rules_, building.row()))
      return Refusal::queue_full;
    Cost needed = price_of(player_, option).value_or(Price{}).cost;
    for (const Command& command : delayed_) {
      if (command.verb != Verb::train && command.verb != Verb::research) continue;
      if (command.upgrade && option.upgrade) {
        if (command.upgrade == option.upgrade) return Refusal::already_researched;
        if (command.building == building.id) return Refusal::busy;
      }
      const Cost cost =
          command.upgrade ? player_.next_level_of(*command.upgrade).cost : kind_of(command.kind).cost();
      needed.minerals += cost.minerals;
      needed.gas += cost.gas;
    }
    if (needed.minerals > player_.minerals) return Refusal::too_few_minerals;
    return needed.gas > player_.gas ? Refusal::too_little_gas : Refusal::none;
  }

 private:
  const Ruleset& rules_;
  const Player& player_;
  std::span<const Command> delayed_;
};

// Gives the option to a building that can do it, and of those to the one with the least to do.
template <class WhyNot>
void offer(std::vector<Option>& card, Option option, const Things& buildings, const Commitments& commitments,
           KindId from, WhyNot why_not) {
  std::optional<std::tuple<bool, std::size_t, int>> best;
  for (const Thing* building : buildings) {
    if (!building->row().is_a(from) || !building->done) continue;
    Refusal refusal = why_not(building->id);
    if (refusal == Refusal::none) refusal = commitments.why_not(option, *building);
    const std::tuple load(refusal != Refusal::none, commitments.queue_length(*building), -building->progress);
    if (best && load >= *best) continue;
    best = load;
    option.building = building->id;
    option.missing = refusal;
  }
  if (best) card.push_back(option);
}

std::size_t work_of(const Thing* building) {
  return building->works->queue.size() + (building->works->research ? 1 : 0);
}

std::vector<Option> card_of_buildings(const Viewpoint& viewpoint, const Selection& selection,
                                      std::span<const Command> delayed) {
  const Things buildings = selection.buildings();
  const Sim& sim = viewpoint.sim;
  const Player& player = viewpoint.own_player();
  const Commitments commitments(sim.ruleset(), player, delayed);
  std::vector<Option> card;
  for (const Kind& kind : sim.ruleset().kinds) {
    if (!kind.from) continue;
    offer(card, {.verb = Verb::train, .letter = letter_of(kind), .kind = kind.id}, buildings, commitments,
          kind.from.value_or(kind.id),
          [&](int id) { return sim.why_not_train(viewpoint.seat, id, kind.id); });
  }
  for (const Upgrade& upgrade : sim.ruleset().upgrades) {
    // One that is done still claims its letter, so that the others keep theirs.
    const bool is_done = player.level_of(upgrade.id) >= std::ssize(upgrade.levels);
    offer(card, {.verb = Verb::research, .letter = letter_of(upgrade), .upgrade = upgrade.id}, buildings,
          commitments, upgrade.from, [&](int id) {
            return is_done ? Refusal::banned : sim.why_not_research(viewpoint.seat, id, upgrade.id);
          });
  }
  add_abilities(card, sim, selection, delayed);
  if (any_among(buildings, [](const Thing& one) { return has_rally_point(one.row()); }))
    card.push_back({.verb = Verb::rally, .letter = 'Y'});
  if (any_among(buildings, has_passengers)) card.push_back({.verb = Verb::unload, .letter = 'U'});

  // Among several, a site is never given up by a key that was meant for a queue.
  const Thing* busiest = *std::max_element(buildings.begin(), buildings.end(),
                                           [](auto* a, auto* b) { return work_of(a) < work_of(b); });
  if (work_of(busiest) > 0 || (buildings.size() == 1 && !busiest->done))
    card.push_back({.verb = Verb::cancel, .letter = 'X', .building = busiest->id});
  return card;
}

}  // namespace

std::string Option::id() const {
  if (kind) return (is_reserved((*kind)->name) ? "kind." : "") + (*kind)->name;
  if (upgrade) return "upgrade." + upgrade_of(*upgrade).name;
  if (ability) return "ability." + (*ability)->name;
  return std::string(page == CardPage::orders ? "back" : quarters::name_of(verb));
}

bool Option::needs_aim() const {
  if (ability) return (*ability)->needs_aim();
  return !page && (needs_target(verb) || verb == Verb::move || verb == Verb::patrol || verb == Verb::attack ||
                   verb == Verb::build || verb == Verb::rally || verb == Verb::drop);
}

bool Option::needs_thing() const { return ability ? (*ability)->aim == Aiming::target : needs_target(verb); }

bool Option::answers(const ui::Input& input) const {
  return letter != 0 && input.presses(static_cast<ui::Key>(static_cast<int>(ui::Key::a) + letter - 'A'));
}

bool can_begin(const Kind& unit, const Kind& building) {
  return unit.builds && building.is_building() && building.faction == unit.faction;
}

Things users_of(const Selection& selection, AbilityId ability) {
  Things users = selection.ours();
  std::erase_if(users, [&](const Thing* thing) { return !thing->row().has(ability); });
  return users;
}

bool has_rally_point(const Kind& building) { return building.trains || building.shelters > 0; }

std::vector<Option> command_card(const Viewpoint& viewpoint, const Selection& selection, CardPage page,
                                 std::span<const Command> delayed) {
  const Things units = selection.units();
  const bool builds = any_among(units, [](const Thing& unit) { return unit.row().builds; });
  const bool is_of_buildings = !selection.buildings().empty();
  const bool is_building = builds && page == CardPage::buildings;
  std::vector<Option> card = is_of_buildings ? card_of_buildings(viewpoint, selection, delayed)
                             : is_building   ? buildings_page(viewpoint, units)
                                             : card_of_units(viewpoint, selection, delayed);
  // The verbs that come and go must not take the letter of an option that stays.
  share_out_letters(card, is_of_buildings ? "UX" : is_building ? "" : "E");
  std::erase_if(card, [](const Option& option) { return option.missing == Refusal::banned; });
  return card;
}

std::optional<Price> price_of(const Player& player, const Option& option) {
  if (option.kind) {
    const Kind& kind = kind_of(*option.kind);
    return Price{kind.cost(), kind.supply, kind.ticks};
  }
  if (!option.upgrade) return std::nullopt;
  const Upgrade::Level& level = player.next_level_of(*option.upgrade);
  return Price{level.cost, 0, level.ticks};
}

}  // namespace quarters::outpost
