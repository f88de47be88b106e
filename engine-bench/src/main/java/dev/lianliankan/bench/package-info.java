/**
 * What the benchmarks measure, and on which boards. To measure code of your own beside the engine,
 * implement {@link dev.lianliankan.bench.Contender}:
 *
 * <pre>{@code
 * public class Mine implements Contender<int[][]> {
 *   public Map<Operation, Size> largestSizes() { return Map.of(Operation.LINK, Size.LARGE); }
 *   public int[][] load(Board board) { return board.toIds(0); }
 *   public boolean isLinked(int[][] ids, int row, int col, int otherRow, int otherCol) {
 *     return MyGame.canConnect(ids, row, col, otherRow, otherCol);
 *   }
 * }
 * }</pre>
 */
@NullMarked
package dev.lianliankan.bench;

import org.jspecify.annotations.NullMarked;
