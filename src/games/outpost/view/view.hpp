#pragma once

#include "cabinet/game_view.hpp"
#include "games/outpost/stage/stage.hpp"
#include "games/outpost/view/director.hpp"
#include "games/outpost/view/hints.hpp"
#include "games/outpost/view/pointer.hpp"
#include "games/outpost/view/scrolling.hpp"

namespace quarters::outpost {

// Joins the parts of the view, and passes input, time and events on to them.
class View final : public GameView {
 public:
  View(OutpostRun& run, const ViewContext& context);
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  void resize(const Rect& area) override;
  bool input(const ui::Input& input) override;
  void release() override;
  void jumped() override { stage_.forget(); }
  void before_tick() override;
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas, double blend) override;
  host::Cursor cursor() const override;
  Epilogue epilogue() const override;

  const Camera& camera() const { return camera_; }
  const Selection& selection() const { return selection_; }
  const Notices& notices() const { return notices_; }
  const Minimap& minimap() const { return minimap_; }
  const Panel& panel() const { return panel_; }
  const Hints& hints() const { return hints_; }

 private:
  void go_home();
  bool pass_on(const ui::Input& input);
  bool press_key(const ui::Input& input);
  void draw_world(gfx::Canvas& canvas, double blend);
  void draw_pending(gfx::Canvas& canvas, const Option& pending, const Rect& foot) const;
  bool is_poster() const { return context_.role == quarters::Role::poster; }

  OutpostRun& run_;
  const Sim& sim_;
  ViewContext context_;
  Camera camera_;
  Stage stage_{sim_, context_.sounds, [this] { return camera_.sight(); }};
  Selection selection_{sim_};
  Notices notices_{sim_, camera_, context_};
  Commander commander_{run_, context_, selection_, stage_.effects(), notices_};
  Minimap minimap_{sim_, stage_.land(), camera_, selection_, notices_};
  Panel panel_{sim_, context_.texts, minimap_, selection_, commander_};
  Hints hints_{sim_, selection_, context_.texts, context_.sounds};
  Pointer pointer_{{sim_, camera_, selection_, commander_, minimap_, panel_, context_.sounds}};
  Scrolling scrolling_{camera_};
  Director director_{sim_, camera_};
  // Until someone moves the camera themselves.
  bool directed_;
  bool shows_routes_ = false;
  bool drawn_ = false;
  // Since the last frame.
  bool animated_ = false;
  std::optional<Vec2> last_death_;
};

}  // namespace quarters::outpost
