#pragma once

#include "cabinet/game_view.hpp"
#include "games/outpost/control/auto_camera.hpp"
#include "games/outpost/control/mission_camera.hpp"
#include "games/outpost/control/scrolling.hpp"
#include "games/outpost/guide/guide.hpp"
#include "games/outpost/hud/debrief.hpp"
#include "games/outpost/stage/stage.hpp"
#include "games/outpost/view/pointer.hpp"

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
  void jumped() override;
  void before_tick() override;
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas, double blend) override;
  host::Cursor cursor() const override;
  double speed() const override { return hud_.is_briefing() || guide_ ? 0 : game_speed_.speed(); }
  bool pans() const override { return true; }
  std::vector<quarters::Control> controls() const override;
  std::vector<const ui::Surface*> widgets() const override;
  std::string tune() const override { return tune_of(sim_, viewpoint_.side()); }
  Epilogue epilogue() const override;
  void hear_ping(int seat, Vec2 place) override { notices_.hear_call(seat, place); }
  std::string memory() const override;
  void recall(std::string_view memory) override;

  const Controls& parts() const { return controls_; }
  const Hud& hud() const { return hud_; }

 private:
  bool pass_on(const ui::Input& input);
  bool press_queue_key(const ui::Input& input);
  bool press_card_key(const ui::Input& input);
  bool press_other_key(const ui::Input& input);
  void open_guide();
  bool read_guide(Guide& guide, const ui::Input& input);
  void draw_frame(gfx::Canvas& canvas, double blend);
  void draw_world(gfx::Canvas& canvas, double blend, const std::optional<Aim>& aim);
  bool is_poster() const { return context_.role == quarters::Role::poster; }

  OutpostRun& run_;
  const Sim& sim_;
  ViewContext context_;
  Viewpoint viewpoint_;
  Camera camera_{viewpoint_.map_size()};
  Stage stage_{sim_, viewpoint_.seat, context_.sounds, [this] { return camera_.sight(); }, context_.comfort};
  Selection selection_{viewpoint_};
  Notices notices_{viewpoint_, camera_, context_};
  Commander commander_{run_, viewpoint_, context_, selection_, stage_.effects(), notices_};
  Shortcuts shortcuts_{viewpoint_, selection_, camera_, notices_, context_};
  GameSpeed game_speed_;
  PointerState pointer_state_;
  Controls controls_{context_,   viewpoint_, camera_,     selection_,     commander_,
                     shortcuts_, notices_,   game_speed_, pointer_state_, [this] { open_guide(); }};
  Hud hud_{controls_, stage_.land()};
  Pointer pointer_{controls_, hud_};
  Scrolling scrolling_{camera_};
  AutoCamera auto_camera_{viewpoint_, camera_};
  MissionCamera mission_camera_{viewpoint_, camera_, notices_, context_.comfort};
  // It lies over everything while it is open.
  std::optional<Guide> guide_;
  // The buttons of the results change it.
  mutable DebriefPage debrief_;
  // A spectator's camera moves by itself, until they move it.
  bool is_camera_automatic_ = !viewpoint_.commands && !viewpoint_.is_at_a_battle();
  bool shows_paths_ = false;
  bool shows_all_health_ = false;
  bool has_kept_result_ = false;
  int frames_ = 0;
  // Whether, in the last frame, a right click would have been an attack.
  bool is_on_enemy_ = false;
  // Whether time has passed since the last frame.
  bool animated_ = false;
};

}  // namespace quarters::outpost
