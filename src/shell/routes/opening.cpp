#include "shell/routes/opening.hpp"

#include "cabinet/fair_play.hpp"
#include "core/error_rows.hpp"
#include "shell/games.hpp"
#include "shell/play/play_screen.hpp"
#include "shell/replays/library_screen.hpp"
#include "shell/replays/replay_screen.hpp"

namespace quarters::shell {
namespace {

// Most replays are through in this time, and open with no screen between.
constexpr int patience_milliseconds = 400;
constexpr int frame_milliseconds = 30;

struct Opening {
  std::unique_ptr<Run> run;
  // A replay with no intent came from outside, and is not the player's own.
  std::optional<Intent> intent;
  std::optional<Card> card;
  // What a restart plays. Without it, a restart is on the same course.
  std::optional<Match> match;
  // The ticks before its player began.
  int waited = 0;
  // Where the player takes over, if not at the end.
  std::optional<Mark> until;
  // Whose run it is, if that is known.
  std::string players_name;
  // The second playing, for `judge_moves`.
  std::unique_ptr<Run> untouched;

  bool may_play_again() const { return !intent && !until && is_played_again(*run); }

  // From 0 to 1.
  double progress() const {
    const double ticks = run->tick() + (untouched ? untouched->tick() : 0);
    return ticks / std::max(run->recorded_ticks(), 1) / (may_play_again() ? 2 : 1);
  }

  bool play_again(const std::function<bool()>& has_time) {
    if (!may_play_again() || has_ended(*run)) return true;
    if (!untouched) untouched = open_run(starters(), run->setup_text(), "setup").run;
    while (untouched->tick() < run->tick() && !untouched->over()) {
      untouched->advance();
      if (!has_time()) return false;
    }
    return true;
  }

  bool play_through(const App& app, int milliseconds) {
    const std::function<bool()> has_time = app.time_limit(milliseconds);
    if (until) return run->seek(until->tick, has_time);
    while (run->playing_back() && run->result().status == Status::ready) {
      waited = run->tick();
      run->advance();
      if (!has_time()) return false;
    }
    return run->seek(run->recorded_ticks(), has_time) && play_again(has_time);
  }
};

std::unique_ptr<Screen> screen_after(App& app, Opening opening) {
  Run& run = *opening.run;
  if (opening.until) {
    run.take_over(opening.until);
    return screen_to_go_on(app, std::move(opening.run));
  }
  if (run.mismatch()) app.notify(app.texts()("notice.not_as_recorded"));
  if (run.leans_on_snapshots()) app.notify(app.texts()("notice.other_rules"));
  if (opening.intent == Intent::race) {
    Match race = race_against(run, run.result());
    race.rivals_name = std::move(opening.players_name);
    return PlayScreen::begin(app, std::move(race));
  }
  if (opening.intent == Intent::watch || has_ended(run))
    return replay_screen(app, std::move(opening.run), opening.waited, std::move(opening.players_name));
  Match match = opening.match ? std::move(*opening.match) : rematch(run);
  if (!opening.intent)
    opening.run = judge_moves(std::move(opening.run), app.host().storage, std::move(opening.untouched));
  return std::make_unique<PlayScreen>(app, std::move(match), std::move(opening.run), opening.card);
}

// Plays a long replay through, a little in each frame.
class WaitingScreen final : public Screen {
 public:
  WaitingScreen(App& app, Opening opening)
      : app_(app), opening_(std::move(opening)), surface_(app.sounds()) {}

  void resize(const Rect& area) override { area_ = area; }

  void input(const ui::Input& input) override {
    if (!surface_.input(input) && input.cancels()) app_.pop();
  }

  void draw(gfx::Canvas& canvas) override {
    const double done = opening_.progress();
    const auto paint_bar = [done](gfx::Canvas& on, const Rect& area, ui::Attention) {
      on.round_rect(area, 5, ui::night);
      on.round_rect({area.x, area.y, std::max(area.width * done, 10.0), area.height}, 5, ui::gold);
    };
    ui::Widget page = ui::column({ui::label(app_.texts()("replay.checking"), 18).centred(),
                                  ui::picture(paint_bar).height(10),
                                  ui::button("back", app_.texts()("replay.cancel"), [this] { app_.pop(); })});
    ui::draw_hall(canvas, area_);
    surface_.show(ui::in_the_middle(ui::panel(std::move(page).gap(18).width(290))), area_, canvas);
    is_due_ = true;
  }

