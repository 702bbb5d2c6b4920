#include "games/outpost/sim/world.hpp"

#include "games/outpost/sim/economy/accounts.hpp"

namespace quarters::outpost {
namespace {

constexpr int presence_square = 8;
constexpr double work_a_tick = 16'000;

std::uint8_t friends_of(const State& state, int player) {
  return player == nobody ? 0 : state.players[player].friends;
}

const Kind& figures_in(const State& state, const Thing& thing) {
  return thing.player == nobody ? *thing.kind : state.players[thing.player].figures_of(thing.kind);
}

// What research adds to its hit points and shield is there at once.
void take_figures(const State& state, Thing& thing) {
  const Kind& before = thing.row();
  thing.figures = &figures_in(state, thing);
  if (thing.is_gone()) return;
  const Kind& now = thing.row();
  thing.hp = std::min(thing.hp + std::max(now.hp - before.hp, 0.0), now.hp);
  thing.shield = std::min(thing.shield + std::max(now.shield - before.shield, 0.0), now.shield);
}

int squares_in(int tiles) { return tiles / presence_square + 1; }
int square_at(double along, int tiles) {
  return std::clamp(static_cast<int>(along), 0, tiles) / presence_square;
}

}  // namespace

World::World(const Setup& setup, State state)
    : state_(std::move(state)),
      seats_(setup.players),
      mission_(setup.mission.value_or(Mission{})),
      seed_(setup.seed),
      terrain_(setup.terrain, setup.heights),
      grounds_(terrain_.walkable(), setup.pathfinding),
      units_({terrain_.width(), terrain_.height()}, 2),
      structure_index_({terrain_.width(), terrain_.height()}, 8),
      places_(state_.next_id, -1),
      eyes_({terrain_.width(), terrain_.height()}) {
  state_.rules = setup.shared_rules();
  for (int level = 0; level < std::ssize(seen_from_) && !setup.heights.empty(); ++level) {
    seen_from_[level].fit_to({terrain_.width(), terrain_.height()});
    each_tile_in(grid().bounds(), [&](Cell tile) {
      if (terrain_.height_at(tile) <= level) seen_from_[level].add(tile);
    });
  }
  const std::vector<int> teams = teams_of(seats_);
  for (std::size_t index = 0; index < teams.size(); ++index) {
    Player& player = state_.players[index];
    player.team = teams[index];
    player.friends = 0;
    for (std::size_t other = 0; other < teams.size(); ++other) {
      if (teams[other] == player.team) player.friends |= static_cast<std::uint8_t>(1 << other);
    }
  }
  for (Sight& sight : state_.sights) {
    for (Thing& thing : sight.remembered) thing.friends = friends_of(state_, thing.player);
  }
  for (Thing& thing : state_.things) enter(thing);
  grounds_.learn(state_, structures_);
}

// Things enter in their order.
void World::enter(Thing& thing) {
  thing.friends = friends_of(state_, thing.player);
  thing.figures = &figures_in(state_, thing);
  places_[thing.id] = static_cast<int>(outlines_.size());
  outlines_.push_back({static_cast<float>(thing.position.x), static_cast<float>(thing.position.y),
                       static_cast<float>(thing.row().radius)});
  if (thing.row().is_unit()) {
    units_.insert(thing.id, thing.player, thing.position);
  } else {
    structure_index_.insert(thing.id, thing.player, thing.position);
    Structure& structure = structures_.emplace_back(
        Structure{thing.id, places_[thing.id], thing.box(), thing.row().role == Role::tower});
    for (std::size_t team = 0; team < state_.sights.size(); ++team)
      structure.is_seen[team] = state_.sights[team].visible.has_any_of(structure.box);
    grounds_.set_open(thing.box(), false);
  }
}

void World::reserve_for_a_tick() {
  std::vector<Thing>& things = state_.things;
  // Nothing is added to a world that is full.
  constexpr std::size_t most = most_things;
  if (things.capacity() < std::min(2 * things.size(), most))
    things.reserve(std::min(3 * things.size(), most));
}

Thing& World::add(KindId kind, int player, Vec2 position) {
  const Kind& row = kind_of(kind);
  places_.push_back(-1);
  Thing& thing = state_.things.emplace_back();
  thing.id = state_.next_id++;
  thing.kind = kind;
  thing.player = player;
  thing.position = row.is_unit() ? position : row.footprint(position).centre();
  thing.previous = thing.position;
  enter(thing);
  thing.hp = thing.row().hp;
  thing.shield = thing.row().shield;
  thing.amount = row.amount;
  if (row.energy > 0) thing.powers.edit().energy = row.energy * rules().first_energy;
  if (row.cloaked) thing.hidden_from = static_cast<std::uint8_t>(~thing.friends);
  return thing;
}

void World::set_player(Thing& thing, int player) {
  SpatialIndex& index = thing.row().is_unit() ? units_ : structure_index_;
  index.erase(thing.id, thing.position);
  index.insert(thing.id, player, thing.position);
  thing.player = player;
  thing.friends = friends_of(state_, player);
  thing.hidden_from &= static_cast<std::uint8_t>(~thing.friends);
  take_figures(state_, thing);
  has_changed_hands_ = true;
  grounds_.note_change_of_hands();
}

void World::renew_figures(int player) {
  for (Thing& thing : state_.things) {
    if (thing.player == player) take_figures(state_, thing);
  }
}

void World::withdraw(Thing& thing) {
  thing.hp = 0;
  thing.amount = 0;
  withdrawn_.push_back(thing.id);
}

void World::leave(const Thing& thing) {
  places_[thing.id] = -1;
  if (thing.row().is_unit()) {
    units_.erase(thing.id, thing.position);
    if (Thing* shelter = find(thing.inside)) std::erase(shelter->hold.edit().passengers, thing.id);
    return;
  }
  structure_index_.erase(thing.id, thing.position);
  // Of a refinery and its geyser, the one that stays keeps the ground.
  if (Thing* partner = find(thing.under != 0 ? thing.under : thing.cover)) {
    partner->under = partner->cover = 0;
  } else {
    grounds_.set_open(thing.box(), true);
  }
}

bool World::remove_the_gone() {
  bool any_owned = std::exchange(has_changed_hands_, false);
  std::vector<Thing>& things = state_.things;
  std::sort(withdrawn_.begin(), withdrawn_.end());
  std::optional<std::size_t> first_gone;
  for (const Thing& thing : things) {
    prefetch_head_after(thing, things);
    if (!thing.is_gone()) continue;
    if (!first_gone) first_gone = &thing - things.data();
    if (!std::binary_search(withdrawn_.begin(), withdrawn_.end(), thing.id)) tell(Happening::died, thing);
    any_owned = any_owned || thing.player != nobody;
    refund_the_unbegun(state_, thing);
    leave(thing);
  }
  withdrawn_.clear();
  if (first_gone) close_ranks_from(*first_gone);
  return any_owned;
}

// The thing at that place must have left.
void World::close_ranks_from(std::size_t place) {
  std::vector<Thing>& things = state_.things;
  for (std::size_t from = place + 1; from < things.size(); ++from) {
    prefetch_head_after(things[from], things);
    if (places_[things[from].id] < 0) continue;
    things[place] = std::move(things[from]);
    outlines_[place] = outlines_[from];
    places_[things[place].id] = static_cast<int>(place);
    ++place;
  }
  things.resize(place);
  outlines_.resize(place);
  std::erase_if(structures_, [&](const Structure& structure) { return places_[structure.id] < 0; });
  for (Structure& structure : structures_) structure.place = places_[structure.id];
}

void World::begin_tick() {
  static_assert(most_players <= 8);
  const int across = squares_in(grid().width());
  presence_.assign(static_cast<std::size_t>(across) * squares_in(grid().height()), 0);
  crews_.clear();
  drop_offs_.clear();
  allowances_.fill(work_a_tick);
  std::array<int, most_players> owned{};
  for (Thing& thing : state_.things) {
    prefetch_head_after(thing, state_.things);
    thing.previous = thing.position;
    if (thing.player == nobody) continue;
    presence_[square_at(thing.position.y, grid().height()) * across +
              square_at(thing.position.x, grid().width())] |= 1 << thing.player;
    ++owned[thing.player];
    const Kind& kind = thing.row();
    if (kind.is_building()) {
      // This is done here and not in the building's turn, which may come after those of the passengers who
      // fire from it.
      thing.activity = Activity::standing;
      thing.cooldown = std::max(thing.cooldown - 1, 0);
      if (!kind.weapon && !kind.heals) thing.foe = 0;
    }
    if (kind.takes_deliveries && thing.done) drop_offs_.push_back(thing.id);
    if (kind.load > 0 && thing.is_ordered_to(Verb::gather)) crews_.add(thing, thing.orders[0].target);
  }
  legions_ = 0;
  for (int player = 0; player < most_players; ++player)
    legions_ |= static_cast<std::uint8_t>((owned[player] > largest_army ? 1 : 0) << player);
}

bool World::may_have_enemies(const Rect& area, int player) const {
  const Rect centres = area.grown(longest_side / 2.0);
  const int width = grid().width();
  const int height = grid().height();
  int players = 0;
  for (int y = square_at(centres.y, height); y <= square_at(centres.bottom(), height); ++y) {
    for (int x = square_at(centres.x, width); x <= square_at(centres.right(), width); ++x)
      players |= presence_[y * squares_in(width) + x];
  }
  return (players & ~state_.players[player].friends) != 0;
}

Event& World::tell(Happening what, const Thing& thing, const Thing* other) {
  events_.push_back({what, thing.id, thing.kind, thing.player, thing.position, other ? other->id : 0,
                     other ? other->position : thing.position});
  events_.back().hidden_from = thing.hidden_from | (other ? other->hidden_from : 0);
  return events_.back();
}

bool World::has_told(Happening what) const {
  return std::any_of(events_.begin(), events_.end(),
                     [what](const Event& event) { return event.what == what; });
}

Event& World::refuse(int player, Refusal why, int thing, KindId kind, Vec2 at) {
  events_.push_back({Happening::refused, thing, kind, player, at, 0, at, why});
  return events_.back();
}

}  // namespace quarters::outpost
