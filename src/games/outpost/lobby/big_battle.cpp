#include "games/outpost/lobby/big_battle.hpp"

#include "core/setup_file.hpp"
#include "games/outpost/lobby/battlefield.hpp"
#include "runner/stored.hpp"

namespace quarters::outpost {
namespace {

constexpr const char* battle_record = "outpost/battle.json";

struct Line {
  std::string_view kind;
  int percent;
};

// From the front to the back.
using Division = std::vector<Line>;

struct OrderOfBattle {
  // So many of its units are a match for a hundred of the first faction's. `big_battle_balance` measures it.
  int par;
  // Divisions of the two sorts take turns along the front.
  std::array<Division, 2> divisions;
};

const OrderOfBattle& order_of_battle(int faction) {
  static const std::array<OrderOfBattle, 3> all{{
      {100,
       {{{{"flamer", 14},
          {"rifleman", 36},
          {"medic", 4},
          {"rifleman", 31},
          {"rocketeer", 8},
          {"tank", 6},
          {"zeppelin", 1}},
         {{"buggy", 12},
          {"rifleman", 58},
          {"medic", 4},
          {"rocketeer", 10},
          {"ranger", 5},
          {"tank", 7},
          {"kestrel", 4}}}}},
      {100,
       {{{{"mite", 16}, {"brute", 5}, {"spitter", 34}, {"thornback", 22}, {"spitter", 20}, {"thistle", 3}},
         {{"mite", 16}, {"puffball", 6}, {"thornback", 22}, {"spitter", 42}, {"brute", 4}, {"hornet", 10}}}}},
      {62,
       {{{{"warden", 26}, {"warden", 26}, {"lancer", 24}, {"bulwark", 10}, {"lancer", 12}, {"obelisk", 2}},
         {{"warden", 27}, {"warden", 27}, {"lancer", 22}, {"lancer", 14}, {"bulwark", 6}, {"seraph", 4}}}}},
  }};
  return all[faction];
}

// Its places are from the left of its division and from the front. Returns how deep it is.
double form_up(const Ruleset& rules, const Division& division, int units,
               std::vector<Formation>& formations) {
  double depth = 0;
  int percent = 0;
  for (const Line& line : division) {
    const Kind& kind = *rules.kind_named(line.kind);
    const int before = units * percent / 100;
    const int count = units * (percent += line.percent) / 100 - before;
    if (count == 0) continue;
    const double room = std::max(1.0, std::ceil(4 * (2 * kind.radius + (kind.flies ? 0.9 : 0.1))) / 4);
    // Ranks are foreshortened, so these look as far apart as the files.
    const double behind = 1.25 * room;
    const int ranks = ceil_to_int(count / std::floor(Battlefield::division_width / room));
    const int files = (count + ranks - 1) / ranks;
    const Vec2 first{(Battlefield::division_width - (files - 1) * room) / 2, depth + room / 2};
    formations.push_back({{.kind = kind.id, .position = first}, count, files, {room, behind}});
    // Flyers hang over the lines in front of them.
    if (kind.flies) {
      formations.back().first.position.y = std::max(room / 2, depth - ranks * behind);
    } else {
      depth += ranks * behind + 1.25;
    }
  }
  return depth;
}

script::Action attack_by(int player, const Rect& area) {
  script::Action action{.deed = script::Deed::order, .order = Verb::attack};
  action.which.player = player;
  action.which.area = script::Box{area, ""};
  return action;
}

// The divisions march straight across, the middle ones first. Whoever then stands idle makes for the nearest
// enemy.
void write_orders(const Battlefield& field, int player, Mission& mission) {
  const Vec2 size = corner_of(field.size());
  const auto after = [](int seconds) {
    return script::Condition{.measure = script::Measure::seconds, .at_least = seconds};
  };
  for (int division = 0; division < field.divisions; ++division) {
    const double left = division == 0 ? 0 : field.left_of(division) - 1;
    const double right = division + 1 == field.divisions ? size.x : field.left_of(division + 1) - 1;
    const Rect lane{left, 0, right - left, size.y};
    script::Action advance = attack_by(player, lane);
    advance.which.stand = script::Stand::idle;
    const double back = Battlefield::rear + 0.25 * field.depth;
    advance.to = script::Place{
        {field.left_of(division) + Battlefield::division_width / 2.0, player == 0 ? back : size.y - back},
        ""};
    mission.triggers.push_back(
        {.when = {after(std::abs(2 * division + 1 - field.divisions) / 4)}, .then = {advance}});

    script::Action hunt = attack_by(player, lane);
    hunt.which.stand = script::Stand::idle;
    mission.triggers.push_back({.when = {after(10 + division % 5)}, .then = {hunt}, .every = 5});
  }
}

}  // namespace

int BigBattle::units_of(int player) const {
  const int most = std::max(order_of_battle(factions[0]).par, order_of_battle(factions[1]).par);
  return size * order_of_battle(factions[player]).par / most;
}

Setup BigBattle::setup() const {
  Setup setup;
  setup.seed = seed;
  setup.fog = fog;
  Battlefield field{.divisions = std::max(2, round_to_int(std::sqrt(size) / 10))};
  for (int player = 0; player < 2; ++player) {
    setup.players.push_back(
        {.control = player == 0 ? Control::human : Control::none,
         .minerals = 0,
         .faction = factions[player] == 0 ? "" : setup.rules().factions[factions[player]]});
    // There is nowhere to research, so the player can deploy and use every ability from the start.
    for (const Upgrade& upgrade : setup.rules().upgrades) {
      const bool unlocks = upgrade.gives == Benefit::deploying || upgrade.gives == Benefit::ability;
      if (unlocks && player == 0 && upgrade.from->faction == setup.faction_of(0))
        setup.players[0].upgrades.push_back(upgrade.id);
    }
    for (int division = 0; division < field.divisions; ++division) {
      const int units =
          units_of(player) * (division + 1) / field.divisions - units_of(player) * division / field.divisions;
      const int sort = std::min(division, field.divisions - 1 - division) % 2;
      std::vector<Formation> formations;
      const double depth = form_up(
          setup.rules(), order_of_battle(factions[player]).divisions[field.divisions == 2 ? division : sort],
          units, formations);
      field.depth = std::max(field.depth, ceil_to_int(depth));
      for (Formation& formation : formations) {
        formation.first.player = player;
        formation.first.position.x += field.left_of(division);
        setup.formations.push_back(formation);
      }
    }
  }
  for (Formation& formation : setup.formations) {
    const double backwards = formation.first.player == 0 ? 1 : -1;
    double& y = formation.first.position.y;
    y = field.size().y / 2.0 + backwards * (field.valley() / 2.0 + y);
    formation.step.y *= backwards;
    if (formation.first.player == 0) formation.first.facing = 0;
  }
  setup.things = things_in(setup.formations);
  field.lay_land(setup);

  Mission& mission = setup.mission.emplace();
  mission.title = {"Big battle", "大会战"};
  write_orders(field, 1, mission);
  if (charges) write_orders(field, 0, mission);
  return setup;
}

void BigBattle::describe(Fields& fields) {
  int version = 1;
  describe_version(fields, "version", version, 1);
  fields.required("size", size, between(sizes.front(), sizes.back()));
  fields.required("factions", factions, between(0, 2));
  fields.required("charges", charges);
  fields.required("fog", fog);
}

void BigBattle::load(host::Storage& storage) {
  BigBattle stored = *this;
  if (load_stored(storage, battle_record, [&](Fields& fields) { stored.describe(fields); })) *this = stored;
}

bool BigBattle::save(host::Storage& storage) const {
  return save_stored(storage, battle_record, [&](Fields& fields) { for_writing(*this).describe(fields); });
}

}  // namespace quarters::outpost
