package dev.lianliankan.bench;

import static com.google.common.base.Preconditions.checkArgument;

import java.lang.reflect.InvocationTargetException;

/** Makes contenders from the names of their classes, which is how they reach JMH's forks. */
public final class Contenders {
  private Contenders() {}

  /** Returns a new instance, or throws an {@link IllegalArgumentException} that says why not. */
  public static Contender<Object> create(String className) {
    try {
      Class<?> type = Class.forName(className);
      checkArgument(
          Contender.class.isAssignableFrom(type), "%s does not implement Contender.", className);
      @SuppressWarnings("unchecked") // It is given only the boards that it has loaded itself.
      Contender<Object> contender = (Contender<Object>) type.getConstructor().newInstance();
      return contender;
    } catch (ClassNotFoundException | NoClassDefFoundError e) {
      throw new IllegalArgumentException(
          "The class " + className + " is not on the class path. Start Java with -cp, not -jar.",
          e);
    } catch (InvocationTargetException e) {
      throw new IllegalArgumentException(
          "The constructor of " + className + " failed: " + e.getCause(), e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          className + " must be a public class with a public constructor without parameters.", e);
    }
  }
}
