// Holds content/texts/errors.json to the English that is written in the sources.

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <utility>

#include "ui/texts.hpp"

namespace quarters::ui {
namespace {

// These speak to the command line, to a bot or to a programmer, or of a snapshot, which is then dropped.
constexpr auto unseen_files = std::to_array<std::string_view>(
    {"cli/", "/tools/", "curses_screen.cpp", "outpost/sim/event.cpp", "soundness.cpp", "tile_set.cpp"});
constexpr auto unseen_statements = std::to_array<std::string_view>(
    {"logic_error", "runtime_error", "system_error", "static_assert", "sprite_key", "refuse(", "made(",
     "--file", "type octile", "last read", "says(", "what()).find", "cannot open a window",
     // Of a snapshot that is dropped, and of a replay's ending, for which the shell has its own words.
     "lies after the end", "fit the commands", "as recorded", "other_rules",
     // Of scenarios, which only the command line reads.
     "query", "the bucket", "start x", "the version", "only 1 is", "must be a number", "next(\"a row\")"});

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

bool holds_any(std::string_view text, std::span<const std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) { return holds(text, part); });
}

struct Literal {
  std::string text;
  std::string statement;
};

// Moves past the string that opens at `at`, and returns what it holds.
std::string take_string(std::string_view code, std::size_t& at) {
  std::string text;
  if (at > 0 && code[at - 1] == 'R') {
    const std::size_t begin = code.find('(', at) + 1;
    const std::string closing = ")" + std::string(code.substr(at + 1, begin - at - 2)) + '"';
    const std::size_t end = code.find(closing, begin);
    at = std::min(end, code.size()) + closing.size();
    return std::string(code.substr(begin, end - begin));
  }
  for (++at; code.at(at) != '"'; ++at) text += code[code[at] == '\\' ? ++at : at];
  ++at;
  return text;
}

std::vector<Literal> literals_in(std::string_view code) {
  std::vector<Literal> literals;
  std::size_t statement = 0;
  std::size_t first_in_statement = 0;
  bool follows_string = false;
  for (std::size_t at = 0; at < code.size();) {
    const char letter = code[at];
    if (letter == '"') {
      if (!std::exchange(follows_string, true)) literals.emplace_back();
      literals.back().text += take_string(code, at);
    } else if (letter == '/' && code.substr(at).starts_with("//")) {
      at = code.find('\n', at);
    } else if (letter == '\'' && std::isxdigit(code[at - 1]) == 0) {
      for (at += code[at + 1] == '\\' ? 3 : 2; code.at(at) != '\'';) ++at;
      ++at;
    } else {
      if (letter == ';') {
        for (; first_in_statement < literals.size(); ++first_in_statement)
          literals[first_in_statement].statement = code.substr(statement, at - statement);
        statement = at;
      }
      follows_string = follows_string && (letter == ' ' || letter == '\n');
      ++at;
    }
  }
  return literals;
}

// With "{}" for every value, and for what is added to a text that ends in a space.
std::string shape_of(std::string_view text) {
  std::string shape;
  for (std::size_t at = 0; at < text.size(); ++at) {
    shape += text[at];
    if (text[at] == '{' && at + 1 < text.size() && std::isdigit(text[at + 1]) != 0 &&
        holds(text.substr(at), "}"))
      at = text.find('}', at) - 1;
  }
  return shape.ends_with(' ') ? shape + "{}" : shape;
}

int words_in(const std::string& text) {
  std::istringstream stream(text);
  int words = 0;
  for (std::string word; stream >> word;) words += word.front() >= 'a' && word.front() <= 'z' ? 1 : 0;
  return words;
}

// Two words make a message wherever they are, since helpers pass them on. One word and a value may name a
// widget.
bool is_message(const Literal& literal) {
  static constexpr auto raisers = std::to_array<std::string_view>({"InputError", "fail", "inside("});
  if (!holds(literal.text, " ") || holds_any(literal.statement, unseen_statements)) return false;
  return words_in(literal.text) >= (holds_any(literal.statement, raisers) ? 1 : 2);
}

