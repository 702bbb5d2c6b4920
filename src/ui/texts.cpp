#include "ui/texts.hpp"

#include <stdexcept>

#include "core/content.hpp"
#include "core/json.hpp"

namespace quarters::ui {

Names names_of(Language /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"en", "zh"};
  return names;
}

Texts::Texts() {
  Table table;
  for (const EmbeddedFile& file : content_under("texts/")) {
    std::vector<std::array<std::string, 3>> rows;
    read_json(file.bytes, file.name, [&](Fields& fields) { fields.required("texts", rows); });
    for (const auto& [key, english, chinese] : rows) {
      if (!table.try_emplace(key, std::array{english, chinese}).second)
        throw std::logic_error("two texts named " + key);
    }
  }
  table_ = std::make_shared<const Table>(std::move(table));
}

const std::string& Texts::pattern(std::string_view key) const {
  if (const auto row = is_touch_ ? table_->find(std::string(key) + "_touch") : table_->end();
      row != table_->end())
    return row->second[static_cast<std::size_t>(language_)];
  const Table& rows = stand_ins_.contains(key) ? stand_ins_ : *table_;
  const auto row = rows.find(key);
  if (row == rows.end()) throw std::logic_error("no text named " + std::string(key));
  return row->second[static_cast<std::size_t>(language_)];
}

std::string grouped_digits(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = static_cast<int>(digits.size()) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
    digits.insert(static_cast<std::size_t>(at), ",");
  }
  return digits;
}

std::string clock_text(int seconds) { return format("{}:{:02}", seconds / 60, seconds % 60); }

std::string stopwatch_text(std::int64_t ticks, int ticks_per_second) {
  const std::int64_t hundredths = ticks * 100 / ticks_per_second;
  const std::int64_t seconds = hundredths / 100;
  if (seconds < 60) return format("{}.{:02}", seconds, hundredths % 100);
  return format("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths % 100);
}

Texts::Rows Texts::rows_under(std::string_view start) const {
  const auto first = table_->lower_bound(start);
  return {first,
          std::find_if(first, table_->end(), [&](const auto& row) { return !row.first.starts_with(start); })};
}

}  // namespace quarters::ui
