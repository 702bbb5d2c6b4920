#pragma once

// Ctrl-C, SIGTERM, SIGHUP and a closed pipe, for a program that has something to write before it ends. A
// signal that the program was started to ignore, as under nohup, stays ignored.
namespace quarters::desktop {

// From now on they are only noted. After one, standard input has ended and standard output goes nowhere.
void put_off_interruptions();
bool is_interrupted();
// If there was one, the program ends by it now, so that its caller can tell.
void obey_interruption();

// SDL closes the window on Ctrl-C and SIGTERM. This makes SIGHUP do the same, and a closed pipe an error.
void close_window_on_hangup();

}  // namespace quarters::desktop
