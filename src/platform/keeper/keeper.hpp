#pragma once

#include "platform/database/connection.hpp"
#include "platform/network/api.hpp"

namespace quarters::keeper {

struct Options {
  database::Location location;
  // For all that is kept.
  std::int64_t most_bytes = 0;
  // Of processor time, for checking one upload.
  int check_seconds = 0;
  // For the operator. Any thread may call it.
  std::function<void(const std::string&)> complain;
};

// The API of links, boards and the gallery. It opens the database when it needs it, and again after a
// failure, so that no trouble with that ever stops the rooms.
std::unique_ptr<network::Api> start_keeper(Options options);

// Call it before any thread starts or any database is opened.
void prepare_process();

}  // namespace quarters::keeper
