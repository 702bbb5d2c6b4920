#include <cctype>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "platform/desktop/files.hpp"
#include "rooms/protocol/room_link.hpp"

namespace quarters::cli {
namespace {

// Beside the program in a build folder, or where the package puts it.
std::filesystem::path usual_page() {
  std::error_code unknown;
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
  const std::filesystem::path built = folder / "web/index.html";
  return std::filesystem::exists(built, unknown) ? built : folder / "../share/quarters/index.html";
}

}  // namespace

int serve(const Arguments& arguments) {
  network::ServerOptions options = arguments.serving;
  options.port = arguments.port.value_or(options.port);
  if (!options.address.empty()) options.address = rooms::RoomLink::at(options.address).address;
  const auto is_plain = [](unsigned char letter) { return std::isalnum(letter) != 0; };
  if (options.name.empty() || options.name.size() > 16 ||
      !std::all_of(options.name.begin(), options.name.end(), is_plain))
    throw InputError(english_only(
        format("--name: expected 1 to 16 letters and digits, found {}", in_quotes(options.name))));
  if (!arguments.page.empty()) desktop::read_file(arguments.page);
  // It is read each time, so that a new build shows on reload.
  options.page = [path = arguments.page.empty()
                             ? usual_page()
                             : std::filesystem::path(arguments.page)]() -> std::optional<std::string> {
    try {
      return desktop::read_file(path);
    } catch (const InputError&) {
      return std::nullopt;
    }
  };
  network::serve(options, [](const std::string& address) {
    print_line(write_json([&](Fields& fields) { fields.show("address", address); }));
  });
  return 0;
}

}  // namespace quarters::cli
