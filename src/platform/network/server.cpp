#include "platform/network/server.hpp"

#include <fcntl.h>
#include <sys/resource.h>

#include <deque>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/timing.hpp"
#include "platform/network/address.hpp"
#include "platform/network/http_exchange.hpp"
#include "rooms/protocol/limits.hpp"

// These need what beast.hpp includes.
#include <boost/asio/signal_set.hpp>

namespace quarters::network {
namespace {

namespace http = beast::http;
using namespace std::chrono_literals;

// What every connection of a server shares.
struct Shared {
  ServerOptions options;
  rooms::Hub hub;
  bool is_stopping = false;
  // A game has begun, so the clock may need to go faster.
  std::function<void()> wake;
  // Where requests for the API are read and answered, and how many it owes an answer.
  asio::io_context* api_context = nullptr;
  std::atomic<int> open_calls = 0;
};

// One connection: the head of a request, and then a WebSocket, unless an `HttpExchange` takes it over.
class Connection final : public rooms::Peer, public std::enable_shared_from_this<Connection> {
 public:
  Connection(TcpSocket socket, Shared& shared) : stream_(std::move(socket)), shared_(shared) {}

  void begin() {
    beast::error_code unheard;
    socket().set_option(Tcp::no_delay(true), unheard);
    exchange_ = std::make_unique<Exchange>(stream_.get_executor());
    // The API has its own limit, and tells whoever breaks it.
    exchange_->parser->body_limit(std::numeric_limits<std::uint64_t>::max());
    limit_exchange(10s);
    http::async_read_header(socket(), buffer_, *exchange_->parser,
                            then([this](beast::error_code error) { error ? cut() : route(); }));
  }

  void send(rooms::SharedText text) override {
    if (is_closing_) return;
    unwritten_ += text->size();
    outbox_.push_back(std::move(text));
    if (outbox_.size() == 1) write();
    if (unwritten_ <= rooms::unread_bytes) return;
    shared_.hub.count_slow_reader();
    cut();
  }

  void close() override {
    if (std::exchange(is_closing_, true)) return;
    // The other end may never read, or never agree.
    exchange_ = std::make_unique<Exchange>(stream_.get_executor());
    limit_exchange(10s);
    if (outbox_.empty()) say_goodbye();
  }

  std::size_t unwritten() const override { return unwritten_; }

 private:
  // An open WebSocket has none.
  struct Exchange {
    explicit Exchange(const TcpSocket::executor_type& executor) : deadline(executor) {}

    asio::steady_timer deadline;
    std::unique_ptr<RequestHead> parser = std::make_unique<RequestHead>();
  };

  TcpSocket& socket() { return stream_.next_layer(); }

  template <class Next>
  struct Handler {
    std::shared_ptr<Connection> keeps_alive;
    Next next;

    void operator()(beast::error_code error, std::size_t /*bytes*/ = 0) { next(error); }
  };

  template <class Next>
  Handler<Next> then(Next next) {
    return {shared_from_this(), std::move(next)};
  }

  // Whatever is waiting then fails, and the hub hears of that from the read.
  void cut() {
    is_closing_ = true;
    beast::error_code unheard;
    socket().close(unheard);
    if (exchange_) exchange_->deadline.cancel();
  }

  void limit_exchange(std::chrono::seconds time) {
    exchange_->deadline.expires_after(time);
    exchange_->deadline.async_wait(then([this](beast::error_code cancelled) {
      if (!cancelled && exchange_) cut();
    }));
  }

  void route() {
    const auto& request = exchange_->parser->get();
    const std::string_view target = text_of(request.target());
    if (target.starts_with("/api/")) return hand_to_api();
    if (!exchange_->parser->is_done()) return cut();
    const bool is_head = request.method() == http::verb::head;
    if (!websocket::is_upgrade(request)) {
      if (!is_head && request.method() != http::verb::get)
        return answer({.status = 405, .body = "Only GET is served.\n"}, false);
      return answer(answer_to(target, shared_.options, shared_.hub.counts(), shared_.is_stopping), is_head);
    }
    if (!may_enter(target, text_of(request[http::field::origin]), text_of(request[http::field::host]),
                   shared_.options))
      return answer({.status = 403, .body = "This server does not let that site's pages into its rooms.\n"},
                    false);

    // A proxy then asks another server to make the room. Anyone else is told why by the hub.
    if (shared_.is_stopping && target == "/rooms" && request.count("X-Forwarded-For") > 0)
      return answer({.status = 503, .body = "stopping\n"}, false);

    stream_.set_option(websocket::stream_base::timeout{10s, 40s, true});
    stream_.auto_fragment(false);
    // The hub has its own limit, and tells whoever breaks it.
    stream_.read_message_max(0);
    stream_.async_accept(request, then([this](beast::error_code error) {
                           exchange_.reset();
                           if (error) return;
                           shared_.hub.open(*this, seconds_now());
                           buffer_.clear();
                           read();
                         }));
  }

