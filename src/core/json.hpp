#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/fields.hpp"

namespace quarters {

// Lists the fields of a document's outer object.
using Members = std::function<void(Fields&)>;

// Throws an InputError that names `source`, the place and the cause. Unknown keys are errors.
void read_json(std::string_view text, std::string_view source, const Members& members);

// Reads one line of something longer, so an error names a column and no line.
void read_json_line(std::string_view line, std::string_view source, const Members& members);

enum class JsonLayout {
  one_line,
  // For files that people edit: a line for each outer key, and for each object or text in its lists.
  rows,
};

std::string write_json(const Members& members, JsonLayout layout = JsonLayout::one_line);

// Writes or hashes the members of an object that is held as text. Its keys must need no escaping.
void show_json(Fields& fields, std::string_view object);

// Sound JSON without its comments and white space.
std::string minified_json(std::string_view text);

// The text as a JSON string, quotes included.
std::string json_string(std::string_view text);

template <class T>
T from_json(std::string_view text, std::string_view source) {
  T value;
  read_json(text, source, [&](Fields& fields) { value.describe(fields); });
  return value;
}

template <class T>
std::string to_json(const T& value, JsonLayout layout = JsonLayout::one_line) {
  return write_json([&](Fields& fields) { for_writing(value).describe(fields); }, layout);
}

}  // namespace quarters
