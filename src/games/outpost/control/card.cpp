#include "games/outpost/control/card.hpp"

#include "games/outpost/sim/economy/training.hpp"
#include "games/outpost/sim/obey.hpp"

namespace quarters::outpost {
namespace {

// Each list is in the order of the buttons. Patrol cannot have P, which pauses.
constexpr std::array<std::pair<Verb, char>, 12> unit_verbs{{{Verb::move, 'M'},
                                                            {Verb::stop, 'S'},
                                                            {Verb::hold, 'H'},
                                                            {Verb::patrol, 'Q'},
                                                            {Verb::attack, 'A'},
                                                            {Verb::build, 'B'},
                                                            {Verb::gather, 'G'},
                                                            {Verb::repair, 'R'},
                                                            {Verb::deploy, 'D'},
                                                            {Verb::undeploy, 'U'},
                                                            {Verb::heal, 'T'},
                                                            {Verb::enter, 'E'}}};

char letter_of(const Label& row) { return row.key.empty() ? 'N' : row.key[0]; }

template <class Test>
bool any_among(const Things& things, Test test) {
  return std::any_of(things.begin(), things.end(), [&](const Thing* thing) { return test(*thing); });
}

std::vector<Option> buildings_page(const Viewpoint& viewpoint, const std::string& faction) {
  std::vector<Option> card;
  for (const Kind& row : viewpoint.sim.ruleset().kinds) {
    if (!row.is_building() || row.faction != faction) continue;
    const KindId kind = row.id;
    card.push_back({.verb = Verb::build,
                    .letter = letter_of(row),
                    .kind = kind,
                    .missing = viewpoint.sim.why_not_make(viewpoint.seat, kind)});
  }
  card.push_back({.verb = Verb::cancel, .page = CardPage::orders});
  return card;
}

std::vector<Option> card_of_units(const Player& player, const Things& units) {
  std::vector<Option> card;
  for (const auto& entry : unit_verbs) {
    const Verb verb = entry.first;
    if (!any_among(units, [&](const Thing& unit) { return knows_how(unit.row(), verb); })) continue;
    Option option{.verb = verb, .letter = entry.second};
    if (verb == Verb::build) option.page = CardPage::buildings;
    if (verb == Verb::deploy && player.level_of(Benefit::deploying) == 0)
      option.missing = Refusal::needs_research;
    if (verb != Verb::undeploy || player.level_of(Benefit::deploying) > 0) card.push_back(option);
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
    if (building->kind != from || !building->done) continue;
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

std::vector<Option> card_of_buildings(const Viewpoint& viewpoint, const Things& buildings,
                                      std::span<const Command> delayed) {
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
    if (player.level_of(upgrade.id) >= std::ssize(upgrade.levels)) continue;
    offer(card, {.verb = Verb::research, .letter = letter_of(upgrade), .upgrade = upgrade.id}, buildings,
          commitments, upgrade.from,
          [&](int id) { return sim.why_not_research(viewpoint.seat, id, upgrade.id); });
  }
  if (any_among(buildings, [](const Thing& one) { return has_rally_point(one.row()); }))
    card.push_back({.verb = Verb::rally, .letter = 'Y'});
  if (any_among(buildings, [](const Thing& one) { return !one.hold->passengers.empty(); }))
    card.push_back({.verb = Verb::unload, .letter = 'U'});

  // Among several, a site is never given up by a key that was meant for a queue.
  const Thing* busiest = *std::max_element(buildings.begin(), buildings.end(),
                                           [](auto* a, auto* b) { return work_of(a) < work_of(b); });
  if (work_of(busiest) > 0 || (buildings.size() == 1 && !busiest->done))
    card.push_back({.verb = Verb::cancel, .letter = 'X', .building = busiest->id});
  return card;
}

}  // namespace

std::string Option::id() const {
  if (kind) return kind_of(*kind).name;
  if (upgrade) return "upgrade." + upgrade_of(*upgrade).name;
  return std::string(page == CardPage::orders ? "back" : quarters::name_of(verb));
}

bool Option::needs_aim() const {
  return !page && (needs_target(verb) || verb == Verb::move || verb == Verb::patrol || verb == Verb::attack ||
                   verb == Verb::build || verb == Verb::rally);
}

ui::Key Option::key() const {
  return letter == 0 ? ui::Key::escape : static_cast<ui::Key>(static_cast<int>(ui::Key::a) + letter - 'A');
}

bool has_rally_point(const Kind& building) { return building.trains || building.shelters > 0; }

std::vector<Option> command_card(const Viewpoint& viewpoint, const Selection& selection, CardPage page,
                                 std::span<const Command> delayed) {
  const Things units = selection.units();
  const Things buildings = selection.buildings();
  const bool builds = any_among(units, [](const Thing& unit) { return unit.row().builds; });
  std::vector<Option> card = !buildings.empty() ? card_of_buildings(viewpoint, buildings, delayed)
                             : builds && page == CardPage::buildings
                                 ? buildings_page(viewpoint, units.front()->row().faction)
                                 : card_of_units(viewpoint.own_player(), units);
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
