#pragma once

#include "core/phrase.hpp"
#include "games/outpost/editor/mission/node.hpp"
#include "games/outpost/sim/setup.hpp"
#include "ui/editing/workbench.hpp"

namespace quarters::outpost::editor {

inline constexpr char ground_letter = '.';
inline constexpr char lowest_level = '0';

// A brush paints a letter of the terrain, or a digit of the heights.
constexpr bool is_level(char letter) { return letter >= lowest_level && letter <= '2'; }

// Whether it walks, and needs a gap of two tiles.
inline bool is_large(const Kind& kind) { return !kind.flies && kind.radius > 0.5; }

// What a thing stands on. A unit has the tile of its centre.
Rect tiles_of(const ThingSetup& thing);

// The map being edited. Only a half-made mission can make it unplayable. Changes show at once, and `commit`
// makes one step of the history from them.
class Map final : public ui::Document {
 public:
  // What is neither land nor things.
  struct Heading {
    std::string name;
    std::vector<PlayerSetup> players;
    bool fog = true;
  };

  std::string text() const override;
  std::string title() const override { return setup_.name; }
  void rename(const std::string& title) override;
  void load(std::string_view text, std::string_view source) override;
  std::string blank_text() const override;
  std::string title_in(std::string_view text, std::string_view source) const override;
  std::optional<std::string> imported(const host::File& file) const override;
  std::optional<std::string> as_written(std::string_view text) const override;
  std::string_view endings() const override { return ".json,.map"; }

  // Its heights are there even while they are all 0. While there is a `mission_error`, its mission has
  // nothing but the tags.
  const Setup& setup() const { return setup_; }
  // Null for a map without one.
  const Node& mission() const { return mission_; }
  const std::optional<Phrase>& mission_error() const { return mission_error_; }
  const Ruleset& rules() const { return setup_.rules(); }
  const std::vector<ThingSetup>& things() const { return setup_.things; }
  int players() const { return static_cast<int>(setup_.players.size()); }
  // The colour that a player has, or would have on joining.
  int livery(int player) const;
  Cell size() const;
  Rect bounds() const { return Rect::between({}, corner_of(size())); }
  bool contains(Cell tile) const { return bounds().contains(centre_of(tile)); }
  char letter(Cell tile) const { return setup_.terrain[tile.y][tile.x]; }
  char level(Cell tile) const { return setup_.heights[tile.y][tile.x]; }
  bool is_flat() const { return raised_tiles_ == 0; }
  // The kind with which a player's start does that job, if there is one.
  const Kind* starter(int player, Job job) const;
  bool fits(const ThingSetup& thing) const;

  // Takes a letter or a level. Tiles off the map stay as they are, and so do the letters under a thing.
  void paint(Cell tile, char new_letter);
  // Whether there was room, and a kind of its name in these rules. Its player joins the map if need be.
  bool add(ThingSetup thing);
  // A refinery goes with its geyser.
  void remove_if(const std::function<bool(const ThingSetup&)>& goes);
  // The change must leave the thing where it is.
  void replace(std::size_t index, const ThingSetup& thing);
  void set_heading(Heading heading);
  Heading heading() const { return {setup_.name, setup_.players, setup_.fog}; }
  // It must have the tag of every thing by the end of the step.
  void set_mission(const Node& mission);
  // New players are the computer's; those who leave take their things with them. A mission keeps those that
  // it speaks of.
  void set_players(int count);
  // Its bases and workers become the faction's, where those have room.
  void set_faction(int player, const std::string& faction);
  // Ends the step. If the map does not hold under those rules, it takes the step back and throws an
  // InputError.
  void set_rules(int version, const std::string& mod);
  // A step of its own. The top left corner stays, and new land is ground. The mission's places and areas move
  // on to what is left.
  void resize(Cell new_size);

  void commit();
  void roll_back();

  // Counts the steps that were made, undone or redone, and the maps loaded.
  int revision() const { return revision_; }
  // Hears of tiles whose letters or levels have changed, and whether that may have changed a slope.
  std::function<void(const Rect& tiles, bool slopes)> on_paint = [](const Rect&, bool) {};
  // Hears that the land is another, or has another size.
  std::function<void()> on_new_land = [] {};
  // Hears that it is another map altogether.
  std::function<void()> on_load = [] {};
  // Hears that the kinds are another ruleset's.
  std::function<void()> on_new_rules = [] {};

 private:
  template <class T>
  struct Change {
    T before;
    T after;

    const T& to(bool forwards) const { return forwards ? after : before; }
  };
  struct Run {
    std::int16_t x;
    std::int16_t y;
    std::int16_t length;
    Change<char> letter;
  };
  struct Listing {
    std::size_t index;
    ThingSetup thing;
    bool is_added;
  };
  struct Step {
    std::vector<Run> runs;
    std::vector<Listing> listings;
    std::optional<Change<Heading>> heading;
    std::optional<Change<Node>> mission;
    std::optional<Change<Cell>> size;
    // Whole setups but for their land. They keep alive the kinds that the steps on either side refer to.
    std::optional<Change<Setup>> rules;

    bool bears_on_mission() const { return mission || heading || rules; }
  };

  bool has_at(KindId kind, const Rect& tiles) const;
  bool is_crowded(const ThingSetup& thing) const;
  void play(const Step& step, bool forwards);
  void write(const Run& run, bool forwards);
  void list(const Listing& listing, bool forwards);
  void record(const Listing& listing);
  void show(const Heading& heading);
  void read_mission();
  void take_all_but_land(Setup other);
  void cut_to(Cell new_size);
  void weigh(const ThingSetup& thing, int sign);
  void weigh_all();
  std::size_t index_of(Cell tile) const { return tile.y * setup_.terrain.front().size() + tile.x; }

  Setup setup_;
  Node mission_;
  std::optional<Phrase> mission_error_;
  // For each tile, the weight of what stands on it: 1 for a unit that walks, and more than any crowd for
  // a building.
  std::vector<std::uint8_t> load_;
  int raised_tiles_ = 0;
  Step open_;
  int revision_ = 0;
};

// Cuts the text down to what a name may hold.
std::string map_name(std::string_view text);
// The setup's file, with that mission in place of its own.
std::string text_with_mission(Setup setup, const Node& mission);
// The file of a map with nothing on it.
std::string bare_map_text(std::string name, std::vector<std::string> terrain);

}  // namespace quarters::outpost::editor
