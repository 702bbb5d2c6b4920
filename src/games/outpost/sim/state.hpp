#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/boxed.hpp"
#include "games/outpost/sim/command.hpp"
#include "games/outpost/sim/fog/tile_set.hpp"
#include "games/outpost/sim/movement/march.hpp"
#include "games/outpost/sim/player.hpp"
#include "games/outpost/sim/setup.hpp"

// Ids start at 1 and are never used again; 0 is no thing.
namespace quarters::outpost {

inline constexpr std::size_t most_queued_orders = 64;
inline constexpr std::size_t most_remembered = 2 * std::size_t{most_things};
inline constexpr std::size_t most_glimpses = 1000;
inline constexpr std::size_t most_messages = 8;
inline constexpr std::size_t most_zones = 1000;
inline constexpr int top_rank = 5;

struct Order {
  static constexpr int no_seal = -1;

  Verb verb = Verb::move;
  // What to attack, gather, repair, heal or enter; for `build`, the building once ground is broken. A
  // gatherer without one is stepping clear of other units to `place`, before it turns solid.
  int target = 0;
  Vec2 place;
  // What to build.
  KindId kind{};
  // The other end of a patrol.
  std::optional<Vec2> back;
  // For a unit that comes alone: how many will stand round the place with it.
  int crowd = 1;
  // Only a unit that marches in a group has a part.
  std::optional<Part> part;
  // Where a gatherer is taking its load.
  int drop_off = 0;
  // An attacker that has seen its target does not follow it into the fog.
  bool has_seen = false;
  // See `Command::by_sight`. The unit learns what has become of its target or site only by seeing it.
  bool by_sight = false;
  // What to use.
  AbilityId ability{};
  // The structure that an attacker must break to get through; 0 until it has looked for one.
  int seal = 0;
  // Until this tick it goes for no foe that is out of range.
  int presses_on_until = 0;
  std::optional<Patience> patience;

  Vec2 destination() const { return part && !part->is_returning ? part->spot : place; }
  void describe(Fields& fields);
};

// Giving way to a friend.
struct Yield {
  // In the last ticks of a yield the unit walks on, but gives way again as soon as it sees a friend who may
  // ask.
  static constexpr int wary_ticks = 48;

  int ticks = 0;
  // Whom it gives way to, and where that one is bound.
  int to = 0;
  Vec2 bound_for;
  // The way that the unit steps aside; zero while it waits.
  Vec2 towards;

  bool is_on() const { return ticks > wary_ticks; }
  friend bool operator==(const Yield&, const Yield&) = default;
  void describe(Fields& fields);
};

struct Route {
  // The place that was asked for, which the last point is as near to as a unit can get.
  Vec2 wanted;
  // The next point last. Empty when there is no plan.
  std::vector<Vec2> points;
  // The least way left so far, and the ticks since it last shrank.
  double nearest = 0;
  int stalled = 0;
  // Whether it is behind a friend who is going its way, and for how many of those ticks it has been.
  bool is_queueing = false;
  int queued = 0;
  // For this many ticks the unit keeps to one side of what is in its way: the right if positive.
  int swerve = 0;
  // In its last step the unit had to avoid a friend coming the other way.
  bool meets_oncoming = false;
  // The speed of its column, if it keeps to one.
  double pace = 0;
  Vec2 last_step;
  Yield yield;
  // Where it will be some way ahead, which tells whether another is going its way.
  std::optional<Vec2> horizon;
  // The side of its target where it has seen a gap, as a direction; zero while it waits for one.
  std::optional<Vec2> flank;

  void describe(Fields& fields);
};

// What a unit did in the last tick. `building` is repairing too, and `fighting` includes reloading.
enum class Activity { standing, walking, fighting, mining, building, healing };
Names names_of(Activity tag);

struct Rally {
  Vec2 place;
  // New units go to this thing while it lasts, or gather from it.
  int target = 0;
  // See `Command::by_sight`.
  bool by_sight = false;
  // The target has been one to gather from, so workers look for another there when it is gone.
  bool gathers = false;

  void describe(Fields& fields);
};

struct Research {
  UpgradeId upgrade{};
  int progress = 0;

