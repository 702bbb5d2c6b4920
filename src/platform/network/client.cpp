#include "platform/network/client.hpp"

#include <cstring>
#include <deque>

#include "core/format.hpp"
#include "platform/network/address.hpp"
#include "platform/network/beast.hpp"
#include "platform/network/server.hpp"
#include "rooms/protocol/limits.hpp"

// These need what beast.hpp includes.
#include <boost/asio/ssl.hpp>
#include <boost/beast/websocket/ssl.hpp>

namespace quarters::network {
namespace {

namespace ssl = asio::ssl;
using SecureSocket = ssl::stream<TcpSocket>;

// How long a socket that has been destroyed may take to write the rest.
constexpr std::chrono::seconds longest_goodbye{1};
// Of a name's several addresses, as when IPv6 leads nowhere.
constexpr std::chrono::seconds longest_try{2};

// For a destructor. Without its goodbye, a connection only seems to have broken.
void if_possible(const std::function<void()>& work) try { work(); } catch (const std::exception&) {
}

// It lives until its last operation has ended.
template <class Layer>
class Line final : public std::enable_shared_from_this<Line<Layer>> {
 public:
  template <class... Parts>
  explicit Line(Address address, asio::io_context& context, Parts&... parts)
      : address_(std::move(address)), timer_(context), stream_(context.get_executor(), parts...) {}

  void open() {
    lookup_ = look_up(address_);
    await_lookup();
  }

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

  std::optional<std::string> failure() const { return inbox_.empty() ? failure_ : std::nullopt; }

  // One that has not opened is cut, or its hello might come after that of the line which takes its place.
  void close() {
    if (!is_open_ || failure_) return cut("");
    is_closing_ = true;
    timer_.expires_after(longest_goodbye);
    timer_.async_wait(then([this] { cut(""); }));
    if (outbox_.empty()) say_goodbye();
  }

 private:
  TcpSocket& socket() { return beast::get_lowest_layer(stream_); }

  void cut(std::string why) {
    if (!failure_) failure_ = std::move(why);
    beast::error_code unheard;
    socket().close(unheard);
    timer_.cancel();
  }

  void await_lookup() {
    if (lookup_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      timer_.expires_after(std::chrono::milliseconds(2));
      return timer_.async_wait(then([this] { await_lookup(); }));
    }
    found_ = lookup_.get();
    found_.places.empty() ? cut(found_.failure) : try_place(0);
  }

  void try_place(std::size_t index) {
    Tcp::endpoint place;
    std::memcpy(place.data(), &found_.places[index], place.capacity());
    const bool is_last = index + 1 == found_.places.size();
    beast::error_code unheard;
    socket().close(unheard);
    trying_ = index;
    socket().async_connect(place, [line = this->shared_from_this(), index, is_last](beast::error_code error) {
      if (line->failure_ || line->trying_ != index) return;
      line->trying_.reset();
      line->timer_.cancel();
      !error ? line->secure() : is_last ? line->cut(error.message()) : line->try_place(index + 1);
    });
    if (is_last) return;
    timer_.expires_after(longest_try);
    timer_.async_wait([line = this->shared_from_this(), index](beast::error_code cancelled) {
      if (!cancelled && !line->failure_ && line->trying_ == index) line->try_place(index + 1);
    });
  }

  template <class Next>
  auto then(Next next) {
    return [line = this->shared_from_this(), next](beast::error_code error, auto... results) {
      if (error || line->failure_) return line->cut(line->cause_of(error));
      next(results...);
    };
  }

  std::string cause_of(beast::error_code error) {
    if constexpr (std::is_same_v<Layer, SecureSocket>) {
      const long verdict = SSL_get_verify_result(stream_.next_layer().native_handle());
      if (verdict != X509_V_OK)
        return format("its certificate is not trusted ({})", X509_verify_cert_error_string(verdict));
    }
    if (error != websocket::error::upgrade_declined) return error.message();
    if (response_.result_int() == 429) return "it has had too many connections from this address";
    return format("it has no rooms to offer (HTTP status {})", response_.result_int());
  }

  void secure() {
    beast::error_code unheard;
    socket().set_option(Tcp::no_delay(true), unheard);
    if constexpr (std::is_same_v<Layer, SecureSocket>) {
      SecureSocket& layer = stream_.next_layer();
      layer.set_verify_mode(ssl::verify_peer);
      SSL* const session = layer.native_handle();
      const char* const host = address_.host.c_str();
      const bool is_number = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host) == 1;
      if (!is_number && (SSL_set1_host(session, host) != 1 || SSL_set_tlsext_host_name(session, host) != 1))
        return cut("its name cannot be checked against a certificate");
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

  // It rests while too much waits in the inbox.
  void read() {
    stream_.async_read(buffer_, then([this](std::size_t bytes) {
                         inbox_.push_back(beast::buffers_to_string(buffer_.data()));
                         buffer_.clear();
                         unread_ += bytes + sizeof(std::string);
                         if (unread_ <= rooms::unread_bytes) read();
                       }));
  }

  void say_goodbye() {
    stream_.async_close(websocket::close_code::normal, then([this] { cut(""); }));
  }

  // A failure is left for the read to find, since the server's reason may still be on its way.
  void write() {
    stream_.async_write(asio::buffer(outbox_.front()),
                        [line = this->shared_from_this()](beast::error_code error, std::size_t /*bytes*/) {
                          if (error) return;
                          line->outbox_.pop_front();
                          if (!line->outbox_.empty()) return line->write();
                          if (line->is_closing_) line->say_goodbye();
                        });
  }

  Address address_;
  std::future<Found> lookup_;
  Found found_;
  std::optional<std::size_t> trying_;
  asio::steady_timer timer_;
  websocket::stream<Layer, false> stream_;
  websocket::response_type response_;
  beast::flat_buffer buffer_;
  std::deque<std::string> outbox_;
  std::deque<std::string> inbox_;
  // What has come since the inbox was last empty.
  std::size_t unread_ = 0;
  std::optional<std::string> failure_;
  bool is_open_ = false;
  bool is_closing_ = false;
};

template <class Layer>
class LineSocket final : public host::Socket {
 public:
  template <class... Parts>
  LineSocket(const Address& address, asio::io_context& context, Parts&... parts)
      : context_(context), line_(std::make_shared<Line<Layer>>(address, context, parts...)) {
    line_->open();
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
  std::optional<std::string> failure() const override { return "its address has a bad host or port"; }
};

}  // namespace

struct Client::Contexts {
  // Reading the system's certificates takes a while, so it waits until they are needed.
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
  if (!contexts_->secure) {
    contexts_->secure = std::make_unique<ssl::context>(ssl::context::tls_client);
    contexts_->secure->set_default_verify_paths();
    SSL_CTX_set_min_proto_version(contexts_->secure->native_handle(), TLS1_2_VERSION);
  }
  return std::make_unique<LineSocket<SecureSocket>>(*parts, contexts_->plain, *contexts_->secure);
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
