#pragma once

#include <memory>
#include <stdexcept>

#include "core/phrase.hpp"

namespace quarters {

// Something that a user gave us is wrong: "file: place: cause". `what()` is the English, for the command line
// and for programs. A player is shown `phrase()` in their own language.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const Phrase& phrase);

  const Phrase& phrase() const { return *phrase_; }

  // `source` names a file. What comes from no file is named "clipboard" or "link", which are translated.
  InputError inside(std::string_view source) const;
  InputError inside(const Phrase& place) const;

 private:
  // Shared, since copying an exception must not throw.
  std::shared_ptr<const Phrase> phrase_;
};

}  // namespace quarters
