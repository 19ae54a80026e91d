package org.pegbar.studio;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.studio.board.BoardFeature;
import org.pegbar.studio.camera.CameraFeature;
import org.pegbar.studio.canvas.ViewFeature;
import org.pegbar.studio.desk.Feature;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.draw.DrawFeature;
import org.pegbar.studio.effect.EffectsFeature;
import org.pegbar.studio.field.FieldFeature;
import org.pegbar.studio.files.FarmFeature;
import org.pegbar.studio.guide.GuideFeature;
import org.pegbar.studio.inbetween.TweenFeature;
import org.pegbar.studio.inspector.InspectorFeature;
import org.pegbar.studio.layer.LayerFeature;
import org.pegbar.studio.layer.MaskFeature;
import org.pegbar.studio.lettering.LetteringFeature;
import org.pegbar.studio.library.LibraryFeature;
import org.pegbar.studio.onion.OnionFeature;
import org.pegbar.studio.paint.PaintFeature;
import org.pegbar.studio.pan.PanFeature;
import org.pegbar.studio.peg.PegFeature;
import org.pegbar.studio.puppet.ActFeature;
import org.pegbar.studio.reference.ReferenceFeature;
import org.pegbar.studio.rework.CombineFeature;
import org.pegbar.studio.select.SelectFeature;
import org.pegbar.studio.sheet.SheetFeature;
import org.pegbar.studio.shell.HabitsFeature;
import org.pegbar.studio.shell.HistoryFeature;
import org.pegbar.studio.speech.SpeechFeature;
import org.pegbar.studio.storyboard.StoryboardFeature;
import org.pegbar.studio.time.TimeFeature;
import org.pegbar.studio.transport.TransportFeature;
import org.pegbar.studio.vector.VectorFeature;

/** Everything that the studio is made of. Menus, the toolbox and the docks list things in this order. */
final class Features {
    private Features() {}

    static List<Feature> all() {
        List<Feature> features = new ArrayList<>();
        features.add(desk -> desk.registry().add(Workspace.aroundCanvas(Workspace.DRAW, "Draw")));
        features.add(InspectorFeature::install);
        features.add(DrawFeature::install);
        features.add(HistoryFeature::install);
        features.add(SelectFeature::install);
        features.add(ViewFeature::install);
        features.add(HabitsFeature::install);
        features.add(PaintFeature::install);
        features.add(GuideFeature::install);
        features.add(ReferenceFeature::install);
        features.add(TransportFeature::install);
        features.add(SheetFeature::install);
        features.add(TweenFeature::install);
        features.add(OnionFeature::install);
        features.add(PegFeature::install);
        features.add(CameraFeature::install);
        features.add(LayerFeature::install);
        features.add(MaskFeature::install);
        features.add(EffectsFeature::install);
        features.add(VectorFeature::install);
        features.add(TimeFeature::install);
        features.add(ActFeature::install);
        features.add(SpeechFeature::install);
        features.add(PanFeature::install);
        features.add(LetteringFeature::install);
        features.add(CombineFeature::install);
        features.add(StoryboardFeature::install);
        features.add(FieldFeature::install);
        features.add(LibraryFeature::install);
        features.add(BoardFeature::install);
        features.add(FarmFeature::install);
        return features;
    }
}
