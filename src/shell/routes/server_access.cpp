#include "shell/routes/server_access.hpp"

#include "cabinet/fair_play.hpp"
#include "shell/games.hpp"
#include "shell/routes/opening.hpp"
#include "shell/together/profile.hpp"

namespace quarters::shell {
namespace {

class ServerAccess final : public boards::Access {
 public:
  ServerAccess(App& app, host::Http* http) : Access(app, cabinets(), http), app_(app) {}

  std::string chosen_server() const override { return profile().server; }
  std::string usual_name() const override { return profile().name; }

  void offer_name(const std::string& name) override {
    Profile changed = profile();
    if (!changed.name.empty()) return;
    changed.name = name;
    changed.save(app_.host().storage);
  }

  void choose_server(const std::string& address) override {
    Profile changed = profile();
    changed.server = address;
    app_.expect_stored(changed.save(app_.host().storage));
  }

  void play(std::string setup) override {
    app_.replace_game(screen_for(app_, Match{.setup = std::move(setup)}));
  }

  void play_daily(const Cabinet& game, const std::string& date) override {
    const bool is_today = date == day_of(app_.now());
    app_.replace_game(screen_for(
        app_, Match{.setup = daily_setup(game, date), .seeding = daily_seeding(date), .is_daily = is_today}));
  }

  void race(std::string_view replay, std::string name) override {
    app_.replace_game(screen_to_race(app_, replay, std::move(name)));
  }

  void watch(std::string_view replay, std::string name) override {
    app_.push(viewer_for(app_, replay, std::move(name)));
  }

 private:
  Profile profile() const { return Profile::load(app_.host().storage); }

  App& app_;
};

}  // namespace

std::unique_ptr<boards::Access> server_access(App& app, host::Http* http) {
  return std::make_unique<ServerAccess>(app, http);
}

}  // namespace quarters::shell
