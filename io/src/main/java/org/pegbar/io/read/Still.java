package org.pegbar.io.read;

import org.pegbar.cel.Raster;

/** One picture of a reel, and for how many frames it is held. The raster is the caller's to keep. */
public record Still(String name, Raster raster, int frames) {}
