package dev.lianliankan.search.internal.pairing;

public final class Knobs {
  private Knobs() {}

  public static double d(String name, double value) {
    return Double.parseDouble(System.getProperty(name, "" + value));
  }

  public static int i(String name, int value) {
    return Integer.getInteger(name, value);
  }
}