  void answer(Answer answer, bool is_head) {
    exchange_->deadline.cancel();
    std::make_shared<HttpExchange>(std::move(socket()), shared_.options, shared_.open_calls)
        ->answer(std::move(answer), is_head);
  }

  // Even reading many uploads at once would make ticks late, so the socket moves to the API's thread.
  void hand_to_api() {
    exchange_->deadline.cancel();
    beast::error_code error;
    const Tcp protocol = socket().local_endpoint(error).protocol();
    TcpSocket moved(*shared_.api_context);
    const int descriptor = socket().release(error);
    if (moved.assign(protocol, descriptor, error)) return void(::close(descriptor));
    asio::post(*shared_.api_context,
               [plain = std::make_shared<HttpExchange>(std::move(moved), shared_.options, shared_.open_calls),
                head = std::move(exchange_->parser),
                early = beast::buffers_to_string(buffer_.data())] { plain->serve_api(*head, early); });
  }

  // A message is read in parts, so that one which is too large is refused before it has all come.
  void read() {
    constexpr std::size_t usual_bytes = 4096;
    if (buffer_.size() == 0 && buffer_.capacity() > usual_bytes) buffer_.shrink_to_fit();
    stream_.async_read_some(
        buffer_, std::max(buffer_.size(), usual_bytes / 4), then([this](beast::error_code error) {
          if (error) {
            cut();
            return shared_.hub.lose(*this, seconds_now());
          }
          if (stream_.is_message_done() || is_closing_ || buffer_.size() > shared_.hub.message_limit(*this)) {
            const bool was_paced = shared_.hub.has_paced_game();
            if (!is_closing_)
              shared_.hub.receive(*this, {static_cast<const char*>(buffer_.data().data()), buffer_.size()},
                                  seconds_now());
            if (!was_paced && shared_.hub.has_paced_game()) shared_.wake();
            buffer_.clear();
          }
          read();
        }));
  }

  void write() {
    stream_.async_write(asio::buffer(*outbox_.front()), then([this](beast::error_code error) {
                          if (error) return cut();
                          unwritten_ -= outbox_.front()->size();
                          outbox_.pop_front();
                          if (!outbox_.empty()) return write();
                          if (is_closing_) say_goodbye();
                        }));
  }

  void say_goodbye() {
    stream_.async_close(websocket::close_code::normal, then([this](beast::error_code /*error*/) { cut(); }));
  }

  websocket::stream<TcpSocket, false> stream_;
  Shared& shared_;
  beast::flat_buffer buffer_;
  std::unique_ptr<Exchange> exchange_;
  std::deque<rooms::SharedText> outbox_;
  std::size_t unwritten_ = 0;
  bool is_closing_ = false;
};

class Server {
 public:
  explicit Server(const ServerOptions& options)
      : shared_{options, rooms::Hub({.name = options.name, .new_secret = new_secret, .qr_rows = qr_rows})} {
    try {
      listen();
    } catch (const boost::system::system_error& error) {
      throw InputError(english_only(
          format("cannot listen on {}, port {}: {}", options.bind, options.port, error.code().message())));
    }
    shared_.wake = [this] { keep_time(); };
    shared_.api_context = options.api ? &api_context_ : &context_;
    if (!options.api) return;
    api_thread_ = quiet_thread(std::packaged_task<void()>([this] { run_api(); }));
  }

  ~Server() {
    if (!api_thread_.joinable()) return;
    api_context_.stop();
    api_thread_.join();
    shared_.options.api->stop();
  }

  std::string address() const {
    if (!shared_.options.address.empty()) return shared_.options.address;
    const Tcp::endpoint here = acceptor_.local_endpoint();
    const std::string number = here.address().to_string();
    const std::string host = here.address().is_unspecified() ? own_number()
                             : here.address().is_v6()        ? "[" + number + "]"
                                                             : number;
    return format("http://{}:{}/", host, here.port());
  }

  void heed_signals() { await_signal(signals_.emplace(context_, SIGINT, SIGTERM)); }

  void run() {
    accept();
    keep_time();
    context_.run();
  }

