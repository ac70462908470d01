#include "fuzz/samples.h"

#include "games/dungeon/map/content.h"
#include "net/session.h"

Bytes sample_floor(void) {
    static const char *const MONSTERS[] = {MONSTER_NAMES};
    static char text[4 * KIB];
    int length = snprintf(
        text, sizeof text,
        "floor menagerie\nsetting look=crypt depth=5\nroom -12,-12 12,12 ceiling=8\nstart 0,0\n"
        "room -2,-2 2,2 moves=all\nroom 3,3 7,7 floor=-0.3 ground=sludge secret\n"
        "room -12,8 -6,12 floor=2 ceiling=8\nlift -6,9 -4,11 to=2 ceiling=8\n"
        "gate 8,0 11,0.4 fight=all\ndoor -11,0 -8,0.4 wait=1\npillar -4,4\nspikes 2,-3\n"
        "vent -2,3\ndarts 11.9,2\nchest 0,5\nshrine -5,0\naltar 5,0\n"
        "item 1,1 holds=homeward\nitem -1,1 holds=potion_green\nroom 10,10 12,12 exit=end\n");
    for (int kind = 0; kind < COUNT_OF(MONSTERS); kind++)
        length += snprintf(text + length, sizeof text - (size_t)length,
                           "%s %d,-7 facing=180 fight=all\n", MONSTERS[kind], kind - 9);
    return text_bytes(text_of(text));
}

Sample sample_play(Trial *trial, int guests, int ticks) {
    const Rules *rules = trial->rules;
    Arena arena = {0};
    Outside shared = {.content = runner_facts(trial->runner)->given.content};
    Session session = session_create(
        &arena, (SessionDesc){rules, .bots = true, .guests = guests, .outside = shared});
    session_start(&session, 1, trial->tuning);
    for (int tick = 0; tick < ticks; tick++)
        session_tick(&session, (Command){0});

    void *state = arena_take(fuzz_arena(), rules->state->size);
    Error error = {""};
    rules->start(state, runner_facts(session.runner)->given, 1);
    trial->snapshot.size = 0;
    runner_snapshot(session.runner, &trial->snapshot);
    fuzz_require(fields_read(rules->state, state, writer_bytes(&trial->snapshot), &error),
                 "a sample is sound", &error);
    arena_release(&arena);
    return (Sample){trial, state};
}

void samples_of_dungeon(Sample samples[DUNGEON_SAMPLE_COUNT]) {
    static Trial campaign;
    static Trial outside;
    Content *content = ARENA_NEW(fuzz_arena(), Content);
    Error error = {""};
    content_load_tables(content);
    fuzz_require(content_load_map(content, fuzz_arena(), (MapFile){"sample", "", sample_floor()},
                                  &(uint64_t){0}, &error),
                 "the sample floor can be played", &error);
    campaign = trial_create(game_find("dungeon")->rules, NULL);
    outside = trial_create(campaign.rules, content);
    samples[0] = sample_play(&campaign, 0, 1);
    samples[1] = sample_play(&campaign, 0, 10 * TICKS_PER_SECOND);
    samples[2] = sample_play(&campaign, 1, 15 * TICKS_PER_SECOND);
    samples[3] = sample_play(&outside, 0, 2 * TICKS_PER_SECOND);
    samples[4] = sample_play(&outside, 2, 5 * TICKS_PER_SECOND);
}

Bytes sample_edit(Sample sample, Bytes edits) {
    const Record *record = sample.trial->rules->state;
    edits_apply(record, memcpy(sample.trial->state, sample.state, record->size), edits);
    sample.trial->snapshot.size = 0;
    fields_write(record, sample.trial->state, &sample.trial->snapshot);
    return writer_bytes(&sample.trial->snapshot);
}
