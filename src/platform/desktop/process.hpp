#pragma once

#include <string>

// What the program was started with: its environment and its standard streams.
namespace quarters::desktop {

// Empty if it is not set.
std::string environment_variable(const char* name);
bool has_display();

bool errors_go_to_a_terminal();
// Whether standard input has something to read, or has ended, by then. It must not be buffered.
bool input_comes_within(int milliseconds);

}  // namespace quarters::desktop
