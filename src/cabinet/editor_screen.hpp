#pragma once

#include "cabinet/screen.hpp"
#include "ui/editing/camera.hpp"
#include "ui/editing/properties.hpp"
#include "ui/editing/shelf_dialog.hpp"
#include "ui/surface.hpp"

namespace quarters {

// The frame of every editor: files, undo and Play along the top, tools on the left, properties on the
// right, a line of help below, and the world in the middle. A game's editor fills in the rest.
//
// The text table has "<game>.editor.shelf" for it.
class EditorScreen : public Screen {
 public:
  // The document need not exist until `begin`.
  EditorScreen(Arcade& arcade, const Starter& game, ui::Document& document, double closest_zoom);
  void begin(const host::File* file);

  void resize(const Rect& area) override;
  void input(const ui::Input& input) final;
  bool receive(const host::File& file) override;
  void draw(gfx::Canvas& canvas) final;
  Vec2 least_size() const final { return {1100, 640}; }
  host::Cursor cursor() const final;
  const ui::Surface* widgets() const final { return dialog_ ? &dialog_surface_ : &bars_; }
  const ui::Camera& camera() const { return camera_; }

 protected:
  struct Status {
    std::string text;
    bool is_warning = false;
  };

  Arcade& arcade() const { return arcade_; }
  const ui::Texts& texts() const { return arcade_.texts(); }
  ui::Camera& camera() { return camera_; }
  // On the screen.
  Vec2 pointer() const { return pointer_; }
  // The id of the button under the pointer, if there is one.
  const std::string& pointed_at() const { return bars_.focus(); }

 private:
  virtual Rect world() const = 0;
  virtual ui::Widget palette() = 0;
  virtual void list_properties(ui::Properties& properties) = 0;
  // The game's own buttons in the top bar.
  virtual std::vector<ui::Widget> switches() = 0;
  virtual Status status() = 0;
  // In the world's coordinates.
  virtual void draw_world(gfx::Canvas& canvas) = 0;
  // `input.at` is in the world. Returns whether a key was used. Presses come only from inside the viewport.
  virtual bool edit(const ui::Input& input) = 0;
  // While a drag is under way, the bars and shortcuts leave the input alone.
  virtual bool is_dragging() const = 0;
  // Drops any change that is half made.
  virtual void interrupt() = 0;
  virtual host::Cursor world_cursor() const { return host::Cursor::arrow; }

  ui::Widget top_bar();
  ui::Widget side_panel();
  bool shortcut(const ui::Input& input);
  void share();
  void try_out();

  Arcade& arcade_;
  std::string game_name_;
  ui::Document& document_;
  ui::Workbench workbench_;
  ui::Camera camera_;
  ui::Surface bars_;
  ui::Surface dialog_surface_;
  std::optional<ui::ShelfDialog> dialog_;
  Rect area_;
  Rect viewport_;
  Vec2 pointer_;
};

}  // namespace quarters
