#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/phrase.hpp"
#include "host/host.hpp"

namespace quarters::desktop {

// $XDG_DATA_HOME, or where that is by default.
std::filesystem::path data_home();

// What a value of errno means.
Phrase system_cause(int code);

enum class Readers { usual, owner };

// Both throw an InputError that names the file and the cause.
std::string read_file(const std::filesystem::path& path);
// A reader sees the old file or the new one, never a part, even after a power cut. A file that is there keeps
// its permissions, and is not replaced unless they let it be read and written. A symbolic link stays, and the
// file that it leads to is replaced. One for its owner alone gets those permissions, whatever it had.
void write_file(const std::filesystem::path& path, std::string_view bytes, Readers readers = Readers::usual);
// Throws as `write_file` would, but leaves the file as it is.
void check_writable(const std::filesystem::path& path);
// By whatever paths and links. A pipe or a device is not a file.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

// Files under $XDG_DATA_HOME/quarters. `list` follows links, and clears away what killed writes have left.
class FileStorage final : public host::Storage {
 public:
  FileStorage();
  explicit FileStorage(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::optional<std::string> read(const std::string& name) override;
  bool write(const std::string& name, const std::string& text) override;
  bool jot(const std::string& name, const std::string& text) override;
  bool create(const std::string& name, const std::string& text) override;
  void remove(const std::string& name) override;
  std::uint64_t revision(const std::string& name) override;
  std::vector<std::string> list(const std::string& folder) override;

 private:
  std::filesystem::path folder_;
};

}  // namespace quarters::desktop
