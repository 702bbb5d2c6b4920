// A list's items as cards that read as sentences, and open into forms.

#include "games/outpost/editor/mission/forms.hpp"
#include "games/outpost/editor/mission/sentences.hpp"

namespace quarters::outpost::editor {
namespace {

// Of each list on a card.
constexpr int most_clauses = 5;

bool is_of_the_mission(const std::string& list) { return list.find('.') == std::string::npos; }

void add_clauses(ui::Widget& card, const Script& script, const Slot& list, const Node& items) {
  const gfx::Color color = gfx::rgb(list.detail == "do"        ? 0x7dffa0
                                    : list.id == "failed_when" ? 0xffa14e
                                                               : 0x6fe3ff);
  const auto add = [&](const std::string& lead, const std::string& words) {
    card.add(
        ui::row({ui::column({ui::label(lead, 12.5).color(color)}).width(list.id.ends_with("_when") ? 78 : 44),
                 ui::label(words, 13).width(1).grow()}));
  };
  if (list.id == "when" && items.size() == 0) add(label_of(script, list), script_text(script, "at_once"));
  for (int index = 0; index < items.size(); ++index) {
    const int left = items.size() - index;
    if (index == most_clauses - 1 && left > 1) return add("", script.texts()("outpost.script.more", left));
    add(index == 0 ? label_of(script, list) : script_text(script, "and"),
        sentence_of(script, list.detail, items[index]));
  }
}

}  // namespace

ui::Widget Forms::card(const Slot& list, const std::string& item) {
  const Node& part = script_[item];
  const bool is_open = is_within(open_, item);
  std::string words = sentence_of(script_, list.detail, part);
  ui::Widget card = ui::column().gap(2).padding(11, 6);
  if (is_of_the_mission(parent_of(item))) {
    if (list.id == "tags")
      words = script_.texts()("outpost.script.tagged", script_.things_tagged(part["name"].text));
    card.add(ui::row({ui::label(item_title(script_, item), 13).color(heading_color),
                      ui::label(list.id == "triggers" ? note_on(part) : "", 12)
                          .color(ui::dim_ink)
                          .align(gfx::Align::right)
                          .width(90)
                          .grow()})
                 .gap(6));
  }
  if (!words.empty())
    card.add(ui::label(words, 13).color(list.id == "triggers" ? ui::dim_ink : ui::ink).grow());
  for (const Slot* slot : slots_of(list.detail, part)) {
    if (slot->form == Slot::Form::list && is_of_the_mission(parent_of(item)))
      add_clauses(card, script_, *slot, part[slot->key()]);
  }
  const bool blocks = is_faulty(item, true);
  const auto paint = [blocks, is_doubted = is_faulty(item, false)](gfx::Canvas& canvas, const Rect& area,
                                                                   ui::Attention attention) {
    canvas.round_rect(area, 7, gfx::lighter(ui::slate, attention.focused ? 0.14 : 0.06));
    if (blocks || is_doubted)
      canvas.round_rect({area.x + 2, area.y + 4, 3, area.height - 8}, 1.5, blocks ? ui::alarm : ui::gold);
  };
  return std::move(card).painted(paint).on_press(item, [this, item, is_open] {
    go_to(item);
    if (is_open) open_ = parent_of(item);
    if (!is_open && !is_of_the_mission(parent_of(item))) reveal(item + "+delete", item);
  });
}

ui::Widget Forms::item_tools(const Slot& list, const std::string& item) {
  const int index = index_in(item);
  const int count = script_[parent_of(item)].size();
  ui::Widget row = ui::row().gap(4);
  for (const std::string_view name : {"up", "down", "duplicate", "delete"}) {
    const int next = name == "up" ? index - 1 : index + 1;
    const bool can = name == "delete"      ? count > list.least
                     : name == "duplicate" ? count < list.most
                                           : next >= 0 && next < count;
    const auto act = [this, item, name, next, can] {
      if (!can) return;
      const std::string there = path_to(parent_of(item), next);
      name == "delete"      ? script_.remove(item)
      : name == "duplicate" ? script_.duplicate(item)
                            : script_.move(item, next);
      script_.commit();
      go_to(name == "delete" ? parent_of(item) : there);
      if (name != "delete") surface_.set_focus(format("{}+{}", there, name));
      if (name == "delete" && script_[item]) surface_.set_focus(item);
    };
    ui::Widget button =
        chip(format("{}+{}", item, name), script_text(script_, "tool", name), false, act).text_size(12);
    button.takes_double_click = name != "delete";
    if (!can) button.style.color = ui::dim_ink.faded(0.45);
    row.add(list.detail != "squad" || name == "delete" ? std::move(button) : ui::spacer().width(1));
  }
  return row;
}

void Forms::add_list(ui::Widget& column, const Slot& slot, const std::string& path) {
  const int count = script_[path].size();
  const std::string_view shape = slot.detail;
  if (!is_of_the_mission(path)) column.add(ui::label(label_of(script_, slot), 13).color(heading_color));
  add_faults(column, path);
  for (int index = 0; index < count; ++index) {
    const std::string item = path_to(path, index);
    const bool is_squad = shape == "squad";
    if (!is_squad && !is_within(open_, item)) {
      column.add(card(slot, item));
      continue;
    }
    ui::Widget box =
        ui::column().gap(5).padding(6, 6).painted([](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
          canvas.round_frame(area, 9, {1, heading_color.faded(0.45)});
        });
    if (!is_squad) box.add(card(slot, item));
    width -= 12;
    add_form(box, shape, item);
    width += 12;
    if (!is_squad || count > 1) box.add(item_tools(slot, item));
    column.add(std::move(box));
  }
  if (count >= slot.most) return;
  const std::string text = script_text(script_, "add", shape);
  if (shape == "if" || shape == "do") {
    column.add(ui::row({unfolder(path, text, label_of(script_, slot))
                            .color(unfolded_ == path ? ui::night : heading_color)}));
    if (unfolded_ == path) add_variants(column, shape, path, path_to(path, count));
    return;
  }
  const auto add = [this, path, shape] {
    if (shape == "area") return markers_.pick(Markers::Pick::area, "");
    if (shape == "squad") return change(path_to(path, script_[path].size()), new_part(shape));
    const std::string item = script_.add(path);
    script_.commit();
    go_to(item);
  };
  column.add(ui::row({chip(path, text, false, add).color(heading_color).deliberate()}));
}

}  // namespace quarters::outpost::editor
