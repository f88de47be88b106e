/**
 * The binding that TeaVM compiles into the npm package. It reads JavaScript values, calls the
 * libraries, and writes their answers as plain data. It has no rule of its own.
 */
@NullMarked
package dev.lianliankan.web;

import org.jspecify.annotations.NullMarked;