  // Any thread may call it.
  void stop() {
    asio::post(context_, [this] { end(); });
  }

 private:
  // A handler that throws, as when memory runs out, loses only its own request.
  void run_api() {
    const auto keeps_waiting = asio::make_work_guard(api_context_);
    while (!api_context_.stopped()) {
      try {
        api_context_.run();
      } catch (const std::exception&) {
        continue;
      }
    }
  }

  void listen() {
    const ServerOptions& options = shared_.options;
    const Tcp::resolver::results_type found =
        Tcp::resolver(context_).resolve(options.bind, std::to_string(options.port));
    const auto is_older_kind = [](const auto& each) { return each.endpoint().address().is_v4(); };
    const auto older = std::find_if(found.begin(), found.end(), is_older_kind);
    const Tcp::endpoint wanted = (older == found.end() ? found.begin() : older)->endpoint();
    try {
      acceptor_ = Tcp::acceptor(context_, wanted);
    } catch (const boost::system::system_error&) {
      if (!options.takes_any_port) throw;
      acceptor_ = Tcp::acceptor(context_, Tcp::endpoint(wanted.address(), 0));
    }
    // A program that the game starts, such as a file dialog, must not keep the port.
    fcntl(acceptor_.native_handle(), F_SETFD, FD_CLOEXEC);
  }

  // Those who are left are told, so that they do not try to come back.
  void end() {
    if (std::exchange(is_ending_, true)) return;
    shared_.hub.dismiss_all(seconds_now());
    clock_.expires_after(20ms);
    clock_.async_wait([this](beast::error_code /*cancelled*/) { context_.stop(); });
  }

  void accept() {
    acceptor_.async_accept(context_, [this](beast::error_code error, TcpSocket socket) {
      // With no file left to open, trying again at once would only spin.
      is_accepting_ = !error;
      if (error) return;
      fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
      std::make_shared<Connection>(std::move(socket), shared_)->begin();
      accept();
    });
  }

  void keep_time() {
    if (is_ending_) return;
    clock_.expires_after(shared_.hub.has_paced_game() ? 4ms : 250ms);
    clock_.async_wait([this](beast::error_code cancelled) {
      if (cancelled) return;
      shared_.hub.pass(seconds_now());
      if (!std::exchange(is_accepting_, true)) accept();
      if (shared_.is_stopping) stop_if_idle();
      keep_time();
    });
  }

  // Those in the last game get a moment to hear its end.
  void stop_if_idle() {
    const rooms::Hub::Counts counts = shared_.hub.counts();
    if (shared_.open_calls > 0 && seconds_now() < stop_calls_at_) return;
    if (counts.games > 0) stop_at_ = seconds_now() + 1;
    if (counts.connections == 0 || seconds_now() > stop_at_) end();
  }

  void await_signal(asio::signal_set& signals) {
    signals.async_wait([this, &signals](beast::error_code /*error*/, int signal) {
      if (signal == SIGINT || std::exchange(shared_.is_stopping, true)) return end();
      shared_.hub.stop();
      stop_calls_at_ = seconds_now() + 10;
      stop_if_idle();
      await_signal(signals);
    });
  }

  // The connections that the context holds go first.
  Shared shared_;
  asio::io_context api_context_{1};
  asio::io_context context_{1};
  std::thread api_thread_;
  Tcp::acceptor acceptor_{context_};
  asio::steady_timer clock_{context_};
  std::optional<asio::signal_set> signals_;
  bool is_ending_ = false;
  bool is_accepting_ = true;
  double stop_at_ = 0;
  // Until then an upload that is being checked gets its answer.
  double stop_calls_at_ = 0;
};

class ServerThread final : public host::Hosting {
 public:
  explicit ServerThread(const ServerOptions& options)
      : server_(options),
        address_(server_.address()),
        thread_(quiet_thread(std::packaged_task<void()>([this] { server_.run(); }))) {}

  ~ServerThread() override {
    server_.stop();
    thread_.join();
  }

  std::string address() const override { return address_; }

 private:
  Server server_;
  std::string address_;
  std::thread thread_;
};

void allow_many_connections() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace

void serve(const ServerOptions& options, const std::function<void(const std::string&)>& listening) {
  allow_many_connections();
  Server server(options);
  server.heed_signals();
  listening(server.address());
  server.run();
}

std::unique_ptr<host::Hosting> serve_on_a_thread(const ServerOptions& options) {
  return std::make_unique<ServerThread>(options);
}

}  // namespace quarters::network
