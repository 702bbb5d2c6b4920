#include "games/outpost/tools/path.hpp"

#include "support/runs.hpp"

namespace quarters::outpost {
namespace {

std::vector<std::string> path_lines(const std::string& method, const std::string& queries) {
  std::vector<std::string> lines;
  path_tool().run({{{"a.map", "type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n"},
                    {"a.scen", "version 1\n" + queries}},
                   {},
                   {method},
                   [&](const std::string& line) { lines.push_back(line); }});
  return lines;
}

TEST(OutpostPathTool, PrintsALineForEachQueryAndThenTheTimes) {
  EXPECT_THAT(
      path_lines("grid", "0 a.map 5 2 0 0 2 1 0\n0 a.map 5 2 0 0 4 0 0\n0 a.map 5 2 1 1 1 1 0\n"),
      testing::ElementsAre(
          R"({"length":2.414213562373095,"path":[[0.5,0.5],[1.5,1.5],[2.5,1.5]]})", R"({"length":null})",
          R"({"length":0,"path":[[1.5,1.5]]})",
          testing::MatchesRegex(R"(\{"queries":3,"micros_per_query":[0-9.]+,"prepare_micros":[0-9.]+\})")));
}

TEST(OutpostPathTool, AnyAngleIsTheDefault) {
  const std::string method = path_tool().options[0].choices[0];
  EXPECT_EQ(method, "any-angle");
  EXPECT_EQ(path_lines(method, "0 a.map 5 2 0 0 2 1 0")[0],
            R"({"length":2.23606797749979,"path":[[0.5,0.5],[2.5,1.5]]})");
}

TEST(OutpostPathTool, EveryMethodKnowsWhenThereIsNoWay) {
  const Tool tool = path_tool();
  EXPECT_THAT(tool.options[0].choices, testing::ElementsAre("any-angle", "grid", "crossing"));
  for (const std::string& method : tool.options[0].choices) {
    EXPECT_THAT(path_lines(method, "0 a.map 5 2 0 0 2 0 0\n0 a.map 5 2 0 0 4 0 0"),
                testing::ElementsAre(R"({"length":2,"path":[[0.5,0.5],[2.5,0.5]]})", R"({"length":null})",
                                     testing::_));
  }
}

TEST(OutpostPathTool, AScenarioAloneIsOnAChangingMapWhosePatchesLieBesideIt) {
  std::vector<std::string> lines;
  path_tool().run({.files = {{"a.scen",
                              "version 2\nheight 1\nwidth 3\ncost 1 octile\npatch b.patch\ncommands\n"
                              "Q 0 0 0 2 0 2\nP 1 0 1 0\nQ 1 0 0 2 0 -1\n"}},
                   .options = {"grid"},
                   .print = [&](const std::string& line) { lines.push_back(line); },
                   .read_beside =
                       [](const ToolFile& naming, const std::string& name) {
                         EXPECT_EQ(naming.name + " " + name, "a.scen b.patch");
                         return ToolFile{name, "type patch\npatches 1\npatch 0\nheight 1\nwidth 1\nmap\n@\n"};
                       }});
  EXPECT_THAT(
      lines,
      testing::ElementsAre(
          R"({"length":2,"path":[[0.5,0.5],[2.5,0.5]]})", R"({"length":null})",
          testing::MatchesRegex(
              R"(\{"queries":2,"micros_per_query":[0-9.]+,"prepare_micros":[0-9.]+,"change_micros":[0-9.]+\})")));
}

TEST(OutpostPathTool, SaysWhatIsWrongWithItsInput) {
  EXPECT_THAT(test::error_of([] { path_lines("grid", "0 a.map 5 2 0"); }),
              testing::StartsWith("a.scen: line 2: "));
  EXPECT_THAT(test::error_of([] { path_lines("fly", ""); }), testing::StartsWith(R"(unknown method "fly")"));
}

}  // namespace
}  // namespace quarters::outpost
