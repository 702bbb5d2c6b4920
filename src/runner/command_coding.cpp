#include "runner/command_coding.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <numeric>
#include <vector>

#include "core/format.hpp"

namespace quarters {
namespace {

constexpr std::string_view commands_key = R"("commands":[)";
// JSON never holds a bare control character.
constexpr char blank = '\1';
// Numbers are held in millionths. One with more places stays in its shape.
constexpr std::int64_t million = 1'000'000;
constexpr std::size_t places = 6;

// Sums wrap round, so that no bytes can make one overflow.
using Wide = std::uint64_t;
using Column = std::vector<Wide>;

struct Shape {
  std::string text;
  // A shape has one column for each of its blanks.
  std::vector<Column> columns;
};

// The numbers of all the shapes lie in one list, column after column.
struct ReadShape {
  std::string_view text;
  std::uint32_t uses = 0;
  // The place in that list of the first number of its next use.
  std::uint32_t next = 0;
};

std::string decimal_text(Wide millionths) {
  const bool negative = static_cast<std::int64_t>(millionths) < 0;
  const Wide size = negative ? -millionths : millionths;
  std::string text = format("{}{}.{:06}", negative ? "-" : "", size / million, size % million);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

// Only for a number that `decimal_text` would write in the same way.
std::optional<Wide> millionths_in(std::string_view number) {
  const std::size_t point = std::min(number.find('.'), number.size());
  std::string fraction(number.substr(std::min(point + 1, number.size())));
  fraction.resize(places, '0');
  const std::string digits = std::string(number.substr(0, point)) + fraction;
  std::int64_t value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  const bool is_modest = digits.size() <= 16;
  return is_modest && decimal_text(value) == number ? std::optional<Wide>(value) : std::nullopt;
}

std::string shape_of(std::string_view command, Column& numbers) {
  std::string shape;
  for (std::size_t at = 0; at < command.size();) {
    const std::size_t end = std::min(command.find_first_not_of("-.0123456789", at), command.size());
    const std::string_view piece = command.substr(at, std::max<std::size_t>(end - at, 1));
    const std::optional<Wide> number = end > at ? millionths_in(piece) : std::nullopt;
    if (number) numbers.push_back(*number);
    shape += number ? std::string_view(&blank, 1) : piece;
    at += piece.size();
  }
  return shape;
}

void put(std::string& bytes, Wide number) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

void put_text(std::string& bytes, std::string_view text) {
  put(bytes, text.size());
  bytes += text;
}

// 0, -1, 1, -2 ... become 0, 1, 2, 3 ...
Wide folded(Wide number) { return (number << 1) ^ -(number >> 63); }
Wide unfolded(Wide number) { return (number >> 1) ^ -(number & 1); }

void put_column(std::string& bytes, Column column) {
  std::int64_t step = 0;
  for (const Wide number : column) step = std::gcd(step, static_cast<std::int64_t>(number));
  step = std::max<std::int64_t>(step, 1);
  for (Wide& number : column) number = static_cast<std::int64_t>(number) / step;

  // A moving pointer's speed changes less than its place, so differences are taken while they get smaller.
  const auto weight = [](const Column& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0.0, [](double sum, Wide number) {
      return sum + static_cast<double>(std::min<Wide>(folded(number), 1000));
    });
  };
  Wide rounds = 0;
  for (Column next = column; rounds < 2; ++rounds, column = next) {
    std::adjacent_difference(next.begin(), next.end(), next.begin());
    if (weight(next) >= weight(column)) break;
  }
  put(bytes, step);
  put(bytes, rounds);
  for (const Wide number : column) put(bytes, folded(number));
}

class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  bool is_sound() const { return is_sound_; }
  std::string_view rest() const { return rest_; }

  Wide number() {
    Wide value = 0;
    for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      value |= Wide{byte & 0x7FU} << shift;
      if (byte < 0x80) return value;
    }
    return spoil();
  }

  // Reads a count of things that each take a byte or more of what follows.
  std::size_t count() {
    const Wide value = number();
    return value <= rest_.size() ? value : spoil();
  }

  std::string_view text() {
    const std::size_t size = count();
    const std::string_view text = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return text;
  }

  void add_column(std::size_t size, Column& numbers) {
    const Wide step = number();
    const Wide rounds = std::min<Wide>(number(), 2);
    const auto first = std::ssize(numbers);
    for (std::size_t i = 0; i < size && is_sound_; ++i) numbers.push_back(unfolded(number()) * step);
    for (Wide round = 0; round < rounds; ++round)
      std::partial_sum(numbers.begin() + first, numbers.end(), numbers.begin() + first);
  }

