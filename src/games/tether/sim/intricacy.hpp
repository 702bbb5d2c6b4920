#pragma once

#include <map>

#include "games/tether/sim/setup.hpp"

// Bounds on the time and memory that it takes to draw a level, whatever its file says.
namespace quarters::tether {

// Throws an InputError if the level's shapes ask too much, taken together. It draws none of them.
void check_intricacy(const Setup& level);

// A level's different images. Each is decoded once, however many shapes it makes.
class Stencils {
 public:
  // Throws an InputError for a bad image, or for one too many.
  std::shared_ptr<const Stencil> from_png(const std::string& png);

 private:
  std::map<std::string, std::shared_ptr<const Stencil>> by_png_;
  double pixels_ = 0;
  std::size_t runs_ = 0;
};

}  // namespace quarters::tether
