#include "games/tether/sim/setup.hpp"

#include "core/content.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/setup_file.hpp"
#include "games/tether/sim/intricacy.hpp"
#include "games/tether/sim/sim.hpp"

namespace quarters::tether {
namespace {

void describe_place(Fields& fields, Vec2& place) {
  fields.required("x", place.x, place_limits);
  fields.required("y", place.y, place_limits);
}

// What bears on play.
void describe_course(Fields& fields, Setup& setup) {
  fields.optional("width", setup.width, between(shortest_side, longest_side));
  fields.optional("height", setup.height, between(shortest_side, longest_side));
  fields.optional("length", setup.length, between(1, longest_string));
  fields.optional("start", setup.start);
  fields.optional("goal", setup.goal);
  fields.sparse("keys", setup.keys, sized(0, most_markers));
  fields.sparse("checkpoints", setup.checkpoints, sized(0, most_markers));
  if (fields.has("shapes")) setup.shapes.clear();
  Stencils stencils;
  fields.list("shapes", setup.shapes.size(), sized(0, most_shapes), [&](std::size_t index) {
    (fields.reading() ? setup.shapes.emplace_back() : setup.shapes[index]).describe(fields, stencils);
  });
}

}  // namespace

void Goal::describe(Fields& fields) {
  fields.optional("x", at.x, place_limits);
  fields.optional("y", at.y, place_limits);
  fields.optional("radius", radius, between(1, longest_side));
}

void DoorKey::describe(Fields& fields) {
  describe_place(fields, at);
  fields.optional("door", door, between(1, door_count));
}

void Spot::describe(Fields& fields) { describe_place(fields, at); }

void Medals::describe(Fields& fields) {
  fields.required("gold", gold, between(1, limits::ticks));
  fields.required("silver", silver, between(gold, limits::ticks));
  fields.required("bronze", bronze, between(silver, limits::ticks));
}

void Setup::describe(Fields& fields) {
  if (fields.reading() && !fields.has("shapes")) {
    const EmbeddedFile first = content_under("tether/").front();
    const SetupBase own = *this;
    *this = read_setup<Sim>(first.bytes, first.name);
    static_cast<SetupBase&>(*this) = own;
  }
  fields.optional("name", name, sized(0, 200));
  fields.optional("practice", practice);
  fields.sparse("medals", medals);
  describe_course(fields, *this);
}

std::string Setup::contest() const {
  return hash_text(hash_fields([this](Fields& fields) { describe_course(fields, for_writing(*this)); }));
}

}  // namespace quarters::tether
