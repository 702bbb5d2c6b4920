#pragma once

#include <emscripten/val.h>

#include "host/http.hpp"

namespace quarters::web {

// Passes requests on to page/request.js.
class BrowserHttp final : public host::Http {
 public:
  explicit BrowserHttp(emscripten::val script) : script_(std::move(script)) {}

  std::unique_ptr<host::HttpCall> request(host::HttpRequest request) override {
    emscripten::val parts = emscripten::val::object();
    parts.set("method", request.method);
    parts.set("address", request.address);
    parts.set("key", request.key);
    parts.set("body", request.body);
    parts.set("mostBytes", request.most_bytes);
    parts.set("seconds", request.seconds);
    return std::make_unique<Call>(script_.call<emscripten::val>("request", parts));
  }

  std::string own_server() const override { return script_["ownServer"].as<std::string>(); }

  std::string random_bytes(std::size_t count) override {
    return script_.call<std::string>("randomBytes", count);
  }

 private:
  class Call final : public host::HttpCall {
   public:
    explicit Call(emscripten::val script) : script_(std::move(script)) {}
    ~Call() override { script_.call<void>("giveUp"); }

    std::optional<host::HttpAnswer> take_answer() override {
      const auto answer = script_.call<emscripten::val>("takeAnswer");
      if (answer.isUndefined()) return std::nullopt;
      return host::HttpAnswer{static_cast<host::HttpAnswer::Failure>(answer["failure"].as<int>()),
                              answer["status"].as<int>(), answer["body"].as<std::string>()};
    }

   private:
    emscripten::val script_;
  };

  emscripten::val script_;
};

}  // namespace quarters::web
