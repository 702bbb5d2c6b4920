#include "games/outpost/editor/map_file.hpp"

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "games/outpost/editor/map.hpp"
#include "nav/moving_ai.hpp"

namespace quarters::outpost::editor {

std::optional<std::string> imported_map(const host::File& file) {
  if (!upper_case(file.name).ends_with(".MAP") && !file.bytes.starts_with("type ")) return std::nullopt;
  nav::MapFile read = nav::read_map(file.bytes, file.name);
  const bool is_too_tall = read.rows.size() > most_tiles_a_side;
  if (is_too_tall || read.rows.front().size() > most_tiles_a_side) {
    throw InputError(errors::map_too_large(read.rows.front().size(), read.rows.size(), most_tiles_a_side))
        .inside(errors::place_line(is_too_tall ? 2 : 3))
        .inside(file.name);
  }
  const std::string base = file.name.substr(file.name.find_last_of("/\\") + 1);
  return bare_map_text(map_name(base.substr(0, base.rfind('.'))), std::move(read.rows));
}

std::string exported_map(std::span<const std::string> terrain) {
  std::string text =
      format("type octile\nheight {}\nwidth {}\nmap\n", terrain.size(), terrain.front().size());
  for (const std::string& row : terrain) text.append(row).push_back('\n');
  return text;
}

}  // namespace quarters::outpost::editor
