// The editor's table of the mission format against the game's reader.

#include <gmock/gmock.h>

#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/outpost/editor/mission/sentences.hpp"
#include "support/mission_maker.hpp"
#include "support/slow_build.hpp"

namespace quarters::outpost::editor {
namespace {

// A shape, and where a part of it goes in `frame_mission`.
struct Case {
  std::string shape;
  std::string variant;
  std::string path;
};

constexpr std::string_view frame_mission = R"({
    "tags": ["a"], "areas": [{"name": "a", "box": [1, 1, 4, 4]}], "variables": [{"name": "a"}],
    "goals": [{"name": "a", "text": {"en": "Go"}}],
    "triggers": [{"name": "a", "when": [{"if": "seconds"}],
                  "then": [{"do": "win"}, {"do": "remove", "which": {}},
                           {"do": "spawn", "at": "a", "units": [{"kind": "tank"}]}]}]})";

std::vector<Case> all_cases() {
  std::vector<Case> cases{{"mission", "", ""},
                          {"goal", "", "goals.0"},
                          {"trigger", "", "triggers.0"},
                          {"area", "", "areas.0"},
                          {"variable", "", "variables.0"},
                          {"player", "", "players.1"},
                          {"filter", "", "triggers.0.then.1.which"},
                          {"squad", "", "triggers.0.then.2.units.0"}};
  for (const std::string_view name : names_of(script::Measure{}))
    cases.push_back({"if", std::string(name), "triggers.0.when.0"});
  for (const std::string_view name : names_of(script::Deed{}))
    cases.push_back({"do", std::string(name), "triggers.0.then.0"});
  return cases;
}

Node sample_for(const Slot& slot) {
  switch (slot.form) {
    case Slot::Form::words: return Node::parse(R"({"en": "Words"})");
    case Slot::Form::kind: return Node(slot.detail == "others" ? "depot" : "tank");
    case Slot::Form::upgrade: return Node(Ruleset::standard(game_info.version)->upgrades.front().name);
    default: return Node("a");
  }
}

// A whole setup in which the case's part is as new, but for what it must have.
Node file_with(const Case& one) {
  Node file =
      Node::parse(R"({"game": "outpost", "terrain": ["...."], "players": [{}, {"control": "hard"}]})");
  file.set("mission", Node::parse(frame_mission));
  if (one.variant.empty()) return file;
  Node part = new_part(one.shape, one.variant);
  for (const Slot* slot : slots_of(one.shape, part)) {
    if (slot->is_required() && !part[slot->key()]) part.set(slot->key(), sample_for(*slot));
  }
  if (part["units"]) part.set("units.0.kind", Node("tank"));
  if (part["order"] || one.variant == "spawn") part.set("to", Node("a"));
  file.set(path_to("mission", one.path), part);
  return file;
}

std::string place_in_file(const Case& one) {
  return one.shape == "player" ? one.path : one.path.empty() ? "mission" : path_to("mission", one.path);
}

std::string complaint_at(Node file, const std::string& path, const Node& value) try {
  file.set(path, value);
  read_setup<Sim>(file.json(), "map");
  return "";
} catch (const InputError& error) {
  return error.what();
}

// The names that end such a complaint as "unknown key; known: a, b".
std::set<std::string> names_offered_in(const std::string& complaint) {
  std::set<std::string> names;
  for (const std::string_view name :
       split_at(std::string_view(complaint).substr(complaint.rfind(':') + 1), ','))
    names.emplace(trimmed(name));
  return names;
}

TEST(MissionSlots, AreTheKeysThatTheReaderTakes) {
  EXPECT_THAT(variants_of("if"), testing::UnorderedElementsAreArray(names_of(script::Measure{})));
  EXPECT_THAT(variants_of("do"), testing::UnorderedElementsAreArray(names_of(script::Deed{})));
  for (const Case& one : all_cases()) {
    Node file = file_with(one);
    const std::string place = place_in_file(one);
    std::set<std::string> ours;
    if (!one.variant.empty()) ours.insert(one.shape);
    for (const Slot* slot : slots_of(one.shape, file[place])) ours.emplace(slot->key());
    std::set<std::string> theirs = names_offered_in(complaint_at(file, path_to(place, "zzz"), Node(1.0)));
    // The reader has "of" in place of "value"; the setup has the next two; the map's panel has the last.
    if (one.variant == "set" || one.variant == "add") theirs.insert("of");
    if (one.shape == "mission") theirs.insert({"fog", "players"});
    if (one.shape == "player") ours.insert("faction");
    EXPECT_EQ(ours, theirs) << one.shape << " " << one.variant;
  }
}

