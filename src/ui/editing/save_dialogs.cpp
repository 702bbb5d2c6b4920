#include "ui/editing/dialog.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::ui {
namespace {

class SaveAsDialog final : public Dialog {
 public:
  SaveAsDialog(Context around, std::string title) : Dialog(std::move(around)), title_(std::move(title)) {}

 private:
  Widget body() override {
    const auto take = [this](const std::string& typed) {
      title_ = typed;
      context().surface.set_focus("save_as.save");
    };
    const auto save = [this] {
      workbench().save_as(title_);
      close();
    };
    return column(
        {label(texts()("editor.save_as"), 26).centred().height(44),
         label(texts()("editor.save_as.about", context().shelf_title), 14).color(dim_ink),
         named_field("save_as.name", texts()("editor.name"), title_, take).text_size(16).height(44),
         row({bright_button("save_as.save", texts()("editor.save"), gold, save).width(1).grow().deliberate(),
              button("close", texts()("editor.cancel"), [this] { close(); }).width(1).grow()})
             .gap(8)});
  }

  std::string title_;
};

class ChangedFileDialog final : public Dialog {
 public:
  ChangedFileDialog(Context around, std::string title)
      : Dialog(std::move(around)), title_(std::move(title)) {}

 private:
  Widget body() override {
    const auto keep_both = [this] {
      workbench().save_as(title_);
      close();
    };
    const auto replace = [this] {
      workbench().save();
      close();
    };
    return column({label(texts()("editor.changed"), 22).centred().height(44),
                   label(texts()("editor.changed.about", workbench().path()), 14).color(dim_ink),
                   bright_button("keep_both", texts()("editor.changed.keep_both", context().shelf_title),
                                 gold, keep_both)
                       .deliberate(),
                   button("replace_file", texts()("editor.changed.replace"), replace).deliberate(),
                   button("close", texts()("editor.cancel"), [this] { close(); })});
  }

  std::string title_;
};

}  // namespace

std::unique_ptr<Dialog> save_as_dialog(Dialog::Context context, std::string title) {
  return std::make_unique<SaveAsDialog>(std::move(context), std::move(title));
}

std::unique_ptr<Dialog> changed_file_dialog(Dialog::Context context, std::string title) {
  return std::make_unique<ChangedFileDialog>(std::move(context), std::move(title));
}

}  // namespace quarters::ui
