/**
 * <strong>Frozen.</strong> The second dealer, which deals pieces and slides and steers to a target.
 * It decides the board of a seed with the id {@code v2}, so no constant and no order of random
 * draws here may change. Not API.
 */
@NullMarked
package dev.lianliankan.deal.internal.v2;

import org.jspecify.annotations.NullMarked;
