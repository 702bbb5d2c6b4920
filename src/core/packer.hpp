#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace quarters {

// Does what `packed` does, a piece at a time.
class Packer {
 public:
  // `quick` takes under half the time, and gives about a twelfth more bytes.
  enum class Effort : bool { usual, quick };

  explicit Packer(Effort effort = Effort::usual);
  Packer(Packer&& other) noexcept;
  Packer& operator=(Packer&& other) noexcept;
  ~Packer();

  void add(std::string_view piece);
  // Nothing may be added afterwards.
  std::string finish();

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

}  // namespace quarters
