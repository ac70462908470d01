#include "sim/tuning.h"

#include "base/assets.h"
#include "base/ini.h"

#include <float.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_KEYS = 1024 };

typedef struct {
    const Field *field;
    void *values;
    int number; // among the keys of all the tunings
} Key;

typedef struct {
    const Tuning *tunings;
    int count;
    int set_on_line[MAX_KEYS];
} Applying;

// A key that lacks only its sections, or some of them, is closer than any misspelling.
static int distance_to(const char *typed, const char *name) {
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
        if (text_is(text_of(typed), dot + 1))
            return 0;
    }
    return text_distance(text_of(typed), name);
}

static bool find_key(const Applying *applying, IniEntry entry, Key *key, Error *error) {
    *key = (Key){0};
    for (int i = 0; i < applying->count; i++) {
        const Record *record = applying->tunings[i].rules->tuning;
        key->values = applying->tunings[i].values;
        for (key->field = record->fields; key->field < record->fields + record->count;
             key->field++, key->number++) {
            if (text_is(text_of(entry.key), key->field->name))
                return true;
        }
    }

    const char *closest = "";
    int least = INT_MAX;
    for (int i = 0; i < applying->count; i++) {
        const Record *record = applying->tunings[i].rules->tuning;
        for (int k = 0; k < record->count; k++) {
            int distance = distance_to(entry.key, record->fields[k].name);
            closest = distance < least ? record->fields[k].name : closest;
            least = min_int(distance, least);
        }
    }
    return fail_at(error, entry.place,
                   "unknown key '%s'; did you mean '%s'? `quarters tuning GAME` lists them all",
                   entry.key, closest);
}

static bool read_value(const Field *field, IniEntry entry, double *number, Error *error) {
    static const char *const TRUTHS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    if (field->type != FIELD_TYPE_BOOL) {
        NumberRule rule = {field->name, field->least, field->most, field->type == FIELD_TYPE_INT};
        return text_to_number(entry.value, rule, entry.place, number, error);
    }
    for (int i = 0; i < COUNT_OF(TRUTHS); i++) {
        *number = i % 2;
        if (text_is(entry.value, TRUTHS[i]))
            return true;
    }
    return fail_at(error, entry.place, "%s is '%.*s', but must be true or false", field->name,
                   TEXT_QUOTE(entry.value));
}

static bool apply_entry(void *context, IniEntry entry, Error *error) {
    Applying *applying = context;
    Key key;
    if (!find_key(applying, entry, &key, error))
        return false;

    const Field *field = key.field;
    double number;
    if (!read_value(field, entry, &number, error))
        return false;

    double before = field_get(field, key.values);
    field_set(field, key.values, number + 0.0); // adding zero turns -0 into 0
    int *line = &applying->set_on_line[key.number];
    if (*line > 0 && before != field_get(field, key.values))
        return fail_at(error, entry.place, "%s has another value on line %d; keep one of the two",
                       field->name, *line);
    *line = entry.place.line;
    return true;
}

bool tuning_apply_file(const Tuning *tunings, int count, Bytes file, const char *source,
                       Error *error) {
    Applying applying = {.tunings = tunings, .count = count};
    return ini_read(file, source, apply_entry, &applying, error);
}

bool tuning_apply_setting(const Tuning *tunings, int count, const char *setting, Error *error) {
    char key[INI_KEY_CAPACITY];
    IniEntry entry = {.key = key, .place = {"--set", 0}};
    Text name;
    if (!text_split(text_of(setting), '=', &name, &entry.value))
        return fail_at(error, entry.place, "'%.*s' has no value; write SECTION.NAME=VALUE",
                       TEXT_QUOTE(text_of(setting)));
    text_copy(key, sizeof key, name);
    Applying applying = {.tunings = tunings, .count = count};
    return apply_entry(&applying, entry, error);
}

Tuning tuning_built_in(Arena *arena, const Rules *rules) {
    Tuning tuning = {rules, arena_take(arena, rules->tuning->size)};
    Error error;
    if (!tuning_apply_file(&tuning, 1, asset(rules->name, "tuning.ini"), "tuning.ini", &error))
        asset_broken(rules->name, error.message);
    return tuning;
}

uint64_t tuning_hash(Tuning tuning) {
    return fields_hash(tuning.rules->tuning, tuning.values);
}

typedef struct {
    Applying keys;
    const char *printed; // the end of what has been copied from the file so far
    FILE *out;
} Printing;

// With the fewest digits that read back as the same value.
static int print_value(Key key, FILE *out) {
    double value = field_get(key.field, key.values);
    if (key.field->type == FIELD_TYPE_BOOL)
        return fprintf(out, value != 0 ? "true" : "false");
    if (key.field->type == FIELD_TYPE_INT)
        return fprintf(out, "%d", (int)value);
    char digits[32];
    int precision = FLT_DIG;
    do
        snprintf(digits, sizeof digits, "%.*g", precision++, value);
    while ((float)strtod(digits, NULL) != (float)value);
    return fprintf(out, "%s", digits);
}

static bool print_entry(void *context, IniEntry entry, Error *error) {
    Printing *printing = context;
    Key key;
    if (!find_key(&printing->keys, entry, &key, error))
        return false;
    fwrite(printing->printed, 1, (size_t)(entry.value.start - printing->printed), printing->out);
    int width = print_value(key, printing->out);

    // The comment after the value keeps its column where it can.
    printing->printed = entry.value.start + entry.value.length;
    while (*printing->printed == ' ')
        printing->printed++;
    int room = (int)(printing->printed - entry.value.start);
    fprintf(printing->out, "%*s", max_int(room - width, 1), "");
    return true;
}

void tuning_print(Tuning tuning, FILE *out) {
    Text file = text_from_bytes(asset(tuning.rules->name, "tuning.ini"));
    Printing printing = {.keys = {.tunings = &tuning, .count = 1}, file.start, out};
    Error error;
    if (!ini_read(text_bytes(file), "tuning.ini", print_entry, &printing, &error))
        asset_broken(tuning.rules->name, error.message);
    fwrite(printing.printed, 1, (size_t)(file.start + file.length - printing.printed), out);
}
