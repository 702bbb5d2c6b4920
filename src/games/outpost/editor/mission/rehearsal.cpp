#include "games/outpost/editor/mission/rehearsal.hpp"

#include "core/error.hpp"
#include "games/outpost/bot/bot.hpp"
#include "runner/run_of.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr int ticks_a_second = game_info.ticks_per_second;
// A test that would begin after the mission's end begins this long before it.
constexpr int ticks_before_the_end = 10 * ticks_a_second;
// Most moments are reached in this time, with no progress to show.
constexpr int first_milliseconds = 300;

const Sim& sim_of(const Run& run) { return static_cast<const RunOf<Sim, Bot>&>(run).sim(); }

// The trigger holds in that second too. If it has fired already and cannot again, a copy of it does.
void cue_trigger(Node& mission, int index, int second) {
  const std::string path = path_to("triggers", index);
  Node trigger = mission[path];
  const std::string now = format(R"({{"if":"seconds","at_least":{0},"at_most":{0}}})", second);
  if (!trigger["name"]) trigger.set("name", Node(format("cue {}", trigger.serial)));
  Node copy =
      Node::parse(format(R"({{"when":[{},{{"if":"seconds","since":{}}}]}})", now, trigger["name"].json()));
  copy.set("then", trigger["then"]);
  Node when = Node::parse(format(R"([{{"if":"any","of":[{},{{"if":"all","of":[]}}]}}])", now));
  if (trigger["when"]) when.set("0.of.1.of", trigger["when"]);
  trigger.set("when", when);
  trigger.set("chance", {});
  mission.set(path, trigger);
  mission.insert("triggers", copy);
}

}  // namespace

const Sim* Rehearsal::last() const { return last_.trial ? &sim_of(*last_.trial->run) : nullptr; }

Firings Rehearsal::firings_of(const Node& trigger) const {
  const auto found = std::find(last_.triggers.begin(), last_.triggers.end(), trigger.serial);
  return found == last_.triggers.end() ? Firings{} : last()->state().triggers[found - last_.triggers.begin()];
}

std::string Rehearsal::setup_text() const {
  Node mission = script_.map().mission();
  if (!difficulty.empty()) mission.set("difficulty", Node(difficulty));
  for (const Cue& cue : next_.cues) {
    const auto found = std::find(next_.triggers.begin(), next_.triggers.end(), cue.trigger);
    if (found != next_.triggers.end())
      cue_trigger(mission, static_cast<int>(found - next_.triggers.begin()), cue.second);
  }
  Setup setup = script_.map().setup();
  setup.fog = setup.fog && !lifts_fog;
  return text_with_mission(std::move(setup), mission);
}

void Rehearsal::begin(int tick, StandIn who, int fired) {
  cancel();
  const bool repeats = who == StandIn::last_test && last() && tick > 0;
  next_ = {std::make_shared<Trial>()};
  for (const Node& trigger : script_["triggers"].items()) next_.triggers.push_back(trigger.serial);
  for (const Cue& cue : last_.cues) {
    if (repeats && cue.second * ticks_a_second < tick) next_.cues.push_back(cue);
  }
  if (fired != 0) next_.cues.push_back({fired, (tick + ticks_a_second - 1) / ticks_a_second});
  if (repeats) {
    const std::string replay = last_.trial->run->replay(true);
    const JsonTree tree(replay, JsonTree::Places::columns);
    if (const JsonTree::Value* log = tree.member(tree.root(), "commands")) moves_ = Node(tree, *log);
    earlier_ = open_replay(std::span(&game_, 1), replay, "replay");
    next_.trial->view = last_.trial->view;
  }
  run_ = open_run(std::span(&game_, 1), setup_text(), script_.map().title(), services_.fresh_seeding()).run;
  run_->set_aided();
  if (who == StandIn::computer && tick > 0) run_->seat_bots();
  until_ = tick;
  revision_ = script_.map().revision();
  prepare(first_milliseconds);
}

void Rehearsal::cancel() {
  run_.reset();
  earlier_.reset();
  moves_ = {};
  next_move_ = 0;
  newcomers_ = {};
  ids_now_.clear();
}

