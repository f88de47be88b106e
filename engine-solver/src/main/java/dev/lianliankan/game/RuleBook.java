package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import dev.lianliankan.game.internal.rules.BuiltInRules;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Quoting;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The house rules that a game has, by name. Levels name their rules in lines such as {@code moves
 * 20}, and campaign files and saves hold those lines. So give the same book to whatever reads them:
 * a name that it lacks is refused.
 *
 * <pre>{@code
 * RuleBook book = RuleBook.standard().with("rocket", arguments -> new Rocket(arguments.nextFace()));
 * Campaign campaign = Campaign.read(file, ReadOptions.defaults(), book);
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 */
public final class RuleBook {
  private static final RuleBook STANDARD = new RuleBook(BuiltInRules.BY_NAME);
  private static final CharMatcher NAME =
      CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('0', '9')).or(CharMatcher.is('-'));

  private final ImmutableMap<String, Function<RuleArguments, HouseRule>> makers;

  private RuleBook(ImmutableMap<String, Function<RuleArguments, HouseRule>> makers) {
    this.makers = makers;
  }

  /** Returns the book of the built-in rules. */
  public static RuleBook standard() {
    return STANDARD;
  }

  /**
   * Returns this book with a rule that takes no arguments, in place of any other of that name.
   *
   * @throws IllegalArgumentException unless the name is made of a to z, digits and hyphens
   */
  public RuleBook with(String name, HouseRule rule) {
    checkNotNull(rule);
    return with(name, arguments -> rule);
  }

  /**
   * Like {@link #with(String, HouseRule)}, for a rule that is made from the rest of its line.
   *
   * @param maker reads the arguments, and throws an {@link IllegalArgumentException} if they are
   *     wrong
   */
  public RuleBook with(String name, Function<RuleArguments, HouseRule> maker) {
    checkArgument(
        !name.isEmpty() && NAME.matchesAllOf(name),
        "The name of a rule is made of a to z, digits and hyphens, which %s is not.",
        Quoting.show(name));
    return new RuleBook(NamedValues.with(makers, name, maker));
  }

  /** Returns the names of the rules. */
  public Set<String> names() {
    return makers.keySet();
  }

  /** The rule of a line. A fault is a format exception with no line. */
  NamedRule read(String line) {
    RuleArguments arguments = new RuleArguments(line);
    String name = arguments.hasNext() ? arguments.nextWord() : "";
    Function<RuleArguments, HouseRule> maker = makers.get(Values.plain(name));
    if (maker == null) {
      throw GameProblem.UNKNOWN_RULE.refusal(Quoting.show(name), String.join(", ", names()));
    }
    try {
      HouseRule rule = maker.apply(arguments);
      arguments.requireEnd();
      return new NamedRule(arguments.line(), checkNotNull(rule), arguments.faces());
    } catch (FormatException e) {
      throw GameProblem.BAD_RULE.refusal(Quoting.show(line), e.problems().get(0).cause());
    } catch (IllegalArgumentException e) {
      throw GameProblem.BAD_RULE.refusal(Quoting.show(line), String.valueOf(e.getMessage()));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RuleBook that && makers.equals(that.makers);
  }

  @Override
  public int hashCode() {
    return makers.hashCode();
  }

  @Override
  public String toString() {
    return "rules " + names();
  }
}
