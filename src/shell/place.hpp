#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"

// Where the player is, so that a page that is reloaded can come back there.
namespace quarters::shell {

class App;

// A screen above the menu.
struct Place {
  enum class Kind {
    none,
    entry,
    ways_in,
    library,
    settings,
    keys,
    bin,
    play,
    watch,
    together,
    room,
    boards,
    gallery
  };

  Kind kind = Kind::none;
  std::string game;
  // An entry's label, a shelf, a board, the stored replay of a game in progress, or the token of a seat in a
  // room.
  std::string name;
  // A setup, a replay, a room's link or an item of the gallery.
  std::string text;
  bool is_daily = false;
  // The link in the page's address opened it.
  bool is_linked = false;

  void describe(Fields& fields);
};

Names names_of(Place::Kind tag);

// A screen that can be opened again after a reload.
class Revisitable {
 public:
  virtual ~Revisitable() = default;
  virtual Place place() const = 0;
};

// The list ends before the first screen that cannot be opened again, or is too large for a browser's history.
std::string text_of_places(std::vector<Place> places);
// Throws an InputError if the text is bad.
std::vector<Place> places_in(std::string_view text);
// Opens its screen, if this release has one. Throws an InputError if what it held is bad.
void revisit(App& app, const Place& place);

}  // namespace quarters::shell
