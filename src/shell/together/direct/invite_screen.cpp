#include "cabinet/panel_screen.hpp"
#include "shell/together/direct/ice_setting.hpp"
#include "shell/together/direct/parts.hpp"
#include "shell/together/direct/screens.hpp"
#include "shell/together/stay.hpp"

namespace quarters::shell {
namespace {

class InviteScreen final : public PanelScreen {
 public:
  InviteScreen(App& app, std::shared_ptr<Stay> stay, const rooms::Signals& pasted)
      : PanelScreen(app, 560),
        app_(app),
        stay_(std::move(stay)),
        carrier_(*stay_->carrier()),
        servers_(load_ice_servers(app.host().storage)),
        joined_before_(joined()) {
    surface().type_with(app.host().text_entry);
    if (pasted.empty() || !newest()) invite();
    if (pasted.empty()) return;
    take(pasted);
    surface().set_focus("paste_code");
  }

  void appear() override {
    if (std::exchange(servers_, load_ice_servers(app_.host().storage)) != servers_) invite();
  }

  void input(const ui::Input& input) override {
    if (input.is_shortcut(ui::Key::v) && !surface().is_typing()) return app_.host().desk.paste();
    PanelScreen::input(input);
  }

  bool receive(const host::File& file) override {
    take(rooms::Signals::in(file.bytes));
    return true;
  }

  // The room is shown again when the friend has come.
  void animate(double /*seconds*/) override {
    const std::vector<const Invitation*> all = carrier_.invitations();
    const auto is_connecting = [](const Invitation* each) { return each->stage == Stage::connecting; };
    if (joined() > joined_before_ && !last_failure() && std::none_of(all.begin(), all.end(), is_connecting))
      app_.pop();
  }

 private:
  using Invitation = rooms::Carrier::Invitation;
  using Stage = Invitation::Stage;

  std::string title() const override { return texts()("direct.invite"); }

  const Invitation* newest() const {
    const std::vector<const Invitation*> all = carrier_.invitations();
    return all.empty() ? nullptr : all.back();
  }

  std::ptrdiff_t joined() const {
    const std::vector<const Invitation*> all = carrier_.invitations();
    return std::count_if(all.begin(), all.end(),
                         [](const Invitation* each) { return each->stage == Stage::joined; });
  }

  // Null if a friend has come since.
  const Invitation* last_failure() const {
    const Invitation* last = nullptr;
    for (const Invitation* each : carrier_.invitations()) {
      if (!each->is_open() && (!last || each->since >= last->since)) last = each;
    }
    return last && last->stage == Stage::failed ? last : nullptr;
  }

  void take(const rooms::Signals& pasted) {
    const rooms::Carrier::Verdict verdict = carrier_.take(pasted);
    mistake_ = verdict == rooms::Carrier::Verdict::taken ? std::nullopt : std::optional(verdict);
  }

  void invite() {
    carrier_.invite(stay_->guest().welcome().key, servers_.list());
    mistake_.reset();
    surface().set_focus("copy_invitation");
  }

  // A friend on one's own network can open a page that the internet cannot, but no one can open one's file.
  std::string page_address() const {
    const char* hosted_at = QUARTERS_ADDRESS;
    const std::string own = app_.host().desk.address();
    return *hosted_at != 0 ? hosted_at : own.starts_with("http") ? own.substr(0, own.find('?')) : "";
  }

  ui::Widget first_step(const Invitation& invitation) {
    std::vector<ui::Widget> parts;
    if (invitation.stage == Stage::waiting) {
      parts.push_back(copy_row(app_, "copy_invitation", page_address() + invitation.signal.text(), true));
      if (page_address().empty()) parts.push_back(small_print(texts()("direct.no_address")));
      if (const rooms::Trouble trouble = invitation.signal.sender.trouble; trouble != rooms::Trouble::none)
        parts.push_back(small_print(words_for(texts(), trouble), ui::gold));
    } else {
      // It holds the focus for the button that is to come.
      const char* key = invitation.stage == Stage::gathering ? "direct.making_invitation" : "direct.spent";
      parts.push_back(
          ui::label(texts()(key), 15).color(ui::dim_ink).height(44).on_press("copy_invitation", [] {}));
    }
    return numbered_step(1, texts()("direct.send_invitation", invitation.count), std::move(parts));
  }

