#include "audio/score.h"

#include "audio/mixer.h"
#include "audio/staff.h"

#include <string.h>

enum { USUAL_TEMPO = 120, SECONDS_PER_MINUTE = 60 };

static const NumberRule TEMPO = {"tempo", 30, 300, false};
static const NumberRule LEVEL = {"level", -60, 12, false};

typedef struct {
    Arena *arena;
    Score *score;
    Definition *open; // joins the score when it is closed, so that nothing can contain itself
    Place opened_at;
    Staff staff;
} Parser;

static int step_frames_at(double tempo) {
    return (int)(MIXER_RATE * SECONDS_PER_MINUTE / (tempo * STEPS_PER_BEAT));
}

static bool has_parts(DefinitionKind kind) {
    return kind == KIND_SECTION || kind == KIND_EFFECT;
}

static const Definition *find_playable(const Score *score, Text name) {
    const Definition *effect = definition_find(score, KIND_EFFECT, name);
    return effect ? effect : definition_find(score, KIND_MUSIC, name);
}

// A small letter first and a second character tell a name from a note and from a drum's x.
static bool is_name(const char *name) {
    return strlen(name) >= 2 && name[0] >= 'a' && name[0] <= 'z' &&
           strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_") == strlen(name);
}

static bool open_definition(Parser *parser, DefinitionKind kind, Text name, Place place,
                            Error *error) {
    Definition *definition = ARENA_NEW(parser->arena, Definition);
    definition->kind = kind;
    text_copy(definition->name, sizeof definition->name, name);
    if (name.length >= sizeof definition->name || !is_name(definition->name))
        return fail_at(error, place,
                       "'%.*s' is not a name; write 2 to %d small letters, digits or _, starting "
                       "with a letter",
                       TEXT_QUOTE(name), SCORE_NAME_CAPACITY - 1);
    bool playable = kind == KIND_EFFECT || kind == KIND_MUSIC;
    if (playable ? find_playable(parser->score, name) : definition_find(parser->score, kind, name))
        return fail_at(error, place, "'%s' is already defined", definition->name);

    parser->open = definition;
    parser->opened_at = place;
    if (kind == KIND_INSTRUMENT) {
        definition->instrument = instrument_default();
        return true;
    }
    definition->sound.step_frames =
        kind == KIND_EFFECT ? MIXER_RATE / EFFECT_STEPS_PER_SECOND : step_frames_at(USUAL_TEMPO);
    staff_open(&parser->staff, parser->score, kind);
    return has_parts(kind) || staff_add_part(&parser->staff, NULL, place, error);
}

static bool close_definition(Parser *parser, Error *error) {
    Definition *definition = parser->open;
    if (!definition)
        return true;
    if (definition->kind != KIND_INSTRUMENT) {
        if (!staff_close(&parser->staff, parser->arena, &definition->sound, error))
            return false;
        if (definition->sound.steps == 0)
            return fail_at(error, parser->opened_at, "'%s' is empty", definition->name);
    }
    definition->older = parser->score->newest;
    parser->score->newest = definition;
    return true;
}

static bool read_setting(Definition *definition, Text name, Text value, Place place, Error *error) {
    DefinitionKind kind = definition->kind;
    double number;
    if (kind == KIND_INSTRUMENT)
        return instrument_set(&definition->instrument, name, value, place, error);
    if (kind == KIND_MUSIC && text_is(name, TEMPO.name)) {
        if (!text_to_number(value, TEMPO, place, &number, error))
            return false;
        definition->sound.step_frames = step_frames_at(number);
        return true;
    }
    if ((kind == KIND_MUSIC || kind == KIND_EFFECT) && text_is(name, LEVEL.name)) {
        if (!text_to_number(value, LEVEL, place, &number, error))
            return false;
        definition->sound.level = (float)number;
        return true;
    }
    return fail_at(error, place, "this %s has no setting '%.*s'", definition_keyword(kind),
                   TEXT_QUOTE(name));
}

static bool start_part(Parser *parser, Text name, Place place, Error *error) {
    const Definition *found = definition_find(parser->score, KIND_INSTRUMENT, name);
    if (!found)
        return fail_at(error, place, "no instrument '%.*s' is defined above", TEXT_QUOTE(name));
    return staff_add_part(&parser->staff, &found->instrument, place, error);
}

static bool read_word(Parser *parser, Text word, Place place, Error *error) {
    Text name;
    Text value;
    if (!parser->open)
        return fail_at(error, place,
                       "cannot read '%.*s'; expected instrument, pattern, section, effect or music",
                       TEXT_QUOTE(word));
    if (text_split(word, '=', &name, &value))
        return read_setting(parser->open, name, value, place, error);
    if (parser->open->kind == KIND_INSTRUMENT)
        return fail_at(error, place, "cannot read '%.*s'; expected a setting such as wave=saw",
                       TEXT_QUOTE(word));
    if (has_parts(parser->open->kind) && word.start[word.length - 1] == ':')
        return start_part(parser, (Text){word.start, word.length - 1}, place, error);
    return staff_write(&parser->staff, word, place, error);
}

static bool read_line(Parser *parser, Text line, Place place, Error *error) {
    Text rest = line;
    Text first = text_next_word(&rest);
    for (DefinitionKind kind = 0; kind < KIND_COUNT; kind++) {
        if (!text_is(first, definition_keyword(kind)))
            continue;
        Text name = text_next_word(&rest);
        if (!close_definition(parser, error) || !open_definition(parser, kind, name, place, error))
            return false;
        line = rest;
    }
    for (Text word = text_next_word(&line); word.length > 0; word = text_next_word(&line)) {
        if (!read_word(parser, word, place, error))
            return false;
    }
    return true;
}

static bool read_file(Parser *parser, Bytes file, const char *source, Error *error) {
    Lines lines;
    if (!lines_open(&lines, file, source, error))
        return false;
    Text line;
    while (lines_next(&lines, &line)) {
        if (!read_line(parser, line, lines.place, error))
            return false;
    }
    return close_definition(parser, error);
}

const Score *score_read(Arena *arena, Bytes file, const char *source, Error *error) {
    Score *score = ARENA_NEW(arena, Score);
    Arena scratch = {0};
    Parser *parser = ARENA_NEW(&scratch, Parser);
    parser->arena = arena;
    parser->score = score;
    bool read = read_file(parser, file, source, error);
    arena_release(&scratch);
    return read ? score : NULL;
}

const Sound *score_find(const Score *score, const char *name) {
    const Definition *found = find_playable(score, text_of(name));
    return found ? &found->sound : NULL;
}
