#pragma once

#include "ui/editing/workbench.hpp"
#include "ui/surface.hpp"

namespace quarters::ui {

// A panel over an editor, which takes all the input until it is done.
class Dialog {
 public:
  struct Context {
    Workbench& workbench;
    const Texts& texts;
    // The one that shows it.
    Surface& surface;
    // "My levels" or the like.
    std::string shelf_title;
  };

  explicit Dialog(Context context) : context_(std::move(context)) {}
  virtual ~Dialog() = default;

  // The dialog's widgets, for a screen of that width.
  Widget panel(double screen_width) {
    width_ = std::min(widest(), screen_width - 68);
    return ui::panel(body().gap(8).width(width_));
  }
  // The editor has come back to the top, and the store may have changed meanwhile.
  virtual void appear() {}
  // Whether the keys for undo and redo work on the document while it is open.
  virtual bool takes_undo() const { return false; }
  bool is_done() const { return is_done_; }

 protected:
  const Context& context() const { return context_; }
  Workbench& workbench() const { return context_.workbench; }
  const Texts& texts() const { return context_.texts; }
  // Of the body that is being made.
  double width() const { return width_; }
  void close() { is_done_ = true; }

 private:
  // A column.
  virtual Widget body() = 0;
  virtual double widest() const { return 420; }

  Context context_;
  double width_ = 0;
  bool is_done_ = false;
};

// The list of the user's own setups, to open or delete.
std::unique_ptr<Dialog> shelf_dialog(Dialog::Context context, Action show_bin);
// Asks for a name, beginning with `title`.
std::unique_ptr<Dialog> save_as_dialog(Dialog::Context context, std::string title);
// Asks what Save should do about a file that something else has changed.
std::unique_ptr<Dialog> changed_file_dialog(Dialog::Context context, std::string title);

}  // namespace quarters::ui
