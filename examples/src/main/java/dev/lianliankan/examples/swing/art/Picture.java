package dev.lianliankan.examples.swing.art;

import dev.lianliankan.core.Face;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What a numbered face looks like: a drawing, and the colour that tints its tile. */
record Picture(Color tint, Consumer<Pen> drawing) {
  /** Small boards use only the first few, so those differ most. */
  static final List<Picture> ALL =
      List.of(
          new Picture(Ink.RED, Food::apple),
          new Picture(Ink.BLUE, Nature::drop),
          new Picture(Ink.YELLOW, Nature::star),
          new Picture(Ink.GREEN, Nature::pine),
          new Picture(Ink.VIOLET, Food::grapes),
          new Picture(Ink.ORANGE, Animals::cat),
          new Picture(Ink.SLATE, Animals::panda),
          new Picture(Ink.PINK, Nature::flower),
          new Picture(Ink.TEAL, Things::gem),
          new Picture(Ink.BROWN, Food::mushroom),
          new Picture(Ink.NAVY, Nature::moon),
          new Picture(Ink.LIME, Things::teacup),
          new Picture(Ink.SKY, Nature::rainbow),
          new Picture(Ink.YELLOW, Food::banana),
          new Picture(Ink.PLUM, Animals::butterfly),
          new Picture(Ink.RED, Things::lantern),
          new Picture(Ink.BLUE, Animals::fish),
          new Picture(Ink.ORANGE, Food::carrot),
          new Picture(Ink.SLATE, Things::note),
          new Picture(Ink.LIME, Animals::turtle),
          new Picture(Ink.PINK, Things::heart),
          new Picture(Ink.SKY, Nature::cloud),
          new Picture(Ink.BROWN, Things::key),
          new Picture(Ink.GREEN, Food::watermelon),
          new Picture(Ink.VIOLET, Nature::lightning),
          new Picture(Ink.AMBER, Nature::sun),
          new Picture(Ink.NAVY, Things::anchor),
          new Picture(Ink.WINE, Food::cherries),
          new Picture(Ink.TEAL, Things::umbrella),
          new Picture(Ink.SAND, Things::house),
          new Picture(Ink.SKY, Animals::whale),
          new Picture(Ink.GREEN, Nature::leaf),
          new Picture(Ink.ORANGE, Nature::flame),
          new Picture(Ink.VIOLET, Things::crown),
          new Picture(Ink.SKY, Things::sailboat),
          new Picture(Ink.RED, Animals::crab),
          new Picture(Ink.TEAL, Nature::snowflake),
          new Picture(Ink.YELLOW, Things::bell),
          new Picture(Ink.PLUM, Food::aubergine),
          new Picture(Ink.LIME, Nature::cactus),
          new Picture(Ink.SLATE, Things::rocket),
          new Picture(Ink.SKY, Animals::duck));

  /** Returns the picture of the faces 1, 2, 3 and so on, while they last. */
  static Optional<Picture> of(Face face) {
    return face.hasId() && face.id() >= 1 && face.id() <= ALL.size()
        ? Optional.of(ALL.get(face.id() - 1))
        : Optional.empty();
  }

  void paint(Graphics2D target, double centreX, double centreY, double side) {
    Graphics2D g = (Graphics2D) target.create();
    g.translate(centreX - side / 2, centreY - side / 2);
    g.scale(side / 100, side / 100);
    drawing.accept(new Pen(g));
    g.dispose();
  }
}
