#include "platform/database/schema.hpp"

#include <array>

namespace quarters::database {

// A `sender` is the hash of a key. `things` has a row for each link, entry and item, and `bodies` its text.
// An entry's `cost` is lower for a better score, and `tallies` counts the entries by it (see ranks.hpp).
std::span<const std::string_view> migrations() {
  static constexpr std::array<std::string_view, 1> all{R"(
CREATE TABLE quarters (version BIGINT NOT NULL, bytes BIGINT NOT NULL, arrivals BIGINT NOT NULL,
  day TEXT NOT NULL, salt TEXT NOT NULL);
INSERT INTO quarters VALUES (0, 0, 0, '', '');
CREATE TABLE senders (sender TEXT PRIMARY KEY, blocked BIGINT NOT NULL, things BIGINT NOT NULL,
  bytes BIGINT NOT NULL);
CREATE TABLE names (likeness TEXT PRIMARY KEY, sender TEXT NOT NULL, name TEXT NOT NULL);
CREATE INDEX names_by_sender ON names (sender);
CREATE TABLE things (id TEXT PRIMARY KEY, kind TEXT NOT NULL, sender TEXT NOT NULL, game TEXT NOT NULL,
  title TEXT NOT NULL, board TEXT NOT NULL, digest TEXT NOT NULL, bytes BIGINT NOT NULL, made BIGINT NOT NULL,
  arrival BIGINT NOT NULL UNIQUE);
CREATE INDEX things_by_sender ON things (sender);
CREATE TABLE bodies (id TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE entries (board TEXT NOT NULL, cost BIGINT NOT NULL, arrival BIGINT NOT NULL, id TEXT NOT NULL UNIQUE,
  sender TEXT NOT NULL, name TEXT NOT NULL, score BIGINT NOT NULL, made BIGINT NOT NULL,
  PRIMARY KEY (board, cost, arrival), UNIQUE (sender, board));
CREATE TABLE tallies (board TEXT NOT NULL, tier BIGINT NOT NULL, bucket BIGINT NOT NULL, entries BIGINT NOT NULL,
  PRIMARY KEY (board, tier, bucket));
CREATE TABLE runs (fingerprint TEXT PRIMARY KEY, sender TEXT NOT NULL);
CREATE INDEX runs_by_sender ON runs (sender);
CREATE TABLE items (id TEXT PRIMARY KEY, fingerprint TEXT NOT NULL UNIQUE, name TEXT NOT NULL, words TEXT NOT NULL,
  game TEXT NOT NULL, plays BIGINT NOT NULL, arrival BIGINT NOT NULL UNIQUE);
CREATE INDEX items_by_plays ON items (plays, arrival);
CREATE TABLE plays (visit TEXT PRIMARY KEY))"};
  return all;
}

}  // namespace quarters::database