  void describe(Fields& fields);
};

// What a building makes.
struct Works {
  // What is being trained first. Each holds its supply once its progress is above 0.
  std::vector<KindId> queue;
  // The progress of those after the first, where several are trained at once.
  std::vector<int> beside;
  std::optional<Rally> rally;
  // Research goes on beside the queue.
  std::optional<Research> research;
  // The worker that an unfinished building is growing out of.
  std::optional<KindId> seed;
};

// Who is inside a shelter or a transport.
struct Hold {
  std::vector<int> passengers;
};

struct Timer {
  AbilityId ability;
  // What is left. An ability that is switched on has none.
  int ticks = 0;

  void describe(Fields& fields);
};

// What a thing has for its abilities, and what others' have done to it.
struct Powers {
  double energy = 0;
  std::vector<Timer> cooldowns;
  std::vector<Timer> effects;
  // A hero's.
  int kills = 0;

  // All its effects as one.
  Effect together() const;
  bool is_under(AbilityId ability) const;
  int cooldown_of(AbilityId ability) const;
};

// A unit, a building, or something that nobody owns. What a tick reads of every unit comes first, and what
// few things have is boxed.
struct Thing {
  int id = 0;
  int player = nobody;
  KindId kind{};
  // The kind as its player's research has changed it. The world keeps this and `friends`, which is its
  // player's.
  const Kind* figures = nullptr;
  std::uint8_t friends = 0;
  // A bit for each player from whom its cloak hides it.
  std::uint8_t hidden_from = 0;
  // A unit that is deployed, or on its way there.
  bool deployed = false;
  // A building is finished.
  bool done = true;
  // It is on a field of its faction. This is kept only for the kinds to which that matters.
  bool on_field = false;
  // What `carrying` counts.
  Resource cargo = Resource::minerals;
  // This runs from 0, when the unit can move, to its kind's `deploys->ticks`.
  int deploy_progress = 0;
  // The shelter, transport or refinery that it is in, where it cannot be seen or hurt.
  int inside = 0;
  // Its centre, and where that was before the last tick, for drawing between ticks.
  Vec2 position;
  Vec2 previous;
  double hp = 0;
  double shield = 0;
  // Ticks until its shield begins to recharge.
  int shaken = 0;
  // 0 to 7, clockwise from north.
  int facing = 4;
  Activity activity = Activity::standing;
  // Ticks until it can fire again.
  int cooldown = 0;
  // The enemy that it is fighting, or the friend that it is healing.
  int foe = 0;
  // What a resource holds.
  int amount = 0;
  Boxed<Powers> powers;

  // The one being carried out first; none when idle.
  std::vector<Order> orders;
  Route route;
  // Where an idle unit goes back to after a chase, or goes to get off a building site.
  std::optional<Vec2> post;
  // The place of the move that it has finished. Others bound there stop when they meet it.
  std::optional<Vec2> settled_at;

  // Ticks spent: by an unfinished building on itself, by a finished one on the first of its queue, and by a
  // worker on a load or on waiting for its site to clear.
  int progress = 0;
  int carrying = 0;
  // The geyser under a refinery, until it runs dry, and the refinery on a geyser. Both stay among the things.
  int under = 0;
  int cover = 0;
  // The worker that last began to mine this resource, or to put up this building; a unit's last medic.
  int worker = 0;
  // What a mission calls it: see `Mission::tag_named`.
  int tag = 0;
  Boxed<Works> works;
  Boxed<Hold> hold;

  const Kind& row() const { return figures ? *figures : *kind; }
  const Order* order() const { return orders.empty() ? nullptr : &orders.front(); }
  bool is_ordered_to(Verb verb) const { return !orders.empty() && orders.front().verb == verb; }
  // The tiles of a building or resource; for a unit, its centre alone.
  Rect box() const { return Rect::around(position, corner_of(row().tiles)); }
  // From 0 to 1.
  double built() const { return done ? 1 : static_cast<double>(progress) / row().ticks; }
  int progress_at(std::size_t place) const {
    return place == 0 ? progress : place <= works->beside.size() ? works->beside[place - 1] : 0;
  }
  double trained(std::size_t place = 0) const {
    return place < works->queue.size() ? 1.0 * progress_at(place) / works->queue[place]->ticks : 0;
  }
  // It is finished, and has power if it needs any.
  bool is_working() const { return done && (on_field || !row().needs_power); }
  Effect effect() const { return powers.may_hold_any() ? powers->together() : Effect{}; }
  bool is_stunned() const { return powers.may_hold_any() && powers->together().stuns; }
  bool is_cloaked() const;
  bool is_hidden_from(int other_player) const {
    return other_player != nobody && (hidden_from >> other_player & 1) != 0;
  }
  // What effects and its field multiply its speed by.
  double haste() const {
    return (on_field ? row().field_speed : 1) * (powers.may_hold_any() ? powers->together().speed : 1);
  }
  double speed() const { return std::min(row().speed * haste(), top_speed); }
  double deployment() const {
    return row().deploys ? static_cast<double>(deploy_progress) / row().deploys->ticks : 0;
  }
  bool is_anchored() const { return deployed || deploy_progress > 0; }
  bool is_passenger() const { return inside != 0 && orders.empty(); }
  // What it can fire now: nothing while it is being built, deployed or packed up, or has no power.
  const Weapon* weapon() const {
    const Kind& own = row();
    if (is_anchored())
      return deployed && deploy_progress == own.deploys->ticks ? &own.deploys->weapon : nullptr;
    return own.weapon && is_working() ? &*own.weapon : nullptr;
  }
  // A thing that is gone leaves the world when the tick ends.
  bool is_gone() const { return hp <= 0 && amount <= 0; }
  // Its own player is a friend too.
  bool is_friend_of(int other_player) const {
    return other_player != nobody && (friends >> other_player & 1) != 0;
  }
  bool is_enemy_of(int other_player) const { return player != nobody && !is_friend_of(other_player); }
  void face(Vec2 point);

