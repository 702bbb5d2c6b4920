#include "games/outpost/tools/path.hpp"

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "core/timing.hpp"
#include "nav/moving_ai.hpp"
#include "nav/navigator.hpp"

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

void run_path(const ToolCall& call) {
  const nav::Method method = method_named(call.options.at(0));
  const nav::MapFile map = nav::read_map(call.files.at(0).text, call.files.at(0).name);
  const nav::Grid terrain = map.walkable();
  const auto queries = nav::read_scenario(call.files.at(1).text, call.files.at(1).name, terrain);
  std::optional<nav::Navigator> navigator;
  const double prepare_micros = processor_micros([&] { navigator.emplace(terrain); });

  // The clock is read for a batch, since reading it costs as much as a short query, and printing empties the
  // caches.
  constexpr std::size_t batch_size = 500;
  double micros = 0;
  for (std::size_t done = 0; done < queries.size();) {
    const auto batch = std::span(queries).subspan(done, std::min(batch_size, queries.size() - done));
    std::vector<nav::Path> paths;
    micros += processor_micros([&] {
      for (const nav::Query& query : batch) paths.push_back(navigator->path(query.start, query.goal, method));
    });
    for (const nav::Path& path : paths) call.print(line_for(path));
    done += batch.size();
    if (call.progress) call.progress(static_cast<double>(done) / static_cast<double>(queries.size()));
  }
  call.print(write_json([&](Fields& fields) {
    fields.show("queries", queries.size());
    fields.show("micros_per_query", queries.empty() ? 0 : micros / static_cast<double>(queries.size()));
    fields.show("prepare_micros", prepare_micros);
  }));
}

}  // namespace

Tool path_tool() {
  const Names methods = names_of(nav::Method{});
  return {"path",
          "Find a path for each query of a Moving AI scenario",
          {{"MAP", "A Moving AI .map file"}, {"SCEN", "A Moving AI .scen file for that map"}},
          {},
          {{"method", "How paths are found", {methods.begin(), methods.end()}}},
          run_path};
}

}  // namespace quarters::outpost
