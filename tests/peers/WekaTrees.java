// For each line "FILE.arff<tab>FLAGS" of the job file, prints J48's tree as a line of JSON.
import java.io.FileReader;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import weka.classifiers.trees.J48;
import weka.classifiers.trees.j48.ClassifierSplitModel;
import weka.core.Instances;

class WekaTrees {
  /** Weka prints its weights rounded, and has no other public view of the tree. */
  static Object field(Object owner, String name) throws Exception {
    for (Class<?> type = owner.getClass(); ; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!field.getName().equals(name)) continue;
        field.setAccessible(true);
        return field.get(owner);
      }
    }
  }

  static String describe(Object node, int classes) throws Exception {
    var model = (ClassifierSplitModel) field(node, "m_localModel");
    var counts = IntStream.range(0, classes).mapToDouble(model.distribution()::perClass).toArray();
    var json = "{\"counts\":" + Arrays.toString(counts);
    if ((boolean) field(node, "m_isLeaf")) return json + "}";
    var children = new StringJoiner(",", "[", "]");
    for (Object child : (Object[]) field(node, "m_sons")) children.add(describe(child, classes));
    return json + ",\"feature\":" + field(model, "m_attIndex") + ",\"threshold\":"
        + field(model, "m_splitPoint") + ",\"children\":" + children + "}";
  }

  public static void main(String[] args) throws Exception {
    for (String job : Files.readAllLines(Path.of(args[0]))) {
      var words = job.split("\t");
      var data = new Instances(new FileReader(words[0]));
      data.setClassIndex(data.numAttributes() - 1);
      var learner = new J48();
      learner.setOptions(words[1].split(" "));
      learner.buildClassifier(data);
      var predictions = new double[data.numInstances()];
      for (int row = 0; row < predictions.length; row++) {
        predictions[row] = learner.classifyInstance(data.instance(row));
      }
      System.out.println("{\"predictions\":" + Arrays.toString(predictions) + ",\"tree\":"
          + describe(field(learner, "m_root"), data.numClasses()) + "}");
    }
  }
}
