// Runs dsda-doom on a map of an IWAD, with no display and no sound, and measures it.
//
// Each figure is the difference between a long demo and a short one, which leaves out the start-up.
// For MAPxx, the episode is 1. If dsda-doom fails, they say why on standard error and give zeros.
#pragma once

#include <stddef.h>
#include <sys/types.h>

typedef struct {
    double seconds;    // of CPU time a frame, over all threads
    size_t peak_bytes; // resident
} DoomFrames;

// Its OpenGL renderer at 1280x720, turning on the spot at the start, on the medium skill.
DoomFrames doom_peer_frames(const char *wad, int episode, int map);

// CPU seconds a tic without drawing, on Ultra-Violence, turning and firing to wake the monsters.
double doom_peer_tic(const char *wad, int episode, int map);

// Of any process. The peak that getrusage gives for a child is never less than its parent's size.
size_t peak_bytes_of(pid_t child);
