# TRAINING SCORING REPEATS BUDGET_MS: prints the least CPU ms, the leaves and the accuracy.
library(rpart)
args <- commandArgs(TRUE)
read <- function(path) read.csv(path, na.strings = "", stringsAsFactors = TRUE)

training <- read(args[1])
control <- rpart.control(cp = 0, minsplit = 2, minbucket = 1, xval = 0, maxcompete = 0)
times <- c()
while (length(times) < as.numeric(args[3]) && sum(times) < as.numeric(args[4])) {
  used <- system.time(fit <- rpart(y ~ ., training, control = control))
  times <- c(times, 1000 * (used[["user.self"]] + used[["sys.self"]]))
}

scoring <- read(args[2])
cat(min(times), sum(fit$frame$var == "<leaf>"), mean(predict(fit, scoring, type = "class") == scoring$y))
