#include "core/error.hpp"

#include "core/error_rows.hpp"

namespace quarters {

InputError::InputError(const Phrase& phrase)
    : std::runtime_error(phrase.english()), phrase_(std::make_shared<const Phrase>(phrase)) {}

InputError InputError::inside(std::string_view source) const {
  if (source == "clipboard") return inside(errors::source_clipboard());
  if (source == "link") return inside(errors::source_link());
  return InputError(phrase_->inside(source));
}

InputError InputError::inside(const Phrase& place) const { return InputError(phrase_->inside(place)); }

}  // namespace quarters
