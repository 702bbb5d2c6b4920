#pragma once

#include "games/outpost/bot/buyer.hpp"
#include "games/outpost/bot/mix.hpp"

namespace quarters::outpost::opponent {

// Turns money into the army of a mix: its units, the buildings that train them and the research for them.
class Recruiter {
 public:
  Recruiter(const Thought& thought, const Mix& mix, Buyer& buyer)
      : thought_(thought), mix_(mix), buyer_(buyer) {}

  // How many soldiers its buildings can train at one time, counting those that are going up.
  int producers() const;
  // When it is urgent, any soldier is better than none.
  void train_soldiers(bool is_urgent);
  // Builds one more of whatever is busiest with its mix.
  void add_producer();
  // Money that is left when every building is at work calls for another.
  void add_producer_if_rich();
  void research();

 private:
  bool trains_soldiers(const Kind& building) const;
  bool has_room_for(const Kind& soldier) const;
  double demand_on(const Kind& building) const;
  bool may_settle() const;
  KindList units_wanted(bool is_urgent) const;
  bool is_worth_researching(const Upgrade& upgrade) const;

  const Thought& thought_;
  const Mix& mix_;
  Buyer& buyer_;
  const Situation& situation_ = thought_.situation;
  const Repertoire& repertoire_ = thought_.repertoire;
  double own_strength_ = strength_of(situation_.soldiers);
};

}  // namespace quarters::outpost::opponent
