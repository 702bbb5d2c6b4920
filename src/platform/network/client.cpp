#include "platform/network/client.hpp"

#include <openssl/rand.h>

#include <deque>

#include "platform/network/client_request.hpp"
#include "platform/network/server.hpp"
#include "rooms/protocol/limits.hpp"

// This needs what beast.hpp includes.
#include <boost/beast/websocket/ssl.hpp>

namespace quarters::network {
namespace {

// How long a socket that has been destroyed may take to write the rest.
constexpr std::chrono::seconds longest_goodbye{1};
constexpr const char* bad_address = "its address has a bad host or port";

// For a destructor. Without its goodbye, a connection only seems to have broken.
void if_possible(const std::function<void()>& work) try { work(); } catch (const std::exception&) {
}

// A WebSocket.
template <class Layer>
class Line final : public Call<Layer> {
 public:
  template <class... Parts>
  explicit Line(Address address, asio::io_context& context, Parts&... parts)
      : Call<Layer>(std::move(address), context), stream_(context.get_executor(), parts...) {}

  void send(std::string message) {
    outbox_.push_back(std::move(message));
    if (is_open_ && outbox_.size() == 1) write();
  }

  std::optional<std::string> receive() {
    if (inbox_.empty()) return std::nullopt;
    std::string message = std::move(inbox_.front());
    inbox_.pop_front();
    if (inbox_.empty() && std::exchange(unread_, 0) > rooms::unread_bytes) read();
    return message;
  }

  std::optional<std::string> failure() const { return inbox_.empty() ? this->why_cut() : std::nullopt; }

  // One that has not opened is cut, or its hello might come after that of the line which takes its place.
  void close() {
    if (!is_open_ || this->why_cut()) return this->cut("");
    is_closing_ = true;
    this->timer().expires_after(longest_goodbye);
    this->timer().async_wait(this->then([this] { this->cut(""); }));
    if (outbox_.empty()) say_goodbye();
  }

 private:
  Layer& layer() override { return stream_.next_layer(); }

  std::string cause_of(beast::error_code error) override {
    if (error != websocket::error::upgrade_declined) return Call<Layer>::cause_of(error);
    if (response_.result_int() == 429) return "it has had too many connections from this address";
    return format("it has no rooms to offer (HTTP status {})", response_.result_int());
  }

  void begin() override {
    stream_.read_message_max(2 * rooms::message_bytes);
    stream_.auto_fragment(false);
    stream_.async_handshake(response_, this->address().authority, this->address().path, this->then([this] {
      is_open_ = true;
      read();
      if (!outbox_.empty()) write();
    }));
  }

  // It rests while too much waits in the inbox.
  void read() {
    stream_.async_read(buffer_, this->then([this](std::size_t bytes) {
      inbox_.push_back(beast::buffers_to_string(buffer_.data()));
      buffer_.clear();
      unread_ += bytes + sizeof(std::string);
      if (unread_ <= rooms::unread_bytes) read();
    }));
  }

  void say_goodbye() {
    stream_.async_close(websocket::close_code::normal, this->then([this] { this->cut(""); }));
  }

  // A failure is left for the read to find, since the server's reason may still be on its way.
  void write() {
    stream_.async_write(asio::buffer(outbox_.front()), [this, alive = this->shared_from_this()](
                                                           beast::error_code error, std::size_t /*bytes*/) {
      if (error) return;
      outbox_.pop_front();
      if (!outbox_.empty()) return write();
      if (is_closing_) say_goodbye();
    });
  }

  websocket::stream<Layer, false> stream_;
  websocket::response_type response_;
  beast::flat_buffer buffer_;
  std::deque<std::string> outbox_;
  std::deque<std::string> inbox_;
  // What has come since the inbox was last empty.
  std::size_t unread_ = 0;
  bool is_open_ = false;
  bool is_closing_ = false;
};

template <class Layer>
class LineSocket final : public host::Socket {
 public:
  template <class... Parts>
  LineSocket(const Address& address, asio::io_context& context, Parts&... parts)
      : context_(context), line_(std::make_shared<Line<Layer>>(address, context, parts...)) {
    line_->dial();
  }

  // It writes what it can at once, in case the client is not polled for a while.
  ~LineSocket() override {
    if_possible([this] {
      line_->close();
      context_.poll();
    });
  }

