#pragma once

#include <string>

#include "core/fields.hpp"

namespace quarters::outpost::script {

// Words that a mission or a mod brings with it.
struct Text {
  std::string en;
  std::string zh;

  const std::string& in(bool chinese) const { return chinese && !zh.empty() ? zh : en; }
  bool empty() const { return en.empty() && zh.empty(); }
  friend bool operator==(const Text&, const Text&) = default;
  void describe(Fields& fields);
};

}  // namespace quarters::outpost::script
