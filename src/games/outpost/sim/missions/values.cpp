#include "games/outpost/sim/missions/values.hpp"

#include "core/error_rows.hpp"
#include "core/json_shape.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {
namespace {

// Returns whether the value is a name, which it then reads or writes.
bool describe_as_name(Fields& fields, std::string& name) {
  if (fields.reading()) name.clear();
  if (name.empty() && shape_here(fields) != JsonShape::text) return false;
  fields.value(name, script::any_name);
  return true;
}

}  // namespace

Names names_of(Difficulty /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"easy", "normal", "hard"};
  return names;
}

namespace script {

void Amount::describe_within(Fields& fields, Limits limits) {
  if (describe_as_name(fields, variable)) return;
  if (fields.reading() ? shape_here(fields) == JsonShape::list : is_graded())
    return fields.value(numbers, limits);
  fields.value(numbers[0], limits);
  if (fields.reading()) numbers[1] = numbers[2] = numbers[0];
}

void Place::describe_value(Fields& fields) {
  if (!describe_as_name(fields, area)) fields.value(static_cast<Vec2&>(*this), any_place);
}

void Box::describe_value(Fields& fields) {
  if (describe_as_name(fields, area)) return;
  Area unnamed{.box = {x, y, width, height}};
  fields.value(unnamed.box, any_place);
  if (fields.reading()) static_cast<Rect&>(*this) = unnamed.rect();
}

void Area::describe(Fields& fields) {
  fields.required("name", name, any_name);
  fields.required("box", box, any_place);
}

void Variable::describe(Fields& fields) {
  fields.required("name", name, any_name);
  fields.sparse("value", value);
  if (!value.variable.empty()) fields.fail_at("value", errors::mission_first_value());
}

}  // namespace script
}  // namespace quarters::outpost
