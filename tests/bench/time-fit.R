# TRAINING SCORING REPEATS BUDGET_MS: prints a `Turn` of programs.ts as JSON.
library(rpart)
args <- commandArgs(TRUE)
read <- function(path) read.csv(path, na.strings = "", stringsAsFactors = TRUE)

training <- read(args[1])
control <- rpart.control(cp = 0, minsplit = 2, minbucket = 1, xval = 0, maxcompete = 0)
on_clock <- on_processor <- c()
while (length(on_processor) < as.numeric(args[3]) && sum(on_processor) < as.numeric(args[4])) {
  used <- 1000 * system.time(fit <- rpart(y ~ ., training, control = control))
  on_clock <- c(on_clock, used[["elapsed"]])
  on_processor <- c(on_processor, used[["user.self"]] + used[["sys.self"]])
}

scoring <- read(args[2])
cat(jsonlite::toJSON(auto_unbox = TRUE, list(
  firstMs = on_clock[1],
  repeatedMs = min(on_processor),
  leaves = sum(fit$frame$var == "<leaf>"),
  quality = mean(predict(fit, scoring, type = "class") == scoring$y)
)))
