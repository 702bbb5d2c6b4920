#include "runner/snapshot_draft.hpp"

namespace quarters {

SnapshotDraft::SnapshotDraft(std::string_view outline, std::size_t things, ThingJson thing_json)
    : things_(things), thing_json_(std::move(thing_json)) {
  constexpr std::string_view opening = R"("things":[)";
  const std::size_t gap = outline.find(opening) + opening.size();
  packer_.add(outline.substr(0, gap));
  ending_ = outline.substr(gap);
}

bool SnapshotDraft::work() {
  constexpr std::size_t piece_bytes = 16'000;
  std::string piece;
  for (; next_ < things_ && piece.size() < piece_bytes; ++next_)
    piece.append(next_ == 0 ? "" : ",").append(thing_json_(next_));
  if (next_ == things_) piece += ending_;
  packer_.add(piece);
  return next_ == things_;
}

}  // namespace quarters
