#include "games/outpost/editor/mission/sheet.hpp"

#include "core/error.hpp"
#include "games/outpost/editor/mission/sentences.hpp"
#include "games/outpost/editor/tile_buttons.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr auto sheet_pages = std::to_array<std::string_view>(
    {"story", "goals", "triggers", "areas", "tags", "variables", "players", "test", "checks"});

}  // namespace

MissionSheet::MissionSheet(AppServices& services, const Starter& game, Map& map, ui::Surface& surface,
                           std::function<void(bool)> show)
    : services_(services),
      surface_(surface),
      show_(std::move(show)),
      script_(map, services.texts(),
              [&services](std::string message) { services.notify(std::move(message)); }),
      rehearsal_(services, game, script_) {
  forms_.note_on = [this](const Node& trigger) { return firings_text(trigger); };
}

void MissionSheet::follow() {
  script_.follow();
  rehearsal_.take_back();
  markers_.focus = surface_.focus();
  if (std::exchange(revision_, script_.map().revision()) == script_.map().revision()) return;
  forms_.faults = faults_of(script_);
  // An undo may have taken away what was being picked for.
  if (markers_.picking() != Markers::Pick::things) markers_.stop();
}

void MissionSheet::forget() {
  open_ = "story";
  forms_.fold();
  markers_.stop();
  rehearsal_.forget();
}

std::string MissionSheet::text(std::string_view key, std::string_view inner) const {
  return script_text(script_, key, inner);
}

std::string MissionSheet::page() const {
  std::string first = start_of(open_, 1);
  return std::count(sheet_pages.begin(), sheet_pages.end(), first) > 0 ? first : "story";
}

bool MissionSheet::back() {
  if (is_busy()) {
    rehearsal_.cancel();
    return true;
  }
  if (forms_.fold()) return true;
  // To the list that holds the innermost open item.
  std::string item = open_;
  while (!item.empty() && (index_in(item) < 0 || !script_[item])) item = parent_of(item);
  if (item.empty()) return false;
  forms_.go_to(item);
  open_ = parent_of(item);
  return true;
}

void MissionSheet::test(int tick, Rehearsal::StandIn who, int fired) try {
  follow();
  markers_.stop();
  if (has_faults() && forms_.faults.front().blocks) {
    show_(true);
    forms_.go_to(forms_.faults.front().path);
    return services_.notify(fault_text(script_, forms_.faults.front()));
  }
  rehearsal_.begin(tick, who, fired);
  if (is_busy()) show_(true);
} catch (const InputError& error) {
  rehearsal_.cancel();
  services_.show_error(error.phrase());
}

ui::Widget MissionSheet::link(const std::string& id, const std::string& words, const std::string& path) {
  return chip(id, words, false, [this, path] { forms_.go_to(path); })
      .align(gfx::Align::left)
      .padding(10, 5)
      .grow(0);
}

ui::Widget MissionSheet::verdict() {
  const std::vector<Fault>& faults = forms_.faults;
  const auto blocking =
      std::count_if(faults.begin(), faults.end(), [](const Fault& fault) { return fault.blocks; });
  const std::string words = blocking > 0   ? script_.texts()("outpost.script.to_mend", blocking)
                            : has_faults() ? script_.texts()("outpost.script.to_check", faults.size())
                                           : text("sound");
  const auto list_them = [this] {
    show_(true);
    forms_.go_to("checks");
  };
  return chip("checks", words, false, list_them)
      .color(blocking > 0   ? ui::alarm
             : has_faults() ? ui::gold
                            : ui::dim_ink);
}

void MissionSheet::add_tabs(ui::Widget& column) {
  std::vector<ui::Widget> tabs;
  for (const std::string_view name : std::span(sheet_pages).first(sheet_pages.size() - 1)) {
    tabs.push_back(text_tile(path_to("tab", name), text("key", name), name == page(),
                             [this, name] {
                               forms_.fold();
                               open_ = name;
                               surface_.set_focus(path_to("tab", name));
                             })
                       .text_size(13)
                       .height(28));
  }
  add_rows(column, std::move(tabs), 4);
}

