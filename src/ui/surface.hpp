#pragma once

#include "audio/jukebox.hpp"
#include "ui/input.hpp"
#include "ui/typing.hpp"
#include "ui/widget.hpp"

namespace quarters::ui {

// Shows a tree of widgets and works it. It remembers the focus and the press in progress, by id.
class Surface {
 public:
  enum class Keys {
    // Arrows and Tab move the focus, and Enter or Space presses.
    navigate,
    // For widgets that lie over a game, whose keys are the game's.
    ignore,
  };

  explicit Surface(audio::Jukebox& sounds, Keys keys = Keys::navigate) : sounds_(sounds), keys_(keys) {}

  // Needed for text fields.
  void type_with(host::TextEntry& entry) { text_entry_ = &entry; }

  // Input goes to the tree that was last shown, since that is what the user sees.
  void show(Widget root, const Rect& area, gfx::Canvas& canvas);
  // Forgets the tree, the focus and the press.
  void clear();
  // Whether the input was used.
  bool input(const Input& input);

  const std::string& focus() const { return focus_; }
  void set_focus(std::string id) {
    focus_ = std::move(id);
    follows_focus_ = true;
  }
  // Whether the pointer is over something that can be pressed.
  bool pointing() const { return pointing_; }
  bool is_typing() const { return typing_.has_value(); }
  const Widget* find(std::string_view id) const;
  // The tree as it was last shown.
  const Widget& root() const { return root_; }

 private:
  void draw(const Widget& widget, gfx::Canvas& canvas) const;
  bool point(const Input& input);
  bool scroll(const Input& input);
  void place_in_view(const Rect& area);
  bool navigate(const Input& input);
  void move_focus(const Widget* to);
  void press(const Widget& widget);
  bool type(const Input& input);
  void finish_typing();
  const Widget* after(const Widget* widget, bool backwards, bool (*suits)(const Widget&)) const;

  audio::Jukebox& sounds_;
  Keys keys_;
  Widget root_;
  // The widgets with an action, in the order of the tree.
  std::vector<const Widget*> targets_;
  std::string focus_;
  std::string pressed_;
  int finger_ = 0;
  bool pointing_ = false;
  // How far a root that is taller than its room has been moved up, and how far it can be.
  double scrolled_ = 0;
  double overflow_ = 0;
  // Where a press that may scroll was last, and whether it has begun to.
  std::optional<double> grip_;
  bool is_scrolling_ = false;
  bool follows_focus_ = true;
  double pixels_per_unit_ = 1;
  host::TextEntry* text_entry_ = nullptr;
  std::optional<Typing> typing_;
};

}  // namespace quarters::ui
