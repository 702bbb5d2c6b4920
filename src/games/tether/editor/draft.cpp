#include "games/tether/editor/draft.hpp"

#include "games/tether/editor/edits.hpp"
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
  undone_corners_.clear();
  ++revision_;
  on_change();
}

void Draft::add_corner(Vec2 corner) {
  corners_.push_back(corner);
  undone_corners_.clear();
  on_change();
}

bool Draft::take_back_corners() {
  if (corners_.empty()) return false;
  undone_corners_.insert(undone_corners_.end(), corners_.rbegin(), corners_.rend());
  corners_.clear();
  on_change();
  return true;
}

bool Draft::close_polygon() {
  if (corners_.size() < 3) return false;
  const Shape closed = polygon();
  corners_.clear();
  change(edits::add(closed));
  return true;
}

void Draft::undo() {
  if (corners_.empty()) return history.undo();
  undone_corners_.push_back(corners_.back());
  corners_.pop_back();
  on_change();
}

void Draft::redo() {
  if (undone_corners_.empty()) return history.redo();
  corners_.push_back(undone_corners_.back());
  undone_corners_.pop_back();
  on_change();
}

std::string Draft::text() const {
  if (corners_.size() < 3 || settled_.shapes.size() >= most_shapes) return write_setup<Sim>(settled_);
  Setup closed = settled_;
  Selection unused;
  edits::add(polygon())(closed, unused);
  closed.medals.reset();
  closed.daily.clear();
  return write_setup<Sim>(closed);
}

void Draft::rename(const std::string& title) {
  change([&](Setup& level, Selection&) { level.name = title; });
}

std::string Draft::blank_text() const { return write_setup<Sim>(Setup{}); }
std::string Draft::title_in(std::string_view text, std::string_view source) const {
  return read_setup<Sim>(text, source).name;
}

void Draft::load(std::string_view text, std::string_view source) {
  settled_ = level_ = read_setup<Sim>(text, source);
  selection_.clear();
  selection_before_.reset();
  corners_.clear();
  undone_corners_.clear();
  history.clear();
  ++revision_;
}

}  // namespace quarters::tether
