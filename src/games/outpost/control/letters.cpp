#include "games/outpost/control/letters.hpp"

#include "core/text.hpp"

namespace quarters::outpost {

void share_out_letters(std::vector<Option>& card, std::string_view reserved) {
  // One pauses, and the other queues orders.
  std::string taken = "PZ";
  const auto take = [&](char letter) {
    const bool is_free = letter >= 'A' && letter <= 'Z' && taken.find(letter) == std::string::npos;
    if (is_free) taken += letter;
    return is_free;
  };
  std::vector<Option*> wanting;
  for (const bool is_of_rows : {false, true}) {
    for (Option& option : card) {
      const bool is_a_row = option.kind || option.upgrade || option.ability;
      if (is_a_row == is_of_rows && option.page != CardPage::orders && !take(option.letter))
        wanting.push_back(&option);
    }
    taken += reserved;
  }
  for (Option* option : wanting) {
    // A letter of its own name is the easiest to remember.
    const std::string id = option->id();
    const std::string letters = upper_case(id.substr(id.find('.') + 1)) + "ABCDEFGHIJKLMNOQRSTUVWXY";
    const auto letter = std::find_if(letters.begin(), letters.end(), take);
    option->letter = letter == letters.end() ? '\0' : *letter;
  }
}

}  // namespace quarters::outpost
