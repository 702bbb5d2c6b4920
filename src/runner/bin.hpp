#pragma once

#include <string>
#include <vector>

#include "core/fields.hpp"
#include "host/host.hpp"

namespace quarters {

// Keeps what was deleted or replaced, until the player has it back or empties the bin.
//
// An entry is the stored text itself, under "bin/<seconds>-<cause>-<tag>/<the name that it had>".
class Bin {
 public:
  enum class Cause { deleted, replaced, damaged, not_imported };

  struct Entry {
    // Where it lies now.
    std::string name;
    std::string origin;
    // Seconds since 1970, or 0 if that is not known.
    std::int64_t when = 0;
    Cause cause = Cause::deleted;
  };

  Bin(host::Storage& storage, std::int64_t now) : storage_(storage), now_(now) {}

  // Each of these tells whether it could store. If it could not, nothing is lost.

  // Keeps a text that is about to be overwritten, as if it had been stored under `origin`.
  bool keep(const std::string& origin, const std::string& text, Cause cause = Cause::replaced,
            const std::string& card = "");
  // Moves a stored text to the bin. A replay's card goes with it.
  bool discard(const std::string& name, Cause cause = Cause::deleted);
  // Puts it back. If its place is taken, a level, theme, preset or replay gets another name, and anything
  // else changes places with what is there.
  bool restore(const Entry& entry);
  void erase(const Entry& entry);

  bool holds(const std::string& origin, const std::string& text) const;
  // The newest first.
  std::vector<Entry> entries() const;

 private:
  std::string place_for(const std::string& origin, const std::string& text, Cause cause) const;
  bool move(const std::string& from, const std::string& to);

  host::Storage& storage_;
  std::int64_t now_;
};

Names names_of(Bin::Cause tag);

}  // namespace quarters
