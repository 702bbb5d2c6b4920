#include "shell/place.hpp"

#include "boards/screens/screens.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "shell/games.hpp"
#include "shell/menu/ways_in.hpp"
#include "shell/play/play_screen.hpp"
#include "shell/replays/library_screen.hpp"
#include "shell/routes/opening.hpp"
#include "shell/settings/keys_screen.hpp"
#include "shell/settings/settings_screen.hpp"
#include "shell/together/direct/screens.hpp"
#include "shell/together/screens.hpp"

namespace quarters::shell {
namespace {

constexpr std::size_t most_places = 8;

void revisit_game(App& app, const Cabinet& game, const Place& place) {
  Match match{.setup = place.text};
  if (place.is_daily) match = daily_match(game, app.now());
  if (Library(app.host().storage, game.name()).revision(place.name) != 0)
    return app.push(return_to_stored(app, game, place.name, std::move(match)));
  app.push(PlayScreen::begin(app, std::move(match)));
}

void revisit_in(App& app, const Cabinet& game, const Place& place) {
  using Kind = Place::Kind;
  if (place.kind == Kind::play && (game.daily || !place.is_daily)) return revisit_game(app, game, place);
  if (place.kind == Kind::ways_in) return app.push(ways_in_screen(app, game));
  if (place.kind == Kind::keys) return app.push(keys_screen(app, game));
  if (place.kind == Kind::library) {
    const std::size_t shelf = find_name(names_of(Shelf{}), place.name).value_or(0);
    return app.push(library_screen(app, game, static_cast<Shelf>(shelf)));
  }
  for (const std::vector<MenuEntry>* entries : {&game.entries, &game.pause_entries}) {
    for (const MenuEntry& entry : *entries) {
      if (place.kind == Kind::entry && entry.label == place.name) return app.open_entry(game, entry);
    }
  }
}

}  // namespace

Names names_of(Place::Kind /*tag*/) {
  static constexpr std::array<std::string_view, 13> names{"none", "entry",  "ways_in", "library", "settings",
                                                          "keys", "bin",    "play",    "watch",   "together",
                                                          "room", "boards", "gallery"};
  return names;
}

void Place::describe(Fields& fields) {
  fields.required("kind", kind);
  fields.sparse("game", game);
  fields.sparse("name", name);
  fields.sparse("text", text);
  fields.sparse("daily", is_daily);
  fields.sparse("linked", is_linked);
}

std::string text_of_places(std::vector<Place> places) {
  const auto is_out_of_reach = [](const Place& place) {
    return place.kind == Place::Kind::none || place.text.size() > 2 * limits::mebibyte;
  };
  // A game stands by itself, whatever screen it was begun from.
  const auto gap = std::find_if(places.begin(), places.end(), is_out_of_reach);
  places.erase(gap, std::find_if(gap, places.end(),
                                 [](const Place& place) { return place.kind == Place::Kind::play; }));
  places.erase(std::find_if(places.begin(), places.end(), is_out_of_reach), places.end());
  places.resize(std::min(places.size(), most_places));
  return write_json([&](Fields& fields) { fields.required("places", places); });
}

std::vector<Place> places_in(std::string_view text) {
  std::vector<Place> places;
  read_json(text, "place", [&](Fields& fields) { fields.required("places", places, sized(0, most_places)); });
  return places;
}

void revisit(App& app, const Place& place) {
  if (place.kind == Place::Kind::settings) return app.push(settings_screen(app));
  if (const auto link = rooms::RoomLink::in(place.text); link && place.kind == Place::Kind::room)
    return app.push(lobby_at(app, {.link = *link, .token = place.name}));
  if (place.kind == Place::Kind::room && place.text.starts_with(direct_address))
    return app.push(join_screen(app, {place.text, place.name}));
  if (place.kind == Place::Kind::together)
    return app.push(
        entrance_screen(app, cabinets()[find_name(names_in(starters()), place.game).value_or(0)]));
  if (const bool is_gallery = place.kind == Place::Kind::gallery;
      is_gallery || place.kind == Place::Kind::boards)
    return app.push(boards::screen_at(app.access(), {is_gallery, place.game, place.name, place.text}));
  if (place.kind == Place::Kind::bin) return app.show_bin();
  if (place.kind == Place::Kind::watch) return app.push(viewer_for(app, place.text, place.name));
  for (const Cabinet& game : cabinets()) {
    if (game.name() == place.game) revisit_in(app, game, place);
  }
}

}  // namespace quarters::shell
