#pragma once

#include "boards/screens/access.hpp"

// The player's side of what a server keeps. No screen asks a server anything before the player has opened it.
namespace quarters::boards {

// A game's dailies and standing contests. It begins with the board of that name, or else with today's daily.
std::unique_ptr<Screen> boards_screen(Access& access, const Cabinet& game, std::string_view board = "");
// The board that the run competes on, or else its game's others.
std::unique_ptr<Screen> board_screen_for(Access& access, const Run& run);
// `game` is a game's name, or empty for all.
std::unique_ptr<Screen> gallery_screen(Access& access, std::string game);
// The server's address, the player's name there, and the ways to what they have sent.
std::unique_ptr<Screen> server_screen(Access& access);

// What the results of a person's own run can offer.
struct Prospect {
  bool has_board = false;
  bool can_send = false;
};
Prospect prospect_of(Access& access, const Run& run);
// Sends the run, and then shows its board.
std::unique_ptr<Screen> submit_screen(Access& access, const Run& run);

// Whether the JSON is a setup that a gallery takes.
bool can_publish(std::string_view json);
// Throws an InputError if the setup is bad, or not for a gallery.
std::unique_ptr<Screen> publish_screen(Access& access, std::string setup);

// Uploads a setup or a replay, and offers its short link.
std::unique_ptr<Screen> short_link_screen(Access& access, std::string json);
// Fetches what a short link stands for. `open` gets it as a long link, and must close the screen.
std::unique_ptr<Screen> fetching_screen(Access& access, const ShortLink& link,
                                        std::function<void(const std::string& text)> open);

// Asks whether to use the keys that an import has left in the bin. It is null if none of them is sound.
std::unique_ptr<Screen> imported_keys_screen(Access& access, const std::vector<std::string>& texts);

// A screen that can be opened again after a reload.
class Bookmarked {
 public:
  struct Bookmark {
    bool is_gallery = false;
    std::string game;
    std::string board;
    // For an item of the gallery: the item, as JSON.
    std::string item;
  };

  virtual ~Bookmarked() = default;
  virtual Bookmark bookmark() const = 0;
};
// Throws an InputError if it is bad.
std::unique_ptr<Screen> screen_at(Access& access, const Bookmarked::Bookmark& bookmark);

}  // namespace quarters::boards
