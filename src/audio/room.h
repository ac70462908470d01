// The space around the notes: an echo that bounces between the sides, and a reverberation.
//
// A room that has died away costs nothing until it is sent a sound again.
#pragma once

#include "audio/block.h"

enum { ROOM_WALLS = 8, ROOM_DIFFUSERS = 3, ROOM_LINE_CAPACITY = 4096 };
enum { ROOM_ECHO_CAPACITY = 32768 }; // two thirds of a second

// A block on its way through a room: what is heard directly, and what is sent to each effect.
typedef struct {
    Block direct;
    float echo[BLOCK_FRAMES];
    float reverb[BLOCK_FRAMES];
} Sends;

// The delay lines are rings that share one clock.
typedef struct {
    uint32_t clock;
    int frames_awake;
    int echo_frames;
    float echoes[SIDE_COUNT][ROOM_ECHO_CAPACITY];
    float echo_tone;
    float diffusers[ROOM_DIFFUSERS][ROOM_LINE_CAPACITY];
    float walls[ROOM_LINE_CAPACITY][ROOM_WALLS];
    float wall_tones[ROOM_WALLS];
    float rumble;
} Room;

// Empties the room at once. An echo that is too long for it is halved, and so stays on the beat.
void room_reset(Room *room, int echo_frames);

// Adds the room's answer to sends->direct. Returns false if it had none.
bool room_render(Room *room, Sends *sends);
