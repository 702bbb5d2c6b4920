#pragma once

#include <functional>
#include <string>

#include "core/packer.hpp"

namespace quarters {

// The JSON of a state with many things, which is written and packed a few things at a time.
class SnapshotDraft {
 public:
  using ThingJson = std::function<std::string(std::size_t index)>;

  // `outline` is the state's JSON with an empty list of "things".
  SnapshotDraft(std::string_view outline, std::size_t things, ThingJson thing_json);

  // Does about a millisecond's work, and tells whether that was the last.
  bool work();
  // Once the work is done: the packed JSON.
  std::string take() { return packer_.finish(); }

 private:
  Packer packer_{Packer::Effort::quick};
  std::size_t things_;
  ThingJson thing_json_;
  std::size_t next_ = 0;
  std::string ending_;
};

}  // namespace quarters
