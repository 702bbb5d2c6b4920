#include "games/blocks/play/presets.hpp"

#include "core/content.hpp"
#include "core/hash.hpp"
#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "games/blocks/play/rule_wording.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/sim/sim.hpp"
#include "runner/store_names.hpp"
#include "runner/stored.hpp"

namespace quarters::blocks {
namespace {

constexpr std::string_view own_presets = "blocks/presets/";

Members unseeded_fields(const Setup& setup) {
  return [&setup](Fields& fields) {
    fields.show("game", std::string(Sim::info.name));
    fields.show("version", setup.version);
    for_writing(setup).describe(fields);
  };
}

// A stored setup that states no version has the first.
Members stored_fields(Setup& setup) {
  return [&setup](Fields& fields) {
    describe_setup_base(fields, Sim::info, setup, 1);
    setup.describe(fields);
  };
}

RulePreset own_preset(host::Storage& storage, const std::string& file) {
  RulePreset preset{.id = file, .is_own = true};
  const std::string text = storage.read(file).value_or("");
  try {
    Setup setup;
    read_json(text, file, stored_fields(setup));
    preset.rules = rules_in(setup);
  } catch (const InputError& error) {
    preset.mistake = error.phrase();
  }
  peek_at(text, [&](Fields& fields) { fields.optional("name", preset.name); });
  preset.name = preset_name(preset.name);
  if (preset.name.empty())
    preset.name = preset_name(file.substr(own_presets.size(), file.rfind('.') - own_presets.size()));
  return preset;
}

}  // namespace

Setup RulePreset::named() const {
  Setup setup = rules;
  setup.name = name;
  return setup;
}

Setup rules_in(const Setup& setup) {
  Setup rules;
  rules.rules = setup.rules;
  if (is_plain(setup.mode) && setup.mode != Mode::puzzle) rules.mode = setup.mode;
  rules.level = setup.level;
  rules.seats = setup.seats;
  // Seen from another seat, the one in the first is an opponent.
  if (const auto own = std::find(rules.seats.begin(), rules.seats.end(), 0); own != rules.seats.end())
    std::iter_swap(rules.seats.begin(), own);
  rules.seats.front() = 0;
  rules.rounds = setup.rounds;
  rules.custom = setup.custom;
  make_sound(rules);
  return rules;
}

std::string unseeded_text(const Setup& setup) { return write_json(unseeded_fields(setup)); }

std::string preset_name(std::string_view typed) {
  return position_name(utf8_of(code_points(trimmed(typed)).substr(0, longest_preset_name)));
}

std::vector<RulePreset> list_presets(host::Storage& storage, const ui::Texts& texts) {
  std::vector<RulePreset> presets;
  for (const EmbeddedFile& file : content_under("blocks/rules-")) {
    const std::size_t start = file.name.rfind('-') + 1;
    const std::string id(file.name.substr(start, file.name.rfind('.') - start));
    presets.push_back({id, texts("blocks.presets." + id), texts(format("blocks.presets.{}.about", id)),
                       rules_in(read_setup<Sim>(file.bytes, file.name))});
  }
  const auto built_in = std::ssize(presets);
  std::vector<std::string> files = storage.list(std::string(own_presets));
  // "a.json" was here before "a-2.json", and keeps its name.
  std::sort(files.begin(), files.end(), [](const std::string& a, const std::string& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  });
  for (const std::string& file : files) {
    if (!file.ends_with(".json")) continue;
    RulePreset preset = own_preset(storage, file);
    // An import or the bin can bring a second of one name.
    preset.name = free_preset_name(presets, preset.name);
    preset.about = preset.mistake ? texts("blocks.themes.bad") : rules_summary(preset.rules, texts);
    const auto place = std::find_if(presets.begin() + built_in, presets.end(),
                                    [&](const RulePreset& other) { return other.name > preset.name; });
    presets.insert(place, std::move(preset));
  }
  return presets;
}

const RulePreset* own_preset_named(std::span<const RulePreset> presets, std::string_view name) {
  for (const RulePreset& preset : presets) {
    if (preset.is_own && preset.name == name) return &preset;
  }
  return nullptr;
}

std::string free_preset_name(std::span<const RulePreset> presets, const std::string& name) {
  // The number must not be cut off when the name is read again.
  const std::string stem = preset_name(utf8_of(code_points(name).substr(0, longest_preset_name - 6)));
  std::string free = name;
  for (int copy = 2; own_preset_named(presets, free); ++copy) free = format("{} {}", stem, copy);
  return free;
}

bool add_preset(host::Storage& storage, Setup rules, const std::string& name) {
  rules.name = name;
  // Not every system can name a file by what a player types.
  const std::string file = format("{}{}.json", own_presets, hash_text(hash_bytes(name)));
  return save_rules(storage, free_name(storage, file), rules);
}

bool replace_preset(host::Storage& storage, Bin bin, const RulePreset& old, Setup rules) {
  rules.name = old.name;
  const std::optional<std::string> text = storage.read(old.id);
  return (!text || bin.keep(old.id, *text)) && save_rules(storage, old.id, rules);
}

bool rename_preset(host::Storage& storage, const std::string& id, const std::string& name) {
  std::optional<Setup> setup = load_rules(storage, id);
  if (!setup) return false;
  setup->name = name;
  return save_rules(storage, id, *setup);
}

std::optional<Setup> load_rules(host::Storage& storage, const std::string& file) {
  Setup setup;
  return load_stored(storage, file, stored_fields(setup)) ? std::optional(setup) : std::nullopt;
}

bool save_rules(host::Storage& storage, const std::string& file, const Setup& rules) {
  return save_stored(storage, file, unseeded_fields(rules));
}

}  // namespace quarters::blocks