TEST(MissionSlots, HaveTheReadersChoicesAndLimits) {
  for (const Case& one : all_cases()) {
    const Node file = file_with(one);
    for (const Slot* slot : slots_of(one.shape, file[place_in_file(one)])) {
      const std::string path = path_to(place_in_file(one), slot->key());
      if (slot->form == Slot::Form::choice) {
        std::set<std::string> taken = names_offered_in(complaint_at(file, path, Node("zzz")));
        std::erase_if(taken,
                      [&](const std::string& name) { return !complaint_at(file, path, Node(name)).empty(); });
        EXPECT_THAT(split_words(slot->detail), testing::UnorderedElementsAreArray(taken)) << path;
      }
      if (slot->form < Slot::Form::whole || slot->form > Slot::Form::amount) continue;
      for (const int number : {slot->least, slot->most})
        EXPECT_EQ(complaint_at(file, path, Node(1.0 * number)), "");
      for (const int number : {slot->least - 1, slot->most + 1})
        EXPECT_THAT(complaint_at(file, path, Node(1.0 * number)), testing::HasSubstr("out of range")) << path;
    }
  }
}

class MissionForms : public testing::Test, protected test::MissionMaker {
 protected:
  // Without the pointer, since there are so many.
  void work(const std::string& id, const std::string& typed = "") {
    ASSERT_NE(widget(id), nullptr) << id;
    const ui::Widget target = *widget(id);
    target.on_text ? target.on_text(typed) : target.action();
    app->redraw();
    frame();
  }

  void work_last_option(const std::string& path) {
    std::string last;
    const std::function<void(const ui::Widget&)> look = [&](const ui::Widget& one) {
      if (one.id.starts_with(path + "=")) last = one.id;
      for (const ui::Widget& child : one.children) look(child);
    };
    work(path);
    look(app->top().widgets()->root());
    work(last);
  }

  void fill_slot(const Slot& slot, const std::string& path) {
    using Form = Slot::Form;
    if (slot.form == Form::list || slot.form == Form::part || slot.form == Form::flag) {
      if (slot.form != Form::part || !slot.is_required()) work(path);
      if (slot.detail == "if" && slot.form == Form::list) work(path + "=kills");
      if (slot.detail == "do") work(path + "=lose");
      if (slot.detail == "squad") work_last_option(path + ".1.kind");
    } else if (slot.form <= Form::name) {
      if (!widget(path)) work(parent_of(path) + "+bounds");
      work(path, "7");
    } else if (slot.form == Form::place || slot.form == Form::box) {
      if (!widget(path + "+figures")) work(path);
      work(path + "+figures", slot.form == Form::box ? "2, 3, 4, 5" : "2 3");
    } else {
      work_last_option(path);
    }
  }
};

TEST_F(MissionForms, SetEveryKeyAndSayItInBothLanguages) {
  int count = 0;
  for (Case one : all_cases()) {
    if (test::is_slow_build && ++count % 12 != 1) continue;
    if (one.shape == "mission") one.shape = "story";
    const Node file = file_with(one);
    begin_with(file["mission"].json());
    if (!one.path.empty()) work(path_to("tab", start_of(one.path, 1)));
    for (int steps = 2; !one.path.empty() && steps <= 4 && start_of(one.path, steps - 1) != one.path;
         steps += 2)
      work(start_of(one.path, steps));
    for (const Slot* slot : slots_of(one.shape, file[one.path.empty() ? "mission" : place_in_file(one)])) {
      const std::string path = path_to(one.path, slot->key());
      const std::string before = map().text();
      // A filter is a case of its own.
      if (slot->id == "which!") continue;
      fill_slot(*slot, path);
      SCOPED_TRACE(one.variant + " " + path);
      const Node saved = Node::parse(write_setup<Sim>(read_setup<Sim>(map().text(), "map")));
      const bool is_of_setup = path == "fog" || one.shape == "player";
      EXPECT_TRUE(saved[is_of_setup ? path : path_to("mission", path)]);
      // A link has only one item to go to, where it is already.
      if (slot->form != Slot::Form::link && slot->id != "to") {
        EXPECT_NE(map().text(), before);
      }
    }
    for (int language = 0; language < 2; ++language) {
      app->toggle_language();
      frame();
      EXPECT_THAT(spoken(), testing::Not(testing::ContainsRegex("[<>?_]|\\[|outpost"))) << one.variant;
    }
  }
}

TEST(MissionFiles, EveryBuiltInOneOpensWithNoFaultAndSavesUnchanged) {
  const ui::Texts texts;
  for (const std::string_view name : built_in_missions()) {
    const std::string text = write_setup<Sim>(built_in_mission(name));
    Map map;
    map.load(text, name);
    Script script(map, texts, [](const std::string& message) { ADD_FAILURE() << message; });
    script.follow();
    for (const Fault& fault : faults_of(script)) ADD_FAILURE() << name << ": " << fault_text(script, fault);
    script.commit();
    EXPECT_FALSE(map.can_undo()) << name;
    // Through the editor's own copy, and back.
    script.move("triggers.0", 1);
    script.commit();
    EXPECT_NE(map.text(), text) << name;
    script.move("triggers.1", 0);
    script.commit();
    EXPECT_EQ(map.text(), text) << name;
  }
}

}  // namespace
}  // namespace quarters::outpost::editor
