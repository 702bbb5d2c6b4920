#include "games/blocks/editor/typed_queue.hpp"

#include "core/error_rows.hpp"
#include "core/text.hpp"
#include "games/blocks/sim/piece.hpp"

namespace quarters::blocks {

std::string typed_queue(std::string_view text) {
  const std::u32string points = code_points(text);
  std::string queue;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const char32_t point = half_width(points[index]);
    if (std::u32string_view(U" ,、").find(point) != std::u32string_view::npos) continue;
    const std::string letter = upper_case(utf8_of({&point, 1}));
    if (kind_letters.find(letter) == std::string_view::npos)
      throw InputError(errors::blocks_typed_queue(index + 1, in_quotes(utf8_of(points.substr(index, 1)))));
    queue += letter;
  }
  return queue;
}

}  // namespace quarters::blocks
