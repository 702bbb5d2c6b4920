#include "runner/drive.hpp"

#include "core/limits.hpp"

namespace quarters {

DriveLine read_drive_line(Run& run, std::string_view line, std::string_view source, std::optional<int> seat) {
  DriveLine read;
  read_json_line(line, source, [&](Fields& fields) {
    if (fields.has("reset")) return fields.required("reset", read.reset.emplace(), between(0, limits::seed));
    if (fields.has("rewind")) return fields.required("rewind", read.rewind.emplace(), between(0, run.tick()));
    read.give_commands = run.read_commands(fields, seat);
    fields.optional("ticks", read.ticks, between(0, limits::ticks));
  });
  return read;
}

Drive::Drive(std::unique_ptr<Run> run, std::optional<int> seat, Restart restart)
    : run_(std::move(run)), seat_(seat), restart_(std::move(restart)) {
  sit_down();
}

void Drive::sit_down() {
  // The run is aided even if the setup has only computers, since the program may command them.
  run_->set_aided();
  for (const int seat : seat_ ? std::vector{*seat_} : run_->seats_of(Source::person))
    run_->seat(seat, Source::program);
  run_->expect_rewinds();
  start_ = run_->mark();
  is_first_view_ = true;
}

int Drive::take(std::string_view line, std::string_view source) {
  const DriveLine read = read_drive_line(*run_, line, source, seat_);
  if (read.reset) {
    run_before_ = std::exchange(run_, restart_(*read.reset));
    sit_down();
    return 0;
  }
  if (read.rewind) {
    // A replay may end with commands whose tick had not run, which its first view already showed.
    const Mark target = *read.rewind == start_.tick ? start_ : run_->start_of(*read.rewind);
    run_->cut_back_to(target);
    start_ = std::min(start_, target);
    return 0;
  }
  if (run_->over()) return 0;
  run_->take_refusals();
  read.give_commands();
  return run_->over() ? 0 : read.ticks;
}

std::string Drive::answer() {
  return run_->view(
      {.first = std::exchange(is_first_view_, false), .player = seat_, .placements = lists_placements_});
}

}  // namespace quarters
