package org.pegbar.studio.puppet;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.commands.puppet.live.LiveAct;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.io.track.BodySighting;
import org.pegbar.io.track.Landmark;
import org.pegbar.io.track.PersonSighting;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.PaintBuffer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Thumbnails;
import org.pegbar.studio.widget.WorkerThreads;

/** The performer with their skeleton: over the camera's picture, or else as a stick figure behind the acted one. */
final class PerformerView extends JComponent {
    private static final double METRES_SHOWN = 2.35;

    /** Chains of the left side's landmarks; each right one follows its left one. */
    private static final List<List<Landmark>> CHAINS = List.of(
            List.of(
                    Landmark.LEFT_INDEX,
                    Landmark.LEFT_WRIST,
                    Landmark.LEFT_ELBOW,
                    Landmark.LEFT_SHOULDER,
                    Landmark.LEFT_HIP),
            List.of(Landmark.LEFT_HIP, Landmark.LEFT_KNEE, Landmark.LEFT_ANKLE, Landmark.LEFT_FOOT_INDEX));

    private final Focus focus;
    private final Live live;
    private final Executor worker = WorkerThreads.latest("Performer");
    private List<Acted> frames = List.of();
    private IntUnaryOperator indexOn = _ -> 0;
    private final PaintBuffer buffer = new PaintBuffer(this);

    PerformerView(Focus focus, WindowState state, PuppetInHand puppetInHand, Live live) {
        this.focus = focus;
        this.live = live;
        setName("Performer view");
        setOpaque(true);
        setPreferredSize(new Dimension(240, 180));
        puppetInHand.cast().follow(this::rehearse);
        live.moment().watch(this::repaint);
        state.watch(this::repaint);
    }

    private void rehearse(Optional<PuppetLayer> cast) {
        worker.execute(() -> {
            List<Acted> acted = cast.map(PuppetLayer::acted).orElse(List.of());
            SwingUtilities.invokeLater(() -> {
                frames = acted;
                indexOn =
                        frame -> cast.map(puppet -> puppet.actedIndexOn(frame)).orElse(0);
                repaint();
            });
        });
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        buffer.paint(graphics, pen -> paintPerformer(Painting.smooth(pen)));
    }

    private void paintPerformer(Graphics2D pen) {
        pen.setColor(getParent().getBackground());
        pen.fillRect(0, 0, getWidth() + 1, getHeight() + 1);
        pen.setColor(Theme.well());
        pen.fillRoundRect(0, 0, getWidth(), getHeight(), 8, 8);
        pen.setFont(Theme.smallFont());
        Optional<LiveAct.Moment> moment = live.moment().get();
        Optional<Raster> picture = moment.flatMap(now -> now.glimpse().picture());
        if (picture.isPresent()) {
            paintCamera(pen, picture.get(), moment.get().glimpse().sighting());
        } else if (moment.isPresent()) {
            paintActed(pen, moment.get().acted());
        } else if (!live.isOn() && !frames.isEmpty()) {
            paintActed(
                    pen, frames.get(Math.clamp(indexOn.applyAsInt(focus.frame().get()), 0, frames.size() - 1)));
        } else {
            pen.setColor(Theme.faint());
            Painting.centred(
                    pen,
                    live.isOn() ? "Waiting for the performer…" : "Choose a performer below",
                    new Point(getWidth() / 2.0, getHeight() / 2.0));
        }
        if (moment.filter(now -> !now.glimpse().raw().present()
                        && now.glimpse().faceAndHands().equals(FaceAndHands.UNSEEN))
                .isPresent()) {
            Painting.tag(
                    pen,
                    live.source().get() == Live.Source.VMC
                            ? "Listening at " + live.tracker().get()
                            : "Nobody in view",
                    new Point(getWidth() / 2.0, getHeight() - 16));
        }
    }

    private void paintCamera(Graphics2D pen, Raster picture, PersonSighting sighting) {
        Size size = new Size(Math.max(1, getWidth()), Math.max(1, getHeight()));
        Affine toView = Thumbnails.fit(picture.box(), size)
                .then(Affine.scale(live.mirror().get() ? -1 : 1, 1)
                        .about(size.box().centre()));
        // Copying the nearest pixels is several times as quick as filtering and blending them, and this is only a
        // monitor.
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        pen.setComposite(AlphaComposite.Src);
        pen.drawImage(picture.image(), Painting.transform(toView), null);
        pen.setComposite(AlphaComposite.SrcOver);
        pen.setColor(Theme.accent());
        pen.setStroke(new BasicStroke(1.2f));
        sighting.face()
                .ifPresent(face -> face.outlines()
                        .forEach(line -> pen.draw(
                                Painting.path(line.stream().map(toView::apply).toList(), false))));
        sighting.hands()
                .forEach(hand -> hand.digits()
                        .forEach(line -> pen.draw(
                                Painting.path(line.stream().map(toView::apply).toList(), false))));
        sighting.body().ifPresent(body -> {
            for (List<Landmark> chain : CHAINS) {
                for (int step = 1; step < chain.size(); step++) {
                    bone(pen, toView, body.mark(chain.get(step - 1)), body.mark(chain.get(step)));
                    bone(pen, toView, body.mark(right(chain.get(step - 1))), body.mark(right(chain.get(step))));
                }
            }
            List.of(Landmark.LEFT_SHOULDER, Landmark.LEFT_HIP)
                    .forEach(left -> bone(pen, toView, body.mark(left), body.mark(right(left))));
        });
    }

    private static Landmark right(Landmark left) {
        return Landmark.ALL.get(left.ordinal() + 1);
    }

    private static void bone(Graphics2D pen, Affine toView, BodySighting.Mark from, BodySighting.Mark to) {
        if (Math.min(from.confidence(), to.confidence()) > 0.5) {
            List<Point> ends = List.of(toView.apply(from.pixel()), toView.apply(to.pixel()));
            Painting.guide(pen, Painting.path(ends, false), Theme.accent());
            ends.forEach(end -> pen.fill(Painting.circle(end, 2.5)));
        }
    }

    private void paintActed(Graphics2D pen, Acted acted) {
        double scale = getHeight() / METRES_SHOWN;
        double ground = getHeight() - 12;
        Affine toView = Affine.shift(-acted.player().place(Joint.HIPS).x(), 0)
                .then(Affine.scale(scale, -scale))
                .then(Affine.shift(getWidth() / 2.0, ground));
        pen.setColor(Theme.line());
        pen.draw(new Line2D.Double(8, ground, getWidth() - 8, ground));
        paintStickFigure(pen, acted.player(), toView, Theme.faint());
        pen.drawString("Player", 8, 16);
        paintStickFigure(pen, acted.result(), toView, Theme.accent());
        pen.drawString("Acted", 8, 31);
    }

    private static void paintStickFigure(Graphics2D pen, Pose pose, Affine toView, Color colour) {
        Function<Joint, Point> at = joint ->
                toView.apply(new Point(pose.place(joint).x(), pose.place(joint).y()));
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(2.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        Joint.ALL.forEach(joint -> pen.draw(Painting.path(List.of(at.apply(joint.parent()), at.apply(joint)), false)));
        pen.fill(Painting.circle(at.apply(Joint.HEAD), 0.1 * toView.magnification()));
    }
}
