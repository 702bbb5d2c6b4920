#pragma once

#include <optional>

#include "host/host.hpp"
#include "ui/texts.hpp"

namespace quarters::shell {

struct Settings {
  // Unset until the player chooses: then the system's is used.
  std::optional<ui::Language> language;
  bool muted = false;

  static Settings load(host::Storage& storage);
  bool save(host::Storage& storage) const;
  void describe(Fields& fields);
};

}  // namespace quarters::shell
