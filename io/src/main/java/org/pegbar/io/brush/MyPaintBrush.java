package org.pegbar.io.brush;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Brush.Setting;
import org.pegbar.cel.brush.Dynamics;
import org.pegbar.cel.brush.Response;
import org.pegbar.cel.brush.Response.Input;
import org.pegbar.io.json.BadJson;
import org.pegbar.timing.ChoiceNames;
import org.pegbar.timing.Refusal;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads MyPaint's {@code .myb}: JSON since version 3, and lines of text in version 2. As in MyPaint, unknown names are passed over. */
final class MyPaintBrush {
    /** MyPaint's name for each setting. */
    private static final Map<String, Setting> SETTINGS = table(Setting.values(), """
            radius_logarithmic=size hardness=hardness opaque=flow opaque_multiply=flow-scale
            opaque_linearize=even-flow anti_aliasing=feather snap_to_pixel=snap
            elliptical_dab_ratio=aspect elliptical_dab_angle=angle
            dabs_per_actual_radius=dabs dabs_per_basic_radius=steady-dabs dabs_per_second=timed-dabs
            offset_by_random=scatter radius_by_random=size-jitter tracking_noise=wobble
            offset_by_speed=throw offset_by_speed_slowness=throw-lag offset_x=offset-x offset_y=offset-y
            offset_angle=offset-aside offset_angle_asc=offset-tilt offset_angle_view=offset-level
            offset_angle_2=split-aside offset_angle_2_asc=split-tilt offset_angle_2_view=split-level
            offset_angle_adj=offset-angle offset_multiplier=offset-scale
            smudge=smudge smudge_length=smudge-length smudge_radius_log=smudge-reach smudge_length_log=smudge-rest
            smudge_bucket=smudge-well smudge_transparency=smudge-threshold
            eraser=erase lock_alpha=keep-alpha colorize=colourise posterize=posterise posterize_num=levels
            change_color_h=hue change_color_hsv_s=saturation change_color_v=value
            change_color_l=lightness change_color_hsl_s=vividness
            pressure_gain_log=gain slow_tracking=lag slow_tracking_per_dab=dab-lag direction_filter=direction-lag
            speed1_slowness=speed-lag speed1_gamma=speed-curve speed2_slowness=pace-lag speed2_gamma=pace-curve
            stroke_duration_logarithmic=distance-length stroke_holdtime=distance-hold stroke_threshold=distance-threshold
            custom_input=custom custom_input_slowness=custom-lag
            gridmap_scale=grid-scale gridmap_scale_x=grid-scale-x gridmap_scale_y=grid-scale-y""");

    private static final Map<String, Input> INPUTS = table(Input.values(), """
            pressure=pressure speed1=speed speed2=pace random=chance stroke=distance custom=custom
            direction=direction direction_angle=heading attack_angle=attack brush_radius=base-size
            tilt_declination=tilt tilt_ascension=tilt-direction tilt_declinationx=tilt-x tilt_declinationy=tilt-y
            gridmap_x=grid-x gridmap_y=grid-y""");

    /** Inputs that are always 0 here: a stroke does not depend on the zoom, and a pen's barrel is not read. */
    private static final Set<String> STILL_INPUTS = Set.of("viewzoom", "barrel_rotation");

    /** What MyPaint takes a setting to be when a file leaves it out, where Pegbar differs. */
    private static final Map<Setting, Double> DEFAULTS = Map.of(
            Setting.SIZE, 2.0,
            Setting.HARDNESS, 0.8,
            Setting.EVEN_FLOW, 0.9,
            Setting.DABS, 2.0,
            Setting.ANGLE, 90.0,
            Setting.DISTANCE_HOLD, 0.0,
            Setting.LEVELS, 0.05,
            Setting.HOVERING, 1.0);

    private static final Pattern OLD_POINT = Pattern.compile("\\(\\s*([^\\s()]+)\\s+([^\\s()]+)\\s*\\)");

    /** A setting as the file has it, with a curve for each named input. */
    private record Entry(double base, Map<String, List<Point>> curves) {}

    private MyPaintBrush() {}

    static Brush parse(String name, String text) {
        Map<String, Entry> entries = new HashMap<>();
        DEFAULTS.forEach((setting, value) -> entries.put(setting.name(), new Entry(value, Map.of())));
        entries.put(Setting.FLOW_SCALE.name(), new Entry(0, Map.of("pressure", List.of(Point.ZERO, new Point(1, 1)))));
        Map<String, Entry> given = text.stripLeading().startsWith("{") ? fromJson(text) : fromLines(text);
        given.keySet().retainAll(SETTINGS.keySet());
        if (given.isEmpty()) {
            throw new Refusal("not a MyPaint brush: it has none of a brush's settings");
        }
        given.forEach((key, entry) ->
                entries.put(Objects.requireNonNull(SETTINGS.get(key)).name(), entry));
        Brush brush = new Brush(name, 1, 1, 1, 1, 0, 0, 0, false);
        for (Map.Entry<String, Entry> entry : entries.entrySet()) {
            brush = with(brush, Setting.valueOf(entry.getKey()), entry.getValue());
        }
        return brush;
    }

