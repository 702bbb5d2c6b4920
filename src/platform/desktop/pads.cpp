#include "platform/desktop/pads.hpp"

#include <algorithm>

namespace quarters::desktop {
namespace {

struct PadControl {
  ui::Key key = ui::Key::none;
  SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
  // The left stick works the cross, and a trigger is a button.
  SDL_GameControllerAxis axis = SDL_CONTROLLER_AXIS_INVALID;
  int direction = 0;
};

constexpr std::array<PadControl, 14> pad_controls{{
    {ui::Key::pad_south, SDL_CONTROLLER_BUTTON_A},
    {ui::Key::pad_east, SDL_CONTROLLER_BUTTON_B},
    {ui::Key::pad_west, SDL_CONTROLLER_BUTTON_X},
    {ui::Key::pad_north, SDL_CONTROLLER_BUTTON_Y},
    {ui::Key::pad_left_shoulder, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {ui::Key::pad_right_shoulder, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {ui::Key::pad_left_trigger, SDL_CONTROLLER_BUTTON_INVALID, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1},
    {ui::Key::pad_right_trigger, SDL_CONTROLLER_BUTTON_INVALID, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1},
    {ui::Key::pad_select, SDL_CONTROLLER_BUTTON_BACK},
    {ui::Key::pad_start, SDL_CONTROLLER_BUTTON_START},
    {ui::Key::pad_up, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_AXIS_LEFTY, -1},
    {ui::Key::pad_down, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_AXIS_LEFTY, 1},
    {ui::Key::pad_left, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_AXIS_LEFTX, -1},
    {ui::Key::pad_right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_AXIS_LEFTX, 1},
}};

// Whether the control is down after the event, if the event is about it.
std::optional<bool> state_after(const SDL_Event& event, const PadControl& control, bool is_held) {
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) return false;
  if (event.type != SDL_CONTROLLERAXISMOTION)
    return event.cbutton.button == control.button ? std::optional(event.cbutton.state == SDL_PRESSED)
                                                  : std::nullopt;
  if (event.caxis.axis != control.axis) return std::nullopt;
  // A direction is released nearer the centre than it is pressed, so that a stick near the edge does not
  // flutter.
  if (event.caxis.value * control.direction > (is_held ? 0.35 : 0.55) * SDL_JOYSTICK_AXIS_MAX) return true;
  // A resting stick's jitter must not let go of the cross.
  SDL_GameController* pad = SDL_GameControllerFromInstanceID(event.caxis.which);
  return is_held && SDL_GameControllerGetButton(pad, control.button) != 0;
}

}  // namespace

void Pads::start() {
  // By place, as in a browser. By their letters, a Nintendo pad's lower and right buttons would change
  // places.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<ui::Input> Pads::read(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED && SDL_GameControllerOpen(event.cdevice.which))
    pads_.push_back({SDL_JoystickGetDeviceInstanceID(event.cdevice.which)});
  if (event.type != SDL_CONTROLLERAXISMOTION && event.type != SDL_CONTROLLERBUTTONDOWN &&
      event.type != SDL_CONTROLLERBUTTONUP && event.type != SDL_CONTROLLERDEVICEREMOVED) {
    return {};
  }
  // Every one of these events names its pad in the same place.
  const auto pad = std::find_if(pads_.begin(), pads_.end(),
                                [&](const Pad& each) { return each.id == event.cdevice.which; });
  if (pad == pads_.end()) return {};

  std::vector<ui::Input> inputs;
  for (const PadControl& control : pad_controls) {
    const bool is_held = pad->held.contains(control.key);
    if (state_after(event, control, is_held).value_or(is_held) == is_held) continue;
    if (pad->held.erase(control.key) == 0) pad->held.insert(control.key);
    inputs.push_back({.kind = is_held ? ui::Input::Kind::key_up : ui::Input::Kind::key_down,
                      .key = control.key,
                      .pad = static_cast<int>(pad - pads_.begin())});
  }
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad->id));
    pads_.erase(pad);
  }
  return inputs;
}

}  // namespace quarters::desktop
