#include "forest/ranked/rank_table.hpp"

namespace melontree {

void RankTable::rank_next_column() {
  const Column& column = *features_[sources_.size()];
  const std::size_t stride = width();
  if (sources_.empty()) ranks_ = std::vector<Rank>(column.size() * stride);
  Rank* const ranks = &ranks_[sources_.size()];
  if (const Ranks* few = column.ranks()) {
    sources_.push_back({few->values.data()});
    for (std::size_t row = 0; row < column.size(); ++row) ranks[row * stride] = few->keys[row] - 1;
  } else {
    // A rank is the place in the order where its value begins.
    const std::vector<Entry>& order = column.order();
    const double* numbers = column.numbers().data();
    sources_.push_back({numbers, order.data()});
    Rank rank = 0;
    for (std::size_t at = 0; at < order.size(); ++at) {
      const bool apart = ((order[at] ^ order[rank]) & kLowByte) != 0 ||
                         numbers[row_of(order[at])] != numbers[row_of(order[rank])];
      if (apart) rank = static_cast<Rank>(at);
      ranks[row_of(order[at]) * stride] = rank;
    }
  }
}

}  // namespace melontree