  void describe(Fields& fields);
};

// From the edge of a disc to the edge of a thing.
double gap_between(Vec2 centre, double radius, const Thing& thing);
inline double gap_between(const Thing& unit, const Thing& thing) {
  return gap_between(unit.position, unit.row().radius, thing);
}

// What a team knows of the map. Read it through `Knowledge`.
struct Sight {
  TileSet visible;
  TileSet explored;
  // Where flyers are seen, over high ground too. It is empty on flat land.
  TileSet sky;
  // Buildings and resources that are out of sight, as they were last seen, in the order of their ids.
  std::vector<Thing> remembered;
  int revision = 0;

  void describe(Fields& fields);
};

inline bool outgrow_the_cache(const std::vector<Thing>& things) { return things.size() > 1000; }

// For a loop over the things that reads only what comes first in each.
inline void prefetch_head_after(const Thing& thing, const std::vector<Thing>& things) {
  constexpr int lead = 20;
  if (!outgrow_the_cache(things) || &things.back() - &thing < lead) return;
  __builtin_prefetch(&(&thing + lead)->position);
  __builtin_prefetch(&(&thing + lead)->hp);
}

// A disc that a team sees for a while with nothing of its own there.
struct Glimpse {
  int team = 0;
  Vec2 centre;
  double radius = 0;
  int until = 0;

  void describe(Fields& fields);
};

// An ability that lingers over an area.
struct Zone {
  AbilityId ability;
  int player = 0;
  // Its user, which may be gone.
  int user = 0;
  Vec2 centre;
  int until = 0;

  void describe(Fields& fields);
};

struct Firings {
  int count = 0;
  int last_tick = 0;

  void describe(Fields& fields);
};

// A `say` of the setup, by its place there.
struct Message {
  int tick = 0;
  int trigger = 0;
  int action = 0;

  void describe(Fields& fields);
};

struct State {
  // The world sets this, so that the ids of kinds hold for as long as any copy of the state.
  Ruleset::Shared rules;
  int tick = 0;
  std::vector<Player> players;
  // In the order of their ids.
  std::vector<Thing> things;
  int next_id = 1;
  // In the order of their ids.
  std::vector<March> marches;
  int marches_begun = 0;
  bool over = false;
  // For a team, this is its first player that is not out.
  std::optional<int> winner;
  // One for each team; none without fog.
  std::vector<Sight> sights;
  std::vector<Glimpse> glimpses;
  std::vector<Zone> zones;
  // The ticks between two samples of the players' histories. They double whenever the histories grow too
  // long.
  int sample_ticks = 10 * game_info.ticks_per_second;
  // Goals, triggers and variables are in the setup's order.
  std::vector<GoalStatus> goals;
  std::vector<Firings> triggers;
  std::vector<int> variables;
  // How often the mission has drawn on chance.
  int draws = 0;
  // The last few, the newest last.
  std::vector<Message> messages;

  void describe(Fields& fields);
};

// A bit for each player.
inline std::uint8_t members_of(const State& state, int team) {
  const auto player = std::find_if(state.players.begin(), state.players.end(),
                                   [&](const Player& each) { return each.team == team; });
  return player == state.players.end() ? 0 : player->friends;
}

}  // namespace quarters::outpost
