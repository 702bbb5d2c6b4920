#include "platform/desktop/files.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"

namespace quarters::desktop {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_on(const fs::path& path, std::string_view doing, std::string_view cause) {
  throw InputError(format("{}: cannot {} it: {}", path.string(), doing, cause));
}

bool write_directly(const fs::path& path, std::string_view bytes) {
  std::ofstream out(path, std::ios::binary);
  out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  out.close();
  return out.good();
}

fs::path data_home() {
  if (const char* set = std::getenv("XDG_DATA_HOME"); set && *set != '\0') return set;
  const char* home = std::getenv("HOME");
  return fs::path(home ? home : ".") / ".local/share";
}

}  // namespace

std::string read_file(const fs::path& path) {
  const std::string too_large =
      format("it is larger than {} MiB, the limit for any file", limits::replay_bytes / limits::mebibyte);
  std::error_code no_size;
  if (const auto size = fs::file_size(path, no_size); !no_size && size > limits::replay_bytes)
    fail_on(path, "read", too_large);

  std::ifstream in(path, std::ios::binary);
  std::string bytes;
  // In pieces, since a pipe has no size and may have no end.
  for (std::array<char, 1 << 16> piece{}; in;) {
    in.read(piece.data(), piece.size());
    if (bytes.size() + static_cast<std::size_t>(in.gcount()) > limits::replay_bytes)
      fail_on(path, "read", too_large);
    bytes.append(piece.data(), static_cast<std::size_t>(in.gcount()));
  }
  if (!in.eof()) fail_on(path, "read", std::strerror(errno));
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  // A link, a pipe or a device is written through, not replaced.
  if (const auto status = fs::symlink_status(path, error);
      fs::exists(status) && !fs::is_regular_file(status)) {
    if (!write_directly(path, bytes)) fail_on(path, "write", std::strerror(errno));
    return;
  }
  const fs::path draft = format("{}.{}.part", path.string(), getpid());
  if (write_directly(draft, bytes) && std::rename(draft.c_str(), path.c_str()) == 0) return;
  const std::string cause = std::strerror(errno);
  fs::remove(draft, error);
  fail_on(path, "write", cause);
}

void check_writable(const fs::path& path) {
  std::error_code error;
  if (fs::is_directory(path, error)) fail_on(path, "write", std::strerror(EISDIR));
  const fs::path needed = fs::exists(path, error) ? path : fs::absolute(path).parent_path();
  if (access(needed.c_str(), W_OK) != 0) fail_on(path, "write", std::strerror(errno));
}

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) != 0; }

bool input_comes_within(int milliseconds) {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&input, 1, milliseconds) > 0;
}

FileStorage::FileStorage() : folder_(data_home() / "quarters") {}

std::optional<std::string> FileStorage::read(const std::string& name) try {
  return read_file(folder_ / name);
} catch (const InputError&) {
  return std::nullopt;
}

bool FileStorage::write(const std::string& name, const std::string& text) try {
  std::error_code shown_by_the_write;
  fs::create_directories((folder_ / name).parent_path(), shown_by_the_write);
  write_file(folder_ / name, text);
  return true;
} catch (const InputError&) {
  return false;
}

void FileStorage::remove(const std::string& name) {
  std::error_code already_gone;
  fs::remove(folder_ / name, already_gone);
}

std::vector<std::string> FileStorage::list(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code no_such_folder;
  for (const auto& entry : fs::recursive_directory_iterator(folder_ / folder, no_such_folder)) {
    if (entry.is_regular_file() && entry.path().extension() != ".part") {
      names.push_back(entry.path().lexically_relative(folder_).generic_string());
    }
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace quarters::desktop
