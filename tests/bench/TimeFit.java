// TRAINING SCORING REPEATS BUDGET_MS: prints J48's `Turn` of programs.ts as JSON.
import java.io.FileReader;
import java.lang.management.ManagementFactory;
import java.util.DoubleSummaryStatistics;
import weka.classifiers.Evaluation;
import weka.classifiers.trees.J48;
import weka.core.Instances;

class TimeFit {
  static Instances read(String path) throws Exception {
    var data = new Instances(new FileReader(path));
    data.setClassIndex(data.numAttributes() - 1);
    return data;
  }

  public static void main(String[] args) throws Exception {
    var training = read(args[0]);
    var clock = ManagementFactory.getThreadMXBean();
    var learner = new J48();
    var times = new DoubleSummaryStatistics();
    double firstMs = 0;
    while (times.getCount() < Integer.parseInt(args[2]) && times.getSum() < Double.parseDouble(args[3])) {
      long onClock = System.nanoTime();
      long start = clock.getCurrentThreadCpuTime();
      learner.buildClassifier(training);
      if (times.getCount() == 0) firstMs = (System.nanoTime() - onClock) / 1e6;
      times.accept((clock.getCurrentThreadCpuTime() - start) / 1e6);
    }
    var evaluation = new Evaluation(training);
    evaluation.evaluateModel(learner, read(args[1]));
    System.out.printf(
        "{\"firstMs\": %s, \"repeatedMs\": %s, \"leaves\": %s, \"quality\": %s}",
        firstMs, times.getMin(), learner.measureNumLeaves(), evaluation.pctCorrect() / 100);
  }
}
