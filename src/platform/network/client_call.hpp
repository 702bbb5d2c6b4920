#pragma once

#include <cstring>

#include "core/format.hpp"
#include "platform/network/address.hpp"
#include "platform/network/beast.hpp"

// This needs what beast.hpp includes.
#include <boost/asio/ssl.hpp>

namespace quarters::network {

namespace ssl = asio::ssl;
using SecureSocket = ssl::stream<TcpSocket>;

// Reaches a server: looks its name up, connects, and checks its certificate. What is said then is up to a
// subclass. It lives until its last operation has ended.
template <class Layer>
class Call : public std::enable_shared_from_this<Call<Layer>> {
 public:
  Call(Address address, asio::io_context& context) : address_(std::move(address)), timer_(context) {}
  virtual ~Call() = default;

  void dial() {
    lookup_ = look_up(address_);
    await_lookup();
  }

  void cut(std::string why) {
    if (!failure_) failure_ = std::move(why);
    beast::error_code unheard;
    socket().close(unheard);
    timer_.cancel();
  }

 protected:
  const Address& address() const { return address_; }
  // It is free for other uses once the call has begun.
  asio::steady_timer& timer() { return timer_; }
  const std::optional<std::string>& why_cut() const { return failure_; }

  template <class Next>
  auto then(Next next) {
    return [call = this->shared_from_this(), next](beast::error_code error, auto... results) {
      if (error || call->failure_) return call->cut(call->cause_of(error));
      next(results...);
    };
  }

  virtual std::string cause_of(beast::error_code error) {
    if constexpr (std::is_same_v<Layer, SecureSocket>) {
      const long verdict = SSL_get_verify_result(layer().native_handle());
      if (verdict != X509_V_OK)
        return format("its certificate is not trusted ({})", X509_verify_cert_error_string(verdict));
    }
    return error.message();
  }

 private:
  // Of a name's several addresses, as when IPv6 leads nowhere.
  static constexpr std::chrono::seconds longest_try{2};

  virtual Layer& layer() = 0;
  virtual void begin() = 0;

  TcpSocket& socket() { return beast::get_lowest_layer(layer()); }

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
    socket().async_connect(place, [call = this->shared_from_this(), index, is_last](beast::error_code error) {
      if (call->failure_ || call->trying_ != index) return;
      call->trying_.reset();
      call->timer_.cancel();
      !error ? call->secure() : is_last ? call->cut(error.message()) : call->try_place(index + 1);
    });
    if (is_last) return;
    timer_.expires_after(longest_try);
    timer_.async_wait([call = this->shared_from_this(), index](beast::error_code cancelled) {
      if (!cancelled && !call->failure_ && call->trying_ == index) call->try_place(index + 1);
    });
  }

  void secure() {
    beast::error_code unheard;
    socket().set_option(Tcp::no_delay(true), unheard);
    if constexpr (std::is_same_v<Layer, SecureSocket>) {
      layer().set_verify_mode(ssl::verify_peer);
      SSL* const session = layer().native_handle();
      const char* const host = address_.host.c_str();
      const bool is_number = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host) == 1;
      if (!is_number && (SSL_set1_host(session, host) != 1 || SSL_set_tlsext_host_name(session, host) != 1))
        return cut("its name cannot be checked against a certificate");
      layer().async_handshake(ssl::stream_base::client, then([this] { begin(); }));
    } else {
      begin();
    }
  }

  Address address_;
  std::future<Found> lookup_;
  Found found_;
  std::optional<std::size_t> trying_;
  asio::steady_timer timer_;
  std::optional<std::string> failure_;
};

}  // namespace quarters::network
