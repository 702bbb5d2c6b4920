#pragma once

#include "cabinet/editor_screen.hpp"
#include "games/tether/art/scenery.hpp"
#include "games/tether/bot/solver.hpp"
#include "games/tether/editor/toolbox.hpp"

namespace quarters::tether {

class Editor final : public EditorScreen {
 public:
  explicit Editor(AppServices& services);

  bool receive(const host::File& file) override;
  void animate(double seconds) override;
  bool moving() const override { return plays_motion() || is_checking(); }

  const Draft& draft() const { return draft_; }
  // The last check's, until the course changes.
  const Attempt* attempt() const { return solver_ ? &solver_->attempt() : nullptr; }
  bool live_string_touches() const { return live_touches_; }

 private:
  Rect world() const override { return draft_.level().field(); }
  ui::Widget palette() override;
  void list_properties(ui::Properties& properties) override;
  std::vector<ui::Widget> switches() override;
  Status status() override;
  void draw_world(gfx::Canvas& canvas) override;
  bool edit(const ui::Input& input) override;
  bool is_dragging() const override { return toolbox_.is_dragging(); }
  void interrupt() override { toolbox_.interrupt(); }
  host::Cursor world_cursor() const override {
    return toolbox_.tool() == Tool::select ? host::Cursor::arrow : host::Cursor::crosshair;
  }

  bool press_key(const ui::Input& input);
  bool use_clipboard(const ui::Input& input);
  void add_image(const host::File& file);
  void follow_draft();
  void trail(Vec2 pointer);
  void check();
  bool is_checking() const { return solver_ && solver_->attempt().verdict == Attempt::Verdict::searching; }
  bool plays_motion() const;
  void draw_attempt(gfx::Canvas& canvas, double unit) const;

  Draft draft_;
  Toolbox toolbox_{draft_};
  Scenery scenery_;
  Setup clip_;

  // These are worked out again whenever the draft's revision changes.
  int revision_ = -1;
  std::optional<Course> course_;
  std::optional<Phrase> problem_;

  bool shows_motion_ = true;
  double motion_ticks_ = 0;
  bool shows_string_ = false;
  String live_string_;
  Walker walker_;
  bool live_touches_ = false;

  std::optional<Solver> solver_;
  std::string checked_contest_;
};

std::unique_ptr<Screen> open_editor(AppServices& services, const host::File* file);

}  // namespace quarters::tether
