/**
 * What the libraries use of {@code java.util.regex}, on JavaScript's RegExp. TeaVM's own engine
 * adds a tenth to the script. A call of a method that is missing here fails the build.
 */
@NullMarked
package dev.lianliankan.web.teavm.regex;

import org.jspecify.annotations.NullMarked;
