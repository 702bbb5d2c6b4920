#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

// Starts other programs. No shell reads their words, so those may hold anything.
namespace quarters::desktop {

// Descriptors for a program's standard streams. One that is negative is /dev/null.
struct Streams {
  int input = -1;
  int output = -1;
  int errors = -1;
};

// Returns 0, and sets `errno`, if it cannot be started. It joins that process group, or else stays in ours.
pid_t start_program(std::vector<std::string> words, Streams streams, pid_t group = 0);
// Returns its status, as `waitpid` gives it.
int wait_for_program(pid_t process);

// Splits a command at spaces, with quotes and backslashes as in a shell. Nothing is expanded. Throws an
// InputError if it is empty or a quote is left open.
std::vector<std::string> words_of_command(std::string_view command);

}  // namespace quarters::desktop
