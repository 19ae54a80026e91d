package org.pegbar.cel.match;

import java.util.Optional;
import org.pegbar.cel.parts.Marionette;
import org.pegbar.cel.web.Web;

/** A drawing as it is matched: its web, and its parts if it is made of closed outlines. */
public record Anatomy(Web web, Optional<Marionette> marionette) {}