    private static Brush with(Brush brush, Setting setting, Entry entry) {
        double scale = setting == Setting.LEVELS ? 100 : 1;
        double base = entry.base() * scale;
        Map<Input, List<Point>> curves = new EnumMap<>(Input.class);
        for (Map.Entry<String, List<Point>> curve : entry.curves().entrySet()) {
            Input input = INPUTS.get(curve.getKey());
            List<Point> points = curve.getValue().stream()
                    .map(point -> new Point(point.x(), point.y() * scale))
                    .toList();
            if (input != null && !points.isEmpty()) {
                // MyPaint measures tilt up from the paper.
                curves.put(
                        input,
                        input == Input.TILT
                                ? points.reversed().stream()
                                        .map(point -> new Point(90 - point.x(), point.y()))
                                        .toList()
                                : points);
            } else if (STILL_INPUTS.contains(curve.getKey()) && points.size() > 1) {
                base += Response.height(points, 0);
            }
        }
        double held = setting == Setting.SIZE
                ? Numbers.rounded(Math.clamp(2 * StrictMath.exp(base), 0.01, Brush.LARGEST_PX), 4)
                : Math.clamp(base, setting.least(), setting.most());
        if (setting != Setting.SIZE && Math.abs(base - held) > 10 * (setting.most() - setting.least())) {
            throw new Refusal("the brush's " + setting + " is " + Numbers.format(base) + ", far outside its range of "
                    + Numbers.format(setting.least()) + " to " + Numbers.format(setting.most()));
        }
        if (setting != Setting.SIZE && held != base) {
            // What lies beyond the setting's range can still be brought back by a curve, so it goes into one.
            Point lift = new Point(0, base - held);
            curves.put(
                    Input.PRESSURE,
                    curves.getOrDefault(Input.PRESSURE, List.of(Point.ZERO, new Point(1, 0))).stream()
                            .map(lift::plus)
                            .toList());
        }
        Dynamics dynamics = brush.extras();
        for (Map.Entry<Input, List<Point>> curve : curves.entrySet()) {
            dynamics = dynamics.withCurve(setting, curve.getKey(), curve.getValue());
        }
        return brush.with(dynamics).with(setting, held);
    }

    private static Map<String, Entry> fromJson(String text) {
        JsonNode root;
        try {
            root = JsonMapper.shared().readTree(text);
        } catch (JacksonException damage) {
            throw new Refusal("not a MyPaint brush: " + BadJson.explain(damage));
        }
        requireVersion(root.path("version").asDouble(0) == 3);
        Map<String, Entry> entries = new HashMap<>();
        root.path("settings").forEachEntry((key, setting) -> {
            Map<String, List<Point>> curves = new HashMap<>();
            setting.path("inputs")
                    .forEachEntry((input, points) -> curves.put(
                            input,
                            points.valueStream()
                                    .map(point -> new Point(number(point.path(0), key), number(point.path(1), key)))
                                    .toList()));
            entries.put(key, new Entry(number(setting.path("base_value"), key), curves));
        });
        return entries;
    }

    private static double number(JsonNode node, String setting) {
        if (!node.isNumber() || !(Math.abs(node.numberValue().doubleValue()) < 1e7)) {
            throw new Refusal("the brush's setting '" + setting + "' has something other than a usable number");
        }
        return Numbers.rounded(node.numberValue().doubleValue(), 6);
    }

    /** A line is a name and a value, then after each bar an input and its points. */
    private static Map<String, Entry> fromLines(String text) {
        Map<String, Entry> entries = new HashMap<>();
        String version = "";
        for (String line : text.lines().toList()) {
            List<String> parts = List.of(line.split("\\|", -1));
            String[] head = parts.getFirst().strip().split("\\s+", 2);
            if (head.length == 2 && head[0].equals("version")) {
                version = head[1];
            } else if (head.length == 2 && SETTINGS.containsKey(head[0])) {
                Map<String, List<Point>> curves = new HashMap<>();
                for (String curve : parts.subList(1, parts.size())) {
                    curves.put(
                            curve.strip().split("\\s+", 2)[0],
                            OLD_POINT
                                    .matcher(curve)
                                    .results()
                                    .map(point ->
                                            new Point(Numbers.parse(point.group(1)), Numbers.parse(point.group(2))))
                                    .toList());
                }
                entries.put(head[0], new Entry(Numbers.parse(head[1]), curves));
            }
        }
        requireVersion(version.equals("2"));
        return entries;
    }

    private static void requireVersion(boolean known) {
        if (!known) {
            throw new Refusal("not a MyPaint brush of version 2 or 3");
        }
    }

    private static <E extends Enum<E>> Map<String, E> table(E[] choices, String pairs) {
        Map<String, E> named = new HashMap<>();
        for (E choice : choices) {
            named.put(ChoiceNames.of(choice), choice);
        }
        return Arrays.stream(pairs.split("\\s+"))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toUnmodifiableMap(
                        pair -> pair[0], pair -> Objects.requireNonNull(named.get(pair[1]))));
    }
}