  std::vector<std::string> why_failed(const Invitation& invitation) const {
    const rooms::Gathered& own = invitation.signal.sender;
    if (!invitation.code) return {words_for(texts(), own.trouble)};
    const rooms::Gathered& theirs = invitation.code->sender;
    constexpr std::array obstacles{"direct.failed.no_stun", "direct.failed.friend_has_no_stun",
                                   "direct.failed.same_network", "direct.failed.strict_nats",
                                   "direct.failed.relay"};
    const rooms::Obstacle obstacle = rooms::obstacle_between(own.endpoint, theirs.endpoint);
    std::vector<std::string> reasons;
    // Whoever has asked a server in vain need not be told to use one.
    if (own.trouble != rooms::Trouble::server_silent && theirs.trouble != rooms::Trouble::server_silent)
      reasons.push_back(texts()(obstacles.at(static_cast<std::size_t>(obstacle))));
    if (own.trouble != rooms::Trouble::none)
      reasons.push_back(texts()("direct.failed.yours", words_for(texts(), own.trouble)));
    if (theirs.trouble != rooms::Trouble::none)
      reasons.push_back(texts()("direct.failed.theirs", words_for(texts(), theirs.trouble)));
    reasons.push_back(texts()("direct.failed.page"));
    return reasons;
  }

  ui::Widget progress() const {
    ui::Widget lines =
        ui::column().gap(5).padding(10, 8).painted([](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
          canvas.round_rect(area, 9, ui::ink.faded(0.05));
        });
    for (const Invitation* each : carrier_.invitations()) {
      const bool is_connecting = each->stage == Stage::connecting;
      if (each->is_open())
        lines.add(ui::label(texts()(is_connecting ? "direct.connecting" : "direct.waiting", each->count), 14)
                      .color(is_connecting ? ui::gold : ui::dim_ink));
    }
    if (const Invitation* failure = last_failure()) {
      lines.add(ui::label(texts()("direct.failed", failure->count), 14).color(ui::alarm));
      for (const std::string& reason : why_failed(*failure)) lines.add(small_print(reason, ui::ink));
    }
    return lines;
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    const Invitation& invitation = *newest();
    std::vector<ui::Widget> pasting{paste_row(app_, "paste_code", false)};
    if (mistake_) pasting.push_back(ui::label(words_for(texts(), *mistake_), 14).color(ui::alarm));
    ui::Widget page = ui::column({first_step(invitation),
                                  numbered_step(2, texts()("direct.take_code"), std::move(pasting))})
                          .gap(14);
    if (ui::Widget lines = progress(); !lines.children.empty()) page.add(std::move(lines));
    const bool has_failed = invitation.stage == Stage::failed;
    page.add(carrier_.is_full()
                 ? small_print(texts()("direct.code.full"))
                 : ui::option_button("another", texts()(has_failed ? "direct.again" : "direct.another"),
                                     has_failed, ui::gold, [this] { invite(); })
                       .deliberate());
    page.add(ui::column({servers_row(app_), small_print(texts()("direct.invitation_shows"))}).gap(6));
    return page;
  }

  App& app_;
  std::shared_ptr<Stay> stay_;
  rooms::Carrier& carrier_;
  rooms::IceServers servers_;
  std::ptrdiff_t joined_before_;
  std::optional<rooms::Carrier::Verdict> mistake_;
};

}  // namespace

std::unique_ptr<Screen> invite_screen(App& app, std::shared_ptr<Stay> stay, const rooms::Signals& pasted) {
  return std::make_unique<InviteScreen>(app, std::move(stay), pasted);
}

}  // namespace quarters::shell
