// The program as the page's script sees it. page/program.d.ts describes both sides of this boundary.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "browser_http.hpp"
#include "browser_peering.hpp"
#include "core/error.hpp"
#include "shell/app.hpp"
#include "shell/games.hpp"

namespace quarters::web {
namespace {

using emscripten::typed_memory_view;
using emscripten::val;

template <class T>
val bytes_of(const std::vector<T>& items) {
  return val(
      typed_memory_view(items.size() * sizeof(T), reinterpret_cast<const std::uint8_t*>(items.data())));
}

std::optional<std::string> text_in(const val& text) {
  return text.isUndefined() ? std::nullopt : std::optional(text.as<std::string>());
}

class BrowserSocket final : public host::Socket {
 public:
  explicit BrowserSocket(val script) : script_(std::move(script)) {}
  ~BrowserSocket() override { script_.call<void>("close"); }

  void send(std::string message) override { script_.call<void>("send", message); }
  std::optional<std::string> receive() override { return text_in(script_.call<val>("receive")); }
  std::optional<std::string> failure() const override { return text_in(script_.call<val>("failure")); }

 private:
  val script_;
};

// Passes each request on to the script's host object.
class Browser final : public host::Storage,
                      public host::Speaker,
                      public host::Glyphs,
                      public host::Window,
                      public host::Desk,
                      public host::TextEntry,
                      public host::Network {
 public:
  explicit Browser(val script) : script_(std::move(script)), peering_(script_["peering"]) {}

  std::optional<std::string> read(const std::string& name) override {
    return text_in(script_["storage"].call<val>("read", name));
  }

  bool write(const std::string& name, const std::string& text) override {
    return script_["storage"].call<bool>("write", name, text);
  }
  void remove(const std::string& name) override { script_["storage"].call<void>("remove", name); }

  std::uint64_t revision(const std::string& name) override {
    return script_["storage"].call<unsigned>("revision", name);
  }
  std::vector<std::string> list(const std::string& folder) override {
    return emscripten::vecFromJSArray<std::string>(script_["storage"].call<val>("list", folder));
  }
  bool make_lasting() override { return script_["storage"].call<bool>("makeLasting"); }

  void play(const host::Clip& clip, host::Playback playback) override {
    script_["speaker"].call<void>("play", val(typed_memory_view(clip.size(), clip.data())), host::sample_rate,
                                  playback.volume, playback.pan, playback.pitch);
  }

  void loop(const host::Clip* clip, double volume) override {
    script_["speaker"].call<void>(
        "loop", clip ? val(typed_memory_view(clip->size(), clip->data())) : val::undefined(),
        host::sample_rate, volume);
  }

  std::optional<host::GlyphBitmap> draw(char32_t character, int pixels_per_em) override {
    const val glyph = script_.call<val>("drawGlyph", static_cast<int>(character), pixels_per_em);
    const auto alpha = glyph["alpha"].as<std::string>();
    return host::GlyphBitmap{glyph["left"].as<int>(),       glyph["top"].as<int>(),
                             glyph["width"].as<int>(),      glyph["height"].as<int>(),
                             glyph["advance"].as<double>(), {alpha.begin(), alpha.end()}};
  }

  bool can_fill_screen() const override { return script_["canFillScreen"].as<bool>(); }
  bool is_touch_screen() const override { return script_["isTouchScreen"].as<bool>(); }
  void toggle_full_screen() override { script_.call<void>("toggleFullScreen"); }
  void set_cursor(host::Cursor cursor) override { script_.call<void>("setCursor", static_cast<int>(cursor)); }
  bool can_quit() const override { return false; }
  void quit() override {}
  std::string language() const override { return script_["language"].as<std::string>(); }

  void read_out(const std::vector<host::Spoken>& widgets, std::string_view language) override {
    val list = val::array();
    for (const host::Spoken& widget : widgets) {
      val item = val::object();
      item.set("text", widget.text);
      item.set("isButton", widget.is_button);
      item.set("hasFocus", widget.has_focus);
      item.set("x", widget.area.x);
      item.set("y", widget.area.y);
      item.set("width", widget.area.width);
      item.set("height", widget.area.height);
      list.call<void>("push", item);
    }
    script_["reader"].call<void>("readOut", list, std::string(language));
  }

  void choose_file(std::string_view endings) override {
    script_["desk"].call<void>("chooseFile", std::string(endings));
  }
  void export_file(const std::string& name, const std::string& bytes) override {
    script_["desk"].call<void>("download", name, bytes);
  }
  // No file on the page has a path.
  void write_back(const std::string& path, const std::string& bytes) override { export_file(path, bytes); }
  void copy(const std::string& text) override { script_["clipboard"].call<void>("copy", text); }
  void paste() override { script_["clipboard"].call<void>("paste"); }
  bool can_export_page() const override { return true; }
  void export_page(const std::string& name, const std::string& link) override {
    script_["desk"].call<void>("exportPage", name, link);
  }
  std::string address() const override { return script_["desk"].call<std::string>("address"); }

  void begin_typing(const std::string& text, const Rect& field, double pixels_per_em) override {
    script_["textEntry"].call<void>("begin", text, field.x, field.y, field.width, field.height,
                                    pixels_per_em);
  }

  void end_typing() override { script_["textEntry"].call<void>("end"); }

  std::unique_ptr<host::Socket> connect(const std::string& address) override {
    return std::make_unique<BrowserSocket>(script_.call<val>("connect", address));
  }
  host::Peering* peering() override { return &peering_; }

 private:
  val script_;
  BrowserPeering peering_;
};

// A result for the script: {value} or {error}.
template <class Work>
val attempt(Work work) {
  val outcome = val::object();
  try {
    outcome.set("value", work());
  } catch (const InputError& error) {
    outcome.set("error", std::string(error.what()));
  }
  return outcome;
}

class Page {
 public:
  Page(const val& script, int entropy)
      : browser_(script),
        http_(script),
        app_({browser_, browser_, browser_, browser_, browser_, browser_},
             {.entropy = entropy, .network = &browser_, .http = &http_}) {}

