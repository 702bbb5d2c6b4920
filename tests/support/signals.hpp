#pragma once

#include "rooms/direct/signal.hpp"

namespace quarters::test {

// Descriptions as the two browsers write them, with more kinds of candidate than one machine has.
inline constexpr std::string_view chromium_description =
    "v=0\r\no=- 5536671610055023134 2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n"
    "m=application 44051 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 203.0.113.10\r\n"
    "a=candidate:2933373342 1 udp 2113937151 0e606f58-fe94-4feb-898e-fab1b15082dd.local 44051 typ host "
    "generation 0 network-cost 999\r\n"
    "a=candidate:2652569554 1 udp 1677729535 203.0.113.10 44051 typ srflx raddr 0.0.0.0 rport 0\r\n"
    "a=candidate:2652569555 1 udp 1677729535 2001:db8::ff:1 44052 typ srflx raddr :: rport 0\r\n"
    "a=candidate:1187541272 1 udp 50339839 203.0.113.1 55843 typ relay raddr 203.0.113.10 rport 51514\r\n"
    "a=ice-ufrag:vIE+\r\na=ice-pwd:2AUQzgvjjbhsrJouQfaNrt/A\r\na=ice-options:trickle\r\n"
    "a=fingerprint:sha-256 "
    "93:69:39:8C:50:0D:F7:C3:59:AD:29:2C:8B:CF:E1:32:25:B7:C0:AC:48:44:FA:D7:7A:DD:2D:97:"
    "2E:DA:B5:04\r\na=setup:actpass\r\na=mid:0\r\na=sctp-port:5000\r\na=max-message-size:262144\r\n";

inline constexpr std::string_view firefox_description =
    "v=0\r\ns=-\r\nt=0 0\r\n"
    "a=fingerprint:sha-256 "
    "5B:74:44:75:49:2E:3C:31:A2:3A:82:8F:AF:75:18:A5:72:AD:3A:9F:3F:8B:C9:F9:C3:96:FD:F8:"
    "7F:12:3B:C7\r\nm=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n"
    "a=candidate:0 1 UDP 2122252543 fa29fcb5-d3e9-427b-8fd6-8a8d5cf55418.local 52661 typ host\r\n"
    "a=candidate:1 1 TCP 2105524479 fa29fcb5-d3e9-427b-8fd6-8a8d5cf55418.local 9 typ host tcptype active\r\n"
    "a=end-of-candidates\r\na=ice-pwd:47ddad8487c435fa48a5b1b9be145fe2\r\na=ice-ufrag:28b2761a\r\n"
    "a=mid:0\r\na=setup:passive\r\na=sctp-port:5000\r\n";

inline rooms::Signal sample_invitation() {
  return {rooms::Signal::Kind::invitation,
          0xabcdef,
          {rooms::Endpoint::in(chromium_description).value(), rooms::Trouble::none},
          "00112233445566ff",
          {2, "beef"},
          "example.org:3478"};
}

inline rooms::Signal sample_code() {
  return {rooms::Signal::Kind::code,
          0xabcdef,
          {rooms::Endpoint::in(firefox_description).value(), rooms::Trouble::server_silent}};
}

}  // namespace quarters::test
