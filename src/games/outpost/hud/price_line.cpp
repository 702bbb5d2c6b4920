#include "games/outpost/hud/price_line.hpp"

#include "games/outpost/hud/symbols.hpp"

namespace quarters::outpost {
namespace {

void add_amount(ui::Widget& line, Sign sign, int amount, bool lacks = false) {
  if (amount == 0) return;
  line.add(ui::picture([sign](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
             draw_sign(canvas, sign, area.centre(), 7, ui::dim_ink);
           }).width(14));
  const std::string text = sign == Sign::clock
                               ? ui::clock_text(ceil_to_int(1.0 * amount / game_info.ticks_per_second))
                               : std::to_string(amount);
  line.add(ui::label(text + "  ", 14).one_line().color(lacks ? lacking_color : ui::ink));
}

}  // namespace

ui::Widget price_line(const Price& price, const Player* payer) {
  ui::Widget line = ui::row().gap(3).height(20);
  add_amount(line, Sign::minerals, price.cost.minerals, payer && price.cost.minerals > payer->minerals);
  add_amount(line, Sign::gas, price.cost.gas, payer && price.cost.gas > payer->gas);
  add_amount(line, Sign::supply, price.supply, payer && payer->supply + price.supply > payer->supply_cap);
  add_amount(line, Sign::clock, price.ticks);
  return line;
}

ui::Widget price_line(const Ability& ability) {
  ui::Widget line = ui::row().gap(3).height(20);
  add_amount(line, Sign::energy, ceil_to_int(ability.energy));
  add_amount(line, Sign::health, -ceil_to_int(ability.hp_cost));
  add_amount(line, Sign::clock, ability.cooldown);
  return line;
}

}  // namespace quarters::outpost
