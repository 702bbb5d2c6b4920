#pragma once

#include <functional>
#include <memory>

#include "cabinet/cabinet.hpp"
#include "core/random.hpp"
#include "host/http.hpp"
#include "host/network.hpp"
#include "runner/calendar.hpp"
#include "shell/company.hpp"
#include "shell/narrator.hpp"
#include "shell/notice.hpp"
#include "shell/place.hpp"
#include "shell/settings/settings.hpp"
#include "ui/gestures.hpp"

namespace quarters::boards {
class Access;
}  // namespace quarters::boards

namespace quarters::shell {

struct Options {
  // Overrides the stored language, for this time only.
  std::optional<ui::Language> language;
  // Overrides the stored theme, for this time only.
  std::string theme;
  // Overrides the seed of every setup that is played.
  std::optional<std::int64_t> seed;
  // Fresh seeds are drawn from this.
  std::int64_t entropy = 1;
  // Gets the replay of each run when it is paused, ends or is left.
  std::function<void(const std::string& replay)> record;
  // Gets each run that is about to be played, and may seat others in it.
  std::function<void(Run&)> before_play;
  // It must outlive the app. Without one there are no rooms.
  host::Network* network = nullptr;
  // It must outlive the app too. Without it there are no boards, gallery or short links.
  host::Http* http = nullptr;
  // Seconds since 1970.
  std::function<std::int64_t()> clock = seconds_since_1970;
  // Multiplies the time for which long work may hold up a frame.
  int patience = 1;
  // Gets the texts of each drawing.
  std::vector<gfx::DrawnText>* text_log = nullptr;
};

// The whole program as a platform sees it: input and time go in, and draw lists come out.
// Times are in seconds, from any start.
class App final : public AppServices {
 public:
  App(host::Host host, Options options);
  ~App() override;

  void resize(int width, int height, double pixel_ratio);
  void input(ui::Input input, double now);
  // Null while the last frame still holds.
  const gfx::DrawList* frame(double now);
  // The platform has lost the last frame.
  void redraw() { changed_ = true; }
  // Whether nothing will change before the next input.
  bool idle() const;
  // An idle app still needs a few frames a second while its music fades. Once it rests it needs none, and
  // the speaker may be shut off until it is next used.
  bool rests() const { return idle() && seconds_until_rest() <= 0; }
  // While this is true, call `keep_in_touch` often, even when idle or hidden.
  bool is_in_company() const { return !company_.expired(); }
  void keep_in_touch(double now);

  // Opens something from outside in place of any game on screen. If it is bad, that game goes on.
  void open(std::string_view text, std::string_view source);
  // A file that was dropped or chosen, or a link. An error goes on screen.
  void receive(const host::File& file);
  // For a browser's history: how many screens lie above the menu, and closing the top one or its dialog.
  int depth() const { return static_cast<int>(screens_.size()) - 1; }
  void go_up();
  // Says which screens are open, with any setup or replay on them; call it after a loss of focus, which
  // stores a game in progress. `return_to` opens them again, as far as it can, after a reload. It takes any
  // text.
  std::string place() const;
  void return_to(std::string_view place);
  // Opens the link in the page's address, as `receive` would. It is open until its screen is left.
  void open_link(std::string_view link);
  bool is_link_open() const;

  Screen& top() const { return *screens_.back(); }
  double pixels_per_unit() const { return pixels_per_unit_; }
  // The message on screen, or nothing.
  const std::string& notice() const { return notice_.message(); }
  // The view of the game on screen, as JSON.
  std::optional<std::string> view();

  const host::Host& host() override { return host_; }
  const ui::Texts& texts() override { return texts_; }
  audio::Jukebox& sounds() override { return sounds_; }
  Scores& scores() override { return scores_; }
  const std::string& theme() override { return options_.theme; }
  Seeding fresh_seeding() override;
  ui::Input meant_in(const Run& run, const ui::Input& pressed) override;
  void push(std::unique_ptr<Screen> screen) override;
  void pop() override;
  void play(std::string_view text, std::string_view source) override;
  void play_together(std::string_view setup, std::string_view source) override;
  void take_over(std::string_view replay, Mark at) override;
  void try_out(std::string_view setup, std::string_view source, std::shared_ptr<Trial> trial) override;
  void share(std::string json, std::string name) override;
  bool has_server() override;
  void show_board(std::string_view setup) override;
  void show_bin() override;
  void notify(std::string message) override;

