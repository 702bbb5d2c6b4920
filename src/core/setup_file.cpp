#include "core/setup_file.hpp"

#include "core/error_rows.hpp"
#include "core/limits.hpp"

namespace quarters {
namespace {

bool is_date(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
  return text == "0000-00-00";
}

}  // namespace

void describe_version(Fields& fields, std::string_view key, int& version, int newest,
                      std::optional<int> unstated) {
  if (fields.reading()) version = unstated.value_or(newest);
  fields.optional(key, version, between(1, 1e9));
  if (version > newest) {
    fields.fail_at(key, errors::file_newer(version, newest));
  }
}

void describe_setup_base(Fields& fields, const GameInfo& game, SetupBase& setup,
                         std::optional<int> unstated_version) {
  if (fields.enter("game", Fields::Need::required)) {
    std::size_t only = 0;
    fields.choice(only, Names(&game.name, 1));
    fields.leave();
  }
  describe_version(fields, "version", setup.version, game.version, unstated_version);
  fields.optional("seed", setup.seed, between(0, limits::seed));
  fields.sparse("daily", setup.daily);
  if (!setup.daily.empty() && !is_date(setup.daily)) fields.fail_at("daily", errors::setup_date());
}

}  // namespace quarters