void MissionSheet::add_item(ui::Widget& column, const std::string& item) {
  const Slot& list = slot_named(parent_of(item));
  const auto to_list = [this, item] {
    open_ = item;
    forms_.fold();
    back();
  };
  column.add(ui::row({chip("back", "← " + text("key", list.id), false, to_list).width(104).grow(0),
                      ui::label(item_title(script_, item), 16).width(1).grow()})
                 .gap(10));
  forms_.add_form(column, list.detail, item);
  if (list.id == "tags") {
    const int count = script_.things_tagged(script_[item]["name"].text);
    column.add(labelled(script_.texts()("outpost.script.tagged", count),
                        chip("pick", text("option.things"), false,
                             [this, item] { markers_.pick(Markers::Pick::things, item); })));
  }
  if (list.id == "triggers") add_trigger_tests(column, script_[item]);
  if (list.most > 0) column.add(forms_.item_tools(list, item));

  std::string last_user;
  for (const Entry* entry : script_.links_to(item)) {
    if (last_user.empty()) column.add(ui::label(text("used_by"), 13).color(heading_color));
    if (std::exchange(last_user, start_of(entry->path, 2)) != start_of(entry->path, 2))
      column.add(link("use " + entry->path, item_title(script_, entry->path), entry->path));
  }
}

void MissionSheet::add_checks(ui::Widget& column) {
  if (!has_faults()) column.add(ui::label(text("about.checks"), 13).color(ui::dim_ink));
  for (const Fault& fault : forms_.faults) {
    column.add(link(format("fault {}", &fault - forms_.faults.data()), fault_text(script_, fault), fault.path)
                   .color(fault.blocks ? ui::alarm : ui::gold));
  }
}

// The sheet is small meanwhile, which on a phone leaves the map the room.
void MissionSheet::add_prompt(ui::Widget& column) {
  const auto stop = [this] {
    markers_.stop();
    rehearsal_.cancel();
  };
  column.add(ui::label(is_busy() ? text("preparing") : script_.texts()(markers_.help()), 15));
  if (is_busy()) {
    const auto paint = [done = rehearsal_.progress()](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      canvas.round_rect(area, 5, ui::night);
      canvas.round_rect({area.x, area.y, std::max(area.width * done, 10.0), area.height}, 5, ui::gold);
    };
    column.add(ui::picture(paint).height(10));
  } else if (!script_.texts().is_touch()) {
    column.add(ui::label(text("help.keys"), 13).color(ui::dim_ink));
  }
  const bool tags = markers_.picking() == Markers::Pick::things;
  column.add(ui::row({chip("stop", script_.texts()(tags ? "editor.done" : "editor.cancel"), false, stop)}));
}

ui::Widget MissionSheet::body(double width) {
  follow();
  forms_.width = width;
  ui::Widget column = ui::column().gap(5);
  if (markers_.picking() != Markers::Pick::nothing || is_busy()) {
    if (!picked_from_) picked_from_ = surface_.focus();
    forms_.follow_focus();
    add_prompt(column);
    return std::move(column).gap(12);
  }
  if (picked_from_) surface_.set_focus(*picked_from_);
  picked_from_.reset();

  ui::Widget head = ui::row({verdict()}).gap(4);
  if (rehearsal_.last()) head.add(chip("go_on", go_on_text(), false, [this] { go_on(); }).grow(1.2));
  head.add(chip("editor.done", script_.texts()("editor.done"), false, [this] { show_(false); }).grow(0.6));
  column.add(std::move(head));
  if (const std::string item = start_of(open_, 2); index_in(item) >= 0 && script_[item]) {
    if (surface_.focus() == item) surface_.set_focus("back");
    add_item(column, item);
  } else {
    add_page(column);
  }
  forms_.follow_focus();
  return column;
}

void MissionSheet::add_page(ui::Widget& column) {
  const std::string name = page();
  add_tabs(column);
  if (name != "checks") column.add(ui::label(text("about", name), 12.5).color(ui::dim_ink).padding(0, 3));
  if (name == "story") {
    forms_.add_form(column, name, "");
  } else if (name == "test") {
    add_test_page(column);
  } else if (name == "checks") {
    add_checks(column);
  } else {
    forms_.add_list(column, slot_named(name), name);
  }
  if (name == "goals" && script_[name].size() > 0 && !script_.has_action("win")) {
    column.add(ui::row({chip("endings", text("endings"), false, [this] {
                          script_.add_endings();
                          script_.commit();
                          open_ = "triggers";
                        }).color(ui::gold)}));
  }
}

}  // namespace quarters::outpost::editor
