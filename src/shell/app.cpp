#include "shell/app.hpp"

#include "audio/music.hpp"
#include "boards/protocol/contest.hpp"
#include "boards/screens/screens.hpp"
#include "boards/screens/server_panel.hpp"
#include "core/error.hpp"
#include "core/error_rows.hpp"
#include "core/file_kind.hpp"
#include "core/timing.hpp"
#include "runner/backup.hpp"
#include "runner/clock.hpp"
#include "shell/data/bin_screen.hpp"
#include "shell/games.hpp"
#include "shell/menu/menu_screen.hpp"
#include "shell/play/play_screen.hpp"
#include "shell/replays/share_screen.hpp"
#include "shell/routes/opening.hpp"
#include "shell/routes/server_access.hpp"
#include "shell/together/direct/screens.hpp"
#include "shell/together/screens.hpp"

namespace quarters::shell {
namespace {

// Screens are laid out for anything from a phone to 1280 x 720 units. Beyond either end the units scale.
double units_scale(Vec2 size, int percent) {
  const double longer = std::max(size.x, size.y);
  const double shorter = std::min(size.x, size.y);
  const double usual =
      std::max(std::min(longer / 1280, shorter / 720), std::min({1.0, longer / 720, shorter / 390}));
  // No screen can do with less than 640 x 350.
  return std::min({usual * percent / 100, longer / 640, shorter / 350});
}

}  // namespace

App::App(host::Host host, Options options)
    : host_(host),
      options_(std::move(options)),
      settings_(Settings::load(host.storage)),
      sounds_(host.speaker),
      scores_(host.storage),
      canvas_(host.glyphs),
      seeds_(options_.entropy),
      narrator_(host.window),
      access_(server_access(*this, options_.http)) {
  canvas_.log_texts(options_.text_log);
  texts_.set_touch(host.window.is_touch_screen());
  screens_.push_back(std::make_unique<MenuScreen>(*this));
  follow_settings();
}

App::~App() {
  is_closing_ = true;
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
  pixels_per_unit_ = pixel_ratio_ * units_scale(pixels / pixel_ratio_, settings_.scale);
  if (least != Vec2{})
    pixels_per_unit_ = std::min({pixels_per_unit_, pixels.x / least.x, pixels.y / least.y});
  area_ = Rect::between({}, pixels / pixels_per_unit_);
  top().resize(area_);
  widgets_are_stale_ = true;
  changed_ = true;
}

void App::follow_screens() {
  quiet_seconds_ = 0;
  if (topmost_game() != keyed_game_) follow_keys();
  fit_top();
  top().appear();
}

void App::follow_keys() {
  keyed_game_ = topmost_game();
  texts_.set_stand_ins(keyed_game_.empty() ? ui::Texts::Table() : keys_of(keyed_game_).caps(texts_));
}

ui::Input App::meant_in(const Run& run, const ui::Input& pressed) {
  return keys_of(std::string(run.info().name)).translated(pressed);
}

const Screen* App::topmost_with_a_run() const {
  const auto screen =
      std::find_if(screens_.rbegin(), screens_.rend(), [](const auto& each) { return each->run(); });
  return screen == screens_.rend() ? nullptr : screen->get();
}

std::string App::topmost_game() const {
  const Screen* screen = topmost_with_a_run();
  return screen ? std::string(screen->run()->info().name) : "";
}

void App::catch_up(double now) {
  const double seconds = std::clamp(now - time_.value_or(now), 0.0, TickClock::longest_gap);
  const bool is_busy = top().moving() && !top().waits();
  quiet_seconds_ = is_busy ? 0 : quiet_seconds_ + std::max(now - time_.value_or(now), 0.0);
  time_ = std::max(now, time_.value_or(now));
  keep_in_touch(now);
  changed_ = !idle();
  notice_.animate(seconds);
  top().animate(seconds);
}

void App::keep_in_touch(double now) {
  touch_time_ = std::max(touch_time_, now);
  access_->poll();
  if (const std::shared_ptr<Company> company = company_.lock()) company->keep_in_touch(touch_time_);
}

host::Network& App::network() const {
  if (!options_.network) throw InputError(errors::room_no_network());
  return *options_.network;
}

void App::keep_company(const std::shared_ptr<Company>& company, const Screen& its_screen) {
  if (is_in_company()) close_from(*company_screen_);
  company_ = company;
  company_screen_ = &its_screen;
}

void App::close_above(const Screen& screen) {
  const auto is_it = [&](const auto& each) { return each.get() == &screen; };
  if (std::none_of(screens_.begin(), screens_.end(), is_it)) return;
  while (&top() != &screen) {
    top().input({.kind = ui::Input::Kind::focus_lost});
    pop();
  }
}

void App::close_from(const Screen& screen) {
  close_above(screen);
  if (&top() == &screen) pop();
}

double App::seconds_until_rest() const { return (top().moving() ? 30 : 5) - quiet_seconds_; }

bool App::idle() const {
  return !changed_ && notice().empty() && (!top().moving() || (top().waits() && seconds_until_rest() <= 0));
}

void App::input(ui::Input input, double now) {
  // The game runs up to the moment of the press, so that its timing does not depend on the frame rate.
  catch_up(now);
  changed_ = true;
  quiet_seconds_ = 0;
  if (input.kind == ui::Input::Kind::focus_lost) gestures_.forget();
  if (!input.is_finger()) return deliver(std::move(input));
  for (ui::Input& each : gestures_.read(input, now, pixel_ratio_, top().takes_each_finger()))
    deliver(std::move(each));
}

void App::deliver(ui::Input input) {
  // Widgets are those of the last drawing. If something has happened since, they may be for what is gone.
  const bool acts = input.is_press() || input.kind == ui::Input::Kind::pointer_up;
  if (acts && std::exchange(widgets_are_stale_, true)) {
    canvas_.start_over(pixels_.x, pixels_.y, pixels_per_unit_);
    top().draw(canvas_);
  }
  input.at = input.at / pixels_per_unit_;
  if (!shortcut(input)) attempt([&] { top().input(input); });
  closed_.clear();
  if (input.is_press()) is_away_ = false;
  // The wording changes only after a press, since it may move what is being pressed. A phone's keyboard has
  // keys too.
  if (input.kind == ui::Input::Kind::pointer_up || (input.is_key() && input.key != ui::Key::enter))
    texts_.set_touch(input.touch);
  if (input.kind != ui::Input::Kind::focus_lost) return;
  // A hidden page gets no more frames.
  is_away_ = true;
  follow_music();
}

void App::follow_music() {
  const double fade = saturate(seconds_until_rest() / 2);
  // The music must not swell for each request that a panel waits for.
  const bool is_lively = top().moving() && !dynamic_cast<const boards::ServerPanel*>(&top());
  const double share = fade * (settings_.muted || is_away_ ? 0 : is_lively ? 1 : 0.5);
  const Screen* screen = topmost_with_a_run();
  const std::string tune = screen ? screen->tune() : "";
  audio::play_music(host_.speaker, tune.empty() ? topmost_game() : tune, share * settings_.music / 100);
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
  follow_music();
  if (!std::exchange(changed_, false)) return nullptr;
  canvas_.begin(pixels_.x, pixels_.y, pixels_per_unit_);
  top().draw(canvas_);
  widgets_are_stale_ = false;
  notice_.draw(canvas_, area_);
  const ui::Surface* widgets = top().widgets();
  narrator_.follow(top(), notice(), texts_.language(), pixels_per_unit_);
  host_.window.set_cursor(widgets && widgets->pointing() ? host::Cursor::hand : top().cursor());
  return &canvas_.list();
}

void App::push(std::unique_ptr<Screen> screen) {
  top().input({.kind = ui::Input::Kind::focus_lost});
  entries_.erase(screen.get());
  screens_.push_back(std::move(screen));
  follow_screens();
  first_view_ = true;
}

void App::pop() {
  if (screens_.size() == 1) return;
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
  if (depth() < link_depth_) link_depth_ = 0;
  follow_screens();
}

void App::go_up() {
  changed_ = true;
  top().input({.kind = ui::Input::Kind::focus_lost});
  if (!top().close_dialog()) pop();
  closed_.clear();
}

void App::open_entry(const Cabinet& game, const MenuEntry& entry) {
  push(entry.open(*this));
  entries_[&top()] = {.kind = Place::Kind::entry, .game = game.name(), .name = std::string(entry.label)};
}

std::string App::place() const {
  std::vector<Place> places;
  for (const std::unique_ptr<Screen>& screen : std::span(screens_).subspan(1)) {
    const auto* own = dynamic_cast<const Revisitable*>(screen.get());
    const auto entry = entries_.find(screen.get());
    places.push_back(own ? own->place() : entry == entries_.end() ? Place{} : entry->second);
    if (const auto* marked = dynamic_cast<const boards::Bookmarked*>(screen.get())) {
      const auto [is_gallery, game, board, item] = marked->bookmark();
      places.back() = {is_gallery ? Place::Kind::gallery : Place::Kind::boards, game, board, item};
    }
    places.back().is_linked = std::ssize(places) == link_depth_;
  }
  return text_of_places(std::move(places));
}

void App::return_to(std::string_view place) try {
  for (const Place& each : places_in(place)) {
    revisit(*this, each);
    if (each.is_linked) link_depth_ = depth();
  }
  closed_.clear();
} catch (const InputError&) {
  // The text may be from another release. The screens that did open are as near as one can get.
  return;
}

void App::open_link(std::string_view link) {
  attempt([&] {
    open(link, "link");
    link_depth_ = depth();
  });
}

bool App::is_link_open() const { return link_depth_ > 0; }

// While a room's next game is being chosen, a board would lead out of the room.
bool App::has_server() { return !is_in_company() && !access_->server().empty(); }

void App::show_board(std::string_view setup) {
  push(boards::board_screen_for(*access_, *open_run(starters(), setup, "setup").run));
}

bool App::follow_short_link(std::string_view text, std::function<void(const std::string&)> then) {
  // A link in the page's own address has only its fragment.
  const std::string address = text.starts_with("#s=") ? host_.desk.address() : "";
  const std::optional<boards::ShortLink> link =
      boards::ShortLink::in(address + std::string(text.substr(0, 10'000)));
  if (!link) return false;
  push(boards::fetching_screen(*access_, *link, [this, then = std::move(then)](const std::string& fetched) {
    const bool is_linked = link_depth_ == depth();
    pop();
    attempt([&] {
      then(fetched);
      if (is_linked) link_depth_ = depth();
      // It may be of the gallery, and have a board.
      if (const auto contest = top().run() ? boards::contest_of(*top().run()) : std::nullopt)
        access_->note_board(contest->board);
    });
  }));
  return true;
}

void App::show_bin() { push(bin_screen(*this)); }

void App::replace_top(const std::function<std::unique_ptr<Screen>()>& next) {
  const int link_depth = link_depth_;
  pop();
  push(next());
  link_depth_ = link_depth;
}

void App::replace_game(std::unique_ptr<Screen> screen) {
  const auto game =
      std::find_if(screens_.begin(), screens_.end(), [](const auto& each) { return each->run(); });
  std::move(game, screens_.end(), std::back_inserter(closed_));
  screens_.erase(game, screens_.end());
  if (depth() < link_depth_) link_depth_ = 0;
  push(std::move(screen));
}

void App::play(std::string_view text, std::string_view source) {
  const std::shared_ptr<Company> company = company_.lock();
  if (!company || !company->takes_setup(text, source)) push(screen_for(*this, text, source));
}

void App::play_together(std::string_view setup, std::string_view source) {
  const std::shared_ptr<Company> company = company_.lock();
  if (!company || !company->takes_setup(setup, source))
    push(entrance_screen(*this, cabinet_of(*open_run(starters(), setup, source).run), std::string(setup)));
}

void App::open(std::string_view text, std::string_view source) {
  if (const auto signals = rooms::Signals::in(text);
      !signals.empty() && kind_of_file(text) != FileKind::json) {
    if (const auto company = company_.lock(); company && company->takes_signals(signals)) return;
    return open_signals(*this, signals);
  }
  if (follow_short_link(text, [this](const std::string& fetched) { open(fetched, "link"); })) return;
  // A link in the page's own address has only its fragment.
  const std::string whole = text.starts_with("#room=") ? host_.desk.address() + std::string(text) : "";
  const std::optional<rooms::RoomLink> room =
      rooms::RoomLink::in(whole.empty() ? text.substr(0, 10'000) : whole);
  const bool is_room = room && kind_of_file(text) != FileKind::json;
  // Coming in again would give up the seat.
  if (const auto company = company_.lock(); is_room && company && company->link() == room->text()) return;
  replace_game(is_room ? lobby_at(*this, {*room}) : screen_for(*this, text, source));
}

void App::take_over(std::string_view replay, Mark at) { push(screen_to_take_over(*this, replay, at)); }

void App::try_out(std::string_view setup, std::string_view source, std::shared_ptr<Trial> trial) {
  if (const std::shared_ptr<Company> company = company_.lock();
      company && company->takes_setup(setup, source))
    return;
  Match match{.setup = std::string(setup), .source = std::string(source), .is_trial = true};
  push(trial ? std::make_unique<PlayScreen>(*this, std::move(match), std::move(trial))
             : PlayScreen::begin(*this, std::move(match)));
}

void App::attempt(const std::function<void()>& work, std::string_view failure) {
  try {
    work();
  } catch (const InputError& error) {
    notify(texts_(failure, texts_(error.phrase())));
  }
}

void App::receive(const host::File& file) {
  changed_ = true;
  attempt([&] {
    if (is_backup(file.bytes)) return restore(file);
    if (follow_short_link(file.bytes, [this](const std::string& fetched) { receive({"link", fetched}); }))
      return;
    if (!top().receive(file) && !open_in_editor(file)) open(file.bytes, file.name);
  });
}

bool App::open_in_editor(const host::File& file) {
  for (const Cabinet& game : cabinets()) {
    if (!game.imported || !game.imported(file)) continue;
    replace_game(game.edit(*this, &file));
    entries_[&top()] = {.kind = Place::Kind::entry, .game = game.name(), .name = "editor.entry"};
    return true;
  }
  return false;
}

void App::restore(const host::File& backup) {
  const Merged merged = restore_backup(host_.storage, backup.bytes, backup.name, now());
  reload_settings();
  top().appear();
  std::string words = texts_("notice.imported", merged.added);
  if (merged.binned > 0) words += " " + texts_("notice.import_binned", merged.binned);
  if (merged.not_stored > 0) words += " " + texts_("notice.import_not_stored", merged.not_stored);
  notify(std::move(words));
  if (auto question = boards::imported_keys_screen(*access_, merged.keys)) push(std::move(question));
}

std::optional<std::string> App::view() {
  const Run* run = top().run();
  if (!run) return std::nullopt;
  // In a room, only what one's own seat can know.
  const bool has_seat = run->is_in_room() && !run->seats_of(Source::person).empty();
  return run->view(
      {std::exchange(first_view_, false), has_seat ? std::optional(run->own_seats().front()) : std::nullopt});
}

Seeding App::fresh_seeding() { return {.fallback = seeds_.below(1'000'000'000), .forced = options_.seed}; }

std::function<bool()> App::time_limit(int milliseconds) const {
  const double end = seconds_now() + milliseconds / 1000.0 * options_.patience;
  return [end] { return seconds_now() < end; };
}

void App::record(const Run& run) {
  // A try that never began does not replace the one before it.
  if (!options_.record || (has_recorded_ && run.result().status == Status::ready)) return;
  has_recorded_ = true;
  try {
    options_.record(run.replay());
  } catch (const InputError& error) {
    show_error(error.phrase());
  }
}

void App::share(std::string json, std::string name) {
  push(share_screen(*this, std::move(json), std::move(name)));
}

void App::notify(std::string message) {
  notice_.show(std::move(message));
  changed_ = true;
}

void App::expect_stored(bool is_stored) {
  if (!is_stored) notify(texts_("notice.not_stored"));
}

void App::change_settings(const std::function<void(Settings&)>& change) {
  // Another copy of the program may have changed other settings since.
  if (settings_are_stored_) settings_ = Settings::load(host_.storage);
  change(settings_);
  settings_are_stored_ = settings_.save(host_.storage);
  follow_settings();
  if (!settings_are_stored_ && Settings::are_newer(host_.storage))
    return notify(texts_("notice.newer_settings"));
  expect_stored(settings_are_stored_);
}

void App::reload_settings() {
  settings_ = Settings::load(host_.storage);
  follow_settings();
}

void App::toggle_sound() {
  change_settings([muted = !settings_.muted](Settings& settings) { settings.muted = muted; });
}

void App::toggle_language() {
  const ui::Language other = texts_.language() == ui::Language::en ? ui::Language::zh : ui::Language::en;
  options_.language.reset();
  change_settings([&](Settings& settings) { settings.language = other; });
}

void App::follow_settings() {
  texts_.set_language(settings_.language_to_use(options_.language, host_.window.language()));
  follow_keys();
  sounds_.set_volume(settings_.muted ? 0 : settings_.effects / 100.0);
  fit_top();
}

}  // namespace quarters::shell
