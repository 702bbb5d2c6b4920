#include "platform/desktop/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "platform/desktop/process.hpp"
#include "runner/secret_files.hpp"

namespace quarters::desktop {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_read(const fs::path& path, const Phrase& cause) {
  throw InputError(errors::file_cannot_read(cause).inside(path.string()));
}

[[noreturn]] void fail_to_write(const fs::path& path, int code) {
  throw InputError(errors::file_cannot_write(system_cause(code)).inside(path.string()));
}

enum class Flush { never, to_disk };

// Without one, a new file has the usual permissions and an old one keeps its own.
using Mode = std::optional<mode_t>;
constexpr mode_t owner_only = 0600;

// If it fails, errno says why. The file has its mode from the start, since whoever has opened it can read on.
bool write_directly(const fs::path& path, std::string_view bytes, Flush flush, Mode mode = {}) {
  const int opened = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode.value_or(0666));
  if (opened < 0) return false;
  // The umask may have taken from it. Some file systems have no modes.
  if (mode) fchmod(opened, *mode);
  std::FILE* file = fdopen(opened, "wb");
  if (!file) return close(opened), false;
  const bool is_written = (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1) &&
                          std::fflush(file) == 0 &&
                          // Some file systems have no way to flush.
                          (flush == Flush::never || fsync(fileno(file)) == 0 || errno == EINVAL);
  const int cause = errno;
  const bool is_closed = std::fclose(file) == 0;
  if (!is_written) errno = cause;
  return is_written && is_closed;
}

// The file that a chain of links ends in, whether it is there yet or not. A link of /proc, where /dev/stdout
// leads, stands for an open file and not for a name, so it is not followed.
fs::path end_of_links(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int links = 0; links < most_links && fs::is_symlink(path, error); ++links) {
    const fs::path folder = fs::canonical(fs::absolute(path).parent_path(), error);
    if (folder.native().starts_with("/proc/")) break;
    path = folder / fs::read_symlink(path, error);
  }
  return path;
}

// A part is named "<file>.<process>.part". One whose process has gone will never be finished.
void remove_if_abandoned(const fs::path& part) {
  const std::string number = part.stem().extension().string();
  if (part.extension() != ".part" || number.empty()) return;
  pid_t writer = 0;
  const char* end = number.data() + number.size();
  if (std::from_chars(number.data() + 1, end, writer).ptr != end || writer <= 0) return;
  std::error_code ignored;
  if (kill(writer, 0) != 0 && errno == ESRCH) fs::remove(part, ignored);
}

// As many as can be read.
std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error))
    entries.push_back(*entry);
  return entries;
}

void replace_file(const fs::path& path, std::string_view bytes, Flush flush, Mode mode) {
  const fs::path file = end_of_links(path);
  std::error_code ignored;
  const fs::file_status old = fs::symlink_status(file, ignored);
  // A pipe or a device is written to, not replaced.
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    if (!write_directly(file, bytes, Flush::never)) fail_to_write(path, errno);
    return;
  }
  // A rename asks only the folder, and would do away with a file that is protected or that we could not read.
  if (fs::exists(old) && access(file.c_str(), R_OK | W_OK) != 0) fail_to_write(path, errno);
  const fs::path part = format("{}.{}.part", file.string(), getpid());
  if (!mode && fs::exists(old)) mode = static_cast<mode_t>(old.permissions());
  if (write_directly(part, bytes, flush, mode) && std::rename(part.c_str(), file.c_str()) == 0) return;
  const int cause = errno;
  fs::remove(part, ignored);
  fail_to_write(path, cause);
}

bool store(const fs::path& folder, const std::string& name, std::string_view bytes, Flush flush) try {
  const fs::path path = folder / name;
  std::error_code shown_by_the_write;
  fs::create_directories(path.parent_path(), shown_by_the_write);
  replace_file(path, bytes, flush, holds_a_secret(name) ? Mode(owner_only) : Mode());
  return true;
} catch (const InputError&) {
  return false;
}

bool lies_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

// `way` holds the true paths of the folders that led here. A link to one of them, or to a folder round one,
// would lead in a circle, and perhaps through the whole disk.
void find_files(const fs::path& folder, std::vector<fs::path> way, std::vector<fs::path>& files) {
  for (const fs::directory_entry& entry : entries_of(folder)) {
    std::error_code broken_link;
    if (entry.is_directory(broken_link)) {
      const fs::path inner = fs::canonical(entry, broken_link);
      if (std::any_of(way.begin(), way.end(),
                      [&](const fs::path& outer) { return lies_within(outer, inner); }))
        continue;
      way.push_back(inner);
      find_files(entry, way, files);
      way.pop_back();
    } else if (entry.path().extension() == ".part") {
      remove_if_abandoned(entry);
    } else if (entry.is_regular_file(broken_link)) {
      files.push_back(entry);
    }
  }
}

}  // namespace

