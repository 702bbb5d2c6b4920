#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"

// Everything that the program asks of the world outside. Each platform implements it.
namespace quarters::host {

// Small named texts that outlast the program. A name is a path such as "scores/flap/modern.json".
class Storage {
 public:
  virtual ~Storage() = default;
  virtual std::optional<std::string> read(const std::string& name) = 0;
  // Writes all of it or nothing; false if it could not.
  virtual bool write(const std::string& name, const std::string& text) = 0;
  // Writes without waiting for the disk, for use in the middle of play. A power cut may lose the text.
  virtual bool jot(const std::string& name, const std::string& text) { return write(name, text); }
  // Writes it only if there is no such text, even when two copies of the program try at once.
  virtual bool create(const std::string& name, const std::string& text) {
    return revision(name) == 0 && write(name, text);
  }
  virtual void remove(const std::string& name) = 0;
  // Tells without a read whether any copy of the program has written the text since it was last asked for:
  // each write gives it another number. It is 0 if there is no such text.
  virtual std::uint64_t revision(const std::string& name) = 0;
  // The names under a folder such as "levels/", sorted.
  virtual std::vector<std::string> list(const std::string& folder) = 0;
  // Call it once there is something to lose. A browser is then asked not to clear the store; this is false
  // from when it has refused.
  virtual bool make_lasting() { return true; }
};

inline constexpr int sample_rate = 44'100;

// Mono samples. A clip lives as long as the program, so a platform may cache it by address.
using Clip = std::vector<float>;

struct Playback {
  double volume = 1;
  // From -1 (left) to 1 (right).
  double pan = 0;
  // 2 is an octave higher and half as long.
  double pitch = 1;
};

class Speaker {
 public:
  virtual ~Speaker() = default;
  virtual void play(const Clip& clip, Playback playback) = 0;
  // Plays one clip round and round, or none. Asking for the same clip again only changes its volume.
  virtual void loop(const Clip* clip, double volume) = 0;
};

// One character as coverage, placed from the pen on the baseline.
struct GlyphBitmap {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  double advance = 0;
  std::vector<std::uint8_t> alpha;
};

// The system's fonts, for characters in users' texts that ours do not have.
class Glyphs {
 public:
  virtual ~Glyphs() = default;
  virtual std::optional<GlyphBitmap> draw(char32_t character, int pixels_per_em) = 0;
};

enum class Cursor { arrow, hand, crosshair, hidden };

// A label or button on screen, for a screen reader.
struct Spoken {
  std::string text;
  // The area is in pixels. A click in its middle presses a button.
  Rect area;
  bool is_button = false;
  bool has_focus = false;
};

class Window {
 public:
  virtual ~Window() = default;
  // An iPhone and some frames cannot.
  virtual bool can_fill_screen() const { return true; }
  virtual void toggle_full_screen() = 0;
  // Whether a finger is the usual pointer, as on a phone.
  virtual bool is_touch_screen() const { return false; }
  virtual void set_cursor(Cursor cursor) = 0;
  // A page cannot close itself.
  virtual bool can_quit() const = 0;
  virtual void quit() = 0;
  // The language as the system gives it, such as "zh_CN" or "en-GB".
  virtual std::string language() const = 0;
  // Only the page has a screen reader. `language` is such as "zh".
  virtual void read_out(const std::vector<Spoken>& /*widgets*/, std::string_view /*language*/) {}
};

// A file that the user has chosen, dropped or named.
struct File {
  std::string name;
  std::string bytes;
  // Empty where it cannot be written back, as on the page.
  std::string path;
};

// The user's own files and clipboard.
class Desk {
 public:
  virtual ~Desk() = default;
  // Asks for a file with one of those endings, such as ".json,.map". It arrives later, as a dropped one does.
  virtual void choose_file(std::string_view endings) = 0;
  // A download, or a dialog that asks where to put it.
  virtual void export_file(const std::string& name, const std::string& bytes) = 0;
  // What a file that has a path holds now, if it is still there and can be read.
  virtual std::optional<std::string> read_back(const std::string& /*path*/) { return std::nullopt; }
  // Throws an InputError if it cannot.
  virtual void write_back(const std::string& path, const std::string& bytes) = 0;
  virtual void copy(const std::string& text) = 0;
  // Asks for the clipboard's text. It arrives later, as a file named "clipboard".
  virtual void paste() = 0;
  // Only the page can: saves a copy of itself that opens the link.
  virtual bool can_export_page() const { return false; }
  virtual void export_page(const std::string& /*name*/, const std::string& /*link*/) {}
  // What goes before a link's #, if the program has an address.
  virtual std::string address() const = 0;
};

// Typing into a field, with the system's input methods. The text arrives as input.
class TextEntry {
 public:
  virtual ~TextEntry() = default;
  // The field's place and the size of its letters are in pixels.
  virtual void begin_typing(const std::string& text, const Rect& field, double pixels_per_em) = 0;
  virtual void end_typing() = 0;
};

struct Host {
  Storage& storage;
  Speaker& speaker;
  Glyphs& glyphs;
  Window& window;
  Desk& desk;
  TextEntry& text_entry;
};

}  // namespace quarters::host
