#pragma once

#include <string>

#include "core/geometry.hpp"

namespace quarters::ui {

// A key's place on the keyboard, named as on a US one, whatever it types. The values are USB HID usages.
// clang-format off
enum class Key {
  none = 0,
  a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
  enter, escape, backspace, tab, space, minus, equal, left_bracket, right_bracket,
  comma = 54, period, slash,
  f1 = 58, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  home = 74, page_up, del, end, page_down, right, left, down, up,
  keypad_enter = 88,
  // A pad's buttons, in the order of the W3C standard gamepad.
  pad_south = 512, pad_east, pad_west, pad_north, pad_left_shoulder, pad_right_shoulder,
  pad_left_trigger, pad_right_trigger, pad_select, pad_start,
  pad_up = 524, pad_down, pad_left, pad_right,
};
// clang-format on

// Which way an arrow or the pad's cross points; zero for any other key.
constexpr Vec2 heading_of(Key key) {
  if (key == Key::left || key == Key::pad_left) return {-1, 0};
  if (key == Key::right || key == Key::pad_right) return {1, 0};
  if (key == Key::up || key == Key::pad_up) return {0, -1};
  if (key == Key::down || key == Key::pad_down) return {0, 1};
  return {};
}

enum class Button { left, middle, right };

struct Input {
  enum class Kind {
    key_down,
    // The system's repeat of a held key. Only menus and editors want it.
    key_repeat,
    key_up,
    pointer_down,
    pointer_move,
    pointer_up,
    // The pointer has left the window, or the system has taken a touch away.
    pointer_leave,
    wheel,
    // Every key and button counts as released.
    focus_lost,
    // While a field is open: `text` goes in at the caret, or replaces all that the field holds.
    typed,
    retyped,
    // Only a platform sends these. `Gestures` turns them into the pointer and the wheel before a screen sees
    // them.
    finger_down,
    finger_move,
    finger_up,
    finger_cancel,
  };

  Kind kind = Kind::key_down;
  // With Control down, a letter is the one that the layout prints on the key, as shortcuts are everywhere.
  Key key = Key::none;
  // Which pad, from 0 in the order in which they were plugged in.
  int pad = 0;
  // Platforms give pixels; screens and views get units.
  Vec2 at;
  Button button = Button::left;
  // The pointer is a finger. Two fingers are the middle button, between them, and the wheel, unless the
  // screen takes each finger.
  bool touch = false;
  // Tells apart the fingers that are down together.
  int finger = 0;
  // 2 for the second press of a double click.
  int clicks = 1;
  // Notches of the wheel, towards the user.
  double wheel = 0;
  bool shift = false;
  // Control, or Command on a Mac.
  bool control = false;
  bool alt = false;
  std::string text;

  // A press with no Control or Alt, which belong to shortcuts.
  bool presses(Key pressed) const { return kind == Kind::key_down && key == pressed && !control && !alt; }
  bool is_key() const { return kind == Kind::key_down || kind == Kind::key_repeat; }
  bool is_shortcut(Key letter) const { return is_key() && key == letter && control && !alt; }
  bool presses(Button pressed) const { return kind == Kind::pointer_down && button == pressed; }
  bool releases(Button released) const { return kind == Kind::pointer_up && button == released; }
  bool is_press() const { return kind == Kind::key_down || kind == Kind::pointer_down; }
  bool is_pointer() const {
    return kind == Kind::pointer_down || kind == Kind::pointer_move || kind == Kind::pointer_up;
  }
  bool is_finger() const { return kind >= Kind::finger_down; }
  bool confirms() const {
    return presses(Key::enter) || presses(Key::keypad_enter) || presses(Key::space) ||
           presses(Key::pad_south);
  }
  bool cancels() const { return presses(Key::escape) || presses(Key::pad_east); }
};

}  // namespace quarters::ui
