#include <gtest/gtest.h>

#include "audio/mixer.hpp"
#include "audio/synth.hpp"

namespace quarters::audio {
namespace {

TEST(Sound, AToneHasItsPitchAndLengthAndEndsInSilence) {
  const host::Clip clip = synthesise({{.pitch = 440, .seconds = 0.5}});
  int rises = 0;
  for (std::size_t i = 1; i < clip.size(); ++i) rises += clip[i - 1] < 0 && clip[i] >= 0 ? 1 : 0;
  EXPECT_EQ(clip.size(), host::sample_rate / 2U);
  EXPECT_NEAR(rises, 220, 1);
  EXPECT_NEAR(clip.back(), 0, 1e-4);
}

TEST(Sound, TheMixerPansAndNeverClips) {
  const host::Clip loud(100, 1);
  Mixer mixer;
  for (int i = 0; i < 3; ++i) mixer.play(loud, {.pan = -1});
  std::vector<float> samples(400);
  mixer.fill(samples);
  EXPECT_GT(samples[0], 0.9);
  EXPECT_LE(samples[0], 1);
  EXPECT_EQ(samples[1], 0);
  EXPECT_EQ(samples[300], 0);
}

}  // namespace
}  // namespace quarters::audio
