package dev.birdie.worker.javac;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavacTest {
  private static final Javac JAVAC = new Javac();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import java.awt.Point;class A{Point p;}",
        "import javax.swing.*;class A{}",
        "import static java.sql.Types.ARRAY;class A{int i=ARRAY;}",
        "class A extends java.awt.Point{}",
        "class A{int i=java.awt.Font.BOLD;}",
        "class A{sun.misc.Unsafe u;}",
        "class A{com.sun.source.tree.Tree.Kind k;}",
        "class A{Object o=java.lang.management.MemoryType.HEAP;}",
        "class A{Object o=org.w3c.dom.Node.class;}",
        "class A{java.util.function.IntSupplier s=new java.awt.Rectangle()::hashCode;}"
      })
  void seesEveryModuleOfTheJdk(String source) {
    Javac.Compiled output = JAVAC.compile(List.of(Unit.plain("A", source)), Javac.FEATURE).get(0);

    assertThat(output.errors()).isEmpty();
    assertThat(output.classes()).containsKey("A");
  }
}
