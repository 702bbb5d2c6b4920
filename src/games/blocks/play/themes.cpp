#include "core/content.hpp"
#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "games/blocks/play/preferences.hpp"
#include "games/blocks/play/theme.hpp"

namespace quarters::blocks {
namespace {

constexpr const char* own_themes = "blocks/themes/";

std::string stem_of(std::string_view path) {
  path.remove_prefix(path.find_last_of("/\\") + 1);
  return std::string(path.substr(0, path.rfind('.')));
}

std::string own_theme_file(std::string_view name) { return format("{}{}.json", own_themes, name); }

std::optional<Theme> sound_theme(std::string_view name, host::Storage& storage) try {
  return load_theme(name, storage);
} catch (const InputError&) {
  return std::nullopt;
}

Theme default_theme() {
  Theme theme = read_theme("{}", "");
  theme.name = Preferences{}.theme;
  return theme;
}

// Fit to name a file on any system.
std::string plain_name(const std::string& name) {
  std::u32string points = code_points(name).substr(0, 40);
  std::erase_if(points, [](char32_t point) {
    return point < U' ' || std::u32string_view(U".:*?\"<>|").find(point) != std::u32string_view::npos;
  });
  return points.empty() ? "theme" : utf8_of(points);
}

}  // namespace

std::vector<std::string> theme_names(host::Storage& storage) {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : content_under("themes/")) names.push_back(stem_of(file.name));
  for (const std::string& path : storage.list(own_themes)) {
    const std::string name = stem_of(path);
    if (path.ends_with(".json") && std::find(names.begin(), names.end(), name) == names.end())
      names.push_back(name);
  }
  return names;
}

Theme load_theme(std::string_view name, host::Storage& storage) {
  const std::vector<std::string> names = theme_names(storage);
  const std::vector<std::string_view> views(names.begin(), names.end());
  const auto exact = static_cast<std::size_t>(std::find(views.begin(), views.end(), name) - views.begin());
  const std::size_t index = exact < views.size() ? exact : find_name(views, name).value_or(exact);
  if (index == views.size())
    throw InputError(errors::theme_unknown(in_quotes(std::string(name)), joined(views)));

  // The player's own file takes the place of a built-in one of its name.
  const std::string file = own_theme_file(names[index]);
  const std::optional<std::string> own = storage.read(file);
  const std::vector<EmbeddedFile> built_in = content_under("themes/");
  if (!own && index >= built_in.size()) throw InputError(errors::file_unreadable()).inside(file);
  Theme theme = read_theme(own ? std::string_view(*own) : built_in[index].bytes, file);
  theme.name = names[index];
  return theme;
}

Theme chosen_theme(host::Storage& storage, std::string_view forced) {
  const std::string name = forced.empty() ? Preferences::load(storage).theme : std::string(forced);
  std::optional<Theme> theme = sound_theme(name, storage);
  return theme ? std::move(*theme) : default_theme();
}

bool choose_theme(const Theme& theme, host::Storage& storage) {
  Preferences preferences = Preferences::load(storage);
  preferences.theme = theme.name;
  return preferences.save(storage);
}

Theme theme_after(const Theme& theme, host::Storage& storage) {
  const std::vector<std::string> names = theme_names(storage);
  const auto index =
      static_cast<std::size_t>(std::find(names.begin(), names.end(), theme.name) - names.begin());
  for (std::size_t step = 1; step <= names.size(); ++step) {
    if (std::optional<Theme> next = sound_theme(names[(index + step) % names.size()], storage)) return *next;
  }
  return theme;
}

Theme add_theme(const host::File& file, host::Storage& storage, Bin bin) {
  Theme theme = read_theme(file.bytes, file.name);
  theme.name = plain_name(stem_of(file.name));
  // A built-in theme is never lost to a dropped file.
  for (const EmbeddedFile& built_in : content_under("themes/")) {
    if (stem_of(built_in.name) == theme.name) theme.name += "-2";
  }
  const std::string place = own_theme_file(theme.name);
  const std::optional<std::string> old = storage.read(place);
  const bool is_safe = !old || *old == file.bytes || bin.keep(place, *old);
  if (!is_safe || !storage.write(place, file.bytes))
    throw InputError(errors::file_not_stored()).inside(file.name);
  return theme;
}

bool is_own_theme(std::string_view name, host::Storage& storage) {
  return storage.revision(own_theme_file(name)) != 0;
}

bool remove_theme(std::string_view name, Bin bin) { return bin.discard(own_theme_file(name)); }

}  // namespace quarters::blocks
