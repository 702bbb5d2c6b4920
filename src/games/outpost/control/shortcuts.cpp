#include "games/outpost/control/shortcuts.hpp"

#include "games/outpost/control/auto_camera.hpp"

namespace quarters::outpost {
namespace {

constexpr double double_press_seconds = 0.45;

std::optional<int> digit_of(ui::Key key) {
  if (key < ui::Key::digit1 || key > ui::Key::digit0) return std::nullopt;
  return (static_cast<int>(key) - static_cast<int>(ui::Key::digit1) + 1) % 10;
}

bool is_a_worker(const Kind& kind) { return kind.builds || kind.load > 0; }

// The first whose id is above `last`, or else the first of all.
const Thing& next_after(const Things& things, int& last) {
  const auto next =
      std::find_if(things.begin(), things.end(), [&](const Thing* one) { return one->id > last; });
  const Thing& thing = next == things.end() ? *things.front() : **next;
  last = thing.id;
  return thing;
}

}  // namespace

template <class Test>
Things Shortcuts::ours(Test test) const {
  Things found;
  for (const Thing& thing : viewpoint_.sim.things()) {
    if (thing.player == viewpoint_.side() && test(thing)) found.push_back(&thing);
  }
  return found;
}

bool Shortcuts::input(const ui::Input& input) {
  using ui::Key;
  if (input.kind != ui::Input::Kind::key_down) return false;
  if (const std::optional<int> number = digit_of(input.key)) {
    // Alt too, since some browsers keep Control and a digit for their tabs.
    const bool sets = input.control || input.alt;
    if (sets || input.shift) {
      assign(*number, !sets);
    } else {
      recall(*number);
    }
  } else if (input.key == Key::period || input.key == Key::f1) {
    select_idle(input.shift || input.control);
  } else if (input.presses(Key::comma) || input.presses(Key::f2)) {
    select_army();
  } else if (input.presses(Key::f3) || input.presses(Key::f4)) {
    use_mark(marks_[input.key == Key::f3 ? 0 : 1], input.shift);
  } else if (input.presses(Key::space)) {
    jump_to_alert();
  } else if (input.presses(Key::home) || input.presses(Key::backspace)) {
    next_base();
  } else if (input.presses(Key::c)) {
    look_at_selection();
  } else {
    return false;
  }
  return true;
}

Things Shortcuts::group(int number) const {
  Things members;
  for (const int id : groups_[number]) {
    const Thing* thing = viewpoint_.known().find(id);
    if (thing && (thing->player == viewpoint_.seat || !viewpoint_.commands)) members.push_back(thing);
  }
  return members;
}

void Shortcuts::set_group(int number, const Things& members) {
  const std::vector<int> ids = ids_of(members);
  groups_[number] = {ids.begin(), ids.end()};
}

void Shortcuts::assign(int number, bool adding) {
  std::set<int>& ids = groups_[number];
  if (!adding) ids.clear();
  ids.insert(selection_.ids().begin(), selection_.ids().end());
  if (group(number).empty()) return;
  notices_.post(context_.texts("outpost.notice.group", number, group(number).size()), crystal_color, 1.5);
  context_.sounds.play(viewpoint_.voice().work);
}

void Shortcuts::select(const Things& things, int button) {
  const bool again = last_button_ == button && clock_ - last_pressed_when_ < double_press_seconds;
  last_button_ = button;
  last_pressed_when_ = clock_;
  if (!selection_.take(things, false)) return;
  context_.sounds.play(viewpoint_.voice().select);
  if (again) look_at_selection();
}

void Shortcuts::recall(int number) { select(group(number), number); }

void Shortcuts::select_army() { select(army(), groups); }

Things Shortcuts::army() const {
  return ours([](const Thing& thing) {
    return thing.row().is_unit() && !is_a_worker(thing.row()) && thing.inside == 0;
  });
}

Things Shortcuts::idle_workers() const {
  return ours([](const Thing& thing) {
    return is_a_worker(thing.row()) && thing.orders.empty() && thing.inside == 0;
  });
}

void Shortcuts::select_idle(bool all) {
  const Things idle = idle_workers();
  if (idle.empty()) return notices_.refuse(context_.texts("outpost.notice.no_idle"));
  selection_.take(all ? idle : Things{&next_after(idle, last_idle_)}, false);
  context_.sounds.play(viewpoint_.voice().select);
  look_at_selection();
}

void Shortcuts::next_base() {
  const Things bases = ours([](const Thing& thing) { return thing.row().takes_deliveries; });
  if (bases.empty()) return camera_.show(home_of(viewpoint_.sim, viewpoint_.side()));
  // From anywhere but a base, it goes back to the one that it was last at.
  const Thing* last = viewpoint_.sim.find(last_base_);
  const bool is_away = last && last->player == viewpoint_.side() && !camera_.sight().contains(last->position);
  camera_.show(is_away ? last->position : next_after(bases, last_base_).position);
}

void Shortcuts::jump_to_alert() {
  const std::optional<Vec2> alert = notices_.next_alert();
  alert ? camera_.show(*alert) : next_base();
}

void Shortcuts::look_at_selection() {
  const Things things = selection_.things();
  if (things.empty()) return;
  // The middle of a group that has split may be empty ground, so it looks at the member nearest to that.
  Vec2 middle;
  for (const Thing* thing : things) middle += thing->position / static_cast<double>(things.size());
  const auto is_nearer = [&](const Thing* a, const Thing* b) {
    return distance(a->position, middle) < distance(b->position, middle);
  };
  camera_.show((*std::min_element(things.begin(), things.end(), is_nearer))->position);
}

void Shortcuts::use_mark(std::optional<Vec2>& mark, bool setting) {
  if (mark && !setting) return camera_.look_at(*mark);
  mark = camera_.centre();
  notices_.post(context_.texts("outpost.notice.marked"), crystal_color, 1.5);
}

}  // namespace quarters::outpost
