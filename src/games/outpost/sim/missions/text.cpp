#include "games/outpost/sim/missions/text.hpp"

namespace quarters::outpost::script {

void Text::describe(Fields& fields) {
  fields.required("en", en, sized(0, 2000));
  fields.sparse("zh", zh, sized(0, 2000));
}

}  // namespace quarters::outpost::script
