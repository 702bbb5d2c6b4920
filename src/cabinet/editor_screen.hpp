#pragma once

#include "cabinet/screen.hpp"
#include "ui/editing/camera.hpp"
#include "ui/editing/dialog.hpp"
#include "ui/editing/properties.hpp"
#include "ui/surface.hpp"

namespace quarters {

// The frame of every editor: files, undo and Play along the top, tools on the left, properties on the
// right, a line of help below, and the world in the middle. A game's editor fills in the rest. In less than
// 1100 x 640 units, the same parts are laid out for a finger.
//
// The text table has "<game>.editor.shelf" for it.
class EditorScreen : public Screen {
 public:
  // The document need not exist until `begin`.
  EditorScreen(AppServices& services, const Starter& game, ui::Document& document, double closest_zoom);
  void begin(const host::File* file);

  void appear() override;
  void resize(const Rect& area) override;
  void input(const ui::Input& input) final;
  bool close_dialog() final;
  bool receive(const host::File& file) override;
  void draw(gfx::Canvas& canvas) final;
  host::Cursor cursor() const final;
  const ui::Surface* widgets() const final;
  std::vector<const ui::Surface*> more_widgets() const final;
  const ui::Camera& camera() const { return camera_; }

 protected:
  struct Status {
    std::string text;
    bool is_warning = false;
  };

  AppServices& services() const { return services_; }
  const ui::Texts& texts() const { return services_.texts(); }
  ui::Camera& camera() { return camera_; }
  // On the screen.
  Vec2 pointer() const { return pointer_; }
  // Whether a finger does the pointing.
  bool is_touched() const { return texts().is_touch(); }
  // The id of the button under the pointer, if there is one.
  const std::string& pointed_at() const {
    if (shows_own_sheet()) return sheet_area_.contains(pointer_) ? own_surface_.focus() : bars_.focus();
    return sheet_surface_.focus().empty() ? bars_.focus() : sheet_surface_.focus();
  }
  ui::Dialog::Context dialog_context();
  void open_dialog(std::unique_ptr<ui::Dialog> dialog);
  // An editor's own sheet takes the place of the tools and properties, and leaves the world in reach. Keys
  // work it as they do a dialog, but for Tab.
  bool shows_own_sheet() const { return sheet_ == Sheet::own; }
  void show_own_sheet(bool shows) { open_sheet(shows ? Sheet::own : Sheet::none); }
  ui::Surface& own_surface() { return own_surface_; }
  // Throws an InputError that says why it cannot be played, if so.
  std::string playable_text() const { return workbench_.playable_text(); }

 private:
  enum class Command { back, blank, shelf, save, save_as, open, share, undo, redo, play };
  // What has taken the place of the tools. The middle two are for the compact layout.
  enum class Sheet { none, file, details, own };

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
  // Drops a drag that is under way.
  virtual void interrupt() = 0;
  // If there would be nothing to play, says what is missing and returns false.
  virtual bool prepare_to_play() { return true; }
  virtual void play() { services_.try_out(playable_text(), document_.title(), nullptr); }
  // A column, of that width.
  virtual ui::Widget own_sheet(double /*width*/) { return {}; }
  // It gets each key before all else does, unless a field or a dialog is open. Returns whether it was used.
  virtual bool take_key(const ui::Input& /*input*/) { return false; }
  virtual host::Cursor world_cursor() const { return host::Cursor::arrow; }

  static void paint_bar(gfx::Canvas& canvas, const Rect& area, ui::Attention attention);
  // As much of the text as fits, in wrapped lines.
  static std::string fitted_lines(const std::string& text, double size, Vec2 room, gfx::Canvas& canvas);
  bool is_compact() const;
  bool shortcut(const ui::Input& input);
  void world_input(const ui::Input& input);
  bool pass_on(ui::Input input, Vec2 on_screen);
  void obey(Command command);
  void dialog_input(const ui::Input& input);
  ui::Widget command_button(Command command);
  ui::Widget properties();
  std::string saved_text() const;
  void show_world(gfx::Canvas& canvas);

  Rect roomy_viewport() const;
  ui::Widget top_bar();
  void show_roomy(gfx::Canvas& canvas);

  bool is_upright() const;
  ui::Surface& sheet_surface() { return shows_own_sheet() ? own_surface_ : sheet_surface_; }
  void open_sheet(Sheet sheet);
  bool sheet_input(const ui::Input& input);
  ui::Widget compact_bar();
  ui::Widget file_sheet();
  void show_sheet(const Rect& room, gfx::Canvas& canvas);
  void show_compact(gfx::Canvas& canvas);

  AppServices& services_;
  std::string game_name_;
  ui::Document& document_;
  ui::Workbench workbench_;
  ui::Camera camera_;
  ui::Surface bars_;
  ui::Surface dialog_surface_;
  std::unique_ptr<ui::Dialog> dialog_;
  // The dialog's first field opens once it has been laid out.
  bool starts_typing_ = false;
  // The rest of a double click that closed a dialog must not draw on the world under it.
  bool awaits_fresh_click_ = false;
  Rect area_;
  Rect viewport_;
  Vec2 pointer_;
  // A finger's press on the world waits until it moves or lifts, since a second finger may make it a pinch.
  std::optional<ui::Input> waiting_touch_;
  bool is_finger_ = false;

  Sheet sheet_ = Sheet::none;
  ui::Surface sheet_surface_;
  ui::Surface own_surface_;
  Rect sheet_area_;
  bool sheet_has_press_ = false;
  bool shows_tools_ = true;
};

}  // namespace quarters
