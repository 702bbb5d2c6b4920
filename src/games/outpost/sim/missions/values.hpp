#pragma once

#include <string>

#include "core/fields.hpp"

// The values that a mission may write in several ways.
namespace quarters::outpost {

enum class Difficulty { easy, normal, hard };
Names names_of(Difficulty tag);
inline constexpr std::array difficulties{Difficulty::easy, Difficulty::normal, Difficulty::hard};

namespace script {

inline constexpr Limits any_name = sized(1, 40);
inline constexpr int most_in_a_variable = 1'000'000'000;

// One number, a number for each difficulty, or what a variable holds.
struct Amount {
  std::array<int, difficulties.size()> numbers{};
  std::string variable;

  bool is_graded() const { return numbers[0] != numbers[1] || numbers[1] != numbers[2]; }
  int on(Difficulty difficulty) const { return numbers[static_cast<std::size_t>(difficulty)]; }
  friend bool operator==(const Amount&, const Amount&) = default;
  void describe_within(Fields& fields, Limits limits);
};

// A file's numbers must be within the bounds, and a variable's are brought within them.
template <int Low, int High>
struct Bounded : Amount {
  Bounded() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): a plain number is an amount.
  Bounded(int number) : Amount{{number, number, number}, {}} {}

  void describe_value(Fields& fields) { describe_within(fields, between(Low, High)); }
};

using Count = Bounded<0, most_in_a_variable>;
using Change = Bounded<-most_in_a_variable, most_in_a_variable>;
using Seconds = Bounded<0, 1'000'000>;

// In these two, reading the mission fills in the figures of an area that is named.
struct Place : Vec2 {
  std::string area;

  void describe_value(Fields& fields);
};

struct Box : Rect {
  std::string area;

  void describe_value(Fields& fields);
};

struct Area {
  std::string name;
  // x, y, width and height.
  std::array<double, 4> box{};

  Rect rect() const { return {box[0], box[1], box[2], box[3]}; }
  void describe(Fields& fields);
};

struct Variable {
  std::string name;
  Count value;

  void describe(Fields& fields);
};

}  // namespace script
}  // namespace quarters::outpost
