#include "run/save.h"

#include "base/text.h"

static const Field HEADER_FIELDS[] = {
    FIELD_STRING("game", SaveHeader, game),
    FIELD_STRING("title", SaveHeader, title),
    FIELD_INT("serial", SaveHeader, serial, 0, INT32_MAX - 1),
    FIELD_BITS("seed", SaveHeader, seed),
    FIELD_BOOL("custom", SaveHeader, custom),
    FIELDS_OF_OUTSIDE(SaveHeader),
    FIELD_STRING("who", SaveHeader, caption.who),
    FIELD_STRING("where", SaveHeader, caption.where),
    FIELD_INT("level", SaveHeader, caption.level, 0, INT32_MAX),
    FIELD_INT("ticks", SaveHeader, caption.ticks, 0, INT32_MAX),
    FIELD_LIST("claims", SaveHeader, claims.items, claims.count, &CLAIM_RECORD),
    FIELD_INT("guest_ticks", SaveHeader, claims.guest_ticks, 0, INT32_MAX),
};
static const Record HEADER_RECORD = RECORD(SaveHeader, HEADER_FIELDS);

static Writer writer_for(Arena *arena, const Record *record) {
    return writer_in(arena, fields_max_size(record));
}

Bytes save_make(Arena *arena, const Runner *runner, const char *title, int serial) {
    const RunFacts *facts = runner_facts(runner);
    SaveHeader header = {.serial = serial,
                         .seed = facts->seed,
                         .custom = facts->custom,
                         .outside = facts->outside,
                         .caption = runner_caption(runner),
                         .claims = *runner_claims(runner)};
    text_copy(header.game, sizeof header.game, text_of(facts->rules->name));
    text_copy(header.title, sizeof header.title, text_of(title));

    Arena scratch = {0};
    Writer head = writer_for(&scratch, &HEADER_RECORD);
    Writer snapshot = writer_for(&scratch, facts->rules->state);
    fields_write(&HEADER_RECORD, &header, &head);
    runner_snapshot(runner, &snapshot);
    Writer file =
        writer_in(arena, ENVELOPE_SIZE + head.size + snapshot.size + 2 * sizeof(uint32_t));
    envelope_begin(&file, STORED_SAVE);
    write_block(&file, writer_bytes(&head));
    write_block(&file, writer_bytes(&snapshot));
    envelope_seal(&file);
    arena_release(&scratch);
    return writer_bytes(&file);
}

EnvelopeStatus save_open(Save *save, Bytes file, const char *source, Error *error) {
    Bytes contents;
    EnvelopeStatus status = envelope_open(file, STORED_SAVE, source, &contents, error);
    if (status != ENVELOPE_SOUND)
        return status;
    Reader reader = reader_over(contents);
    Bytes header = read_block(&reader);
    *save = (Save){source, .snapshot = read_block(&reader)};
    if (fields_read(&HEADER_RECORD, &save->header, header, error) && !reader.failed &&
        save->header.seed <= MAX_SEED)
        return ENVELOPE_SOUND;
    error_set(error, "%s: damaged; its header is malformed", source);
    return ENVELOPE_DAMAGED;
}

bool save_load(const Save *save, Runner *runner, const void *tuning, Error *error) {
    const RunFacts *facts = runner_facts(runner);
    if (!text_is(text_of(save->header.game), facts->rules->name) || !facts->rules->caption)
        return fail(error, "%s: a save of '%s', not of %s", save->source, save->header.game,
                    facts->rules->name);
    if (save->header.outside.hash != facts->outside.hash)
        return fail(error, "%s: was made on another map", save->source);
    if (!runner_resume(runner, save->header.seed, tuning, save->snapshot, error))
        return fail(error, "%s: damaged; %s", save->source, error->message);
    runner_inherit_custom(runner, save->header.custom);
    runner_set_claims(runner, &save->header.claims);
    return true;
}
