#include "platform/network/site.hpp"

#include <openssl/rand.h>
#include <prometheus/text_serializer.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <qrcodegen/qrcodegen.hpp>
#include <sstream>

#include "boards/protocol/messages.hpp"
#include "boards/protocol/short_link.hpp"
#include "core/bytes.hpp"
#include "core/text.hpp"

namespace quarters::network {
namespace {

std::string metrics_of(const rooms::Hub::Counts& counts, Api* api) {
  std::vector<prometheus::MetricFamily> families;
  const auto add = [&](const std::string& name, const char* help, auto value) {
    prometheus::ClientMetric metric;
    metric.gauge.value = metric.counter.value = static_cast<double>(value);
    const auto type =
        name.ends_with("_total") ? prometheus::MetricType::Counter : prometheus::MetricType::Gauge;
    families.push_back({"quarters_" + name, help, type, {metric}});
  };
  add("connections", "Open WebSockets.", counts.connections);
  add("rooms", "Open rooms.", counts.rooms);
  add("games", "Games that a connected player is in.", counts.games);
  add("room_bytes", "The size of all setups and logs.", counts.bytes);
  add("rooms_opened_total", "Rooms that have been made.", counts.rooms_opened);
  add("messages_total", "Messages that have been received.", counts.messages);
  add("limits_broken_total", "Connections that were dropped for a bad message or a limit.",
      counts.limits_broken);
  if (api) {
    for (const Metric& metric : api->metrics()) add(metric.name, metric.help, metric.value);
  }
  return prometheus::TextSerializer().Serialize(families);
}

// Beside the program in a build folder, or where the package puts it.
std::filesystem::path usual_page() {
  std::error_code unknown;
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
  const std::filesystem::path built = folder / "web/index.html";
  return std::filesystem::exists(built, unknown) ? built : folder / "../share/quarters/index.html";
}

// It is read each time, so that a new build shows on reload.
Answer page_answer(const ServerOptions& options) {
  const std::ifstream file(options.page.empty() ? usual_page().string() : options.page, std::ios::binary);
  std::ostringstream page;
  if (!(page << file.rdbuf()))
    return {.status = 404, .body = "This server has rooms, but no page to serve.\n"};
  std::string text = std::move(page).str();
  // The page then knows, without asking, that its host is more than a static one.
  constexpr std::string_view root = R"(<html lang="en")";
  if (const std::size_t at = text.substr(0, 100).find(root); options.api && at != std::string::npos)
    text.insert(at + root.size(), " data-server");
  return {.type = "text/html; charset=utf-8", .body = std::move(text)};
}

// "example.org:8025" of "https://example.org:8025/games/".
std::string authority_of(std::string_view address) {
  const std::size_t scheme = address.find("://");
  if (scheme != std::string_view::npos) address.remove_prefix(scheme + 3);
  return upper_case(address.substr(0, address.find('/')));
}

// Any site can give a name of its own this machine's address. It cannot do so with a number, or a name that
// only this network knows.
bool is_local_name(const std::string& authority) {
  const std::string name = authority.substr(0, authority.find(':'));
  return name.starts_with('[') || name.find('.') == std::string::npos || name.ends_with(".LOCAL") ||
         name.find_first_not_of("0123456789.") == std::string::npos;
}

// No other site's page can have such an origin: it is a copy that the player serves to themselves.
bool is_own_copy(const std::string& authority) {
  const std::string name =
      authority.substr(0, authority.ends_with(']') ? std::string::npos : authority.rfind(':'));
  return name == "LOCALHOST" || name == "127.0.0.1" || name == "[::1]";
}

}  // namespace

Answer json_answer(std::string body) { return {.type = "application/json", .body = std::move(body)}; }

Answer refusal_answer(const boards::RefusalError& refused) {
  return {status_of(refused.why()), "application/json", refusal_json(refused)};
}

std::string address_for_links(std::string_view host, const ServerOptions& options) {
  return options.address.empty() ? "http://" + plain_line(host, 300) + "/"
                                 : boards::folder_of(options.address);
}

Answer answer_to(std::string_view target, const ServerOptions& options, const rooms::Hub::Counts& counts,
                 bool is_stopping) {
  const std::string_view path = target.substr(0, target.find('?'));
  if (path == "/health")
    return is_stopping ? Answer{.status = 503, .body = "stopping\n"} : Answer{.body = "ok\n"};
  if (path == "/metrics")
    return {.type = "text/plain; version=0.0.4", .body = metrics_of(counts, options.api)};
  if (path != "/" && path != "/index.html") return {.status = 404, .body = "There is no such page.\n"};
  return page_answer(options);
}

bool may_enter(std::string_view target, std::string_view origin, std::string_view host,
               const ServerOptions& options) {
  return (target == "/rooms" || target.starts_with("/rooms/")) && is_welcome(origin, host, options);
}

bool is_welcome(std::string_view origin, std::string_view host, const ServerOptions& options) {
  if (origin.empty()) return true;
  const std::string asker = authority_of(origin);
  const auto is_asker = [&](const std::string& allowed) {
    return allowed == "*" || upper_case(allowed + "/").starts_with(upper_case(origin) + "/");
  };
  return (asker == authority_of(host) && is_local_name(asker)) || is_own_copy(asker) ||
         is_asker(options.address) || std::any_of(options.origins.begin(), options.origins.end(), is_asker);
}

std::vector<std::string> qr_rows(const std::string& text) {
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows(static_cast<std::size_t>(code.getSize()));
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x)
      rows[static_cast<std::size_t>(y)] += code.getModule(x, y) ? '#' : '.';
  }
  return rows;
}

std::string new_secret() {
  constexpr std::size_t letters = 22;
  std::string secret;
  while (secret.size() < letters) {
    std::string bytes(18, '\0');
    if (RAND_bytes(reinterpret_cast<unsigned char*>(bytes.data()), static_cast<int>(bytes.size())) != 1)
      throw std::runtime_error("the system gives no random numbers");
    secret += to_base64(bytes);
    std::erase_if(secret, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  }
  return secret.substr(0, letters);
}

}  // namespace quarters::network
