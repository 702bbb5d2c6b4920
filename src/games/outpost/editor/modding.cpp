#include "games/outpost/editor/modding.hpp"

#include "core/error_rows.hpp"
#include "core/json.hpp"
#include "core/json_rows.hpp"
#include "core/text.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr std::string_view first_weapon = R"({"damage": 10, "range": 4, "cooldown": 24, "notice": 6})";

std::string first_part(std::string_view key) {
  if (key == "heals") return R"({"hp": 0.25, "range": 2, "notice": 6})";
  return key == "deploys" ? format(R"({{"ticks": 48, "weapon": {}}})", first_weapon)
                          : std::string(first_weapon);
}

// What is no number goes in as a text, for the reader to complain of.
std::string json_number(const std::string& typed) {
  const std::optional<double> number = ui::parse_number(typed);
  return number ? format("{}", *number) : json_string(typed);
}

std::string json_list(const std::vector<std::string>& items, std::string (*json_of)(const std::string&)) {
  std::string list;
  for (const std::string& item : items) list += (list.empty() ? "" : ",") + json_of(item);
  return "[" + list + "]";
}

std::string json_pair(std::string typed) {
  std::replace_if(
      typed.begin(), typed.end(), [](char letter) { return letter != '.' && (letter < '0' || letter > '9'); },
      ' ');
  const std::vector<std::string_view> numbers = split_words(typed);
  return json_list({numbers.begin(), numbers.end()}, json_number);
}

std::string json_for(const Figure& figure, const std::string& typed) {
  using Form = Figure::Form;
  std::vector<std::string> chosen = figure.chosen;
  switch (figure.form) {
    case Form::number: return typed.empty() ? "" : json_number(typed);
    case Form::flag: return figure.is_on ? "false" : "true";
    case Form::part: return figure.is_on ? "null" : first_part(figure.path);
    case Form::pair: return json_pair(typed);
    case Form::list:
      if (std::erase(chosen, typed) == 0) chosen.push_back(typed);
      return json_list(chosen, [](const std::string& name) { return json_string(name); });
    default: return typed.empty() ? "null" : json_string(typed);
  }
}

std::string mod_with(const std::string& mod, const std::string& kind, std::string_view path,
                     std::string_view json) {
  return with_row_value(mod, "kinds", kind, path, json);
}

void set_mod(Map& map, const std::string& mod) { map.set_rules(map.setup().version, mod); }

// A text is read whole, and must have its English.
void set_words(Map& map, const Kind& kind, const Figure& figure, const std::string& typed) {
  const bool is_title = figure.path.starts_with("title");
  script::Text words = is_title ? kind.title : kind.about;
  (figure.key() == "en" ? words.en : words.zh) = typed;
  if (words.en.empty()) words.en = words.zh;
  set_mod(map, mod_with(map.setup().mod(), kind.name, is_title ? "title" : "about",
                        words.empty() ? "" : to_json(words)));
}

// Whether the flag or part is switched the other way under that mod.
bool is_switched_under(const std::string& mod, int version, const Kind& kind, const Figure& figure) try {
  Ruleset::Shared rules;
  read_json(mod.empty() ? "{}" : mod, "rules",
            [&](Fields& fields) { rules = Ruleset::modded(version, fields); });
  const Kind* other = rules->kind_named(kind.name);
  const std::vector<Figure> figures = other ? figures_of(*other, *rules) : std::vector<Figure>();
  return std::any_of(figures.begin(), figures.end(),
                     [&](const Figure& one) { return one.path == figure.path && one.is_on != figure.is_on; });
} catch (const InputError&) {
  return false;
}

}  // namespace

void set_figure(Map& map, const Kind& kind, const Figure& figure, const std::string& typed) {
  const std::string value(trimmed(typed));
  if (figure.key() == "en" || figure.key() == "zh") return set_words(map, kind, figure, value);
  const std::string& mod = map.setup().mod();
  // Switching back leaves no trace in the mod, and a weapon returns as it was.
  const std::string unsaid = mod_with(mod, kind.name, figure.path, "");
  const bool is_switch = figure.form == Figure::Form::flag || figure.form == Figure::Form::part;
  if (is_switch && is_switched_under(unsaid, map.setup().version, kind, figure)) return set_mod(map, unsaid);
  set_mod(map, mod_with(mod, kind.name, figure.path, json_for(figure, value)));
}

void make_kind(Map& map, const std::string& name, const Kind& like) {
  const std::string wanted(trimmed(name));
  for (const Kind& kind : map.rules().kinds) {
    if (upper_case(kind.name) == upper_case(wanted))
      throw InputError(errors::rules_exists(in_quotes(wanted)));
  }
  set_mod(map, mod_with(map.setup().mod(), wanted, "like", json_string(like.name)));
}

void reset_kind(Map& map, const Kind& kind) {
  const bool is_made = is_made_by_mod(map, kind);
  std::string mod = map.setup().mod();
  for (const Figure& figure : figures_of(kind, map.rules())) {
    const std::string key = figure.path.substr(0, figure.path.find('.'));
    if (!is_made || key != "title") mod = mod_with(mod, kind.name, key, "");
  }
  set_mod(map, mod);
}

int delete_kind(Map& map, const Kind& kind) {
  const std::size_t before = map.things().size();
  map.remove_if([&](const ThingSetup& thing) { return thing.kind == kind.id; });
  const auto removed = static_cast<int>(before - map.things().size());
  Map::Heading heading = map.heading();
  for (PlayerSetup& player : heading.players) std::erase(player.banned, kind.id);
  map.set_heading(std::move(heading));
  set_mod(map, mod_with(map.setup().mod(), kind.name, "", ""));
  return removed;
}

const Kind* original_of(const Map& map, const Kind& kind) {
  return kind.like ? &**kind.like : Ruleset::standard(map.setup().version)->kind_named(kind.name);
}

bool is_made_by_mod(const Map& map, const Kind& kind) {
  return kind.index >= Ruleset::standard(map.setup().version)->kinds.size();
}

}  // namespace quarters::outpost::editor
