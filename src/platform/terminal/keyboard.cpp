#include "platform/terminal/keyboard.hpp"

#include <charconv>
#include <utility>

#include "core/text.hpp"

namespace quarters::terminal {
namespace {

using ui::Key;
using InputKind = ui::Input::Kind;

constexpr char escape = '\x1b';
// A slow line may part a sequence.
constexpr double sequence_wait = 0.5;

Key key_after(Key first, int steps) { return static_cast<Key>(static_cast<int>(first) + steps); }

Key key_of_code(int code) {
  if (code >= 'a' && code <= 'z') return key_after(Key::a, code - 'a');
  if (code >= 'A' && code <= 'Z') return key_after(Key::a, code - 'A');
  if (code >= '1' && code <= '9') return key_after(Key::digit1, code - '1');
  switch (code) {
    case '0': return Key::digit0;
    case ' ': return Key::space;
    case '\r':
    case '\n': return Key::enter;
    case '\t': return Key::tab;
    case '\b':
    case 0x7f: return Key::backspace;
    case escape: return Key::escape;
    case ',': return Key::comma;
    case '.': return Key::period;
    case '/': return Key::slash;
    // The kitty protocol's own numbers.
    case 57414: return Key::keypad_enter;
    case 57417: return Key::left;
    case 57418: return Key::right;
    case 57419: return Key::up;
    case 57420: return Key::down;
    // The left Shift, by its USB HID usage.
    case 57441: return static_cast<Key>(225);
    default: return Key::none;
  }
}

Key key_of_final(char final) {
  switch (final) {
    case 'A': return Key::up;
    case 'B': return Key::down;
    case 'C': return Key::right;
    case 'D': return Key::left;
    default: return Key::none;
  }
}

ui::Input input_of_byte(char byte) {
  const Key key = key_of_code(byte);
  if (key == Key::none && byte >= 1 && byte <= 26)
    return {.key = key_after(Key::a, byte - 1), .control = true};
  return {.key = key};
}

std::string_view part_of(std::string_view text, char separator, std::size_t index) {
  const std::vector<std::string_view> parts = split_at(text, separator);
  return index < parts.size() ? parts[index] : std::string_view();
}

// Parameters are parted by semicolons, and their parts by colons.
int number_in(std::string_view parameters, std::size_t index, std::size_t part, int otherwise) {
  const std::string_view digits = part_of(part_of(parameters, ';', index), ':', part);
  std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
  return otherwise;
}

}  // namespace

std::vector<ui::Input> Keyboard::read(std::string_view bytes, double now) {
  now_ = now;
  if (bytes.empty() && is_waiting()) {
    const bool is_escape = pending_.size() == 1;
    if (now - last_bytes_at_ >= (is_escape ? escape_wait : sequence_wait)) {
      if (is_escape) tap({.key = Key::escape});
      pending_.clear();
    }
  }
  if (!bytes.empty()) last_bytes_at_ = now;
  pending_ += bytes;
  while (const std::size_t taken = pending_.empty() ? 0 : take_key()) pending_.erase(0, taken);
  return std::exchange(inputs_, {});
}

std::size_t Keyboard::take_key() {
  if (pending_[0] == escape && pending_.size() == 1) return 0;
  if (pending_[0] != escape || (pending_[1] != '[' && pending_[1] != 'O'))
    return tap(input_of_byte(pending_[0])), 1;

  // The Linux console's first function keys have a second bracket.
  const std::size_t first = pending_.starts_with("\x1b[[") ? 3 : 2;
  std::size_t end = first;
  while (end < pending_.size() && pending_[end] >= ' ' && pending_[end] < '@') ++end;
  if (end == pending_.size()) return 0;
  // A sequence that is cut short must not swallow the next.
  if (pending_[end] == escape) return end;
  if (first == 2) take_sequence(std::string_view(pending_).substr(first, end - first), pending_[end]);
  return end + 1;
}

void Keyboard::take_sequence(std::string_view parameters, char final) {
  if (parameters.starts_with('?')) {
    has_releases_ = has_releases_ || final == 'u';
    return;
  }
  if (final == 'O') return inputs_.push_back({.kind = InputKind::focus_lost});

  const int modifiers = std::max(number_in(parameters, 1, 0, 1), 1) - 1;
  ui::Input input{.key = key_of_final(final), .control = (modifiers & 4) != 0, .alt = (modifiers & 2) != 0};
  if (final == 'u') {
    const int typed = number_in(parameters, 0, 0, 0);
    // The third part is the key at that place on a US keyboard. Shortcuts go by the letter.
    const bool by_letter = input.control && key_of_code(typed) != Key::none;
    input.key = key_of_code(by_letter ? typed : number_in(parameters, 0, 2, typed));
  }
  if (!has_releases_) return tap(input);

  const int event = number_in(parameters, 1, 1, 1);
  input.kind = event == 3 ? InputKind::key_up : event == 2 ? InputKind::key_repeat : InputKind::key_down;
  if (input.key != Key::none) inputs_.push_back(input);
}

// A held key shows only in its rhythm: a press, a wait, and then presses faster than a finger's. Keys that
// come all at once were held up on their way, and each counts.
void Keyboard::tap(ui::Input input) {
  if (input.key == Key::none) return;
  const bool is_same = std::exchange(last_key_, input.key) == input.key;
  const double gap = now_ - std::exchange(last_key_at_, now_);
  const bool repeats = is_same && may_be_held_ && gap < 0.09 && (is_repeating_ || gap > 0.008);
  is_repeating_ = repeats;
  may_be_held_ = repeats || (is_same && gap > 0.15 && gap < 1);

  input.kind = repeats ? InputKind::key_repeat : InputKind::key_down;
  inputs_.push_back(input);
  input.kind = InputKind::key_up;
  if (!repeats) inputs_.push_back(input);
}

}  // namespace quarters::terminal
