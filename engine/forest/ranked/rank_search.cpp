#include "forest/ranked/rank_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace melontree {
namespace {

constexpr std::size_t kMostRowsPaired = 40;
constexpr std::size_t kMostBuckets = 1024;
// A bucket is (rank - the least) × a scale, without this many bits.
constexpr int kScaleBits = 22;
constexpr int kOwnBuckets = 1 << kScaleBits;
constexpr int kHalfWord = 16;
constexpr int kWord = 32;

FloatLanes floats(IntLanes lanes) { return __builtin_convertvector(lanes, FloatLanes); }
// Floats that are not negative are in the order of their bits.
IntLanes bits(FloatLanes lanes) { return std::bit_cast<IntLanes>(lanes); }
std::uint32_t set_lanes(IntLanes mask) { return highest_bits(std::bit_cast<WordLanes>(mask)); }

// The items are mostly few, and std::sort would add kilobytes to every visitor's download.
void shell_sort(std::span<std::uint64_t> items) {
  std::size_t gap = 1;
  while (gap < items.size() / 8) gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3) {
    for (std::size_t next = gap; next < items.size(); ++next) {
      const std::uint64_t item = items[next];
      std::size_t at = next;
      for (; at >= gap && items[at - gap] > item; at -= gap) items[at] = items[at - gap];
      items[at] = item;
    }
  }
}

}  // namespace

void RankSearch::start(std::span<const DrawnRow> rows, TwoCounts counts) {
  rows_ = rows;
  total_ = counts;
  floor_ = 0;
  varied_ = false;
  cuts_.clear();
  if (ranks_.size() > rows.size()) return;
  ranks_ = std::vector<IntLanes>(rows.size() + 1);
  picked_ = std::vector<std::uint64_t>(rows.size());
  before_ = std::vector<LaneCounts>(kMostBuckets + 1);
  promising_ = std::vector<IntLanes>(kMostBuckets);
}

void RankSearch::search(std::span<const int> features) {
  for (std::size_t first = 0; first < features.size(); first += kLanes) {
    // Spare lanes repeat the last feature.
    const std::size_t used = std::min(kLanes, features.size() - first);
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      best_[lane] = {features[first + std::min(lane, used - 1)]};
    }
    gather_ranks();
    varied_ = varied_ || set_lanes(least_ != greatest_) != 0;
    rows_.size() <= kMostRowsPaired ? search_pairs() : search_buckets();
    for (const RankCut& cut : std::span(best_).first(used)) {
      if (cut.improvement > kNothingToBeat) cuts_.push_back(cut);
    }
  }
}

void RankSearch::gather_ranks() {
  const auto column = [&](std::size_t lane) { return table_.column(best_[lane].feature); };
  const std::array columns{column(0), column(1), column(2), column(3)};
  const std::size_t width = table_.width();
  IntLanes least = IntLanes{} + static_cast<Rank>(kMaxRows);
  IntLanes greatest{};
  IntLanes* next = ranks_.data();
  for (const DrawnRow drawn : rows_) {
    const std::size_t at = row_of(drawn) * width;
    const IntLanes ranks{columns[0][at], columns[1][at], columns[2][at], columns[3][at]};
    least = ranks < least ? ranks : least;
    greatest = greater_of(ranks, greatest);
    *next++ = ranks;
  }
  least_ = least;
  greatest_ = greatest;
}

const Rank* RankSearch::ranks_of(int feature) {
  std::size_t lane = std::ranges::find(best_, feature, &RankCut::feature) - best_.begin();
  if (lane == kLanes) {
    lane = 0;
    best_.fill({feature});
    gather_ranks();
  }
  return reinterpret_cast<const Rank*>(ranks_.data()) + lane;  // NOLINT(*-reinterpret-cast)
}

// Improvement / (2 × the rows), or 0 where a side is empty. See upper_bound.hpp.
[[gnu::always_inline]] inline FloatLanes RankSearch::estimate(const LaneCounts& left) const {
  const auto rows = static_cast<float>(total_.rows);
  const FloatLanes left_rows = floats(left.rows);
  const FloatLanes excess =
      floats(left.seconds) - left_rows * (static_cast<float>(total_.seconds) / rows);
  const FloatLanes balance = left_rows * (rows - left_rows);
  return std::bit_cast<FloatLanes>(bits(excess * excess / balance) & (balance > 0));
}

inline IntLanes RankSearch::allowed(IntLanes left_rows) const {
  return (left_rows >= least_side_) & (left_rows <= total_.rows - least_side_);
}

