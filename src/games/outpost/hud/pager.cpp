#include "games/outpost/hud/pager.hpp"

#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/hud/trim.hpp"

namespace quarters::outpost {

std::vector<ui::Widget> Pager::page_of(std::vector<ui::Widget> keys, int room, const ui::Texts& texts) {
  if (std::ssize(keys) <= room) return keys;
  const int each = room - 1;
  const int pages = (static_cast<int>(keys.size()) + each - 1) / each;
  const int page = turns_ % pages;
  keys.erase(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(page) * each);
  // The last page is filled up, so that the way on stays under the finger.
  keys.resize(static_cast<std::size_t>(each));
  const auto paint = [count = format("{}/{}", page + 1, pages)](gfx::Canvas& canvas, const Rect& area,
                                                                ui::Attention attention) {
    paint_key(canvas, area, attention, false);
    draw_sign(canvas, Sign::more, area.centre() - Vec2{0, 6}, 9, ui::ink);
    canvas.text(count, {area.centre().x, area.bottom() - 8},
                {.size = 10.5, .color = ui::dim_ink, .align = gfx::Align::centre});
  };
  keys.push_back(
      ui::picture(paint).named(texts("outpost.panel.more", page + 1, pages)).on_press(id_, [this, page] {
        turns_ = page + 1;
      }));
  return keys;
}

}  // namespace quarters::outpost
