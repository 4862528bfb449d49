package dev.birdie.judge;

import dev.birdie.course.TestCase;
import java.util.ArrayList;
import java.util.List;

/**
 * The inputs that a thorough verdict rests on, the most telling first. They depend on no entry, and
 * on no stored case unless there is nothing else to make them from.
 *
 * @param isWhole whether the puzzle has no other input
 */
record ProvingSet(List<byte[]> inputs, List<byte[]> answers, boolean isWhole) {
  ProvingSet {
    inputs = List.copyOf(inputs);
    answers = List.copyOf(answers);
  }

  List<TestCase> cases() {
    List<TestCase> cases = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      cases.add(TestCase.generated("proving input #" + (i + 1), inputs.get(i), answers.get(i)));
    }
    return cases;
  }
}