// Whether the shape is the pattern, where a value may be spelt out if it is a name or a list of names.
bool is_case_of(std::string_view pattern, std::string_view shape) {
  const std::size_t place = pattern.find("{}");
  if (place == std::string_view::npos) return pattern == shape;
  if (!shape.starts_with(pattern.substr(0, place))) return false;
  if (pattern.substr(0, place).ends_with(": ") && place + 2 == pattern.size()) return true;
  for (std::size_t end = place + 1; end <= shape.size() && shape[end - 1] != ' '; ++end) {
    if (is_case_of(pattern.substr(place + 2), shape.substr(end))) return true;
  }
  return false;
}

class ErrorTable : public testing::Test {
 protected:
  ErrorTable() {
    const Texts texts;
    for (const auto& [key, row] : texts.table()) {
      if (key.starts_with("error.")) rows.emplace(key, shape_of(row[0]));
    }
  }

  // Whether rows cover all its clauses. Notes those that do.
  bool covers(const std::string& shape) {
    bool is_covered = !holds(shape, " ");
    for (const auto& [key, pattern] : rows) {
      if (!is_case_of(pattern, shape)) continue;
      used.insert(key);
      is_covered = true;
    }
    for (std::size_t at = shape.find(": "); !is_covered && at != std::string::npos;
         at = shape.find(": ", at + 1))
      is_covered = covers(shape.substr(0, at)) && covers(shape.substr(at + 2));
    return is_covered;
  }

  std::vector<std::string> messages_without_rows(std::string_view code) {
    std::vector<std::string> missing;
    for (const Literal& literal : literals_in(code)) {
      every_literal.insert(literal.text);
      if (is_message(literal) && !covers(shape_of(literal.text))) missing.push_back(literal.text);
    }
    return missing;
  }

  std::map<std::string, std::string> rows;
  std::set<std::string> used;
  std::set<std::string> every_literal;
};

TEST_F(ErrorTable, HasARowForEveryMessageAndAMessageForEveryRow) {
  const std::filesystem::path sources = QUARTERS_SOURCE_DIR "/src";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sources)) {
    const std::string name = entry.path().lexically_relative(sources).generic_string();
    if (!(name.ends_with(".cpp") || name.ends_with(".hpp")) || holds_any(name, unseen_files)) continue;
    std::ostringstream code;
    code << std::ifstream(entry.path()).rdbuf();
    for (const std::string& message : messages_without_rows(code.str()))
      ADD_FAILURE() << name << ": content/texts/errors.json needs a row for: " << message;
  }

  // These are not written whole in the C++ sources; error_texts_test.cpp brings each about.
  static constexpr auto made_elsewhere =
      std::to_array<std::string_view>({".system.", ".joined.", ".source.link"});
  for (const auto& [key, pattern] : rows) {
    EXPECT_TRUE(used.contains(key) || every_literal.contains(pattern) || holds_any(key, made_elsewhere))
        << "no message is left for " << key;
  }
}

TEST_F(ErrorTable, FindsANewMessageHoweverItIsWritten) {
  EXPECT_THAT(messages_without_rows(R"code(
    // throw InputError("only a comment");
    if (letter == U'"' || count > 1'000) throw InputError("it is empty");
    fields.fail_at("moon", format("line {}: the moon is {} "
                                  "miles off", line, miles));
    fail(R"(the "moon" is full)");
    throw error.inside(format("moon {}", index));
    return "it is empty; so is the moon";
    throw std::logic_error("a bug of ours");
    button("delete " + name);
  )code"),
              testing::ElementsAre("line {}: the moon is {} miles off", "the \"moon\" is full", "moon {}",
                                   "it is empty; so is the moon"));
}

}  // namespace
}  // namespace quarters::ui
