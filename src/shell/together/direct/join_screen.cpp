#include "cabinet/panel_screen.hpp"
#include "core/error_rows.hpp"
#include "core/text.hpp"
#include "rooms/guest/planning.hpp"
#include "shell/games.hpp"
#include "shell/together/direct/ice_setting.hpp"
#include "shell/together/direct/parts.hpp"
#include "shell/together/direct/screens.hpp"
#include "shell/together/profile.hpp"
#include "shell/together/screens.hpp"

namespace quarters::shell {
namespace {

// The friend is in a chat program meanwhile, and a hidden page gets no frames.
struct Wait final : Company {
  void keep_in_touch(double now) override { on_time(now); }
  std::string link() const override { return ""; }
  bool takes_setup(std::string_view /*text*/, std::string_view /*source*/) override { return false; }

  std::function<void(double)> on_time;
};

class JoinScreen final : public PanelScreen, public Revisitable {
 public:
  JoinScreen(App& app, LostSeat lost) : PanelScreen(app, 520), app_(app), lost_(std::move(lost)) {
    surface().type_with(app.host().text_entry);
  }

  void take(const rooms::Signals& signals) {
    const rooms::Signal* invitation = signals.last(rooms::Signal::Kind::invitation);
    mistake_ = invitation            ? ""
               : signals.has_newer   ? "direct.newer"
               : signals.has_damaged ? "direct.damaged"
               : signals.empty()     ? "direct.no_invitation"
                                     : "direct.code_is_for_host";
    app_.redraw();
    // The code that has been sent stays good.
    if (!invitation || (invitation_ && invitation_->number == invitation->number)) return;
    invitation_ = *invitation;
    hang_up();
  }

  bool receive(const host::File& file) override {
    take(rooms::Signals::in(file.bytes));
    return true;
  }

  void input(const ui::Input& input) override {
    if (input.is_shortcut(ui::Key::v) && !surface().is_typing()) return app_.host().desk.paste();
    PanelScreen::input(input);
  }

  Place place() const override {
    return lost_.link.empty() ? Place{}
                              : Place{.kind = Place::Kind::room, .name = lost_.token, .text = lost_.link};
  }

 private:
  using Stage = rooms::Caller::Stage;

  std::string title() const override {
    if (invitation_ || lost_.link.empty()) return texts()("direct.join");
    return texts()(lost_.has_host_left ? "direct.host_left" : "direct.cut_off");
  }

  void hang_up() {
    caller_.reset();
    surface().set_focus("join");
  }

  void call(bool uses_hosts_server) {
    if (!invitation_) return;
    rooms::Signal invitation = *invitation_;
    std::vector<host::IceServer> servers = load_ice_servers(app_.host().storage).list();
    if (uses_hosts_server) {
      servers.push_back({"stun:" + invitation.server});
    } else if (names_another_server()) {
      // The host's relay is on that server.
      std::erase_if(invitation.sender.endpoint.candidates, [](const rooms::Candidate& candidate) {
        return candidate.type == rooms::Candidate::Type::relayed;
      });
    }
    caller_ = std::make_unique<rooms::Caller>(*app_.peering(), std::move(invitation), std::move(servers),
                                              app_.seconds());
    surface().set_focus("copy_code");
    if (wait_) return;
    wait_ = std::make_shared<Wait>();
    wait_->on_time = [this](double now) { follow(now); };
    app_.keep_company(wait_, *this);
  }

  void follow(double now) {
    if (!caller_ || !invitation_) return;
    const Stage before = caller_->stage();
    caller_->pass(now);
    if (caller_->stage() != before) app_.redraw();
    if (caller_->stage() != Stage::connected) return;
    rooms::Guest::Options options{.link = {std::string(direct_address), rooms::key_of(*invitation_)}};
    if (options.link.text() == lost_.link) options.token = lost_.token;
    Transport transport{.caller = std::move(caller_)};
    // It may have been closed, and not yet destroyed.
    app_.close_above(*this);
    if (&app_.top() == this) app_.replace_top([&] { return lobby_at(app_, options, std::move(transport)); });
  }

  bool names_another_server() const {
    const std::vector<host::IceServer> own = load_ice_servers(app_.host().storage).list();
    const std::string named = invitation_ ? invitation_->server : "";
    const auto is_named = [&](const host::IceServer& each) { return each.url == "stun:" + named; };
    return !named.empty() && std::none_of(own.begin(), own.end(), is_named);
  }

  // It is empty if this copy can answer.
  std::string why_not(const rooms::Signal& invitation) const {
    const host::Peering* peering = app_.peering();
    if (!peering) return texts()("direct.needs_browser");
    if (!peering->is_available()) return texts()("direct.no_webrtc");
    const rooms::Build own = rooms::brief(rooms::build_of(starters()));
    if (own.edition == invitation.build.edition && own.rules == invitation.build.rules) return "";
    const Phrase difference = own.edition < invitation.build.edition   ? errors::room_ours_older()
                              : own.edition > invitation.build.edition ? errors::room_ours_newer()
                                                                       : errors::room_other_rules();
    return texts()("direct.other_build", texts()(difference));
  }

  ui::Widget pasting() {
    ui::Widget page = ui::column().gap(10);
    if (lost_.is_saved) page.add(ui::label(texts()("direct.saved"), 15).color(ui::gold));
    const char* key = lost_.link.empty()    ? "direct.paste_an_invitation"
                      : lost_.has_host_left ? "direct.host_left.about"
                                            : "direct.cut_off.about";
    page.add(ui::label(texts()(key), 15));
    page.add(paste_row(app_, "paste_invitation", true));
    if (surface().focus().empty()) surface().set_focus("paste_invitation");
    return page;
  }

