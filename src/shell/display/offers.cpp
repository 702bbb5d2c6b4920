#include "shell/display/offers.hpp"

namespace quarters::shell {

ui::Widget offer_buttons(const ui::Texts& texts, const Offers& rows, gfx::Color color) {
  ui::Widget column = ui::column().gap(8);
  for (const std::vector<Offer>& offers : rows) {
    ui::Widget row = ui::row().gap(8);
    for (const Offer& offer : offers) {
      if (!offer.action) continue;
      const bool is_first = column.children.empty() && row.children.empty();
      row.add(
          is_first
              ? ui::bright_button(offer.id, texts(offer.label), color, offer.action).grow()
              : ui::button(offer.id, texts(offer.label), offer.action).text_size(15).padding(6, 2).grow());
    }
    if (!row.children.empty()) column.add(std::move(row));
  }
  return column;
}

}  // namespace quarters::shell
