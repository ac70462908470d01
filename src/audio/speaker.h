// The mixer on the platform's audio device, safe to call from the main thread.
//
// Every call accepts a NULL speaker and does nothing, which is how a picture, a launcher card or a
// machine without a sound device runs silently.
#pragma once

#include "audio/mixer.h"

typedef struct Speaker Speaker;

// NULL, with the reason, if there is no device. Scores must outlive speaker_close.
Speaker *speaker_open(Arena *arena, Error *error);
void speaker_close(Speaker *speaker);

// A folder's built-in sounds.score.
const Score *score_load(Arena *arena, const char *folder);

void speaker_set_volume(Speaker *speaker, Bus bus, float volume);

// Asking for a name that the score lacks is a bug.
void speaker_play(Speaker *speaker, const Score *score, const char *effect, Playing playing);

// A NULL name asks for no music.
void speaker_play_music(Speaker *speaker, const Score *score, const char *music);
void speaker_hold_music(Speaker *speaker, bool held);

// Returns at once; the voice follows when it is ready.
void speaker_say(Speaker *speaker, const char *text);
void speaker_hush(Speaker *speaker);
