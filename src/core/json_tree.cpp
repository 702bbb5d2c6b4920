#include "core/json_tree.hpp"

#include <nlohmann/json.hpp>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/json.hpp"
#include "core/json_mistakes.hpp"
#include "core/limits.hpp"

namespace quarters {
namespace {

using Json = nlohmann::json;

constexpr bool with_comments = true;
// Far more than anything has. Each is compared with those before it.
constexpr std::size_t most_keys = 200;

}  // namespace

class JsonTree::Builder final : public nlohmann::json_sax<Json> {
 public:
  Builder(JsonTree& tree, std::string_view text, Places places) : tree_(tree), text_(text), places_(places) {}

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add({Type::boolean, 0, value ? 1.0 : 0.0}); }
  bool number_integer(number_integer_t value) override {
    return add({Type::number, 0, static_cast<double>(value)});
  }
  bool number_unsigned(number_unsigned_t value) override {
    return add({Type::number, 0, static_cast<double>(value)});
  }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return add({Type::number, 0, value});
  }
  bool string(string_t& value) override { return add(kept(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Type::object); }
  bool start_array(std::size_t /*size*/) override { return open(Type::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    const std::size_t first = levels_.back().first;
    const std::size_t end = unclosed_.size();
    add(kept(name));
    if (end - first == 2 * most_keys) fail(errors::json_many_keys(most_keys));
    for (std::size_t at = first; at < end; at += 2) {
      if (tree_.text(unclosed_[at]) == name) fail(errors::json_twice());
    }
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    constexpr int number_overflow = 406;
    if (error.id == number_overflow) fail(errors::json_huge_number());
    const JsonMistake mistake = mistake_in(text_, position - 1, error.what());
    throw InputError(mistake.cause)
        .inside(places_ == Places::columns ? errors::place_column(mistake.column)
                                           : errors::mistake_place(mistake.line, mistake.column));
  }

 private:
  struct Level {
    Type type;
    // Of its parts in `unclosed_`.
    std::size_t first;
  };

  Value kept(const std::string& text) {
    const Value value{Type::text, static_cast<std::uint32_t>(text.size()),
                      static_cast<double>(tree_.letters_.size())};
    tree_.letters_ += text;
    return value;
  }

  bool add(const Value& value) {
    (levels_.empty() ? tree_.parts_ : unclosed_).push_back(value);
    return true;
  }

  bool open(Type type) {
    if (levels_.size() == limits::nesting) fail(errors::json_too_deep(limits::nesting));
    levels_.push_back({type, unclosed_.size()});
    return true;
  }

  // Moves its parts into the tree from the last on, so that a long list is never held twice.
  bool close() {
    const Level level = levels_.back();
    levels_.pop_back();
    const std::size_t count = unclosed_.size() - level.first;
    const std::size_t first = tree_.parts_.size();
    for (; unclosed_.size() > level.first; unclosed_.pop_back()) tree_.parts_.push_back(unclosed_.back());
    std::reverse(tree_.parts_.begin() + static_cast<std::ptrdiff_t>(first), tree_.parts_.end());
    return add({level.type, static_cast<std::uint32_t>(level.type == Type::object ? count / 2 : count),
                static_cast<double>(first)});
  }

  // In the value that is being read.
  [[noreturn]] void fail(const Phrase& cause) const {
    std::string place;
    for (std::size_t depth = 0; depth < levels_.size(); ++depth) {
      const std::size_t end = depth + 1 < levels_.size() ? levels_[depth + 1].first : unclosed_.size();
      if (levels_[depth].type == Type::list) {
        place += format("[{}]", end - levels_[depth].first);
      } else if (end > levels_[depth].first) {
        place.append(place.empty() ? "" : ".").append(tree_.text(unclosed_[end - 1]).substr(0, 40));
      }
    }
    throw InputError(place.empty() ? cause : cause.inside(place));
  }

  JsonTree& tree_;
  std::string_view text_;
  Places places_;
  std::vector<Level> levels_;
  // The parts so far of the lists and objects that are open. An object's are its keys and values in turn.
  std::deque<Value> unclosed_;
};

JsonTree::JsonTree(std::string_view text, Places places) {
  Builder builder(*this, text, places);
  Json::sax_parse(text, &builder, Json::input_format_t::json, true, with_comments);
}

const JsonTree::Value* JsonTree::member(const Value& object, std::string_view name) const {
  for (std::size_t index = 0; object.type == Type::object && index < object.size; ++index) {
    if (key(object, index) == name) return &item(object, 2 * index + 1);
  }
  return nullptr;
}

std::string minified_json(std::string_view text) {
  return Json::parse(text, nullptr, true, with_comments).dump();
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace quarters
