#include "platform/terminal/keyboard.hpp"

#include <gmock/gmock.h>

#include "core/random.hpp"
#include "platform/terminal/palette.hpp"

namespace quarters::terminal {
namespace {

using testing::ElementsAre;
using ui::Key;
using Kind = ui::Input::Kind;

std::vector<Key> keys_of(const std::vector<ui::Input>& inputs, Kind kind = Kind::key_down) {
  std::vector<Key> keys;
  for (const ui::Input& input : inputs) {
    if (input.kind == kind) keys.push_back(input.key);
  }
  return keys;
}

int presses_at(const std::vector<double>& times) {
  Keyboard keyboard;
  std::size_t presses = 0;
  for (const double time : times) presses += keys_of(keyboard.read(" ", 10 + time)).size();
  return static_cast<int>(presses);
}

TEST(TerminalKeys, KeepTheirOrderWhereverTheBytesAreParted) {
  const std::string bytes = "\x1b[Dz\x1bOAX \x1b[15~\x1b[[A中\x1b[1;2C\r";
  for (std::size_t cut = 0; cut <= bytes.size(); ++cut) {
    Keyboard keyboard;
    std::vector<Key> keys = keys_of(keyboard.read(bytes.substr(0, cut), 1));
    for (const Key key : keys_of(keyboard.read(bytes.substr(cut), 1.001))) keys.push_back(key);
    EXPECT_THAT(keys, ElementsAre(Key::left, Key::z, Key::up, Key::x, Key::space, Key::right, Key::enter))
        << cut;
  }
}

TEST(TerminalKeys, EscapeAloneCountsAfterAWait) {
  Keyboard keyboard;
  EXPECT_THAT(keyboard.read("\x1b", 1), testing::IsEmpty());
  EXPECT_THAT(keyboard.read("", 1.01), testing::IsEmpty());
  EXPECT_THAT(keys_of(keyboard.read("", 1.1)), ElementsAre(Key::escape));
  EXPECT_FALSE(keyboard.is_waiting());
}

TEST(TerminalKeys, AHeldKeyIsToldFromAFastFingerAndFromASlowLine) {
  EXPECT_EQ(presses_at({0, 0.4, 0.433, 0.466, 0.467, 0.533}), 2);
  EXPECT_EQ(presses_at({0, 0.2, 0.32, 0.44, 0.55}), 5);
  EXPECT_EQ(presses_at({0, 0.4, 0.4, 0.401}), 4);
}

TEST(TerminalKeys, TheKittyProtocolGivesReleasesAndPlaces) {
  Keyboard keyboard;
  keyboard.read("\x1b[?0u", 0);
  ASSERT_TRUE(keyboard.has_releases());
  // A German keyboard's Y, with Caps Lock on, is where a US one has Z.
  const auto inputs = keyboard.read("\x1b[121::122;65u\x1b[121::122;65:2u\x1b[D\x1b[121::122;65:3u", 1);
  EXPECT_THAT(keys_of(inputs), ElementsAre(Key::z, Key::left));
  EXPECT_THAT(keys_of(inputs, Kind::key_repeat), ElementsAre(Key::z));
  EXPECT_THAT(keys_of(inputs, Kind::key_up), ElementsAre(Key::z));
  EXPECT_TRUE(keyboard.read("\x1b[122::121;5u", 2).at(0).is_shortcut(Key::z));
  EXPECT_EQ(keyboard.read("\x1b[O", 3).at(0).kind, Kind::focus_lost);
}

TEST(TerminalKeys, WorkAgainAfterAnyNoise) {
  constexpr std::string_view alphabet = "\x1b\x1b[[O;:?9999u~A\xff";
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    std::string noise;
    for (int count = random.below(30); count > 0; --count)
      noise += alphabet[static_cast<std::size_t>(random.below(alphabet.size()))];
    Keyboard keyboard;
    keyboard.read(noise, 1);
    keyboard.read("", 2);
    ASSERT_THAT(keys_of(keyboard.read("\x1b[C", 4)), ElementsAre(Key::right));
  }
}

TEST(TerminalColors, AreTheNearestThatItHas) {
  EXPECT_EQ(nearest_color(gfx::rgb(0xff8700), 256), 208);
  EXPECT_EQ(nearest_color(gfx::rgb(0x0b0a0c), 256), 232);
  EXPECT_EQ(nearest_color(gfx::rgb(0x25cdeb), 8), 6);
  EXPECT_EQ(nearest_color(gfx::rgb(0xb253f2), 8), 5);
  EXPECT_EQ(nearest_color(gfx::rgb(0x25cdeb), 1 << 24), 0x25cdeb);
}

}  // namespace
}  // namespace quarters::terminal
