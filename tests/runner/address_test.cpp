#include "runner/address.hpp"

#include <gtest/gtest.h>

namespace quarters {
namespace {

TEST(PublicAddress, IsNoneForWhatOnlyTheSenderCanOpen) {
  for (const char* address :
       {"", "file:///home/ann/quarters.html", "about:srcdoc", "blob:https://example.org/1",
        "http://localhost:8000/", "http://app.localhost/", "http://127.0.0.1/", "http://0.0.0.0:80/",
        "http://[::1]:8000/", "http://[fe80::1]/", "http://192.168.1.7/", "http://10.0.0.1/",
        "http://172.20.0.1/", "http://anns-laptop.local./", "http://nas/", "http://example.org@localhost/"})
    EXPECT_EQ(public_address(address), "") << address;
}

TEST(PublicAddress, LosesItsPasswordAndQuery) {
  EXPECT_EQ(public_address("https://ann:secret@example.org:8443/q/?token=1#flap"),
            "https://example.org:8443/q/");
  for (const char* address : {"https://example.org", "http://172.32.0.1/a@b", "http://[2001:db8::1]/"})
    EXPECT_EQ(public_address(address), address);
}

}  // namespace
}  // namespace quarters
