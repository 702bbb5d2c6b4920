#include <gmock/gmock.h>

#include "core/format.hpp"
#include "host/headless.hpp"
#include "platform/desktop/events.hpp"
#include "platform/desktop/pads.hpp"
#include "platform/desktop/screensaver.hpp"
#include "shell/app.hpp"

namespace quarters::desktop {
namespace {

class Devices : public testing::Test {
 protected:
  Devices() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    EXPECT_EQ(SDL_Init(SDL_INIT_VIDEO), 0) << SDL_GetError();
  }
  ~Devices() override { SDL_Quit(); }

  std::optional<ui::Input> read(const SDL_Event& event) { return reader.read(event, {800, 400}, 2); }

  static SDL_Event click_by(Uint32 mouse) {
    return {.button = {.type = SDL_MOUSEBUTTONDOWN, .which = mouse, .button = SDL_BUTTON_LEFT}};
  }

  EventReader reader;
};

TEST_F(Devices, EachFingerComesOnceAndInPixels) {
  using Kind = ui::Input::Kind;
  for (const auto& [type, kind] : {std::pair(SDL_FINGERDOWN, Kind::finger_down),
                                   {SDL_FINGERMOTION, Kind::finger_move},
                                   {SDL_FINGERUP, Kind::finger_up}}) {
    const ui::Input input =
        read({.tfinger = {.type = type, .touchId = 1, .fingerId = 7, .x = 0.25, .y = 0.5}}).value();
    EXPECT_EQ(input.kind, kind);
    EXPECT_EQ(input.finger, 7);
    EXPECT_EQ(input.at, (Vec2{400, 400}));
  }
  EXPECT_FALSE(read(click_by(SDL_TOUCH_MOUSEID)));
  EXPECT_FALSE(read({.motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID}}));
  EXPECT_TRUE(reader.is_touched());

  EXPECT_TRUE(read(click_by(0)));
  EXPECT_FALSE(read({.tfinger = {.type = SDL_FINGERDOWN, .touchId = SDL_MOUSE_TOUCHID}}));
  EXPECT_FALSE(reader.is_touched());
}

TEST_F(Devices, ANintendoPadsLowerButtonIsSouth) {
  Pads::start();
  // SDL's own list has two such lines for each pad whose letters are the other way round.
  const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 4, 0);
  std::array<char, 33> id{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), id.data(), id.size());
  // Those lines leave out the checksum of the name.
  std::fill_n(id.begin() + 4, 4, '0');
  for (const char* mapping : {"a:b0,b:b1,hint:!", "a:b1,b:b0,hint:"})
    SDL_GameControllerAddMapping(
        format("{},Pad,{}SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", id.data(), mapping).c_str());

  Pads pads;
  pads.read({.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = device}});
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  SDL_JoystickSetVirtualButton(SDL_JoystickOpen(device), 0, SDL_PRESSED);
  std::vector<ui::Key> keys;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    for (const ui::Input& input : pads.read(event)) keys.push_back(input.key);
  }
  EXPECT_THAT(keys, testing::ElementsAre(ui::Key::pad_south));
}

TEST_F(Devices, TheScreensaverIsHeldOffOnlyWhileAGameRuns) {
  host::Headless outside;
  shell::App app(outside.host(), {});
  const auto may_start = [&] {
    follow_with_screensaver(app.top());
    return SDL_IsScreenSaverEnabled() == SDL_TRUE;
  };
  EXPECT_TRUE(may_start());
  app.open("flap", "flap");
  EXPECT_TRUE(may_start());
  app.input({.key = ui::Key::space}, 0);
  EXPECT_FALSE(may_start());
  app.input({.key = ui::Key::escape}, 0);
  EXPECT_TRUE(may_start());
}

}  // namespace
}  // namespace quarters::desktop
