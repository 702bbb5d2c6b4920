#include "games/outpost/sim/movement/grounds.hpp"

namespace quarters::outpost {
namespace {

bool is_open_to(Gauge gauge, const nav::Grid& tiles, Cell cell) {
  return tiles.open(cell) &&
         (gauge == Gauge::small ||
          (tiles.open(cell + Cell{1, 0}) && tiles.open(cell + Cell{0, 1}) && tiles.open(cell + Cell{1, 1})));
}

void follow_tiles(nav::Navigator& navigator, Gauge gauge, const nav::Grid& tiles, const Rect& area) {
  const Rect cells = gauge == Gauge::small ? area : area.including(area.top_left() - Vec2{1, 1});
  navigator.follow(cells, [&](Cell cell) { return is_open_to(gauge, tiles, cell); });
}

void turn_into(nav::Navigator& navigator, Gauge gauge, const nav::Grid& before, const nav::Grid& after) {
  for (const Rect& area : nav::areas_closed(before, after)) follow_tiles(navigator, gauge, after, area);
  for (const Rect& area : nav::areas_closed(after, before)) follow_tiles(navigator, gauge, after, area);
}

// They are sorted by id, so that the list stays the same when one passes from sight to memory.
std::vector<Rect> boxes_known_to(const State& state, std::span<const Structure> structures, int team) {
  const Sight& sight = state.sights[team];
  const std::uint8_t ours = members_of(state, team);
  std::vector<Rect> boxes;
  boxes.reserve(structures.size() + sight.remembered.size());
  auto memory = sight.remembered.begin();
  for (const Structure& structure : structures) {
    const Thing& thing = state.things[structure.place];
    for (; memory != sight.remembered.end() && memory->id <= thing.id; ++memory)
      boxes.push_back(memory->box());
    if ((thing.friends & ours) != 0 || structure.is_seen[team]) boxes.push_back(structure.box);
  }
  for (; memory != sight.remembered.end(); ++memory) boxes.push_back(memory->box());
  return boxes;
}

}  // namespace

Grounds::Grounds(const nav::Grid& terrain, nav::Method method) : method_(method), true_small_(terrain) {}

void Grounds::set_open(const Rect& box, bool is_open) {
  true_small_.set_open(box, is_open);
  if (true_large_) follow_tiles(*true_large_, Gauge::large, tiles(), box);
  ++changes_;
}

const nav::Grid& Grounds::sky() const {
  return sky_ ? *sky_ : sky_.emplace(tiles().width(), tiles().height());
}

nav::Navigator& Grounds::true_large() const {
  if (true_large_) return *true_large_;
  const nav::Grid& terrain = true_small_.terrain();
  nav::Grid cells = terrain;
  each_tile_in(terrain.bounds(),
               [&](Cell cell) { cells.set_open(cell, is_open_to(Gauge::large, terrain, cell)); });
  nav::Navigator& navigator = true_large_.emplace(cells);
  turn_into(navigator, Gauge::large, terrain, tiles());
  return navigator;
}

Ground Grounds::known_to(int team, Gauge gauge, double radius) const {
  if (!has_fog_ || gauge == Gauge::air) return real(gauge, radius);
  View& view = views_[team];
  std::optional<nav::Navigator>& own = view.navigators[static_cast<std::size_t>(gauge)];
  if (own) return {*own, method_, gauge, radius};
  if (view.is_true && view.changes == changes_) return real(gauge, radius);
  // A copy saves measuring the landmarks again.
  nav::Navigator& copy = own.emplace(true_navigator(gauge));
  turn_into(copy, gauge, tiles(), view.tiles);
  return {copy, method_, gauge, radius};
}

News Grounds::redraw(View& view, nav::Grid tiles) {
  for (const Gauge gauge : {Gauge::small, Gauge::large}) {
    if (auto& navigator = view.navigators[static_cast<std::size_t>(gauge)])
      turn_into(*navigator, gauge, view.tiles, tiles);
  }
  News news{0xff, nav::areas_closed(view.tiles, tiles), nav::areas_closed(tiles, view.tiles)};
  view.tiles = std::move(tiles);
  return news;
}

News Grounds::look_again(View& view, std::vector<Rect> boxes, std::uint8_t players) {
  News news;
  if (boxes != view.boxes) {
    nav::Grid known = true_small_.terrain();
    for (const Rect& box : boxes) known.set_all_open(box, false);
    view.boxes = std::move(boxes);
    news = redraw(view, std::move(known));
    news.players = players;
  }
  if (news.players != 0 || view.changes != changes_) view.is_true = view.tiles == tiles();
  return news;
}

std::vector<News> Grounds::learn(const State& state, std::span<const Structure> structures) {
  if (views_.empty() || has_fog_ == state.sights.empty()) {
    has_fog_ = !state.sights.empty();
    views_.assign(has_fog_ ? state.sights.size() : 1, {true_small_.terrain()});
  }
  std::vector<News> all;
  for (int team = 0; team < std::ssize(views_); ++team) {
    View& view = views_[team];
    if (!std::exchange(has_sighting_[team], false) && view.changes == changes_) continue;
    News news = has_fog_ ? look_again(view, boxes_known_to(state, structures, team), members_of(state, team))
                         : redraw(view, tiles());
    view.changes = changes_;
    if (!news.closed.empty() || !news.opened.empty()) all.push_back(std::move(news));
  }
  return all;
}

}  // namespace quarters::outpost
