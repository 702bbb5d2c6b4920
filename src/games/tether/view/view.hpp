#pragma once

#include "cabinet/game_view.hpp"
#include "games/tether/art/scenery.hpp"
#include "games/tether/bot/bot.hpp"
#include "games/tether/view/campaign.hpp"
#include "games/tether/view/grip.hpp"
#include "gfx/particles.hpp"
#include "runner/run_of.hpp"
#include "runner/scores.hpp"

namespace quarters::tether {

using TetherRun = RunOf<Sim, Bot>;

class View final : public GameView {
 public:
  View(TetherRun& run, const ViewContext& context);

  void resize(const Rect& area) override;
  bool input(const ui::Input& input) override;
  bool takes_each_finger() const override { return true; }
  void release() override { grip_.let_go(); }
  void jumped() override;
  void before_tick() override { point(grip_.tick(head(), layout_)); }
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas, double blend) override;
  host::Cursor cursor() const override {
    return grip_.holds_by_pointer() ? host::Cursor::hidden : host::Cursor::arrow;
  }
  std::vector<Control> controls() const override;
  Epilogue epilogue() const override;

 private:
  const State& state() const { return run_.sim().state(); }
  const Setup& level() const { return run_.setup(); }
  static const State& state_of(const Racer& rival) {
    return static_cast<const TetherRun&>(*rival.run).sim().state();
  }
  Vec2 head() const { return state().string.front(); }
  bool must_take_hold() const {
    return context_.role == Role::player && grip_.must_take_hold() && !run_.over();
  }
  gfx::Color wall_color() const;

  void point(std::optional<Vec2> target);
  void hear(const Event& event);
  void spark_near_misses();
  void draw_marks(gfx::Canvas& canvas) const;

  // view_words.cpp
  void draw_ghost_tags(gfx::Canvas& canvas) const;
  void draw_heading(gfx::Canvas& canvas) const;
  std::string best_line() const;
  void draw_name(gfx::Canvas& canvas, const Rect& room, double largest) const;
  void draw_sides(gfx::Canvas& canvas) const;
  void draw_medal_times(gfx::Canvas& canvas, Vec2 first, Vec2 step) const;
  void draw_hint(gfx::Canvas& canvas, const Rect& room, double size) const;

  TetherRun& run_;
  ViewContext context_;
  bool was_best_slowed_ = Scores(context_.storage).was_slowed(run_.info(), run_.contest());
  const CampaignLevel* campaign_level_;
  const TetherRun* ghost_;
  Scenery scenery_;
  Grip grip_;
  Layout layout_;

  Instant instant_;
  gfx::Particles particles_;
  double since_touch_ = 1;
  double since_sparks_ = 0;
  Vec2 head_at_sparks_;
};

}  // namespace quarters::tether
