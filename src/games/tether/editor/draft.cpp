#include "games/tether/editor/draft.hpp"

#include "games/tether/sim/sim.hpp"

namespace quarters::tether {

void Draft::preview(const Edit& edit) {
  if (!selection_before_) selection_before_ = selection_;
  level_ = settled_;
  selection_ = *selection_before_;
  edit(level_, selection_);
  const bool is_too_full = level_.shapes.size() > most_shapes ||
                           std::max(level_.keys.size(), level_.checkpoints.size()) > most_markers;
  if (is_too_full) {
    level_ = settled_;
    selection_ = *selection_before_;
  }
  ++revision_;
}

void Draft::cancel() {
  if (!selection_before_) return;
  preview([](Setup&, Selection&) {});
  selection_before_.reset();
}

void Draft::commit() {
  if (!selection_before_) return;
  const Selection before = *selection_before_;
  selection_before_.reset();
  if (level_ == settled_) return;
  // The times and the day's challenge belong to the course as it was.
  if ((level_.medals || !level_.daily.empty()) && level_.contest() != settled_.contest()) {
    level_.medals.reset();
    level_.daily.clear();
  }
  history.record({way_to(level_, settled_, before), way_to(settled_, level_, selection_)});
  settle();
}

void Draft::change(const Edit& edit) {
  cancel();
  preview(edit);
  commit();
}

std::function<void()> Draft::way_to(const Setup& from, const Setup& to, const Selection& selection) {
  Setup rest = to;
  rest.shapes = std::vector<Shape>();
  return [this, rest, splice = ui::Splice(from.shapes, to.shapes), selection] {
    std::vector<Shape> shapes = std::move(level_.shapes);
    splice.apply(shapes);
    level_ = rest;
    level_.shapes = std::move(shapes);
    selection_ = selection;
    settle();
  };
}

void Draft::settle() {
  settled_ = level_;
  ++revision_;
  on_change();
}

std::string Draft::text() const { return write_setup<Sim>(settled_); }
std::string Draft::blank_text() const { return write_setup<Sim>(Setup{}); }
std::string Draft::title_in(std::string_view text, std::string_view source) const {
  return read_setup<Sim>(text, source).name;
}

void Draft::load(std::string_view text, std::string_view source) {
  settled_ = level_ = read_setup<Sim>(text, source);
  selection_.clear();
  selection_before_.reset();
  history.clear();
  ++revision_;
}

}  // namespace quarters::tether
