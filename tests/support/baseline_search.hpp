#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <numbers>
#include <optional>
#include <queue>
#include <sstream>

#include "core/timing.hpp"
#include "nav/moving_ai.hpp"

// The yardstick for speeds. Times on a shared machine drift, but ratios to it in the same run hold.
namespace quarters::test {

// Textbook A*: a byte for each tile, a binary heap, the octile estimate, and ties to the deeper node.
class BaselineSearch {
 public:
  explicit BaselineSearch(const nav::Grid& grid)
      : pitch_(grid.width() + 2), walkable_(pitch_ * (grid.height() + 2)), visits_(walkable_.size()) {
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); ++x) walkable_[index_of({x, y})] = grid.open({x, y}) ? 1 : 0;
    }
  }

  // Of the shortest eight-way path, if there is one.
  std::optional<double> length(Cell start, Cell goal) {
    const int first = index_of(start);
    const int last = index_of(goal);
    std::priority_queue<Waiting> waiting;
    visits_[first] = {0, ++search_};
    waiting.push({estimate(first, last), 0, first});
    while (!waiting.empty()) {
      const Waiting best = waiting.top();
      waiting.pop();
      if (visits_[best.tile].travelled < best.travelled) continue;
      if (best.tile == last) return best.travelled;
      for (int rows = -1; rows <= 1; ++rows) {
        for (int columns = -1; columns <= 1; ++columns) {
          const int in_row = best.tile + rows * pitch_;
          const int tile = in_row + columns;
          if (!walkable_[tile] || !walkable_[best.tile + columns] || !walkable_[in_row]) continue;
          const double travelled = best.travelled + (rows != 0 && columns != 0 ? std::numbers::sqrt2 : 1);
          if (visits_[tile].search == search_ && visits_[tile].travelled <= travelled + 1e-9) continue;
          visits_[tile] = {travelled, search_};
          waiting.push({travelled + estimate(tile, last), travelled, tile});
        }
      }
    }
    return std::nullopt;
  }

 private:
  struct Visit {
    double travelled = 0;
    int search = 0;
  };

  struct Waiting {
    double total;
    double travelled;
    int tile;

    bool operator<(const Waiting& other) const {
      return total == other.total ? travelled < other.travelled : total > other.total;
    }
  };

  int index_of(Cell tile) const { return (tile.y + 1) * pitch_ + tile.x + 1; }

  double estimate(int from, int to) const {
    const int across = std::abs(from % pitch_ - to % pitch_);
    const int down = std::abs(from / pitch_ - to / pitch_);
    return std::max(across, down) + std::min(across, down) * (std::numbers::sqrt2 - 1);
  }

  int pitch_;
  std::vector<char> walkable_;
  std::vector<Visit> visits_;
  int search_ = 0;
};

// The baseline is slow, so it and its rivals get a sample.
inline std::vector<nav::Query> every_20th(const std::vector<nav::Query>& queries) {
  std::vector<nav::Query> sample;
  for (std::size_t index = 0; index < queries.size(); index += 20) sample.push_back(queries[index]);
  return sample;
}

// "A baseline query": the mean processor time of every 20th of a map's queries.
inline double baseline_query_micros(const nav::Grid& grid, const std::vector<nav::Query>& queries) {
  BaselineSearch search(grid);
  const std::vector<nav::Query> sample = every_20th(queries);
  [[maybe_unused]] volatile double kept_from_the_optimiser = 0;
  const double micros = processor_micros([&] {
    for (const nav::Query& query : sample) {
      kept_from_the_optimiser = search.length(query.start, query.goal).value_or(0);
    }
  });
  return micros / static_cast<double>(sample.size());
}

struct BenchmarkMap {
  nav::MapFile map;
  std::vector<nav::Query> queries;
};

inline std::filesystem::path benchmark_folder() { return QUARTERS_SOURCE_DIR "/../shared/pathfinding/maps"; }

inline std::string text_of_file(const std::string& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

// A Moving AI map such as "Aftershock", if the benchmark maps are present.
inline std::optional<BenchmarkMap> benchmark_map(const std::string& name) {
  const std::string file = (benchmark_folder() / (name + ".map")).string();
  if (!std::filesystem::exists(file)) return std::nullopt;
  BenchmarkMap found{nav::read_map(text_of_file(file), file)};
  found.queries = nav::read_scenario(text_of_file(file + ".scen"), file + ".scen", found.map.walkable());
  return found;
}

}  // namespace quarters::test
