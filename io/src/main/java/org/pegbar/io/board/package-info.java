/**
 * Boards of lights on the network, by DDP, Art-Net and sACN, and Falcon Player's FSEQ files.
 */
@NullMarked
package org.pegbar.io.board;

import org.jspecify.annotations.NullMarked;