  void resize(int width, int height, double pixel_ratio) { app_.resize(width, height, pixel_ratio); }
  void redraw() { app_.redraw(); }
  bool idle() const { return app_.idle(); }
  bool rests() const { return app_.rests(); }
  void keep_in_touch(double now) { app_.keep_in_touch(now); }
  bool is_in_company() const { return app_.is_in_company(); }

  void input(const val& event, double now) {
    const auto number = [&](const char* name) {
      return event[name].isUndefined() ? 0 : event[name].as<double>();
    };
    const auto whole = [&](const char* name) { return static_cast<int>(number(name)); };
    app_.input({.kind = static_cast<ui::Input::Kind>(whole("kind")),
                .key = static_cast<ui::Key>(whole("key")),
                .pad = whole("pad"),
                .at = {number("x"), number("y")},
                .button = static_cast<ui::Button>(whole("button")),
                .finger = whole("finger"),
                .clicks = std::max(whole("clicks"), 1),
                .wheel = number("wheel"),
                .shift = event["shift"].isTrue(),
                .control = event["control"].isTrue(),
                .alt = event["alt"].isTrue(),
                .text = event["text"].isString() ? event["text"].as<std::string>() : ""},
               now);
  }

  void frame(const val& painter, double now) {
    const gfx::DrawList* list = app_.frame(now);
    if (!list) return;
    for (const int id : list->released) painter.call<void>("release", id);
    painter.call<void>("begin", list->width, list->height, bytes_of(list->vertices), bytes_of(list->indices));
    for (const gfx::Batch& batch : list->batches) {
      gfx::Texture& texture = *batch.texture;
      painter.call<void>("useTexture", texture.id, texture.image.width, texture.image.height,
                         bytes_of(texture.image.pixels), std::exchange(texture.changed_from, 0),
                         std::exchange(texture.changed_to, 0));
      painter.call<void>("draw", batch.first_index, batch.index_count, batch.blend == gfx::Blend::add,
                         batch.clip.x, batch.clip.y, batch.clip.width, batch.clip.height);
    }
  }

  val open(const std::string& text, const std::string& source) {
    return attempt([&] { return app_.open(text, source), std::string(); });
  }

  bool open_link(const std::string& link) {
    const Screen* before = &app_.top();
    app_.open_link(link);
    return &app_.top() != before;
  }

  bool is_link_open() const { return app_.is_link_open(); }
  int depth() const { return app_.depth(); }
  void go_up() { app_.go_up(); }
  std::string place() const { return app_.place(); }
  void return_to(const std::string& place) { app_.return_to(place); }

  void receive(const std::string& name, const std::string& bytes) { app_.receive({name, bytes}); }
  void notify_not_stored() { app_.notify(app_.texts()("notice.not_stored")); }
  std::string view() { return app_.view().value_or("null"); }

  val verify(const std::string& text) {
    return attempt([&] {
      const std::unique_ptr<Run> run = open_replay(starters(), text, "replay");
      run->finish_playback();
      if (const auto mismatch = run->mismatch()) throw InputError(english_only(*mismatch)).inside("replay");
      if (run->leans_on_snapshots())
        throw InputError(english_only(std::string(other_rules))).inside("replay");
      return run->view();
    });
  }

 private:
  Browser browser_;
  BrowserHttp http_;
  shell::App app_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(quarters) {
  emscripten::class_<Page>("Page")
      .constructor<val, int>()
      .function("resize", &Page::resize)
      .function("redraw", &Page::redraw)
      .function("idle", &Page::idle)
      .function("rests", &Page::rests)
      .function("keepInTouch", &Page::keep_in_touch)
      .function("isInCompany", &Page::is_in_company)
      .function("input", &Page::input)
      .function("frame", &Page::frame)
      .function("open", &Page::open)
      .function("openLink", &Page::open_link)
      .function("isLinkOpen", &Page::is_link_open)
      .function("depth", &Page::depth)
      .function("goUp", &Page::go_up)
      .function("place", &Page::place)
      .function("returnTo", &Page::return_to)
      .function("receive", &Page::receive)
      .function("notifyNotStored", &Page::notify_not_stored)
      .function("view", &Page::view)
      .function("verify", &Page::verify);
}

}  // namespace quarters::web
