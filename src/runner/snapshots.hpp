#pragma once

#include <compare>
#include <deque>
#include <string>
#include <vector>

#include "core/fields.hpp"
#include "runner/snapshot_draft.hpp"

namespace quarters {

// A place in a run's record, finer than a tick.
struct Mark {
  int tick = 0;
  // How many of the record's commands have been played.
  std::size_t commands = 0;

  friend auto operator<=>(const Mark&, const Mark&) = default;
};

struct Snapshot {
  Mark at;
  // The rules under which the run was played up to this snapshot.
  std::string rules;
  // The state's JSON, packed, in base64.
  std::string state;
  // This program has seen the run pass through it. One that was only read may be forged.
  bool is_trusted = false;

  static Snapshot of(Mark at, std::string rules, std::string_view json);
  // Empty if it is damaged.
  std::string json() const;
  void describe(Fields& fields);
};

// The snapshots of one run, in order: one about every 15 seconds, and one at its end.
class Snapshots {
 public:
  Snapshots() = default;
  Snapshots(std::string rules, int ticks_per_second);

  const std::string& rules() const { return rules_; }
  bool are_kept() const { return !rules_.empty(); }
  bool is_due(int tick) const { return are_kept() && tick % interval_ == 0; }
  bool is_foreign(const Snapshot& snapshot) const { return snapshot.rules != rules_; }

  Snapshot* find(Mark at);
  // The last up to the tick that a run may start from.
  const Snapshot* last_usable(int tick) const;
  const Snapshot* first_foreign_after(Mark at) const;

  void keep(Mark at, std::string_view json);
  // A draft is no snapshot until `work` has finished it.
  void begin(Mark at, SnapshotDraft draft);
  bool has_draft(Mark at) const;
  // Works a little on the oldest draft, if there is one.
  void work();
  void finish_drafts();
  const std::vector<Snapshot>& all() const { return all_; }
  void drop(Mark at);
  void drop_after(Mark at);
  void trust_all();
  void describe(Fields& fields);
  void show_last(Fields& fields) const;

 private:
  void keep(Snapshot snapshot);
  // Drops those of our own rules before the mark that are not due.
  void thin_out(Mark before);

  std::string rules_;
  int interval_ = 1;
  std::vector<Snapshot> all_;
  std::deque<std::pair<Mark, SnapshotDraft>> drafts_;
};

}  // namespace quarters
