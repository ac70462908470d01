// Uses what a reader has accepted: plays it, shows it, reports it and stores it again.
#pragma once

#include "fuzz/fuzz.h"

// It is made once, and serves every input.
typedef struct {
    const Rules *rules;
    Runner *runner;
    const void *tuning; // the built-in one
    const Words *words;
    void *bots[MAX_SEATS];
    void *observation;
    void *state; // a spare one
    Writer snapshot;
} Trial;

// `content` stays the caller's, who may change it between runs. NULL is the built-in one.
Trial trial_create(const Rules *rules, const void *content);

// One for each of GAMES.
Trial *trials_create(void);

// Lets bots play the runner on from where it stands.
void trial_play(Trial *trial, int ticks);

// Reports and observes any runner of the trial's game.
void trial_show(Trial *trial, const Runner *runner);

// What each seat is shown must be fit to send.
void trial_check_sights(Trial *trial);

// The same, and the runner's state must load again.
void trial_store(Trial *trial);

// Reads an outside map of the dungeon's, and does all of the above if it is accepted.
void trial_of_map(Bytes file, Arena *arena);
