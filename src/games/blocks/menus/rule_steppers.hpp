#pragma once

#include "games/blocks/menus/stepper.hpp"
#include "games/blocks/sim/setup.hpp"

namespace quarters::blocks {

// Makes a stepper for each part of a setup's rules.
struct RuleSteppers {
  using Edit = std::function<void(Setup&)>;

  const Setup& setup;
  const ui::Texts& texts;
  std::function<void(const Edit&)> change;
  std::function<void(const std::string&)> complain;

  Stepper mode() const;
  Stepper rules() const;
  Stepper level() const;
  Stepper opponent(bool offers_friend) const;
  Stepper boards() const;
  Stepper rounds() const;
  Stepper setting(Setting which) const;
};

}  // namespace quarters::blocks
