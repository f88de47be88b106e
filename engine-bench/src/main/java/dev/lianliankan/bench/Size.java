package dev.lianliankan.bench;

/** The board sizes. Each has its own number of faces. */
public enum Size {
  /** 6 x 10 with 15 faces. */
  SMALL(6, 10, 15),
  /** 8 x 18 with 36 faces. */
  CLASSIC(8, 18, 36),
  /** 16 x 30 with 40 faces. */
  ROOMY(16, 30, 40),
  /** 100 x 100 with 100 faces. */
  LARGE(100, 100, 100),
  /** 1000 x 1000 with 1000 faces. */
  HUGE(1000, 1000, 1000),
  /** 10 x 14 with 24 faces, as many as a game has pictures. */
  PHONE(10, 14, 24),
  /** 9 x 16 with 36 faces. */
  PIKACHU(9, 16, 36),
  /** 30 x 30 with 60 faces. */
  SQUARE_30(30, 30, 60),
  /** 50 x 50 with 80 faces. */
  SQUARE_50(50, 50, 80),
  /** 200 x 200 with 200 faces. */
  SQUARE_200(200, 200, 200),
  /** 2048 x 2048, the most that a board may have, with 2048 faces. */
  LARGEST(2048, 2048, 2048);

  private final int rows;
  private final int cols;
  private final int faces;

  Size(int rows, int cols, int faces) {
    this.rows = rows;
    this.cols = cols;
    this.faces = faces;
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  public int faces() {
    return faces;
  }

  public int cells() {
    return rows * cols;
  }

  public boolean isAtMost(Size other) {
    return cells() <= other.cells();
  }

  public String label() {
    return rows + "x" + cols;
  }
}
