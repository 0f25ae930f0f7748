# TRAINING SCORING REPEATS BUDGET_MS TREES: prints ranger's `Turn` of programs.ts, of one fit.
library(ranger)
args <- commandArgs(TRUE)
read <- function(path) read.csv(path, stringsAsFactors = TRUE)

training <- read(args[1])
x <- as.matrix(training[names(training) != "y"])
used <- 1000 * system.time(fit <- ranger(
  x = x, y = training$y, num.trees = as.numeric(args[5]),
  num.threads = 1, oob.error = FALSE, verbose = FALSE, seed = 1
))

scoring <- read(args[2])
cat(jsonlite::toJSON(auto_unbox = TRUE, list(
  firstMs = used[["elapsed"]],
  repeatedMs = used[["user.self"]] + used[["sys.self"]],
  leaves = mean(sapply(fit$forest$child.nodeIDs, function(children) sum(children[[1]] == 0))),
  quality = mean(predict(fit, scoring, num.threads = 1)$predictions == scoring$y)
)))
