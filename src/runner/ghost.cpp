#include "runner/ghost.hpp"

namespace quarters {

Ghost::Ghost(std::unique_ptr<Run> replay) : run_(std::move(replay)) {
  while (run_->playing_back() && run_->result().status == Status::ready) run_->advance();
  run_->seek(run_->tick() - 1);
}

void Ghost::advance() {
  if (run_->playing_back()) run_->advance();
  run_->take_refusals();
}

}  // namespace quarters
