// Runs of the dungeon, driven through its Rules table and its JSON alone.
#pragma once

#include "app/games.h"
#include "net/session.h"
#include "support/scratch.h"

#include <stdio.h>

#include "support/test.h"

// Reading the floors takes longer than most tests, and nothing ever writes to them.
static inline uint64_t share_content(void *content, Arena *arena) {
    (void)arena;
    static void *shared;
    static uint64_t hash;
    const Rules *rules = game_find("dungeon")->rules;
    if (!shared) {
        shared = arena_take(scratch_arena(), rules->content_size);
        hash = rules->load_content(shared, scratch_arena());
    }
    memcpy(content, shared, rules->content_size);
    return hash;
}

static inline const Rules *dungeon(void) {
    static Rules rules;
    rules = *game_find("dungeon")->rules;
    rules.load_content = share_content;
    return &rules;
}

static inline void *usual_tuning(void) {
    return tuning_built_in(scratch_arena(), dungeon()).values;
}

static inline Session started(Arena *arena, SessionDesc desc, uint64_t seed) {
    desc.rules = dungeon();
    Session session = session_create(arena, desc);
    session_start(&session, seed, usual_tuning());
    return session;
}

static inline void play_for(Session *session, int ticks) {
    while (ticks-- > 0)
        session_tick(session, (Command){0});
}

static inline Command holding(const char *action, int strength) {
    int index = text_find(text_of(action), dungeon()->action_names, dungeon()->action_count);
    assert_true(index >= 0);
    Command command = {0};
    command.actions[index] = (uint16_t)strength;
    return command;
}

// Whether the JSON of the state and the entities has this text in it.
static inline bool reports(const Runner *runner, const char *part) {
    char *text = NULL;
    size_t size = 0;
    Json json = {.out = open_memstream(&text, &size)};
    json_object(&json, NULL);
    runner_report(runner, &json, true);
    json_end(&json);
    fclose(json.out);
    bool found = strstr(text, part);
    free(text);
    return found;
}

// The hash of what a feed shows. `room` holds one observation.
static inline uint64_t sight_hash(Feed feed, void *room) {
    feed_observe(feed, room);
    return fields_hash(feed.facts->rules->observation, room);
}
