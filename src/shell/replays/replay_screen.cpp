#include "shell/replays/replay_screen.hpp"

#include "cabinet/scorekeeper.hpp"
#include "shell/display/pause_panel.hpp"
#include "shell/display/results.hpp"
#include "shell/display/run_offers.hpp"
#include "shell/replays/deck_bar.hpp"
#include "shell/routes/opening.hpp"

namespace quarters::shell {
namespace {

// How it ends, which is known only because it has been played through.
std::optional<std::int64_t> final_score(const Run& run) {
  const Result result = run.result(featured_seat(run));
  const bool means_something = run.info().timed ? result.status == Status::won : true;
  return means_something && !run.leans_on_snapshots() ? std::optional(result.score) : std::nullopt;
}

std::unique_ptr<Run> rewound(std::unique_ptr<Run> run) {
  run->seek(0);
  return run;
}

class ReplayScreen final : public Screen, public Revisitable {
 public:
  ReplayScreen(App& app, std::unique_ptr<Run> run, int waited, std::string players_name)
      : app_(app),
        players_name_(std::move(players_name)),
        end_(run->result()),
        score_(final_score(*run)),
        run_(rewound(std::move(run))),
        display_(std::make_unique<RunDisplay>(app, *run_, Role::audience)),
        deck_(app, *run_, *display_, waited),
        panel_(app.sounds()),
        corner_(app.sounds(), ui::Surface::Keys::ignore),
        bar_(app.sounds(), ui::Surface::Keys::ignore) {}

  void resize(const Rect& area) override {
    area_ = area;
    stage_ = {area.x, area.y, area.width, area.height - deck_bar_height(area)};
    display_->view().resize(stage_);
  }

  void input(const ui::Input& input) override {
    const ui::Input meant = app_.meant_in(*run_, input);
    if (is_menu_open_) {
      if (!panel_.input(input) && (pauses(meant) || input.cancels())) is_menu_open_ = false;
      return;
    }
    if (input.kind == ui::Input::Kind::focus_lost) display_->view().release();
    if (bar_.input(input) || corner_.input(input)) return;
    // To the game, the bar is outside the window; or else a map would scroll towards it.
    if (input.is_pointer() && !stage_.contains(input.at) && input.kind != ui::Input::Kind::pointer_up) {
      display_->input({.kind = ui::Input::Kind::pointer_leave});
      return;
    }
    if (shows_results() && panel_.input(input)) return;
    if (shows_results() && input.cancels()) return app_.pop();
    if (input.is_key() && !input.control && work_deck(input)) return;
    if (!display_->input(meant) && (pauses(meant) || input.cancels())) open_menu();
  }

  void animate(double seconds) override {
    if (is_menu_open_) return;
    deck_.animate(seconds);
    seconds_at_end_ = deck_.is_at_end() && has_ended(*run_) ? seconds_at_end_ + seconds : 0;
  }

  void draw(gfx::Canvas& canvas) override {
    {
      const auto scope = canvas.scope();
      canvas.clip(stage_);
      display_->draw(canvas, deck_.is_playing());
    }
    const ui::Texts& texts = app_.texts();
    const gfx::Color color = display_->game().color;
    bar_.show(deck_bar(deck_, texts, color, offers(), area_),
              {area_.x, stage_.bottom(), area_.width, area_.bottom() - stage_.bottom()}, canvas);
    if (is_menu_open_)
      return show_pause_panel(panel_, app_, {heading(), menu_offers(), controls(), color}, area_, canvas);

    show_pause_button(
        corner_, texts, [this] { open_menu(); }, area_, canvas);
    if (!shows_results()) return draw_heading(canvas);
    Epilogue epilogue = display_->view().epilogue();
    epilogue.keep_clear.reset();
    if (!players_name_.empty()) epilogue.remarks.push_back(texts("replay.played_by", players_name_));
    const double arrived = smoothstep(0.5, 0.7, seconds_at_end_);
    show_results(panel_, texts, {*run_, std::move(epilogue), end_offers(), {}, false, arrived}, stage_,
                 canvas);
  }

  bool moving() const override { return !is_menu_open_ && seconds_at_end_ < 3; }
  bool waits() const override { return !deck_.is_playing() && deck_.tick() == run_->tick(); }
  const ui::Surface* widgets() const override { return is_menu_open_ || shows_results() ? &panel_ : &bar_; }
  std::vector<const ui::Surface*> more_widgets() const override {
    return is_menu_open_ ? std::vector<const ui::Surface*>() : std::vector{&corner_};
  }
  const Run* run() const override { return run_.get(); }
  std::string tune() const override { return display_ ? display_->view().tune() : ""; }
  Place place() const override {
    return {.kind = Place::Kind::watch, .name = players_name_, .text = run_->replay()};
  }

 private:
  bool shows_results() const { return seconds_at_end_ > 0.5 && deck_.is_at_end(); }

  void open_menu() {
    display_->view().release();
    panel_.clear();
    is_menu_open_ = true;
  }

