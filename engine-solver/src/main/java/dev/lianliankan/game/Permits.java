package dev.lianliankan.game;

/** When each action may be taken. */
final class Permits {
  private Permits() {}

  /** Refuses what cannot be done now, whatever its tiles or its amount. */
  static void require(Session session, Action.Type type) throws Vetoed {
    Status status = session.status();
    if (type == Action.Type.START) {
      Vetoed.unless(status != Status.WON, Veto.NO_NEXT_LEVEL);
      Vetoed.unless(status == Status.CLEARED, Veto.NOT_CLEARED);
    } else if (type != Action.Type.RESTART) {
      Vetoed.unless(!session.frame.board.isCleared(), Veto.CLEARED);
      switch (type) {
        case GRANT_HINTS, GRANT_SHUFFLES -> {}
        case CONTINUE -> Vetoed.unless(status == Status.TIME_UP, Veto.TIME_NOT_UP);
        case GRANT_TIME -> {
          Vetoed.unless(status != Status.TIME_UP, Veto.TIME_UP);
          Vetoed.unless(session.deadline != Terms.NO_LIMIT, Veto.NO_TIME_LIMIT);
        }
        default -> requireForBoard(session, status, type);
      }
    }
  }

  /** Refuses unless the clock is running. */
  static void requirePlaying(Session session) throws Vetoed {
    require(session, Action.Type.MOVE);
  }

  private static void requireForBoard(Session session, Status status, Action.Type type)
      throws Vetoed {
    Vetoed.unless(status != Status.TIME_UP, Veto.TIME_UP);
    Vetoed.unless(status != Status.PAUSED, Veto.PAUSED);
    switch (type) {
      case MOVE -> Vetoed.unless(status == Status.PLAYING, Veto.NO_MOVE);
      case HINT -> {
        Vetoed.unless(status == Status.PLAYING, Veto.NO_MOVE);
        Vetoed.unless(session.hint != null || session.hintsLeft() > 0, Veto.NO_HINTS_LEFT);
      }
      case SHUFFLE, NO_SHUFFLE -> {
        Vetoed.unless(session.shufflesLeft() > 0, Veto.NO_SHUFFLES_LEFT);
        Vetoed.unless(!session.frame.noShuffleExists, Veto.NO_SHUFFLE_POSSIBLE);
        Vetoed.unless(status != Status.LOST, Veto.LOST);
      }
      case UNDO -> Vetoed.unless(session.frame.previous != null, Veto.NOTHING_TO_UNDO);
      case REDO -> Vetoed.unless(session.undone != null, Veto.NOTHING_TO_REDO);
      default -> {}
    }
  }

  static boolean allows(Session session, Action.Type type) {
    try {
      require(session, type);
      return true;
    } catch (Vetoed vetoed) {
      return false;
    }
  }
}
