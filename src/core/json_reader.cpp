#include <nlohmann/json.hpp>
#include <set>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/json.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace quarters {
namespace {

using Json = nlohmann::json;

constexpr bool with_comments = true;

// A pass before the tree is built. It stops deep nesting before it costs memory, and finds repeated
// keys, of which the tree would silently keep one.
class Audit final : public nlohmann::json_sax<Json> {
 public:
  // The parser's messages are kept from this word on.
  explicit Audit(std::string_view place_word) : place_word_(place_word) {}

  bool null() override { return count_item(); }
  bool boolean(bool /*value*/) override { return count_item(); }
  bool number_integer(number_integer_t /*value*/) override { return count_item(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count_item(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count_item(); }
  bool string(string_t& /*value*/) override { return count_item(); }
  bool binary(binary_t& /*value*/) override { return count_item(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    const auto [kept, is_new] = levels_.back().keys.insert(name);
    levels_.back().key = &*kept;
    if (!is_new) fail("the key is given twice");
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const Json::exception& error) override {
    std::string message = error.what();
    // The library's own prefix, and its echo of the input, which has no bound, help nobody.
    if (const auto echo = message.find("; last read: '" + token + "'"); echo != std::string::npos) {
      message.erase(echo, token.size() + std::string_view("; last read: ''").size());
    }
    const auto place = message.find(place_word_);
    if (place == std::string::npos) fail("the number is too large");
    throw InputError(message.substr(place));
  }

 private:
  struct Level {
    std::set<std::string> keys;
    const std::string* key = nullptr;
    std::size_t items = 0;
  };

  bool count_item() {
    if (!levels_.empty()) ++levels_.back().items;
    return true;
  }

  bool open() {
    if (levels_.size() == limits::nesting) fail(format("nested more than {} levels deep", limits::nesting));
    levels_.emplace_back();
    return true;
  }

  bool close() {
    levels_.pop_back();
    return count_item();
  }

  [[noreturn]] void fail(const std::string& cause) const {
    std::string place;
    for (const Level& level : levels_) {
      place +=
          level.key ? (place.empty() ? "" : ".") + level.key->substr(0, 40) : format("[{}]", level.items);
    }
    throw InputError(place.empty() ? cause : place + ": " + cause);
  }

  std::string_view place_word_;
  std::vector<Level> levels_;
};

class Reader final : public Fields {
 public:
  explicit Reader(const Json& root) { path_.push_back({&root}); }

  bool reading() const override { return true; }
  bool has(std::string_view key) const override { return here().contains(key); }

  bool enter(std::string_view key, Need need) override {
    Step& step = path_.back();
    if (std::find(step.known.begin(), step.known.end(), key) == step.known.end())
      step.known.emplace_back(key);
    const auto member = here().find(key);
    if (member == here().end()) {
      // Reported when the object ends, so that a misspelt key can be named with it.
      if (need == Need::required && step.missing.empty()) step.missing = key;
      return false;
    }
    path_.push_back({&*member, key});
    return true;
  }

  void enter_item(std::size_t index) override { path_.push_back({&here()[index], {}, index}); }
  void leave() override { path_.pop_back(); }

  void begin_object() override { expect(here().is_object(), "an object"); }

  void end_object() override {
    const Step& step = path_.back();
    for (auto member = here().begin(); member != here().end(); ++member) {
      if (std::find(step.known.begin(), step.known.end(), member.key()) != step.known.end()) continue;
      const std::string unknown =
          format("unknown key {}; known: {}", in_quotes(member.key()),
                 joined(std::vector<std::string_view>(step.known.begin(), step.known.end())));
      throw InputError(placed(step.missing.empty() ? unknown : missing_key() + "; " + unknown));
    }
    if (!step.missing.empty()) fail(missing_key());
  }

  std::size_t begin_list(std::size_t /*size*/, Limits limits) override {
    expect(here().is_array(), "a list");
    check_size(here().size(), limits, "items");
    return here().size();
  }

  void end_list() override {}
  bool null(bool /*is_null*/) override { return here().is_null(); }

  void boolean(bool& field) override {
    expect(here().is_boolean(), "true or false");
    field = here().get<bool>();
  }

  void integer(std::int64_t& field, Limits limits) override {
    expect(here().is_number() && std::floor(here().get<double>()) == here().get<double>(), "a whole number");
    double read = 0;
    number(read, limits);
    field = static_cast<std::int64_t>(read);
  }

  void number(double& field, Limits limits) override {
    expect(here().is_number(), "a number");
    const auto read = here().get<double>();
    if (read < limits.low || read > limits.high) {
      fail(format("{} is out of range; it must be from {} to {}", read, limits.low, limits.high));
    }
    field = read;
  }

  void text(std::string& field, Limits limits) override {
    expect(here().is_string(), "text in quotes");
    field = here().get<std::string>();
    if (limits.fewest > 0 || field.size() > limits.most)
      check_size(code_points(field).size(), limits, "characters");
  }

 private:
  struct Step {
    const Json* value = nullptr;
    std::string_view key;
    std::size_t index = 0;
    // Copies, since a key may be made for the call that names it.
    std::vector<std::string> known;
    std::string missing;
  };

  const Json& here() const { return *path_.back().value; }
  std::string missing_key() const { return format("the key \"{}\" is missing", path_.back().missing); }

  // What a check finds wrong may only follow from a key that is not there.
  std::string complaint(const std::string& cause) const override {
    return placed(path_.back().missing.empty() ? cause : missing_key());
  }

  std::string placed(const std::string& cause) const {
    std::string place;
    for (const Step& step : std::span(path_).subspan(1)) {
      place +=
          step.key.empty() ? format("[{}]", step.index) : format("{}{}", place.empty() ? "" : ".", step.key);
    }
    return place.empty() ? cause : place + ": " + cause;
  }

  void expect(bool is_right, std::string_view wanted) {
    if (is_right) return;
    const std::string found = here().is_object()   ? "an object"
                              : here().is_array()  ? "a list"
                              : here().is_string() ? in_quotes(here().get<std::string>())
                                                   : here().dump();
    fail(format("expected {}, found {}", wanted, found));
  }

  void check_size(std::size_t size, Limits limits, std::string_view unit) {
    if (size >= limits.fewest && size <= limits.most) return;
    const char* bound = limits.fewest == limits.most ? "exactly"
                        : size < limits.fewest       ? "at least"
                                                     : "at most";
    fail(format("has {} {}; it must have {} {}", size, unit, bound,
                size < limits.fewest ? limits.fewest : limits.most));
  }

  std::vector<Step> path_;
};

void read_audited(std::string_view text, std::string_view source, const Members& members, Audit audit) try {
  if (trimmed(text).empty()) throw InputError("it is empty");
  Json::sax_parse(text, &audit, Json::input_format_t::json, true, with_comments);
  const Json root = Json::parse(text, nullptr, true, with_comments);
  Reader reader(root);
  reader.object([&] { members(reader); });
} catch (const InputError& error) {
  throw error.inside(source);
}

}  // namespace

void read_json(std::string_view text, std::string_view source, const Members& members) {
  read_audited(text, source, members, Audit("line "));
}

void read_json_line(std::string_view line, std::string_view source, const Members& members) {
  read_audited(line, source, members, Audit("column "));
}

std::string minified_json(std::string_view text) {
  return Json::parse(text, nullptr, true, with_comments).dump();
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace quarters
