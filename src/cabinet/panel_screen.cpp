#include "cabinet/panel_screen.hpp"

namespace quarters {
namespace {

const ui::Widget* first_target(const ui::Widget& widget) {
  if (widget.action && widget.reachable) return &widget;
  for (const ui::Widget& child : widget.children) {
    if (const ui::Widget* found = first_target(child)) return found;
  }
  return nullptr;
}

}  // namespace

void PanelScreen::draw(gfx::Canvas& canvas) {
  ui::Widget contents = body(canvas);
  if (const ui::Widget* first = first_target(contents); first && surface().focus().empty())
    surface().set_focus(first->id);

  ui::Widget heading = ui::row({ui::label(title(), 26).grow(), back_button()}).gap(12);
  ui::Widget page = ui::column({std::move(heading), std::move(contents)}).gap(16).width(body_width());
  ui::draw_hall(canvas, area());
  surface().show(ui::in_the_middle(ui::panel(std::move(page)).padding(area().width < 500 ? 16 : 24, 20)),
                 area(), canvas);
}

}  // namespace quarters
