// The options that unfold under a form's button.

#include "core/text.hpp"
#include "games/outpost/editor/mission/forms.hpp"
#include "games/outpost/editor/mission/sentences.hpp"
#include "games/outpost/editor/tile_buttons.hpp"

namespace quarters::outpost::editor {
namespace {

// A value is worded for the middle of a sentence.
std::string capitalised(const std::string& text) { return upper_case(text.substr(0, 1)) + text.substr(1); }

int times_in(const Node& list, const std::string& name) {
  return static_cast<int>(std::count_if(list.items().begin(), list.items().end(),
                                        [&](const Node& item) { return item.text == name; }));
}

// One more of it, or none once it is there as often as it may be.
Node with_one_more(const Node& list, const std::string& name, int most) {
  const bool is_full = times_in(list, name) >= most;
  Node next;
  for (const Node& item : list.items()) {
    if (!is_full || item.text != name) next.insert("", item);
  }
  if (!is_full) next.insert("", Node(name));
  return next;
}

}  // namespace

ui::Widget Forms::unfolder(const std::string& id, const std::string& text, const std::string& label) {
  const bool is_open = unfolded_ == id;
  const auto unfold = [this, id, is_open] {
    unfolded_ = is_open ? "" : id;
    shows_options_ = !is_open;
  };
  return chip(id, text, is_open, unfold).named(label + ": " + text);
}

ui::Widget Forms::more_button(const std::string& id, const std::string& label) {
  return unfolder(id, "…", label).width(32).grow(0);
}

ui::Widget Forms::drop_down(const std::string& path, const std::string& text, const std::string& label) {
  ui::Widget button = unfolder(path, capitalised(text), label).padding(18, 4);
  if (unfolded_ != path && is_faulty(path, true)) button.style.color = ui::alarm;
  button.painter = [plate = button.painter, ink = button.style.color](gfx::Canvas& canvas, const Rect& area,
                                                                      ui::Attention attention) {
    plate(canvas, area, attention);
    const Vec2 tip{area.right() - 11, area.centre().y + 2};
    canvas.polyline(std::array{tip + Vec2{-4, -4}, tip, tip + Vec2{4, -4}}, {1.5, ink.faded(0.7)});
  };
  return button;
}

ui::Widget Forms::tray(std::vector<ui::Widget> buttons, double least_width) {
  const auto across = static_cast<std::size_t>(std::max((width - 40) / least_width, 2.0));
  if (std::exchange(shows_options_, false)) reveal(buttons.back().id, buttons.front().id);
  ui::Widget box = ui::column().gap(4).padding(4, 4).painted(
      [](gfx::Canvas& canvas, const Rect& area, ui::Attention) { canvas.round_rect(area, 9, ui::night); });
  add_rows(box, std::move(buttons), across);
  return box;
}

std::vector<Forms::Option> Forms::options_for(const Slot& slot, const std::string& path) const {
  using Form = Slot::Form;
  const Ruleset& rules = script_.map().rules();
  std::vector<Option> options;
  const auto offer = [&](std::string_view name) {
    options.push_back({"=" + std::string(name), value_text(script_, slot, Node(name)), Node(name)});
  };
  const auto command = [&](const std::string& name) {
    options.push_back({"+" + name, script_text(script_, "option", name)});
  };
  if (slot.form == Form::amount) {
    const Node now = slot.or_usual(script_[path]);
    const double number = now.is_list() ? now[1].number : now.number;
    command("plain");
    options.back().value = Node(number);
    command("graded");
    options.back().value = now.is_list() ? now : Node::list_of({number, number, number});
  } else if (!slot.is_required() && slot.usual.empty()) {
    options.push_back({"=", shown_text(script_, slot, {})});
  }
  if (slot.form == Form::place) command("point");
  if (slot.form == Form::place || slot.form == Form::box) command("area");
  if (slot.form == Form::choice) {
    for (const std::string_view name : split_words(slot.detail)) offer(name);
  }
  for (int player = 0;
       slot.form == Form::player && player <= script_.map().players() && player < most_players; ++player) {
    const Node number(1.0 * player);
    options.push_back({format("={}", player), value_text(script_, slot, number), number});
  }
  for (const Kind& kind : rules.kinds) {
    const bool suits = slot.detail.empty() || kind.is_unit() == (slot.detail == "units");
    if (slot.form == Form::kind && suits && !(slot.is_several() && kind.is_neutral())) offer(kind.name);
  }
  for (const Upgrade& upgrade : rules.upgrades) {
    if (slot.form == Form::upgrade) offer(upgrade.name);
  }
  for (const Ability& ability : rules.abilities) {
    if (slot.form == Form::ability && ability.effect) offer(ability.name);
  }
  const std::string list(slot.linked_list());
  if (list.empty()) return options;
  for (int index = 0; index < script_[list].size(); ++index) {
    const std::string item = path_to(list, index);
    if (list == "triggers") {
      options.push_back({format("={}", index), item_title(script_, item), Node(script_[item]["name"].text)});
    } else {
      offer(script_[item]["name"].text);
    }
  }
  if (list != "areas" && list != "triggers" && script_[list].size() < slot_named(list).most)
    options.push_back({"+new", script_text(script_, "add", slot_named(list).detail)});
  return options;
}

void Forms::choose(const Slot& slot, const std::string& path, const Option& option) {
  const std::string_view list = slot.linked_list();
  Node value = option.value;
  if (slot.is_several() && value) {
    const Upgrade* upgrade =
        slot.id == "upgrades" ? script_.map().rules().upgrade_named(value.text) : nullptr;
    return change(path, with_one_more(script_[path], value.text,
                                      upgrade ? static_cast<int>(upgrade->levels.size()) : 1));
  }
  fold();
  if (option.id == "+point") return markers_.pick(Markers::Pick::point, path);
  if (option.id == "+area") return markers_.pick(Markers::Pick::area, path);
  if (option.id == "+new") {
    const std::string item = script_.add(list);
    value = Node(script_.name_of(item));
    // A tag that is given to newcomers needs no things on the map.
    if (slot.id == "tag") markers_.pick(Markers::Pick::things, item);
  }
  if (list == "triggers" && value) value = Node(script_.name_of(path_to(list, option.id.substr(1))));
  change(path, value.json() == slot.usual ? Node() : value);
}

void Forms::add_options(ui::Widget& column, const Slot& slot, const std::string& path) {
  const Node now = slot.or_usual(script_[path]);
  const bool has_pictures = slot.form == Slot::Form::kind;
  std::vector<ui::Widget> buttons;
  for (const Option& option : options_for(slot, path)) {
    const int times = slot.is_several() && option.value ? times_in(now, option.value.text) : 0;
    const bool lit = times > 0 || (option.value.json() == now.json() && (now || option.id == "="));
    const ui::Action action = [this, &slot, path, option] { choose(slot, path, option); };
    const Kind* kind = has_pictures ? script_.map().rules().kind_named(option.value.text) : nullptr;
    buttons.push_back(
        kind ? picture_tile(path + option.id, lit, 40, portrait_face(*kind, 0), action).named(option.text)
             : chip(path + option.id,
                    capitalised(times > 1 ? format("{} × {}", option.text, times) : option.text), lit, action)
                   .text_size(has_pictures ? 11 : 12));
  }
  column.add(tray(std::move(buttons), has_pictures ? 48 : 100));
}

void Forms::add_variants(ui::Widget& column, std::string_view shape, const std::string& id,
                         const std::string& part) {
  std::vector<ui::Widget> buttons;
  for (const std::string_view variant : variants_of(shape)) {
    const bool lit = script_[part][shape].text == variant;
    const auto choose_it = [this, shape, variant, part, lit] {
      if (!lit) script_.put(part, shape, new_part(shape, variant, script_[part]));
      script_.commit();
      go_to(part);
      reveal(part + "+delete", part);
    };
    buttons.push_back(chip(format("{}={}", id, variant), script_text(script_, shape, variant), lit, choose_it)
                          .text_size(12));
  }
  column.add(tray(std::move(buttons), 100));
}

}  // namespace quarters::outpost::editor