  // Throws an InputError if there is none.
  host::Network& network() const;
  bool can_host() const { return options_.network && options_.network->can_host(); }
  boards::Access& access() const { return *access_; }
  // Null on the desktop.
  host::Peering* peering() const { return options_.network ? options_.network->peering() : nullptr; }
  // Whether the page came from a server, and not from a static host or a file.
  bool is_served() const { return options_.http && !options_.http->own_server().empty(); }
  // The time of the latest input or frame.
  double seconds() const { return touch_time_; }
  // For as long as it lasts. The screen of any earlier company is closed, with all above it.
  void keep_company(const std::shared_ptr<Company>& company, const Screen& its_screen);
  bool is_closing() const { return is_closing_; }
  void close_above(const Screen& screen);
  void close_from(const Screen& screen);

  void open_entry(const Cabinet& game, const MenuEntry& entry);
  // Closes the top screen, and shows what `next` then makes in its place.
  void replace_top(const std::function<std::unique_ptr<Screen>()>& next);
  // Closes any game that is open, with all above it, and shows the screen.
  void replace_game(std::unique_ptr<Screen> screen);
  // Does something that may fail for the user's reasons. The error goes on screen, as the value in that row
  // of the text table.
  void attempt(const std::function<void()>& work, std::string_view failure = "notice.cannot_open");
  // Tells the player if something could not be stored.
  void expect_stored(bool is_stored);
  void record(const Run& run);
  void before_play(Run& run) const {
    if (options_.before_play) options_.before_play(run);
  }
  std::int64_t now() const override { return options_.clock(); }
  std::function<bool()> time_limit(int milliseconds) const override;

  const Settings& settings() const { return settings_; }
  const KeyMap& keys_of(const std::string& game) { return settings_.keys[game]; }
  void change_settings(const std::function<void(Settings&)>& change);
  // After the store has changed under it.
  void reload_settings();
  void toggle_sound();
  void toggle_language();

 private:
  void fit_top();
  void follow_screens();
  void follow_keys();
  double seconds_until_rest() const;
  void catch_up(double now);
  void deliver(ui::Input input);
  bool shortcut(const ui::Input& input);
  void follow_settings();
  void follow_music();
  void restore(const host::File& backup);
  // If the text holds a short link, it fetches what that stands for, and hands that to `then`.
  bool follow_short_link(std::string_view text, std::function<void(const std::string&)> then);
  bool open_in_editor(const host::File& file);
  // The game of the run nearest the top. It is empty if no screen has one.
  std::string topmost_game() const;
  const Screen* topmost_with_a_run() const;

  host::Host host_;
  Options options_;
  Settings settings_;
  ui::Texts texts_;
  audio::Jukebox sounds_;
  Scores scores_;
  gfx::Canvas canvas_;
  Random seeds_;
  Narrator narrator_;
  std::unique_ptr<boards::Access> access_;

  Cell pixels_{1280, 720};
  double pixel_ratio_ = 1;
  ui::Gestures gestures_;
  // The depth of the screen that the address's link opened, or 0.
  int link_depth_ = 0;
  double pixels_per_unit_ = 1;
  Rect area_{0, 0, 1280, 720};
  std::optional<double> time_;
  // Since the last input, or since anything moved that was not for show.
  double quiet_seconds_ = 0;
  bool changed_ = true;
  bool widgets_are_stale_ = true;
  Notice notice_;
  // The game whose rebound keys the texts show.
  std::string keyed_game_;
  bool settings_are_stored_ = true;
  bool is_away_ = false;
  bool has_recorded_ = false;
  bool first_view_ = true;
  bool is_closing_ = false;
  std::weak_ptr<Company> company_;
  const Screen* company_screen_ = nullptr;
  double touch_time_ = 0;

  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
  // The menu entry that led to each screen that a game has made.
  std::map<const Screen*, Place> entries_;
};

}  // namespace quarters::shell
