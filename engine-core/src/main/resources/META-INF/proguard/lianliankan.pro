# Rules for both libraries. R8 and the Android Gradle plugin read them from the jar.

# EnumSet and EnumMap find an enum's constants by reflection.
-keepclassmembers enum dev.lianliankan.** {
  public static **[] values();
}

# Annotations that only compilers read.
-dontwarn com.google.errorprone.annotations.**
-dontwarn com.google.j2objc.annotations.**
-dontwarn org.jspecify.annotations.**
-dontwarn org.teavm.jso.**
