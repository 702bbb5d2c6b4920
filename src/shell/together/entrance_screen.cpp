#include "cabinet/panel_screen.hpp"
#include "core/text.hpp"
#include "rooms/guest/planning.hpp"
#include "rooms/protocol/limits.hpp"
#include "shell/games.hpp"
#include "shell/together/direct/parts.hpp"
#include "shell/together/direct/screens.hpp"
#include "shell/together/profile.hpp"
#include "shell/together/screens.hpp"

namespace quarters::shell {
namespace {

class EntranceScreen final : public PanelScreen, public Revisitable {
 public:
  EntranceScreen(App& app, const Cabinet& game, std::string setup)
      : PanelScreen(app), app_(app), game_(game), setup_(std::move(setup)) {
    surface().type_with(app.host().text_entry);
  }

  Place place() const override { return {.kind = Place::Kind::together, .game = game_.name()}; }
  void appear() override { profile_ = Profile::load(app_.host().storage); }

  void input(const ui::Input& input) override {
    if (input.is_shortcut(ui::Key::v) && !surface().is_typing()) return app_.host().desk.paste();
    PanelScreen::input(input);
  }

 private:
  std::string title() const override { return texts()("together.title", texts()(game_.name() + ".title")); }

  std::string server() const {
    const std::string own = app_.host().desk.address();
    return profile_.server.empty() && own.starts_with("http") ? own.substr(0, own.find('?'))
                                                              : profile_.server;
  }

  // Tells the player if none has been given.
  std::optional<rooms::RoomLink> require_server() {
    if (const std::string address = server(); !address.empty()) return rooms::RoomLink::at(address);
    app_.notify(texts()("together.no_server"));
    return std::nullopt;
  }

  void change(std::string Profile::*field, std::string text) {
    profile_ = Profile::load(app_.host().storage);
    profile_.*field = std::move(text);
    app_.expect_stored(profile_.save(app_.host().storage));
  }

  void set_server(const std::string& typed) {
    const std::string text(trimmed(typed));
    const bool is_bare = !text.empty() && text.find("://") == std::string::npos;
    // A bare name with a port is most likely a machine of one's own network.
    const std::string scheme = !is_bare ? "" : text.find(':') == std::string::npos ? "https://" : "http://";
    change(&Profile::server, text.empty() ? "" : rooms::RoomLink::at(scheme + text).address);
  }

  void host_here() {
    std::unique_ptr<host::Hosting> hosting = app_.network().host();
    const rooms::RoomLink here = rooms::RoomLink::at(hosting->address());
    app_.push(new_lobby(app_, here, setup_, {.hosting = std::move(hosting)}));
  }

  void host_in_page() {
    auto carrier =
        std::make_unique<rooms::Carrier>(*app_.peering(), rooms::build_of(starters()), app_.seconds());
    app_.push(new_lobby(app_, {std::string(direct_address)}, setup_, {.carrier = std::move(carrier)}));
  }

  void join(const std::string& text) {
    if (const auto signals = rooms::Signals::in(text); !signals.empty()) return open_signals(app_, signals);
    if (text.starts_with(direct_address)) return app_.push(join_screen(app_, {.link = text}));
    const std::optional<rooms::RoomLink> link = rooms::RoomLink::in(text);
    link ? app_.push(lobby_at(app_, {*link})) : app_.notify(texts()("together.not_a_link"));
  }

  ui::Widget field(const std::string& id, std::string text, std::function<void(const std::string&)> take) {
    const std::string name = texts()("together." + id);
    return ui::row(
               {ui::label(name, 15).color(ui::dim_ink).width(84),
                ui::text_field(id, std::move(text), std::move(take)).named(name).width(60).height(40).grow()})
        .gap(8);
  }

  ui::Widget note(std::string_view key) const { return ui::label(texts()(key), 13).color(ui::dim_ink); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    const auto rename = [this](const std::string& name) {
      change(&Profile::name, utf8_of(code_points(trimmed(name)).substr(0, rooms::longest_name)));
    };
    const bool can_host = app_.can_host();
    const host::Peering* peering = app_.peering();
    const bool can_carry = peering && peering->is_available();
    const bool prefers_server = !can_host && (!can_carry || app_.is_served() || !profile_.server.empty());
    if (surface().focus().empty()) surface().set_focus(prefers_server ? "make" : "host");
    ui::Widget page = ui::column({field("name", profile_.name, rename), ui::spacer().height(6)}).gap(8);
    if (can_host) {
      page.add(ui::bright_button("host", texts()("together.host"), game_.color, [this] { host_here(); }));
      page.add(note("together.host.about"));
      page.add(ui::spacer().height(6));
    } else if (peering) {
      if (can_carry)
        page.add(ui::option_button("host", texts()("direct.host"), !prefers_server, game_.color,
                                   [this] { host_in_page(); }));
      page.add(note(can_carry ? "direct.host.about" : "direct.no_webrtc"));
      if (can_carry) page.add(servers_row(app_));
      page.add(ui::spacer().height(6));
    }
    page.add(field("server", server(), [this](const std::string& text) { set_server(text); }));
    const auto make = [this] {
      if (const auto link = require_server()) app_.push(new_lobby(app_, *link, setup_));
    };
    page.add(ui::option_button("make", texts()("together.make"), prefers_server, game_.color, make));
    page.add(note("together.make.about"));
    page.add(ui::button("find", texts()("together.find"), [this] {
      if (const auto link = require_server()) app_.push(listed_screen(app_, *link));
    }));
    page.add(ui::spacer().height(6));
    page.add(field("join", "", [this](const std::string& text) { join(text); }));
    // A line takes too few letters for an invitation.
    page.children.back().children.back().wraps = true;
    if (!profile_.link.empty())
      page.add(ui::button("return", texts()("together.return"), [this] { join(profile_.link); }));
    return page;
  }

  App& app_;
  const Cabinet& game_;
  std::string setup_;
  Profile profile_;
};

}  // namespace

std::unique_ptr<Screen> entrance_screen(App& app, const Cabinet& game, std::string setup) {
  return std::make_unique<EntranceScreen>(app, game, setup.empty() ? game.name() : std::move(setup));
}

}  // namespace quarters::shell
