#include "platform/desktop/window.hpp"

#include <map>

#include "core/error.hpp"
#include "core/timing.hpp"
#include "platform/desktop/events.hpp"
#include "platform/desktop/file_dialog.hpp"
#include "platform/desktop/files.hpp"
#include "platform/desktop/interruptions.hpp"
#include "platform/desktop/pads.hpp"
#include "platform/desktop/painter.hpp"
#include "platform/desktop/screensaver.hpp"
#include "platform/desktop/speaker.hpp"
#include "platform/desktop/system_glyphs.hpp"
#include "runner/backup.hpp"

namespace quarters::desktop {
namespace {

struct Video {
  Video() {
    // A click that brings the window forward is also a click.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // Left to itself, SDL would play on in a window that nobody can see.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,wayland,kmsdrm", SDL_HINT_DEFAULT);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
      throw InputError(english_only(format(
          "cannot open a window: {}. Without a display, use bot, drive, verify or shot", SDL_GetError())));
    }
    close_window_on_hangup();
    // While text input is on, an input method would take the game's keys.
    SDL_StopTextInput();
  }
  ~Video() { SDL_Quit(); }
};

Sdl<SDL_Window> make_window() {
  SDL_Rect screen{0, 0, 1280, 720};
  SDL_GetDisplayUsableBounds(0, &screen);
  // On a dense screen that does not say so, the window grows and the units with it.
  const double scale = std::max(1.0, std::min(screen.w / 1920.0, screen.h / 1080.0));
  return made(SDL_CreateWindow("Quarters", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               std::min(round_to_int(1280 * scale), screen.w),
                               std::min(round_to_int(720 * scale), screen.h),
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
              "a window");
}

class Desktop final : public host::Window, public host::Desk, public host::TextEntry {
 public:
  explicit Desktop(const shell::Options& options)
      : window_(make_window()),
        renderer_(made(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), "a renderer")),
        painter_(*renderer_),
        app_({storage_, speaker_, glyphs_, *this, *this, *this}, options) {
    SDL_SetWindowMinimumSize(window_.get(), 320, 320);
    follow_size();
  }

  shell::App& app() { return app_; }

  void run() {
    SDL_ShowWindow(window_.get());
    present();
    // These can take a while to start, so the picture comes first.
    speaker_.open();
    Pads::start();

    while (!has_quit_) {
      const double began = seconds_now();
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
      attempt([&] { dialog_.poll(); });
      if (std::exchange(wants_paste_, false)) receive_clipboard();
      present();
      follow_with_screensaver(app_.top());
      if (has_quit_) break;
      if (app_.idle()) {
        wait_for_input();
      } else if (seconds_now() - began < shortest_frame) {
        SDL_Delay(static_cast<Uint32>(1000 * (shortest_frame - (seconds_now() - began)) + 1));
      }
    }
  }

  void toggle_full_screen() override {
    const bool is_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
  }

  bool is_touch_screen() const override { return events_.is_touched(); }

  void set_cursor(host::Cursor cursor) override {
    if (std::exchange(cursor_, cursor) == cursor) return;
    SDL_ShowCursor(cursor == host::Cursor::hidden ? SDL_DISABLE : SDL_ENABLE);
    const SDL_SystemCursor shape = cursor == host::Cursor::hand        ? SDL_SYSTEM_CURSOR_HAND
                                   : cursor == host::Cursor::crosshair ? SDL_SYSTEM_CURSOR_CROSSHAIR
                                                                       : SDL_SYSTEM_CURSOR_ARROW;
    if (!cursors_[shape]) cursors_[shape].reset(SDL_CreateSystemCursor(shape));
    SDL_SetCursor(cursors_[shape].get());
  }

  bool can_quit() const override { return true; }
  void quit() override { has_quit_ = true; }

  std::string language() const override {
    const Sdl<SDL_Locale> locales(SDL_GetPreferredLocales());
    return locales && locales->language ? locales->language : "";
  }

  void choose_file(std::string_view endings) override {
    attempt([&] { dialog_.choose(endings, [this](const std::string& path) { receive(path); }); });
  }

  void export_file(const std::string& name, const std::string& bytes) override {
    const auto save = [this, bytes](const std::string& path) {
      // A backup may hold keys.
      write_file(path, bytes, is_backup(bytes) ? Readers::owner : Readers::usual);
      app_.notify(app_.texts()("editor.saved_to", path));
    };
    attempt([&] { dialog_.choose_new(name, save); });
  }

  std::optional<std::string> read_back(const std::string& path) override try {
    // A pipe would wait for a writer.
    std::error_code not_there;
    if (!std::filesystem::is_regular_file(path, not_there)) return std::nullopt;
    return read_file(path);
  } catch (const InputError&) {
    return std::nullopt;
  }

  void write_back(const std::string& path, const std::string& bytes) override { write_file(path, bytes); }
  void copy(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
  void paste() override { wants_paste_ = true; }
  std::string address() const override { return ""; }

  void begin_typing(const std::string& /*text*/, const Rect& field, double /*pixels_per_em*/) override {
    const PixelBox box = PixelBox::covering(field.scaled(1 / pixel_ratio_));
    const SDL_Rect for_input_method{box.x, box.y, box.width, box.height};
    SDL_StartTextInput();
    SDL_SetTextInputRect(&for_input_method);
  }

  void end_typing() override { SDL_StopTextInput(); }

 private:
  void wait_for_input() {
    if (app_.rests()) speaker_.rest();
    // With a pad plugged in, SDL would wait by looking at it a thousand times a second.
    if (app_.rests() && !app_.is_in_company() && SDL_NumJoysticks() > 0) return SDL_Delay(50);
    SDL_WaitEventTimeout(nullptr, app_.is_in_company() ? 5
                                  : dialog_.is_open()  ? 50
                                  : app_.rests()       ? -1
                                                       : 200);
  }

  void receive_clipboard() { app_.receive({"clipboard", Sdl<char>(SDL_GetClipboardText()).get()}); }

  // Holds the loop back where the driver does not wait for the screen.
  static constexpr double shortest_frame = 0.003;

  void follow_size() {
    Cell pixels;
    SDL_GetRendererOutputSize(renderer_.get(), &pixels.x, &pixels.y);
    SDL_GetWindowSize(window_.get(), &size_.x, &size_.y);
    pixel_ratio_ = size_.x > 0 ? static_cast<double>(pixels.x) / size_.x : 1;
    app_.resize(pixels.x, pixels.y, pixel_ratio_);
  }

  void present() {
    const gfx::DrawList* frame = app_.frame(seconds_now());
    if (!frame) return;
    painter_.paint(*frame);
    SDL_RenderPresent(renderer_.get());
  }

  // `work` may fail for the user's reasons.
  template <class Work>
  void attempt(Work work) try {
    work();
  } catch (const InputError& error) {
    app_.show_error(error.phrase());
  }

  void receive(const std::string& path) { app_.receive({path, read_file(path), path}); }

  void handle(const SDL_Event& event) {
    if (const auto input = events_.read(event, corner_of(size_), pixel_ratio_))
      return app_.input(*input, seconds_now());
    for (const ui::Input& input : pads_.read(event)) app_.input(input, seconds_now());
    switch (event.type) {
      case SDL_QUIT: return quit();
      case SDL_DROPFILE: return attempt([&] { receive(Sdl<char>(event.drop.file).get()); });
      case SDL_RENDER_DEVICE_RESET: painter_.forget_textures(); return app_.redraw();
      case SDL_WINDOWEVENT:
        return event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED ? follow_size() : app_.redraw();
      default: return;
    }
  }

  Video video_;
  Sdl<SDL_Window> window_;
  Sdl<SDL_Renderer> renderer_;
  Painter painter_;
  std::map<SDL_SystemCursor, Sdl<SDL_Cursor>> cursors_;
  FileStorage storage_;
  Speaker speaker_;
  SystemGlyphs glyphs_;
  EventReader events_;
  Pads pads_;
  FileDialog dialog_;
  host::Cursor cursor_ = host::Cursor::arrow;
  // The size is in SDL's coordinates.
  Cell size_;
  double pixel_ratio_ = 1;
  bool has_quit_ = false;
  bool wants_paste_ = false;
  shell::App app_;
};

}  // namespace

void run_window(const shell::Options& options, const std::function<void(shell::App&)>& begin) {
  Desktop desktop(options);
  desktop.app().keep_in_touch(seconds_now());
  begin(desktop.app());
  desktop.run();
}

}  // namespace quarters::desktop
