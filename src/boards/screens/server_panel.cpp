#include "boards/screens/server_panel.hpp"

#include "core/error_rows.hpp"
#include "core/text.hpp"

namespace quarters::boards {
namespace {

constexpr double slow_seconds = 5;

ui::Widget spinner(double seconds) {
  return ui::picture([seconds](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
           canvas.arc(area.centre(), 7, 0, 360, {2.5, ui::ink.faded(0.15)});
           canvas.arc(area.centre(), 7, 300 * seconds, 300 * seconds + 100, {2.5, ui::gold});
         })
      .width(20);
}

}  // namespace

ServerPanel::ServerPanel(Access& access, double width, std::string server)
    : PanelScreen(access.services(), width),
      access_(access),
      server_(std::move(server)),
      follows_player_(server_.empty()) {
  surface().type_with(services().host().text_entry);
}

void ServerPanel::appear() {
  const std::string before = follows_player_ ? std::exchange(server_, access_.server()) : server_;
  if (server_ != before) {
    call_.reset();
    failure_.clear();
  }
  if (!server_.empty()) load(server_ != before);
}

void ServerPanel::attempt(const std::function<void()>& work) try { work(); } catch (const InputError& error) {
  const auto* refused = dynamic_cast<const RefusalError*>(&error);
  is_final_ = refused && refused->why() != Refusal::too_fast && status_of(refused->why()) < 500;
  failure_ = texts()("boards.failed", texts()(error.phrase()));
}

void ServerPanel::begin(Request request, Taker taker) {
  request_ = std::move(request);
  taker_ = std::move(taker);
  call_.reset();
  failure_.clear();
  is_final_ = false;
  seconds_waited_ = 0;
  attempt([this] { call_ = access_.send(server_, request_, key_); });
}

void ServerPanel::animate(double seconds) {
  if (!call_) return;
  seconds_waited_ += seconds;
  const std::optional<host::HttpAnswer> answer = call_->take_answer();
  if (!answer) return;
  call_.reset();
  take(*answer);
  // This brings the reason into view.
  if (has_failed() && !surface().is_typing()) surface().set_focus("retry");
}

void ServerPanel::take(const host::HttpAnswer& answer) {
  using Failure = host::HttpAnswer::Failure;
  if (answer.failure == Failure::none) {
    // A copy, since it may ask again.
    return attempt([&, taker = taker_] { taker(static_cast<unsigned>(answer.status), answer.body); });
  }
  const char* key = answer.failure == Failure::timed_out    ? "boards.timed_out"
                    : answer.failure == Failure::too_large  ? "boards.long_answer"
                    : answer.failure == Failure::redirected ? "boards.redirected"
                    : !answer.body.empty()                  ? "boards.unreachable_for"
                    : access_.has_served_page(server_)      ? "boards.gone"
                                                            : "boards.unreachable";
  failure_ = texts()(key, short_address(server_), answer.body);
}

ui::Widget ServerPanel::progress(std::string at_rest, bool offers_retry) {
  ui::Widget line = ui::row().gap(8).height(44);
  if (is_waiting()) {
    line.add(spinner(seconds_waited_));
    at_rest = texts()(seconds_waited_ < slow_seconds ? "boards.waiting" : "boards.still_waiting",
                      short_address(server_));
  }
  line.add((has_failed() ? ui::label(failure_, 14).color(gfx::lighter(ui::alarm, 0.25))
                         : remark(std::move(at_rest)))
               .width(1)
               .grow());
  if (!has_failed() || !offers_retry) return line;
  const auto retry = [this] { is_final_ ? appear() : begin(request_, taker_); };
  ui::Widget button = ui::button("retry", texts()(is_final_ ? "boards.refresh" : "boards.retry"), retry);
  line.add(ui::column({ui::spacer(), std::move(button).text_size(14).padding(4, 0), ui::spacer()}).width(84));
  return line;
}

void ServerPanel::choose(const std::string& typed) {
  std::string text(trimmed(typed));
  // A bare name with a port is most likely a machine of one's own network.
  if (!text.empty() && text.find("://") == std::string::npos)
    text.insert(0, text.find(':') == std::string::npos ? "https://" : "http://");
  const std::optional<std::string> address = server_address(text);
  if (!text.empty() && !address) throw InputError(errors::room_bad_address(in_quotes(typed)));
  access_.choose_server(address.value_or(""));
  // The field gives way to what it was needed for.
  if (needs_a_server()) surface().set_focus("");
  appear();
}

ui::Widget ServerPanel::address_field() {
  return labelled_field("server", texts()("boards.address"), server_,
                        [this](const std::string& typed) { choose(typed); });
}

void ServerPanel::copy_link(const std::string& id) const {
  services().host().desk.copy(ShortLink{server_, id}.text());
  services().notify(texts()("boards.copied"));
}

ui::Widget ServerPanel::body(gfx::Canvas& /*canvas*/) {
  if (!server_.empty() || !needs_a_server()) return contents();
  return ui::column({about_servers(texts()), address_field()}).gap(14);
}

ui::Widget about_servers(const ui::Texts& texts) {
  return ui::column({ui::label(texts("boards.no_server"), 15), remark(texts("boards.get_a_server"))}).gap(8);
}

}  // namespace quarters::boards
