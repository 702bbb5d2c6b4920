#include "core/trig.hpp"
#include "learning/environments_of.hpp"
#include "learning/outpost/commanding.hpp"

namespace quarters::learning::for_outpost {

// A battle in which each of the units that a seat begins with gets an order of its own in every step.
class Fighting : public Commanding {
 public:
  struct Side {
    std::vector<int> ids;
    // Hit points and shields, at the start.
    double life = 0;
  };
  struct Memory {
    Side own;
    Side foes;
    // It is kept for the memory of its list of units.
    Command order;
  };

  Fighting(const Sim& first, const Options& /*options*/, std::span<const int> seats) : Commanding(first) {
    for (const int seat : seats) {
      const auto count = [&](auto is_counted) {
        return static_cast<int>(std::count_if(first.things().begin(), first.things().end(), is_counted));
      };
      units_ = std::max(
          units_, count([&](const Thing& thing) { return thing.player == seat && thing.row().is_unit(); }));
      foes_ = std::max(foes_, count([&](const Thing& thing) { return thing.is_enemy_of(seat); }));
    }
    if (units_ == 0) reject("the learner has no unit to fight with");
    if (std::max(units_, foes_) > most_a_side)
      reject(format("a fight has at most {} a side, but this has {}", most_a_side, std::max(units_, foes_)));
  }

  // Ten riflemen a side on open ground, who stand a little differently for each seed.
  static std::string usual_setup(std::int64_t seed, const Options& options) {
    std::string terrain;
    for (int y = 0; y < 20; ++y) terrain += format("{}\"{}\"", y > 0 ? "," : "", std::string(28, '.'));
    std::string things;
    Random random(seed);
    const std::string_view soldier =
        Ruleset::standard(game_info.version)->kind_for(first_faction(), Job::soldier)->name;
    for (const int player : {0, 1}) {
      const double left = 5 + 16 * player + random.real(-1, 1);
      const double top = random.real(4, 11);
      for (int index = 0; index < 10; ++index) {
        const Cell place{index % 2, index / 2};
        const double x = left + 1.25 * place.x + random.real(-0.2, 0.2);
        const double y = top + 1.25 * place.y + random.real(-0.2, 0.2);
        things += format(R"({}{{"kind":"{}","player":{},"x":{:.2f},"y":{:.2f}}})", things.empty() ? "" : ",",
                         soldier, player, x, y);
      }
    }
    return format(R"({{"game":"outpost","name":"Fight","fog":false,"terrain":[{}],)"
                  R"("players":[{{"control":"human"}},{{"control":"{}"}}],"things":[{}]}})",
                  terrain, options.seats_everyone ? "human" : "none", things);
  }

  Layout layout() const {
    return {.observation = {Array::of<float>("units", {units_ + foes_, features})},
            .choices = std::vector(static_cast<std::size_t>(units_), first_attack + foes_),
            .has_mask = true};
  }

  void sit_down(const auto& episode, int seat, Memory& memory) const {
    memory = {};
    for (const Thing& thing : episode.sim().things()) {
      const bool is_own = thing.player == seat && thing.row().is_unit();
      Side& side = is_own ? memory.own : memory.foes;
      if ((!is_own && !thing.is_enemy_of(seat)) || std::ssize(side.ids) == (is_own ? units_ : foes_))
        continue;
      side.ids.push_back(thing.id);
      side.life += thing.hp + thing.shield;
    }
  }

  // Once a second, the idle units of a player that nothing else commands set out for the nearest enemy.
  static void direct_others(const Sim& sim, auto give) {
    if (sim.state().tick % game_info.ticks_per_second != 0 || !sim.mission().triggers.empty()) return;
    for (int player = 0; player < sim.players(); ++player) {
      if (sim.world().seat(player).control != Control::none) continue;
      if (const std::optional<Command> charge = charge_of(sim, player)) give(player, *charge);
    }
  }

  static void act(const Sim& sim, int seat, Memory& memory, const double* action, auto give) {
    Command& order = memory.order;
    for (const int id : memory.own.ids) {
      const auto choice = static_cast<int>(*action++);
      const Thing* unit = sim.find(id);
      if (choice == 0 || !unit || unit->player != seat) continue;
      order.units.assign(1, id);
      order.target.reset();
      if (choice >= first_attack) {
        const Thing* foe = foe_at(sim, seat, memory, choice - first_attack);
        if (!foe || !can_hit(*unit, *foe) ||
            (unit->is_ordered_to(Verb::attack) && unit->order()->target == foe->id))
          continue;
        order.verb = Verb::attack;
        order.target = foe->id;
      } else if (choice >= first_move) {
        order.verb = Verb::move;
        const Vec2 place = unit->position + direction(45 * (choice - first_move) - 90) * stride;
        order.place = sim.world().grid().bounds().grown(-0.5).nearest_to(place);
      } else {
        order.verb = Verb::hold;
      }
      give(order);
    }
  }

