#pragma once

#include <functional>
#include <vector>

#include "core/difference.hpp"

namespace quarters::ui {

// Undo and redo without limit. A step should hold what changed, not a copy of the document.
class History {
 public:
  struct Step {
    std::function<void()> undo;
    std::function<void()> redo;
  };

  // Records a change that has just been made.
  void record(Step step) {
    steps_.resize(done_++);
    steps_.push_back(std::move(step));
  }

  bool can_undo() const { return done_ > 0; }
  bool can_redo() const { return done_ < steps_.size(); }
  void undo() {
    if (can_undo()) steps_[--done_].undo();
  }
  void redo() {
    if (can_redo()) steps_[done_++].redo();
  }
  void clear() { *this = {}; }

 private:
  std::vector<Step> steps_;
  std::size_t done_ = 0;
};

// Turns one list into another, holding only the stretch in which they differ.
template <class T>
class Splice {
 public:
  Splice(const std::vector<T>& from, const std::vector<T>& to) : difference_(difference_of(from, to)) {
    inserted_.assign(to.begin() + difference_.first, to.begin() + difference_.first + difference_.inserted);
  }

  void apply(std::vector<T>& list) const {
    const auto first = list.begin() + difference_.first;
    list.insert(list.erase(first, first + difference_.removed), inserted_.begin(), inserted_.end());
  }

 private:
  Difference difference_;
  std::vector<T> inserted_;
};

}  // namespace quarters::ui
