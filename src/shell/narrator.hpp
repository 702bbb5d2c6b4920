#pragma once

#include "cabinet/screen.hpp"

namespace quarters::shell {

// The labels and buttons that were last shown. Their areas are in units.
std::vector<host::Spoken> spoken_in(const ui::Surface& widgets);
std::vector<host::Spoken> spoken_on(const Screen& screen);

// Tells a screen reader what is on screen, whenever that changes.
class Narrator {
 public:
  explicit Narrator(host::Window& window) : window_(window) {}

  // The notice comes last, as a label with the focus.
  void follow(const Screen& screen, const std::string& notice, ui::Language language, double pixels_per_unit);

 private:
  host::Window& window_;
  std::vector<host::Spoken> told_;
};

}  // namespace quarters::shell
