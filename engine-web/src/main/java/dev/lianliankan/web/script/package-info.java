/** What the build does to the script that TeaVM wrote. {@code Finisher} lists the steps. */
@NullMarked
package dev.lianliankan.web.script;

import org.jspecify.annotations.NullMarked;
