#include "core/json_rows.hpp"

#include <nlohmann/json.hpp>

namespace quarters {

std::string with_row_patched(std::string_view object, const std::string& list, const std::string& name,
                             std::string_view patch) {
  using Json = nlohmann::ordered_json;
  Json whole = Json::parse(object.empty() ? "{}" : object);
  Json& rows = whole[list];
  std::size_t index = 0;
  while (index < rows.size() && rows[index]["name"] != name) ++index;
  rows[index]["name"] = name;
  rows[index].merge_patch(Json::parse(patch));
  if (rows[index].size() < 2) rows.erase(index);
  if (rows.empty()) whole.erase(list);
  return whole.empty() ? "" : whole.dump();
}

}  // namespace quarters
