/**
 * A whole game with no user interface: selection, clock, levels, quotas, score, undo and saves. A
 * front end passes input to a {@link dev.lianliankan.game.Game}, animates each {@link
 * dev.lianliankan.game.Outcome} and draws the {@link dev.lianliankan.game.GameState}.
 *
 * <pre>{@code
 * Game game = Game.of(Campaign.builtIn(), 42);
 * while (game.state().status() == Status.PLAYING) {
 *   Move move = game.hint().move().orElse(game.state().moves().get(0));
 *   game.select(move.first());
 *   Outcome outcome = game.select(move.second());
 *   System.out.println(outcome.path().get() + " for " + outcome.points());
 * }
 * game.save().write(Paths.get("game.save"));
 * }</pre>
 */
@NullMarked
package dev.lianliankan.game;

import org.jspecify.annotations.NullMarked;
