#include "games/outpost/tools/path.hpp"

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "core/timing.hpp"
#include "nav/changing_scenario.hpp"

namespace quarters::outpost {
namespace {

std::string line_for(const nav::Path& path) {
  return write_json([&](Fields& fields) {
    fields.show("length", path.empty() ? std::nullopt : std::optional(nav::length_of(path)));
    if (!path.empty()) fields.show("path", path);
  });
}

nav::Method method_named(const std::string& name) {
  const Names names = names_of(nav::Method{});
  const auto found = find_name(names, name);
  if (!found)
    throw InputError(
        english_only(format("unknown method {}; choose from: {}", in_quotes(name), joined(names))));
  return static_cast<nav::Method>(*found);
}

// PathAnswers queries, prints their lines and keeps the time.
class PathAnswers {
 public:
  PathAnswers(const ToolCall& call, std::size_t total)
      : call_(call), method_(method_named(call.options.at(0))), total_(total) {}

  // The clock is read for a batch, since reading it costs as much as a short query, and printing empties the
  // caches.
  template <class Finder>
  void give(Finder& finder, std::span<const nav::Query> queries) {
    constexpr std::size_t batch_size = 500;
    while (!queries.empty()) {
      const auto batch = queries.first(std::min(batch_size, queries.size()));
      std::vector<nav::Path> paths;
      paths.reserve(batch.size());
      micros_ += processor_micros([&] {
        for (const nav::Query& query : batch) paths.push_back(finder.path(query.start, query.goal, method_));
      });
      for (const nav::Path& path : paths) call_.print(line_for(path));
      queries = queries.subspan(batch.size());
      done_ += batch.size();
      if (call_.progress) call_.progress(static_cast<double>(done_) / static_cast<double>(total_));
    }
  }

  void sum_up(double prepare_micros, std::optional<double> change_micros) const {
    call_.print(write_json([&](Fields& fields) {
      fields.show("queries", total_);
      fields.show("micros_per_query", total_ == 0 ? 0 : micros_ / static_cast<double>(total_));
      fields.show("prepare_micros", prepare_micros);
      if (change_micros) fields.show("change_micros", *change_micros);
    }));
  }

 private:
  const ToolCall& call_;
  nav::Method method_;
  std::size_t total_;
  std::size_t done_ = 0;
  double micros_ = 0;
};

void run_on_fixed_map(const ToolCall& call) {
  const nav::Grid terrain = nav::read_map(call.files.at(0).text, call.files.at(0).name).walkable();
  const auto queries = nav::read_scenario(call.files.at(1).text, call.files.at(1).name, terrain);
  PathAnswers answers(call, queries.size());
  std::optional<nav::Navigator> navigator;
  const double prepare_micros = processor_micros([&] { navigator.emplace(terrain); });
  answers.give(*navigator, queries);
  answers.sum_up(prepare_micros, std::nullopt);
}

void run_on_changing_map(const ToolCall& call) {
  const ToolFile& file = call.files.at(0);
  const nav::ChangingScenario scenario =
      nav::read_changing_scenario(file.text, file.name, [&](const std::string& name) {
        const ToolFile patches = call.read_beside(file, name);
        return nav::read_patches(patches.text, patches.name);
      });
  std::size_t queries = 0;
  for (const auto& round : scenario.rounds) queries += round.queries.size();
  PathAnswers answers(call, queries);
  std::optional<nav::ChangingMap> map;
  const double prepare_micros = processor_micros([&] { map.emplace(scenario.width, scenario.height); });
  double change_micros = 0;
  for (const auto& round : scenario.rounds) {
    change_micros += processor_micros([&] { scenario.change(*map, round); });
    answers.give(*map, round.queries);
  }
  answers.sum_up(prepare_micros, change_micros);
}

void run_path(const ToolCall& call) {
  call.files.size() == 1 ? run_on_changing_map(call) : run_on_fixed_map(call);
}

}  // namespace

Tool path_tool() {
  const Names methods = names_of(nav::Method{});
  return {"path",
          "Find a path for each query of a Moving AI scenario",
          {{"MAP", "A Moving AI .map file; or alone, the .scen file of a changing map"},
           {.name = "SCEN", .help = "A Moving AI .scen file for that map", .is_optional = true}},
          {},
          {{"method", "How paths are found", {methods.begin(), methods.end()}}},
          run_path};
}

}  // namespace quarters::outpost
