#include "shell/app.hpp"

#include "core/error.hpp"
#include "runner/clock.hpp"
#include "shell/menu_screen.hpp"
#include "shell/play_screen.hpp"

namespace quarters::shell {
namespace {

// Screens are laid out for anything from a phone to 1280 x 720 units. Beyond either end the units scale.
double units_scale(Vec2 size) {
  const double longer = std::max(size.x, size.y);
  const double shorter = std::min(size.x, size.y);
  return std::max(std::min(longer / 1280, shorter / 720), std::min({1.0, longer / 720, shorter / 390}));
}

}  // namespace

App::App(host::Host host, Options options)
    : host_(host),
      options_(std::move(options)),
      settings_(Settings::load(host.storage)),
      sounds_(host.speaker),
      scores_(host.storage),
      canvas_(host.glyphs),
      seeds_(options_.entropy) {
  const ui::Language system = host.window.language().starts_with("zh") ? ui::Language::zh : ui::Language::en;
  texts_.set_language(options_.language.value_or(settings_.language.value_or(system)));
  sounds_.set_volume(settings_.muted ? 0 : 1);
  screens_.push_back(std::make_unique<MenuScreen>(*this));
  fit_top();
}

App::~App() {
  // A game that is being left reports to the members above, in the order of play.
  closed_.clear();
  screens_.clear();
}

void App::resize(int width, int height, double pixel_ratio) {
  pixels_ = {std::max(width, 1), std::max(height, 1)};
  pixel_ratio_ = pixel_ratio;
  fit_top();
}

void App::fit_top() {
  const Vec2 pixels = corner_of(pixels_);
  const Vec2 least = top().least_size();
  pixels_per_unit_ = pixel_ratio_ * units_scale(pixels / pixel_ratio_);
  if (least != Vec2{})
    pixels_per_unit_ = std::min({pixels_per_unit_, pixels.x / least.x, pixels.y / least.y});
  area_ = Rect::between({}, pixels / pixels_per_unit_);
  top().resize(area_);
  widgets_are_stale_ = true;
  changed_ = true;
}

void App::catch_up(double now) {
  const double seconds = std::clamp(now - time_.value_or(now), 0.0, TickClock::longest_gap);
  time_ = std::max(now, time_.value_or(now));
  changed_ = !idle();
  notice_seconds_ = std::max(notice_seconds_ - seconds, 0.0);
  top().animate(seconds);
}

bool App::idle() const { return !changed_ && notice_seconds_ == 0 && !top().moving(); }

void App::input(ui::Input input, double now) {
  // The game runs up to the moment of the press, so that its timing does not depend on the frame rate.
  catch_up(now);
  changed_ = true;
  // Widgets are those of the last drawing. If something has happened since, they may be for what is gone.
  const bool acts = input.is_press() || input.kind == ui::Input::Kind::pointer_up;
  if (acts && std::exchange(widgets_are_stale_, true)) {
    canvas_.start_over(pixels_.x, pixels_.y, pixels_per_unit_);
    top().draw(canvas_);
  }
  input.at = input.at / pixels_per_unit_;
  if (!shortcut(input)) top().input(input);
  closed_.clear();
}

bool App::shortcut(const ui::Input& input) {
  if (input.kind != ui::Input::Kind::key_down) return false;
  if (input.key == ui::Key::f11 || (input.key == ui::Key::enter && input.alt)) {
    host_.window.toggle_full_screen();
  } else if (input.key == ui::Key::f8) {
    toggle_sound();
  } else {
    return false;
  }
  return true;
}

const gfx::DrawList* App::frame(double now) {
  catch_up(now);
  closed_.clear();
  if (!std::exchange(changed_, false)) return nullptr;
  canvas_.begin(pixels_.x, pixels_.y, pixels_per_unit_);
  top().draw(canvas_);
  widgets_are_stale_ = false;
  draw_notice();
  const ui::Surface* widgets = top().widgets();
  host_.window.set_cursor(widgets && widgets->pointing() ? host::Cursor::hand : top().cursor());
  return &canvas_.list();
}

void App::push(std::unique_ptr<Screen> screen) {
  top().input({.kind = ui::Input::Kind::focus_lost});
  screens_.push_back(std::move(screen));
  fit_top();
  top().appear();
  first_view_ = true;
}

void App::pop() {
  if (screens_.size() == 1) return;
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
  fit_top();
  top().appear();
}

void App::play(std::string_view text, std::string_view source) {
  push(PlayScreen::open(*this, text, source));
}

void App::open(std::string_view text, std::string_view source) {
  auto screen = PlayScreen::open(*this, text, source);
  if (top().run()) pop();
  push(std::move(screen));
}

void App::try_out(std::string_view setup, std::string_view source) {
  push(PlayScreen::trial(*this, setup, source));
}

void App::receive(const host::File& file) try {
  changed_ = true;
  if (!top().receive(file)) open(file.bytes, file.name);
} catch (const InputError& error) {
  notify(texts_("notice.cannot_open", error.what()));
}

std::optional<std::string> App::view() {
  const Run* run = top().run();
  if (!run) return std::nullopt;
  return run->view({.first = std::exchange(first_view_, false)});
}

Seeding App::fresh_seeding() { return {.fallback = seeds_.below(1'000'000'000), .forced = options_.seed}; }

void App::record(const Run& run) {
  // A try that never began does not replace the one before it.
  if (!options_.record || (has_recorded_ && run.result().status == Status::ready)) return;
  has_recorded_ = true;
  try {
    options_.record(run.replay());
  } catch (const InputError& error) {
    notify(error.what());
  }
}

void App::share(std::string json, std::string name) { host_.desk.export_file(name + ".json", json); }

void App::notify(std::string message) {
  notice_ = std::move(message);
  notice_seconds_ = 4 + static_cast<double>(notice_.size()) / 25;
  changed_ = true;
}

void App::draw_notice() {
  if (notice_seconds_ == 0) return;
  constexpr double size = 15;
  const double width = std::min(canvas_.text_width(notice_, size) + 1, std::min(area_.width - 60, 640.0));
  const std::vector<std::string> lines = canvas_.typeface().wrap(notice_, width / size);
  const double step = size * ui::line_height;
  const double height = step * static_cast<double>(lines.size());
  const Rect text{area_.centre().x - width / 2, area_.bottom() - height - 62, width, height};

  const auto scope = canvas_.scope();
  canvas_.fade(notice_seconds_ / 0.3);
  ui::draw_panel(canvas_, text.grown(14), 12);
  canvas_.round_frame(text.grown(14), 12, {1.5, ui::gold});
  for (std::size_t i = 0; i < lines.size(); ++i) {
    canvas_.text(lines[i], {text.x, text.y + step * (static_cast<double>(i) + 0.5)},
                 {.size = size, .color = ui::ink});
  }
}

ui::Widget App::settings_row() {
  const auto small = [&](std::string id, std::string_view text, ui::Action action) {
    return ui::button(std::move(id), texts_(text), std::move(action)).text_size(14).padding(11, 2).grow();
  };
  return ui::row({small("sound", settings_.muted ? "menu.sound_off" : "menu.sound_on",
                        [this] { toggle_sound(); }),
                  small("language", "menu.other_language", [this] { toggle_language(); }),
                  small("full_screen", "menu.full_screen", [this] { host_.window.toggle_full_screen(); })})
      .gap(8);
}

void App::toggle_sound() {
  settings_.muted = !settings_.muted;
  sounds_.set_volume(settings_.muted ? 0 : 1);
  save_settings();
}

void App::toggle_language() {
  settings_.language = texts_.language() == ui::Language::en ? ui::Language::zh : ui::Language::en;
  texts_.set_language(*settings_.language);
  save_settings();
}

void App::save_settings() {
  if (!settings_.save(host_.storage)) notify(texts_("notice.not_stored"));
}

}  // namespace quarters::shell
