package dev.lianliankan.checks;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static dev.lianliankan.checks.Project.EXPORTED;
import static dev.lianliankan.checks.Project.LIBRARIES;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who may depend on what. */
class ArchitectureTest {
  /** Each may use only those before it, which also rules out cycles. */
  private static final List<String> LAYERS =
      List.of(
          "dev.lianliankan.core",
          "dev.lianliankan.text",
          "dev.lianliankan.path",
          "dev.lianliankan.search",
          "dev.lianliankan.deal",
          "dev.lianliankan.game",
          "dev.lianliankan");

  @Test
  void everyPackageIsAnExportedLayerOrInternalToOne() {
    assertThat(EXPORTED).containsExactlyInAnyOrderElementsOf(LAYERS);
    assertThat(LIBRARIES.stream().map(ArchitectureTest::layer).distinct()).isSubsetOf(LAYERS);
  }

  @ParameterizedTest
  @FieldSource("LAYERS")
  void dependenciesRunOneWay(String layer) {
    noClasses()
        .that(describe("belong to " + layer, (JavaClass type) -> layer(type).equals(layer)))
        .should()
        .dependOnClassesThat(
            describe(
                "belong to a later layer",
                (JavaClass type) -> LAYERS.indexOf(layer(type)) > LAYERS.indexOf(layer)))
        .check(LIBRARIES);
  }

  @Test
  void publicSignaturesNameOnlyPublicAndJdkTypes() {
    List<String> leaks = new ArrayList<>();
    for (JavaClass type : Project.publicTypes()) {
      if (!EXPORTED.contains(type.getPackageName())) {
        continue;
      }
      Stream.of(type.getSuperclass().stream(), type.getInterfaces().stream())
          .flatMap(supertypes -> supertypes)
          .forEach(parent -> leaks.addAll(leaks(type.getName(), parent.getAllInvolvedRawTypes())));
      type.getTypeParameters()
          .forEach(bound -> leaks.addAll(leaks(type.getName(), bound.getAllInvolvedRawTypes())));
      type.getMembers().stream()
          .filter(member -> Project.isVisible(member.getModifiers()))
          .forEach(
              member -> leaks.addAll(leaks(member.getFullName(), member.getAllInvolvedRawTypes())));
    }
    assertThat(leaks).isEmpty();
  }

  /** That leaves out java.desktop, java.logging and every logging library. */
  @Test
  void librariesUseOnlyJavaBaseGuavaAndAnnotations() {
    Set<String> javaBase = Object.class.getModule().getPackages();
    classes()
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(
                    "dev.lianliankan..",
                    "com.google.common..",
                    "com.google.errorprone.annotations..",
                    "org.jspecify.annotations")
                .or(
                    describe(
                        "are in java.base",
                        (JavaClass type) ->
                            type.getBaseComponentType().isPrimitive()
                                || javaBase.contains(type.getPackageName()))))
        .check(LIBRARIES);
  }

  @Test
  void librariesNeitherPrintNorLog() {
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(LIBRARIES);
    noClasses()
        .should()
        .dependOnClassesThat()
        .areAssignableTo(System.Logger.class)
        .check(LIBRARIES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dev.lianliankan.examples", "dev.lianliankan.bench"})
  void programsUseOnlyExportedPackages(String program) {
    noClasses()
        .should()
        .dependOnClassesThat(
            describe(
                "the libraries do not export",
                (JavaClass type) ->
                    LAYERS.contains(layer(type)) && !EXPORTED.contains(type.getPackageName())))
        .check(new ClassFileImporter().importPackages(program));
  }

  private static String layer(JavaClass type) {
    return type.getPackageName().replaceFirst("\\.internal(\\..*)?$", "");
  }

  private static List<String> leaks(String signature, Set<JavaClass> named) {
    return named.stream()
        .map(JavaClass::getBaseComponentType)
        .filter(type -> !type.isPrimitive() && !type.getPackageName().startsWith("java."))
        .filter(type -> !Project.isPublicApi(type))
        .map(type -> signature + " names " + type.getName())
        .toList();
  }
}
