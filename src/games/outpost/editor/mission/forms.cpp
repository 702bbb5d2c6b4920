#include "games/outpost/editor/mission/forms.hpp"

#include "core/text.hpp"
#include "games/outpost/editor/mission/sentences.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr double label_width = 96;

std::string half_width_text(const std::string& typed) {
  std::u32string points = code_points(typed);
  for (char32_t& point : points) point = half_width(point);
  return utf8_of(points);
}

}  // namespace

ui::Widget chip(const std::string& id, const std::string& text, bool lit, ui::Action action) {
  ui::Widget button =
      ui::tool_button(id, text, lit, std::move(action)).padding(5, 4).width(1).height(28).grow();
  button.wraps = true;
  return button;
}

ui::Widget labelled(const std::string& label, ui::Widget control) {
  return ui::row({ui::label(label, 12.5).color(ui::dim_ink).width(label_width),
                  std::move(control).width(1).grow()})
      .gap(6);
}

ui::Widget tick_box(const ui::Texts& texts, const std::string& id, const std::string& label, bool is_on,
                    ui::Action action) {
  return ui::tick_box(id, label, is_on, std::move(action))
      .named(label + ": " + texts(is_on ? "outpost.editor.yes" : "outpost.editor.no"));
}

std::optional<double> parse_figure(const std::string& typed) {
  const std::string text = half_width_text(typed);
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos) return ui::parse_number(text);
  const std::optional<double> minutes = ui::parse_number(text.substr(0, colon));
  const std::optional<double> seconds = ui::parse_number(text.substr(colon + 1));
  return minutes && seconds ? std::optional(*minutes * 60 + *seconds) : std::nullopt;
}

void Forms::change(const std::string& path, const Node& value) {
  script_.set(path, value);
  script_.commit();
}

void Forms::go_to(const std::string& path) {
  fold();
  open_ = path;
  surface_.set_focus(path);
}

bool Forms::fold() {
  if (unfolded_.empty()) return false;
  surface_.set_focus(std::exchange(unfolded_, {}));
  return true;
}

void Forms::reveal(const std::string& last, const std::string& first) { next_foci_ = {first, last}; }

void Forms::follow_focus() {
  if (!is_scrolling()) return;
  surface_.set_focus(next_foci_.back());
  next_foci_.pop_back();
}

bool Forms::is_faulty(const std::string& path, bool blocks) const {
  return std::any_of(faults.begin(), faults.end(), [&](const Fault& fault) {
    return fault.blocks == blocks && is_within(fault.path, path);
  });
}

void Forms::add_faults(ui::Widget& column, const std::string& path) const {
  for (const Fault& fault : faults) {
    // An empty slot shows that itself.
    if (fault.path == path && (fault.key != "missing" || fault.slot->form == Slot::Form::words))
      column.add(ui::label(fault_text(script_, fault), 12).color(fault.blocks ? ui::alarm : ui::gold));
  }
}

// English is required, so it follows the Chinese until it is given words of its own.
void Forms::add_words(ui::Widget& column, const Slot& slot, const std::string& path) {
  const std::string label = label_of(script_, slot);
  column.add(ui::label(label, 13).color(heading_color));
  for (const char* language : {"en", "zh"}) {
    const auto take = [this, path, language](const std::string& typed) {
      Node words = script_[path];
      if (words["en"].text == words["zh"].text) words.set("en", {});
      words.set(language, trimmed(typed).empty() ? Node() : Node(trimmed(typed)));
      if (words["en"].text.empty()) words.set("en", words["zh"]);
      change(path, words["en"] ? words : Node());
    };
    const std::string name = script_text(script_, language);
    ui::Widget field = ui::named_field(language[0] == 'e' ? path : path_to(path, language),
                                       format("{} ({})", label, name), script_[path][language].text, take);
    field.wraps = slot.most > 1;
    if (field.wraps) field = std::move(field).padding(7, 6).height(slot.most * 19 + 12);
    column.add(
        ui::row({ui::label(name, 12.5).color(ui::dim_ink).width(50), std::move(field).width(1).grow()}));
  }
}

ui::Widget Forms::number_field(const Slot& slot, const std::string& path, const std::string& name) {
  const auto take = [this, &slot, path](const std::string& typed) {
    if (trimmed(typed).empty() && index_in(path) < 0) return change(path, {});
    const std::optional<double> number = parse_figure(typed);
    if (!number || *number < slot.least || *number > slot.most)
      return script_.notify(
          script_.texts()("editor.bad_number", label_of(script_, slot), slot.least, slot.most));
    change(path, Node(slot.form == Slot::Form::real ? *number : round_to_int(*number)));
  };
  const Node value = slot.or_usual(script_[path]);
  return ui::named_field(path, name, value ? ui::number_text(value.number) : "", take).width(1).grow();
}

