#pragma once

#include "host/http.hpp"
#include "platform/network/client_call.hpp"

// These need what beast.hpp includes.
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>

namespace quarters::network {

// One HTTP request, on a connection of its own.
template <class Layer>
class Errand final : public Call<Layer> {
 public:
  template <class... Parts>
  Errand(const Address& address, host::HttpRequest request, asio::io_context& context, Parts&... parts)
      : Call<Layer>(address, context), deadline_(context), layer_(context.get_executor(), parts...) {
    using beast::http::field;
    request_.method_string(request.method);
    request_.target(address.path);
    request_.set(field::host, address.authority);
    request_.keep_alive(false);
    if (!request.key.empty()) request_.set(field::authorization, "Bearer " + request.key);
    if (!request.body.empty()) request_.set(field::content_type, "application/json");
    request_.body() = std::move(request.body);
    request_.prepare_payload();
    parser_.body_limit(request.most_bytes);
    deadline_.expires_after(std::chrono::milliseconds(static_cast<std::int64_t>(request.seconds * 1000)));
  }

  void start() {
    deadline_.async_wait([this, alive = this->shared_from_this()](beast::error_code cancelled) {
      if (!cancelled) end({.failure = Failure::timed_out});
    });
    this->dial();
  }

  void end(host::HttpAnswer answer) {
    if (!this->why_cut()) answer_ = std::move(answer);
    deadline_.cancel();
    this->cut("");
  }

  std::optional<host::HttpAnswer> take_answer() {
    if (!this->why_cut() || std::exchange(is_taken_, true)) return std::nullopt;
    if (answer_) return std::move(answer_);
    return host::HttpAnswer{.failure = Failure::unreachable, .body = *this->why_cut()};
  }

 private:
  using Failure = host::HttpAnswer::Failure;

  Layer& layer() override { return layer_; }

  // It reads while it writes, since a server may refuse a long body before it has all of it.
  void begin() override {
    beast::http::async_write(layer_, request_,
                             [alive = this->shared_from_this()](beast::error_code, std::size_t) {});
    read();
  }

  // Piece by piece, since Boost 1.74 overlooks the limit when it reads the header and the body in one go.
  void read() {
    const auto go_on = [this, alive = this->shared_from_this()](beast::error_code error, std::size_t) {
      if (error == beast::http::error::body_limit) return end({.failure = Failure::too_large});
      if (error || this->why_cut()) return this->cut(this->cause_of(error));
      const auto status = static_cast<int>(parser_.get().result_int());
      if (status / 100 == 3) return end({.failure = Failure::redirected});
      parser_.is_done() ? end({.status = status, .body = std::move(parser_.get().body())}) : read();
    };
    beast::http::async_read_some(layer_, buffer_, parser_, go_on);
  }

  asio::steady_timer deadline_;
  Layer layer_;
  beast::http::request<beast::http::string_body> request_;
  beast::http::response_parser<beast::http::string_body> parser_;
  beast::flat_buffer buffer_{std::size_t{1} << 16};
  std::optional<host::HttpAnswer> answer_;
  bool is_taken_ = false;
};

}  // namespace quarters::network
