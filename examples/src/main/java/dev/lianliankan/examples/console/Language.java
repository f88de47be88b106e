package dev.lianliankan.examples.console;

import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/** A language that the console game speaks. */
public enum Language {
  ENGLISH("en"),
  CHINESE("zh");

  private final String code;

  Language(String code) {
    this.code = code;
  }

  /** Returns the language of a tag such as "zh", "zh-CN" or "en_GB", if the game speaks it. */
  public static Optional<Language> of(String tag) {
    String code = Locale.forLanguageTag(tag.replaceFirst("[_.].*", "")).getLanguage();
    return Stream.of(values()).filter(language -> language.code.equals(code)).findFirst();
  }

  ResourceBundle messages() {
    return ResourceBundle.getBundle(
        Language.class.getPackageName() + ".messages", Locale.forLanguageTag(code));
  }
}
