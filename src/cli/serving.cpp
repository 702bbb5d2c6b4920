#include <cctype>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/keeping.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "platform/desktop/files.hpp"
#include "rooms/protocol/room_link.hpp"

namespace quarters::cli {

int serve(const Arguments& arguments) {
  network::ServerOptions options = arguments.serving;
  options.port = arguments.port.value_or(options.port);
  if (!options.address.empty()) options.address = rooms::RoomLink::at(options.address).address;
  for (std::string& origin : options.origins) {
    // A page that was opened from a file has the origin "null".
    if (origin != "*" && origin != "null") origin = rooms::RoomLink::at(origin).address;
  }
  const auto is_plain = [](unsigned char letter) { return std::isalnum(letter) != 0; };
  if (options.name.empty() || options.name.size() > 16 ||
      !std::all_of(options.name.begin(), options.name.end(), is_plain))
    throw InputError(english_only(
        format("--name: expected 1 to 16 letters and digits, found {}", in_quotes(options.name))));
  if (!options.page.empty()) desktop::read_file(options.page);
  const std::unique_ptr<network::Api> api = start_api(arguments);
  options.api = api.get();
  network::serve(options, [](const std::string& address) {
    print_line(write_json([&](Fields& fields) { fields.show("address", address); }));
  });
  return 0;
}

}  // namespace quarters::cli