  bool work_deck(const ui::Input& input) {
    using ui::Key;
    const double way = display_->view().pans() ? 0 : ui::heading_of(input.key).x;
    const auto is = [&](Key key, Key on_pad) { return input.key == key || input.key == on_pad; };
    if (input.confirms()) {
      deck_.play_or_pause();
    } else if (is(Key::comma, Key::pad_west) || is(Key::period, Key::pad_north)) {
      deck_.step(is(Key::comma, Key::pad_west) ? -1 : 1);
    } else if (is(Key::minus, Key::pad_left_shoulder) || is(Key::equal, Key::pad_right_shoulder)) {
      deck_.change_speed(is(Key::minus, Key::pad_left_shoulder) ? -1 : 1);
    } else if (input.key == Key::page_up || input.key == Key::page_down) {
      deck_.go_to(deck_.tick() + (input.key == Key::page_up ? -30 : 30) * deck_.ticks_per_second());
    } else if (input.key == Key::home || input.key == Key::end) {
      deck_.go_to(input.key == Key::home ? 0 : deck_.length());
    } else if (way != 0) {
      deck_.go_to(deck_.tick() + round_to_int(5 * way) * deck_.ticks_per_second());
    } else {
      return false;
    }
    return true;
  }

  std::vector<Control> controls() const {
    if (app_.texts().is_touch()) return {};
    std::vector<Control> list{{"replay.keys.play", "replay.play_or_pause"},
                              {"replay.keys.step", "replay.step"},
                              {"replay.keys.speed", "replay.speed"}};
    if (!display_->view().pans()) list.push_back({"replay.keys.skip", "replay.skip"});
    list.push_back({"replay.keys.leap", "replay.leap"});
    list.push_back({"replay.keys.ends", "replay.ends"});
    return list;
  }

  std::string heading() const {
    std::string caption = caption_of(display_->game(), *run_, app_.texts());
    if (!players_name_.empty()) caption = format("{} · {}", players_name_, caption);
    return score_ ? format("{} · {}", caption, score_text(run_->info(), *score_)) : caption;
  }

  void draw_heading(gfx::Canvas& canvas) const {
    const std::string words = app_.texts()("replay.of", heading());
    const double width = std::min(canvas.text_width(words, 13) + 20, stage_.width - 16);
    const Rect tag{stage_.x + 8, stage_.bottom() - 32, width, 26};
    const auto scope = canvas.scope();
    canvas.round_rect(tag, 13, ui::night.faded(0.7));
    canvas.clip(tag);
    canvas.text(words, {tag.x + 10, tag.centre().y}, {.size = 13, .color = ui::ink});
  }

  void take_over() {
    // At the very end there would be nothing left to do.
    const int tick = deck_.tick() - (has_ended(*run_) ? 3 * deck_.ticks_per_second() : 0);
    display_.reset();
    run_->seek(tick);
    run_->take_over();
    app_.pop();
    app_.replace_game(screen_to_go_on(app_, std::move(run_)));
  }

  std::vector<Offer> offers() {
    Offer take{"take_over", "replay.take_over"};
    if (run_->people() > 0) take.action = [this] { take_over(); };
    const bool races = can_race(*run_);
    const auto play = [this, races] {
      Match match = races ? race_against(*run_, end_) : rematch(*run_);
      if (races) match.rivals_name = players_name_;
      app_.replace_game(screen_for(app_, std::move(match)));
    };
    return {std::move(take),
            {"race", races ? "replay.race" : "replay.play_it", play},
            {"share", "share.title", [this] { share_run(app_, *run_); }}};
  }

  Offers menu_offers() {
    const std::vector<Offer> all = offers();
    return {{{"resume", "play.resume", [this] { is_menu_open_ = false; }}},
            {all[0]},
            {all[1], all[2]},
            run_offers(app_, display_->game(), *run_),
            {{"leave", "play.leave", [this] { app_.pop(); }}}};
  }

  Offers end_offers() {
    const std::vector<Offer> all = offers();
    return {{all[1], {"again", "replay.watch_again", [this] { deck_.play_or_pause(); }}},
            run_offers(app_, display_->game(), *run_),
            {all[2], {"leave", "play.leave", [this] { app_.pop(); }}}};
  }

  App& app_;
  std::string players_name_;
  Result end_;
  std::optional<std::int64_t> score_;
  std::unique_ptr<Run> run_;
  std::unique_ptr<RunDisplay> display_;
  Deck deck_;
  ui::Surface panel_;
  ui::Surface corner_;
  ui::Surface bar_;
  Rect area_;
  // The area above the bar.
  Rect stage_;
  double seconds_at_end_ = 0;
  bool is_menu_open_ = false;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(App& app, std::unique_ptr<Run> run, int waited,
                                      std::string players_name) {
  return std::make_unique<ReplayScreen>(app, std::move(run), waited, std::move(players_name));
}

}  // namespace quarters::shell
