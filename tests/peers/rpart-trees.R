# For each job of a JSON file, prints rpart's own tables as a line of JSON.
library(rpart)
library(jsonlite)

as_column <- function(column) {
  values <- vapply(column$values, function(value) if (is.null(value)) NA_real_ else value, 0)
  if (column$levels > 0) factor(values, levels = seq_len(column$levels) - 1) else values
}

for (job in read_json(commandArgs(TRUE)[1])) {
  columns <- lapply(job$columns, as_column)
  names(columns) <- c(paste0("x", seq_len(length(columns) - 1) - 1), "y")
  data <- as.data.frame(columns)
  control <- do.call(rpart.control, c(job$options[names(job$options) != "costs"], maxcompete = 0, xval = 0))
  # A row of the loss matrix is a true class.
  costs <- unlist(job$options$costs)
  parms <- if (length(costs)) list(parms = list(loss = costs * (1 - diag(length(costs)))))
  fit <- do.call(rpart, c(list(y ~ ., data, control = control), parms))
  frame <- fit$frame
  cat(toJSON(list(
    frame = data.frame(frame[c("var", "n", "yval", "nsurrogate")], row.names = NULL),
    classColumns = unname(frame$yval2),
    splits = data.frame(fit$splits, var = rownames(fit$splits), row.names = NULL),
    sides = fit$csplit,
    predictions = unname(predict(fit, data, type = "vector"))
  ), digits = I(17)), "\n")
}