// The estimates are of cuts that are allowed.
inline void RankSearch::raise_floor(IntLanes estimates) {
  // Rounding moves an excess by under 3e-7 × the rows, and so the root of an estimate by under
  // 3e-7 × √(2 × rows). Both the best and a rival may be moved.
  constexpr double kRootError = 1e-6;
  constexpr double kShareKept = 1 - 1e-5;
  constexpr double kTolerances = 4;
  const double root = std::sqrt(std::bit_cast<float>(greatest_lane(estimates))) * kShareKept -
                      kRootError * std::sqrt(total_.rows);
  const double floor = root > 0 ? root * root - kTolerances * tolerance_ : 0;
  floor_ = std::max(floor_, static_cast<float>(floor));
}

// A later cut must beat an earlier by more than the tolerance.
inline void RankSearch::offer(std::size_t lane, Rank below, TwoCounts left) {
  if (left.rows < least_side_ || left.rows > total_.rows - least_side_) return;
  const double rows = total_.rows;
  const double excess = left.seconds * rows - static_cast<double>(left.rows) * total_.seconds;
  const double improvement = 2 * excess * excess / (rows * left.rows * (rows - left.rows));
  RankCut& best = best_[lane];
  if (improvement > best.improvement + tolerance_ * rows)
    best = {best.feature, below, left, improvement};
}

void RankSearch::search_pairs() {
  // NOLINTBEGIN(*-member-init)
  // A row's copies, and above them those of the second class; then the sums of these.
  std::array<IntLanes, kMostRowsPaired> amounts;
  std::array<IntLanes, kMostRowsPaired + 1> lefts;
  std::array<FloatLanes, kMostRowsPaired> estimates;
  // NOLINTEND(*-member-init)
  const std::size_t size = rows_.size();
  const IntLanes* const ranks = ranks_.data();
  for (std::size_t i = 0; i < size; ++i) {
    amounts[i] = IntLanes{} + copies_of(rows_[i]) * (1 + (label_of(rows_[i]) << kHalfWord));
  }
  const int all = total_.rows + (total_.seconds << kHalfWord);
  for (std::size_t i = 0; i < size; i += 2) {
    IntLanes right{};
    IntLanes next_right{};
#pragma GCC unroll 1
    for (std::size_t other = 0; other < size; ++other) {
      right += (ranks[other] > ranks[i]) & amounts[other];
      next_right += (ranks[other] > ranks[i + 1]) & amounts[other];
    }
    lefts[i] = all - right;
    lefts[i + 1] = all - next_right;
  }

  const auto counts = [&](std::size_t i) {
    return LaneCounts{lefts[i] & ((1 << kHalfWord) - 1), lefts[i] >> kHalfWord};
  };
  IntLanes greatest{};
  for (std::size_t i = 0; i < size; ++i) {
    const LaneCounts left = counts(i);
    // All bits set is no number, which reaches no floor.
    const IntLanes own = bits(estimate(left)) | ~allowed(left.rows);
    estimates[i] = std::bit_cast<FloatLanes>(own);
    greatest = greater_of(greatest, own);
  }
  raise_floor(greatest);

  // By lane and then by rank, each with its row's position.
  constexpr int kPositionBits = 6;
  constexpr int kLaneShift = kWord - 2;
  static_assert(kMostRowsPaired <= 1 << kPositionBits &&
                kMaxRows < 1 << (kLaneShift - kPositionBits));
  std::array<std::uint32_t, kLanes*(kMostRowsPaired + 1)> near;  // NOLINT(*-member-init)
  std::uint32_t* end = near.data();
  const WordLanes lanes = WordLanes{0, 1, 2, 3} << kLaneShift;
  for (std::uint32_t i = 0; i < size; ++i) {
    const WordLanes places = lanes | std::bit_cast<WordLanes>(ranks[i] << kPositionBits) | i;
    const std::uint32_t chosen = set_lanes(estimates[i] >= floor_);
    store_lanes(end, chosen_first<false>(places, chosen));
    end += std::popcount(chosen);
  }
  for (std::uint32_t* next = near.data(); next < end; ++next) {
    // They are few, so a selection sort serves.
    std::iter_swap(next, std::min_element(next, end));
    const std::uint32_t place = *next;
    const std::size_t lane = place >> kLaneShift;
    const std::size_t i = place % (1 << kPositionBits);
    const int left = lefts[i][lane];
    offer(lane, ranks[i][lane], {left & ((1 << kHalfWord) - 1), left >> kHalfWord});
  }
}

