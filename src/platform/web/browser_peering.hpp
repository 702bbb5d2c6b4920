#pragma once

#include <emscripten/val.h>

#include "host/peering.hpp"

// The program's side of page/peering.js.
namespace quarters::web {

class BrowserChannel final : public host::Channel {
 public:
  BrowserChannel(emscripten::val peering, emscripten::val script)
      : peering_(std::move(peering)), script_(std::move(script)) {}
  ~BrowserChannel() override { peering_.call<void>("close", script_); }

  State state() const override { return static_cast<State>(script_.call<int>("state")); }
  std::string description() const override { return script_.call<std::string>("description"); }
  bool has_gathered() const override { return script_.call<bool>("hasGathered"); }
  bool is_unauthorised() const override { return script_["isUnauthorised"].as<bool>(); }
  void accept(const std::string& answer) override { script_.call<void>("accept", answer); }
  void add_candidate(const std::string& line) override { script_.call<void>("addCandidate", line); }

  void send(std::string_view bytes) override {
    const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    script_.call<void>("send", emscripten::val(emscripten::typed_memory_view(bytes.size(), first)));
  }
  std::size_t buffered() const override { return script_.call<unsigned>("buffered"); }
  std::optional<std::string> receive() override {
    const auto bytes = script_.call<emscripten::val>("receive");
    return bytes.isUndefined() ? std::nullopt : std::optional(bytes.as<std::string>());
  }

 private:
  emscripten::val peering_;
  emscripten::val script_;
};

class BrowserPeering final : public host::Peering {
 public:
  explicit BrowserPeering(emscripten::val script) : script_(std::move(script)) {}

  bool is_available() const override { return script_["isAvailable"].as<bool>(); }

  std::unique_ptr<host::Channel> open(const std::vector<host::IceServer>& servers,
                                      const std::string& offer) override {
    emscripten::val list = emscripten::val::array();
    for (const host::IceServer& server : servers) {
      emscripten::val item = emscripten::val::object();
      item.set("urls", server.url);
      item.set("username", server.user);
      item.set("credential", server.password);
      list.call<void>("push", item);
    }
    return std::make_unique<BrowserChannel>(script_, script_.call<emscripten::val>("open", list, offer));
  }

  std::uint32_t secret() override { return script_.call<unsigned>("secret"); }
  void wake_within(double seconds) override { script_.call<void>("wakeWithin", 1000 * seconds); }

 private:
  emscripten::val script_;
};

}  // namespace quarters::web
