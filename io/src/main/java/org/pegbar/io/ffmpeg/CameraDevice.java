package org.pegbar.io.ffmpeg;

import static org.bytedeco.ffmpeg.global.avdevice.avdevice_free_list_devices;
import static org.bytedeco.ffmpeg.global.avdevice.avdevice_list_input_sources;
import static org.bytedeco.ffmpeg.global.avdevice.avdevice_register_all;
import static org.bytedeco.ffmpeg.global.avformat.av_find_input_format;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bytedeco.ffmpeg.avdevice.AVDeviceInfo;
import org.bytedeco.ffmpeg.avdevice.AVDeviceInfoList;

/** A camera of this machine, as its system knows it and as a person would. */
public record CameraDevice(String id, String name) {
    private static final String SYSTEM = System.getProperty("os.name", "");
    private static final String DRIVER =
            SYSTEM.startsWith("Windows") ? "dshow" : SYSTEM.startsWith("Mac") ? "avfoundation" : "v4l2";

    /** FFmpeg cannot list the cameras of macOS, which offers its default one. */
    public static List<CameraDevice> all() {
        if (DRIVER.equals("avfoundation")) {
            return List.of(new CameraDevice("default", "Camera"));
        }
        Ffmpeg.silence();
        avdevice_register_all();
        AVDeviceInfoList found = new AVDeviceInfoList(null);
        int count = avdevice_list_input_sources(av_find_input_format(DRIVER), (String) null, null, found);
        List<CameraDevice> devices = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            AVDeviceInfo device = found.devices(index);
            // DirectShow lists microphones too.
            if (device.nb_media_types() == 0 || device.media_types().get() == AVMEDIA_TYPE_VIDEO) {
                devices.add(new CameraDevice(
                        device.device_name().getString(),
                        device.device_description().getString()));
            }
        }
        avdevice_free_list_devices(found);
        return devices;
    }

    /** Opens a camera at a size and rate that every webcam has. */
    public static Video open(String id) throws IOException {
        return Video.camera(
                DRIVER,
                DRIVER.equals("dshow") ? "video=" + id : id,
                Map.of("video_size", "640x480", "framerate", "30"));
    }
}
