#include "core/json_rows.hpp"

#include <nlohmann/json.hpp>

#include "core/text.hpp"

namespace quarters {
namespace {

using RowJson = nlohmann::ordered_json;

void erase_path(RowJson& object, std::span<const std::string_view> keys) {
  const std::string key(keys.front());
  if (!object.is_object() || !object.contains(key)) return;
  if (keys.size() > 1) erase_path(object[key], keys.subspan(1));
  if (keys.size() == 1 || (object[key].is_object() && object[key].empty())) object.erase(key);
}

}  // namespace

std::string with_row_value(std::string_view object, const std::string& list, const std::string& name,
                           std::string_view path, std::string_view value) {
  RowJson whole = RowJson::parse(object.empty() ? "{}" : object);
  const std::vector<std::string_view> keys = split_at(path, '.');
  const auto is_named = [&](const RowJson& row) {
    return upper_case(trimmed(row.value("name", ""))) == upper_case(name);
  };
  RowJson& rows = whole[list];
  if (value.empty()) {
    for (std::size_t index = rows.size(); index-- > 0;) {
      if (!is_named(rows[index])) continue;
      erase_path(rows[index], keys);
      if (path.empty() || rows[index].size() < 2) rows.erase(index);
    }
  } else {
    std::size_t past = rows.size();
    while (past > 0 && !is_named(rows[past - 1])) --past;
    if (past == 0) {
      past = rows.size() + 1;
      rows[past - 1]["name"] = name;
    }
    RowJson* place = &rows[past - 1];
    for (const std::string_view key : keys) place = &(*place)[std::string(key)];
    *place = RowJson::parse(value);
  }
  if (rows.empty()) whole.erase(list);
  return whole.empty() ? "" : whole.dump();
}

}  // namespace quarters
