#include "core/content.hpp"

#include <stdexcept>
#include <string>

namespace quarters {

std::string_view content(std::string_view name) {
  for (const EmbeddedFile& file : content_files()) {
    if (file.name == name) return file.bytes;
  }
  throw std::logic_error("no content named " + std::string(name));
}

std::vector<EmbeddedFile> content_under(std::string_view folder) {
  std::vector<EmbeddedFile> files;
  for (const EmbeddedFile& file : content_files()) {
    if (file.name.starts_with(folder)) files.push_back(file);
  }
  return files;
}

}  // namespace quarters
