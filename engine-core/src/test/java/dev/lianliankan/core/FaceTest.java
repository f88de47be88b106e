package dev.lianliankan.core;

import static dev.lianliankan.core.Contracts.assertEqualByContent;
import static dev.lianliankan.core.Contracts.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lianliankan.core.internal.Normalization;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaceTest {
  @Test
  void isEqualByTextAndCaseMatters() {
    assertEqualByContent(() -> List.of(Face.of("a"), Face.of("A"), Face.of("大"), Face.of(7)));
    assertThat(Face.of("big dog")).hasToString("big dog");
  }

  @Test
  void composedAndDecomposedAccentsAreOneFace() {
    assertThat(Face.of("e\u0301te").text()).isEqualTo("\u00e9te");
    assertThat(Face.of("\u304b\u3099")).isEqualTo(Face.of("\u304c"));
  }

  @Test
  void keepsCharactersBeyondTheBasicPlane() {
    assertThat(Face.of("🀄x🀅").text()).isEqualTo("🀄x🀅");
  }

  @Test
  void refusesWhatIsNotText() {
    assertRefused("at least one character", () -> Face.of(""));
    assertRefused("surrogate", () -> Face.of("a\ud83c"));
    assertRefused("surrogate", () -> Face.of("\udc04a"));
  }

  @Test
  void refusesOnlyARunOfAccentsPastTheLimit() {
    String most = "x" + "\u0301".repeat(Normalization.MOST_MARKS);
    assertThat(Face.of(most + most).text()).isEqualTo(most + most);
    assertRefused("accents on one letter", () -> Face.of(most + "\u0903x"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 7, -3, Integer.MIN_VALUE, Integer.MAX_VALUE})
  void givesItsIdBack(int id) {
    assertThat(Face.of(id).id()).isEqualTo(id);
    assertThat(Face.of(id)).isEqualTo(Face.of(Integer.toString(id)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"07", "+7", "-0", "seven", "2147483648", "７"})
  void textThatNoIdPrintsAsHasNoId(String text) {
    assertThat(Face.of(text).hasId()).isFalse();
    assertThatIllegalStateException().isThrownBy(Face.of(text)::id).withMessageContaining(text);
  }
}
