package dev.lianliankan.checks;

import static java.lang.invoke.MethodType.methodType;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Multimap;
import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaConstructor;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The libraries are compiled against Guava's JRE flavour. This test is run with the Android flavour
 * on its class path instead, so all that they use of Guava must be found here.
 */
class AndroidGuavaTest {
  @Test
  void theFlavourHereLacksWhatOnlyTheJreFlavourHas() {
    assertThat(hasMethod(Multimap.class, "size", methodType(int.class))).isTrue();
    assertThat(hasMethod(Multimap.class, "forEach", methodType(void.class, BiConsumer.class)))
        .isFalse();
  }

  @Test
  void everyClassInUseExists() {
    List<JavaClass> used =
        Project.LIBRARIES.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .map(Dependency::getTargetClass)
            .filter(AndroidGuavaTest::isGuava)
            .distinct()
            .toList();

    assertThat(used).isNotEmpty().allSatisfy(type -> assertThat(type.reflect()).isPublic());
  }

  @Test
  void everyMemberInUseExists() {
    List<JavaAccess<?>> uses =
        Project.LIBRARIES.stream()
            .<JavaAccess<?>>flatMap(type -> type.getAccessesFromSelf().stream())
            .filter(use -> isGuava(use.getTargetOwner()))
            .toList();

    assertThat(uses).isNotEmpty();
    assertThat(
            uses.stream().filter(use -> !exists(use.getTarget())).map(JavaAccess::getDescription))
        .as("uses of Guava that its Android flavour lacks")
        .isEmpty();
  }

  private static boolean isGuava(JavaClass type) {
    return !type.isArray() && type.getPackageName().startsWith("com.google.common.");
  }

  private static boolean exists(AccessTarget target) {
    if (!(target instanceof CodeUnitAccessTarget method)
        || target.getName().equals(JavaConstructor.CONSTRUCTOR_NAME)) {
      return target.resolveMember().isPresent();
    }
    Class<?>[] parameters =
        method.getRawParameterTypes().stream().map(JavaClass::reflect).toArray(Class<?>[]::new);
    return hasMethod(
        target.getOwner().reflect(),
        target.getName(),
        methodType(method.getRawReturnType().reflect(), parameters));
  }

  /** Matches as the JVM links: the return type counts too. */
  private static boolean hasMethod(Class<?> owner, String name, MethodType type) {
    return Stream.of(owner.getMethods(), Object.class.getMethods())
        .flatMap(Stream::of)
        .filter(method -> method.getName().equals(name))
        .anyMatch(
            method -> methodType(method.getReturnType(), method.getParameterTypes()).equals(type));
  }
}
