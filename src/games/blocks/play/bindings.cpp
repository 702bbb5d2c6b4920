#include "games/blocks/play/bindings.hpp"

#include "games/blocks/play/standings.hpp"

namespace quarters::blocks {
namespace {

using ui::Key;

// Key has no name for it, so this is its USB HID usage.
constexpr auto left_shift = static_cast<Key>(225);

// The keys for each Verb, in its order.
using KeySet = std::array<std::array<Key, 3>, 8>;

constexpr KeySet alone{{{Key::left, Key::a},
                        {Key::right, Key::d},
                        {Key::down, Key::s},
                        {Key::space},
                        {Key::x},
                        {Key::z},
                        {Key::v},
                        {Key::c, left_shift}}};
constexpr KeySet left_friend{
    {{Key::a}, {Key::d}, {Key::s}, {Key::space}, {Key::w}, {Key::q}, {Key::x}, {Key::c, left_shift}}};
constexpr KeySet right_friend{{{Key::left},
                               {Key::right},
                               {Key::down},
                               {Key::enter, Key::keypad_enter},
                               {Key::up},
                               {Key::period},
                               {Key::comma},
                               {Key::slash}}};
constexpr KeySet pad{{{Key::pad_left},
                      {Key::pad_right},
                      {Key::pad_down},
                      {Key::pad_up},
                      {Key::pad_east},
                      {Key::pad_south},
                      {Key::pad_west},
                      {Key::pad_left_shoulder, Key::pad_right_shoulder}}};

std::optional<KeyAction> binding_in(const KeySet& keys, Key key, int seat) {
  for (std::size_t verb = 0; verb < keys.size(); ++verb) {
    if (std::find(keys[verb].begin(), keys[verb].end(), key) != keys[verb].end())
      return KeyAction{static_cast<Verb>(verb), seat};
  }
  return std::nullopt;
}

int seat_of_pad(OwnSeats seats, int pad_number) {
  return seats[is_between_friends(seats) && pad_number % 2 == 0 ? 1 : 0];
}

}  // namespace

std::optional<KeyAction> binding_of(Key key, Rules rules, OwnSeats seats, int pad_number) {
  if (key == Key::none) return std::nullopt;
  if (is_between_friends(seats)) {
    if (key >= Key::pad_south) return binding_in(pad, key, seat_of_pad(seats, pad_number));
    const std::optional<KeyAction> left = binding_in(left_friend, key, seats[0]);
    return left ? left : binding_in(right_friend, key, seats[1]);
  }
  const int seat = seats.front();
  if (key == Key::up || key == Key::w) return KeyAction{main_turn(rules), seat};
  return binding_in(key >= Key::pad_south ? pad : alone, key, seat);
}

std::optional<AimAction> aim_binding_of(const ui::Input& input, OwnSeats seats) {
  using Does = AimAction::Does;
  if (!input.presses(input.key)) return std::nullopt;
  const Key key = input.key;
  if (key == Key::pad_north || key == Key::pad_right_trigger)
    return AimAction{Does::next_target, seat_of_pad(seats, input.pad)};
  if (key == Key::pad_left_trigger) return AimAction{Does::next_aim, seat_of_pad(seats, input.pad)};
  if (key == Key::e || key == Key::f)
    return AimAction{key == Key::e ? Does::next_target : Does::next_aim, seats[0]};
  if (is_between_friends(seats)) {
    if (key != Key::l && key != Key::k) return std::nullopt;
    return AimAction{key == Key::l ? Does::next_target : Does::next_aim, seats[1]};
  }
  if (key < Key::digit1 || key > Key::digit5) return std::nullopt;
  return AimAction{Does::set_aim, seats[0],
                   static_cast<Aim>(static_cast<int>(key) - static_cast<int>(Key::digit1))};
}

std::vector<Control> controls_of(const Setup& setup, OwnSeats seats, int seat) {
  const bool is_modern = setup.rules == Rules::modern;
  // The caps for the actions below, in their order.
  using Caps = std::array<std::string_view, 7>;
  constexpr Caps actions{"blocks.move", "blocks.cw",   "blocks.ccw", "blocks.down",
                         "blocks.drop", "blocks.hold", "blocks.flip"};
  constexpr std::array<Caps, 4> all_caps{{
      {"blocks.caps.arrows", "blocks.caps.up_x", "blocks.caps.z", "blocks.caps.down", "blocks.caps.space",
       "blocks.caps.c", "blocks.caps.v"},
      {"blocks.caps.arrows", "blocks.caps.x", "blocks.caps.up_z", "blocks.caps.down", "blocks.caps.space"},
      {"blocks.caps.a_d", "blocks.caps.w", "blocks.caps.q", "blocks.caps.s", "blocks.caps.space",
       "blocks.caps.c", "blocks.caps.x"},
      {"blocks.caps.arrows", "blocks.caps.up", "blocks.caps.period", "blocks.caps.down", "blocks.caps.enter",
       "blocks.caps.slash", "blocks.caps.comma"},
  }};
  const bool is_on_the_right = is_between_friends(seats) && seat != seats.front();
  const Caps& caps = all_caps[is_on_the_right ? 3 : is_between_friends(seats) ? 2 : is_modern ? 0 : 1];

  std::vector<Control> controls;
  for (std::size_t index = 0; index < actions.size(); ++index) {
    if (actions[index] == "blocks.hold" && !setup.is_on(Setting::hold)) continue;
    if (actions[index] == "blocks.flip" && !has_half_turns(setup)) continue;
    controls.push_back({caps[index], actions[index]});
  }
  if (is_crowd(setup)) {
    controls.push_back({is_on_the_right ? "blocks.caps.l" : "blocks.caps.e", "blocks.next_target"});
    controls.push_back({is_on_the_right ? "blocks.caps.k" : "blocks.caps.f", "blocks.next_aim"});
  }
  const bool is_drill = setup.mode == Mode::drill;
  if (is_drill)
    controls.push_back(
        {"blocks.drill.caps.n", setup.drill.counts_keys() ? "blocks.drill.stop" : "blocks.drill.skip"});
  if (setup.mode == Mode::zen || (is_drill && !setup.drill.counts_keys())) {
    controls.push_back({"blocks.caps.u", "blocks.undo"});
    controls.push_back({"blocks.caps.h", "blocks.hint"});
  }
  if (!is_between_friends(seats)) controls.push_back({"blocks.caps.t", "blocks.theme"});
  return controls;
}

std::vector<Control> touch_controls_of(const Setup& setup) {
  std::vector<Control> controls{{"blocks.touch.sideways", "blocks.move"},
                                {"blocks.touch.tap", "blocks.turn"},
                                {"blocks.touch.down", "blocks.down"},
                                {"blocks.touch.flick_down", "blocks.drop"}};
  if (setup.is_on(Setting::hold)) controls.push_back({"blocks.touch.flick_up", "blocks.hold"});
  if (is_crowd(setup)) controls.push_back({"blocks.touch.rival", "blocks.target"});
  return controls;
}

}  // namespace quarters::blocks
