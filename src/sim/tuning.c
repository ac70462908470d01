#include "sim/tuning.h"

#include "base/assets.h"

#include <limits.h>
#include <string.h>

typedef struct {
    const Tuning *tunings;
    int count;
    int set_on_line[TUNING_MAX_KEYS];
} Applying;

// A key that lacks only its sections, or some of them, is closer than any misspelling.
static int distance_to(const char *typed, const char *name) {
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
        if (text_is(text_of(typed), dot + 1))
            return 0;
    }
    return text_distance(text_of(typed), name);
}

static bool refuse_key(const Applying *applying, IniEntry entry, Error *error) {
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

const Field *tuning_find(Tuning tuning, const char *key) {
    const Record *record = tuning.rules->tuning;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (text_is(text_of(key), field->name))
            return field;
    }
    return NULL;
}

static bool read_choice(const Field *field, IniEntry entry, double *number, Error *error) {
    Error names = {""};
    for (int i = 0; i <= (int)field->most; i++) {
        *number = i;
        if (text_is(entry.value, field->choices[i]))
            return true;
        error_set(&names, "%s%s%s", names.message,
                  i == 0                 ? ""
                  : i < (int)field->most ? ", "
                                         : " or ",
                  field->choices[i]);
    }
    return fail_at(error, entry.place, "%s is '%.*s', but must be %s", field->name,
                   TEXT_QUOTE(entry.value), names.message);
}

static bool read_value(const Field *field, IniEntry entry, double *number, Error *error) {
    static const char *const TRUTHS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    if (field->choices)
        return read_choice(field, entry, number, error);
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

bool tuning_read_field(const Field *field, void *values, IniEntry entry, Error *error) {
    double number = 0;
    if (!read_value(field, entry, &number, error))
        return false;
    field_set(field, values, number + 0.0); // adding zero turns -0 into 0
    return true;
}

static bool set_value(const Field *field, void *values, int *line, IniEntry entry, Error *error) {
    double before = field_get(field, values);
    if (!tuning_read_field(field, values, entry, error))
        return false;
    if (*line > 0 && before != field_get(field, values))
        return fail_at(error, entry.place, "%s has another value on line %d; keep one of the two",
                       field->name, *line);
    *line = entry.place.line;
    return true;
}

// Games can share a key, as those with loot do.
static bool apply_entry(void *context, IniEntry entry, Error *error) {
    Applying *applying = context;
    bool known = false;
    int *lines = applying->set_on_line;
    for (const Tuning *tuning = applying->tunings; tuning < applying->tunings + applying->count;
         tuning++) {
        const Field *field = tuning_find(*tuning, entry.key);
        if (field && !set_value(field, tuning->values,
                                &lines[field - tuning->rules->tuning->fields], entry, error))
            return false;
        known |= field != NULL;
        lines += tuning->rules->tuning->count;
    }
    return known || refuse_key(applying, entry, error);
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
