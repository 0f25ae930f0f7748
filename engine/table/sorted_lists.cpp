#include "table/sorted_lists.hpp"

#include "table/weights.hpp"

namespace melontree {
namespace {

// None if no row is repeated.
std::vector<std::uint32_t> copies_by_row(const Sample& sample, std::size_t table_rows) {
  if (table_rows_in(sample) == sample.size()) return {};
  std::vector<std::uint32_t> copies(table_rows);
  for (const Row row : sample.rows) ++copies[row];
  return copies;
}

// Neither of these is inlined: V8 swaps in optimised code only between one call and the next.
[[gnu::noinline]] void list_rows(List order, const Entry* marks, Entry own_bits, Entry* out) {
  // Each entry is written before it is known to stay, which spares a branch.
#pragma GCC unroll 4
  for (const Entry entry : order) {
    const Entry mark = marks[row_of(entry)];
    *out = (entry & own_bits) | (mark & ~own_bits);
    out += (mark & kKnownBit) / kKnownBit;
  }
}

// Likewise kLanes copies are written, however few stay. The mark is that of a row's last copy.
[[gnu::noinline]] void list_copies(List order, const Entry* marks, const std::uint32_t* copies,
                                   Entry own_bits, Entry* out) {
  const WordLanes steps = WordLanes{1, 2, 3, 4} << kRowShift;
  for (const Entry entry : order) {
    const std::uint32_t count = copies[row_of(entry)];
    const Entry before =
        ((entry & own_bits) | (marks[row_of(entry)] & ~own_bits)) - (count << kRowShift);
    std::uint32_t done = 0;
    do {
      store_lanes(out + done, before + (done << kRowShift) + steps);
      done += kLanes;
    } while (done < count);
    out += count;
  }
  store_lanes(out, WordLanes{});
}

}  // namespace

ListIndex::ListIndex(const Dataset& data) {
  int lists = 0;
  for (const ColumnPtr& column : data.features)
    indexes_.push_back(has_list(*column) ? lists++ : -1);
}

void route_by_list(List list, std::size_t cut, Routing& routing) {
  routing.branch_count = 2;
  routing.shares.clear();
  routing.seconds = is_known(list.back()) ? list.size() - cut : 0;
  routing.branches.resize(list.size());
  int* branches = routing.branches.data();
  for (std::size_t i = 0; i < list.size(); ++i) {
    branches[position_of(list[i])] = is_known(list[i]) ? static_cast<int>(i >= cut) : -1;
  }
}

SortedLists::SortedLists(std::size_t count, std::size_t size)
    : entries_(new Entry[count * (size + kLanes)]),
      count_(count),
      stride_(size + kLanes),
      size_(size) {
  for (std::size_t index = 0; index < count; ++index) {
    store_lanes(list(index).data() + size, WordLanes{});
  }
}

SortedLists::SortedLists(const Dataset& data, const Sample& sample)
    : SortedLists(std::ranges::count_if(data.features,
                                        [](const ColumnPtr& column) { return has_list(*column); }),
                  sample.size()) {
  if (count_ == 0) return;
  // By row: its position and class, with a bit that says it is in the sample.
  std::vector<Entry> marks(data.rows());
  for (Entry position = 0; const Row row : sample.rows) {
    const Entry label = data.regression() ? 0 : data.target->codes()[row];
    marks[row] = (position++ << kRowShift) | kKnownBit | label;
  }
  const Entry own_bits = (kKnownBit | kLowByte) & ~label_mask_for(data);
  const std::vector<std::uint32_t> copies = copies_by_row(sample, data.rows());
  std::size_t index = 0;
  for (const ColumnPtr& column : data.features) {
    if (!has_list(*column)) continue;
    Entry* out = list(index++).data();
    if (copies.empty()) {
      list_rows(column->order(), marks.data(), own_bits, out);
    } else {
      list_copies(column->order(), marks.data(), copies.data(), own_bits, out);
    }
  }
}

SortedLists SortedLists::part(std::size_t begin, std::size_t size) const {
  SortedLists part = *this;
  part.begin_ += begin;
  part.size_ = size;
  return part;
}

}  // namespace melontree
