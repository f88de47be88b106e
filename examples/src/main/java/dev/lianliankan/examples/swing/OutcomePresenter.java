package dev.lianliankan.examples.swing;

import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.examples.swing.art.TileState;
import dev.lianliankan.examples.swing.board.BoardView;
import dev.lianliankan.examples.swing.look.Texts;
import dev.lianliankan.examples.swing.sound.Sound;
import dev.lianliankan.examples.swing.sound.SoundSwitches;
import dev.lianliankan.examples.swing.window.GameWindow;
import dev.lianliankan.game.Outcome;
import dev.lianliankan.game.Veto;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Refusal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the outcome of an action into an animation, a sound and a few words. */
final class OutcomePresenter {
  private final GameWindow window;
  private final BoardView view;
  private final Texts texts;
  private final SoundSwitches sounds;

  OutcomePresenter(GameWindow window, Texts texts, SoundSwitches sounds) {
    this.window = window;
    this.view = window.view();
    this.texts = texts;
    this.sounds = sounds;
  }

  static List<Position> ends(Move move) {
    return List.of(move.first(), move.second());
  }

  void tell(Outcome outcome) {
    switch (outcome.kind()) {
      case SELECTED, DESELECTED -> sounds.play(Sound.SELECT);
      case REFUSED -> refusal(outcome);
      case MATCHED, REDONE, SHUFFLED -> step(outcome);
      case HINTED -> {
        outcome.move().ifPresent(move -> ends(move).forEach(view::reveal));
        sounds.play(Sound.HINT);
        window.say(texts.of("hint", outcome.safety().orElseThrow()));
      }
      case SOLVE_ANSWERED ->
          window.say(texts.of("verdict", outcome.solveResult().orElseThrow().verdict()));
      case UNDONE -> {
        view.showRearranged(
            origins(outcome.isShuffled() ? List.of() : outcome.falls()), outcome.state().board());
        window.say(texts.get("say.undone"));
      }
      default -> {
        view.showBoard(outcome.state().board());
        window.say(
            texts.get(outcome.kind() == Outcome.Kind.REWOUND ? "say.rewound" : "say.welcome"));
      }
    }
  }

  private void step(Outcome outcome) {
    outcome
        .path()
        .ifPresent(
            path -> {
              int streak = outcome.state().streak();
              view.showMove(
                  path,
                  Moves.play(outcome.before().board(), outcome.move().orElseThrow()).effects(),
                  outcome.settledBoard());
              sounds.play(streak >= 3 ? Sound.COMBO : Sound.MATCH);
              window.say(
                  texts.get(streak >= 2 ? "say.streak" : "say.points", outcome.points(), streak));
            });
    if (outcome.isShuffled()) {
      view.showRearranged(origins(outcome.shifts()), outcome.state().board());
      sounds.play(Sound.SHUFFLE);
      window.say(texts.get(outcome.path().isPresent() ? "say.stuck" : "say.shuffled"));
    }
  }

  private void refusal(Outcome outcome) {
    Veto veto = outcome.veto().orElseThrow();
    Refusal refusal = outcome.refusal().orElse(null);
    if (refusal == null) {
      window.say(texts.of("veto", veto.name(), veto.description()));
    } else if (refusal == Refusal.FACES_DIFFER) {
      // Most often the player has only chosen another tile to start from.
      sounds.play(Sound.SELECT);
      window.say(texts.of("refusal", refusal));
    } else if (refusal != Refusal.NO_TILE) {
      view.mark(
          TileState.REFUSED,
          Stream.of(outcome.before(), outcome.state())
              .flatMap(state -> state.selection().stream())
              .toList());
      sounds.play(Sound.REFUSE);
      window.say(texts.of("refusal", refusal.name(), refusal.description()));
    }
  }

  private static Map<Position, Position> origins(List<TileShift> shifts) {
    return shifts.stream()
        .collect(Collectors.toMap(TileShift::to, TileShift::from, (top, below) -> top));
  }
}
