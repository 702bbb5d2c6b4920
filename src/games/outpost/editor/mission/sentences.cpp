#include "games/outpost/editor/mission/sentences.hpp"

#include "core/text.hpp"
#include "games/outpost/words/titles.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::outpost::editor {
namespace {

// A sentence shows so many bytes of a long speech.
constexpr std::size_t most_quoted = 80;

bool has_script_text(const Script& script, const std::string& key) {
  return script.texts().has("outpost.script." + key);
}

std::string option_text(const Script& script, const Slot& slot, const std::string& option) {
  const std::string_view key = slot.key();
  const std::string row = path_to(key == "control"      ? "outpost.editor.control"
                                  : key == "color"      ? "outpost.color"
                                  : key == "style"      ? "outpost.style"
                                  : key == "difficulty" ? "outpost.seat"
                                                        : path_to("outpost.script", key),
                                  option);
  return script.texts().has(row) ? script.texts()(row) : option;
}

std::string quoted_text(const Script& script, const std::string& text) {
  std::string shown = text;
  if (text.size() > most_quoted) {
    // At a space if there is one, and never inside a character.
    std::size_t end = text.rfind(' ', most_quoted);
    if (end == std::string::npos || end < most_quoted / 2) end = most_quoted;
    while ((text[end] & 0xc0) == 0x80) --end;
    shown = text.substr(0, end) + "…";
  }
  return script.texts()("outpost.script.quoted", shown);
}

std::string bounds_text(const Script& script, const Node& condition) {
  const Node& least = condition["at_least"];
  const Node& most = condition["at_most"];
  if (!least && !most) return script_text(script, "bounds.some");
  return sentence_of(script,
                     !most                         ? "bounds.least"
                     : !least                      ? "bounds.most"
                     : least.json() == most.json() ? "bounds.exactly"
                                                   : "bounds.between",
                     condition);
}

// "Tank units" reads well whatever a mod has called them.
std::string filter_text(const Script& script, Node filter) {
  const Kind* kind = script.map().rules().kind_named(filter["kind"].text);
  if (kind && !kind->is_neutral() && !filter["sort"])
    filter.set("sort", Node(kind->is_unit() ? "unit" : "building"));
  if (!filter["sort"]) filter.set("sort", Node("things"));
  return sentence_of(script, "line.filter", filter);
}

std::string measure_text(const Script& script, const Node& condition) {
  return sentence_of(script, path_to("measure", condition["if"].text), condition);
}

std::string pattern_key(const Script& script, std::string_view shape, const Node& part) {
  if (shape.find('.') != std::string_view::npos) return std::string(shape);
  std::string key = path_to("line", shape);
  if (shape != "if" && shape != "do") return key;
  key = path_to(key, part[shape].text);
  const std::string least = part["at_least"].json();
  const std::string most = part["at_most"].json();
  const bool is_plain = most == "null" && (least == "null" || least == "1");
  const bool is_denied = most == "0" && (least == "null" || least == "0");
  std::string special = path_to(key, is_plain ? "some" : "none");
  if ((is_plain || is_denied) && has_script_text(script, special)) return special;
  return shape == "do" || has_script_text(script, key) ? key : "line.if";
}

}  // namespace

std::string script_text(const Script& script, std::string_view key, std::string_view inner) {
  const std::string row = path_to("outpost.script", inner.empty() ? std::string(key) : path_to(key, inner));
  return script.texts().has(row) ? script.texts()(row) : std::string(inner);
}

std::string label_of(const Script& script, const Slot& slot) {
  const std::string own = path_to("key", slot.id.substr(0, slot.id.find('!')));
  return has_script_text(script, own) ? script_text(script, own) : script_text(script, "key", slot.key());
}

