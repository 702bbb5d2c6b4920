#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/geometry.hpp"

namespace quarters {

class Phrase;

// What a reader accepts: the range of numbers, and how long a list or a text may be.
struct Limits {
  double low = -9007199254740991.0;
  double high = 9007199254740991.0;
  std::size_t fewest = 0;
  std::size_t most = std::numeric_limits<std::size_t>::max();

  constexpr Limits sized(std::size_t at_least, std::size_t at_most) const {
    return {low, high, at_least, at_most};
  }
  constexpr Limits unsized() const { return {low, high}; }
};

constexpr Limits between(double low, double high) { return {low, high}; }
constexpr Limits sized(std::size_t fewest, std::size_t most) { return Limits{}.sized(fewest, most); }

using Names = std::span<const std::string_view>;

// How files spell a value of an enum that has a `names_of`.
template <class Tag>
std::string_view name_of(Tag tag) requires std::is_enum_v<Tag> {
  return names_of(tag)[static_cast<std::size_t>(tag)];
}

// Names that a setup brings with it, such as those of a mod's units. Whatever is read with that setup needs
// them.
class Glossary {
 public:
  virtual ~Glossary() = default;
};

// A type lists its fields once, in `void describe(Fields&)`, and can then be read, written and hashed.
//
// A field is a bool, a number, a string, a Vec2 or Cell (as [x, y]), an enum with a `Names names_of(E)`
// beside it, a type with its own `describe` (an object) or `describe_value`, or a vector, array or optional
// of these.
class Fields {
 public:
  virtual ~Fields() = default;

  // Whether values flow into the described object.
  virtual bool reading() const { return false; }
  // Whether the object being read has the key.
  virtual bool has(std::string_view /*key*/) const { return false; }
  // The object being read, as JSON.
  virtual std::string json_here() const { return {}; }
  // The glossary must outlive the reading. Asking for one that was never given is a bug.
  void use(const Glossary& glossary) { glossary_ = &glossary; }
  const Glossary& glossary() const;
  // Rejects the value being read; the message gains its place.
  [[noreturn]] void fail(const Phrase& cause) const;
  [[noreturn]] void fail_at(std::string_view key, const Phrase& cause);

  template <class T>
  void required(std::string_view key, T& field, Limits limits = {}) {
    if (!enter(key, Need::required)) return;
    value(field, limits);
    leave();
  }

  // Always written. When it is missing from a file the field keeps its value.
  template <class T>
  void optional(std::string_view key, T& field, Limits limits = {}) {
    if (!enter(key, Need::optional)) return;
    value(field, limits);
    leave();
  }

  // Like `optional`, but left out while it has the value that a new T has (0, false, empty).
  template <class T>
  void sparse(std::string_view key, T& field, Limits limits = {}) {
    if (reading() || !is_blank(field)) optional(key, field, limits);
  }

  // A worked-out value, for views, which are only written.
  template <class T>
  void show(std::string_view key, T shown) {
    required(key, shown);
  }

  // An object whose fields `members()` lists.
  template <class Members>
  void object(std::string_view key, Members members) {
    if (!enter(key, Need::required)) return;
    object(members);
    leave();
  }

  // A list of objects, for views: `members(item)` lists the fields of each.
  template <class Items, class Members>
  void show_each(std::string_view key, Items&& items, Members members) {
    enter(key, Need::required);
    begin_list(0, {});
    std::size_t index = 0;
    for (auto&& item : items) {
      enter_item(index++);
      object([&] { members(item); });
      leave();
    }
    end_list();
    leave();
  }

  // A list that may be missing, of objects that are not one type: `members(index)` lists each one's fields.
  template <class Members>
  void list(std::string_view key, std::size_t size, Limits limits, Members members) {
    if (!enter(key, Need::optional)) return;
    each_item(begin_list(size, limits), [&](std::size_t index) { object([&] { members(index); }); });
    leave();
  }

  template <class T>
  void value(T& field, Limits limits = {}) {
    if constexpr (std::is_same_v<T, bool>) {
      boolean(field);
    } else if constexpr (std::is_integral_v<T>) {
      auto wide = static_cast<std::int64_t>(field);
      integer(wide, between(std::max(limits.low, static_cast<double>(std::numeric_limits<T>::min())),
                            std::min(limits.high, static_cast<double>(std::numeric_limits<T>::max()))));
      if (reading()) field = static_cast<T>(wide);
    } else if constexpr (std::is_same_v<T, double>) {
      number(field, limits);
    } else if constexpr (std::is_same_v<T, std::string>) {
      text(field, limits);
    } else if constexpr (std::is_enum_v<T>) {
      auto index = static_cast<std::size_t>(field);
      choice(index, names_of(T{}));
      if (reading()) field = static_cast<T>(index);
    } else if constexpr (std::is_same_v<T, Vec2> || std::is_same_v<T, Cell>) {
      each_item(begin_list(2, sized(2, 2)),
                [&](std::size_t i) { value(i == 0 ? field.x : field.y, limits); });
    } else if constexpr (requires { field.describe_value(*this); }) {
      field.describe_value(*this);
    } else {
      object([&] { field.describe(*this); });
    }
  }

  template <class T>
  void value(std::vector<T>& items, Limits limits = {}) {
    const std::size_t size = begin_list(items.size(), limits);
    if (reading()) items.clear();
    each_item(size,
              [&](std::size_t i) { value(reading() ? items.emplace_back() : items[i], limits.unsized()); });
  }

  template <class T, std::size_t Size>
  void value(std::array<T, Size>& items, Limits limits = {}) {
    each_item(begin_list(Size, sized(Size, Size)), [&](std::size_t i) { value(items[i], limits); });
  }

  template <class T>
  void value(std::optional<T>& field, Limits limits = {}) {
    if (null(!field)) {
      if (reading()) field.reset();
    } else {
      value(field ? *field : field.emplace(), limits);
    }
  }

  // What a reader, writer or hasher implements, and what a type with an odd form calls.
  enum class Need { optional, required };
  virtual bool enter(std::string_view key, Need need) = 0;
  virtual void enter_item(std::size_t index) = 0;
  virtual void leave() = 0;
  virtual void begin_object() = 0;
  virtual void end_object() = 0;
  // Returns the size of the list being read, or `size`.
  virtual std::size_t begin_list(std::size_t size, Limits limits) = 0;
  virtual void end_list() = 0;
  virtual bool null(bool is_null) = 0;
  virtual void boolean(bool& field) = 0;
  virtual void integer(std::int64_t& field, Limits limits) = 0;
  virtual void number(double& field, Limits limits) = 0;
  virtual void text(std::string& field, Limits limits) = 0;
  virtual void choice(std::size_t& index, Names names);

  template <class Members>
  void object(Members members) {
    begin_object();
    members();
    end_object();
  }

 private:
  virtual Phrase complaint(const Phrase& cause) const;

  template <class Visit>
  void each_item(std::size_t size, Visit visit) {
    for (std::size_t index = 0; index < size; ++index) {
      enter_item(index);
      visit(index);
      leave();
    }
    end_list();
  }

  template <class T>
  static bool is_blank(const T& field) {
    if constexpr (requires { field.empty(); }) {
      return field.empty();
    } else if constexpr (requires { field.has_value(); }) {
      return !field.has_value();
    } else {
      return field == T{};
    }
  }

  const Glossary* glossary_ = nullptr;
};

// `describe` must be able to read, so it is not const; writing and hashing change nothing.
template <class T>
T& for_writing(const T& value) {
  return const_cast<T&>(value);
}

}  // namespace quarters
