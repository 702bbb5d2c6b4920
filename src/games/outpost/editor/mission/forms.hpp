#pragma once

#include "games/outpost/editor/mission/faults.hpp"
#include "games/outpost/editor/mission/markers.hpp"
#include "ui/surface.hpp"

namespace quarters::outpost::editor {

inline constexpr gfx::Color heading_color = gfx::rgb(0x8fa8ff);

// A button whose words wrap.
ui::Widget chip(const std::string& id, const std::string& text, bool lit, ui::Action action);
ui::Widget labelled(const std::string& label, ui::Widget control);
ui::Widget tick_box(const ui::Texts& texts, const std::string& id, const std::string& label, bool is_on,
                    ui::Action action);
// A number, or minutes and seconds as "2:30".
std::optional<double> parse_figure(const std::string& typed);

// Makes the fields, choices and lists for any part of a mission, from its slots. A widget's id is the path
// of its value; that of an option has "=" and the option's name after that, or "+" and a command.
class Forms {
 public:
  Forms(Script& script, Markers& markers, ui::Surface& surface, std::string& open)
      : script_(script), markers_(markers), surface_(surface), open_(open) {}

  void add_form(ui::Widget& column, std::string_view shape, const std::string& path);
  void add_list(ui::Widget& column, const Slot& slot, const std::string& path);
  // Up, Down, Duplicate and Delete.
  ui::Widget item_tools(const Slot& list, const std::string& item);
  // Opens all that leads to the path, and brings it into sight.
  void go_to(const std::string& path);
  // Whether there were options on show.
  bool fold();
  // Scrolling to something takes two drawings. Call this as each is about to be shown.
  void follow_focus();
  bool is_scrolling() const { return !next_foci_.empty(); }

  std::vector<Fault> faults;
  // Of the sheet.
  double width = 0;
  // Gives a trigger's card a note on how it did in the last test.
  std::function<std::string(const Node&)> note_on;

 private:
  struct Option {
    // "=" and a name, or "+" and a command.
    std::string id;
    std::string text;
    Node value = {};
  };

  void change(const std::string& path, const Node& value);
  // Scrolls as far towards the last as leaves the first in sight, and gives that the focus.
  void reveal(const std::string& last, const std::string& first);
  bool is_faulty(const std::string& path, bool blocks) const;
  void add_faults(ui::Widget& column, const std::string& path) const;
  void add_slot(ui::Widget& column, const Slot& slot, const std::string& path);
  void add_words(ui::Widget& column, const Slot& slot, const std::string& path);
  ui::Widget number_field(const Slot& slot, const std::string& path, const std::string& name);
  ui::Widget amount_fields(const Slot& slot, const std::string& path);
  ui::Widget figures_field(const Slot& slot, const std::string& path);
  ui::Widget card(const Slot& list, const std::string& item);

  // These are defined in options.cpp.
  ui::Widget unfolder(const std::string& id, const std::string& text, const std::string& label);
  ui::Widget drop_down(const std::string& path, const std::string& text, const std::string& label);
  ui::Widget more_button(const std::string& id, const std::string& label);
  std::vector<Option> options_for(const Slot& slot, const std::string& path) const;
  void choose(const Slot& slot, const std::string& path, const Option& option);
  void add_options(ui::Widget& column, const Slot& slot, const std::string& path);
  void add_variants(ui::Widget& column, std::string_view shape, const std::string& id,
                    const std::string& part);
  ui::Widget tray(std::vector<ui::Widget> buttons, double least_width);

  Script& script_;
  Markers& markers_;
  ui::Surface& surface_;
  std::string& open_;
  // The id of the button whose options are on show.
  std::string unfolded_;
  bool shows_options_ = false;
  std::vector<std::string> next_foci_;
};

}  // namespace quarters::outpost::editor
