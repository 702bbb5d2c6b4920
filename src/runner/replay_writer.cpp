#include "runner/replay_writer.hpp"

#include "core/format.hpp"
#include "core/hash.hpp"

namespace quarters {

ReplayWriter::ReplayWriter(Run& run)
    : run_(run), mark_(run.mark()), state_(run.playing_back() || run.over() ? nullptr : run.freeze()) {
  if (!state_) {
    text_ = run.replay();
    part_ = Part::none;
    return;
  }
  const std::string object = write_json([&](Fields& fields) {
    run.describe(Run::Part::bots, fields);
    fields.sparse("notes", run.notes_);
  });
  if (object != "{}") bots_and_notes_ = "," + object.substr(1, object.size() - 2);
}

bool ReplayWriter::work() {
  switch (part_) {
    case Part::setup:
      text_ = write_json([&](Fields& fields) {
        fields.show("replay", replay_version);
        fields.object("setup", [&] { run_.describe(Run::Part::setup, fields); });
      });
      text_.pop_back();
      text_ += R"(,"commands":[)";
      part_ = Part::commands;
      break;
    case Part::commands: add_commands(); break;
    case Part::hash: {
      const std::uint64_t hash = hash_fields([&](Fields& fields) {
        fields.show("tick", mark_.tick);
        state_(fields);
      });
      state_ = nullptr;
      text_ += format(R"(],"ticks":{},"hash":"{}"{})", mark_.tick, hash_text(hash), bots_and_notes_);
      part_ = Part::draft;
      break;
    }
    case Part::draft:
      if (run_.snapshots().has_draft(mark_)) {
        run_.snapshots().work();
      } else {
        std::size_t bytes = text_.size();
        for (const Snapshot& snapshot : run_.snapshots().all()) bytes += snapshot.state.size() + 200;
        text_.reserve(bytes);
        part_ = Part::snapshots;
      }
      break;
    case Part::snapshots: add_snapshot(); break;
    case Part::none: break;
  }
  return part_ == Part::none;
}

void ReplayWriter::add_commands() {
  // One command may name thousands of units.
  const std::size_t count = std::min<std::size_t>(32, mark_.commands - commands_written_);
  const std::string object =
      write_json([&](Fields& fields) { run_.describe_commands(fields, commands_written_, count); });
  const std::size_t first = object.find('[') + 1;
  if (commands_written_ > 0) text_ += ',';
  text_.append(object, first, object.size() - 2 - first);
  commands_written_ += count;
  if (commands_written_ == mark_.commands) part_ = Part::hash;
}

void ReplayWriter::add_snapshot() {
  for (const Snapshot& snapshot : run_.snapshots().all()) {
    if (snapshot.at > mark_ || (last_snapshot_ && snapshot.at <= *last_snapshot_)) continue;
    text_.append(last_snapshot_ ? "," : R"(,"snapshots":[)").append(to_json(snapshot));
    last_snapshot_ = snapshot.at;
    return;
  }
  text_ += last_snapshot_ ? "]}" : "}";
  part_ = Part::none;
}

}  // namespace quarters
