#include "core/error_rows.hpp"
#include "core/file_kind.hpp"
#include "core/format.hpp"
#include "core/json.hpp"
#include "core/json_shape.hpp"
#include "core/json_tree.hpp"
#include "core/text.hpp"

namespace quarters {
namespace {

void show_value(Fields& fields, const JsonTree& tree, const JsonTree::Value& value);

void show_members(Fields& fields, const JsonTree& tree, const JsonTree::Value& object) {
  for (std::size_t index = 0; index < object.size; ++index) {
    fields.enter(tree.key(object, index), Fields::Need::required);
    show_value(fields, tree, tree.item(object, 2 * index + 1));
    fields.leave();
  }
}

void show_value(Fields& fields, const JsonTree& tree, const JsonTree::Value& value) {
  double number = value.number;
  bool truth = number != 0;
  std::string text(value.type == JsonTree::Type::text ? tree.text(value) : "");
  switch (value.type) {
    case JsonTree::Type::null: fields.null(true); return;
    case JsonTree::Type::boolean: return fields.value(truth);
    case JsonTree::Type::number: return fields.value(number);
    case JsonTree::Type::text: return fields.value(text);
    case JsonTree::Type::object: return fields.object([&] { show_members(fields, tree, value); });
    case JsonTree::Type::list: break;
  }
  fields.begin_list(value.size, {});
  for (std::size_t index = 0; index < value.size; ++index) {
    fields.enter_item(index);
    show_value(fields, tree, tree.item(value, index));
    fields.leave();
  }
  fields.end_list();
}

class Reader final : public Fields {
 public:
  explicit Reader(const JsonTree& tree) : tree_(tree) { path_.push_back({&tree.root()}); }

  bool reading() const override { return true; }
  bool has(std::string_view key) const override { return tree_.member(here(), key) != nullptr; }
  std::string json_here() const override {
    return write_json([this](Fields& fields) { show_members(fields, tree_, here()); });
  }

  JsonShape shape() const {
    return here().type == Type::text   ? JsonShape::text
           : here().type == Type::list ? JsonShape::list
                                       : JsonShape::other;
  }

  bool enter(std::string_view key, Need need) override {
    Step& step = path_.back();
    if (std::find(step.known.begin(), step.known.end(), key) == step.known.end())
      step.known.emplace_back(key);
    const JsonTree::Value* member = tree_.member(here(), key);
    if (!member) {
      // Reported when the object ends, so that a misspelt key can be named with it.
      if (need == Need::required && step.missing.empty()) step.missing = key;
      return false;
    }
    path_.push_back({member, key});
    return true;
  }

  void enter_item(std::size_t index) override { path_.push_back({&tree_.item(here(), index), {}, index}); }
  void leave() override { path_.pop_back(); }

  void begin_object() override { expect(here().type == Type::object, errors::json_word_object); }

  void end_object() override {
    const Step& step = path_.back();
    for (std::size_t index = 0; index < here().size; ++index) {
      const std::string_view key = tree_.key(here(), index);
      if (std::find(step.known.begin(), step.known.end(), key) != step.known.end()) continue;
      const Phrase unknown = errors::json_unknown_key(
          in_quotes(std::string(key)),
          joined(std::vector<std::string_view>(step.known.begin(), step.known.end())));
      throw InputError(placed(step.missing.empty() ? unknown : errors::both(missing_key(), unknown)));
    }
    if (!step.missing.empty()) fail(missing_key());
  }

  std::size_t begin_list(std::size_t /*size*/, Limits limits) override {
    expect(here().type == Type::list, errors::json_word_list);
    check_size(here().size, limits, errors::json_word_items);
    return here().size;
  }

  void end_list() override {}
  bool null(bool /*is_null*/) override { return here().type == Type::null; }

  void boolean(bool& field) override {
    expect(here().type == Type::boolean, errors::json_word_boolean);
    field = here().number != 0;
  }

  void integer(std::int64_t& field, Limits limits) override {
    expect(here().type == Type::number && std::floor(here().number) == here().number,
           errors::json_word_whole_number);
    double read = 0;
    number(read, limits);
    field = static_cast<std::int64_t>(read);
  }

