#include "runner/snapshots.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/error_rows.hpp"
#include "core/limits.hpp"

namespace quarters {
namespace {

constexpr int seconds_between_snapshots = 15;
// Past this a long or crowded game keeps every other one, so that its replay still fits in a link.
constexpr std::size_t snapshot_budget = 10 * limits::mebibyte;

}  // namespace

Snapshot Snapshot::of(Mark at, std::string rules, std::string_view json) {
  Packer packer(Packer::Effort::quick);
  packer.add(json);
  return {at, std::move(rules), to_base64(packer.finish()), true};
}

std::string Snapshot::json() const {
  return unpacked(from_base64(state).value_or(""), limits::setup_bytes).value_or("");
}

void Snapshot::describe(Fields& fields) {
  fields.required("tick", at.tick, between(1, limits::ticks));
  fields.required("commands", at.commands, between(0, limits::replay_bytes));
  fields.required("rules", rules, sized(1, 100));
  fields.required("state", state);
}

Snapshots::Snapshots(std::string rules, int ticks_per_second)
    : rules_(std::move(rules)), interval_(seconds_between_snapshots * ticks_per_second) {}

Snapshot* Snapshots::find(Mark at) {
  const auto found =
      std::partition_point(all_.begin(), all_.end(), [&](const Snapshot& one) { return one.at < at; });
  return found != all_.end() && found->at == at ? &*found : nullptr;
}

const Snapshot* Snapshots::last_usable(int tick) const {
  const auto found = std::find_if(all_.rbegin(), all_.rend(), [&](const Snapshot& one) {
    return one.at.tick <= tick && (one.is_trusted || is_foreign(one));
  });
  return found == all_.rend() ? nullptr : &*found;
}

const Snapshot* Snapshots::first_foreign_after(Mark at) const {
  const auto found = std::find_if(all_.begin(), all_.end(),
                                  [&](const Snapshot& one) { return one.at > at && is_foreign(one); });
  return found == all_.end() ? nullptr : &*found;
}

void Snapshots::keep(Mark at, std::string_view json) { keep(Snapshot::of(at, rules_, json)); }

void Snapshots::begin(Mark at, SnapshotDraft draft) {
  // Each holds a copy of the state, so they must not pile up.
  while (drafts_.size() > 1) work();
  drafts_.emplace_back(at, std::move(draft));
}

bool Snapshots::has_draft(Mark at) const {
  return std::any_of(drafts_.begin(), drafts_.end(), [&](const auto& draft) { return draft.first == at; });
}

void Snapshots::work() {
  if (drafts_.empty() || !drafts_.front().second.work()) return;
  keep({drafts_.front().first, rules_, to_base64(drafts_.front().second.take()), true});
  drafts_.pop_front();
}

void Snapshots::finish_drafts() {
  while (!drafts_.empty()) work();
}

void Snapshots::keep(Snapshot snapshot) {
  const Mark at = snapshot.at;
  drop(at);
  const auto place =
      std::partition_point(all_.begin(), all_.end(), [&](const Snapshot& one) { return one.at < at; });
  all_.insert(place, std::move(snapshot));
  thin_out(at);

  std::size_t bytes = 0;
  for (const Snapshot& one : all_) bytes += one.at < at && !is_foreign(one) ? one.state.size() : 0;
  if (bytes <= snapshot_budget || interval_ > limits::ticks) return;
  interval_ *= 2;
  thin_out(at);
}

void Snapshots::thin_out(Mark before) {
  std::erase_if(
      all_, [&](const Snapshot& one) { return one.at < before && !is_foreign(one) && !is_due(one.at.tick); });
}

void Snapshots::drop(Mark at) {
  std::erase_if(all_, [&](const Snapshot& one) { return one.at == at; });
}

void Snapshots::drop_after(Mark at) {
  std::erase_if(all_, [&](const Snapshot& one) { return one.at > at; });
  std::erase_if(drafts_, [&](const auto& draft) { return draft.first > at; });
}

void Snapshots::trust_all() {
  for (Snapshot& one : all_) one.is_trusted = true;
}

void Snapshots::show_last(Fields& fields) const {
  if (!all_.empty()) fields.show("snapshots", std::vector{all_.back()});
}

void Snapshots::describe(Fields& fields) {
  if (!are_kept()) return;
  fields.sparse("snapshots", all_, sized(0, limits::ticks / 100));
  const auto is_out_of_order = [](const Snapshot& first, const Snapshot& second) {
    return first.at >= second.at;
  };
  if (std::adjacent_find(all_.begin(), all_.end(), is_out_of_order) != all_.end())
    fields.fail_at("snapshots", errors::replay_snapshot_order());
}

}  // namespace quarters
