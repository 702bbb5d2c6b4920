// How a setup lists its things: one by one, and in formations.
#include "core/error_rows.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

void Formation::describe(Fields& fields) {
  first.describe(fields);
  fields.required("count", count, between(1, most_things));
  fields.required("files", files, between(1, most_things));
  fields.optional("step", step, between(-most_tiles_a_side, most_tiles_a_side));
}

std::vector<ThingSetup> things_in(const std::vector<Formation>& formations) {
  std::vector<ThingSetup> things;
  for (const Formation& formation : formations) {
    for (int index = 0; index < formation.count; ++index) {
      const Cell spot{index % formation.files, index / formation.files};
      things.emplace_back(formation.first).position += {spot.x * formation.step.x, spot.y * formation.step.y};
    }
  }
  return things;
}

void Setup::describe_things(Fields& fields) {
  constexpr Limits few_enough = sized(0, most_things);
  if (!fields.reading()) {
    const std::vector<ThingSetup> formed = things_in(formations);
    const auto listed = std::ssize(things) - std::ssize(formed);
    if (formed.empty() || listed < 0 || !std::equal(formed.begin(), formed.end(), things.begin() + listed))
      return fields.optional("things", things);
    fields.show("things", std::vector(things.begin(), things.begin() + listed));
    return fields.optional("formations", formations);
  }
  fields.optional("things", things, few_enough);
  fields.optional("formations", formations, few_enough);
  std::size_t count = things.size();
  for (const Formation& formation : formations) count += static_cast<std::size_t>(formation.count);
  if (count > most_things) fields.fail_at("formations", errors::map_things(most_things));
  const std::vector<ThingSetup> formed = things_in(formations);
  things.insert(things.end(), formed.begin(), formed.end());
}

void Setup::fail_at_thing(Fields& fields, std::size_t listed, std::size_t index, const Phrase& cause) const {
  std::size_t first = listed;
  for (const Formation& formation : formations) first -= static_cast<std::size_t>(formation.count);
  for (std::size_t item = 0; index >= first && item < formations.size(); ++item) {
    first += static_cast<std::size_t>(formations[item].count);
    if (index < first) fail_at_item(fields, "formations", item, cause);
  }
  fail_at_item(fields, "things", index, cause);
}

}  // namespace quarters::outpost