  void number(double& field, Limits limits) override {
    expect(here().type == Type::number, errors::json_word_number);
    const auto read = here().number;
    if (read < limits.low || read > limits.high) {
      fail(errors::json_out_of_range(read, limits.low, limits.high));
    }
    field = read;
  }

  void text(std::string& field, Limits limits) override {
    expect(here().type == Type::text, errors::json_word_text);
    field = tree_.text(here());
    if (limits.fewest > 0 || field.size() > limits.most)
      check_size(code_points(field).size(), limits, errors::json_word_characters);
  }

 private:
  using Type = JsonTree::Type;

  struct Step {
    const JsonTree::Value* value = nullptr;
    std::string_view key;
    std::size_t index = 0;
    // Copies, since a key may be made for the call that names it.
    std::vector<std::string> known;
    std::string missing;
  };

  const JsonTree::Value& here() const { return *path_.back().value; }
  Phrase missing_key() const { return errors::json_missing(path_.back().missing); }

  // What a check finds wrong may only follow from a key that is not there.
  Phrase complaint(const Phrase& cause) const override {
    return placed(path_.back().missing.empty() ? cause : missing_key());
  }

  Phrase placed(const Phrase& cause) const {
    std::string place;
    for (const Step& step : std::span(path_).subspan(1)) {
      place +=
          step.key.empty() ? format("[{}]", step.index) : format("{}{}", place.empty() ? "" : ".", step.key);
    }
    return place.empty() ? cause : cause.inside(place);
  }

  void expect(bool is_right, ErrorRow<0> wanted) {
    if (is_right) return;
    if (here().type == Type::list) fail(errors::json_wrong_type(wanted(), errors::json_word_list()));
    if (here().type == Type::object) fail(errors::json_wrong_type(wanted(), errors::json_word_object()));
    fail(errors::json_wrong_type(wanted(), scalar_text()));
  }

  std::string scalar_text() const {
    switch (here().type) {
      case Type::boolean: return here().number != 0 ? "true" : "false";
      case Type::number: return format("{}", here().number);
      case Type::text: return in_quotes(std::string(tree_.text(here())));
      default: return "null";
    }
  }

  void check_size(std::size_t size, Limits limits, ErrorRow<0> unit) {
    if (size >= limits.fewest && size <= limits.most) return;
    const ErrorRow<0> bound = limits.fewest == limits.most ? errors::json_word_exactly
                              : size < limits.fewest       ? errors::json_word_at_least
                                                           : errors::json_word_at_most;
    fail(errors::json_wrong_size(size, unit(), bound(), size < limits.fewest ? limits.fewest : limits.most));
  }

  const JsonTree& tree_;
  std::vector<Step> path_;
};

void read_tree(std::string_view text, const Members& members, JsonTree::Places places) {
  const JsonTree tree(text, places);
  Reader reader(tree);
  reader.object([&] { members(reader); });
}

}  // namespace

void read_json(std::string_view text, std::string_view source, const Members& members) try {
  const FileKind kind = kind_of_file(text);
  if (kind == FileKind::empty) throw InputError(what_it_is(kind));
  if (kind != FileKind::json && kind != FileKind::other_json)
    throw InputError(errors::advice_json(what_it_is(kind)));
  read_tree(text, members, JsonTree::Places::lines_and_columns);
} catch (const InputError& error) {
  throw error.inside(source);
}

JsonShape shape_here(const Fields& fields) {
  const auto* reader = dynamic_cast<const Reader*>(&fields);
  return reader ? reader->shape() : JsonShape::other;
}

void show_json(Fields& fields, std::string_view object) {
  const JsonTree tree(object, JsonTree::Places::columns);
  show_members(fields, tree, tree.root());
}

void read_json_line(std::string_view line, std::string_view source, const Members& members) try {
  read_tree(line, members, JsonTree::Places::columns);
} catch (const InputError& error) {
  throw error.inside(source);
}

}  // namespace quarters
