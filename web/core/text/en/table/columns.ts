import { formatDate } from '../../../wording/dates.ts';
import { quote, quoteAll } from '../../quote.ts';
import { counted } from '../counted.ts';

export const columnNotices = {
  markersAreMissing: (column: string, markers: string[], count: number) =>
    `In ${quote(column)}, ${counted(count, 'cell')} holding ${quoteAll(markers)} ${count === 1 ? 'was' : 'were'} read as missing.`,
  markerIsCategory: (column: string, marker: string) =>
    `In ${quote(column)}, ${quote(marker)} was kept as a category. If it means “unknown”, add it to the missing markers.`,
  straysAreMissing: (column: string, count: number, row: number, text: string) =>
    `${quote(column)} holds numbers, but row ${row} has ${quote(text)}. Cells that are not numbers (${count} in all) were read as missing.`,
  textAmongNumbers: (column: string, row: number, text: string) =>
    `${quote(column)} is mostly numbers, but was read as categories because row ${row} has ${quote(text)}. Correct that, or make the column numeric.`,
  numbersWithUnit: (column: string, text: string) =>
    `${quote(column)} was read as categories because its numbers carry a unit, as in ${quote(text)}. To compare them as numbers, move the unit to the header.`,
  codesAsCategories: (column: string, code: string) =>
    `${quote(column)} holds codes such as ${quote(code)}, so it was read as categories. Make it numeric if they are amounts.`,
  numberReadAs: (column: string, text: string, value: number) =>
    `In ${quote(column)}, ${quote(text)} was read as the number ${value}, and the rest likewise.`,
  decimalGuessed: (column: string, text: string, value: number) =>
    `In ${quote(column)}, the mark in ${quote(text)} could separate thousands or decimals. It was read as ${value}; if that is wrong, choose the decimal mark.`,
  datesAsNumbers: (column: string, text: string, value: number) =>
    `${quote(column)} holds dates${text === formatDate(value) ? '' : `: ${quote(text)} was read as ${formatDate(value)}`}.`,
  dateOrderGuessed: (column: string, text: string, value: number) =>
    `The dates in ${quote(column)} could begin with the day or the month. ${quote(text)} was read as ${formatDate(value)}; if that is wrong, choose the date order.`,
  dayNumbers: (column: string) =>
    `${quote(column)} seems to hold dates as a spreadsheet counts them, and was read as numbers. To see dates on the branches, format it as dates and save the table again.`,
  timesAsNumbers: (column: string) => `${quote(column)} holds times, which are compared in order.`,
  boundsAsNumbers: (column: string, count: number, text: string, value: number) =>
    `In ${quote(column)}, bounds count as the numbers that they name: ${quote(text)} was read as ${value} (${counted(count, 'such cell')} in all).`,
  nearlySameValues: (column: string, first: string, second: string) =>
    `${quote(column)} has both ${quote(first)} and ${quote(second)}, which count as different values. Spell them alike if they are the same.`,

  identifierText: (column: string, distinct: number, cells: number) =>
    `${quote(column)} is left out: with ${counted(distinct, 'different value')} in ${counted(cells, 'cell')}, it looks like an identifier.`,
  identifierNumbers: (column: string) =>
    `${quote(column)} is left out: its name and its distinct numbers mark it as an identifier.`,
  countsRows: (column: string) =>
    `${quote(column)} is left out: like an identifier, it only counts the rows.`,
  leftOutByFile: (column: string) =>
    `${quote(column)} is left out: the file marks it as no feature.`,
  emptyColumn: (column: string) => `${quote(column)} is left out: it is empty.`,
  targetChosen: (column: string, regression: boolean) =>
    `The target is ${quote(column)}${regression ? ', a number, so this is a regression tree' : ''}.`,
  targetHasOneValue: (column: string, value: string) =>
    `The target ${quote(column)} has only one value, ${quote(value)}, so the tree is a single leaf.`,
  rowsWithoutTarget: (column: string, count: number, row: number) =>
    `Left out ${counted(count, 'row')} with no value for the target ${quote(column)}; the first is row ${row}.`,
  switchedToCart: (column: string) =>
    `${quote(column)} is a number, and only CART grows regression trees, so the algorithm is now CART.`,
  incompleteRowsDropped: (count: number) =>
    `Left out ${counted(count, 'row')} with a missing value.`,
  blankRowsDropped: (count: number) =>
    `Left out ${counted(count, 'row')} in which every feature is missing.`,

  looksLikeCount: (column: string) =>
    `${quote(column)} looks like a count. If each row stands for that many, make it the weight (--weight).`,
  lookLikeClassCounts: (columns: string[]) =>
    `${quoteAll(columns)} look like a count for each class. If they are, make them the class counts (--class-counts).`,
  weightsFromFile: (column: string) =>
    `The file gives its rows weights. They are in the column ${quote(column)}.`,
  badWeight: (column: string, row: number, text: string) =>
    `Row ${row} has ${text ? quote(text) : 'nothing'} in ${quote(column)}, which counts the rows. Write a number from 0 to 10¹²; 0 leaves the row out.`,
  noWeight: (column: string) =>
    `Every row has 0 in ${quote(column)}, which counts the rows, so none is left. Choose another column.`,
  weightIsTarget: (column: string) =>
    `${quote(column)} cannot be both the target and the weight. Choose another column for one of them.`,
  tooFewClassCounts: () => 'Class counts take two or more different columns, one for each class.',
  weightWithClassCounts: () =>
    'Class counts already say how many each row stands for. Give them or a weight, not both.',
  targetWithClassCounts: () =>
    'Class counts take the place of a target. Give them or a target, not both.',

  oneColumn: (column: string) =>
    `Only one column was found (${quote(column)}, from line 1). A tree needs a target and at least one feature: put each row on one line, with commas or tabs between its cells, or choose the separator.`,
  unknownColumn: (name: string, columns: string[]) =>
    `There is no column named ${quote(name)}. The table has ${quoteAll(columns)}.`,
  noFeatures: (target: string) =>
    `No column is left to predict ${quote(target)} from. Include at least one feature that has values.`,
  emptyTarget: (column: string) =>
    `The target ${quote(column)} has no values. Choose another column.`,
  noCompleteRows: () =>
    'Dropping the rows with missing values leaves none. Handle missing values another way, or leave out the emptiest columns.',
  tooManyClasses: (column: string, count: number, most: number) =>
    `The target ${quote(column)} has ${count} different values, and the limit is ${most} classes. Choose another target, or make it numeric.`,
  notNumbers: (column: string, text: string) =>
    `${quote(column)} cannot be numeric: it holds text such as ${quote(text)}, and no numbers.`,
  twoTypes: (column: string) =>
    `${quote(column)} is listed as both categorical and numeric. Choose one.`,
  nameTaken: (name: string) =>
    `A new column needs a name of its own, and ${quote(name)} is not one.`,
  dateArithmetic: (column: string) =>
    `${quote(column)} holds dates, which cannot be added, subtracted or divided here. Work out the number of days in your spreadsheet.`,
  badCuts: (name: string) =>
    `The cut points of ${quote(name)} must be one or more numbers, in rising order.`,

  neverSeenValues: (column: string, values: string[], distinct: number, rows: number) =>
    `${quote(column)} has values that were not in the training data: ${quoteAll(values, ', ', distinct)} (${counted(rows, 'row')}). They are treated as missing.`,
  blankRowsNotPredicted: (count: number) =>
    `Skipped ${counted(count, 'row')} with every cell empty; no prediction is written for such a row.`,
  columnsAbsent: (columns: string[]) =>
    `This table has no column named ${quoteAll(columns)}, so those values are treated as missing in every row.`,
  noMatchingColumns: (wanted: string[], found: string[]) =>
    `This table has none of the tree’s columns (${quoteAll(wanted)}); it has ${quoteAll(found)}. Columns are matched by the names in the header.`,
};
