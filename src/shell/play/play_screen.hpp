#pragma once

#include "boards/screens/screens.hpp"
#include "cabinet/scorekeeper.hpp"
#include "shell/display/offers.hpp"
#include "shell/display/run_display.hpp"
#include "shell/play/keeping.hpp"
#include "shell/play/playthrough.hpp"
#include "shell/routes/match.hpp"

namespace quarters::shell {

// A person at one game, through all their tries: the pause, saves and results.
class PlayScreen final : public Screen, public Revisitable {
 public:
  // Throws an InputError if the match's setup is bad.
  static std::unique_ptr<Screen> begin(App& app, Match match);

  // A run that is under way goes on after a countdown. `stored` is its card, if it is from the store.
  PlayScreen(App& app, Match match, std::unique_ptr<Run> run, const std::optional<Card>& stored = {});
  // Each try begins where the trial's run is now.
  PlayScreen(App& app, Match match, std::shared_ptr<Trial> trial);
  ~PlayScreen() override;

  void resize(const Rect& area) override;
  void input(const ui::Input& input) override;
  bool takes_each_finger() const override { return display_->view().takes_each_finger(); }
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas) override;
  bool moving() const override;
  bool waits() const override;
  host::Cursor cursor() const override;
  const ui::Surface* widgets() const override;
  std::vector<const ui::Surface*> more_widgets() const override;
  const Run* run() const override { return run_.get(); }
  std::string tune() const override { return display_ ? display_->view().tune() : ""; }
  Place place() const override;

 private:
  using Phase = Session::Phase;

  const Cabinet& game() const { return display_->game(); }
  Session& session() const { return display_->session(); }
  Phase phase() const { return session().phase(); }
  bool results_take_presses() const {
    return phase() == Phase::over && session().seconds_in_phase() >= results_wait_;
  }
  void start(std::unique_ptr<Run> run, const std::optional<Card>& stored = {});
  void play(Match match);
  void play_again();
  void resume();
  void follow_phase();
  // Stores the run wherever it is wanted, unless that has been done at this tick.
  void keep();
  // The same over the next frames, in a game with saves.
  void begin_keeping(Haste haste);
  // Goes on with what is being stored. Without `has_time` it finishes.
  void work_on_saves(const std::function<bool()>& has_time = {});
  void save();
  void load();
  bool shortcut(const ui::Input& input);
  void input_while_playing(const ui::Input& input);
  void input_when_over(const ui::Input& pressed, const ui::Input& meant);
  Offer leave_offer();
  Offers pause_offers();
  std::vector<Offer> server_offers();
  Offers result_offers(const Epilogue& epilogue);
  void draw_corner(gfx::Canvas& canvas);
  void draw_pause(gfx::Canvas& canvas);

  App& app_;
  ui::Surface panel_;
  ui::Surface corner_;
  Rect area_;

  Match match_;
  std::unique_ptr<Run> run_;
  // An editor's trial has no scorekeeper, and only a game with saves has a playthrough.
  std::unique_ptr<Scorekeeper> scorekeeper_;
  std::unique_ptr<Playthrough> playthrough_;
  std::unique_ptr<RunDisplay> display_;
  // A save's memory of the view waits here until the view has a size.
  std::string memory_;
  std::shared_ptr<Trial> trial_;
  Mark trial_start_;
  std::optional<Mark> kept_at_;
  double seconds_since_kept_ = 0;
  std::optional<Keeping> autosaving_;
  std::optional<Keeping> saving_;
  // Since the saves were last worked on.
  int frames_drawn_ = 0;
  int drawn_tick_ = 0;

  bool was_best_slowed_ = false;
  // What a server could do with the run, once it is over.
  boards::Prospect prospect_;
  bool is_publishable_ = false;
  double results_wait_ = 0;
  Rect results_area_;
};

}  // namespace quarters::shell
