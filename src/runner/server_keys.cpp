#include "runner/server_keys.hpp"

#include <algorithm>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "runner/bin.hpp"
#include "runner/stored.hpp"

namespace quarters {
namespace {

constexpr std::size_t secret_bytes = 32;
constexpr std::size_t longest_server_address = 300;

std::string stored_text_of(const ServerKey& key) { return to_json(key, JsonLayout::rows); }

}  // namespace

std::optional<std::string> server_address(std::string_view text) {
  text = trimmed(text.substr(0, text.find_first_of("?#")));
  const auto is_plain = [](char letter) { return letter > ' ' && letter < 0x7f && letter != '\\'; };
  const std::size_t scheme = text.find("://");
  if (scheme == std::string_view::npos || text.size() > longest_server_address ||
      !std::all_of(text.begin(), text.end(), is_plain))
    return std::nullopt;

  std::string origin(text.substr(0, text.find('/', scheme + 3)));
  std::string path(text.substr(origin.size()));
  for (char& letter : origin) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  const bool is_secure = origin.starts_with("https://");
  if (origin.ends_with(is_secure ? ":443" : ":80")) origin.erase(origin.rfind(':'));
  // With an @, what looks like the host is not.
  if ((!is_secure && !origin.starts_with("http://")) || origin.size() <= scheme + 3 ||
      origin.find('@') != std::string::npos)
    return std::nullopt;
  if (path.ends_with(".html")) path.erase(path.rfind('/'));
  return origin + path + (path.ends_with('/') ? "" : "/");
}

void ServerKey::describe(Fields& fields) {
  int version = 1;
  describe_version(fields, "version", version, 1);
  fields.required("server", server, sized(1, longest_server_address + 1));
  fields.required("key", secret, sized(2 * secret_bytes, 2 * secret_bytes));
  if (secret.find_first_not_of("0123456789abcdef") != std::string::npos)
    fields.fail_at("key", errors::key_digits());
  fields.sparse("name", name, sized(0, 200));
}

std::string ServerKeys::file_of(const std::string& server) {
  return format("keys/{}.json", hash_text(hash_bytes(server)));
}

std::optional<ServerKey> ServerKeys::read(const std::string& file) const try {
  return from_json<ServerKey>(storage_.read(file).value_or(""), file);
} catch (const InputError&) {
  return std::nullopt;
}

std::optional<ServerKey> ServerKeys::find(const std::string& server) const {
  std::optional<ServerKey> key = read(file_of(server));
  // Someone could find an address with the same hash, and must not get another server's key by it.
  return key && key->server == server ? key : std::nullopt;
}

std::vector<ServerKey> ServerKeys::all() const {
  std::vector<ServerKey> keys;
  for (const std::string& file : storage_.list("keys/")) {
    if (auto key = read(file); key && file_of(key->server) == file) keys.push_back(std::move(*key));
  }
  return keys;
}

ServerKey ServerKeys::obtain(const std::string& server, host::Http& random) {
  const std::string file = file_of(server);
  if (storage_.revision(file) == 0) {
    ServerKey made{.server = server};
    for (const char byte : random.random_bytes(secret_bytes))
      made.secret += format("{:02x}", static_cast<int>(static_cast<unsigned char>(byte)));
    // If another copy of the program was quicker, its key is the one.
    const bool is_made = storage_.create(file, stored_text_of(made));
    if (!is_made && storage_.read(file).value_or("").find(made.secret) != std::string::npos)
      storage_.remove(file);
    storage_.make_lasting();
  }
  const std::optional<std::string> text = storage_.read(file);
  if (!text) throw InputError(errors::key_not_stored());
  // One that is damaged or too new is never replaced unasked.
  auto key = from_json<ServerKey>(*text, file);
  if (key.server != server) throw InputError(errors::key_other_server(in_quotes(key.server))).inside(file);
  return key;
}

void ServerKeys::confirm(const ServerKey& key, std::int64_t now) {
  const std::string file = file_of(key.server);
  const std::optional<ServerKey> stored = find(key.server);
  const std::string text = stored_text_of(key);
  if (stored && stored->secret == key.secret) {
    if (stored->name != key.name) storage_.write(file, text);
    return;
  }
  // Two tabs can each make a key before either hears of the other's. The one that holds a name stands.
  Bin bin(storage_, now);
  const bool gives_way = stored && stored->name.empty() && bin.keep(file, stored_text_of(*stored));
  if (!(gives_way && storage_.write(file, text))) bin.keep(file, text);
}

}  // namespace quarters
