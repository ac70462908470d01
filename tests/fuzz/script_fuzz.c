// Scripts. The first byte picks the game.

#include "fuzz/trial.h"
#include "run/script.h"

enum { TICKS = 24 };

static Trial *trials;

void fuzz_prepare(void) {
    trials = trials_create();
    for (int game = 0; game < GAME_COUNT; game++) {
        const Rules *rules = GAMES[game].rules;
        for (int action = 0; action < rules->action_count; action++) {
            char text[256];
            snprintf(text, sizeof text, "1-600 up 0.5 # slowly\r\n2-9 %s\n4-4 %s 1 seat=%d\n",
                     rules->action_names[action], rules->action_names[action], rules->seat_count);
            fuzz_offer_with(game, text_bytes(text_of(text)));
        }
    }
}

void fuzz_take(Bytes input, Arena *arena) {
    Reader reader = reader_over(input);
    Trial *trial = &trials[read_u8(&reader) % GAME_COUNT];
    Error error = {""};
    Script *script = script_read(arena, trial->rules, reader.rest, "fuzz", &error);
    if (!script) {
        fuzz_refused(&error);
        return;
    }
    Command commands[MAX_SEATS] = {0};
    runner_start(trial->runner, 1, trial->tuning);
    for (int tick = 1; tick <= TICKS; tick++) {
        script_commands(script, tick, commands);
        runner_tick(trial->runner, commands);
    }
    script_commands(script, MAX_TICKS, commands);
    script_rewind(script);
    trial_show(trial, trial->runner);
    trial_store(trial);
}
