#pragma once

// Boost 1.74 uses std::exchange without including this.
#include <utility>

// Then Boost.
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

namespace quarters::network {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using Tcp = asio::ip::tcp;
// Naming the executor spares each operation a virtual call.
using TcpSocket = asio::basic_stream_socket<Tcp, asio::io_context::executor_type>;

}  // namespace quarters::network