 private:
  std::size_t spoil() {
    is_sound_ = false;
    rest_ = {};
    return 0;
  }

  std::string_view rest_;
  bool is_sound_ = true;
};

struct CodedEntry {
  Wide wait = 0;
  std::size_t shape = 0;
};

// Takes `[tick,{command}]` from the front of the text, and the comma before it unless it is the first.
std::optional<std::pair<Wide, std::string_view>> take_entry(std::string_view& text, bool is_first) {
  const std::string_view opening = is_first ? "[" : ",[";
  const std::size_t comma = text.find(",{", opening.size());
  const std::size_t end = text.find("}]", comma);
  if (!text.starts_with(opening) || end == std::string_view::npos) return std::nullopt;
  const std::optional<Wide> tick = millionths_in(text.substr(opening.size(), comma - opening.size()));
  if (!tick || *tick % million != 0 || static_cast<std::int64_t>(*tick) < 0) return std::nullopt;
  const std::string_view command = text.substr(comma + 2, end - comma - 2);
  text.remove_prefix(end + 2);
  return std::pair(*tick / million, command);
}

}  // namespace

std::string with_commands_coded(std::string_view json) {
  const std::size_t key = json.find(commands_key);
  const std::size_t start = key == std::string_view::npos ? 0 : key + commands_key.size();
  std::string_view rest = json.substr(start);

  std::vector<Shape> shapes;
  std::map<std::string, std::size_t> known;
  std::vector<CodedEntry> entries;
  Wide last_tick = 0;
  for (std::string_view next = rest; const auto entry = take_entry(next, entries.empty()); rest = next) {
    if (entry->first < last_tick) break;
    Column numbers;
    const auto [place, is_new] = known.try_emplace(shape_of(entry->second, numbers), shapes.size());
    if (is_new) shapes.push_back({place->first, std::vector<Column>(numbers.size())});
    for (std::size_t i = 0; i < numbers.size(); ++i) shapes[place->second].columns[i].push_back(numbers[i]);
    entries.push_back({entry->first - last_tick, place->second});
    last_tick = entry->first;
  }

  std::string bytes;
  put_text(bytes, json.substr(0, start));
  put_text(bytes, rest);
  put(bytes, shapes.size());
  for (const Shape& shape : shapes) put_text(bytes, shape.text);
  put(bytes, entries.size());
  for (const CodedEntry& entry : entries) put(bytes, entry.wait * shapes.size() + entry.shape);
  for (Shape& shape : shapes) {
    for (Column& column : shape.columns) put_column(bytes, std::move(column));
  }
  return bytes;
}

std::optional<std::string> with_commands_decoded(std::string_view bytes, std::size_t limit) {
  ByteReader reader(bytes);
  std::string json(reader.text());
  const std::string_view ending = reader.text();
  // The shortest entry is "[0,{}],".
  const std::size_t most_entries = limit / 7;
  const std::size_t shape_count = reader.count();
  if (shape_count > most_entries) return std::nullopt;
  std::vector<ReadShape> shapes(shape_count);
  for (ReadShape& shape : shapes) shape.text = reader.text();

  const std::size_t entry_count = reader.count();
  if (entry_count > most_entries || (entry_count > 0 && shapes.empty())) return std::nullopt;
  std::vector<CodedEntry> entries(entry_count);
  for (CodedEntry& entry : entries) {
    const Wide both = reader.number();
    entry = {both / shapes.size(), static_cast<std::size_t>(both % shapes.size())};
    ++shapes[entry.shape].uses;
  }
  Column numbers;
  numbers.reserve(reader.rest().size());
  for (ReadShape& shape : shapes) {
    shape.next = static_cast<std::uint32_t>(numbers.size());
    const auto blanks = std::count(shape.text.begin(), shape.text.end(), blank);
    for (std::ptrdiff_t i = 0; i < blanks && reader.is_sound(); ++i) reader.add_column(shape.uses, numbers);
  }
  if (!reader.is_sound() || !reader.rest().empty()) return std::nullopt;

  Wide tick = 0;
  for (const CodedEntry& entry : entries) {
    ReadShape& shape = shapes[entry.shape];
    json += format("{}[{},{{", &entry == entries.data() ? "" : ",", tick += entry.wait);
    std::size_t place = shape.next++;
    for (const char letter : shape.text) {
      if (letter == blank) {
        json += decimal_text(numbers[place]);
        place += shape.uses;
      } else {
        json += letter;
      }
      if (json.size() > limit) return std::nullopt;
    }
    json += "}]";
    if (json.size() > limit) return std::nullopt;
  }
  json += ending;
  return json.size() > limit ? std::nullopt : std::optional(std::move(json));
}

}  // namespace quarters
