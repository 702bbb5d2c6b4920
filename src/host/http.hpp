#pragma once

#include <memory>
#include <optional>
#include <string>

namespace quarters::host {

struct HttpRequest {
  // Such as "GET", "POST" or "DELETE".
  std::string method = "GET";
  // It begins with http:// or https://.
  std::string address;
  // Sent as "Authorization: Bearer <key>", unless it is empty. No cookie is ever sent.
  std::string key;
  // Sent as JSON.
  std::string body;
  // A longer answer, or one that is not whole in time, is a failure.
  std::size_t most_bytes = std::size_t{1} << 20;
  double seconds = 20;
};

struct HttpAnswer {
  // A redirect is never followed, since it might carry the key to another server.
  enum class Failure { none, unreachable, timed_out, too_large, redirected };

  Failure failure = Failure::none;
  int status = 0;
  // For `unreachable` it is the cause in English, if the platform tells one.
  std::string body;
};

// A request that is under way. Destroying it gives it up, though the server may have acted on it.
class HttpCall {
 public:
  virtual ~HttpCall() = default;
  // Nothing until it has ended; it is then handed over once.
  virtual std::optional<HttpAnswer> take_answer() = 0;
};

// No call waits.
class Http {
 public:
  virtual ~Http() = default;
  virtual std::unique_ptr<HttpCall> request(HttpRequest request) = 0;
  // Lets requests do what is due.
  virtual void poll() {}
  // The page's address, if it came from a server that keeps boards and not from a static host.
  virtual std::string own_server() const { return ""; }
  // From the system's secure source, for keys.
  virtual std::string random_bytes(std::size_t count) = 0;
};

}  // namespace quarters::host
