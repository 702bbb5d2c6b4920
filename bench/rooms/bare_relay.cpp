// The least that a server of rooms could do, for load.js to compare with: each message goes, unread, to all
// of a group. Every eight connections, in the order in which they come, are a group. It prints its port.

#include <deque>
#include <iostream>

#include "platform/network/beast.hpp"

namespace quarters::network::bare {
namespace {

struct Member {
  void open() {
    stream.next_layer().set_option(Tcp::no_delay(true));
    stream.auto_fragment(false);
    stream.async_accept([this](beast::error_code error) {
      if (!error) read();
    });
  }

  void read() {
    stream.async_read(buffer, [this](beast::error_code error, std::size_t /*bytes*/) {
      if (error) return;
      const auto text = std::make_shared<const std::string>(beast::buffers_to_string(buffer.data()));
      buffer.clear();
      for (Member& each : group) {
        each.outbox.push_back(text);
        if (each.outbox.size() == 1) each.write();
      }
      read();
    });
  }

  void write() {
    stream.async_write(asio::buffer(*outbox.front()), [this](beast::error_code error, std::size_t /*bytes*/) {
      outbox.pop_front();
      if (!error && !outbox.empty()) write();
    });
  }

  Member(TcpSocket socket, std::deque<Member>& own) : stream(std::move(socket)), group(own) {}

  websocket::stream<TcpSocket, false> stream;
  std::deque<Member>& group;
  beast::flat_buffer buffer;
  std::deque<std::shared_ptr<const std::string>> outbox;
};

struct Relay {
  void accept() {
    acceptor.async_accept(context, [this](beast::error_code error, TcpSocket socket) {
      if (error) return;
      if (groups.empty() || groups.back().size() == 8) groups.emplace_back();
      groups.back().emplace_back(std::move(socket), groups.back()).open();
      accept();
    });
  }

  asio::io_context context{1};
  Tcp::acceptor acceptor{context, {asio::ip::address_v4::loopback(), 0}};
  std::deque<std::deque<Member>> groups;
};

}  // namespace
}  // namespace quarters::network::bare

int main() try {
  quarters::network::bare::Relay relay;
  std::cout << R"({"address": "http://127.0.0.1:)" << relay.acceptor.local_endpoint().port() << R"(/"})"
            << std::endl;
  relay.accept();
  relay.context.run();
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
