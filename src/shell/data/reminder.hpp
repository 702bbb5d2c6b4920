#pragma once

#include "shell/app.hpp"

namespace quarters::shell {

// Tells a player who has something to lose that the browser will not promise to keep it. Once it has been
// answered, it rests for a week.
class Reminder {
 public:
  explicit Reminder(App& app) : app_(app) {}

  // Call it when the store may have changed.
  void look_at_store();
  bool is_due() const;
  ui::Widget banner();

 private:
  void rest();

  App& app_;
  bool has_something_to_lose_ = false;
  std::int64_t answered_at_ = 0;
};

}  // namespace quarters::shell
