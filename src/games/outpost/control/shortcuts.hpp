#pragma once

#include <array>
#include <set>

#include "games/outpost/control/notices.hpp"
#include "games/outpost/control/selection.hpp"

namespace quarters::outpost {

// The quick ways to select and to look, each of which has a key or a button: groups, idle workers, the
// army, bases, alerts and marked places.
class Shortcuts {
 public:
  static constexpr int groups = 10;
  using Marks = std::array<std::optional<Vec2>, 2>;

  Shortcuts(const Viewpoint& viewpoint, Selection& selection, Camera& camera, Notices& notices,
            const ViewContext& context)
      : viewpoint_(viewpoint), selection_(selection), camera_(camera), notices_(notices), context_(context) {}

  // Returns whether it used the key.
  bool input(const ui::Input& input);
  void animate(double seconds) { clock_ += seconds; }

  // The members of a control group that are still ours, in the order of their ids.
  Things group(int number) const;
  void set_group(int number, const Things& members);
  // Makes the selection the group, or adds it to the group.
  void assign(int number, bool adding);
  // Twice in quick succession, these two also look at what they select.
  void recall(int number);
  void select_army();

  Things army() const;
  Things idle_workers() const;
  // Selects the next and looks at it, or selects them all.
  void select_idle(bool all);

  void next_base();
  // The camera goes to the next base when there is no alert left.
  void jump_to_alert();
  void look_at_selection();
  const Marks& marks() const { return marks_; }
  void set_marks(const Marks& marks) { marks_ = marks; }

 private:
  template <class Test>
  Things ours(Test test) const;
  void select(const Things& things, int button);
  void use_mark(std::optional<Vec2>& mark, bool setting);

  const Viewpoint& viewpoint_;
  Selection& selection_;
  Camera& camera_;
  Notices& notices_;
  const ViewContext& context_;
  std::array<std::set<int>, groups> groups_;
  Marks marks_;
  int last_idle_ = 0;
  int last_base_ = 0;
  double clock_ = 0;
  std::optional<int> last_button_;
  double last_pressed_when_ = 0;
};

}  // namespace quarters::outpost
