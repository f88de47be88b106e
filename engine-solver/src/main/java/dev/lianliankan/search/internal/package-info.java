/** What the searches and the dealer share: budgets, dice and positions to play on. Not API. */
@NullMarked
package dev.lianliankan.search.internal;

import org.jspecify.annotations.NullMarked;
