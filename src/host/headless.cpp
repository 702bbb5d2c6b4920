#include "host/headless.hpp"

namespace quarters::host {

std::optional<std::string> MemoryStorage::read(const std::string& name) {
  const auto found = texts_.find(name);
  return found == texts_.end() ? std::nullopt : std::optional(found->second.text);
}

bool MemoryStorage::write(const std::string& name, const std::string& text) {
  texts_[name] = {text, ++writes_};
  return true;
}

void MemoryStorage::remove(const std::string& name) { texts_.erase(name); }

std::uint64_t MemoryStorage::revision(const std::string& name) {
  const auto found = texts_.find(name);
  return found == texts_.end() ? 0 : found->second.revision;
}

std::vector<std::string> MemoryStorage::list(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& [name, stored] : texts_) {
    if (name.starts_with(folder)) names.push_back(name);
  }
  return names;
}

}  // namespace quarters::host
