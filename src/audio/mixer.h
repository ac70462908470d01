// Effects, one piece of music and one line of speech, mixed into stereo that never clips.
//
// The mixer knows no device and no thread: its owner keeps calls from overlapping. It allocates
// only when it is created, and borrows sounds until mixer_forget. What a call changes is heard
// within MIXER_LATENCY frames, and the same calls always give the same samples.
#pragma once

#include "audio/score.h"

enum { MIXER_RATE = 48000, MIXER_LATENCY = 64 };

typedef struct Mixer Mixer;

typedef enum { BUS_EFFECTS, BUS_MUSIC, BUS_SPEECH, BUS_COUNT } Bus;

// All zero plays an effect as it is written.
typedef struct {
    float pan; // from -1, the left, to 1
    float semitones;
    float decibels;
} Playing;

Mixer *mixer_create(Arena *arena);

// Takes a slider's position, from 0, which is exact silence, to 1, where every bus starts.
void mixer_set_volume(Mixer *mixer, Bus bus, float volume);

// In a crowd the quietest notes of other effects give way, never those of the music.
void mixer_play(Mixer *mixer, const Sound *effect, Playing playing);

// Loops `music` once any other piece has faded out. The piece that is playing just goes on, and
// NULL asks for none.
void mixer_play_music(Mixer *mixer, const Sound *music);

// Pauses the music, or resumes it where it was. A hold outlasts a change of piece.
void mixer_hold_music(Mixer *mixer, bool held);

// Plays mono samples of any rate up to MIXER_RATE, with the other buses turned down. They are
// borrowed until they end or are replaced. A count of 0 stops the speech.
void mixer_speak(Mixer *mixer, const int16_t *samples, int count, int rate);

// Fades everything out, and drops every pointer to sounds and speech at once.
void mixer_forget(Mixer *mixer);

// Writes any number of frames, each a left and a right sample.
void mixer_fill(Mixer *mixer, float *stereo, int frames);