  void observe(const Sim& sim, int seat, Memory& memory, const Row& row) const {
    auto* units = row.observation<float>();
    const int choices = first_attack + foes_;
    std::fill_n(units, (units_ + foes_) * features, 0);
    std::fill_n(row.mask(), units_ * choices, 0);
    std::array<const Thing*, most_a_side> foes;
    for (int index = 0; index < foes_; ++index) {
      foes[index] = foe_at(sim, seat, memory, index);
      if (foes[index]) describe_unit(*foes[index], seat, units + (units_ + index) * features);
    }
    for (int index = 0; index < units_; ++index) {
      std::int8_t* allowed = row.mask() + index * choices;
      allowed[0] = 1;
      const Thing* unit = index < std::ssize(memory.own.ids) ? sim.find(memory.own.ids[index]) : nullptr;
      if (!unit || unit->player != seat) continue;
      describe_unit(*unit, seat, units + index * features);
      std::fill_n(allowed, first_attack, 1);
      for (int foe = 0; foe < foes_; ++foe)
        allowed[first_attack + foe] = foes[foe] && can_hit(*unit, *foes[foe]) ? 1 : 0;
    }
  }

  static double worth(const Sim& sim, int /*seat*/, const Memory& memory, Status status) {
    const auto share_left = [&](const Side& side) {
      double life = 0;
      for (const int id : side.ids) {
        if (const Thing* thing = sim.find(id)) life += thing->hp + thing->shield;
      }
      return share_of(life, side.life);
    };
    return share_left(memory.own) - share_left(memory.foes) + outcome_of(status);
  }

 private:
  static constexpr int features = 10;
  static constexpr int most_a_side = 256;
  // Choice 0 lets a unit go on, and 1 holds it.
  static constexpr int first_move = 2;
  static constexpr int first_attack = first_move + 8;
  // In tiles.
  static constexpr double stride = 2;

  static const std::string& first_faction() { return Ruleset::standard(game_info.version)->factions.front(); }

  static bool can_hit(const Thing& unit, const Thing& foe) {
    return unit.weapon() && unit.weapon()->reaches(foe.row().flies);
  }

  // Null unless it is in sight.
  static const Thing* foe_at(const Sim& sim, int seat, const Memory& memory, int index) {
    const Thing* foe = index < std::ssize(memory.foes.ids) ? sim.find(memory.foes.ids[index]) : nullptr;
    return foe && foe->is_enemy_of(seat) && sim.known_to(seat).sees(*foe) ? foe : nullptr;
  }

  static std::optional<Command> charge_of(const Sim& sim, int player) {
    Command charge{.verb = Verb::attack};
    Vec2 from;
    for (const Thing& thing : sim.things()) {
      if (thing.player != player || !thing.row().is_unit() || thing.order()) continue;
      charge.units.push_back(thing.id);
      from = thing.position;
    }
    const Thing* nearest = nullptr;
    for (const Thing& thing : sim.things()) {
      if (thing.is_enemy_of(player) &&
          (!nearest || distance(thing.position, from) < distance(nearest->position, from)))
        nearest = &thing;
    }
    if (charge.units.empty() || !nearest) return std::nullopt;
    charge.place = nearest->position;
    return charge;
  }

  void describe_unit(const Thing& thing, int seat, float* out) const {
    static const Weapon unarmed;
    const Kind& kind = known_kind(thing, seat);
    const Weapon& weapon = kind.weapon ? *kind.weapon : unarmed;
    write_floats(out, 1, share_of(thing.position.x, tiles().x), share_of(thing.position.y, tiles().y),
                 share_of(thing.hp, kind.hp), share_of(thing.shield, kind.shield),
                 thing.player == seat ? share_of(thing.cooldown, weapon.cooldown) : 0,
                 share_of(weapon.range, 16), share_of(weapon.damage, 100), share_of(kind.speed, top_speed),
                 kind.flies);
  }

  // The rows for each side.
  int units_ = 0;
  int foes_ = 0;
};

}  // namespace quarters::learning::for_outpost

namespace quarters::learning {

std::unique_ptr<Environments> fight_environments(const Options& options) {
  return std::make_unique<EnvironmentsOf<for_outpost::Fighting>>(options);
}

}  // namespace quarters::learning
