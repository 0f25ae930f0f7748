#include "optimal/memory.hpp"

#include <cstring>
#include <utility>

namespace melontree::optimal {
namespace {

constexpr std::size_t kMostBytes = std::size_t{64} << 20;
// An entry of the map, with its share of the trees.
constexpr std::size_t kBytesPerEntry = 300;

}  // namespace

// The limits, then a bit for each row. Being exact, it cannot mislead a proof as a hash might.
Memory::Key Memory::key_of(const Rows& rows, std::size_t table_size, Limits limits) {
  Key key(sizeof limits + table_size / 8 + 1, 0);
  std::memcpy(key.data(), &limits, sizeof limits);
  for (const Row row : rows) key[sizeof limits + row / 8] |= static_cast<char>(1 << row % 8);
  return key;
}

Solution Memory::recall(const Key& key) const {
  const auto found = solutions_.find(key);
  return found == solutions_.end() ? Solution{} : found->second;
}

void Memory::keep(Key key, const Solution& solution) {
  bytes_ += key.size() + kBytesPerEntry;
  if (bytes_ > kMostBytes) {
    solutions_.clear();
    bytes_ = 0;
  }
  solutions_.insert_or_assign(std::move(key), solution);
}

}  // namespace melontree::optimal
