#pragma once

#include "core/error.hpp"
#include "core/format.hpp"
#include "learning/environments.hpp"

namespace quarters::learning {

std::unique_ptr<Environments> flap_environments(const Options& options);
std::unique_ptr<Environments> tether_environments(const Options& options);
std::unique_ptr<Environments> placement_environments(const Options& options);
std::unique_ptr<Environments> key_environments(const Options& options);
std::unique_ptr<Environments> fight_environments(const Options& options);
std::unique_ptr<Environments> outpost_environments(const Options& options);

// Only programmers read these errors.
[[noreturn]] inline void reject(std::string cause) { throw InputError(english_only(std::move(cause))); }

}  // namespace quarters::learning
