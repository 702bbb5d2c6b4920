#include "shell/settings/settings.hpp"

#include "core/setup_file.hpp"
#include "runner/stored.hpp"
#include "shell/games.hpp"

namespace quarters::shell {
namespace {

constexpr const char* settings_file = "settings.json";
constexpr int settings_version = 1;

}  // namespace

ui::Language Settings::language_to_use(std::optional<ui::Language> asked, std::string_view system) const {
  return asked.value_or(language.value_or(system.starts_with("zh") ? ui::Language::zh : ui::Language::en));
}

Settings Settings::load(host::Storage& storage) {
  Settings settings;
  return load_stored(storage, settings_file, [&](Fields& fields) { settings.describe(fields); }) ? settings
                                                                                                 : Settings{};
}

bool Settings::save(host::Storage& storage) const {
  return save_stored(storage, settings_file, [&](Fields& fields) { for_writing(*this).describe(fields); });
}

bool Settings::are_newer(host::Storage& storage) {
  return version_of(storage.read(settings_file).value_or("")) > settings_version;
}

void Settings::describe(Fields& fields) {
  int version = settings_version;
  describe_version(fields, "version", version, settings_version);
  fields.sparse("language", language);
  fields.optional("muted", muted);
  fields.optional("music", music, between(0, 100));
  fields.optional("effects", effects, between(0, 100));
  fields.optional("scale", scale, between(scales.front(), scales.back()));
  fields.optional("speed", speed, between(speeds.front(), speeds.back()));
  fields.optional("less_motion", comfort.less_motion);
  fields.optional("fewer_flashes", comfort.fewer_flashes);
  fields.optional("ghosts", ghosts);
  for (const Cabinet& game : cabinets()) fields.sparse(game.name() + "_keys", keys[game.name()]);
}

}  // namespace quarters::shell
