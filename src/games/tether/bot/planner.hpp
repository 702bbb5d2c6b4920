#pragma once

#include <queue>
#include <utility>

#include "games/tether/bot/distance_field.hpp"
#include "games/tether/bot/route.hpp"
#include "games/tether/sim/sim.hpp"

namespace quarters::tether {

// Where a route went wrong.
struct Trouble {
  Vec2 at;
  int keys_held = 0;
};

struct Caution {
  // The head comes no nearer to a wall.
  double least_room = touch_radius + 0.2;
  // How much narrow and swept ground weigh against distance. At 0 the route is the shortest.
  double wariness = 1;
};

// Finds a route for the head alone: A* over a grid for each set of keys, preferring room, ground that
// nothing sweeps, going the way that shapes go, and places that have given no trouble.
class Planner {
 public:
  // The distances must be finished before the first `advance`.
  Planner(const Sim& from, const DistanceField& distances, Caution caution = {});

  // Does a little of the search, and returns whether it is finished.
  bool advance(Effort& effort);
  bool reached_goal() const { return finish_.has_value(); }
  // The route leads to the goal, or else as near to it as the head can come.
  Route route() const;

  // Makes the ground round the place dearer.
  void avoid(const Trouble& trouble, double radius);
  void restart();

 private:
  struct Node {
    // The centre of the node's cell, or near a wall the roomiest place in the cell.
    Vec2 at;
    double room = 0;
    // The cost of a pixel of travel.
    double toll = 0;
    // What a pixel of travel straight against it costs on top. Shapes that only pass one way make it.
    Vec2 current;
    double cost = 0;
    int parent = -1;
    // `cost` and `parent` belong to this search.
    int search = 0;
  };
  using Entry = std::pair<double, int>;

  int cells() const { return size_.x * size_.y; }
  bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
  }
  int index_of(Cell cell, int layer) const { return layer * cells() + cell.y * size_.x + cell.x; }
  Cell cell_of(int index) const { return {index % size_.x, index % cells() / size_.x}; }
  int keys_of(int index) const { return key_sets_[static_cast<std::size_t>(index / cells())]; }
  int layer_of(int keys_held) const;
  const Node& node(int index) const { return nodes_[static_cast<std::size_t>(index)]; }
  double estimate(const Node& from) const;

  void add_node(Effort& effort);
  void begin();
  void expand(int index, Effort& effort);
  void offer(int index, int parent, double cost);
  bool is_open(Vec2 from, Vec2 to, int keys_held) const;
  // A place well within the circle that the head can walk to from the node, if that is close by.
  std::optional<Vec2> way_into(int index, Vec2 centre, double radius) const;

  const Setup& level_;
  const DistanceField& distances_;
  Caution caution_;
  Vec2 start_;
  // The sets of keys that the head may come to hold, beginning with what it has.
  std::vector<int> key_sets_;
  int spacing_ = 4;
  Cell size_;
  std::vector<Node> nodes_;

  int search_ = 1;
  bool begun_ = false;
  // The index breaks ties, so every library pops them in the same order.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  // The node nearest the goal so far, or the last of a finished route.
  int last_ = -1;
  std::optional<Vec2> finish_;
};

}  // namespace quarters::tether
