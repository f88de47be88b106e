package dev.lianliankan.core;

import static dev.lianliankan.core.Contracts.assertEqualByContent;
import static dev.lianliankan.core.Contracts.assertRefused;
import static dev.lianliankan.core.Contracts.faces;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchingTest {
  private static final Matching MIXED =
      Matching.builder()
          .group(faces("plum", "orchid"))
          .pair(faces("big", "large"), faces("大"))
          .build();

  @ParameterizedTest
  @CsvSource({
    "plum,orchid,true",
    "plum,plum,true",
    "big,大,true",
    "large,大,true",
    "cat,cat,true",
    "big,large,false",
    "big,big,false",
    "大,大,false",
    "plum,大,false",
    "cat,plum,false",
    "cat,dog,false"
  })
  void matchesBothWaysRound(String one, String other, boolean expected) {
    assertThat(MIXED.matches(Face.of(one), Face.of(other))).isEqualTo(expected);
    assertThat(MIXED.matches(Face.of(other), Face.of(one))).isEqualTo(expected);
    assertThat(MIXED.partnersOf(Face.of(one)).contains(Face.of(other))).isEqualTo(expected);
  }

  @Test
  void listsFamiliesInTheOrderGiven() {
    assertThat(MIXED.groups().get(0)).containsExactlyElementsOf(faces("plum", "orchid"));
    assertThat(MIXED.pairs().get(0).left()).containsExactlyElementsOf(faces("big", "large"));
    assertThat(MIXED.pairs().get(0).right()).containsExactlyElementsOf(faces("大"));
    assertThat(MIXED.toBuilder().build()).isEqualTo(MIXED);
  }

  @Test
  void isEqualByContentInAnyOrder() {
    assertThat(Matching.builder().group(faces("A", "B")).group(faces("C", "D")).build())
        .isEqualTo(Matching.builder().group(faces("D", "C")).group(faces("B", "A")).build());
    assertEqualByContent(
        () ->
            List.of(
                Matching.builder().build(),
                Matching.builder().group(faces("A", "B")).build(),
                Matching.builder().group(faces("A", "C")).build(),
                pair("A", "B"),
                pair("A", "C")));
    assertEqualByContent(
        () ->
            Stream.of(pair("A", "C"), pair("B", "C"), pair("A", "D"))
                .<Object>map(matching -> matching.pairs().get(0))
                .toList());
  }

  private static Matching pair(String left, String right) {
    return Matching.builder().pair(faces(left), faces(right)).build();
  }

  @Test
  void aRefusalLeavesTheBuilderAsItWas() {
    Matching.Builder builder = MIXED.toBuilder();
    assertRefused("\"plum\" is in a group or pair", () -> builder.group(faces("cat", "plum")));
    assertRefused("\"大\" is in a group or pair", () -> builder.pair(faces("cat"), faces("大")));
    assertRefused("both sides", () -> builder.pair(faces("cat", "dog"), faces("dog")));
    assertRefused("A group needs", () -> builder.group(faces()));
    assertRefused("Each side of a pair needs", () -> builder.pair(faces("cat"), faces()));
    assertThat(builder.build()).isEqualTo(MIXED);
    assertThat(builder.build().partnersOf(Face.of("cat"))).containsExactly(Face.of("cat"));
  }
}