void RankSearch::search_buckets() {
  const std::size_t buckets = std::min(kMostBuckets, rows_.size() / 4);
  IntLanes scales{};
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    const double ranks = greatest_[lane] - least_[lane] + 1;
    scales[lane] =
        static_cast<int>(std::min(1.0, static_cast<double>(buckets) / ranks) * kOwnBuckets);
  }
  count_buckets(buckets, scales);

  const LaneCounts* const before = before_.data();
  IntLanes* const promising = promising_.data();
  IntLanes greatest{};
  IntLanes previous{};
  for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
    const LaneCounts& from = before[bucket];
    const LaneCounts& to = before[bucket + 1];
    const IntLanes seconds = to.seconds - from.seconds;
    const IntLanes at_end = bits(estimate(to));
    const IntLanes corners = greater_of(bits(estimate({to.rows - seconds, from.seconds})),
                                        bits(estimate({from.rows + seconds, to.seconds})));
    // A bucket of one rank has no cut inside it.
    promising[bucket] = greater_of(at_end, greater_of(corners, previous) & (scales != kOwnBuckets));
    greatest = greater_of(greatest, at_end & allowed(to.rows));
    previous = at_end;
  }
  raise_floor(greatest);

  IntLanes any{};
  for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
    promising[bucket] = std::bit_cast<FloatLanes>(promising[bucket]) >= floor_;
    any |= promising[bucket];
  }
  for (std::uint32_t lanes = set_lanes(any); lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    if (scales[lane] != kOwnBuckets) {
      sort_buckets(lane, scales[lane]);
      continue;
    }
    for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
      if (promising[bucket][lane] == 0) continue;
      const LaneCounts& left = before[bucket + 1];
      offer(lane, least_[lane] + static_cast<Rank>(bucket), {left.rows[lane], left.seconds[lane]});
    }
  }
}

void RankSearch::count_buckets(std::size_t buckets, IntLanes scales) {
  std::ranges::fill(std::span(before_).first(buckets + 1), LaneCounts{});
  // At first, `rows` holds only the first class, and each bucket is one place along.
  auto* const counters =
      reinterpret_cast<std::int32_t*>(&before_[1]);  // NOLINT(*-reinterpret-cast)
  const auto places_of = [least = least_,
                          factors = std::bit_cast<WordLanes>(scales)](IntLanes ranks) {
    return (std::bit_cast<WordLanes>(ranks - least) * factors >> kScaleBits) * (2 * kLanes);
  };
  const IntLanes* ranks = ranks_.data();
  // A row ahead, so that no counter waits for its place.
  WordLanes next_places = places_of(*ranks);
  for (const DrawnRow drawn : rows_) {
    const WordLanes places = std::exchange(next_places, places_of(*++ranks));
    std::int32_t* const own = counters + label_of(drawn) * kLanes;
    const int copies = copies_of(drawn);
    own[places[0]] += copies;
    own[places[1] + 1] += copies;
    own[places[2] + 2] += copies;
    own[places[3] + 3] += copies;
  }
  LaneCounts sums{};
  for (LaneCounts& counts : std::span(before_).subspan(1, buckets)) {
    sums = {sums.rows + counts.rows + counts.seconds, sums.seconds + counts.seconds};
    counts = sums;
  }
}

// Offers every cut in the lane's promising buckets.
void RankSearch::sort_buckets(std::size_t lane, std::uint32_t scale) {
  const auto bucket_of = [scale, least = least_[lane]](Rank rank) {
    return static_cast<std::uint32_t>(rank - least) * scale >> kScaleBits;
  };
  const IntLanes* const promising = promising_.data();
  const IntLanes* ranks = ranks_.data();
  std::uint64_t* const first = picked_.data();
  std::uint64_t* end = first;
  const std::span<const DrawnRow> rows = rows_;
  for (std::size_t from = 0; from < rows.size(); from += kWord) {
    // A bit for each of these rows.
    std::uint32_t picks = 0;
    for (std::size_t i = std::min(from + kWord, rows.size()); i-- > from;) {
      picks = 2 * picks - promising[bucket_of(ranks[i][lane])][lane];
    }
    for (; picks != 0; picks &= picks - 1) {
      const std::size_t i = from + std::countr_zero(picks);
      *end++ = static_cast<std::uint64_t>(ranks[i][lane]) << kWord | rows[i];
    }
  }
  shell_sort({first, end});

  TwoCounts left;
  std::uint32_t bucket = kMostBuckets;
  for (const std::uint64_t* next = first; next < end; ++next) {
    const auto rank = static_cast<Rank>(*next >> kWord);
    const auto drawn = static_cast<DrawnRow>(*next);
    if (bucket_of(rank) != bucket) {
      bucket = bucket_of(rank);
      left = {before_[bucket].rows[lane], before_[bucket].seconds[lane]};
    }
    left.rows += copies_of(drawn);
    left.seconds += copies_of(drawn) * label_of(drawn);
    if (next + 1 == end || static_cast<Rank>(next[1] >> kWord) != rank) offer(lane, rank, left);
  }
}

}  // namespace melontree