  void animate(double /*seconds*/) override {
    // Input animates too, and a moving pointer must not hold up the frame.
    if (!std::exchange(is_due_, false) || !opening_.play_through(app_, frame_milliseconds)) return;
    app_.attempt([&] { app_.replace_top([&] { return screen_after(app_, std::move(opening_)); }); });
  }

  bool moving() const override { return true; }
  const ui::Surface* widgets() const override { return &surface_; }
  const Run* run() const override { return opening_.run.get(); }

 private:
  App& app_;
  Opening opening_;
  ui::Surface surface_;
  Rect area_;
  bool is_due_ = false;
};

std::unique_ptr<Screen> screen_of(App& app, Opening opening) {
  if (opening.play_through(app, patience_milliseconds)) return screen_after(app, std::move(opening));
  return std::make_unique<WaitingScreen>(app, std::move(opening));
}

Opening stored_opening(App& app, const Cabinet& game, const std::string& name, Intent intent) {
  const Library library(app.host().storage, game.name());
  const std::optional<std::string> replay = library.replay(name);
  if (!replay) throw InputError(errors::file_gone()).inside(name);
  Opening opening{open_replay(starters(), *replay, name), intent, library.card(name)};
  opening.run->trust_snapshots();
  return opening;
}

}  // namespace

std::unique_ptr<Screen> screen_for(App& app, std::string_view text, std::string_view source) {
  Opened opened = open_run(starters(), text, source, app.fresh_seeding());
  if (opened.is_replay) return screen_of(app, {std::move(opened.run)});
  return std::make_unique<PlayScreen>(app, Match{std::string(text), std::string(source)},
                                      std::move(opened.run));
}

std::unique_ptr<Screen> screen_for(App& app, Match match) { return PlayScreen::begin(app, std::move(match)); }

std::unique_ptr<Screen> screen_to_go_on(App& app, std::unique_ptr<Run> run) {
  Match match = rematch(*run);
  return std::make_unique<PlayScreen>(app, std::move(match), std::move(run));
}

std::unique_ptr<Screen> screen_to_take_over(App& app, std::string_view replay, Mark at) {
  return screen_of(app, {.run = open_replay(starters(), replay, "replay"), .until = at});
}

void show_saves(App& app, const Cabinet& game) { app.push(library_screen(app, game, Shelf::saved)); }

void share_run(App& app, const Run& run) {
  app.share(run.replay() + "\n", format("{}-{}", run.info().name, day_of(app.now())));
}

std::unique_ptr<Screen> viewer_for(App& app, std::string_view replay, std::string name) {
  return screen_of(app, {.run = open_replay(starters(), replay, "link"),
                         .intent = Intent::watch,
                         .players_name = std::move(name)});
}

std::unique_ptr<Screen> screen_to_race(App& app, std::string_view replay, std::string name) {
  return screen_of(app, {.run = open_replay(starters(), replay, "link"),
                         .intent = Intent::race,
                         .players_name = std::move(name)});
}

std::unique_ptr<Screen> own_replay_screen(App& app, std::string_view replay) {
  std::unique_ptr<Run> run = open_replay(starters(), replay, "replay");
  run->trust_snapshots();
  return screen_of(app, {std::move(run), Intent::watch});
}

void open_stored(App& app, const Cabinet& game, const std::string& name, Intent intent) {
  app.replace_game(screen_of(app, stored_opening(app, game, name, intent)));
}

std::unique_ptr<Screen> return_to_stored(App& app, const Cabinet& game, const std::string& name,
                                         Match match) {
  Opening opening = stored_opening(app, game, name, Intent::resume);
  opening.match = std::move(match);
  return screen_of(app, std::move(opening));
}

}  // namespace quarters::shell
