#include "platform/desktop/events.hpp"

namespace quarters::desktop {
namespace {

using Kind = ui::Input::Kind;

std::optional<ui::Input> finger_input(Kind kind, const SDL_TouchFingerEvent& finger, Vec2 window) {
  // A finger on a touchpad moves the mouse, and is at no place on the screen.
  if (finger.touchId == SDL_MOUSE_TOUCHID || SDL_GetTouchDeviceType(finger.touchId) > SDL_TOUCH_DEVICE_DIRECT)
    return std::nullopt;
  return ui::Input{.kind = kind,
                   .at = {finger.x * window.x, finger.y * window.y},
                   .finger = static_cast<int>(finger.fingerId)};
}

std::optional<ui::Input> translated(const SDL_Event& event, Vec2 window) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
      const Kind kind = event.type == SDL_KEYUP ? Kind::key_up
                        : event.key.repeat != 0 ? Kind::key_repeat
                                                : Kind::key_down;
      const SDL_Keycode letter = event.key.keysym.sym;
      if (kind != Kind::key_up && (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && letter >= SDLK_a &&
          letter <= SDLK_z) {
        return ui::Input{.kind = kind, .key = static_cast<ui::Key>(SDL_SCANCODE_A + letter - SDLK_a)};
      }
      // SDL's scancodes are USB HID usages too.
      return ui::Input{.kind = kind, .key = static_cast<ui::Key>(event.key.keysym.scancode)};
    }
    case SDL_TEXTINPUT: return ui::Input{.kind = Kind::typed, .text = event.text.text};
    case SDL_MOUSEMOTION:
      // SDL makes a mouse of the first finger, which has come as a finger already.
      if (event.motion.which == SDL_TOUCH_MOUSEID) return std::nullopt;
      return ui::Input{.kind = Kind::pointer_move, .at = corner_of({event.motion.x, event.motion.y})};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button > SDL_BUTTON_RIGHT || event.button.which == SDL_TOUCH_MOUSEID)
        return std::nullopt;
      return ui::Input{.kind = event.type == SDL_MOUSEBUTTONUP ? Kind::pointer_up : Kind::pointer_down,
                       .at = corner_of({event.button.x, event.button.y}),
                       .button = static_cast<ui::Button>(event.button.button - SDL_BUTTON_LEFT),
                       .clicks = event.button.clicks};
    case SDL_FINGERDOWN: return finger_input(Kind::finger_down, event.tfinger, window);
    case SDL_FINGERMOTION: return finger_input(Kind::finger_move, event.tfinger, window);
    case SDL_FINGERUP: return finger_input(Kind::finger_up, event.tfinger, window);
    case SDL_MOUSEWHEEL:
      return ui::Input{.kind = Kind::wheel,
                       .at = corner_of({event.wheel.mouseX, event.wheel.mouseY}),
                       .wheel = -event.wheel.preciseY};
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE) return ui::Input{.kind = Kind::pointer_leave};
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
          event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
        return ui::Input{.kind = Kind::focus_lost};
      }
      return std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<ui::Input> EventReader::read(const SDL_Event& event, Vec2 window, double pixel_ratio) {
  // SDL_GetModState is ahead of the queue, and would miss the Shift of a quick Shift and click.
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) modifiers_ = event.key.keysym.mod;
  std::optional<ui::Input> input = translated(event, window);
  if (!input) return std::nullopt;
  if (input->is_press() || input->is_finger()) is_touched_ = input->is_finger();
  input->at = input->at * pixel_ratio;
  input->shift = (modifiers_ & KMOD_SHIFT) != 0;
  input->control = (modifiers_ & (KMOD_CTRL | KMOD_GUI)) != 0;
  input->alt = (modifiers_ & KMOD_ALT) != 0;
  if (input->is_shortcut(ui::Key::v) && SDL_IsTextInputActive() == SDL_TRUE) {
    return ui::Input{.kind = Kind::typed, .text = Sdl<char>(SDL_GetClipboardText()).get()};
  }
  return input;
}

}  // namespace quarters::desktop
