package dev.lianliankan.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** A JavaScript object in the making. */
final class Fields {
  private final JSObject object = JSObjects.create();

  private Fields() {}

  static Fields fields() {
    return new Fields();
  }

  /** Adds a property, converted by {@link Output}. */
  Fields with(String name, @Nullable Object value) {
    set(object, name, Output.of(value));
    return this;
  }

  JSObject object() {
    return object;
  }

  @JSBody(
      params = {"object", "name", "value"},
      script = "object[name] = value;")
  private static native void set(JSObject object, String name, @Nullable JSObject value);
}
