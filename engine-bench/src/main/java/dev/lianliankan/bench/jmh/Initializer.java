package dev.lianliankan.bench.jmh;

/** Tells NullAway, which knows it by this name, that a method runs before the fields are read. */
@interface Initializer {}
