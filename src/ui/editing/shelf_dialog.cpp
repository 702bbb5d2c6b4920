#include "ui/editing/dialog.hpp"

namespace quarters::ui {
namespace {

class ShelfDialog final : public Dialog {
 public:
  ShelfDialog(Context around, Action show_bin)
      : Dialog(std::move(around)), show_bin_(std::move(show_bin)), shelf_(workbench().shelf()) {}

  void appear() override {
    // A draft that was put back from the bin joins the list.
    workbench().keep_draft();
    shelf_ = workbench().shelf();
  }

 private:
  static constexpr std::size_t page_size = 7;

  double widest() const override { return 540; }

  Widget deleter(const std::string& name, const std::string& title) {
    const Action ask = [this, name] {
      doomed_ = name;
      context().surface.set_focus("really_delete " + name);
    };
    const Action remove = [this, name] {
      doomed_.clear();
      workbench().remove_shelved(name);
      shelf_ = workbench().shelf();
    };
    const std::string words = texts()(name == doomed_ ? "editor.really_delete" : "editor.delete");
    return (name == doomed_ ? bright_button("really_delete " + name, words, alarm, remove)
                            : button("delete " + name, words, ask))
        .named(format("{} {}", words, title))
        .text_size(14)
        .padding(2, 0)
        .width(96)
        .deliberate();
  }

  Widget entry(const Workbench::Shelved& shelved) {
    const std::string name = shelved.name;
    const std::string title = shelved.title.empty() ? texts()("editor.untitled") : shelved.title;
    const Action open = [this, name] {
      workbench().open_shelved(name);
      close();
    };
    // The file's name tells apart those with one title.
    return row({column({label(title), label(name.substr(name.rfind('/') + 1), 12).color(dim_ink)})
                    .padding(14, 3)
                    .width(1)
                    .grow()
                    .painted(paint_button)
                    .on_press(name, open)
                    .deliberate(),
                deleter(name, title)})
        .gap(8);
  }

  Widget body() override {
    const std::size_t pages = std::max<std::size_t>((shelf_.size() + page_size - 1) / page_size, 1);
    page_ = std::min(page_, pages - 1);

    Widget list = column({label(context().shelf_title, 26).centred().height(44)});
    if (shelf_.empty())
      list.add(label(texts()("editor.shelf_empty"), 15).color(dim_ink).centred().height(70));
    for (std::size_t i = page_ * page_size; i < std::min((page_ + 1) * page_size, shelf_.size()); ++i)
      list.add(entry(shelf_[i]));
    if (pages > 1) {
      list.add(button("more", texts()("editor.page", page_ + 1, pages),
                      [this, pages] { page_ = (page_ + 1) % pages; }));
    }
    list.add(row({button("close", texts()("menu.back"), [this] { close(); }).width(1).grow(),
                  button("bin", texts()("bin.title"), show_bin_).width(1).grow().deliberate()})
                 .gap(8));
    return list;
  }

  Action show_bin_;
  std::vector<Workbench::Shelved> shelf_;
  std::size_t page_ = 0;
  // The one whose Delete has been pressed once.
  std::string doomed_;
};

}  // namespace

std::unique_ptr<Dialog> shelf_dialog(Dialog::Context context, Action show_bin) {
  return std::make_unique<ShelfDialog>(std::move(context), std::move(show_bin));
}

}  // namespace quarters::ui
