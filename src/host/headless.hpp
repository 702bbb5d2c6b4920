#pragma once

#include <map>

#include "host/host.hpp"

namespace quarters::host {

class MemoryStorage : public Storage {
 public:
  std::optional<std::string> read(const std::string& name) override;
  bool write(const std::string& name, const std::string& text) override;
  void remove(const std::string& name) override;
  std::uint64_t revision(const std::string& name) override;
  std::vector<std::string> list(const std::string& folder) override;
  bool make_lasting() override { return is_lasting; }

  bool is_lasting = true;

 private:
  struct Stored {
    std::string text;
    std::uint64_t revision = 0;
  };

  std::map<std::string, Stored> texts_;
  std::uint64_t writes_ = 0;
};

// A host with no outside, for screenshots and tests. It keeps count of what it was asked.
class Headless final : public Speaker, public Glyphs, public Window, public Desk, public TextEntry {
 public:
  Host host() { return {storage, *this, *this, *this, *this, *this}; }

  void play(const Clip& /*clip*/, Playback /*playback*/) override { ++sounds_played; }
  void loop(const Clip* clip, double /*volume*/) override { looped = clip; }
  std::optional<GlyphBitmap> draw(char32_t /*character*/, int /*pixels_per_em*/) override {
    return std::nullopt;
  }
  void toggle_full_screen() override { full_screen = !full_screen; }
  bool is_touch_screen() const override { return has_touch_screen; }
  void set_cursor(Cursor /*cursor*/) override {}
  bool can_quit() const override { return true; }
  void quit() override { has_quit = true; }
  std::string language() const override { return "en"; }
  void choose_file(std::string_view endings) override { wanted_file = endings; }
  void export_file(const std::string& name, const std::string& bytes) override { files[name] = bytes; }
  std::optional<std::string> read_back(const std::string& path) override {
    return files.contains(path) ? std::optional(files[path]) : std::nullopt;
  }
  void write_back(const std::string& path, const std::string& bytes) override { files[path] = bytes; }
  void copy(const std::string& text) override { clipboard = text; }
  void paste() override { wants_paste = true; }
  bool can_export_page() const override { return true; }
  void export_page(const std::string& name, const std::string& link) override { files[name] = link; }
  std::string address() const override { return page_address; }
  void begin_typing(const std::string& /*text*/, const Rect& /*field*/, double /*pixels_per_em*/) override {
    typing = true;
  }
  void end_typing() override { typing = false; }

  MemoryStorage storage;
  std::map<std::string, std::string> files;
  std::string wanted_file;
  std::string clipboard;
  std::string page_address;
  bool has_touch_screen = false;
  bool wants_paste = false;
  bool typing = false;
  int sounds_played = 0;
  const Clip* looped = nullptr;
  bool full_screen = false;
  bool has_quit = false;
};

}  // namespace quarters::host
