#include "core/fields.hpp"

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters {

void Fields::fail(const std::string& cause) const { throw InputError(complaint(cause)); }

void Fields::fail_at(std::string_view key, const std::string& cause) {
  enter(key, Need::optional);
  fail(cause);
}

void Fields::choice(std::size_t& index, Names names) {
  std::string name(reading() ? "" : names[index]);
  text(name, {});
  if (!reading()) return;
  const auto found = find_name(names, name);
  if (!found) fail(format("unknown value {}; choose from: {}", in_quotes(name), joined(names)));
  index = *found;
}

}  // namespace quarters