fs::path data_home() {
  if (const std::string set = environment_variable("XDG_DATA_HOME"); !set.empty()) return set;
  const std::string home = environment_variable("HOME");
  return fs::path(home.empty() ? "." : home) / ".local/share";
}

Phrase system_cause(int code) {
  switch (code) {
    case ENOENT: return errors::system_no_file();
    case EACCES: return errors::system_denied();
    case EPERM: return errors::system_not_permitted();
    case EISDIR: return errors::system_is_folder();
    case ENOTDIR: return errors::system_not_folder();
    case ENOSPC: return errors::system_disk_full();
    case EDQUOT: return errors::system_quota();
    case EROFS: return errors::system_read_only();
    case EFBIG: return errors::system_too_large();
    case ENAMETOOLONG: return errors::system_long_name();
    case EIO: return errors::system_device();
    case ELOOP: return errors::system_link_loop();
    case EMFILE: return errors::system_too_many_open();
    default: return english_only(std::strerror(code));
  }
}

std::string read_file(const fs::path& path) {
  const Phrase too_large = errors::file_too_large(limits::replay_bytes / limits::mebibyte);
  std::error_code no_size;
  if (const auto size = fs::file_size(path, no_size); !no_size && size > limits::replay_bytes)
    fail_to_read(path, too_large);

  std::ifstream in(path, std::ios::binary);
  std::string bytes;
  // The file is read in pieces, since a pipe has no size and may have no end.
  for (std::array<char, 1 << 16> piece{}; in;) {
    in.read(piece.data(), piece.size());
    if (bytes.size() + static_cast<std::size_t>(in.gcount()) > limits::replay_bytes)
      fail_to_read(path, too_large);
    bytes.append(piece.data(), static_cast<std::size_t>(in.gcount()));
  }
  if (!in.eof()) fail_to_read(path, system_cause(errno));
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes, Readers readers) {
  const fs::path file = fs::absolute(end_of_links(path));
  for (const fs::directory_entry& entry : entries_of(file.parent_path())) {
    if (entry.path().stem().stem() == file.filename()) remove_if_abandoned(entry);
  }
  replace_file(path, bytes, Flush::to_disk, readers == Readers::owner ? Mode(owner_only) : Mode());
}

void check_writable(const fs::path& path) {
  const auto need = [&](const fs::path& needed, int rights) {
    if (access(needed.c_str(), rights) != 0) fail_to_write(path, errno);
  };
  const fs::path file = fs::absolute(end_of_links(path));
  std::error_code error;
  if (fs::is_directory(file, error)) fail_to_write(path, EISDIR);
  const fs::file_status old = fs::symlink_status(file, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) return need(file, W_OK);
  if (fs::exists(old)) need(file, R_OK | W_OK);
  need(file.parent_path() / "", W_OK);
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code not_there;
  return fs::is_regular_file(one, not_there) && fs::equivalent(one, other, not_there);
}

FileStorage::FileStorage() : folder_(data_home() / "quarters") {}

std::optional<std::string> FileStorage::read(const std::string& name) try {
  return read_file(folder_ / name);
} catch (const InputError&) {
  return std::nullopt;
}

bool FileStorage::write(const std::string& name, const std::string& text) {
  return store(folder_, name, text, Flush::to_disk);
}

bool FileStorage::jot(const std::string& name, const std::string& text) {
  return store(folder_, name, text, Flush::never);
}

// Only its owner may read it, since a key is made so.
bool FileStorage::create(const std::string& name, const std::string& text) {
  const fs::path file = folder_ / name;
  const fs::path part = format("{}.{}.part", file.string(), getpid());
  std::error_code shown_by_the_write;
  fs::create_directories(file.parent_path(), shown_by_the_write);
  const bool is_made =
      write_directly(part, text, Flush::to_disk, owner_only) && link(part.c_str(), file.c_str()) == 0;
  fs::remove(part, shown_by_the_write);
  return is_made;
}

void FileStorage::remove(const std::string& name) {
  std::error_code already_gone;
  fs::remove(folder_ / name, already_gone);
  // Each entry of the bin has folders of its own. Only an empty one can be removed.
  fs::path folder = fs::path(name).parent_path();
  while (folder.native().starts_with("bin/") && rmdir((folder_ / folder).c_str()) == 0)
    folder = folder.parent_path();
}

std::uint64_t FileStorage::revision(const std::string& name) {
  struct stat file {};
  if (stat((folder_ / name).c_str(), &file) != 0) return 0;
  // Each write makes a new file, so two within one step of the system's clock still differ.
  return hash_bytes(
             format("{}.{}.{}.{}", file.st_ino, file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec)) |
         1;
}

std::vector<std::string> FileStorage::list(const std::string& folder) {
  std::error_code not_there;
  std::vector<fs::path> files;
  find_files(folder_ / folder,
             {fs::canonical(folder_, not_there), fs::canonical(folder_ / folder, not_there)}, files);
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const fs::path& file : files) names.push_back(file.lexically_relative(folder_).generic_string());
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace quarters::desktop
