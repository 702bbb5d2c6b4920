#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "core/content.hpp"
#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/json.hpp"

namespace quarters {
namespace {

std::vector<std::array<std::string, 3>> error_table() {
  std::vector<std::array<std::string, 3>> rows;
  read_json(content("texts/errors.json"), "errors.json",
            [&](Fields& fields) { fields.required("texts", rows); });
  return rows;
}

// Each opening brace with the two bytes after it.
std::set<std::string> arguments_in(const std::string& pattern) {
  std::set<std::string> arguments;
  for (std::size_t at = pattern.find('{'); at != std::string::npos; at = pattern.find('{', at + 1))
    arguments.insert(pattern.substr(at, 3));
  return arguments;
}

TEST(ErrorTable, BothLanguagesHaveTheSameArgumentsNumberedFromZero) {
  for (const auto& [key, english, chinese] : error_table()) {
    std::set<std::string> expected;
    while (expected.size() < arguments_in(english).size()) expected.insert(format("{{{}}}", expected.size()));
    EXPECT_EQ(arguments_in(english), expected) << key;
    EXPECT_EQ(arguments_in(chinese), expected) << key;
  }
}

TEST(ErrorTable, EveryRowIsUsed) {
  std::ostringstream sources;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(QUARTERS_SOURCE_DIR "/src")) {
    if (entry.path().string().ends_with("pp")) sources << std::ifstream(entry.path()).rdbuf();
  }
  const std::string code = sources.str();
  constexpr std::string_view scope = "errors::";
  std::set<std::string> used;
  for (std::size_t at = code.find(scope); at != std::string::npos; at = code.find(scope, at)) {
    at += scope.size();
    used.insert(code.substr(at, code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", at) - at));
  }
  for (const auto& [key, english, chinese] : error_table()) {
    std::string name = key.substr(key.starts_with("error.") ? key.find('.') + 1 : 0);
    std::replace(name.begin(), name.end(), '.', '_');
    EXPECT_TRUE(used.contains(name)) << "nothing uses " << key;
  }
}

TEST(Phrase, TakesTextsNumbersAndPhrases) {
  EXPECT_EQ(errors::json_out_of_range(-0.5, 0, std::int64_t{9'007'199'254'740'991}).english(),
            "-0.5 is out of range; it must be from 0 to 9007199254740991");
  EXPECT_EQ(errors::json_wrong_type(errors::json_word_list(), "{1} {0} {").english(),
            "expected a list, found {1} {0} {");
  EXPECT_EQ(english_only("{0}").inside("{1}").english(), "{1}: {0}");
}

TEST(Phrase, AnErrorKeepsItsCauseInsideItsPlaces) {
  const InputError error = InputError(errors::file_empty()).inside(errors::place_line(3)).inside("a.json");
  EXPECT_STREQ(error.what(), "a.json: line 3: it is empty");
  EXPECT_EQ(error.phrase().cause(), errors::file_empty.key);
}

}  // namespace
}  // namespace quarters
