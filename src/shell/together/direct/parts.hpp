#pragma once

#include "rooms/direct/carrier.hpp"
#include "shell/app.hpp"

// What the screens of a room with no server share.
namespace quarters::shell {

ui::Widget small_print(std::string text, gfx::Color color = ui::dim_ink);
// A numbered instruction, over what it is done with.
ui::Widget numbered_step(int number, std::string instruction, std::vector<ui::Widget> parts);
// A field that shows the text, so that it can be selected where the clipboard is denied, and a button that
// copies it. `id` is the button's.
ui::Widget copy_row(App& app, const std::string& id, const std::string& text, bool is_bright);
// A field and a button, for something that has been copied. It comes to the screen's `receive`.
ui::Widget paste_row(App& app, const std::string& id, bool is_bright);
// Says which of the player's servers would be contacted, beside a button that changes them.
ui::Widget servers_row(App& app);

// Both say what to try. The first is empty for no trouble.
std::string words_for(const ui::Texts& texts, rooms::Trouble trouble);
std::string words_for(const ui::Texts& texts, rooms::Carrier::Verdict verdict);

}  // namespace quarters::shell
