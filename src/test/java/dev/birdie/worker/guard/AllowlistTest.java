package dev.birdie.worker.guard;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(booleans = {false, true})
class AllowlistTest {
  private final Allowlist list;

  AllowlistTest(boolean isPrivate) {
    list = isPrivate ? Allowlist.PRIVATE : Allowlist.WARM;
  }

  @Test
  @EnabledForJreRange(minVersion = 25, maxVersion = 25)
  void everyWordNamesARealMemberWithItsExactOverloads() {
    List<String> wrong = new ArrayList<>();
    for (String type : list.types()) {
      assertWithMessage(type).that(JdkType.find(type)).isNotNull();
      for (String word : list.words(type)) {
        if (declared(type, word).size() != reviewed(word) && !word.startsWith("@")
            || declared(type, word).isEmpty()) {
          wrong.add(type + " " + word);
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  @Test
  void thisJdkHasNoOverloadThatAwaitsReview() {
    List<String> grown = new ArrayList<>();
    for (String type : typesOfThisJdk()) {
      for (String word : list.words(type)) {
        List<Member> members = word.startsWith("@") ? List.of() : declared(type, word);
        if (!members.stream().allMatch(member -> list.lists(Reference.of(member)))) {
          grown.add(type + " " + word);
        }
      }
    }
    assertThat(grown).isEmpty();
  }

  @Test
  void noListedStaticFieldCanBeAssignedOrHoldsAnArray() {
    assertThat(
            listed()
                .filter(member -> member instanceof Field && isStatic(member))
                .map(Field.class::cast)
                .filter(f -> !Modifier.isFinal(f.getModifiers()) || f.getType().isArray())
                .toList())
        .isEmpty();
  }

  @Test
  void everyListedMemberThatTakesAPathIsRewritten() {
    Set<String> onlyNames = Set.of("java/io/File", "java/nio/file/Path");
    assertThat(
            listed()
                .map(Reference::of)
                .filter(member -> !onlyNames.contains(member.owner()))
                .filter(
                    m -> m.operands().contains(PathUse.FILE) || m.operands().contains(PathUse.PATH))
                .filter(member -> PathUse.of(member).isEmpty())
                .toList())
        .isEmpty();
  }

  @Test
  void everyListedMemberOfAReplacedTypeIsInItsReplacement() throws Exception {
    List<Member> members =
        listed()
            .filter(member -> StandIns.TYPES.containsKey(Reference.of(member).owner()))
            .toList();
    assertThat(members.isEmpty()).isEqualTo(list == Allowlist.PRIVATE);
    for (Member member : members) {
      Class<?> shim =
          Class.forName(StandIns.TYPES.get(Reference.of(member).owner()).replace('/', '.'));
      if (member instanceof Method method) {
        assertThat(shim.getMethod(method.getName(), method.getParameterTypes()).getReturnType())
            .isEqualTo(method.getReturnType());
      } else {
        assertThat(shim.getConstructor(((Constructor<?>) member).getParameterTypes())).isNotNull();
      }
    }
  }

  private List<String> typesOfThisJdk() {
    return list.types().stream().filter(type -> JdkType.find(type) != null).toList();
  }

  private Stream<Member> listed() {
    return typesOfThisJdk().stream()
        .flatMap(
            type ->
                list.words(type).stream()
                    .filter(word -> !word.startsWith("@"))
                    .flatMap(word -> declared(type, word).stream()));
  }

  private static List<Member> declared(String type, String word) {
    String name = word.replace("@", "").split("[*(]")[0];
    return JdkType.of(JdkType.find(type)).named(name.equals("new") ? "<init>" : name).stream()
        .filter(
            member -> !word.contains("(") || word.equals(name + Reference.of(member).parameters()))
        .toList();
  }

  private static int reviewed(String word) {
    return word.contains("*") ? Integer.parseInt(word.substring(word.indexOf('*') + 1)) : 1;
  }

  private static boolean isStatic(Member member) {
    return Modifier.isStatic(member.getModifiers());
  }
}