std::string value_text(const Script& script, const Slot& slot, const Node& value) {
  using Form = Slot::Form;
  const ui::Texts& texts = script.texts();
  const Ruleset& rules = script.map().rules();
  if (!value) return slot.usual.empty() ? "?" : value_text(script, slot, slot.or_usual(value));
  if (value.is_list()) {
    std::string items;
    const bool is_figures = slot.form == Form::place || slot.form == Form::box;
    const std::string parting = slot.form == Form::amount ? "/"
                                : slot.detail == "if"     ? script_text(script, "semicolon")
                                : is_figures              ? ", "
                                                          : script_text(script, "comma");
    for (const Node& item : value.items()) {
      if (!items.empty()) items += parting;
      items +=
          slot.form == Form::list ? sentence_of(script, slot.detail, item) : value_text(script, slot, item);
    }
    return is_figures ? format("({})", items) : items.empty() ? "?" : items;
  }
  switch (slot.form) {
    case Form::flag: return "";
    case Form::words:
      return slot.id == "speaker"
                 ? words_of(texts, {value["en"].text, value["zh"].text})
                 : quoted_text(script, words_of(texts, {value["en"].text, value["zh"].text}));
    case Form::choice: return option_text(script, slot, value.text);
    case Form::player: return texts("outpost.script.player", ui::number_text(value.number + 1));
    case Form::part:
      return slot.detail == "filter" ? filter_text(script, value) : measure_text(script, value);
    case Form::kind:
      if (const Kind* kind = rules.kind_named(value.text)) return title_of(texts, kind->id);
      break;
    case Form::upgrade:
      if (const Upgrade* upgrade = rules.upgrade_named(value.text)) return title_of(texts, upgrade->id);
      break;
    case Form::ability:
      if (const Ability* ability = rules.ability_named(value.text)) return title_of(texts, ability->id);
      break;
    default: break;
  }
  return value.is_text() ? quoted_text(script, value.text) : ui::number_text(value.number);
}

std::string shown_text(const Script& script, const Slot& slot, const Node& value) {
  if (value || !slot.usual.empty()) return value_text(script, slot, value);
  const std::string own = path_to("unset", slot.id);
  return script_text(script, slot.is_required() ? "choose" : has_script_text(script, own) ? own : "unset");
}

std::string sentence_of(const Script& script, std::string_view shape, const Node& part) {
  if (shape == "do" && part["of"]) {
    return script.texts()(part["do"].text == "add" ? "outpost.script.adds" : "outpost.script.sets",
                          value_text(script, slot_named("variable!"), part["variable"]),
                          measure_text(script, part["of"]));
  }
  const std::string pattern = script_text(script, pattern_key(script, shape, part));
  const bool is_of_a_condition = shape.find('.') != std::string_view::npos;
  const std::vector<const Slot*> slots = slots_of(shape == "line.filter" ? "filter"
                                                  : is_of_a_condition    ? "if"
                                                                         : shape,
                                                  part);
  std::string words;
  std::size_t bracket = 0;
  bool lacks = false;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '[') {
      bracket = words.size();
      lacks = false;
    } else if (pattern[at] == ']') {
      if (lacks) words.resize(bracket);
    } else if (pattern[at] == '<') {
      const std::string key = pattern.substr(at + 1, pattern.find('>', at) - at - 1);
      at += key.size() + 1;
      lacks = lacks || !part[key];
      if (key == "filter") words += filter_text(script, part);
      if (key == "measure") words += measure_text(script, part);
      if (key == "bounds") words += bounds_text(script, part);
      for (const Slot* slot : slots) {
        if (slot->key() == key) words += value_text(script, *slot, part[key]);
      }
    } else {
      words += pattern[at];
    }
  }
  return words;
}

std::string item_title(const Script& script, const std::string& path) {
  const std::string item = start_of(path, 2);
  const std::string list = start_of(path, 1);
  if (index_in(item) < 0) return script_text(script, "mission");
  const std::string& name = script[item]["name"].text;
  const bool is_numbered = list == "triggers" || list == "players";
  std::string title = script.texts()(path_to("outpost.script.title", list),
                                     is_numbered ? std::to_string(index_in(item) + 1) : name);
  return is_numbered && !name.empty() ? format("{} {}", title, quoted_text(script, name)) : title;
}

}  // namespace quarters::outpost::editor
