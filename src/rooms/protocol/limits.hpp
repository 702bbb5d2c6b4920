#pragma once

#include "core/limits.hpp"

// What a room allows. docs/programs/rooms.md states these.
namespace quarters::rooms {

inline constexpr int most_seats = 16;
inline constexpr std::size_t most_members = 64;
// By the link for watching, so that they cannot keep players out.
inline constexpr std::size_t most_spectators = most_members - most_seats;
// In one answer.
inline constexpr std::size_t most_listed = 20;
// In characters.
inline constexpr std::size_t longest_name = 24;
inline constexpr std::size_t longest_qr_text = 500;
inline constexpr std::size_t longest_chat = 300;

inline constexpr std::size_t hello_bytes = 4096;
inline constexpr std::size_t plan_bytes = 4 * limits::mebibyte;
inline constexpr std::size_t message_bytes = 8 * limits::mebibyte;
// Of one seat's commands in one game.
inline constexpr std::size_t log_bytes = 16 * limits::mebibyte;
// What may wait to be written to one connection.
inline constexpr std::size_t unread_bytes = 24 * limits::mebibyte;

// A stream may be this far behind the room's clock, or ahead of it.
inline constexpr int leeway_seconds = 1;
inline constexpr int seconds_between_hashes = 2;
// Someone who has been gone so long keeps their seat, but no one waits for them.
inline constexpr double patience_seconds = 30;
inline constexpr double count_seconds = 3;
inline constexpr int pauses_a_game = 3;
// After this, anyone may end a pause.
inline constexpr double own_pause_seconds = 30;

}  // namespace quarters::rooms
