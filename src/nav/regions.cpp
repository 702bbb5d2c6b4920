#include "nav/regions.hpp"

#include <limits>
#include <utility>

namespace quarters::nav {

// No move cuts a corner, so only tiles that share a side are joined.
template <class Visit>
void Regions::each_neighbour(const Run& run, Visit visit) {
  for (const int y : {run.y - 1, run.y + 1}) {
    for (Run& next : runs_over(y, run.first, run.end)) visit(next);
  }
}

// Each run first gets a number of its own. Runs that touch are then united under the lowest of theirs.
Regions::Regions(const Grid& grid) : rows_(grid.height()) {
  std::vector<int> leaders;
  const auto leader_of = [&](int number) {
    while (leaders[number] != number) number = leaders[number] = leaders[leaders[number]];
    return number;
  };
  std::vector<Run> row;
  for (int y = 0; y < height(); ++y) {
    row.clear();
    for (int x = 0; (x = grid.rows().next_open(y, x, grid.width())) < grid.width(); x = row.back().end) {
      row.push_back({y, x, grid.rows().next_blocked(y, x, grid.width()), static_cast<int>(leaders.size())});
      leaders.push_back(row.back().region);
    }
    rows_[y] = row;
    if (y == 0) continue;
    for (auto run = row.begin(), above = rows_[y - 1].begin();
         run != row.end() && above != rows_[y - 1].end(); run->end < above->end ? ++run : ++above) {
      if (run->first >= above->end || above->first >= run->end) continue;
      const int own = leader_of(run->region);
      const int other = leader_of(above->region);
      leaders[std::max(own, other)] = std::min(own, other);
    }
  }
  std::vector<int> regions(leaders.size());
  for (std::vector<Run>& runs : rows_) {
    for (Run& run : runs) {
      const int number = std::exchange(run.region, none);
      regions[number] = leaders[number] == number ? new_region() : regions[leaders[number]];
      assign(run, regions[number]);
    }
  }
}

int Regions::of(Cell tile) const {
  if (tile.y < 0 || tile.y >= height()) return none;
  const std::vector<Run>& row = rows_[tile.y];
  if (row.empty()) return none;
  // A binary search that does not branch on what it finds.
  const Run* run = row.data();
  for (std::size_t left = row.size(); left > 1; left -= left / 2)
    run += left / 2 * static_cast<std::size_t>(run[left / 2].first <= tile.x);
  return run->first <= tile.x && tile.x < run->end ? run->region : none;
}

Cell Regions::nearest_in(int region, Vec2 place) const {
  const Cell wanted{floor_to_int(place.x), std::clamp(floor_to_int(place.y), 0, height() - 1)};
  Cell nearest;
  double least = std::numeric_limits<double>::infinity();
  for (const int step : {1, -1}) {
    for (int y = wanted.y; y >= 0 && y < height(); y += step) {
      const double down = y + 0.5 - place.y;
      if (down * down >= least) break;
      for (const Run& run : rows_[y]) {
        if (run.region != region) continue;
        const Cell tile{std::clamp(wanted.x, run.first, run.end - 1), y};
        const double apart = length_squared(centre_of(tile) - place);
        if (apart < least) {
          least = apart;
          nearest = tile;
        }
      }
    }
  }
  return nearest;
}

// The largest region spreads over those that it now touches, so the work is that of the smaller ones.
void Regions::join(const Grid& grid, const Rect& area) {
  std::vector<Run*> near = renew_runs(grid, area);
  const auto size_of = [&](const Run* run) { return run->region == none ? 0 : tiles_[run->region]; };
  std::sort(near.begin(), near.end(), [&](const Run* a, const Run* b) { return size_of(a) > size_of(b); });
  for (Run* run : near) spread(*run, run->region == none ? new_region() : run->region);
}

std::span<Regions::Run> Regions::runs_over(int y, int first, int end) {
  if (y < 0 || y >= height()) return {};
  std::vector<Run>& row = rows_[y];
  const auto from =
      std::partition_point(row.begin(), row.end(), [&](const Run& run) { return run.end <= first; });
  const auto to = std::find_if(from, row.end(), [&](const Run& run) { return run.first >= end; });
  return std::span(row).subspan(from - row.begin(), to - from);
}

// Reads the area's rows anew. A run takes the region of one that it replaces, if there is any. Returns the
// runs in and round the area.
std::vector<Regions::Run*> Regions::renew_runs(const Grid& grid, const Rect& area) {
  const Cell first = cell_at(area.top_left());
  const Cell end = cell_at(area.bottom_right());
  std::vector<Run> fresh;
  for (int y = first.y; y < end.y; ++y) {
    const std::span<Run> old = runs_over(y, first.x - 1, end.x + 1);
    const int from = old.empty() ? first.x : std::min(first.x, old.front().first);
    const int to = old.empty() ? end.x : std::max(end.x, old.back().end);
    fresh.clear();
    for (int x = from; (x = grid.rows().next_open(y, x, to)) < to; x = fresh.back().end) {
      Run run{y, x, grid.rows().next_blocked(y, x, to)};
      const std::span<Run> replaced = runs_over(y, run.first, run.end);
      if (!replaced.empty()) assign(run, replaced.front().region);
      fresh.push_back(run);
    }
    for (Run& run : old) assign(run, none);
    std::vector<Run>& row = rows_[y];
    const auto place = row.begin() + (old.data() - row.data());
    row.insert(row.erase(place, place + std::ssize(old)), fresh.begin(), fresh.end());
  }
  std::vector<Run*> near;
  for (int y = first.y - 1; y <= end.y; ++y) {
    for (Run& run : runs_over(y, first.x - 1, end.x + 1)) near.push_back(&run);
  }
  return near;
}

int Regions::new_region() {
  if (spare_regions_.empty()) {
    tiles_.push_back(0);
    return static_cast<int>(tiles_.size()) - 1;
  }
  const int region = spare_regions_.back();
  spare_regions_.pop_back();
  return region;
}

void Regions::assign(Run& run, int region) {
  if (region != none) tiles_[region] += run.end - run.first;
  if (run.region != none && (tiles_[run.region] -= run.end - run.first) == 0)
    spare_regions_.push_back(run.region);
  run.region = region;
}

// Gives the region to a run, and to all that can be reached from it over runs of other regions.
void Regions::spread(Run& from, int region) {
  assign(from, region);
  for (std::vector<Run*> waiting{&from}; !waiting.empty();) {
    const Run& run = *waiting.back();
    waiting.pop_back();
    each_neighbour(run, [&](Run& next) {
      if (next.region == region) return;
      assign(next, region);
      waiting.push_back(&next);
    });
  }
}

void Regions::split(const Grid& grid, const Rect& area) {
  std::vector<Run*> near = renew_runs(grid, area);
  while (!near.empty()) {
    const int region = near.back()->region;
    const auto same =
        std::partition(near.begin(), near.end(), [&](const Run* run) { return run->region != region; });
    separate({same, near.end()});
    near.erase(same, near.end());
  }
}

// Floods from all the seeds in turn, a run at a time. Floods that meet become one, and one that dries up has
// found a region of its own. The last need not finish, so the work is that of the parts cut off, or of the
// way round the obstacle.
void Regions::separate(const std::vector<Run*>& seeds) {
  struct Flood {
    std::vector<Run*> runs;
    std::size_t done = 0;
  };
  std::vector<Flood> floods(seeds.size());
  const auto take = [&](Run* run, int flood) {
    run->flood = flood;
    floods[flood].runs.push_back(run);
  };
  const int count = static_cast<int>(seeds.size());
  for (int flood = 0; flood < count; ++flood) take(seeds[flood], flood);

  int flowing = count;
  for (int turn = 0; flowing > 1; turn = (turn + 1) % count) {
    Flood& flood = floods[turn];
    if (flood.done == flood.runs.size()) continue;
    each_neighbour(*flood.runs[flood.done++], [&](Run& next) {
      if (next.flood == no_flood) take(&next, turn);
      if (next.flood == turn) return;
      for (Run* run : std::exchange(floods[next.flood], {}).runs) take(run, turn);
      --flowing;
    });
    if (flood.done < flood.runs.size() || flowing == 1) continue;
    const int region = new_region();
    for (Run* run : flood.runs) assign(*run, region);
    --flowing;
  }
  for (const Flood& flood : floods) {
    for (Run* run : flood.runs) run->flood = no_flood;
  }
}

}  // namespace quarters::nav
