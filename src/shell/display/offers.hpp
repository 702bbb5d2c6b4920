#pragma once

#include "ui/texts.hpp"
#include "ui/widget.hpp"

namespace quarters::shell {

// A button on a panel. One with no action is left out.
struct Offer {
  std::string id;
  // A key of the text table.
  std::string_view label;
  ui::Action action;
};

using Offers = std::vector<std::vector<Offer>>;

// Lays the buttons out in rows. The first is the one that most people want, and has the colour.
ui::Widget offer_buttons(const ui::Texts& texts, const Offers& rows, gfx::Color color);

}  // namespace quarters::shell
