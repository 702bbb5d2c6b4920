#include "core/setup_file.hpp"

#include "core/format.hpp"
#include "core/limits.hpp"

namespace quarters {

void describe_version(Fields& fields, std::string_view key, int& version, int newest) {
  if (fields.reading()) version = newest;
  fields.optional(key, version, between(1, 1e9));
  if (version > newest) {
    fields.fail_at(
        key, format("version {} is newer than this Quarters, which reads up to version {}", version, newest));
  }
}

void describe_setup_base(Fields& fields, const GameInfo& game, SetupBase& setup) {
  if (fields.enter("game", Fields::Need::required)) {
    std::size_t only = 0;
    fields.choice(only, Names(&game.name, 1));
    fields.leave();
  }
  describe_version(fields, "version", setup.version, game.version);
  fields.optional("seed", setup.seed, between(0, limits::seed));
}

}  // namespace quarters
