#include "platform/network/client.hpp"

#include <deque>

#include "core/format.hpp"
#include "platform/network/beast.hpp"
#include "rooms/protocol/limits.hpp"

// These need what beast.hpp includes.
#include <boost/asio/connect.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/websocket/ssl.hpp>

namespace quarters::network {
namespace {

namespace ssl = asio::ssl;
using SecureSocket = ssl::stream<TcpSocket>;

struct Address {
  explicit Address(const std::string& text) : is_secure(text.starts_with("wss://")) {
    const std::size_t start = text.find("://") + 3;
    const std::size_t slash = std::min(text.find('/', start), text.size());
    authority = text.substr(start, slash - start);
    path = text.substr(slash);
    const std::size_t colon = authority.ends_with(']') ? std::string::npos : authority.rfind(':');
    port = colon != std::string::npos ? authority.substr(colon + 1) : is_secure ? "443" : "80";
    host = authority.substr(0, colon);
    if (host.starts_with('[')) host = host.substr(1, host.size() - 2);
  }

  bool is_secure;
  std::string authority;
  std::string host;
  std::string port;
  std::string path;
};

// It lives until its last operation has ended.
template <class Layer>
class Line final : public std::enable_shared_from_this<Line<Layer>> {
 public:
  template <class... Parts>
  explicit Line(Address address, asio::io_context& context, Parts&... parts)
      : address_(std::move(address)), resolver_(context), stream_(context.get_executor(), parts...) {}

  void open() {
    resolver_.async_resolve(
        address_.host, address_.port, then([this](const Tcp::resolver::results_type& found) {
          asio::async_connect(socket(), found, then([this](const Tcp::endpoint& /*reached*/) { secure(); }));
        }));
  }

  void send(std::string message) {
    outbox_.push_back(std::move(message));
    if (is_open_ && outbox_.size() == 1) write();
  }

  void cut(std::string why) {
    if (!failure) failure = std::move(why);
    beast::error_code unheard;
    socket().close(unheard);
    resolver_.cancel();
  }

  std::deque<std::string> inbox;
  std::optional<std::string> failure;

 private:
  TcpSocket& socket() { return beast::get_lowest_layer(stream_); }

  template <class Next>
  auto then(Next next) {
    return [line = this->shared_from_this(), next](beast::error_code error, auto... results) {
      if (error || line->failure) return line->cut(line->cause_of(error));
      next(results...);
    };
  }

  std::string cause_of(beast::error_code error) const {
    if (error != websocket::error::upgrade_declined) return error.message();
    return format("it has no rooms to offer (HTTP status {})", response_.result_int());
  }

  void secure() {
    beast::error_code unheard;
    socket().set_option(Tcp::no_delay(true), unheard);
    if constexpr (std::is_same_v<Layer, SecureSocket>) {
      SecureSocket& layer = stream_.next_layer();
      layer.set_verify_mode(ssl::verify_peer);
      layer.set_verify_callback(ssl::host_name_verification(address_.host));
      SSL_set_tlsext_host_name(layer.native_handle(), address_.host.c_str());
      layer.async_handshake(ssl::stream_base::client, then([this] { upgrade(); }));
    } else {
      upgrade();
    }
  }

  void upgrade() {
    stream_.read_message_max(2 * rooms::message_bytes);
    stream_.auto_fragment(false);
    stream_.async_handshake(response_, address_.authority, address_.path, then([this] {
                              is_open_ = true;
                              read();
                              if (!outbox_.empty()) write();
                            }));
  }

  void read() {
    stream_.async_read(buffer_, then([this](std::size_t /*bytes*/) {
                         inbox.push_back(beast::buffers_to_string(buffer_.data()));
                         buffer_.clear();
                         read();
                       }));
  }

  // A failure is left for the read to find, since the server's reason may still be on its way.
  void write() {
    stream_.async_write(asio::buffer(outbox_.front()),
                        [line = this->shared_from_this()](beast::error_code error, std::size_t /*bytes*/) {
                          if (error) return;
                          line->outbox_.pop_front();
                          if (!line->outbox_.empty()) line->write();
                        });
  }

  Address address_;
  Tcp::resolver resolver_;
  websocket::stream<Layer, false> stream_;
  websocket::response_type response_;
  beast::flat_buffer buffer_;
  std::deque<std::string> outbox_;
  bool is_open_ = false;
};

template <class Layer>
class LineSocket final : public host::Socket {
 public:
  explicit LineSocket(std::shared_ptr<Line<Layer>> line) : line_(std::move(line)) { line_->open(); }
  ~LineSocket() override { line_->cut(""); }

  void send(std::string message) override { line_->send(std::move(message)); }

  std::optional<std::string> receive() override {
    if (line_->inbox.empty()) return std::nullopt;
    std::string message = std::move(line_->inbox.front());
    line_->inbox.pop_front();
    return message;
  }

  std::optional<std::string> failure() const override {
    return line_->inbox.empty() ? line_->failure : std::nullopt;
  }

 private:
  std::shared_ptr<Line<Layer>> line_;
};

}  // namespace

struct Client::Contexts {
  // Reading the system's certificates takes a while, so it waits until they are needed.
  std::unique_ptr<ssl::context> secure;
  asio::io_context plain{1};
  asio::executor_work_guard<asio::io_context::executor_type> keeps_waiting{plain.get_executor()};
};

Client::Client() : contexts_(std::make_unique<Contexts>()) {}
Client::~Client() = default;

std::unique_ptr<host::Socket> Client::connect(const std::string& address) {
  const Address parts(address);
  if (!parts.is_secure)
    return std::make_unique<LineSocket<TcpSocket>>(
        std::make_shared<Line<TcpSocket>>(parts, contexts_->plain));
  if (!contexts_->secure) {
    contexts_->secure = std::make_unique<ssl::context>(ssl::context::tls_client);
    contexts_->secure->set_default_verify_paths();
  }
  return std::make_unique<LineSocket<SecureSocket>>(
      std::make_shared<Line<SecureSocket>>(parts, contexts_->plain, *contexts_->secure));
}

void Client::wait(double seconds) {
  if (contexts_->plain.poll() > 0 || seconds <= 0) return;
  contexts_->plain.run_one_for(std::chrono::microseconds(static_cast<std::int64_t>(seconds * 1e6)));
  contexts_->plain.poll();
}

}  // namespace quarters::network
