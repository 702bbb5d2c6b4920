#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <type_traits>
#include <vector>

// The games as training environments. docs/programs/environments.md describes each.
namespace quarters::learning {

// One of the arrays that a step fills, as it is for one seat.
struct Array {
  std::string name;
  // As NumPy spells it.
  std::string type;
  std::vector<int> shape;
  double low = 0;
  double high = 0;
  std::size_t bytes = 0;

  template <class Number>
  static Array of(std::string name, std::vector<int> shape = {}, double low = 0, double high = 1) {
    const std::string family = std::is_floating_point_v<Number> ? "float"
                               : std::is_signed_v<Number>       ? "int"
                                                                : "uint";
    std::size_t bytes = sizeof(Number);
    for (const int side : shape) bytes *= static_cast<std::size_t>(side);
    std::string type = std::is_same_v<Number, bool> ? "bool" : family + std::to_string(8 * sizeof(Number));
    return {std::move(name), std::move(type), std::move(shape), low, high, bytes};
  }
};

// What a seat sees, and what it may do.
struct Layout {
  std::vector<Array> observation;
  // An action is a whole number below each of these; or, if there are none, `amounts` numbers from -1 to 1.
  std::vector<int> choices;
  int amounts = 0;
  // The mask has a flag for each value of each choice.
  bool has_mask = false;

  std::size_t action_size() const { return choices.size() + static_cast<std::size_t>(amounts); }
  // All that a step fills, in the order of `Output`.
  std::vector<Array> outputs() const {
    const int flags = has_mask ? std::accumulate(choices.begin(), choices.end(), 0) : 0;
    std::vector all{Array::of<float>("reward"),   Array::of<bool>("terminated"),
                    Array::of<bool>("truncated"), Array::of<std::int64_t>("score"),
                    Array::of<bool>("won"),       Array::of<std::int8_t>("action_mask", {flags})};
    all.insert(all.end(), observation.begin(), observation.end());
    return all;
  }
};

// The observation's arrays follow its first.
enum class Output { reward, terminated, truncated, score, won, mask, observation };

// Where a step writes: each array has a row for each seat of each environment.
struct Columns {
  static constexpr std::size_t most = 12;

  std::array<std::byte*, most> starts{};
  std::array<std::size_t, most> row_bytes{};
};

// One seat's part of them.
class Row {
 public:
  Row(const Columns& columns, std::size_t index) : columns_(columns), index_(index) {}

  template <class Number>
  Number* at(Output output, std::size_t further = 0) const {
    const std::size_t column = static_cast<std::size_t>(output) + further;
    return reinterpret_cast<Number*>(columns_.starts[column] + index_ * columns_.row_bytes[column]);
  }
  template <class Number>
  Number* observation(std::size_t part = 0) const {
    return at<Number>(Output::observation, part);
  }
  std::int8_t* mask() const { return at<std::int8_t>(Output::mask); }

 private:
  const Columns& columns_;
  std::size_t index_;
};

}  // namespace quarters::learning
