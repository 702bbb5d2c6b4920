#pragma once

#include "games/flap/art/medals.hpp"
#include "games/flap/view/aviary.hpp"
#include "games/flap/view/practice.hpp"
#include "games/flap/view/world_view.hpp"
#include "runner/scores.hpp"

namespace quarters::flap {

// Takes the input, and puts the words over the world.
class View final : public GameView {
 public:
  View(FlapRun& run, const ViewContext& context);

  void resize(const Rect& area) override;
  bool input(const ui::Input& input) override;
  bool takes_each_finger() const override { return true; }
  void release() override { rewinder_.hold(false); }
  void jumped() override;
  void before_tick() override;
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas, double blend) override;
  double speed() const override { return rewinder_.speed(); }
  bool holds_results() const override { return can_rewind(); }
  std::vector<Control> controls() const override;
  Epilogue epilogue() const override;

 private:
  static constexpr double cheer_length = 1.7;

  // A line under the score, for a moment.
  struct Cheer {
    std::string words;
    gfx::Color color;
    const Medal* medal = nullptr;
    const Plumage* bird = nullptr;
  };

  const State& state() const { return run_.sim().state(); }
  bool shares_the_screen() const { return context_.seats.size() > 1; }
  // Time cannot go back for a bird that is flown from elsewhere.
  bool can_rewind() const {
    return run_.setup().practice && context_.role == Role::player &&
           std::ssize(run_.seats_of(Source::person)) == run_.players();
  }
  bool is_for_a_best() const;
  bool earns(const Species& species) const;
  bool beats_best() const {
    return is_for_a_best() && context_.best > 0 && state().pipes_passed > *context_.best;
  }
  Vec2 on_screen(Vec2 place) const { return origin_ + place * scale_; }
  Rect rewind_button() const;
  bool rewind_input(const ui::Input& input);
  void scored();

  void draw_score(gfx::Canvas& canvas) const;
  void draw_cheer(gfx::Canvas& canvas) const;
  void draw_prompt(gfx::Canvas& canvas) const;
  void draw_footing(gfx::Canvas& canvas) const;
  void draw_players(gfx::Canvas& canvas) const;
  void draw_rewind_button(gfx::Canvas& canvas) const;

  FlapRun& run_;
  ViewContext context_;
  bool was_best_slowed_ = Scores(context_.storage).was_slowed(run_.info(), run_.contest());
  WorldView world_;
  Rewinder rewinder_;
  int rewinding_finger_ = 0;
  Rect area_;
  // Where the field is on the screen.
  Vec2 origin_;
  double scale_ = 1;

  // The first is being shown.
  std::vector<Cheer> cheers_;
  double cheer_seconds_ = 0;
  double since_score_ = 1;
  double since_end_ = 0;
};

}  // namespace quarters::flap
