#include "shell/settings.hpp"

#include "core/setup_file.hpp"
#include "runner/stored.hpp"

namespace quarters::shell {
namespace {

constexpr const char* settings_file = "settings.json";

}  // namespace

Settings Settings::load(host::Storage& storage) {
  Settings settings;
  return load_stored(storage, settings_file, [&](Fields& fields) { settings.describe(fields); }) ? settings
                                                                                                 : Settings{};
}

bool Settings::save(host::Storage& storage) const {
  return save_stored(storage, settings_file, [&](Fields& fields) { for_writing(*this).describe(fields); });
}

void Settings::describe(Fields& fields) {
  int version = 1;
  describe_version(fields, "version", version, 1);
  fields.sparse("language", language);
  fields.optional("muted", muted);
}

}  // namespace quarters::shell
