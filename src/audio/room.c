#include "audio/room.h"

#include <string.h>

// Prime lengths, so that reflections never pile up on one pitch.
static const int WALL_FRAMES[ROOM_WALLS] = {1559, 1907, 2213, 2539, 2857, 3187, 3527, 3911};
static const int DIFFUSER_FRAMES[ROOM_DIFFUSERS] = {211, 467, 743};

static const float DIFFUSION = 0.65f;
static const float WALL_FEEDBACK = 0.82f; // about two seconds of reverberation
static const float REVERB_GAIN = 0.3f;
static const float ECHO_FEEDBACK = 0.5f;

// The shares by which one-pole filters follow their input: near 6 kHz, 3 kHz and 200 Hz.
static const float WALL_BRIGHTNESS = 0.55f;
static const float ECHO_BRIGHTNESS = 0.33f;
static const float RUMBLE_BRIGHTNESS = 0.026f;

// Keeps a dying loop away from denormal numbers, which are slow.
static const float TRICKLE = 1e-18f;

void room_reset(Room *room, int echo_frames) {
    memset(room, 0, sizeof *room);
    while (echo_frames >= ROOM_ECHO_CAPACITY)
        echo_frames /= 2;
    room->echo_frames = echo_frames;
}

static uint32_t slot(uint32_t clock, int frames_ago, uint32_t capacity) {
    return (clock - (uint32_t)frames_ago) % capacity;
}

static void add_echo(Room *room, const float *input, Block *answer) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        uint32_t now = slot(room->clock + (uint32_t)i, 0, ROOM_ECHO_CAPACITY);
        uint32_t then = slot(now, room->echo_frames, ROOM_ECHO_CAPACITY);
        float left = room->echoes[LEFT][then];
        float right = room->echoes[RIGHT][then];
        float fed = input[i] + right * ECHO_FEEDBACK + TRICKLE;
        room->echo_tone = lerp(room->echo_tone, fed, ECHO_BRIGHTNESS);
        room->echoes[LEFT][now] = room->echo_tone;
        room->echoes[RIGHT][now] = left * ECHO_FEEDBACK;
        answer->sides[LEFT][i] += left;
        answer->sides[RIGHT][i] += right;
    }
}

// Takes out the bass, which would turn to mud, and smears the rest through all-pass filters.
static float diffuse(Room *room, uint32_t now, float sample) {
    room->rumble = lerp(room->rumble, sample + TRICKLE, RUMBLE_BRIGHTNESS);
    sample -= room->rumble;
    for (int i = 0; i < ROOM_DIFFUSERS; i++) {
        float delayed = room->diffusers[i][slot(now, DIFFUSER_FRAMES[i], ROOM_LINE_CAPACITY)];
        float stored = sample + delayed * DIFFUSION;
        room->diffusers[i][now] = stored;
        sample = delayed - stored * DIFFUSION;
    }
    return sample;
}

// A feedback delay network: a Householder reflection scatters each wall into all the others.
static void add_reverb(Room *room, const float *input, Block *answer) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        uint32_t now = slot(room->clock + (uint32_t)i, 0, ROOM_LINE_CAPACITY);
        float fed = diffuse(room, now, input[i]);
        float heard[SIDE_COUNT] = {0};
        for (int wall = 0; wall < ROOM_WALLS; wall++) {
            float delayed = room->walls[slot(now, WALL_FRAMES[wall], ROOM_LINE_CAPACITY)][wall];
            room->wall_tones[wall] = lerp(room->wall_tones[wall], delayed, WALL_BRIGHTNESS);
            heard[wall % SIDE_COUNT] += room->wall_tones[wall];
        }
        float scattered = (heard[LEFT] + heard[RIGHT]) * 2 / ROOM_WALLS;
        for (int wall = 0; wall < ROOM_WALLS; wall++)
            room->walls[now][wall] = fed + (room->wall_tones[wall] - scattered) * WALL_FEEDBACK;
        answer->sides[LEFT][i] += heard[LEFT] * REVERB_GAIN;
        answer->sides[RIGHT][i] += heard[RIGHT] * REVERB_GAIN;
    }
}

static bool is_fed(const Sends *sends) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        if (sends->echo[i] != 0 || sends->reverb[i] != 0)
            return true;
    }
    return false;
}

bool room_render(Room *room, Sends *sends) {
    bool fed = is_fed(sends);
    if (!fed && room->frames_awake <= 0)
        return false;

    Block answer = {0};
    add_echo(room, sends->echo, &answer);
    add_reverb(room, sends->reverb, &answer);
    block_add(&sends->direct, &answer, 1, 1);
    room->clock += BLOCK_FRAMES;

    // A quiet room may still have a sound on its way down the longest line.
    room->frames_awake -= BLOCK_FRAMES;
    if (fed || block_peak(&answer) > INAUDIBLE)
        room->frames_awake = room->echo_frames + ROOM_LINE_CAPACITY;
    return true;
}
