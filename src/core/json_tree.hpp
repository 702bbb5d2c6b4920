#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace quarters {

// A JSON text, read. A value takes 16 bytes, so no text costs more than about nine times its size.
class JsonTree {
 public:
  enum class Type : std::uint8_t { null, boolean, number, text, list, object };

  struct Value {
    Type type = Type::null;
    // The bytes of a text, the items of a list or the members of an object.
    std::uint32_t size = 0;
    // Of those three, where their parts begin.
    double number = 0;
  };

  enum class Places { lines_and_columns, columns };

  // Throws an InputError that names the place and the cause.
  JsonTree(std::string_view text, Places places);

  const Value& root() const { return parts_.back(); }
  std::string_view text(const Value& text) const {
    return std::string_view(letters_).substr(first(text), text.size);
  }
  const Value& item(const Value& list, std::size_t index) const { return parts_[first(list) + index]; }
  std::string_view key(const Value& object, std::size_t index) const { return text(item(object, 2 * index)); }
  // Null if there is none, or it is not an object.
  const Value* member(const Value& object, std::string_view name) const;

 private:
  class Builder;

  static std::size_t first(const Value& value) { return static_cast<std::size_t>(value.number); }

  // A deque grows without a second copy of itself.
  std::deque<Value> parts_;
  std::string letters_;
};

}  // namespace quarters
