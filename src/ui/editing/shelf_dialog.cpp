#include "ui/editing/shelf_dialog.hpp"

#include <utility>

namespace quarters::ui {

Widget ShelfDialog::entry(const Workbench::Shelved& shelved, bool is_narrow) {
  const std::string name = shelved.name;
  const Action open = [this, name] {
    workbench_.open_shelved(name);
    is_done_ = true;
  };
  const Action remove = [this, name] {
    if (std::exchange(doomed_, name) != name) return;
    workbench_.remove_shelved(name);
    shelf_ = workbench_.shelf();
  };

  // The file's name tells apart those with one title.
  Widget title =
      label(shelved.title.empty() ? texts_("editor.untitled") : shelved.title).one_line().width(1).grow();
  Widget file = label(name.substr(name.rfind('/') + 1), 12).one_line().color(dim_ink);
  Widget words = is_narrow ? column({std::move(title), std::move(file).height(20)})
                           : row({std::move(title), std::move(file).align(gfx::Align::right).width(150)});
  Widget deleter = name == doomed_
                       ? bright_button("delete " + name, texts_("editor.really_delete"), alarm, remove)
                       : button("delete " + name, texts_("editor.delete"), remove);
  return row({std::move(words).padding(14, 0).width(1).grow().painted(paint_button).on_press(name, open),
              std::move(deleter).text_size(14).width(96)})
      .gap(8);
}

Widget ShelfDialog::panel(double width) {
  const double inner = std::min(540.0, width - 68);
  constexpr std::size_t page_size = 7;
  const std::size_t pages = std::max<std::size_t>((shelf_.size() + page_size - 1) / page_size, 1);
  page_ = std::min(page_, pages - 1);

  Widget list = column({label(title_, 26).centred().height(44)}).gap(8).width(inner);
  if (shelf_.empty()) list.add(label(texts_("editor.shelf_empty"), 15).color(dim_ink).centred().height(70));
  for (std::size_t i = page_ * page_size; i < std::min((page_ + 1) * page_size, shelf_.size()); ++i)
    list.add(entry(shelf_[i], inner < 440));

  Widget footer = row({button("close", texts_("menu.back"), [this] { is_done_ = true; }).grow()}).gap(8);
  if (pages > 1)
    footer.add(button("more", texts_("editor.page", page_ + 1, pages), [this, pages] {
                 page_ = (page_ + 1) % pages;
               }).grow());
  list.add(std::move(footer));
  return ui::panel(std::move(list));
}

}  // namespace quarters::ui