  ui::Widget name_field() {
    const auto rename = [this](const std::string& typed) {
      Profile profile = Profile::load(app_.host().storage);
      profile.name = utf8_of(code_points(trimmed(typed)).substr(0, rooms::longest_name));
      app_.expect_stored(profile.save(app_.host().storage));
    };
    const std::string name = texts()("together.name");
    ui::Widget field = ui::text_field("name", Profile::load(app_.host().storage).name, rename);
    return ui::row({ui::label(name, 15).color(ui::dim_ink),
                    std::move(field).named(name).width(60).height(40).grow()})
        .gap(10);
  }

  // Nothing has been contacted yet.
  ui::Widget question(const rooms::Signal& invitation) {
    if (const std::string words = why_not(invitation); !words.empty())
      return ui::column({ui::label(words, 15)}).gap(10);
    ui::Widget page = ui::column({ui::label(texts()("direct.invited"), 15), name_field()}).gap(10);
    if (names_another_server()) {
      page.add(small_print(texts()("direct.names_server", invitation.server), ui::gold));
      page.add(ui::bright_button("join", texts()("direct.join_with"), ui::gold, [this] { call(true); }));
      page.add(ui::button("join_without", texts()("direct.join_without"), [this] { call(false); }));
    } else {
      page.add(ui::bright_button("join", texts()("together.come_in"), ui::gold, [this] { call(false); }));
      page.add(servers_row(app_));
    }
    if (names_another_server() && !load_ice_servers(app_.host().storage).list().empty())
      page.add(servers_row(app_));
    page.add(small_print(texts()("direct.code_shows")));
    return page;
  }

  // This page cannot tell whether the host has pasted the code. So before it gives up, it says only what is
  // sure to keep two networks apart.
  std::string obstacle_for(const rooms::Caller& caller) const {
    using rooms::Obstacle;
    const rooms::Gathered& own = caller.code().sender;
    if (!invitation_ || !own.is_of_use()) return "";
    const Obstacle obstacle = rooms::obstacle_between(invitation_->sender.endpoint, own.endpoint);
    if (obstacle == Obstacle::no_stun) return texts()("direct.host_not_public");
    // A silent server is named as the trouble.
    if (obstacle == Obstacle::friend_has_no_stun)
      return own.trouble == rooms::Trouble::none ? texts()("direct.own_not_public") : "";
    if (caller.stage() != Stage::failed) return "";
    return texts()("direct.if_pasted",
                   texts()(obstacle == Obstacle::same_network  ? "direct.failed.same_network"
                           : obstacle == Obstacle::strict_nats ? "direct.failed.strict_nats"
                                                               : "direct.own_relay"));
  }

  ui::Widget steps(const rooms::Caller& caller) {
    const std::string trouble = words_for(texts(), caller.code().sender.trouble);
    std::vector<ui::Widget> warnings;
    for (const std::string& words : {trouble, obstacle_for(caller)}) {
      if (!words.empty()) warnings.push_back(small_print(words, ui::gold));
    }
    if (caller.stage() == Stage::failed) {
      const bool was_of_use = caller.code().sender.is_of_use();
      ui::Widget page = ui::column({ui::label(was_of_use ? texts()("direct.gave_up") : trouble, 15)}).gap(10);
      if (was_of_use) page.children.insert(page.children.end(), warnings.begin(), warnings.end());
      page.add(ui::bright_button("copy_code", texts()("direct.try_again"), ui::gold, [this] { hang_up(); }));
      return page;
    }
    // The label holds the focus for the button that is to come.
    std::vector<ui::Widget> parts{caller.stage() == Stage::gathering
                                      ? ui::label(texts()("direct.making_code"), 15)
                                            .color(ui::dim_ink)
                                            .height(44)
                                            .on_press("copy_code", [] {})
                                      : copy_row(app_, "copy_code", caller.code().text(), true)};
    parts.insert(parts.end(), warnings.begin(), warnings.end());
    return ui::column(
               {numbered_step(1, texts()("direct.send_code"), std::move(parts)),
                numbered_step(2, texts()("direct.wait"),
                              {small_print(texts()("direct.wait.about", rooms::Caller::minutes_to_wait))})})
        .gap(14);
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget page = caller_ ? steps(*caller_) : invitation_ ? question(*invitation_) : pasting();
    if (!mistake_.empty()) page.add(ui::label(texts()(mistake_), 14).color(ui::alarm));
    return page;
  }

  App& app_;
  LostSeat lost_;
  std::optional<rooms::Signal> invitation_;
  // A key of the text table.
  std::string_view mistake_;
  std::unique_ptr<rooms::Caller> caller_;
  std::shared_ptr<Wait> wait_;
};

}  // namespace

std::unique_ptr<Screen> join_screen(App& app, LostSeat lost) {
  return std::make_unique<JoinScreen>(app, std::move(lost));
}

void open_signals(App& app, const rooms::Signals& signals) {
  if (auto* shown = dynamic_cast<JoinScreen*>(&app.top())) return shown->take(signals);
  auto screen = std::make_unique<JoinScreen>(app, LostSeat{});
  screen->take(signals);
  app.replace_game(std::move(screen));
}

}  // namespace quarters::shell
