#pragma once

#include <memory>

namespace quarters {

// A part that most of its owners lack, kept out of their way on the heap. It is copied with its owner, and
// reads as a new T until it is edited.
template <class T>
class Boxed {
 public:
  Boxed() = default;
  Boxed(const Boxed& other) : held_(other.held_ ? std::make_unique<T>(*other.held_) : nullptr) {}
  Boxed(Boxed&&) noexcept = default;
  Boxed& operator=(Boxed other) noexcept {
    held_.swap(other.held_);
    return *this;
  }
  ~Boxed() = default;

  const T* operator->() const { return held_ ? held_.get() : &blank; }
  const T& operator*() const { return *operator->(); }
  T& edit() {
    if (!held_) held_ = std::make_unique<T>();
    return *held_;
  }
  // False only if it is as new. This is for skipping work, and must never change a result.
  bool may_hold_any() const { return held_ != nullptr; }

 private:
  static inline const T blank{};
  std::unique_ptr<T> held_;
};

}  // namespace quarters
