#include "cli/opponent_program.hpp"

#include <thread>

#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/blocks/play/blocks_run.hpp"
#include "games/blocks/tbp/opponent.hpp"
#include "platform/desktop/interruptions.hpp"
#include "platform/desktop/piped_program.hpp"
#include "platform/desktop/process.hpp"

namespace quarters::cli {
namespace {

using blocks::tbp::Opponent;

class PipeChannel final : public blocks::tbp::Channel {
 public:
  struct Manner {
    bool waits = false;
    bool shows_errors = true;
    int think_milliseconds = 0;
  };

  PipeChannel(const std::vector<std::string>& words, Manner manner, const bool& is_leaving)
      : program_(words, manner.shows_errors), manner_(manner), is_leaving_(is_leaving) {}

  // In the middle of play there is no time to see it out.
  ~PipeChannel() override {
    if (is_leaving_) program_.let_finish(500);
  }

  bool send(const std::string& line) override { return program_.write(line + "\n"); }
  std::optional<std::string> receive() override { return program_.read(); }
  double seconds() const override { return seconds_now(); }
  std::string how_it_ended() override { return program_.end(); }
  void let_think() override {
    std::this_thread::sleep_for(std::chrono::milliseconds(manner_.think_milliseconds));
  }

  bool wait() override {
    if (!manner_.waits || desktop::is_interrupted()) return false;
    program_.wait_for_output(50);
    return true;
  }

 private:
  desktop::PipedProgram program_;
  Manner manner_;
  const bool& is_leaving_;
};

std::optional<std::string> objection_to(const Run& run) {
  const auto* of_blocks = dynamic_cast<const blocks::BlocksRun*>(&run);
  if (!of_blocks) return format("it is for a versus of blocks, and this is {}", run.info().name);
  return Opponent::objection_to(of_blocks->setup());
}

}  // namespace

std::string OpponentProgram::setup_for(const Arguments& arguments, std::string given) {
  if (!arguments.opponent_program || !find_name(std::span(&blocks::Sim::info.name, 1), given)) return given;
  return R"({"game": "blocks", "mode": "versus"})";
}

OpponentProgram::OpponentProgram(const Arguments& arguments, const Run& first, Place place) try {
  if (!arguments.opponent_program) return;
  if (const auto objection = objection_to(first)) throw InputError(english_only(*objection));
  const bool is_quiet = place == Place::terminal && desktop::errors_go_to_a_terminal();
  const PipeChannel::Manner manner{place == Place::bot, !is_quiet, arguments.opponent_thinks.value_or(0)};
  opponent_ = std::make_unique<Opponent>(
      [this, manner, words = desktop::words_of_command(*arguments.opponent_program)] {
        return std::make_unique<PipeChannel>(words, manner, is_leaving_);
      },
      [this, is_quiet](const std::string& words) { is_quiet ? put_off_.push_back(words) : complain(words); });
  opponent_->prepare(static_cast<const blocks::BlocksRun&>(first).setup());
  const std::string path = desktop::words_of_command(*arguments.opponent_program).at(0);
  file_name_ = plain_line(split_at(path, '/').back(), Opponent::longest_name);
} catch (const InputError& error) {
  throw error.inside("--opponent-program");
}

OpponentProgram::~OpponentProgram() {
  is_leaving_ = true;
  opponent_.reset();
  for (const std::string& words : put_off_) complain(words);
}

void OpponentProgram::join(Run& run) const {
  if (!opponent_ || objection_to(run)) return;
  const int match = opponent_->new_match();
  const auto name_seat = [this, &run] {
    run.set_names({"", opponent_->name().empty() ? file_name_ : opponent_->name()});
  };
  name_seat();
  static_cast<blocks::BlocksRun&>(run).seat_program(
      Opponent::seat, [this, match, name_seat](const blocks::Sim& sim) {
        std::vector<blocks::Command> commands = opponent_->think(sim, match);
        name_seat();
        return commands;
      });
}

}  // namespace quarters::cli
