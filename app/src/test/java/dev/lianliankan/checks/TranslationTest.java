package dev.lianliankan.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.lianliankan.app.language.Language;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.game.Campaign;
import dev.lianliankan.game.Game;
import dev.lianliankan.game.GameState;
import dev.lianliankan.game.Level;
import dev.lianliankan.game.Status;
import dev.lianliankan.path.Moves;
import dev.lianliankan.text.FormatException.Problem;
import dev.lianliankan.text.Notice;
import dev.lianliankan.text.internal.TextNotice;
import dev.lianliankan.text.internal.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** All that the libraries can say about a file has its Chinese in the application. */
class TranslationTest {
  private static final List<String> GAME_NOTICES =
      List.of("goal-out-of-reach", "rule-face-missing", "piece-read-as-place");

  private static final Object[] ARGUMENTS = {"<a>", "<b>", "<c>", "<d>", "<e>"};

  @Test
  void everyCodeIsTranslatedWithAllItsArguments() {
    Set<String> unused = new HashSet<>(Language.CHINESE.bundle("language.files").keySet());
    for (Wording wording : wordings()) {
      boolean notice = wording instanceof TextNotice || GAME_NOTICES.contains(wording.code());
      String english = say(Language.ENGLISH, wording, notice);
      String chinese = say(Language.CHINESE, wording, notice);

      assertThat(english).startsWith("Line 1234: ");
      assertThat(chinese).as(wording.code()).startsWith("第 1234 行：").doesNotContain("{");
      assertThat(Stream.of(ARGUMENTS).map(String::valueOf))
          .as(chinese)
          .allMatch(argument -> chinese.contains(argument) == english.contains(argument));
      unused.remove((notice ? "notice." : "") + wording.code());
    }
    assertThat(unused).containsExactly("at.line");
  }

  @Test
  void anUnknownCodeStaysEnglish() {
    assertThat(Language.CHINESE.describe(Problem.of(2, "new", List.of(), "Bad.", "Mend it.")))
        .isEqualTo("Line 2: Bad. Mend it.");
  }

  @Test
  void allThatTheBuiltInRulesSayIsTranslated() {
    List<Level> levels = new ArrayList<>(Campaign.builtInWithRules().levels());
    for (Gravity gravity : Gravity.values()) {
      levels.add(Level.of(Dealer.of(2, 2)).withRule("turning " + gravity.keyword()));
    }
    Set<String> said = new HashSet<>();
    for (Level level : levels) {
      for (long seed = 0; seed < 3; seed++) {
        listen(Game.of(level, seed), said);
      }
    }
    assertThat(said).map(Language.CHINESE::ruleText).noneMatch(text -> text.matches(".*[a-z].*"));
    ResourceBundle english = Language.ENGLISH.bundle("language.rules");
    for (String key : english.keySet()) {
      String words = english.getString(key).replace("{0}", "");
      assertThat(said).as(key).anyMatch(text -> text.contains(words));
    }
  }

  @Test
  void whatAnotherRuleSaysStaysAsItIs() {
    for (String text : List.of("keystone", "Rockets: 4", "It's {0}", "")) {
      assertThat(Language.CHINESE.ruleText(text)).isEqualTo(text);
    }
  }

  /** Tries every pair that the board allows, until the level ends. */
  private static void listen(Game game, Set<String> said) {
    while (game.state().status() == Status.PLAYING) {
      GameState state = game.state();
      said.addAll(state.ruleStatus());
      state.board().tiles().forEach(tile -> said.addAll(state.badges(tile)));
      Moves.all(state.board()).stream()
          .filter(move -> !state.moves().contains(move))
          .forEach(move -> said.add(game.play(move).whyForbidden().orElseThrow()));
      game.play(state.moves().get(0)).state().lostBecause().ifPresent(said::add);
    }
  }

  private static String say(Language language, Wording wording, boolean isNotice) {
    Notice notice = wording.noticeAt(1234, ARGUMENTS);
    return isNotice
        ? language.describe(notice)
        : language.describe(wording.problemAt(1234, ARGUMENTS));
  }

  private static List<Wording> wordings() {
    return Project.LIBRARIES.stream()
        .filter(type -> type.isEnum() && type.isAssignableTo(Wording.class))
        .map(JavaClass::reflect)
        .flatMap(type -> Stream.of(type.getEnumConstants()).map(Wording.class::cast))
        .toList();
  }
}
