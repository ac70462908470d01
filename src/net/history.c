#include "net/history.h"

#include "base/maths.h"

#include <string.h>

void history_reset(History *history, Arena *arena, size_t observation_size, int capacity) {
    history->capacity = capacity;
    history->count = 0;
    for (Moment *moment = history->moments; moment < history->moments + capacity; moment++) {
        if (!moment->observation)
            moment->observation = arena_take(arena, observation_size);
    }
}

void *history_add(History *history, int tick) {
    history->count = min_int(history->count + 1, history->capacity);
    void *spare = history->moments[history->count - 1].observation;
    memmove(history->moments + 1, history->moments, sizeof(Moment) * (size_t)(history->count - 1));
    history->moments[0] = (Moment){tick, spare};
    return spare;
}

const void *history_find(const History *history, int tick) {
    for (int i = 0; i < history->count; i++) {
        if (history->moments[i].tick == tick)
            return history->moments[i].observation;
    }
    return NULL;
}
