// Row weights. A whole weight is a count: the row stands for so many rows, and a sample may hold it
// in either form, once with its weight or repeated. Any other weight belongs to one observation.
#pragma once

#include "table/dataset.hpp"
#include "table/sample.hpp"

namespace melontree {

// The rows with the table's weights, less those that weigh nothing.
Sample sample_of(const Dataset& data, const Rows& rows);

// Whether every weight is a whole number.
bool holds_counts(const Sample& sample);
// The total of counts; otherwise the number of rows.
double observations_in(const Sample& sample);
// Each row once, however often it is repeated.
std::size_t table_rows_in(const Sample& sample);

// Each row as often as its count. The sample must hold counts.
Sample repeated(const Sample& sample);
// The same if the repeats are few: whole rows have the quickest searches.
// Otherwise the sample as it is.
Sample repeated_if_few(Sample sample, int features);
// Each row once, with the sum of its weights.
Sample gathered(Sample sample);

// What is left of `all` once `some` is taken out. They are in the same form.
Sample without(const Sample& all, const Sample& some);

// What one row weighs, for the rules that count rows. That is 1, unless the weights add up to less
// than two rows: they are then shares of a whole, and it is their mean.
double row_weight_of(const Sample& sample);

}  // namespace melontree
