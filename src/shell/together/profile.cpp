#include "shell/together/profile.hpp"

#include "core/setup_file.hpp"
#include "runner/stored.hpp"

namespace quarters::shell {
namespace {

constexpr const char* profile_file = "together.json";

Members members_of(Profile& profile) {
  return [&profile](Fields& fields) {
    int version = 1;
    describe_version(fields, "version", version, 1);
    fields.sparse("name", profile.name, sized(0, 200));
    fields.sparse("server", profile.server);
    fields.sparse("link", profile.link);
    fields.sparse("token", profile.token, sized(0, 200));
  };
}

}  // namespace

rooms::Guest::Options Profile::filled_in(rooms::Guest::Options options) const {
  if (options.name.empty()) options.name = name;
  options.is_token_shared = options.token.empty() && link == options.link.text();
  if (options.is_token_shared) options.token = token;
  return options;
}

Profile Profile::load(host::Storage& storage) {
  Profile stored;
  return load_stored(storage, profile_file, members_of(stored)) ? stored : Profile{};
}

bool Profile::save(host::Storage& storage) const {
  return save_stored(storage, profile_file, members_of(for_writing(*this)));
}

}  // namespace quarters::shell
