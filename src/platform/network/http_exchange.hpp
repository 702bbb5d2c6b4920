#pragma once

#include <atomic>

#include "core/text.hpp"
#include "platform/network/beast.hpp"
#include "platform/network/site.hpp"

namespace quarters::network {

using RequestHead = beast::http::request_parser<beast::http::empty_body>;

inline std::string_view text_of(beast::string_view text) { return {text.data(), text.size()}; }

// A plain request whose head has been read: its body, if it is for the API, and then the answer.
class HttpExchange final : public std::enable_shared_from_this<HttpExchange> {
 public:
  // `open_calls` counts it while the API owes it an answer.
  HttpExchange(TcpSocket socket, const ServerOptions& options, std::atomic<int>& open_calls)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        options_(options),
        open_calls_(open_calls) {}

  void answer(Answer answer, bool is_head = false) {
    response_.result(answer.status);
    response_.set(Field::content_type, answer.type);
    response_.set(Field::cache_control, "no-cache");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(false);
    response_.content_length(answer.body.size());
    if (!is_head) response_.body() = std::move(answer.body);
    limit(std::chrono::seconds(120));
    beast::http::async_write(socket_, response_,
                             [self = shared_from_this()](beast::error_code error, std::size_t) {
                               if (error || self->unread_ == 0) return self->cut();
                               // Closing on unread bytes would reset the connection, and the answer might be
                               // lost.
                               self->socket_.shutdown(TcpSocket::shutdown_send, error);
                               self->is_refused_ = true;
                               self->limit(std::chrono::seconds(5));
                               self->read_body();
                             });
  }

  // `early` is what has come after the head.
  void serve_api(const RequestHead& head, std::string_view early) try {
    const auto& request = head.get();
    const std::size_t length = head.content_length().value_or(0);
    early = early.substr(0, length);
    unread_ = length - early.size();

    const std::string_view origin = text_of(request[Field::origin]);
    const std::string_view host = text_of(request[Field::host]);
    // A page that is turned away may read that much, so that it can tell its player why.
    if (!origin.empty()) response_.set(Field::access_control_allow_origin, request[Field::origin]);
    response_.set(Field::vary, "Origin");
    // A short link may be pasted into any site's page, and only one who has it can ask for it.
    const bool follows_a_link =
        request.method() == beast::http::verb::get && request.target().starts_with("/api/links/");
    if (!follows_a_link && !is_welcome(origin, host, options_))
      throw boards::RefusalError(boards::Refusal::other_site);
    if (request.method() == beast::http::verb::options) return answer_preflight();
    if (!options_.api) throw boards::RefusalError(boards::Refusal::keeps_nothing);
    if (head.chunked())
      throw boards::RefusalError(boards::Refusal::bad_request, "a body needs a Content-Length");

    call_ = {std::string(text_of(request.method_string())),
             std::string(text_of(request.target())),
             std::string(text_of(request[Field::authorization])),
             visitor(text_of(request["X-Forwarded-For"])),
             address_for_links(host, options_),
             std::string(early)};
    pass_ = options_.api->admit(call_, length);
    call_.body.reserve(length);
    limit(std::chrono::seconds(120));
    read_body();
  } catch (const boards::RefusalError& refused) {
    answer(refusal_answer(refused));
  }

 private:
  using Field = beast::http::field;

  void cut() {
    beast::error_code unheard;
    socket_.close(unheard);
    deadline_.cancel();
  }

  void limit(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([self = shared_from_this()](beast::error_code cancelled) {
      if (!cancelled) self->cut();
    });
  }

  void answer_preflight() {
    response_.set(Field::access_control_allow_methods, "GET, POST, DELETE");
    response_.set(Field::access_control_allow_headers, "Authorization, Content-Type");
    response_.set(Field::access_control_max_age, "7200");
    answer({});
  }

  // Only a proxy that is known is believed about whom it speaks for.
  std::string visitor(std::string_view forwarded) const {
    const auto unmapped = [](const asio::ip::address& number) {
      return number.is_v6() && number.to_v6().is_v4_mapped()
                 ? asio::ip::make_address_v4(asio::ip::v4_mapped, number.to_v6())
                 : number;
    };
    beast::error_code error;
    asio::ip::address number = unmapped(socket_.remote_endpoint(error).address());
    const std::vector<std::string>& proxies = options_.proxies;
    if (number.is_loopback() || std::count(proxies.begin(), proxies.end(), number.to_string()) > 0) {
      const auto named = asio::ip::make_address(std::string(trimmed(split_at(forwarded, ',').back())), error);
      if (!error) number = unmapped(named);
    }
    if (number.is_v4()) return number.to_string();
    // One household has a whole network of 64 bits.
    asio::ip::address_v6::bytes_type bytes = number.to_v6().to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return asio::ip::address_v6(bytes).to_string();
  }

  // In parts, so that a body takes memory only as it comes.
  void read_body() {
    if (unread_ == 0) return is_refused_ ? cut() : hand_on();
    const std::size_t had = is_refused_ ? 0 : call_.body.size();
    const std::size_t wanted = std::min<std::size_t>(unread_, 1 << 16);
    call_.body.resize(had + wanted);
    socket_.async_read_some(asio::buffer(call_.body.data() + had, wanted),
                            [self = shared_from_this(), had](beast::error_code error, std::size_t count) {
                              if (error) return self->cut();
                              self->call_.body.resize(had + count);
                              self->unread_ -= count;
                              self->read_body();
                            });
  }

  void hand_on() {
    ++open_calls_;
    // The API answers every call well within this. The wait also keeps the exchange alive, so that no other
    // thread need own it.
    limit(std::chrono::hours(1));
    options_.api->take(std::move(call_),
                       [weak = weak_from_this(), executor = socket_.get_executor()](Answer answer) {
                         asio::post(executor, [weak, answer = std::move(answer)]() mutable {
                           if (const auto self = weak.lock()) self->take_reply(std::move(answer));
                         });
                       });
  }

  void take_reply(Answer reply) try {
    --open_calls_;
    // What has been done must be told, and such an answer is short.
    if (reply.body.size() > 1 << 16) pass_->hold(reply.body.size());
    answer(std::move(reply));
  } catch (const boards::RefusalError& refused) {
    answer(refusal_answer(refused));
  }

  TcpSocket socket_;
  asio::steady_timer deadline_;
  const ServerOptions& options_;
  std::atomic<int>& open_calls_;
  ApiCall call_;
  std::unique_ptr<Pass> pass_;
  std::size_t unread_ = 0;
  bool is_refused_ = false;
  beast::http::response<beast::http::string_body> response_;
};

}  // namespace quarters::network
