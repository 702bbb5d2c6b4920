#pragma once

#include <string_view>

namespace quarters::rooms {
struct Signals;
}  // namespace quarters::rooms

namespace quarters::shell {

// Other people, with whom the program stays in touch whatever is on screen.
class Company {
 public:
  virtual ~Company() = default;
  // Times are the app's.
  virtual void keep_in_touch(double now) = 0;
  // That of their room.
  virtual std::string link() const = 0;
  // Whether a setup that a screen would play is theirs to play instead. Throws an InputError if it will not
  // do.
  virtual bool takes_setup(std::string_view text, std::string_view source) = 0;
  // Whether it has dealt with invitations or codes that were opened.
  virtual bool takes_signals(const rooms::Signals& /*signals*/) { return false; }
};

}  // namespace quarters::shell
