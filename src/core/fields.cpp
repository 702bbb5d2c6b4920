#include "core/fields.hpp"

#include "core/error_rows.hpp"
#include "core/text.hpp"

namespace quarters {

void Fields::fail(const Phrase& cause) const { throw InputError(complaint(cause)); }

void Fields::fail_at(std::string_view key, const Phrase& cause) {
  enter(key, Need::optional);
  fail(cause);
}

const Glossary& Fields::glossary() const {
  if (!glossary_) throw std::logic_error("these fields are read without their setup's glossary");
  return *glossary_;
}

Phrase Fields::complaint(const Phrase& cause) const { return cause; }

void Fields::choice(std::size_t& index, Names names) {
  std::string name(reading() ? "" : names[index]);
  text(name, {});
  if (!reading()) return;
  const auto found = find_name(names, name);
  if (!found) fail(errors::json_unknown_value(in_quotes(name), joined(names)));
  index = *found;
}

}  // namespace quarters
