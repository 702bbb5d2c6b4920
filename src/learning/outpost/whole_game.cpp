#include "learning/environments_of.hpp"
#include "learning/outpost/orders.hpp"

namespace quarters::learning::for_outpost {

// The whole game, with only what the seat's team knows.
class WholeGame : public Commanding {
 public:
  // The id in each row of the table of things.
  using Memory = std::vector<int>;

  WholeGame(const Sim& first, const Options& /*options*/, std::span<const int> /*seats*/)
      : Commanding(first),
        choices_(order_choices(first.ruleset(), tiles())),
        kinds_(static_cast<int>(first.ruleset().kinds.size())),
        upgrades_(static_cast<int>(first.ruleset().upgrades.size())) {}

  static std::string usual_setup(std::int64_t /*seed*/, const Options& options) {
    return options.seats_everyone
               ? R"({"game": "outpost", "players": [{"control": "human"}, {"control": "human"}]})"
               : R"({"game": "outpost"})";
  }

  Layout layout() const {
    return {.observation = {Array::of<float>("things", {most_rows, features}),
                            Array::of<std::int32_t>("kinds", {most_rows}, 0, kinds_),
                            Array::of<std::int32_t>("orders", {most_rows}, 0, choices_.front() - 1),
                            Array::of<std::uint8_t>("map", {planes, tiles().y, tiles().x}, 0, 255),
                            Array::of<float>("player", {5 + upgrades_}, 0, most_figure)},
            .choices = choices_,
            .has_mask = true};
  }

  static void act(const Sim& sim, int seat, Memory& ids, const double* action, auto give) {
    if (const std::optional<Command> order = order_of(sim, seat, ids, action)) give(*order);
  }

  void observe(const Sim& sim, int seat, Memory& ids, const Row& row) const {
    const Knowledge known = sim.known_to(seat);
    std::vector<const Thing*> things = known.things();
    std::stable_sort(things.begin(), things.end(), [&](const Thing* one, const Thing* other) {
      return side_of(*one, seat) < side_of(*other, seat);
    });
    show_map(sim, seat, things, row.observation<std::uint8_t>(3));
    show_player(sim, seat, row.observation<float>(4));

    std::fill_n(row.observation<float>(0), most_rows * features, 0);
    std::fill_n(row.observation<std::int32_t>(1), most_rows, 0);
    std::fill_n(row.observation<std::int32_t>(2), most_rows, 0);
    ids.clear();
    for (const Thing* thing : std::span(things).first(std::min<std::size_t>(things.size(), most_rows))) {
      const std::size_t index = ids.size();
      ids.push_back(thing->id);
      show_thing(sim, *thing, seat, known.only_remembers(*thing),
                 row.observation<float>(0) + index * features);
      row.observation<std::int32_t>(1)[index] = static_cast<int>(thing->kind->index) + 1;
      if (thing->is_friend_of(seat) && thing->order())
        row.observation<std::int32_t>(2)[index] = number_of_verb(thing->order()->verb);
    }
    mask_orders(sim, seat, ids, choices_, row.mask());
  }

  static double worth(const Sim& sim, int seat, const Memory& /*ids*/, Status status) {
    return static_cast<double>(sim.player(seat).score()) / 10'000 + 10 * outcome_of(status);
  }

 private:
  // The order of the rows.
  enum class Side { own, enemy, ally, neutral };

  static constexpr int features = 18;
  // Ground, height and sight, and one for each side.
  static constexpr int planes = 3 + 4;
  static constexpr double most_figure = 100;

  static Side side_of(const Thing& thing, int seat) {
    if (thing.player == nobody) return Side::neutral;
    return thing.player == seat ? Side::own : thing.is_friend_of(seat) ? Side::ally : Side::enemy;
  }

  void show_thing(const Sim& sim, const Thing& thing, int seat, bool is_remembered, float* out) const {
    const Kind& kind = known_kind(thing, seat);
    out[static_cast<int>(side_of(thing, seat))] = 1;
    write_floats(out + 4, share_of(thing.position.x, tiles().x), share_of(thing.position.y, tiles().y),
                 kind.is_resource() ? share_of(thing.amount, kind.amount) : share_of(thing.hp, kind.hp),
                 share_of(thing.shield, kind.shield), is_remembered, thing.done, thing.carrying > 0,
                 thing.deployed, thing.is_cloaked());
    // The rest is a team's secret.
    if (!thing.is_friend_of(seat)) return;
    write_floats(out + 13, share_of(thing.powers->energy, kind.energy),
                 saturate(thing.done ? thing.trained() : thing.built()),
                 share_of(static_cast<double>(thing.works->queue.size()), sim.ruleset().longest_queue),
                 thing.works->research.has_value(), thing.inside != 0);
  }

  void show_map(const Sim& sim, int seat, std::span<const Thing* const> things, std::uint8_t* out) const {
    const Knowledge known = sim.known_to(seat);
    const nav::Grid& ground = known.known_ground();
    const Rect shown = Rect::between({}, corner_of(tiles())).intersection(ground.bounds());
    const int plane = tiles().x * tiles().y;
    std::fill_n(out, planes * plane, 0);
    each_tile_in(shown, [&](Cell tile) {
      std::uint8_t* at = out + tile.y * tiles().x + tile.x;
      at[0] = ground.open(tile) ? 255 : 0;
      at[plane] = static_cast<std::uint8_t>(127 * sim.terrain().height_at(tile));
      at[2 * plane] = known.is_visible(tile) ? 255 : known.is_explored(tile) ? 127 : 0;
    });
    for (const Thing* thing : things) {
      std::uint8_t* marks = out + (3 + static_cast<int>(side_of(*thing, seat))) * plane;
      const Rect area = thing->row().is_unit() ? square_of(cell_at(thing->position)) : thing->box();
      each_tile_in(area.intersection(shown), [&](Cell tile) { marks[tile.y * tiles().x + tile.x] = 255; });
    }
  }

  static void show_player(const Sim& sim, int seat, float* out) {
    const Player& player = sim.player(seat);
    const auto tell = [&](double figure) {
      *out++ = static_cast<float>(std::clamp(figure, 0.0, most_figure));
    };
    for (const double figure :
         {player.minerals / 1000.0, player.gas / 1000.0, player.supply / 100.0, player.supply_cap / 100.0,
          sim.state().tick / (600.0 * game_info.ticks_per_second)})
      tell(figure);
    for (const Upgrade& upgrade : sim.ruleset().upgrades) tell(player.level_of(upgrade.id));
  }

  std::vector<int> choices_;
  int kinds_;
  int upgrades_;
};

}  // namespace quarters::learning::for_outpost

namespace quarters::learning {

std::unique_ptr<Environments> outpost_environments(const Options& options) {
  return std::make_unique<EnvironmentsOf<for_outpost::WholeGame>>(options);
}

}  // namespace quarters::learning