ui::Widget Forms::amount_fields(const Slot& slot, const std::string& path) {
  const Node& value = script_[path];
  const std::string label = label_of(script_, slot);
  if (value.is_text()) return drop_down(path, value_text(script_, slot, value), label);
  ui::Widget row = ui::row().gap(4);
  for (int index = 0; value.is_list() && index < std::ssize(difficulties); ++index) {
    const std::string level =
        value_text(script_, slot_named("difficulty"), Node(name_of(difficulties[index])));
    row.add(ui::column({ui::label(level, 11).color(ui::dim_ink),
                        number_field(slot, path_to(path, index), format("{} ({})", label, level))})
                .width(1)
                .grow());
  }
  if (!value.is_list()) row.add(number_field(slot, path, label));
  row.add(more_button(path + "+", label));
  return row;
}

ui::Widget Forms::figures_field(const Slot& slot, const std::string& path) {
  const int count = slot.form == Slot::Form::box ? 4 : 2;
  const std::string name = script_text(script_, count == 4 ? "box_figures" : "place_figures");
  const auto take = [this, path, count, name](const std::string& typed) {
    std::string text = half_width_text(typed);
    std::replace(text.begin(), text.end(), ',', ' ');
    Node figures;
    bool are_sound = true;
    for (const std::string_view word : split_words(text)) {
      const double number = ui::parse_number(std::string(word)).value_or(1e9);
      figures.insert("", Node(number));
      are_sound = are_sound && std::abs(number) <= any_place.high && (figures.size() <= 2 || number > 0);
    }
    if (!are_sound || figures.size() != count)
      return script_.notify(script_.texts()("outpost.script.bad_figures", name));
    change(path, figures);
  };
  const std::string shown = script_[path].is_list() ? value_text(script_, slot, script_[path]) : "()";
  return labelled(name, ui::named_field(path + "+figures", name, shown.substr(1, shown.size() - 2), take));
}

void Forms::add_slot(ui::Widget& column, const Slot& slot, const std::string& path) {
  using Form = Slot::Form;
  const Node& value = script_[path];
  const std::string label = label_of(script_, slot);
  const auto add_switch = [&](bool is_on, const ui::Action& action) {
    column.add(tick_box(script_.texts(), path, label, is_on, action));
  };
  switch (slot.form) {
    case Form::list: return add_list(column, slot, path);
    case Form::words: add_words(column, slot, path); break;
    case Form::flag:
      add_switch(value.number != 0,
                 [this, path] { change(path, script_[path].number != 0 ? Node() : Node::parse("true")); });
      break;
    case Form::name:
      column.add(
          labelled(label, ui::named_field(path, label, value.text, [this, path](const std::string& typed) {
                     script_.rename(parent_of(path), typed);
                     script_.commit();
                   })));
      break;
    case Form::whole:
    case Form::real: column.add(labelled(label, number_field(slot, path, label))); break;
    case Form::amount:
      column.add(labelled(label, amount_fields(slot, path)));
      if (unfolded_ == path || unfolded_ == path + "+") add_options(column, slot, path);
      break;
    case Form::part:
      if (slot.is_required()) {
        column.add(ui::label(label, 13).color(heading_color));
      } else {
        add_switch(static_cast<bool>(value), [this, path] {
          script_.set(path, script_[path] ? Node() : new_part("if", "things"));
          change(parent_of(path), without_strays("do", script_[parent_of(path)]));
        });
      }
      if (value || slot.is_required()) add_form(column, slot.detail, path);
      break;
    default:
      column.add(labelled(label, drop_down(path, shown_text(script_, slot, value), label)));
      if (unfolded_ == path) add_options(column, slot, path);
      if (slot.id == "box!" || (unfolded_ == path && (slot.form == Form::place || slot.form == Form::box)))
        column.add(figures_field(slot, path));
  }
  add_faults(column, path);
}

void Forms::add_form(ui::Widget& column, std::string_view shape, const std::string& path) {
  const Node& part = script_[path];
  const std::string& variant = part[shape].text;
  if (shape == "if" || shape == "do") {
    const std::string id = path_to(path, shape);
    const std::string label = script_text(script_, "key", shape);
    column.add(labelled(label, drop_down(id, script_text(script_, shape, variant), label)));
    if (unfolded_ == id) add_variants(column, shape, id, path);
  }
  // What can only hold or not hold needs no bounds but "not", unless the maker asks for them.
  const std::string most = path_to(path, "at_most");
  const bool is_denied = script_[most].json() == "0";
  const bool is_yes_or_no = (variant == "goal" || variant == "out" || variant == "all") &&
                            !part["at_least"] && (is_denied || !script_[most]) &&
                            unfolded_ != path + "+bounds";
  // Only the measure of a variable's condition is taken.
  const bool has_bounds = index_in(path) >= 0;
  for (const Slot* slot : slots_of(shape, part)) {
    if (!slot->id.starts_with("at_") || (has_bounds && !is_yes_or_no))
      add_slot(column, *slot, path_to(path, slot->key()));
  }
  if (!has_bounds || !is_yes_or_no) return;
  const std::string label = script_text(script_, "key.not");
  const auto deny = [this, most, is_denied] { change(most, is_denied ? Node() : Node(0.0)); };
  column.add(ui::row({tick_box(script_.texts(), path + "+not", label, is_denied, deny).width(1).grow(),
                      more_button(path + "+bounds", label_of(script_, slot_named("at_least")))}));
}

}  // namespace quarters::outpost::editor