  void send(std::string message) override { line_->send(std::move(message)); }
  std::optional<std::string> receive() override { return line_->receive(); }
  std::optional<std::string> failure() const override { return line_->failure(); }

 private:
  asio::io_context& context_;
  std::shared_ptr<Line<Layer>> line_;
};

class NoSocket final : public host::Socket {
 public:
  void send(std::string /*message*/) override {}
  std::optional<std::string> receive() override { return std::nullopt; }
  std::optional<std::string> failure() const override { return bad_address; }
};

template <class Layer>
class ErrandCall final : public host::HttpCall {
 public:
  template <class... Parts>
  explicit ErrandCall(const Address& address, host::HttpRequest request, Parts&... parts)
      : errand_(std::make_shared<Errand<Layer>>(address, std::move(request), parts...)) {
    errand_->start();
  }
  ~ErrandCall() override {
    if_possible([this] { errand_->end({}); });
  }

  std::optional<host::HttpAnswer> take_answer() override { return errand_->take_answer(); }

 private:
  std::shared_ptr<Errand<Layer>> errand_;
};

class NoCall final : public host::HttpCall {
 public:
  std::optional<host::HttpAnswer> take_answer() override { return std::exchange(answer_, std::nullopt); }

 private:
  std::optional<host::HttpAnswer> answer_{{host::HttpAnswer::Failure::unreachable, 0, bad_address}};
};

}  // namespace

struct Client::Contexts {
  // Reading the system's certificates takes a while, so it waits until they are needed.
  ssl::context& for_secure() {
    if (!secure) {
      secure = std::make_unique<ssl::context>(ssl::context::tls_client);
      secure->set_default_verify_paths();
      SSL_CTX_set_min_proto_version(secure->native_handle(), TLS1_2_VERSION);
    }
    return *secure;
  }

  std::unique_ptr<ssl::context> secure;
  asio::io_context plain{1};
  asio::executor_work_guard<asio::io_context::executor_type> keeps_waiting{plain.get_executor()};
};

Client::Client() : contexts_(std::make_unique<Contexts>()) {}

Client::~Client() {
  contexts_->keeps_waiting.reset();
  if_possible([this] { contexts_->plain.run_for(longest_goodbye); });
}

std::unique_ptr<host::Socket> Client::connect(const std::string& address) {
  const std::optional<Address> parts = Address::in(address);
  if (!parts) return std::make_unique<NoSocket>();
  if (!parts->is_secure) return std::make_unique<LineSocket<TcpSocket>>(*parts, contexts_->plain);
  return std::make_unique<LineSocket<SecureSocket>>(*parts, contexts_->plain, contexts_->for_secure());
}

std::unique_ptr<host::HttpCall> Client::request(host::HttpRequest request) {
  const std::optional<Address> parts =
      request.address.starts_with("http") ? Address::in("ws" + request.address.substr(4)) : std::nullopt;
  if (!parts) return std::make_unique<NoCall>();
  if (!parts->is_secure)
    return std::make_unique<ErrandCall<TcpSocket>>(*parts, std::move(request), contexts_->plain);
  return std::make_unique<ErrandCall<SecureSocket>>(*parts, std::move(request), contexts_->plain,
                                                    contexts_->for_secure());
}

host::HttpAnswer Client::ask(host::HttpRequest request) {
  for (const std::unique_ptr<host::HttpCall> call = this->request(std::move(request));; wait(0.1)) {
    if (std::optional<host::HttpAnswer> answer = call->take_answer()) return std::move(*answer);
  }
}

std::string Client::random_bytes(std::size_t count) {
  std::string bytes(count, '\0');
  if (RAND_bytes(reinterpret_cast<unsigned char*>(bytes.data()), static_cast<int>(count)) != 1)
    throw std::runtime_error("the system has no secure random numbers");
  return bytes;
}

std::unique_ptr<host::Hosting> Client::host() {
  const char* const only = std::getenv("QUARTERS_HOST_ON");
  return serve_on_a_thread({.bind = only && *only ? only : "0.0.0.0", .port = 8026, .takes_any_port = true});
}

void Client::wait(double seconds) {
  if (contexts_->plain.poll() > 0 || seconds <= 0) return;
  contexts_->plain.run_one_for(std::chrono::microseconds(static_cast<std::int64_t>(seconds * 1e6)));
  contexts_->plain.poll();
}

}  // namespace quarters::network