void Rehearsal::forget() {
  cancel();
  last_ = next_ = {};
  from = 0;
  stand_in = StandIn::computer;
  difficulty.clear();
}

double Rehearsal::progress() const { return 1.0 * run_->tick() / std::max(until_, 1); }

void Rehearsal::Newcomers::add_those_of(const Sim& sim) {
  if (next_id == sim.state().next_id) return;
  for (const Thing& thing : sim.things()) {
    if (thing.id >= next_id) all.push_back({thing.id, thing.player, thing.kind->name, thing.position});
  }
  next_id = sim.state().next_id;
}

// A thing is the one of its player and kind that came in the same place, or else the next that came.
void Rehearsal::pair_things() {
  auto& [old, now] = newcomers_;
  const std::size_t waiting = old.all.size() + now.all.size();
  old.add_those_of(sim_of(*earlier_));
  now.add_those_of(sim_of(*run_));
  if (old.all.size() + now.all.size() == waiting) return;
  for (const bool is_by_place : {true, false}) {
    for (auto one = old.all.begin(); one != old.all.end();) {
      const auto twin = std::find_if(now.all.begin(), now.all.end(), [&](const Newcomers::One& other) {
        return (!is_by_place || other.place == one->place) && other.player == one->player &&
               other.kind == one->kind;
      });
      if (twin == now.all.end()) {
        ++one;
        continue;
      }
      ids_now_[one->id] = twin->id;
      now.all.erase(twin);
      one = old.all.erase(one);
    }
  }
  // What the maker has put on the map, or taken off, is not what is trained later.
  if (run_->tick() == 0) old.all = now.all = {};
}

void Rehearsal::repeat_moves() {
  pair_things();
  for (; moves_[next_move_] && moves_[next_move_][0].number <= run_->tick(); ++next_move_) {
    Node move = moves_[next_move_][1];
    const int seat = round_to_int(move["player"].number);
    if (seat >= run_->players() || run_->is_computer(seat) || earlier_->is_computer(seat)) continue;
    std::vector<std::string> paths{"building", "target"};
    for (int index = move["units"].size(); index-- > 0;) paths.push_back(path_to("units", index));
    for (const std::string& path : paths) {
      const auto twin = ids_now_.find(round_to_int(move[path].number));
      if (move[path]) move.set(path, Node(twin == ids_now_.end() ? most_ids : twin->second));
    }
    try {
      std::function<void()> give;
      read_json(format(R"({{"commands":[{}]}})", move.json()), "",
                [&](Fields& fields) { give = run_->read_commands(fields, std::nullopt); });
      give();
    } catch (const InputError&) {
      // It names a kind that the rules no longer have.
      continue;
    }
  }
  if (earlier_->playing_back()) earlier_->advance();
}

void Rehearsal::prepare(int milliseconds) {
  if (revision_ != script_.map().revision()) return cancel();
  const std::function<bool()> has_time = services_.time_limit(milliseconds);
  for (;; run_->advance()) {
    if (run_->over()) return hand_over();
    if (!has_time()) return;
    if (earlier_) repeat_moves();
    if (run_->tick() >= until_) return hand_over();
  }
}

void Rehearsal::hand_over() {
  if (run_->over()) {
    services_.notify(
        script_.texts()("outpost.script.ends_sooner", ui::clock_text(run_->tick() / ticks_a_second)));
    run_->cut_back_to(run_->start_of(std::max(run_->tick() - ticks_before_the_end, 0)));
  }
  for (const int seat : run_->seats_of(Source::bot)) {
    if (!run_->is_computer(seat)) run_->seat(seat, Source::person);
  }
  run_->take_refusals();
  next_.trial->run = std::move(run_);
  cancel();
  services_.try_out(script_.map().text(), script_.map().title(), next_.trial);
  // A room has taken the map for its next game.
  if (next_.trial->run) next_ = {};
}

bool Rehearsal::take_back() {
  if (!next_.trial || !next_.trial->run) return false;
  last_ = std::exchange(next_, {});
  const Run& run = *last_.trial->run;
  from = std::max(run.tick() - (run.over() ? ticks_before_the_end : 0), 0);
  stand_in = StandIn::last_test;
  return true;
}

}  // namespace quarters::outpost::editor
