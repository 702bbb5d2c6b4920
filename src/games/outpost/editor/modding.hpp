#pragma once

#include "games/outpost/editor/figures.hpp"
#include "games/outpost/editor/map.hpp"

// Changes to a map's rules. Each is one step of its history. If the rules or the map would not hold, it
// throws the reader's InputError and changes nothing. Whatever else the mod holds stays as it was written.
namespace quarters::outpost::editor {

// `typed` is a number, a text, a pair or one of the options. For a list, that option is added or taken out; a
// flag or a part is switched. An empty number goes back to what it would be without the mod.
void set_figure(Map& map, const Kind& kind, const Figure& figure, const std::string& typed = {});

void make_kind(Map& map, const std::string& name, const Kind& like);
// Takes back all that the mod says of its figures. One that the mod made keeps its title.
void reset_kind(Map& map, const Kind& kind);
// For a kind that the mod made. Its things leave the map with it; returns how many.
int delete_kind(Map& map, const Kind& kind);

// The kind as it would be without its own changes: the table's, or the one that it is like. Null for one that
// the mod made from nothing.
const Kind* original_of(const Map& map, const Kind& kind);
bool is_made_by_mod(const Map& map, const Kind& kind);

}  // namespace quarters::outpost::editor
